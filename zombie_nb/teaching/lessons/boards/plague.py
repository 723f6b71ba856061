"""Close-ups of the board of Zombie Plague."""

from collections.abc import Callable, Iterator
from math import ceil, sqrt
from typing import Any

from zombie_nb.drawing.palette import LIT, MIST, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Area, Group, Path, Point, Shape, circle
from zombie_nb.engine.setup import Setup
from zombie_nb.games.zombie_plague.board.plan import BOTTOM, RIGHT, SIZE, centre
from zombie_nb.games.zombie_plague.content.cards import CARDS, KEYS, card_name, fights_as
from zombie_nb.games.zombie_plague.content.layout import CAR_BLOCK, CELLAR
from zombie_nb.games.zombie_plague.state import HUMAN_AP, NOWHERE, State, shown_by
from zombie_nb.kit.box import Box
from zombie_nb.kit.grid.squares import Square
from zombie_nb.teaching.charts import HEIGHT
from zombie_nb.teaching.lessons import staging
from zombie_nb.teaching.lessons.staging import SHELF, Draw, Frame, dice, faces_in, gauge, heading

_MAP, _CLOSEST = Area(0, 0, RIGHT + 4, BOTTOM + 2), 3.6
_PUPIL = circle(0, -12, 10, MIST), Path("M-18 22Q-18 0 0 0Q18 0 18 22Z", MIST)


def drawing(box: Box[Any, Any], setup: Setup, question: str, opening: State) -> Draw | None:
    squares = [*opening.figures(), *(CAR_BLOCK if opening.in_car() else ())]
    # The cellar is drawn off the map.
    if not squares or opening.cellar:
        return None
    tray = _TRAYS.get(question, _any_turn)

    def draw(frame: Frame) -> Scene:
        action = [*(human.at for human in frame.state.living()), *shown_by(frame.event).marks]
        window = staging.following(_points(squares), _points(action), SIZE, _CLOSEST, _MAP)
        # The pupils of a class all sit in the same car.
        shown = Frame(opening) if question == "bad-run" else frame
        return staging.close_up(staging.board_at(box, setup, shown), window, tray(frame, opening))

    return draw


def _points(squares: list[Square]) -> list[Point]:
    return [centre(each) for each in squares if each != NOWHERE and each not in CELLAR]


def _dice(frame: Frame) -> list[int]:
    return [face for face in faces_in(frame.rolls) if type(face) is int]


def _actions(frame: Frame, opening: State) -> Iterator[Shape]:
    state = frame.state
    left = state.active.full_ap if state.stage == "ready" else state.ap
    yield from gauge(50, "Actions left", left, HUMAN_AP)
    yield from dice(170, _dice(frame))


def _fight(frame: Frame, opening: State) -> Iterator[Shape]:
    yield from _actions(frame, opening)
    yield heading(HEIGHT - 40, fights_as(frame.state.active.weapon).name, LIT)


def _bites(frame: Frame, opening: State) -> Iterator[Shape]:
    yield from gauge(50, "Wounds", frame.state.humans[opening.turn].wounds, HUMAN_AP)
    yield from dice(170, _dice(frame))


def _any_turn(frame: Frame, opening: State) -> Iterator[Shape]:
    return (_fight if opening.stage in ("ready", "act") else _bites)(frame, opening)


def _searchers(frame: Frame, opening: State) -> Iterator[Shape]:
    state = frame.state
    yield heading(44, f"Cards left: {len(state.deck)}", WHITE)
    queue = [
        pair for pair in zip(state.humans, opening.humans, strict=True) if pair[1].at != NOWHERE
    ]
    pitch = 432 / max(4, len(queue))
    for n, (human, before) in enumerate(queue):
        # A weapon is shown before it is taken in hand.
        drawn = shown_by(frame.event).card if human is state.active else ""
        card = next((each for each in human.cards if each not in before.cards), drawn)
        found = card_name(card) if card in CARDS else "?"
        yield heading(124 + pitch * n, f"{n + 1}. {human.name}")
        yield heading(162 + pitch * n, found, LIT if KEYS in human.items else WHITE)


def _classroom(frame: Frame, opening: Any) -> Iterator[Shape]:
    pupils, tries = opening.waiting, opening.ap - frame.state.ap
    done = pupils - frame.state.waiting
    yield heading(60, f"Pupil {done} of {pupils}" if done else f"{pupils} pupils", WHITE)
    if not done:
        yield from _crowd(pupils)
    yield from dice(170, frame.rolls[-tries:] if tries else (), title="Their dice", room=330)


def _crowd(pupils: int) -> Iterator[Shape]:
    across = max(5, ceil(sqrt(pupils)))
    pitch = SHELF.w / across
    for n in range(pupils):
        row, column = divmod(n, across)
        x, y = SHELF.x + pitch * (column + 0.5), 110 + pitch * (row + 0.5)
        yield Group(_PUPIL, x, y, pitch / 60)


_TRAYS: dict[str, Callable[[Frame, State], Iterator[Shape]]] = {
    "start-car": _actions,
    "bad-run": _classroom,
    "keys": _searchers,
}
