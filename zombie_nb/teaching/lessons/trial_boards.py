"""A board for one trial of any question: a game's own, or else a tray of dice."""

from collections.abc import Hashable, Iterator, Mapping
from functools import partial
from typing import Any

from zombie_nb.classroom import neutral
from zombie_nb.drawing import art
from zombie_nb.drawing.palette import INK, MIST, NIGHT, PAPER, SLATE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text
from zombie_nb.engine.chances import Chance, Spread
from zombie_nb.engine.events import Event
from zombie_nb.engine.inquiry import Inquiry
from zombie_nb.engine.onward import Stop
from zombie_nb.engine.plain import clone
from zombie_nb.engine.streams import Stream
from zombie_nb.engine.words import listed
from zombie_nb.kit.box import Box
from zombie_nb.kit.positions.position import Position
from zombie_nb.probability.dice import Lot
from zombie_nb.probability.futures.trials import Unnoted, outcome_at, play_step, resume
from zombie_nb.probability.questions import Experiment, Question
from zombie_nb.teaching.charts import HEIGHT, WIDTH
from zombie_nb.teaching.lessons.boards import drawing
from zombie_nb.teaching.lessons.staging import TYPE, Frame, Stage, Trial, faces_in, watch

_MOST_SHOWN = 24
_TRAY = "A tray for the dice."


def of_dice(experiment: Experiment) -> Stage:
    def trial(stream: Stream) -> Trial:
        frames: list[Frame] = []

        def luck(spread: Spread) -> Any:
            face = spread.pick(stream)
            shown = spread.items[face] if isinstance(spread, Lot) else face
            rolls = *(frames[-1].rolls if frames else ()), shown
            text = f"Throw {len(rolls)}: {listed(map(_word, faces_in([shown])))}."
            frames.append(Frame(None, Event("", text), rolls))
            return face

        with experiment.watched():
            outcome = experiment.run(None, luck)
        return Trial(tuple(frames) or (Frame(None),), outcome)

    return Stage(Frame(None), trial, _tray, _TRAY)


def of_question(
    question: Question[Any], values: Mapping[str, Any], box: Box[Any, Any] | None, *, own: bool
) -> Stage:
    """`own` says that it starts from an author's position."""
    opening, trial = Frame(question.start(**values)), partial(watch, question, values)
    stands_in = not own and question.placing and question.placing.only_shown  # its cards are blanks
    draw = box and drawing(box, question.setup, question.name, opening.state, own=own)
    if stands_in or not box or not draw:
        return Stage(opening, trial, _tray, _TRAY)
    about = neutral(box.describe(box.view(opening.state, question.setup, None)))
    return Stage(opening, trial, draw, about)


def of_position(here: Position[Any, Any], inquiry: Inquiry[Any, Any] | None = None) -> Stage:
    """Without an inquiry it is only a board to look at."""

    def trial(stream: Stream) -> Trial:
        assert inquiry
        setup, world = inquiry.knowledge.imagine(stream.below(2**48))
        runner = _Filmed(here.box, setup, world, {})
        runner.frames, runner.rolls = [], ()
        resume(inquiry, runner, world)
        stop, after = Stop(runner, inquiry.knowledge.seat, runner.told), list(inquiry.after)
        while not play_step(inquiry, runner, stop, after):
            pass
        return Trial(tuple(runner.frames) or (Frame(here.state),), outcome_at(inquiry, stop))

    draw = drawing(here.box, here.setup, "", here.state, own=True)
    assert draw
    return Stage(Frame(here.state), trial, draw, here.describe(None))


class _Filmed(Unnoted):
    frames: list[Frame]
    rolls: tuple[Hashable, ...]

    def _pick(self, chance: Chance, stream: Stream) -> Any:
        outcome = super()._pick(chance, stream)
        self.rolls += (outcome,) * (chance.stream == "dice" and not chance.secret)
        return outcome

    def _hear(self, event: Event) -> None:
        super()._hear(event)
        if event.seen_by(None):
            self.frames.append(Frame(clone(self.play.state), event, self.rolls))


def _word(face: object) -> str:
    return ("yes" if face else "no") if isinstance(face, bool) else str(face)[:24]


def _tray(frame: Frame) -> Scene:
    backdrop = (
        Rect(0, 0, WIDTH, HEIGHT, NIGHT),
        Rect(30, 30, WIDTH - 60, HEIGHT - 60, SLATE, radius=24),
    )
    faces = faces_in(frame.rolls)[-_MOST_SHOWN:]
    if frame.event is None and not faces:
        blank = (
            art.die(WIDTH / 2 - 90, HEIGHT / 2, 5, 140),
            art.die(WIDTH / 2 + 90, HEIGHT / 2, 2, 140),
        )
        hint = Text(WIDTH / 2, HEIGHT - 90, "Nothing has been thrown yet.", TYPE, MIST)
        return Scene(WIDTH, HEIGHT, backdrop, (*map(_faded, blank), hint))
    return Scene(WIDTH, HEIGHT, backdrop, tuple(_laid_out(faces)))


def _faded(shape: Shape) -> Shape:
    return Group((shape,), alpha=0.35)


def _laid_out(faces: list[Any]) -> Iterator[Shape]:
    across, pitch = (4, 200) if len(faces) <= 8 else (8, 108)
    rows = -(-len(faces) // across)
    pips = all(type(face) is int and 1 <= face <= 6 for face in faces)
    for number, face in enumerate(faces):
        row, column = divmod(number, across)
        x = WIDTH / 2 + pitch * (column - (min(across, len(faces)) - 1) / 2)
        y, size = HEIGHT / 2 + pitch * (row - (rows - 1) / 2), pitch * 0.8
        if pips:
            yield art.die(x, y, face, size)
        else:
            yield Rect(x - size / 2, y - size / 2, size, size, PAPER, INK, 2, size / 8)
            yield Text(
                x, y, _word(face), size / (2 + len(_word(face)) // 3), INK, True, fit=size - 8
            )
