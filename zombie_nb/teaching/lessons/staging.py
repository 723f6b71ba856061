"""One trial on a real board: the game's rules play it, and the game's scene draws it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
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
TRAY = 700
TRAY_MIDDLE = (TRAY + WIDTH) / 2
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


def board_at(box: Box[Any, Any], setup: Setup, frame: Frame, *, riddle: bool = True) -> Scene:
    """As a spectator sees it, with nothing to click. A `riddle` shows no odds and no verdicts."""
    scene = box.scene(Moment(box.view(frame.state, setup, None), frame.event, riddle=riddle))
    return Scene(scene.width, scene.height, scene.backdrop, scene.shapes)


def faces_in(rolls: Iterable[Any]) -> list[Any]:
    """Dice that were thrown together, one by one."""
    return [face for roll in rolls for face in (roll if isinstance(roll, tuple) else [roll])]


def close_up(scene: Scene, x: float, y: float, zoom: float, tray: Iterable[Shape]) -> Scene:
    """The part of a board from (x, y), large enough for a classroom, beside a tray."""

    def enlarged(shapes: tuple[Shape, ...]) -> Shape:
        edge = x + TRAY / zoom + 20
        seen = tuple(each for each in shapes if isinstance(each, Path) or each.x < edge)
        return Group(seen, -x * zoom, -y * zoom, zoom)

    cover = Rect(TRAY, 0, WIDTH - TRAY, HEIGHT, NIGHT)
    plate = Rect(TRAY + 8, 0, WIDTH - TRAY - 8, HEIGHT, SLATE, radius=10)
    backdrop = Rect(0, 0, WIDTH, HEIGHT, NIGHT), enlarged(scene.backdrop)
    return Scene(WIDTH, HEIGHT, backdrop, (enlarged(scene.shapes), cover, plate, *tray))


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
) -> tuple[float, float, float]:
    """The place and zoom for `close_up`. It keeps still unless the action leaves the picture."""
    window = _framing(opening, margin, closest, board)
    x, y, w, h = window.inset(margin / 3, margin / 3)
    if not all(x <= across <= x + w and y <= down <= y + h for across, down in now):
        window = _framing([*opening, *now], margin, closest, board)
    return window.x, window.y, TRAY / window.w


def heading(y: float, text: str, fill: str = MIST) -> Shape:
    return Text(TRAY_MIDDLE + 4, y, text, 24, fill, bold=True, fit=WIDTH - TRAY - 36)


def gauge(y: float, text: str, filled: int, size: int) -> Iterator[Shape]:
    """A named number, and as many lit pips."""
    yield heading(y, f"{text}: {filled}", WHITE)
    pitch = min(44, 264 / size)
    for n in range(size):
        x = TRAY_MIDDLE + 4 + pitch * (n - (size - 1) / 2)
        yield circle(x, y + 40, pitch * 0.36, *((LIT, LIT) if n < filled else ("", STEEL)), 3)


def dice(
    y: float,
    faces: Sequence[Any],
    die: Callable[[float, float, Any, float], Shape] = art.die,
    title: str = "Dice",
) -> Iterator[Shape]:
    """The latest dice, in rows. The fewer they are, the larger."""
    yield heading(y, title if faces else f"{title}: none yet")
    faces = faces[-_MOST_DICE:]
    across = 2 if len(faces) <= 4 else 4 if len(faces) <= 12 else 5
    pitch = min(112, 264 / across)
    for n, face in enumerate(faces):
        row, column = divmod(n, across)
        x = TRAY_MIDDLE + 4 + pitch * (column - (min(across, len(faces)) - 1) / 2)
        yield die(x, y + 26 + pitch * (row + 0.5), face, pitch * 0.82)
