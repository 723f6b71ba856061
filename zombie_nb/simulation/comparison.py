"""Two settings on the same seeds."""

from collections.abc import Sequence
from math import sqrt

from zombie_nb.engine.events import Result
from zombie_nb.engine.setup import COLOURS
from zombie_nb.engine.words import listed
from zombie_nb.probability.study import Z, estimate
from zombie_nb.simulation.plan import Plan
from zombie_nb.simulation.report import Report


class Comparison:
    def __init__(
        self, a: Plan, b: Plan, firsts: Sequence[Result], seconds: Sequence[Result]
    ) -> None:
        pairs = list(zip(firsts, seconds, strict=False))
        #: By seat: the second setting's win rate less the first's, and its 95% interval.
        self.differences: dict[int, tuple[float, float, float]] = {}
        sections = {}
        for seat in range(min(a.players, b.players)):
            won = [(seat in first.winners, seat in second.winners) for first, second in pairs]
            self.differences[seat] = _difference(
                won.count((False, True)), won.count((True, False)), len(won)
            )
            sections[f"{COLOURS[seat]} wins"] = {
                f"{letter} ({plan.bot_names()[seat]})": estimate(sum(w[n] for w in won), len(won))
                for n, (letter, plan) in enumerate(zip("AB", (a, b), strict=True))
            }
        self._report = Report(
            f"{a.box.title}: {len(pairs):,} games each.{_contrast(a, b)}", sections, self._verdict()
        )

    def _verdict(self) -> str:
        changes = [
            f"{COLOURS[seat]} {100 * change:+.0f} ({100 * low:+.0f} to {100 * high:+.0f})"
            for seat, (change, low, high) in self.differences.items()
        ]
        clear = any(low > 0 or high < 0 for _, low, high in self.differences.values())
        sense = "An interval leaves out 0, so luck is an unlikely cause."
        if not clear:
            sense = "Every interval includes 0, so this could be luck."
        return f"B less A, in percentage points: {listed(changes)}. {sense}"

    def __repr__(self) -> str:
        return self._report.text()

    def _repr_html_(self) -> str:
        return str(self._report.html())


def _contrast(a: Plan, b: Plan) -> str:
    """The settings in which two plans differ. Their bots are named in the rows."""
    first, second = ({"players": plan.players, **plan.options} for plan in (a, b))
    if a.pack != b.pack:
        first["pack"], second["pack"] = (plan.pack.name if plan.pack else "none" for plan in (a, b))
        if first["pack"] == second["pack"]:
            second["pack"] += " (changed)"
    differing = [name for name in first if first[name] != second[name]]
    return "".join(
        f" {letter}: {', '.join(f'{name}={values[name]}' for name in differing)}."
        for letter, values in (("A", first), ("B", second))
        if differing
    )


def _difference(gained: int, lost: int, games: int) -> tuple[float, float, float]:
    """Agresti and Min's interval for paired shares: half a game is added to each of four cases."""
    changed, net, total = gained + lost + 1, gained - lost, games + 2
    reach = Z * sqrt(changed - net**2 / total) / total
    return net / games, max(-1, net / total - reach), min(1, net / total + reach)
