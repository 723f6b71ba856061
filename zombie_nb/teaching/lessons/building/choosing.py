"""Which of a lesson's pictures its trials can build, read from the pictures' recipes."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from itertools import islice, pairwise, permutations
from math import ceil
from typing import Any

from zombie_nb.probability.questions import Signal
from zombie_nb.probability.sampling import Sampler
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons import pictures
from zombie_nb.teaching.lessons.building import paths, piles
from zombie_nb.teaching.lessons.building.piles import Pile
from zombie_nb.teaching.lessons.building.squares import Grid
from zombie_nb.teaching.lessons.building.stops import stops_of
from zombie_nb.teaching.lessons.building.target import Attempt, Echo, Target, attempts
from zombie_nb.teaching.lessons.pictures.cells import Labels, chances_in, counted_in, name_of
from zombie_nb.teaching.lessons.pictures.shares import kinds_of
from zombie_nb.teaching.lessons.pictures.trees import ladder_of, tree_of
from zombie_nb.teaching.lessons.question import Question

#: How many trials a picture is tried on. They come from far down the stream, and are not counted.
_PROBES, _FAR = 24, 1 << 50
#: An average with more scores than there can be bars has them in about so many bands.
_MOST_BARS, _BANDS = 60, 25


def target_for(question: Question, charts: Iterable[Chart], run: Sampler) -> Target:
    """The first picture that is of the trials' own dice, or else a plain one."""
    probes = _probes(run)
    targets = _Targets(question, run.seed, discards=any(each[1:] for each in probes))
    for recipe in (chart.recipe for chart in charts if chart.recipe):
        make = targets.by_picture.get(recipe.func)
        target = make and make(*recipe.args, **recipe.keywords)
        if target and all(target.fits(each[-1]) for each in probes):
            return target
    return targets.plain()


def _probes(run: Sampler) -> list[list[Attempt]]:
    """With the run's own sampler, which so keeps what it learns of the rules."""
    drawn, run.stream.drawn = run.stream.drawn, _FAR
    try:
        return [attempts(run, listen=True) for _ in range(_PROBES)]
    finally:
        run.stream.drawn = drawn


class _Targets:
    """Each method takes what its picture was given, and gives None if trials cannot build it."""

    def __init__(self, question: Question, seed: int, discards: bool) -> None:
        self._own, self._seed, self._discards = question, seed, discards
        self.by_picture: dict[object, Callable[..., Target | None]] = {
            pictures.bars: self._bars,
            pictures.binomial: self._bars,
            pictures.chain: self._chain,
            pictures.frequencies: self._frequencies,
            pictures.grid: self._grid,
            pictures.intervals: self._intervals,
            pictures.ladder: self._ladder,
            pictures.strips: self._strips,
            pictures.tree: self._tree,
        }

    def plain(self) -> Target:
        own, echo = self._own, self._echo(self._own)
        if own.share:
            yes = Pile(own.counts, own.exact, lit=True)
            return piles.Dots(echo, {1: yes, 0: Pile("it does not", 1 - own.exact)}, own.score)
        band = ceil(own.most / _BANDS) if len(own.odds.map(own.score)) > _MOST_BARS else 1

        def sort(outcome: Hashable) -> int:
            return own.score(outcome) // band * band

        bars = {n: Pile(str(n), chance) for n, chance in sorted(own.odds.map(sort).items())}
        across = own.counts[0].upper() + own.counts[1:] + f", in bands of {band}" * (band > 1)
        return piles.Bars(echo, bars, sort, across)

    def _echo(self, question: Question) -> Echo:
        return Echo(question, self._seed, own=question is self._own)

    def _grid(self, question: Question, labels: Labels, down: str, across: str, **_: Any) -> Target:
        return Grid(self._echo(question), self._seed, labels, down, across)

    def _tree(self, question: Question, labels: Labels, onward: str, **_: Any) -> Target:
        return paths.Tree(self._echo(question), tree_of(question, labels, onward))

    def _intervals(self, question: Question, trials: int, across: str, **_: Any) -> Target:
        return piles.Tests(self._echo(question), trials, across)

    def _chain(
        self, question: Question, across: str, down: str, labels: Labels, ends: Any, **_: Any
    ) -> Target:
        step = Echo(question.where(**{across: 1, down: 1}), self._seed)
        start = question.setting[across], question.setting[down]
        names = name_of(across, labels), name_of(down, labels), ends[0], ends[-1]
        return paths.Chain(self._echo(question), step, start, names)

    def _ladder(
        self, ends: Any, lit: Any, onward: str, forks: Sequence[object], out_of: int, **_: Any
    ) -> Target | None:
        chances = chances_in(ends, "ladder")
        root, each = ladder_of(chances, lit, onward, forks, out_of), list(chances.values())
        tries = [*forks, *range(len(forks) + 1, len(each))][: len(each) - 1]
        if stops := stops_of(self._own, each[:-1], tries, self._seed):
            return paths.Ladder(root, stops)
        odds = self._own.odds
        return paths.Ladder(root, list(odds)) if each == list(odds.values()) else None

    def _strips(self, rows: Any, labels: Any, down: str, across: str, **_: Any) -> Target | None:
        chances = chances_in(rows, "strips")
        added = [now - was for was, now in pairwise([Fraction(0), *chances.values()])]
        stops = stops_of(self._own, added, list(chances), self._seed)
        return paths.Strips(stops, chances, labels, down, across) if stops else None

    def _bars(
        self, question: Any, across: str, lit: Any = None, labels: Labels = None, **_: Any
    ) -> Target | None:
        if not isinstance(question, Question) or len(question.odds) > _MOST_BARS:
            return None
        lit = [each for each in question.odds if counted_in(question, each)] if lit is None else lit
        bars = {
            outcome: Pile(name_of(outcome, labels), chance, outcome in lit)
            for outcome, chance in question.odds.items()
        }
        return piles.Bars(self._echo(question), bars, across=across)

    def _frequencies(self, given: Any, labels: Labels, **_: Any) -> Target | None:
        question = given if isinstance(given, Question) else self._own
        kinds = kinds_of(question, labels)
        either = len(kinds) < len(question.odds)  # its many outcomes are taken as yes or no

        def sort(outcome: Hashable) -> Hashable:
            return bool(question.score(outcome)) if either else outcome

        named: dict[Hashable, tuple[Any, Fraction]] | None
        if given is question:
            named = {kind: (kind, chance) for kind, chance in kinds.items()}
        elif not (named := _matched(kinds, chances_in(given, "frequencies"))):
            return None
        bins = {
            kind: Pile(name_of(name, labels), chance, lit=question.share and not n)
            for n, (kind, (name, chance)) in enumerate(named.items())
            if self._discards or kind is not Signal.DISCARD
        }
        return piles.Dots(self._echo(question), bins, sort)


def _matched(
    kinds: dict[Hashable, Fraction], given: dict[Any, Fraction]
) -> dict[Hashable, tuple[Any, Fraction]] | None:
    """Names for the kinds of trial, where the chances are in proportion. One name more is for
    the attempts that are discarded, such as the rounds with no warning."""
    if len(given) - len(kinds) not in (0, 1):
        return None
    for names in permutations(given):
        counted = sum(given[name] for name in islice(names, len(kinds)))
        wanted = [chance * counted for chance in kinds.values()]
        if counted and wanted == [given[name] for name in islice(names, len(kinds))]:
            pairs = zip([*kinds, Signal.DISCARD], names, strict=False)
            return {kind: (name, given[name] / counted) for kind, name in pairs}
    return None
