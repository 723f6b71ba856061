"""One step of a walkthrough. All that it says happened was told by the engine."""

import re
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, cast

from zombie_nb.classroom import neutral
from zombie_nb.drawing.art import halo
from zombie_nb.drawing.palette import LOOK_HERE
from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.events import Event
from zombie_nb.engine.game import Game
from zombie_nb.engine.prompts import Refusal
from zombie_nb.kit.box import Box, Moment
from zombie_nb.kit.guides.takes import Take
from zombie_nb.kit.panels.painter import beside
from zombie_nb.kit.panels.parts import Panel

#: x, y, width and height, in a scene.
Area = tuple[float, float, float, float]

#: The topic that must take under ten minutes.
ROUND = "A round"
#: The topic whose first tries are scored, and the one that only "show me" leads to.
QUIZ = "Quiz"
EXTRAS = "More cases"


class Still(NamedTuple):
    """A moment to draw, and a game standing at the first prompt after it, to play on from."""

    moment: Moment[Any]
    game: Game[Any, Any]


class MoveTask(NamedTuple):
    """The learner makes this move. A walk may take several ids."""

    text: str
    ids: tuple[str, ...]


class Prediction(NamedTuple):
    text: str
    choices: tuple[str, ...]
    answer: str


@dataclass(frozen=True)
class Page:
    topic: str
    title: str
    text: str
    #: What the page teaches. The first explains a wrong try.
    rules: tuple[str, ...]
    seat: int
    before: Still
    after: Still
    take: Take
    events: tuple[Event, ...] = ()
    refusal: Refusal | None = None
    task: MoveTask | Prediction | None = None
    #: Parts of the board, and the names of panels.
    light: tuple[Area | str, ...] = ()
    #: The titles of the cards that it shows in action.
    cards: tuple[str, ...] = ()

    @property
    def slug(self) -> str:
        return re.sub(r"[^a-z0-9]+", "-", neutral(self.title).lower()).strip("-")

    @property
    def box(self) -> Box[Any, Any]:
        return cast("Box[Any, Any]", self.before.game.rules)

    @property
    def cited(self) -> set[str]:
        """The rules that a real event or refusal on this page cites."""
        told = {rule for event in self.events for rule in (event.rule, *event.also)}
        return told | ({self.refusal.rule} if self.refusal else set())

    def scene(self, done: bool, picked: tuple[str, ...] = (), portrait: bool = False) -> Scene:
        """The board before the task or after it, with what matters lit."""
        scene = self.box.scene(self._moment(done, picked, portrait))
        areas = [scene.placed(each) for each in self.light if not isinstance(each, str)]
        halos = (halo(*area, colour=LOOK_HERE) for area in areas)
        # A phone shows only a part of the board, which must be the part that the page is about.
        focus = areas[0].centre if areas else scene.focus
        return replace(scene, shapes=(*scene.shapes, *halos), focus=focus)

    def panels(
        self, done: bool, picked: tuple[str, ...] = (), portrait: bool = False
    ) -> tuple[Panel, ...]:
        return tuple(
            replace(panel, edge=LOOK_HERE) if panel.name in self.light else panel
            for panel in self.box.panels(self._moment(done, picked, portrait))
        )

    def poster(self, done: bool) -> Scene:
        return beside(self.scene(done), self.panels(done))

    def _moment(self, done: bool, picked: tuple[str, ...], portrait: bool) -> Moment[Any]:
        if done:
            return replace(self.after.moment, portrait=portrait)
        riddle = isinstance(self.task, Prediction)
        return replace(self.before.moment, picked=picked, riddle=riddle, portrait=portrait)
