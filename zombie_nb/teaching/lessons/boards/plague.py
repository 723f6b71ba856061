"""Trials on the board of Zombie Plague."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from zombie_nb.drawing.palette import LIT, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Shape
from zombie_nb.engine.events import Event
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.words import counted
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.board.plan import centre
from zombie_nb.games.zombie_plague.content.cards import CARDS, DECKS, KEYS, card_name, fights_as
from zombie_nb.games.zombie_plague.content.layout import SPOTS
from zombie_nb.games.zombie_plague.odds.questions import (
    BITES,
    FIGHT,
    FINDS_KEYS,
    START_CAR,
    preferring,
)
from zombie_nb.games.zombie_plague.odds.situations import HUNGER, SETUP, at_the_wheel
from zombie_nb.games.zombie_plague.rules.phases.opening import CAST
from zombie_nb.games.zombie_plague.state import HUMAN_AP, State, shown_by
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.squares import COMPASS, Square
from zombie_nb.kit.positions.position import Position
from zombie_nb.probability.questions import Question, Signal, playing
from zombie_nb.teaching.charts import HEIGHT
from zombie_nb.teaching.lessons.staging import TRAY, Frame, Stage, close_up, dice, gauge, heading

#: The cards that end a search.
KEEPABLE = {id: n for id, n in DECKS["standard"].items() if CARDS[id].kind != "event"}
SEARCHERS = dict(zip(CAST, ("kitchen", "living-room", "bedroom", "study"), strict=True))
PUPILS, FAILURES = 30, 18

_BEDROOM: Square = 9, 14
_ROUND_THE_CAR = "(15, 11): zombie; (18, 12): zombie; (13, 5): zombie (facing = east)"


@cache
def _position(text: str) -> Position[State, Any]:
    return Position.read(BOX, text, names=SETUP.names)


def _on(question: Question[State], text: str) -> Question[State]:
    return replace(question, parameters=(), start=lambda: _position(text).state)


def _face_to_face(at: Square) -> str:
    return f"{at}: Ada (facing = south); {at[0], at[1] + 1}: zombie"


def _board(
    state: State, event: Event | None, at: Square, tray: Iterable[Shape], zoom: float = 2.6
) -> Scene:
    x, y = centre(at)
    scene = BOX.scene(Moment(BOX.view(state, SETUP, None), event))
    return close_up(scene, x - TRAY / zoom / 2, y + 8 - HEIGHT / zoom / 2, zoom, tray)


def _with_dice(
    at: Square, gauge_of: Callable[[State], Iterable[Shape]]
) -> Callable[[Frame], Scene]:
    def draw(frame: Frame) -> Scene:
        faces = [f for roll in frame.rolls for f in (roll if isinstance(roll, tuple) else [roll])]
        return _board(frame.state, frame.event, at, (*gauge_of(frame.state), *dice(170, faces)))

    return draw


def _actions(state: State) -> Iterator[Shape]:
    return gauge(50, "Actions left", state.ap, HUMAN_AP)


def _armed(state: State) -> Iterator[Shape]:
    yield from _actions(state)
    yield heading(HEIGHT - 40, fights_as(state.active.weapon).name, LIT)


def fight(at: Square, weapon: str | None, actions: int, about: str) -> Stage:
    endings = {
        "kill": "The zombie is destroyed.",
        "push": "The zombie is pushed back, but not destroyed.",
        "miss": "The zombie is still there, and Ada has no actions left.",
        "fumble": "The zombie is still there, and Ada has fumbled.",
    }
    question = _on(FIGHT, f"{_face_to_face(at)}; Ada: {weapon or ''}; Ada: AP = {actions}")
    return Stage(question, _with_dice(at, _armed), about, endings.__getitem__)


CAR_STAGE = Stage(
    _on(START_CAR, f"car: Ada; Ada: {KEYS}, AP = {HUMAN_AP}; {_ROUND_THE_CAR}"),
    _with_dice((16, 8), _actions),
    "Ada sits in the car. Three zombies are closing in.",
    lambda started: "The car starts." if started else "The turn is over, and the car stands still.",
)
BITES_STAGE = Stage(
    # A wall is behind her, so she cannot fall back out of reach.
    _on(BITES, f"phase = Zombies move; {_face_to_face(_BEDROOM)} (AP = {HUNGER})"),
    _with_dice(_BEDROOM, lambda state: gauge(50, "Wounds", state.active.wounds, HUMAN_AP)),
    "Ada, in red, is face to face with a zombie, and unhurt so far.",
    lambda bites: f"It took {counted(bites, 'bite')} to turn her.",
)


def _in_the_house() -> str:
    poses = {name: SPOTS[spot].pose for name, spot in SEARCHERS.items()}
    lines = (f"{at}: {name} (facing = {COMPASS[way]})" for name, (at, way) in poses.items())
    cards = ", ".join(id for id, copies in KEEPABLE.items() for _ in range(copies))
    return f"{'; '.join(lines)}; cards left = [{cards}]; Ada: AP = {HUMAN_AP}"


def _last_finds(state: State, event: Event | None) -> bool | None:
    last = state.humans[-1]
    return KEYS in last.items if state.keys_found or (last.searched and not event) else None


def _draw_searchers(frame: Frame) -> Scene:
    tray = [heading(44, f"Cards in the deck: {len(frame.state.deck)}", WHITE)]
    for n, human in enumerate(frame.state.humans):
        # A weapon is shown before it is taken in hand.
        drawn = shown_by(frame.event).card if human is frame.state.active else ""
        card = next(iter(human.cards), drawn)
        found = card_name(card) if card else "?"
        tray.append(heading(130 + 108 * n, f"{n + 1}. {human.name}"))
        tray.append(heading(164 + 108 * n, found, LIT if KEYS in human.items else WHITE))
    return _board(frame.state, frame.event, (7, 13), tray, 1.7)


KEYS_STAGE = Stage(
    replace(
        _on(FINDS_KEYS, _in_the_house()),
        step=playing(BOX.step, _last_finds),
        policy=preferring("search", "end"),
    ),
    _draw_searchers,
    "Ada, Ben, Cleo and Dev each stand ready to search a room of the house.",
    lambda found: "Dev finds the keys." if found else "Dev does not find the keys.",
)


@dataclass(slots=True)
class Classroom:
    """Each pupil in turn sits at the wheel."""

    game: State
    done: int = 0


def _driving(pupil: int, tries: int) -> State:
    game = at_the_wheel(tries)
    game.active.name = f"Pupil {pupil}"
    return game


def _classroom(failures: int = FAILURES, **_: Any) -> Classroom:
    return Classroom(_driving(1, failures))


def _next_try(
    play: Play[Classroom], pupils: int = PUPILS, failures: int = FAILURES
) -> Steps[Hashable]:
    """The game's question, put to one pupil after another. Only each one's last try is shown."""
    room, told = play.state, list[Event]()
    started = yield from START_CAR.step(Play(room.game, play.setup, told.append))
    if started is Signal.AGAIN:
        return started
    room.done += 1
    if play.listener:
        play.listener(told[-1])
    if not started:
        return True
    room.game = _driving(room.done + 1, failures)
    return Signal.AGAIN if room.done < pupils else False


def _draw_classroom(frame: Frame) -> Scene:
    room, tries = frame.state, FAILURES - frame.state.game.ap
    top = heading(60, f"Pupil {room.done} of {PUPILS}" if room.done else f"{PUPILS} pupils", WHITE)
    faces = frame.rolls[-tries:] if tries else ()
    tray = top, *dice(170, faces, title="Their dice")
    return _board(CAR_STAGE.opening.state, None, (16, 8), tray)


BAD_RUN = Question(
    "bad-run",
    "Someone in the class has a long run of failed starts",
    (Whole("pupils", "Pupils", PUPILS, 1, 200), Whole("failures", "Failures", FAILURES, 1, 60)),
    _classroom,
    _next_try,
    assumes=START_CAR.assumes,
    policy=lambda room, prompt: "start-car",
    setup=SETUP,
)
CLASS_STAGE = Stage(
    BAD_RUN,
    _draw_classroom,
    "A driver sits in the car, turning the key. Three zombies are closing in.",
    lambda found: f"{'Someone' if found else 'Nobody'} in this class failed {FAILURES} times.",
)
