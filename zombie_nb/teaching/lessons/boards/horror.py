"""Trials on the board of Mall of Horror."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.words import counted
from zombie_nb.games.mall_of_horror import BOX
from zombie_nb.games.mall_of_horror.content.parts import ARRIVAL_DICE, KINDS, LOCATIONS
from zombie_nb.games.mall_of_horror.odds.questions import WARNING, WORST
from zombie_nb.games.mall_of_horror.state import State
from zombie_nb.kit.box import Moment
from zombie_nb.kit.positions.position import Position
from zombie_nb.probability.questions import Question
from zombie_nb.teaching.lessons.staging import Frame, Stage

#: Tough Guys are the only kind on these boards: the others' names would not pass in every school.
_POSITION = Position.read(
    BOX,
    """
    Mall of Horror: 5 players
    phase = approach, chief = Blue, elected
    Restroom: Red Tough Guy
    Cachou: Blue Tough Guy
    Megatoys: Green Tough Guy
    Security HQ: Yellow Tough Guy
    Supermarket: Pink Tough Guy
    """,
)
STRENGTH = KINDS["tough-guy"].strength
BLUFF = Fraction(1, 4)
#: The pupil is the first seat.
HOME = _POSITION.state.mall.character(0, "tough-guy").at


def _on_this_board(question: Question[State], **values: Any) -> Question[State]:
    step, setup = partial(question.step, **values), _POSITION.setup
    return replace(question, parameters=(), start=lambda: _POSITION.state, step=step, setup=setup)


def _draw(frame: Frame) -> Scene:
    scene = BOX.scene(Moment(BOX.view(frame.state, _POSITION.setup, None), frame.event))
    return Scene(scene.width, scene.height, scene.backdrop, scene.shapes)


_ABOUT = (
    f"A mall of {len(LOCATIONS)} numbered locations. Your figure, the red one, is alone in "
    f"{LOCATIONS[HOME]}. The dice are under a cover."
)
ROOM_STAGE = Stage(
    _on_this_board(WORST, dice=ARRIVAL_DICE, closed=0),
    _draw,
    _ABOUT,
    lambda most: f"The busiest location got {counted(most, 'zombie')}.",
    keeps_secrets=True,
)
WARNING_STAGE = Stage(
    _on_this_board(WARNING, strength=STRENGTH, bluff=BLUFF, about=HOME),
    _draw,
    _ABOUT,
    lambda true: "The warning was true." if true else "The warning was a bluff.",
    keeps_secrets=True,
)
