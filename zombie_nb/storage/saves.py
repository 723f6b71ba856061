"""The save format. docs/saves.md describes it."""

import json
import os
import re
import warnings
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    TypeAdapter,
    ValidationError,
)

from zombie_nb.engine.content import Mistake
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.events import Event, Result
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Entry, Snapshot, Step
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.typed import id_among, match
from zombie_nb.storage.files import DEEPEST, levels, too_deep, write_atomically
from zombie_nb.storage.packs.key_paths import dotted
from zombie_nb.storage.packs.printings import completed, printed
from zombie_nb.storage.packs.reading import edition_of

FORMAT = "zombie-nb"
VERSION = 2
#: Counted before a save is read, since a value of three bytes can take a hundred in memory.
MOST_VALUES = 1_000_000
#: In all but its history and its log. Our largest game, with a pack, needs about 3,000.
MOST_OTHER_VALUES = 50_000
#: Tidying a text can take time with the square of its length.
LONGEST_TEXT = 5000
SHORTENED = "This game is too long to save whole, so the save lacks its earliest moves and events."

_TOO_DEEP = f"it is nested too deeply: the limit is {DEEPEST} levels"
_KINDS = ("answer", "remark", "chance")
_Kind = Annotated[
    Literal["answer", "remark", "chance"], BeforeValidator(lambda kind: match(kind, _KINDS))
]
_Entry = tuple[_Kind, int, str]
# Otherwise pydantic describes every fault of a long list, at a kilobyte each.
_FAIL_FAST = Field(fail_fast=True)
_Entries = Annotated[list[_Entry], _FAIL_FAST]
_LONG = "history", "pending", "log", "mid_click"


class SavedSetup(BaseModel):
    names: list[str]
    seed: int
    dice: str
    options: dict[str, Any]


class SavedSnapshot(BaseModel):
    state: Any
    drawn: dict[str, NonNegativeInt]
    told: NonNegativeInt
    moves: NonNegativeInt
    result: Result | None = None


class SavedEvent(BaseModel):
    rule: str
    text: str
    audience: Annotated[tuple[int, ...], _FAIL_FAST] | None = None
    also: Annotated[tuple[str, ...], _FAIL_FAST] = ()


class Save(BaseModel):
    format: str
    version: int
    game: str
    #: A content pack that gives all of the game's content: see `pinned`.
    pack: dict[str, Any] | None = None
    #: Without a pack: which of our own contents it was played with. Version 1 had only the first.
    printing: PositiveInt | None = None
    setup: SavedSetup
    #: Where `history` begins, if not at the game's usual start.
    start: SavedSnapshot | None = None
    #: Whether what came before `start` was left out for the sake of size.
    shortened: bool = False
    history: _Entries
    snapshot: SavedSnapshot
    #: The entries at the end of `history` that came after `snapshot`.
    pending: _Entries
    log: Annotated[list[SavedEvent], _FAIL_FAST]
    #: See `Game.mid_click`.
    mid_click: Annotated[list[int], _FAIL_FAST] = []
    #: Which bot played each seat, in a save made at a table. Other seats were people.
    bots: dict[int, str] | None = None

    def ruleset(self, games: Mapping[str, Ruleset[Any, Any]]) -> Ruleset[Any, Any]:
        game = id_among("game", self.game, games)
        if self.pack is None:
            return printed(games[game], self.printing or 1)
        try:
            return edition_of(completed(games[game], self.pack), games, game)
        except Mistake as mistake:
            raise ZombieError(
                f"its pack is damaged at {dotted(mistake.place)}: {mistake}"
            ) from None

    def step_at(self, saved: SavedSnapshot, rules: Ruleset[Any, Any], setup: Setup) -> Step:
        """One of the save's snapshots as the start of a history, with the log before it."""
        try:
            state = adapter(rules.state_type).validate_python(saved.state)
        except ValidationError as error:
            raise ZombieError(_first_problem(error, "state")) from None
        if not saved.result:  # a game may end in mid-step
            rules.check(state, setup)
        if saved.told > len(self.log):
            raise ZombieError(f"its log has {len(self.log)} events, not {saved.told}")
        if saved.result and not set(saved.result.winners) <= set(range(setup.players)):
            raise ZombieError("a winner is not one of the players")
        snapshot = Snapshot(state, saved.drawn, saved.told, saved.moves, saved.result)
        events = tuple(Event(e.rule, e.text, e.audience, e.also) for e in self.log[: saved.told])
        log = Step(None, snapshot._replace(told=0), (), events, log_only=True)
        return Step(log if events else None, snapshot)


def entries(saved: list[_Entry]) -> tuple[Entry, ...]:
    return tuple(Entry(*entry) for entry in saved)


def write(game: Game[Any, Any], path: str | os.PathLike[str]) -> None:
    from zombie_nb.storage.scribe import Scribe  # it imports this module

    draft = Scribe(game).draft()
    write_atomically(path, draft.text)
    if draft.shortened:
        warnings.warn(SHORTENED, stacklevel=4)  # the caller of `Game.save`


def parse(text: str) -> Save:
    """Check a save's outer form. Raises ZombieError with the cause."""
    if not text.strip():
        raise ZombieError("it is empty")
    if count_values(text) > MOST_VALUES:
        raise ZombieError(f"it holds over {MOST_VALUES:,} values, which is the limit")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if re.search(r"^\[pack\]", text, re.MULTILINE):
            raise ZombieError(
                "it is a content pack, not a save. Start a new game with it"
            ) from None
        raise ZombieError(f"it is cut short or not JSON ({error.msg}: {place})") from None
    except ValueError:
        raise ZombieError("it holds a number of thousands of digits") from None
    except RecursionError:
        raise ZombieError(_TOO_DEEP) from None
    if too_deep(data):
        raise ZombieError(_TOO_DEEP)
    texts = [each for level in levels(data) for each in level if isinstance(each, str)]
    if max(map(len, texts), default=0) > LONGEST_TEXT:
        raise ZombieError(f"it holds a text of over {LONGEST_TEXT:,} letters, which is the limit")
    # JSON can spell half of a surrogate pair, which could be neither shown nor saved again.
    if re.search("[\ud800-\udfff]", "".join(texts)):
        raise ZombieError("it holds a broken character")
    if not isinstance(data, dict) or not match(data.get("format"), [FORMAT]):
        raise ZombieError(f"it is JSON, but not a {FORMAT} save")
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ZombieError(
            f"it has format version {version}, and this {FORMAT} reads up to {VERSION}. "
            f"Upgrade {FORMAT}"
        )
    if not any(version in (each, str(each)) for each in range(1, VERSION + 1)):
        raise ZombieError("its format version is missing or unknown")
    if (
        count_values(json.dumps([data[key] for key in data if key not in _LONG]))
        > MOST_OTHER_VALUES
    ):
        raise ZombieError(
            f"it holds over {MOST_OTHER_VALUES:,} values besides its moves and its log, "
            "which is the limit"
        )
    try:
        return Save.model_validate(data)
    except ValidationError as error:
        raise ZombieError(_first_problem(error)) from None


def count_values(text: str) -> int:
    """At least as many as this JSON holds."""
    return sum(map(text.count, ",[{"))


adapter: Callable[[Any], TypeAdapter[Any]] = lru_cache(maxsize=16)(TypeAdapter)


def _first_problem(error: ValidationError, *within: str) -> str:
    problem = error.errors(include_url=False, include_context=False, include_input=False)[0]
    place = ".".join(map(str, (*within, *problem["loc"])))
    return f"it is damaged at {place} ({problem['msg'].lower()})"
