"""Trials on the board of Mall of Horror."""

from collections.abc import Hashable
from fractions import Fraction

from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.chances import coin
from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import counted
from zombie_nb.games.mall_of_horror import BOX
from zombie_nb.games.mall_of_horror.content.parts import KINDS, LOCATIONS, LOT
from zombie_nb.games.mall_of_horror.rules.details import Arrived, Said, Spot
from zombie_nb.games.mall_of_horror.rules.phases.approach import uncover
from zombie_nb.games.mall_of_horror.rules.phases.move import arrivals, send_zombies
from zombie_nb.games.mall_of_horror.rules.phases.opening import unbox
from zombie_nb.games.mall_of_horror.state import Character, MallPlay, State
from zombie_nb.kit.box import Moment
from zombie_nb.probability.questions import Question, Signal
from zombie_nb.teaching.lessons.staging import Frame, Stage

#: The only kind on these boards: the others' names would not pass in every school.
KIND = "tough-guy"
STRENGTH = KINDS[KIND].strength
BLUFF = Fraction(1, 4)
#: The pupil is the first seat, in the first location.
HOME, CHIEF = 1, 1

_ROOMS = [location for location in LOCATIONS if location != LOT]
_SETUP = BOX.prepare(len(_ROOMS), 1, None, "auto", {"talk": True})


def _one_in_each_room() -> State:
    state = unbox(len(_ROOMS))
    mall = state.mall
    mall.characters = [Character(seat, KIND, room) for seat, room in enumerate(_ROOMS)]
    mall.round, mall.stage, mall.chief, mall.elected = 1, "approach", CHIEF, True
    return state


def _draw(frame: Frame) -> Scene:
    scene = BOX.scene(Moment(BOX.view(frame.state, _SETUP, None), frame.event))
    return Scene(scene.width, scene.height, scene.backdrop, scene.shapes)


def _roll(play: MallPlay, more: str = "") -> Steps[tuple[int, ...]]:
    dice = yield from uncover(play, CHIEF, secret=True)
    play.tell("arrival.roll", f"The dice are rolled under the cover. {more}".strip())
    return dice


def _arrive(play: MallPlay, dice: tuple[int, ...]) -> dict[int, int]:
    mall = play.state.mall
    mall.stage = "arrive"
    send_zombies(mall, dice)
    text = f"The cover comes off, and zombies arrive: {arrivals(mall)}."
    play.tell("move.zombies", text, detail=Arrived(dice))
    return mall.zombies


def _worst(play: MallPlay) -> Steps[int]:
    zombies = _arrive(play, (yield from _roll(play)))
    worst = max(zombies, key=zombies.__getitem__)
    if zombies[worst] >= STRENGTH:
        play.state.mall.stage = "attack"
        text = f"{zombies[worst]} zombies have come to {LOCATIONS[worst]}."
        play.tell("move.zombies", text, detail=Spot(worst))
    return zombies[worst]


def _warning(play: MallPlay) -> Steps[Hashable]:
    dice = yield from _roll(play, "The Chief looks at them.")
    coming = dice.count(HOME) >= STRENGTH
    if not coming and not (yield from play.roll(coin(BLUFF), "vote.talk", CHIEF, "A bluff?")):
        play.tell("vote.talk", "The Chief gives no warning, so this round does not count. Again.")
        return Signal.DISCARD
    words = f"Get out of {LOCATIONS[HOME]}: they will break in"
    play.tell("vote.talk", f"The Chief says: “{words}.”", detail=Said(CHIEF, words))
    return _arrive(play, dice)[HOME] >= STRENGTH


_ABOUT = (
    f"A mall of {len(LOCATIONS)} numbered locations. Your figure, the red one, is alone in "
    f"{LOCATIONS[HOME]}. The dice are under a cover."
)
ROOM_STAGE = Stage(
    Question("worst", "Zombies arrive", (), _one_in_each_room, _worst, setup=_SETUP),
    _draw,
    _ABOUT,
    lambda most: f"The busiest location got {counted(most, 'zombie')}.",
)
WARNING_STAGE = Stage(
    Question("warning", "A warning", (), _one_in_each_room, _warning, setup=_SETUP),
    _draw,
    _ABOUT,
    lambda true: "The warning was true." if true else "The warning was a bluff.",
)
