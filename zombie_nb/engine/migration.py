"""What a game says about its older saves, so that they replay after its rules have changed."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, TypeVar

from zombie_nb.engine.chances import Chance
from zombie_nb.engine.history import Entry
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import Setup

S = TypeVar("S")


class Migration(Generic[S]):
    """Brings the saves of one format version up to today's rules. As it stands, it changes nothing.

    A game lists its own in `migration.py`, as `MIGRATIONS = {version: subclass}`.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def start(self, state: S) -> S:
        """Where such a game began, given today's usual start."""
        return state

    def position(self, state: Any) -> Any:
        """A saved position's JSON in today's form, or None if only the history can give it."""
        return state

    def history(self, entries: Sequence[Entry]) -> Sequence[Entry]:
        """A history from the usual start, in the order that today's rules ask for it."""
        return entries

    def answer(self, state: S, prompt: Prompt[Any], upcoming: Entry | None) -> str | None:
        """For a prompt that was not asked then: the id of what happened unasked."""
        return None

    def dropped(self, state: S, request: Prompt[Any] | Chance, upcoming: Entry) -> bool:
        """Whether the next entry answers a prompt that is no longer asked before this request."""
        return False


def migration_of(rules: Ruleset[S, Any], setup: Setup, version: int) -> Migration[S] | None:
    # An edition has a copy of its own, which follows its pack.
    home = type(rules).__module__
    module = f"{home}.migration"
    # A user's own game may be one file, or a notebook.
    found = hasattr(sys.modules.get(home), "__path__") and find_spec(module)
    kind = import_module(module).MIGRATIONS.get(version) if found else None
    return kind(setup) if kind else None
