"""What a game supplies for teaching, as `GUIDE` in its `guide` module."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar

from zombie_nb.engine.rules import read_data
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.box import Card
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.editor import Editor

S = TypeVar("S")


class Guide(Generic[S]):
    """Its lists and words come from the `reference.toml` in `package`."""

    def __init__(
        self,
        package: str,
        *scripts: Callable[[Director], None],
        applies: Callable[[str, Setup], bool],
        cards: Callable[[Setup], Iterable[Card]],
        editor: Editor[S],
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
        #: The ways to play, each with its options. One that a player count refuses isn't offered.
        self.modes: Mapping[str, Mapping[str, Any]] = modes or data.get("modes", {"Standard": {}})
        #: The setup checklist, as rule ids in order.
        self.checklist: Sequence[str] = data["checklist"]
        #: The player aid, as headings with rule ids. It must print on one page.
        self.aid: Mapping[str, Sequence[str]] = data["aid"]
        #: Players' own words for each rule, for the search.
        self.keywords = {rule: fill(words) for rule, words in data["keywords"].items()}
        #: The titles of the cards that do nothing, and so have no "Show me".
        self.idle_cards: Sequence[str] = data.get("idle-cards", ())
        #: In referee mode: what here stands in for parts of the box. Empty if nothing does.
        self.stand_ins: str = data.get("stand-ins", "")
