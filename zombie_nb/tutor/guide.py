"""What a game supplies for teaching, as `GUIDE` in its `guide` module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from zombie_nb.box import Card
from zombie_nb.engine.setup import Setup
from zombie_nb.tutor.director import Director
from zombie_nb.tutor.pages import Area

S = TypeVar("S")


class Tool(NamedTuple):
    """One way to change a position: put down a zombie, deal a card, pick the phase."""

    id: str
    label: str
    #: The buttons that lead to it, as for an option.
    path: tuple[str, ...] = ()
    #: It needs a place on the board. Otherwise its button applies it at once.
    placed: bool = True


class Editor(Protocol[S]):
    """Sets up positions for "What happens here?". The game's own `check` judges each change."""

    def start(self, setup: Setup) -> S:
        """A small position between steps, in which something is about to happen."""

    def tools(self, state: S, setup: Setup) -> Sequence[Tool]: ...

    def places(self, state: S, setup: Setup) -> Mapping[str, Area]:
        """Each place that a tool can be used on, by id. Later ones lie on top."""

    def apply(self, state: S, setup: Setup, tool: str, place: str) -> None:
        """Change `state`, or raise ZombieError. `place` is "" for a tool that needs none."""


@dataclass(frozen=True)
class Guide(Generic[S]):
    #: In order: the theme, goal and ending; setup; one round; the exceptions; `QUIZ`; `EXTRAS`.
    script: Callable[[Director], None]
    #: The topics that make up the guided part, which must take under ten minutes.
    guided: tuple[str, ...]
    #: Whether a rule is in force at a player count and with its options.
    applies: Callable[[str, Setup], bool]
    cards: Callable[[Setup], Iterable[Card]]
    #: The setup checklist, as rule ids in order.
    checklist: tuple[str, ...]
    #: The player aid, as headings with rule ids. It must print on one page.
    aid: Mapping[str, tuple[str, ...]]
    #: Players' own words for each rule, for the search.
    keywords: Mapping[str, str]
    editor: Editor[S]
    #: The ways to play, each with its options. One that a player count refuses isn't offered.
    modes: Mapping[str, Mapping[str, Any]] = field(default_factory=lambda: {"Standard": {}})
    #: In referee mode: what here stands in for parts of the box. Empty if nothing does.
    stand_ins: str = ""
