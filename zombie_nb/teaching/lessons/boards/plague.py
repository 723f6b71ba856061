"""Trials on the board of Zombie Plague."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from zombie_nb.drawing.palette import LIT, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Shape
from zombie_nb.engine.decks import Deck
from zombie_nb.engine.events import Event
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.words import counted
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.board.plan import centre
from zombie_nb.games.zombie_plague.content.cards import (
    CARDS,
    DECKS,
    KEYS,
    Weapon,
    card_name,
    fights_as,
)
from zombie_nb.games.zombie_plague.content.layout import CAR, SPOTS, Pose
from zombie_nb.games.zombie_plague.rules.aiming import Aim, aim
from zombie_nb.games.zombie_plague.rules.phases.attacks import attack
from zombie_nb.games.zombie_plague.rules.phases.bites import suffer_bite
from zombie_nb.games.zombie_plague.rules.phases.car import turn_key
from zombie_nb.games.zombie_plague.rules.phases.opening import CAST
from zombie_nb.games.zombie_plague.rules.phases.searching import search
from zombie_nb.games.zombie_plague.state import HUMAN_AP, Human, PlaguePlay, Shown, State
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.squares import Square
from zombie_nb.probability.questions import Question, Signal
from zombie_nb.teaching.charts import HEIGHT
from zombie_nb.teaching.lessons.staging import TRAY, Frame, Stage, close_up, dice, gauge, heading

NORTH, EAST, SOUTH, WEST = range(4)
#: The cards that end a search.
KEEPABLE = {id: n for id, n in DECKS["standard"].items() if CARDS[id].kind != "event"}
SEARCHERS = dict(zip(CAST, ("kitchen", "living-room", "bedroom", "study"), strict=True))
PUPILS, FAILURES = 30, 18

_SETUP = BOX.prepare(None, 1, CAST, "auto", {"zombies": "auto"})
_BEDROOM: Square = 9, 15
_ROUND_THE_CAR: tuple[Pose, ...] = ((15, 11), NORTH), ((18, 12), NORTH), ((13, 5), EAST)


def _position(*humans: Human, zombies: Iterable[Pose] = (), ap: int = HUMAN_AP) -> State:
    state = State(list(humans), Deck(dict(KEEPABLE)), "act", round=1, ap=ap)
    for pose in zombies:
        state.add_zombie(pose)
    return state


def _face_to_face(at: Square, weapon: Weapon | None = None, ap: int = HUMAN_AP) -> State:
    ada = Human(CAST[0], 0, at, SOUTH, weapon=weapon)
    return _position(ada, zombies=[((at[0], at[1] + 1), NORTH)], ap=ap)


def _at_the_wheel(ap: int = HUMAN_AP) -> State:
    return _position(Human(CAST[0], 0, CAR, items=(KEYS,)), zombies=_ROUND_THE_CAR, ap=ap)


def _board(
    state: State, event: Event | None, at: Square, tray: Iterable[Shape], zoom: float = 2.6
) -> Scene:
    x, y = centre(at)
    scene = BOX.scene(Moment(BOX.view(state, _SETUP, None), event))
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


def _swing(play: PlaguePlay) -> Steps[Hashable]:
    state, cited = play.state, []

    def listen(event: Event) -> None:
        cited.append(event.rule)
        if play.listener:
            play.listener(event)

    card = fights_as(state.active.weapon)
    target = aim(state, state.active.pose, card, state.figures())
    assert isinstance(target, Aim)
    yield from attack(Play(state, play.setup, listen), state.active, card, target)
    ended = [each for each in ("kill", "push", "fumble") if f"attack.{each}" in cited]
    return ended[0] if ended else Signal.AGAIN if state.ap else "miss"


def fight(at: Square, weapon: str | None, actions: int, about: str) -> Stage:
    def start() -> State:
        return _face_to_face(at, Weapon(weapon) if weapon else None, actions)

    endings = {
        "kill": "The zombie is destroyed.",
        "push": "The zombie is pushed back, but not destroyed.",
        "miss": "The zombie is still there, and Ada has no actions left.",
        "fumble": "The zombie is still there, and Ada has fumbled.",
    }
    question = Question("fight", "A fight", (), start, _swing)
    return Stage(question, _with_dice(at, _armed), about, endings.__getitem__)


def _try_the_key(play: PlaguePlay) -> Steps[Hashable]:
    started = yield from turn_key(play, play.state.active)
    return started or (Signal.AGAIN if play.state.ap else False)


CAR_STAGE = Stage(
    Question("car", "Starting the car", (), _at_the_wheel, _try_the_key),
    _with_dice((16, 8), _actions),
    "Ada sits in the car. Three zombies are closing in.",
    lambda started: "The car starts." if started else "The turn is over, and the car stands still.",
)


def _bitten(play: PlaguePlay) -> Steps[int]:
    ada, bites = play.state.active, 0
    while ada.fate == "alive":
        bites += 1
        play.tell("zombie.bite", f"Bite {bites} lands on {ada.name}.", detail=Shown((ada.at,)))
        yield from suffer_bite(play, ada)
    return bites


BITES_STAGE = Stage(
    Question("bites", "Bites", (), lambda: _face_to_face(_BEDROOM), _bitten),
    _with_dice(_BEDROOM, lambda state: gauge(50, "Wounds", state.active.wounds, HUMAN_AP)),
    "Ada, in red, is face to face with a zombie, and unhurt so far.",
    lambda bites: f"It took {counted(bites, 'bite')} to turn her.",
)


def _in_the_house() -> State:
    places = enumerate(SEARCHERS.items())
    return _position(*(Human(name, seat, *SPOTS[spot].pose) for seat, (name, spot) in places))


def _search_in_turn(play: PlaguePlay) -> Steps[bool]:
    state = play.state
    for state.turn, spot in enumerate(SEARCHERS.values()):
        yield from search(play, state.active, SPOTS[spot])
        if state.keys_found:
            break
    return KEYS in state.humans[-1].items


def _draw_searchers(frame: Frame) -> Scene:
    tray = [heading(44, f"Cards in the deck: {len(frame.state.deck)}", WHITE)]
    for n, human in enumerate(frame.state.humans):
        found = card_name(human.cards[0]) if human.cards else "?"
        tray.append(heading(130 + 108 * n, f"{n + 1}. {human.name}"))
        tray.append(heading(164 + 108 * n, found, LIT if KEYS in human.items else WHITE))
    return _board(frame.state, frame.event, (7, 13), tray, 1.7)


KEYS_STAGE = Stage(
    Question("keys", "Four searches", (), _in_the_house, _search_in_turn),
    _draw_searchers,
    "Ada, Ben, Cleo and Dev each stand ready to search a room of the house.",
    lambda found: "Dev finds the keys." if found else "Dev does not find the keys.",
)


@dataclass(slots=True)
class Classroom:
    """Each pupil in turn sits at the wheel."""

    game: State
    done: int = 0


def _classroom(failures: int = FAILURES, **_: Any) -> Classroom:
    return Classroom(_at_the_wheel(failures))


def _next_try(
    play: Play[Classroom], pupils: int = PUPILS, failures: int = FAILURES
) -> Steps[bool | Signal]:
    room, game = play.state, play.state.game
    started = yield from turn_key(Play(game, play.setup), game.active)
    if not started and game.ap:
        return Signal.AGAIN
    room.done += 1
    if not started:
        play.tell("win.car", f"Pupil {room.done} fails {failures} times running, with a fair die.")
        return True
    play.tell("win.car", f"Pupil {room.done} starts the car on try {failures - game.ap}.")
    game.ap = failures
    return Signal.AGAIN if room.done < pupils else False


def _draw_classroom(frame: Frame) -> Scene:
    room, tries = frame.state, FAILURES - frame.state.game.ap
    top = heading(60, f"Pupil {room.done} of {PUPILS}" if room.done else f"{PUPILS} pupils", WHITE)
    faces = frame.rolls[-tries:] if tries else ()
    return _board(_at_the_wheel(), None, (16, 8), (top, *dice(170, faces, title="Their dice")))


BAD_RUN = Question(
    "bad-run",
    "Someone in the class has a long run of failed starts",
    (Whole("pupils", "Pupils", PUPILS, 1, 200), Whole("failures", "Failures", FAILURES, 1, 60)),
    _classroom,
    _next_try,
)
CLASS_STAGE = Stage(
    BAD_RUN,
    _draw_classroom,
    "A driver sits in the car, turning the key. Three zombies are closing in.",
    lambda found: f"{'Someone' if found else 'Nobody'} in this class failed {FAILURES} times.",
)
