"""Trials that run down a tree, through the strips, or across a chain."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, count, pairwise
from typing import Any

from zombie_nb.drawing.palette import DANGER, PAPER
from zombie_nb.drawing.shapes import Point, Rect, Shape, line
from zombie_nb.probability.dice import Lot
from zombie_nb.teaching.axes import GREY, SKY, Plot
from zombie_nb.teaching.lessons.building.stops import Stops
from zombie_nb.teaching.lessons.building.target import Attempt, Echo, Seen, Target, listing
from zombie_nb.teaching.lessons.pictures.chains import Race
from zombie_nb.teaching.lessons.pictures.forks import Layout, Limb, thickness
from zombie_nb.teaching.lessons.pictures.shares import strip_areas, strip_shapes
from zombie_nb.teaching.lessons.pictures.trees import Grown, pruned


class _Limbs(Target):
    """A place is the number of one of the tree's ends. A branch thickens with its trials."""

    stepwise = True

    def __init__(self, root: Limb) -> None:
        self._root = root
        self._routes = lru_cache(lambda plot: Layout(root, plot).routes)

    def shapes(self, seen: Seen, plot: Plot) -> Sequence[Shape]:
        numbers, full = count(), max(sum(seen.coming.values()), seen.goal)

        def filled(limb: Limb) -> Limb:
            limbs = tuple(map(filled, limb.limbs))
            trials = 0 if limbs else seen.counts[next(numbers)]
            flow = sum(each.flow or 0 for each in limbs) + trials / full
            chance = limb.chance * seen.exact
            return limb._replace(limbs=limbs, chance=chance, figure=f"{trials:,}", flow=flow)

        return Layout(filled(self._root), plot).shapes

    def route(self, place: Any, seen: Seen, plot: Plot) -> Sequence[Point]:
        route: list[Point] = self._routes(plot)[place]
        return route

    def words(self, seen: Seen) -> str:
        ends = listing((each.end.name, seen.counts[n]) for n, each in enumerate(self._root.ends()))
        return f"A tree, with the trials that came to each of its ends in turn. {ends}"


class Tree(_Limbs):
    listens = True

    def __init__(self, echo: Echo, grown: Grown) -> None:
        super().__init__(grown.root)
        self._echo, self._grown, self.takes_discards = echo, grown, echo.own
        self._end = lru_cache(4096)(self._follow)

    def fits(self, trial: Attempt) -> bool:
        return self._echo.throws_as(trial)

    def place(self, attempt: Attempt) -> int:
        attempt = self._echo.of(attempt, listen=True)
        faces = tuple(
            str(spread.items[face] if isinstance(spread, Lot) else face)
            for spread, face, _ in attempt.throws[: self._grown.rolls.depth]
        )
        return self._end(faces, attempt.outcome)

    def _follow(self, faces: tuple[str, ...], outcome: Hashable) -> int:
        """A fork that stands for many rolls goes by the `outcome`."""
        limb, rolls = self._root, self._grown.rolls
        for face in faces:
            rolls = next((each.tree for each in rolls.branches if face in each.faces), rolls)
            rest = pruned(rolls)
            limb = next((each for each in limb.limbs if each.source == rest), limb)
        end = self._grown.ends.get(outcome)
        limb = next((each for each in limb.limbs if each.end == end), limb)
        return next(n for n, each in enumerate(self._root.ends()) if each is limb)


class Ladder(_Limbs):
    """Its ends are the stops of the trials, or else their outcomes."""

    def __init__(self, root: Limb, ends: Stops | Sequence[Hashable]) -> None:
        super().__init__(root)
        self._ends = ends

    def fits(self, trial: Attempt) -> bool:
        return not isinstance(self._ends, Stops) or self._ends.fits(trial)

    def place(self, attempt: Attempt) -> int:
        ends = self._ends
        return ends.end(attempt) if isinstance(ends, Stops) else ends.index(attempt.outcome)


