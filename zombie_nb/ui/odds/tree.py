"""Draws a rule's tree of rolls."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import Any
from xml.etree import ElementTree

from markupsafe import Markup

from zombie_nb.api import experiment_of
from zombie_nb.drawing.html import common, tag
from zombie_nb.drawing.palette import INK, LIT, MIST, NIGHT, PAPER, WHITE
from zombie_nb.drawing.shapes import Path, Rect, Shape, Text, circle
from zombie_nb.engine.words import counted, percent
from zombie_nb.probability.questions import Signal
from zombie_nb.probability.study import Share
from zombie_nb.probability.trees import MOST_LEAVES, Branch, Tree, grow
from zombie_nb.ui.odds.drawing import TYPE, clipped, figure, outcome_name

_ROW, _TOP, _LEFT, _LEAF = 42, 104, 26, 370
_UNDRAWN: dict[Hashable, str] = {Signal.AGAIN: "and so on", Signal.DISCARD: "not counted"}


class Picture(Markup):
    def _repr_html_(self) -> str:
        """As an image, since a notebook that is not trusted strips inline SVG."""
        if not self.startswith("<svg"):
            return str(self)
        about = ElementTree.fromstring(self).attrib
        return common.image(self, about["aria-label"], about["width"])

    def __repr__(self) -> str:
        return "<A tree of rolls>"


def tree(rule: str | Callable[..., Any], /, **parameters: Any) -> Picture:
    """The first few rolls of a function of dice, or of a named question, as a tree."""
    experiment = experiment_of(rule, parameters)
    whole = grow(experiment)
    if len(whole.branches) > MOST_LEAVES:
        kept, rest = whole.branches[: MOST_LEAVES - 1], whole.branches[MOST_LEAVES - 1 :]
        others = sum((branch.chance for branch in rest), Fraction(0))
        whole = Tree((*kept, Branch(("the rest",), others, Tree())))
    if whole == Tree():
        why = f"The first roll of “{experiment.title}” can go too many ways to draw as a tree."
        return Picture(tag("p", "", why))
    return Picture(_Sketch(whole, experiment.trusted).figure(f"Tree of {experiment.title}"))


class _Sketch:
    def __init__(self, whole: Tree, in_words: bool) -> None:
        self.whole, self.in_words = whole, in_words
        self.column = 230 if whole.depth < 4 else 190
        self.right = _LEFT + self.column * max(2, whole.depth)
        self.lines: list[Shape] = []
        self.labels: list[Shape] = []
        self.paths: list[str] = []

    def figure(self, title: str) -> Markup:
        self._draw(self.whole, 0, Fraction(1), ())
        for depth in range(self.whole.depth):
            x = _LEFT + self.column * (depth + 0.58)
            self.labels.append(Text(x, 62, f"Roll {depth + 1}", TYPE, MIST))
        self.labels.append(Text(self.right + 85, 62, "Outcome", TYPE, MIST))
        self.labels.append(Text(self.right + 180, 62, "Path's chance", TYPE, MIST, align="left"))
        totals: dict[Hashable, Fraction] = defaultdict(Fraction)
        for outcome, chance in self.whole.leaves():
            totals[outcome] += chance
        y, width = _TOP + _ROW * len(self.paths), self.right + _LEAF
        note = "Multiply along a path. Add up the paths that end alike."
        if undrawn := totals.get(Signal.AGAIN):
            note += f" {percent(undrawn, 1)} is not drawn."
        self.labels.append(Text(16, y, note, TYPE, MIST, align="left", fit=width - 32))
        words = f"{counted(len(self.paths), 'path')}. {' '.join(self.paths)}"
        return figure(width, y + 24, title, (*self.lines, *self.labels), words)

    def _draw(self, tree: Tree, depth: int, chance: Fraction, path: tuple[str, ...]) -> float:
        """Draw a subtree below those drawn so far, and return the height of its root."""
        x = _LEFT + self.column * depth
        if not tree.branches:
            return self._leaf(x, tree.outcome, chance, path)
        ends = []
        for branch in tree.branches:
            faces = _faces(branch.faces)
            y = self._draw(branch.tree, depth + 1, chance * branch.chance, (*path, faces))
            ends.append(y)
            odds = Share(branch.chance).fraction or percent(branch.chance, 1)
            half = (self.column - 54) / 2
            self.labels += [
                Rect(x + 40, y - 15, half * 2, 30, NIGHT, MIST, 1.5, 15),
                Text(x + 51, y, faces, TYPE, WHITE, True, "left", half * 1.1 - 10),
                Text(x + 30 + half * 2, y, odds, TYPE, LIT, False, "right", half * 0.9 - 14),
            ]
        middle = (ends[0] + ends[-1]) / 2
        for y in ends:
            curve = f"M{x} {middle}C{x + 22} {middle} {x + 14} {y} {x + 40} {y}"
            self.lines.append(Path(f"{curve}L{x + self.column} {y}", "", MIST, 2))
        self.labels.append(circle(x, middle, 6, WHITE))
        return middle

    def _leaf(self, x: float, outcome: Hashable, chance: Fraction, path: Sequence[str]) -> float:
        y, ended = _TOP + _ROW * len(self.paths), not isinstance(outcome, Signal)
        name = _UNDRAWN.get(outcome) or clipped(outcome_name(outcome, self.in_words), 20)
        share = Share(chance)
        odds = f"{share.fraction} = " * bool(share.fraction) + percent(chance, 1)
        self.paths.append(f"{', then '.join(path) or 'No roll'}: {name}, {odds}.")
        self.lines.append(Path(f"M{x} {y}L{self.right + 8} {y}", "", MIST, 2))
        self.labels += [
            Rect(self.right + 8, y - 16, 154, 32, PAPER if ended else NIGHT, MIST, 1, 6),
            Text(self.right + 85, y, name, TYPE, INK if ended else MIST, ended, fit=144),
            Text(self.right + 180, y, odds, TYPE, WHITE, True, "left", _LEAF - 192),
        ]
        return y


def _faces(faces: Sequence[str]) -> str:
    """'1 to 4', '1, 6', or a count where a list would not fit."""
    parts = [face.strip("()").replace(", ", "-").rstrip(",") for face in faces]
    if all(face.isdecimal() for face in faces):
        numbered = enumerate(map(int, faces))
        runs = [[n for _, n in run] for _, run in groupby(numbered, lambda pair: pair[1] - pair[0])]
        parts = [f"{r[0]} to {r[-1]}" if r[2:] else ", ".join(map(str, r)) for r in runs]
    text = ", ".join(parts)
    return clipped(text, 14) if len(text) <= 14 or len(faces) == 1 else f"{len(faces)} kinds"
