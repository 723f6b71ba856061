"""What has just happened, drawn over the map."""

from collections.abc import Iterator
from itertools import pairwise

from zombie_nb.drawing.art import arrow, halo, pill
from zombie_nb.drawing.palette import ALARM, DANGER, INK, LIT, SAFE, SEATS, WHITE, ZOMBIE
from zombie_nb.drawing.shapes import Group, Path, Point, Shape, line

from ..content.parts import FACE_NAMES
from ..content.plan import COURTYARD
from ..rules.details import Flow, Here, Killed, Moved, Rolled
from ..state import Mall
from . import figures
from .layout import CARDS, SIGN_H, doorway, rooms_of
from .pieces import standing

_CROSSED = "M-13 -34L13 -6M13 -34L-13 -6"


def middle(mall: Mall, room: int) -> Point:
    return rooms_of(mall.plan)[room].stage.centre


def aftermath(mall: Mall, detail: object) -> Iterator[Shape]:
    match detail:
        case Moved(human, start, end):
            colour = WHITE if human is None else SEATS[human]
            yield _arrow(middle(mall, start), middle(mall, end), colour)
        case Killed(rooms, start, face):
            for room in rooms:
                x, y = standing(mall, room)
                x += 22 * bool(mall.humans_in(room))
                cross = Path(_CROSSED, "", INK, 7), Path(_CROSSED, "", "#ff4b3e", 4)
                yield Group((Group(figures.ZOMBIE, alpha=0.6), *cross), x, y)
                if start is not None and start != room:
                    ends = middle(mall, start), middle(mall, room)
                    yield from (line(ends, INK, 6), line(ends, LIT, 3, 7))
                if face:
                    yield from _die(mall, room, face)
        case Rolled(room, face):
            yield from _die(mall, room, face)
        case Here(room, words, good) if words:
            x, y = middle(mall, room)
            yield pill(max(x, 20 + 4 * len(words)), y - 34, words, 15, SAFE if good else DANGER)
        case Flow():
            yield from _flow(mall, detail)


def _arrow(start: Point, end: Point, colour: str) -> Shape:
    """It stops short, to leave in view whoever stands at its end."""
    (x0, y0), (x1, y1) = start, end
    length = max(abs(complex(x1 - x0, y1 - y0)), 1)
    share = max(1 - 24 / length, 0.4)
    return arrow(start, (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share), colour, 0.12, 4.5)


def _die(mall: Mall, room: int, face: str) -> Iterator[Shape]:
    x, y = middle(mall, room)
    x, y = max(x, 50), y + (48 if y < 100 else -50)
    yield figures.melee_die(face, x - 22, y)
    yield pill(x + 36, y, FACE_NAMES[face], 14)


def _flow(mall: Mall, flow: Flow) -> Iterator[Shape]:
    x, y, w, _ = CARDS[COURTYARD]
    stops = [doorway(store)[0] for store in flow.stores[:1]]
    passed = flow.stores if flow.room is None else flow.stores[:-1]
    stops += [CARDS[store].centre for store in passed]
    stops.append((x + w / 2, y + SIGN_H) if flow.room is None else middle(mall, flow.room))
    yield from (halo(*CARDS[store], 4, ALARM) for store in passed)
    for start, end in pairwise(stops):
        yield _arrow(start, end, ZOMBIE)
    if flow.room is None:
        yield halo(x, y, w, SIGN_H, 4, ALARM)
        yield Group(figures.ZOMBIE, x + w / 2 - 40, y + SIGN_H + 44, 1.1)
        yield pill(x + w / 2 + 30, y + SIGN_H + 20, "barricade hit", 15, DANGER)
    else:
        yield Group((Path("M-9 -52L0 -44L9 -52Z", ZOMBIE, INK, 1.5),), *standing(mall, flow.room))


def focus(mall: Mall, detail: object) -> Point:
    room = detail.room if isinstance(detail, Flow | Here) else None
    return middle(mall, mall.active.room if room is None else room)
