"""What happens here? A position that someone changes with the editor's tools, and can undo."""

from typing import Any

from zombie_nb.engine.errors import ZombieError, unknown
from zombie_nb.engine.game import Game
from zombie_nb.engine.plain import clone
from zombie_nb.games import GAMES
from zombie_nb.kit.guides.editor import Tool
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions import position
from zombie_nb.teaching.guides import guide_of


class Position:
    """Starts as a small example. Every change is checked, so it can always be played."""

    def __init__(self, game: str, players: int | None = None, **options: Any) -> None:
        self.box = GAMES[game]
        self.setup = self.box.prepare(players, 0, None, "auto", options)
        self._editor = guide_of(game).editor
        example = self._editor.example(self.setup)
        self.state = example.state if isinstance(example, position.Position) else example
        self._earlier: list[Any] = []

    @property
    def tools(self) -> dict[str, Tool]:
        return {tool.id: tool for tool in self._editor.tools(self.state, self.setup)}

    @property
    def places(self) -> dict[str, Area]:
        return dict(self._editor.areas(self.state))

    @property
    def place_names(self) -> dict[str, str]:
        places, names = self.places, self._editor.vocabulary.place_names(self.state)
        return {id: name for id, name in names.items() if id in places}

    def put(self, tool: str, at: object = None) -> "Position":
        """Use one of `tools`, on one of `places` if it needs one. A refusal changes nothing."""
        if tool not in self.tools:
            raise unknown("tool", tool, self.tools)
        place = ",".join(map(str, at)) if isinstance(at, tuple) else "" if at is None else str(at)
        if not self.tools[tool].placed and place:
            raise ZombieError(f"The tool {tool!r} needs no place. Leave out `at`.")
        if self.tools[tool].placed and place not in self.places:
            raise unknown("place", at, self.places)
        changed = clone(self.state)
        self._editor.apply(changed, self.setup, tool, place)
        self.box.check(changed, self.setup)
        self._earlier.append(self.state)
        self.state = changed
        return self

    def undo(self) -> None:
        if not self._earlier:
            raise ZombieError("There is no change to undo.")
        self.state = self._earlier.pop()

    def game(self, *, seed: int | None = None, dice: str = "auto") -> Game[Any, Any]:
        """A game from here, run to its first prompt. Its events say what happened, rule by rule."""
        return self._now().game(seed=seed, dice=dice)

    def view(self, seat: int | None = 0) -> Any:
        return self._now().view(seat)

    def __repr__(self) -> str:
        return self._now().describe()

    def _repr_svg_(self) -> str:
        return self._now()._repr_svg_()

    def _now(self) -> position.Position[Any, Any]:
        return position.Position(self.box, self.setup, self.state)
