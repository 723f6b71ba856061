"""What a game supplies for teaching, as `GUIDE` in its `guide` module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from zombie_nb.engine.rules import read_data
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.box import Card
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import Area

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


class Guide(Generic[S]):
    """Its lists and words come from the `reference.toml` in `package`."""

    def __init__(
        self,
        package: str,
        *scripts: Callable[[Director], None],
        applies: Callable[[str, Setup], bool],
        cards: Callable[[Setup], Iterable[Card]],
        editor: Editor[S],
        place_names: Callable[[S], Mapping[str, str]],
        modes: Mapping[str, Mapping[str, Any]] | None = None,
        fill: Callable[[str], str] = str,
    ) -> None:
        data = read_data(package, "reference.toml")
        #: In order: the theme, goal and ending; setup; `ROUND`; the exceptions; `QUIZ`; `EXTRAS`.
        self.scripts = scripts
        #: Fills the blanks in the scripts' words and the keywords: see `Content.fill`.
        self.fill = fill
        #: Whether a rule is in force at a player count and with its options.
        self.applies = applies
        self.cards, self.editor = cards, editor
        #: The editor's places in words, by id, for the menu that a keyboard uses.
        self.place_names = place_names
        #: The ways to play, each with its options. One that a player count refuses isn't offered.
        self.modes: Mapping[str, Mapping[str, Any]] = modes or data.get("modes", {"Standard": {}})
        #: The setup checklist, as rule ids in order.
        self.checklist: Sequence[str] = data["checklist"]
        #: The player aid, as headings with rule ids. It must print on one page.
        self.aid: Mapping[str, Sequence[str]] = data["aid"]
        #: Players' own words for each rule, for the search.
        self.keywords = {rule: fill(words) for rule, words in data["keywords"].items()}
        #: In referee mode: what here stands in for parts of the box. Empty if nothing does.
        self.stand_ins: str = data.get("stand-ins", "")
