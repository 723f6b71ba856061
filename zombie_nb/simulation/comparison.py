"""Two settings on the same seeds."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import NormalDist

from zombie_nb.engine.events import Result
from zombie_nb.engine.rounding import half_up
from zombie_nb.engine.words import listed
from zombie_nb.probability.study import estimate
from zombie_nb.simulation.matchup import Matchup
from zombie_nb.simulation.report import Report

#: How often luck alone may pass for a difference, over all the seats of one comparison.
FALSE_ALARMS = 0.05
#: Tunes a watched comparison to be sharpest once about a hundred games have changed.
_TUNING = 10


class Comparison:
    """`watched` is for someone who looks as the games come in, and may stop at any of them."""

    def __init__(
        self,
        a: Matchup,
        b: Matchup,
        firsts: Sequence[Result],
        seconds: Sequence[Result],
        *,
        watched: bool = False,
    ) -> None:
        pairs = [
            (a.won(number, first), b.won(number, second))
            for number, (first, second) in enumerate(zip(firsts, seconds, strict=False))
        ]
        self._sides = a.sides()
        changes, sections = [], {}
        for seat in range(min(a.players, b.players)):
            won = [(seat in first, seat in second) for first, second in pairs]
            changes.append(tuple(after - before for before, after in won))
            sections[f"{self._sides[seat]} wins"] = {
                f"{letter} ({plan.bot_names()[seat]})": estimate(sum(w[n] for w in won), len(won))
                for n, (letter, plan) in enumerate(zip("AB", (a, b), strict=True))
            }
        #: By seat: the second setting's win rate less the first's, and its interval. The intervals
        #: are 95% for all the seats together.
        self.differences: dict[int, tuple[float, float, float]] = {}
        self._clear, self._watched, self._tests = False, watched, _separate(changes)
        for seat, games in enumerate(changes):
            gained, lost = games.count(1), games.count(-1)
            z = _reach(FALSE_ALARMS / self._tests, gained + lost + 1, watched)
            self.differences[seat] = _difference(gained, lost, len(games), z)
            # McNemar's test, corrected for continuity: with few games the interval is too bold.
            self._clear |= abs(gained - lost) - 1 > z * sqrt(gained + lost)
        title = f"{a.box.title}: {len(pairs):,} games each.{_contrast(a, b)}"
        self._report = Report(title, self._verdict(), sections, self._allowances())

    def _verdict(self) -> str:
        alike: dict[tuple[float, float, float], list[str]] = {}
        for seat, figures in self.differences.items():
            alike.setdefault(figures, []).append(self._sides[seat])
        sense = "That could be luck."
        if self._clear:
            sense = "Here luck is an unlikely cause."
        elif any(low > 0 or high < 0 for _, low, high in alike):
            sense = "Too few games went differently to be sure, so this could be luck."
        return " ".join([*(_change(seats, *figures) for figures, seats in alike.items()), sense])

    def _allowances(self) -> str:
        reasons = [f"comparing {len(self.differences)} seats at once"] * (self._tests > 1)
        reasons += ["stopping whenever you like"] * self._watched
        widened = f", widened to allow for {listed(reasons)}" * bool(reasons)
        return f"The figures in brackets are 95% intervals{widened}."

    def __repr__(self) -> str:
        return self._report.text()

    def _repr_html_(self) -> str:
        return str(self._report.html())


def _change(seats: Sequence[str], change: float, low: float, high: float) -> str:
    def amount(share: float) -> str:
        return f"{abs(half_up(100 * share))} {'fewer' if share < 0 else 'more'}"

    wins = f"{listed(seats)} {'win' if seats[1:] else 'wins'}"
    games = f"{amount(change)} in every 100 games" if half_up(100 * change) else "about as often"
    return f"With B, {wins} {games} (from {amount(low)} to {amount(high)})."


def _contrast(a: Matchup, b: Matchup) -> str:
    """The settings in which two plans differ. Their bots are named in the rows."""

    def settings(plan: Matchup) -> list[str]:
        pack = f"the pack is {plan.pack.name}" if plan.pack else "there is no pack"
        edited = plan is b and a.pack and b.pack and a.pack.name == b.pack.name
        return [
            *[f"it is a {plan.players}-player game"] * (a.players != b.players),
            *(plan.option_words(name) for name in a.options if a.options[name] != b.options[name]),
            *[f"{pack}{' (changed)' * bool(edited)}"] * (a.pack != b.pack),
        ]

    if not settings(a):
        return ""
    return f" In A, {listed(settings(a))}. In B, {listed(settings(b))}."


def _separate(changes: Sequence[tuple[int, ...]]) -> int:
    """How many chances luck has. Seats that win together, or only from each other, share one."""
    kinds = {max(games, tuple(-change for change in games)) for games in changes if any(games)}
    return max(1, len(kinds))


def _reach(false_alarms: float, changed: int, watched: bool) -> float:
    """How many standard errors luck reaches beyond only so often."""
    if not watched:
        return NormalDist().inv_cdf(1 - false_alarms / 2)
    # Robbins's normal mixture bound, which holds after every game at once.
    return sqrt((1 + _TUNING / changed) * log((1 + changed / _TUNING) / false_alarms**2))


def _difference(gained: int, lost: int, games: int, z: float) -> tuple[float, float, float]:
    """Agresti and Min's interval for paired shares: half a game is added to each of four cases."""
    changed, net, total = gained + lost + 1, gained - lost, games + 2
    reach = z * sqrt(changed - net**2 / total) / total
    return net / games, max(-1, net / total - reach), min(1, net / total + reach)
