"""How a tree is laid out, whether it holds chances or counts of trials."""

from collections.abc import Iterator
from typing import NamedTuple

from zombie_nb.drawing.palette import INK, LIT, PAPER, WHITE
from zombie_nb.drawing.shapes import Point, Rect, Shape, Text, circle, line, text_width
from zombie_nb.probability.trees import Tree
from zombie_nb.teaching.axes import SKY, Plot
from zombie_nb.teaching.charts import NARROW, SMALLEST, label
from zombie_nb.teaching.lessons.pictures.cells import leaf


class End(NamedTuple):
    name: str
    lit: bool = False


class Limb(NamedTuple):
    """A branch, and all that grows from it. In a ladder, only a fork's last branch goes on."""

    #: The words along it: what it stands for, and its own chance.
    name: str = ""
    chance: str = ""
    limbs: tuple["Limb", ...] = ()
    #: If it ends in a fork of a ladder, that fork's number.
    title: str = ""
    #: If it ends the trial: how, and the figure in its box.
    end: End = End("")
    figure: str = ""
    #: The share of some trials that took it, which is drawn as its thickness.
    flow: float | None = None
    #: The rolls that it stands for, where it was grown from a question.
    source: Tree | None = None

    def ends(self) -> Iterator["Limb"]:
        if not self.limbs:
            yield self
        for limb in self.limbs:
            yield from limb.ends()


class Layout:
    """A tree's shapes, and the way from its root to each of its `ends`."""

    def __init__(self, root: Limb, plot: Plot) -> None:
        self._plot = plot
        self._flows: list[Shape] = []
        self._lines: list[Shape] = []
        self._boxes: list[Shape] = []
        self.routes: list[list[Point]] = []
        if not root.title:
            self._branching(root)
        elif plot == NARROW:
            self._ladder_down(_rungs(root))
        else:
            self._ladder_across(_rungs(root))
        self.shapes = *self._flows, *self._lines, *self._boxes

    def _join(self, limb: Limb, *points: Point) -> None:
        if limb.flow is not None:
            self._flows.append(line(points, SKY, thickness(limb.flow)))
        self._lines.append(line(points, INK, 3))

    def _leaf(self, limb: Limb, route: list[Point], w: float, h: float = 72) -> None:
        self._boxes += leaf(*route[-1], w, limb.end.name, limb.figure, limb.end.lit, h)
        self.routes.append(route)

    def _fork(self, fork: Limb, x: float, y: float) -> None:
        self._boxes += circle(x, y, 21, INK), Text(x, y, fork.title, 22, PAPER, True, fit=36)

    def _ladder_across(self, rungs: list[Limb]) -> None:
        pitch = 810 / len(rungs)
        y, rise = (296, 160) if any(rung.limbs[2:] for rung in rungs) else (360, 200)
        spine: list[Point] = []
        for n, rung in enumerate(rungs):
            x, (*twigs, onward) = 50 + pitch * n, rung.limbs
            spine.append((x, y))
            for twig, way in zip(twigs, (-1, 1), strict=False):
                tip, beside = (x + pitch * 0.36, y + way * rise), x + pitch * 0.2 + 18
                self._join(twig, (x, y), tip)
                self._leaf(twig, [*spine, tip], min(pitch - 14, 190))
                self._boxes.append(
                    Text(beside, y + way * rise / 2, twig.chance, 24, INK, True, "left")
                )
            self._join(onward, (x, y), (x + pitch, y))
            self._boxes.append(label(x + pitch * 0.5, y - 28, onward.name, pitch - 70))
            self._boxes.append(label(x + pitch * 0.5, y + 30, onward.chance, pitch - 70, bold=True))
            self._fork(rung, x, y)
        self._leaf(onward, [*spine, (912, y)], 150)

    def _ladder_down(self, rungs: list[Limb]) -> None:
        pitch = min(130, 360 / len(rungs))
        x, w = (280, 160) if any(rung.limbs[2:] for rung in rungs) else (170, 230)
        spine: list[Point] = []
        for n, rung in enumerate(rungs):
            y, (*twigs, onward) = 102 + pitch * n, rung.limbs
            spine.append((x, y))
            for twig, way in zip(twigs, (1, -1), strict=False):
                tip = 280 + way * (270 - w / 2), y
                self._join(twig, (x, y), tip)
                self._leaf(twig, [*spine, tip], w, min(62, pitch - 5))
                middle = (x + way * 21 + tip[0] - way * w / 2) / 2
                self._boxes.append(
                    label(middle, y - 18, twig.chance, abs(middle - x) * 2 - 46, True)
                )
            self._join(onward, (x, y), (x, y + pitch))
            between, room = y + pitch * 0.46, x - 26 - w * (len(twigs) - 1)
            self._boxes.append(
                Text(x - 22, between, onward.name, SMALLEST, INK, False, "right", room)
            )
            self._boxes.append(Text(x + 22, between, onward.chance, SMALLEST, INK, True, "left"))
            self._fork(rung, x, y)
        self._leaf(onward, [*spine, (x, y + pitch + 4)], 200, 56)

    def _branching(self, root: Limb) -> None:
        ends, wide = len(list(root.ends())), 180 if self._plot == NARROW else 264
        left = self._plot.width - wide - 14
        pitch, across = min(90, 430 / ends), (left - 30) / _depth(root)

        def place(fork: Limb, x: float) -> float:
            """Draws all that grows from here, and gives its height."""
            if not fork.limbs:
                y = 285 + pitch * (len(self.routes) - (ends - 1) / 2)
                h, text, lit = min(56, pitch - 4), f"{fork.end.name}: {fork.figure}", fork.end.lit
                self._join(fork, (x, y), (left, y))
                self._boxes.append(
                    Rect(left, y - h / 2, wide, h, LIT if lit else WHITE, INK, 1.5, 8)
                )
                self._boxes.append(Text(left + wide / 2, y, text, 22, INK, lit, fit=wide - 12))
                self.routes.append([(x, y), (left + wide / 2, y)])
                return y
            first, heights = len(self.routes), [place(each, x + across) for each in fork.limbs]
            y, bend = (heights[0] + heights[-1]) / 2, x + across * 0.2
            for each, height in zip(fork.limbs, heights, strict=True):
                self._join(each, (x, y), (bend, height), (x + across, height))
                for _ in each.ends():
                    self.routes[first][:0] = (x, y), (bend, height)
                    first += 1
                text, room = ": ".join(filter(None, (each.name, each.chance))), across * 0.8 - 10
                text = text if text_width(text, SMALLEST) * 0.85 <= room else each.chance
                self._boxes.append(
                    Text(bend + 4, height - 14, text, SMALLEST, INK, False, "left", room)
                )
            self._boxes.append(circle(x, y, 7, INK))
            return y

        place(root, 30)


def thickness(flow: float) -> float:
    """Of a way that this share of the trials took. Even one trial shows."""
    return 8 + 30 * min(flow, 1) if flow else 0


def _rungs(fork: Limb) -> list[Limb]:
    return [fork, *_rungs(fork.limbs[-1])] if fork.limbs else []


def _depth(fork: Limb) -> int:
    return max((1 + _depth(limb) for limb in fork.limbs), default=0)
