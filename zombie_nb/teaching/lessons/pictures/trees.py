"""Trees, to multiply along and add up."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from zombie_nb.engine.chances import Luck
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import listed, percent
from zombie_nb.probability.questions import Signal
from zombie_nb.probability.trees import Branch, Tree, grow
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.numbers import over
from zombie_nb.teaching.lessons.pictures import cells
from zombie_nb.teaching.lessons.pictures.cells import Chances, Labels, figure, with_recipe
from zombie_nb.teaching.lessons.pictures.forks import End, Layout, Limb
from zombie_nb.teaching.lessons.question import Question

_MOST_LEAVES, _MOST_FORKS = 12, 5
_MULTIPLY = "Multiply along a path to get the chance in its box."


@with_recipe
def tree(
    question: Question,
    *,
    title: str = "Every way that it can go",
    caption: str = "",
    labels: Labels = None,
    onward: str = "",
) -> Chart:
    """A fork for each roll, and one branch for all the faces that lead the same way.

    Where only one branch of each fork goes on, `onward` names it, and the fifth fork stands for
    any later ones too.
    """
    grown = tree_of(cells.asked(question, "tree"), labels, onward)
    paths = [each.figure for each in grown.root.ends() if each.end.lit]
    lit = sorted((p for end, p in pruned(grown.rolls).leaves() if _end(end).lit), reverse=True)
    total = " + ".join(map(figure, lit))
    if len(lit) > 1 and sum(lit) == question.exact and len(total) < 60:
        footer = f"{total} = {figure(question.exact)}"
    else:
        footer = cells.answer_to(question)[:-1]
    told = _MULTIPLY + " Then add the boxes in bold." * (len(paths) > 1)
    return _chart(title, caption or told, grown.root, footer)


def _chart(title: str, caption: str, root: Limb, footer: str) -> Chart:
    return cells.chart(
        title, caption, lambda plot: (*Layout(root, plot).shapes, *cells.foot(footer, plot))
    )


class Grown(NamedTuple):
    root: Limb
    #: With every roll, even those that change nothing.
    rolls: Tree
    ends: dict[Hashable, End]


def tree_of(question: Question, labels: Labels, onward: str) -> Grown:
    grown = _grown(question, labels, onward)
    if question.share and not grown:
        either = {each: "Yes" if question.score(each) else "No" for each in question.odds}
        grown = _grown(question, either, onward)
    if not grown:
        raise ZombieError(
            f"A tree has room for {_MOST_LEAVES} ends and {_MOST_FORKS} rolls, and needs at least "
            'one roll that matters. This question does not fit. Try "bars", or znb.pictures.ladder.'
        )
    return grown


def _grown(question: Question, labels: Labels, onward: str) -> Grown | None:
    """Outcomes that have the same name share a branch."""
    experiment = question.experiment
    ends: dict[Hashable, End] = {
        each: End(cells.name_of(each, labels), cells.counted_in(question, each))
        for each in question.odds
    }

    def run(state: Any, luck: Luck) -> Hashable:
        return ends.get(outcome := experiment.run(state, luck), outcome)

    fork = pruned(rolls := grow(replace(experiment, run=run)))
    leaves = [end for end, _ in fork.leaves()]
    if not fork.branches or len(leaves) > _MOST_LEAVES:
        return None
    chances: dict[Hashable, Fraction] = dict(question.odds.map(ends.__getitem__))
    if fork.depth > 1 and (root := _ladder(fork, onward, chances, Fraction(1))):
        return Grown(root, rolls, ends)
    return None if Signal.AGAIN in leaves else Grown(_branching(fork, Fraction(1)), rolls, ends)


def pruned(fork: Tree) -> Tree:
    """Without the rolls that change nothing, such as a game makes before it stops."""
    alike: dict[Tree, Branch] = {}
    for faces, chance, onward in fork.branches:
        earlier = alike.get(onward := pruned(onward), Branch((), Fraction(0), onward))
        alike[onward] = Branch(earlier.faces + faces, earlier.chance + chance, onward)
    return next(iter(alike)) if len(alike) == 1 else fork._replace(branches=tuple(alike.values()))


def _end(outcome: Hashable) -> End:
    return outcome if isinstance(outcome, End) else End("does not count")


def _branching(fork: Tree, reached: Fraction) -> Limb:
    limbs = tuple(
        _branching(onward, reached * chance)._replace(name=_said(faces), chance=figure(chance))
        for faces, chance, onward in fork.branches
    )
    return Limb(limbs=limbs, end=_end(fork.outcome), figure=figure(reached), source=fork)


def _ladder(
    fork: Tree,
    onward: str,
    left: dict[Hashable, Fraction],
    reached: Fraction,
    number: int = 1,
    faces: tuple[str, ...] = (),
) -> Limb | None:
    """None, unless only one branch of each fork goes on. `left` is the chance of each end that
    no earlier fork has taken, and `faces` are those that led here."""
    if not fork.branches:
        return _branching(fork, reached)
    branches, title = fork.branches, str(number)
    if Tree() in [each.tree for each in branches]:
        if sum(left.values()) != reached:  # some trials are discarded
            return None
        title, branches = f"{number}+", _folded(fork, left, reached, faces)
    on = [each for each in branches if each.tree.branches]
    on = on or [each for each in branches if each.faces == faces] or [branches[-1]]
    off = sorted(
        (b for b in branches if b is not on[0]), key=lambda b: not _end(b.tree.outcome).lit
    )
    if len(on) > 1 or len(off) > 2:
        return None
    taken = {each.tree.outcome: reached * each.chance for each in off}
    left = {end: chance - taken.get(end, 0) for end, chance in left.items()}
    faces, chance, rest = on[0]
    if not (last := _ladder(rest, onward, left, reached * chance, number + 1, faces)):
        return None
    twigs = _branching(Tree(tuple(off)), reached).limbs
    last = last._replace(name=(onward or _said(faces)) * bool(faces), chance=figure(chance))
    return Limb(limbs=(*twigs, last), title=title, source=fork)


def _folded(
    fork: Tree, left: dict[Hashable, Fraction], reached: Fraction, faces: tuple[str, ...]
) -> tuple[Branch, ...]:
    """One fork in place of this and all the later ones."""
    early = {each.tree.outcome for each in fork.branches}
    return tuple(
        Branch(() if end in early else faces, chance / reached, Tree(outcome=end))
        for end, chance in left.items()
        if chance
    )


def _said(faces: Sequence[str]) -> str:
    faces = [{"True": "yes", "False": "no"}.get(face, face) for face in faces]
    if len(faces) > 2 and all(map(str.isdigit, faces)):
        low, high = min(map(int, faces)), max(map(int, faces))
        if high - low + 1 == len(faces):
            return f"{low} to {high}"
    words = listed(faces, "or") if faces else ""
    return words if len(words) <= 14 else f"{len(faces)} ways" if faces[1:] else words[:14]


@with_recipe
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
    cells.require_at_most(_MOST_FORKS + 1, len(chances) - 1, "forks", "A ladder")
    if len(chances) < 2:
        raise ZombieError("A ladder needs at least two ends.")
    root = ladder_of(chances, lit, onward, forks, out_of)
    return _chart(title, caption or _MULTIPLY, root, footer)


def ladder_of(
    chances: dict[Any, Fraction],
    lit: Collection[Any],
    onward: str,
    forks: Sequence[object],
    out_of: int,
) -> Limb:
    def step(chance: Fraction) -> str:
        # With places to spare, since a long path magnifies any rounding.
        return over(chance, out_of) if cells.short(chance) else percent(chance, 3)

    def end(name: Any) -> Limb:
        path = over(chances[name], out_of) if cells.short(chances[name]) else figure(chances[name])
        return Limb(end=End(str(name), name in lit), figure=path)

    *early, last = chances
    limb, reached = end(last), chances[last]
    for n, name in reversed(list(enumerate(early))):
        reached += chances[name]
        stops = chances[name] / reached if reached else Fraction(0)
        limbs = (
            end(name)._replace(chance=step(stops)),
            limb._replace(name=onward, chance=step(1 - stops)),
        )
        limb = Limb(limbs=limbs, title=str(forks[n] if forks[n:] else n + 1))
    return limb