class Strips(Target):
    """A trial drops through the rows until it succeeds. A place is that row's number."""

    stepwise = True

    def __init__(
        self,
        stops: Stops,
        chances: Mapping[Any, Fraction],
        labels: Sequence[str],
        down: str,
        across: str,
    ) -> None:
        self._stops, self._chances, self._labels = stops, chances, labels
        self._axes = down, across

    def fits(self, trial: Attempt) -> bool:
        return self._stops.fits(trial)

    def place(self, attempt: Attempt) -> int:
        return self._stops.end(attempt)

    def _by_then(self, seen: Seen) -> list[int]:
        return list(accumulate(seen.counts[n] for n in range(len(self._chances))))

    def shapes(self, seen: Seen, plot: Plot) -> Iterator[Shape]:
        trials, by_then = seen.counts.total(), self._by_then(seen)
        shares = (Fraction(each, trials or 1) for each in by_then)
        texts = [
            [
                [f"{name}: {n:,}", f"{n:,}"] * bool(n)
                for name, n in zip(self._labels, ns, strict=True)
            ]
            for ns in ((was, now - was, trials - now) for was, now in pairwise([0, *by_then]))
        ]
        yield from strip_shapes(
            dict(zip(self._chances, shares, strict=True)), texts, *self._axes, plot
        )
        areas = strip_areas(len(self._chances), plot)
        for (x, y, w, h), chance in zip(areas, self._chances.values(), strict=True):
            if not trials:
                yield Rect(x, y, w, h, PAPER, GREY, 1.5)
            if seen.exact:  # at the edges only, to keep clear of the words
                for start, end in (y - 6, y + h / 5), (y + h * 4 / 5, y + h + 6):
                    yield line([(x + w * float(chance), each) for each in (start, end)], DANGER, 4)

    def route(self, place: Any, seen: Seen, plot: Plot) -> list[Point]:
        edges = [each / seen.counts.total() for each in (0, *self._by_then(seen))]
        areas = strip_areas(len(self._chances), plot)[: place + 1]
        return [
            (x + w * (edges[n] + edges[n + 1] if n == place else edges[n + 1] + 1) / 2, y + h / 2)
            for n, (x, y, w, h) in enumerate(areas)
        ]

    def words(self, seen: Seen) -> str:
        rows = [
            (f"{self._labels[1]} at {name}", seen.counts[n]) for n, name in enumerate(self._chances)
        ]
        rows.append((self._labels[2], seen.counts[len(rows)]))
        return f"A strip for each try, shared out among the trials. {listing(rows)}"


Position = tuple[int, int]


class Chain(Target):
    """A trial is read as a race of single steps. A place is the positions that it went through."""

    stepwise = True

    def __init__(self, echo: Echo, step: Echo, start: Position, names: Sequence[str]) -> None:
        self._echo, self._step, self._start, self._names = echo, step, start, names

    def fits(self, trial: Attempt) -> bool:
        path, ended = self._race(trial)
        won = self._echo.question.score(self._echo.of(trial).outcome)
        return (ended, not path[-1][0]) == (trial.ended, won) and self._echo.throws_as(trial)

    def place(self, attempt: Attempt) -> tuple[Position, ...]:
        return self._race(attempt)[0]

    def _race(self, trial: Attempt) -> tuple[tuple[Position, ...], int]:
        path, (across, down), drawn = [self._start], self._start, trial.began
        while across and down:
            gained, drawn = self._step.happens(drawn)
            across, down = (across - 1, down) if gained else (across, down - 1)
            path.append((across, down))
        return tuple(path), drawn

    def _ends(self, seen: Seen) -> list[tuple[str, int]]:
        paths: Counter[Any] = seen.counts
        won = sum(trials for path, trials in paths.items() if not path[-1][0])
        return [(self._names[2], won), (self._names[3], paths.total() - won)]

    def shapes(self, seen: Seen, plot: Plot) -> Iterator[Shape]:
        race, steps, paths = Race(*self._start, plot), Counter[Any](), Counter[Any](seen.counts)
        for path, trials in paths.items():
            for step in pairwise(path):
                steps[step] += trials
        places = [(a + 1, d + 1) for a in range(race.columns) for d in range(race.rows)]
        ways = {at: [(at[0] - 1, at[1]), (at[0], at[1] - 1)] for at in places}
        for at, onward in ways.items():
            for to in onward:
                ends = race.box(*at).centre, race.box(*to).centre
                yield line(ends, SKY, thickness(steps[at, to] / seen.goal))
        won, lost = (f"{name}: {trials:,}" for name, trials in self._ends(seen))
        yield from race.frame(self._names[0], self._names[1], won, lost)
        for at, onward in ways.items():
            yield from race.place(*at, f"{sum(steps[at, to] for to in onward):,}")

    def route(self, place: Any, seen: Seen, plot: Plot) -> list[Point]:
        return [Race(*self._start, plot).box(*at).centre for at in place]

    def words(self, seen: Seen) -> str:
        ends = listing(self._ends(seen))
        return f"A box for each position of the race, with the trials that went through it. {ends}"
