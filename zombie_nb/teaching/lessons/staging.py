"""One trial on a real board: the game's rules play it, and the game's scene draws it."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from zombie_nb.drawing import art
from zombie_nb.drawing.palette import LIT, MIST, NIGHT, SLATE, STEEL, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Group, Path, Rect, Shape, Text, circle
from zombie_nb.engine.chances import Spread
from zombie_nb.engine.events import Event
from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.streams import Stream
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


class Trial(NamedTuple):
    frames: tuple[Frame, ...]
    outcome: Hashable


@dataclass(frozen=True)
class Stage:
    """A lesson's question, played from a position on the board, with an event for each step."""

    question: Question[Any]
    draw: Callable[[Frame], Scene]
    #: The opening position in words, and a trial's outcome as a sentence.
    about: str
    ending: Callable[[Any], str]
    #: Whether to leave out the events that only some seats are told.
    keeps_secrets: bool = False

    @property
    def opening(self) -> Frame:
        return Frame(self.question.start())

    def trial(self, stream: Stream) -> Trial:
        state, frames = self.question.start(), []
        rolls: list[Any] = []

        def luck(spread: Spread) -> Any:
            rolls.append(spread.pick(stream))
            return rolls[-1]

        def show(event: Event) -> None:
            if event.seen_by(None) or not self.keeps_secrets:
                frames.append(Frame(clone(state), event, tuple(rolls)))

        def watched(play: Play[Any]) -> Steps[Hashable]:
            play.listener = show
            return self.question.step(play)

        question = replace(self.question, step=watched)
        while isinstance(outcome := question.run(state, luck, {}), Signal):
            if outcome is Signal.DISCARD:
                state = self.question.start()
        return Trial(tuple(frames), outcome)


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
