"""Trees, to multiply along and add up."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from zombie_nb.drawing.palette import INK, LIT, PAPER, WHITE
from zombie_nb.drawing.shapes import Rect, Shape, Text, circle, line, text_width
from zombie_nb.engine.chances import Luck
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import listed, percent
from zombie_nb.probability.questions import Signal
from zombie_nb.probability.trees import Branch, Tree, grow
from zombie_nb.teaching.charts import SMALLEST, Chart, label
from zombie_nb.teaching.lessons.numbers import over
from zombie_nb.teaching.lessons.pictures import cells
from zombie_nb.teaching.lessons.pictures.cells import Chances, Labels, chart, figure, foot, leaf
from zombie_nb.teaching.lessons.question import Question

_MOST_LEAVES, _MOST_FORKS = 12, 5
_MULTIPLY = "Multiply along a path to get the chance in its box."


class _End(NamedTuple):
    name: str
    lit: bool = False


class _Twig(NamedTuple):
    """A branch that ends the trial: its own chance, and that of the whole path to its end."""

    chance: str
    end: _End
    path: str


class _Rung(NamedTuple):
    """A fork at which only one branch goes on."""

    title: str
    onward: str
    chance: str
    #: The first is drawn above, and any second below.
    twigs: Sequence[_Twig]


def tree(
    question: Question,
    *,
    title: str = "Every way that it can go",
    caption: str = "",
    labels: Labels = None,
    onward: str = "",
) -> Chart:
    """A fork for each roll, and one branch for all the faces that lead the same way.

    Where only one branch of each fork goes on, `onward` names it.
    """
    grown = _grown(cells.asked(question, "tree"), labels)
    if question.share and not _fits(grown):
        grown = _grown(question, {o: "Yes" if question.score(o) else "No" for o in question.odds})
    if not _fits(grown):
        raise ZombieError(
            f"A tree has room for {_MOST_LEAVES} ends and {_MOST_FORKS} rolls, and needs at least "
            'one roll that matters. This question does not fit. Try "bars", or znb.pictures.ladder.'
        )
    paths = sorted((chance for end, chance in grown.leaves() if _end(end).lit), reverse=True)
    total = " + ".join(map(figure, paths))
    if len(paths) > 1 and sum(paths) == question.exact and len(total) < 60:
        footer = f"{total} = {figure(question.exact)}"
    else:
        footer = cells.answer_to(question)[:-1]
    drawn = _as_ladder(grown, onward) or _branching(grown)
    told = _MULTIPLY + " Then add the boxes in bold." * (len(paths) > 1)
    return chart(title, caption or told, (*drawn, foot(footer)))


def _grown(question: Question, labels: Labels) -> Tree:
    """Outcomes that have the same name share a branch."""
    experiment = question.experiment
    ends: dict[Hashable, _End] = {
        each: _End(cells.name_of(each, labels), cells.counted_in(question, each))
        for each in question.odds
    }

    def run(state: Any, luck: Luck) -> Hashable:
        return ends.get(outcome := experiment.run(state, luck), outcome)

    return _pruned(grow(replace(experiment, run=run)))


def _pruned(fork: Tree) -> Tree:
    """Without the rolls that change nothing, such as a game makes before it stops."""
    alike: dict[Tree, Branch] = {}
    for faces, chance, onward in fork.branches:
        earlier = alike.get(onward := _pruned(onward), Branch((), Fraction(0), onward))
        alike[onward] = Branch(earlier.faces + faces, earlier.chance + chance, onward)
    return next(iter(alike)) if len(alike) == 1 else fork._replace(branches=tuple(alike.values()))


def _fits(grown: Tree) -> bool:
    ends = [end for end, _ in grown.leaves()]
    return grown.depth > 0 and len(ends) <= _MOST_LEAVES and Signal.AGAIN not in ends


def _end(outcome: Hashable) -> _End:
    return outcome if isinstance(outcome, _End) else _End("does not count")


def _as_ladder(fork: Tree, onward: str) -> list[Shape]:
    """Nothing, unless it has several forks and only one branch of each goes on."""
    rungs: list[_Rung] = []
    reached, faces = Fraction(1), tuple[str, ...]()
    while fork.branches:
        on = [each for each in fork.branches if each.tree.branches]
        on = on or [each for each in fork.branches if each.faces == faces] or [fork.branches[-1]]
        off = [each for each in fork.branches if each is not on[0]]
        if len(on) > 1 or len(off) > 2:
            return []
        twigs = [
            _Twig(figure(each.chance), _end(each.tree.outcome), figure(reached * each.chance))
            for each in sorted(off, key=lambda each: not _end(each.tree.outcome).lit)
        ]
        faces, chance, fork = on[0]
        rungs.append(_Rung(str(len(rungs) + 1), onward or _said(faces), figure(chance), twigs))
        reached *= chance
    return list(_ladder(rungs, _end(fork.outcome), figure(reached))) if rungs[1:] else []


def _said(faces: Sequence[str]) -> str:
    faces = [{"True": "yes", "False": "no"}.get(face, face) for face in faces]
    if len(faces) > 2 and all(map(str.isdigit, faces)):
        low, high = min(map(int, faces)), max(map(int, faces))
        if high - low + 1 == len(faces):
            return f"{low} to {high}"
    words = listed(faces, "or")
    return words if len(words) <= 14 else f"{len(faces)} ways" if faces[1:] else words[:14]


def _branching(root: Tree) -> Iterator[Shape]:
    ends = len(list(root.leaves()))
    pitch, across, rows = min(90, 430 / ends), 690 / root.depth, iter(range(ends))
    boxes: list[Shape] = []
    lines: list[Shape] = []

    def place(fork: Tree, x: float, reached: Fraction) -> float:
        """Draws all that grows from here, and gives its height."""
        if not fork.branches:
            y, end = 285 + pitch * (next(rows) - (ends - 1) / 2), _end(fork.outcome)
            h, text = min(56, pitch - 4), f"{end.name}: {figure(reached)}"
            lines.append(line([(x, y), (720, y)], INK, 2.5))
            boxes.append(Rect(720, y - h / 2, 264, h, LIT if end.lit else WHITE, INK, 1.5, 8))
            boxes.append(Text(852, y, text, 22, INK, end.lit, fit=252))
            return y
        heights = [place(each.tree, x + across, reached * each.chance) for each in fork.branches]
        y, bend = (heights[0] + heights[-1]) / 2, x + across * 0.2
        for each, height in zip(fork.branches, heights, strict=True):
            lines.append(line([(x, y), (bend, height), (x + across, height)], INK, 2.5))
            text, room = f"{_said(each.faces)}: {figure(each.chance)}", across * 0.8 - 14
            text = text if text_width(text, SMALLEST) * 0.85 <= room else figure(each.chance)
            boxes.append(Text(bend + 6, height - 14, text, SMALLEST, INK, align="left", fit=room))
        boxes.append(circle(x, y, 7, INK))
        return y

    place(root, 30, Fraction(1))
    yield from (*lines, *boxes)


def ladder(
    ends: Chances,
    *,
    lit: Collection[Any] = (),
    title: str = "Which comes first?",
    caption: str = "",
    onward: str = "goes on",
    forks: Sequence[object] = (),
    out_of: int = 1,
    footer: str = "",
) -> Chart:
    """A tree of tries that stops at the first success, from the chance of each way that it ends.

    The last end is that of the branch that never stops. `forks` numbers the tries in another way,
    and fractions that can be `out_of` that number are left uncancelled.
    """
    chances = cells.chances_in(ends, "ladder")
    cells.require_all(chances, "a ladder")
    *early, last = chances
    cells.require_at_most(_MOST_FORKS + 1, len(early), "forks", "A ladder")
    if not early:
        raise ZombieError("A ladder needs at least two ends.")

    def step(chance: Fraction) -> str:
        # With places to spare, since a long path magnifies any rounding.
        return over(chance, out_of) if cells.short(chance) else percent(chance, 3)

    def path(chance: Fraction) -> str:
        return over(chance, out_of) if cells.short(chance) else figure(chance)

    rungs, reached = [], Fraction(1)
    for n, name in enumerate(early):
        stops = chances[name] / reached if reached else Fraction(0)
        twig = _Twig(step(stops), _End(str(name), name in lit), path(chances[name]))
        rungs.append(_Rung(str(forks[n] if forks[n:] else n + 1), onward, step(1 - stops), [twig]))
        reached -= chances[name]
    shapes = _ladder(rungs, _End(str(last), last in lit), path(chances[last]))
    return chart(title, caption or _MULTIPLY, (*shapes, foot(footer)))


def _ladder(rungs: Sequence[_Rung], end: _End, path: str) -> Iterator[Shape]:
    pitch = 810 / len(rungs)
    y, rise = (296, 160) if any(rung.twigs[1:] for rung in rungs) else (360, 200)
    yield line([(50, y), (860, y)], INK, 3)
    for n, rung in enumerate(rungs):
        x = 50 + pitch * n
        for twig, way in zip(rung.twigs, (-1, 1), strict=False):
            tip = x + pitch * 0.36, y + way * rise
            yield line([(x, y), tip], INK, 3)
            yield from leaf(*tip, min(pitch - 14, 190), twig.end.name, twig.path, twig.end.lit)
            yield Text(
                x + pitch * 0.2 + 14, y + way * rise * 0.5, twig.chance, 24, INK, True, "left"
            )
        yield label(x + pitch * 0.5, y - 20, rung.onward, pitch - 70)
        yield label(x + pitch * 0.5, y + 22, rung.chance, pitch - 70, bold=True)
        yield from (circle(x, y, 22, INK), Text(x, y, rung.title, 22, PAPER, True, fit=38))
    yield from leaf(912, y, 150, end.name, path, end.lit)
