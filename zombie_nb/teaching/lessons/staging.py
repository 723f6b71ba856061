"""One trial on a real board: the game's rules play it, and the game's scene draws it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any, NamedTuple

from zombie_nb.drawing import art
from zombie_nb.drawing.palette import LIT, MIST, NIGHT, SLATE, STEEL, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Area, Group, Path, Point, Rect, Shape, Text, circle
from zombie_nb.engine.chances import Spread
from zombie_nb.engine.events import Event
from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.streams import Stream
from zombie_nb.kit.box import Box, Moment
from zombie_nb.probability.questions import Question, Signal
from zombie_nb.teaching.charts import HEIGHT, WIDTH

#: The close-up of the board ends here, and the tray of dice and gauges begins.
TRAY = 620
#: The room for what is on the tray, and the size of its words, which is 11 pixels on a phone.
SHELF, TYPE = Area(TRAY + 22, 0, WIDTH - TRAY - 36, HEIGHT), 30
_MOST_DICE = 20


class Frame(NamedTuple):
    """A moment of a trial. The first has no event."""

    state: Any
    event: Event | None = None
    #: Every roll and draw so far.
    rolls: tuple[Any, ...] = ()


Draw = Callable[[Frame], Scene]


class Trial(NamedTuple):
    frames: tuple[Frame, ...]
    outcome: Hashable


@dataclass(frozen=True)
class Stage:
    """Where a question's trials are played."""

    opening: Frame
    trial: Callable[[Stream], Trial]
    draw: Draw
    #: The opening position in words.
    about: str


def watch(question: Question[Any], values: Mapping[str, Any], stream: Stream) -> Trial:
    """One trial of a game's question, with a frame for each event that a spectator sees."""
    state, frames = clone(question.start(**values)), []
    rolls: list[Any] = []

    def luck(spread: Spread) -> Any:
        rolls.append(spread.pick(stream))
        return rolls[-1]

    def hear(event: Event) -> None:
        if event.seen_by(None):
            frames.append(Frame(clone(state), event, tuple(rolls)))

    def watched(play: Play[Any], **parameters: Any) -> Steps[Hashable]:
        play.listener = hear
        return question.step(play, **parameters)

    filmed = replace(question, step=watched)
    while isinstance(outcome := filmed.run(state, luck, dict(values)), Signal):
        if outcome is Signal.DISCARD:
            state = clone(question.start(**values))
    return Trial(tuple(frames) or (Frame(state, None, tuple(rolls)),), outcome)


def board_at(
    box: Box[Any, Any], setup: Setup, frame: Frame, *, riddle: bool = True, portrait: bool = False
) -> Scene:
    """As a spectator sees it, with nothing to click. A `riddle` shows no odds and no verdicts."""
    view = box.view(frame.state, setup, None)
    scene = box.scene(Moment(view, frame.event, riddle=riddle, portrait=portrait))
    return Scene(scene.width, scene.height, scene.backdrop, scene.shapes)


def faces_in(rolls: Iterable[Any]) -> list[Any]:
    """Dice that were thrown together, one by one."""
    return [face for roll in rolls for face in (roll if isinstance(roll, tuple) else [roll])]


def close_up(scene: Scene, window: Area, tray: Iterable[Shape]) -> Scene:
    """Only this part of a board, large enough for a classroom or a phone, beside a tray."""
    zoom = min(TRAY / window.w, HEIGHT / window.h)
    left, top = (TRAY - window.w * zoom) / 2, (HEIGHT - window.h * zoom) / 2

    def enlarged(shapes: tuple[Shape, ...]) -> Shape:
        edge = window.x + window.w + 20
        seen = tuple(each for each in shapes if isinstance(each, Path) or each.x < edge)
        return Group(seen, left - window.x * zoom, top - window.y * zoom, zoom)

    covers = (
        Rect(0, 0, left, HEIGHT, NIGHT),
        Rect(TRAY - left, 0, WIDTH - TRAY + left, HEIGHT, NIGHT),
        Rect(0, 0, WIDTH, top, NIGHT),
        Rect(0, HEIGHT - top, WIDTH, top, NIGHT),
    )
    plate = Rect(*SHELF.inset(-14, 0), SLATE, radius=10)
    backdrop = Rect(0, 0, WIDTH, HEIGHT, NIGHT), enlarged(scene.backdrop)
    return Scene(WIDTH, HEIGHT, backdrop, (enlarged(scene.shapes), *covers, plate, *tray))


def around(areas: Sequence[Area]) -> Area:
    left, top = min(each.x for each in areas), min(each.y for each in areas)
    right, bottom = max(each.x + each.w for each in areas), max(each.y + each.h for each in areas)
    return Area(left, top, right - left, bottom - top)


def _framing(points: Sequence[Point], margin: float, closest: float, board: Area) -> Area:
    """The smallest window of a close-up's shape that shows these points, on the board if it can."""
    (left, right), (top, bottom) = ((min(each), max(each)) for each in zip(*points, strict=True))
    zoom = min(closest, TRAY / (right - left + 2 * margin), HEIGHT / (bottom - top + 2 * margin))
    w, h = TRAY / zoom, HEIGHT / zoom

    def start(middle: float, size: float, edge: float, room: float) -> float:
        spare = room - size
        return edge + (min(max(middle - size / 2 - edge, 0), spare) if spare > 0 else spare / 2)

    x = start((left + right) / 2, w, board.x, board.w)
    y = start((top + bottom) / 2, h, board.y, board.h)
    return Area(x, y, w, h)


def following(
    opening: Sequence[Point], now: Sequence[Point], margin: float, closest: float, board: Area
) -> Area:
    """A window for `close_up`. It keeps still unless the action leaves the picture."""
    window = _framing(opening, margin, closest, board)
    x, y, w, h = window.inset(margin / 3, margin / 3)
    if not all(x <= across <= x + w and y <= down <= y + h for across, down in now):
        window = _framing([*opening, *now], margin, closest, board)
    return window


def heading(y: float, text: str, fill: str = MIST) -> Shape:
    return Text(SHELF.centre[0], y, text, TYPE, fill, bold=True, fit=SHELF.w)


def gauge(y: float, text: str, filled: int, size: int) -> Iterator[Shape]:
    """A named number, and as many lit pips."""
    yield heading(y, f"{text}: {filled}", WHITE)
    pitch = min(48, SHELF.w / size)
    for n in range(size):
        x = SHELF.centre[0] + pitch * (n - (size - 1) / 2)
        yield circle(x, y + 44, pitch * 0.36, *((LIT, LIT) if n < filled else ("", STEEL)), 3)


def dice(
    y: float,
    faces: Sequence[Any],
    die: Callable[[float, float, Any, float], Shape] = art.die,
    title: str = "Dice",
    room: float = 220,
) -> Iterator[Shape]:
    """The latest dice, in rows, as large as fit in `room` under their title. With none, nothing."""
    if not (faces := faces[-_MOST_DICE:]):
        return
    yield heading(y, title)

    def pitch_of(across: int) -> float:
        return min(120, SHELF.w / across, room / ceil(len(faces) / across))

    across = max(range(len(faces), 0, -1), key=pitch_of)
    pitch = pitch_of(across)
    for n, face in enumerate(faces):
        row, column = divmod(n, across)
        x = SHELF.centre[0] + pitch * (column - (across - 1) / 2)
        yield die(x, y + 26 + pitch * (row + 0.5), face, pitch * 0.82)
