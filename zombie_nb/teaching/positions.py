"""What happens here? A position that someone changes with the editor's tools, and can undo."""

from typing import Any

from zombie_nb.engine.errors import ZombieError, unknown
from zombie_nb.engine.game import Game
from zombie_nb.engine.setup import Setup
from zombie_nb.games import GAMES
from zombie_nb.kit.guides.editor import Tool
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions import position
from zombie_nb.teaching.guides import guide_of


class Position:
    """Starts as a small example. Every change is checked, so it can always be played."""

    def __init__(self, game: str, players: int | None = None, **options: Any) -> None:
        self.box, self._editor = GAMES[game], guide_of(game).editor
        setup = self.box.prepare(players, 0, None, "auto", options)
        #: As `znb.position` would give it.
        self.here = self._editor.example(setup)
        self._earlier: list[position.Position[Any, Any]] = []

    @property
    def setup(self) -> Setup:
        return self.here.setup

    @property
    def state(self) -> Any:
        return self.here.state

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
        if tool not in (tools := self.tools):
            raise unknown("tool", tool, tools)
        place = ",".join(map(str, at)) if isinstance(at, tuple) else "" if at is None else str(at)
        if not tools[tool].placed and place:
            raise ZombieError(f"The tool {tool!r} needs no place. Leave out `at`.")
        if tools[tool].placed and place not in self.places:
            raise unknown("place", at, self.places)
        apply = self._editor.apply
        self._go_to(self.here.changed(lambda draft: apply(draft.state, draft.setup, tool, place)))
        return self

    def use(self, text: str) -> None:
        """Swap it for the position that a text describes."""
        here = position.Position.read(self.box, text)
        self._editor.vocabulary.require_playable(here.state)
        self._go_to(here)

    def undo(self) -> None:
        if not self._earlier:
            raise ZombieError("There is no change to undo.")
        self.here = self._earlier.pop()

    def game(self, *, seed: int | None = None, dice: str = "auto") -> Game[Any, Any]:
        """A game from here, run to its first prompt. Its events say what happened, rule by rule."""
        return self.here.game(seed=seed, dice=dice)

    def view(self, seat: int | None = 0) -> Any:
        return self.here.view(seat)

    def __repr__(self) -> str:
        return self.here.describe()

    def _repr_svg_(self) -> str:
        return self.here._repr_svg_()

    def _go_to(self, here: position.Position[Any, Any]) -> None:
        self._earlier.append(self.here)
        self.here = here
