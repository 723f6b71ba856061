"""The games of a simulation, and what they add up to."""

import csv
import io
import os
from array import array
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from statistics import median
from typing import TYPE_CHECKING, Any

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.events import Result
from zombie_nb.engine.game import Game
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.playout import Played
from zombie_nb.engine.rounding import half_up
from zombie_nb.engine.words import percent
from zombie_nb.probability.distributions import needed_pandas
from zombie_nb.probability.study import Share, estimate
from zombie_nb.simulation import report
from zombie_nb.simulation.comparison import Comparison
from zombie_nb.simulation.matchup import Matchup
from zombie_nb.storage.files import write_atomically

if TYPE_CHECKING:
    from pandas import DataFrame

#: The columns that a frame and a CSV file begin with.
_FACTS = "seed", "ending", "decisions"


class Run:
    """Shows as a table with a chart. An interrupted run holds the first games of its plan."""

    def __init__(self, plan: Matchup) -> None:
        self.plan = plan
        #: One result a game.
        self.results: list[Result] = []
        #: Decisions and chance draws, in all.
        self.steps = 0
        #: Each game's length, in decisions.
        self.lengths = array("L")
        #: With `record=`, what it returned for each game.
        self.records: list[Any] = []
        self._scores: list[tuple[int | None, ...]] = []
        #: Why the run is short, if nobody asked it to stop.
        self.trouble = ""
        self._distinct: dict[Any, Any] = {}

    @property
    def interrupted(self) -> bool:
        return len(self.results) < self.plan.games

    def game(self, number: int) -> Game[Any, Any]:
        """One game, from 0, played again to its end. At a table, look back through it."""
        if not self.results:
            raise ZombieError("This run has no finished game to open.")
        number = Whole("The game's number", "", None, 0, len(self.results) - 1).check(number)
        game = self.plan.replay(number)
        if game.result != self.results[number]:
            raise ZombieError(
                f"Game {number} went another way this time. A bot of your own must choose from "
                "the view and the prompt alone, with no luck or memory, for a game to be replayed."
            )
        return game

    def compare(self, other: "Run") -> Comparison:
        """How another setting changes each win rate, game by game on the same seeds."""
        if not isinstance(other, Run) or not (self.results and other.results):
            raise ZombieError("Compare two runs from znb.simulate, each with at least one game.")
        if (self.plan.box.id, self.plan.seed) != (other.plan.box.id, other.plan.seed):
            raise ZombieError("To compare two runs, give both the same game and the same seed=.")
        if self.plan.rotate != other.plan.rotate:
            raise ZombieError("To compare two runs, give rotate=True to both or to neither.")
        return Comparison(self.plan, other.plan, self.results, other.results)

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Write one row a game."""
        write_atomically(path, self.csv())

    def to_frame(self) -> "DataFrame":
        """One row a game, with its length, each seat's bot and score, and what was recorded."""
        pandas = needed_pandas("to_frame")
        rows = [self._row(number) for number in range(len(self.results))]
        return pandas.DataFrame(rows).rename_axis("game")

    def _facts(self, number: int) -> tuple[Any, ...]:
        return self.plan.setup(number).seed, self.results[number].ending, self.lengths[number]

    def _row(self, number: int) -> dict[str, Any]:
        plan, result = self.plan, self.results[number]
        row, names = dict(zip(_FACTS, self._facts(number), strict=True)), plan.bot_names()
        for seat, place in enumerate(plan.order(number)):
            row |= {f"seat_{seat}_bot": names[place], f"seat_{seat}_won": seat in result.winners}
            if (score := self._scores[number][seat]) is not None:
                row[f"seat_{seat}_score"] = score
        if plan.rotate:
            won = plan.won(number, result)
            row |= {f"bot_{place}_won": place in won for place in range(plan.players)}
        if not plan.record:
            return row
        recorded = self.records[number]
        own = recorded if isinstance(recorded, Mapping) else {"record": recorded}
        return row | {f"record_{key}" if key in row else key: value for key, value in own.items()}

    # The rest is not public.

    def aim_for(self, games: int) -> None:
        self.plan = replace(self.plan, games=games)

    def add(self, games: Iterable[Played]) -> None:
        for result, decisions, steps, scores, recorded in games:
            self.records += [recorded] * bool(self.plan.record)
            self.lengths.append(decisions)
            self.steps += steps
            # Equal results share one object, so a long run costs little more than its list.
            self.results.append(self._distinct.setdefault(result, result))
            self._scores.append(self._distinct.setdefault(scores, scores))

    def csv(self) -> str:
        text, seats = io.StringIO(), range(self.plan.players)
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(["game", *_FACTS, *(f"seat_{s}_won" for s in seats)])
        for number, result in enumerate(self.results):
            won = (int(seat in result.winners) for seat in seats)
            writer.writerow([number, *self._facts(number), *won])
        return text.getvalue()

    def wins(self) -> dict[str, Share]:
        """Each bot's share of games won, alone or with others."""
        plan = self.plan
        won = Counter(place for game in enumerate(self.results) for place in plan.won(*game))
        return {
            f"{side} ({bot})": estimate(won[place], len(self.results))
            for place, (side, bot) in enumerate(zip(plan.sides(), plan.bot_names(), strict=True))
        }

    def endings(self) -> dict[str, Share]:
        ended = Counter(result.ending for result in self.results)
        return {ending: estimate(n, len(self.results)) for ending, n in ended.most_common()}

    def _report(self) -> report.Report:
        title = f"{self.plan}: {len(self.results):,} of {self.plan.games:,} games"
        if not self.interrupted:
            title = f"{self.plan}: {len(self.results):,} games"
        if not self.results:
            return report.Report(title, "", {}, "")
        lengths = sorted(self.lengths)
        low, high = lengths[len(lengths) // 10], lengths[len(lengths) * 9 // 10]
        usual = half_up(median(lengths))
        note = f"A game takes {usual:,} decisions; 80% take {low:,} to {high:,}."
        named = self.plan.box.endings
        endings = {named.get(id, id): share for id, share in self.endings().items()}
        return report.Report(title, self._answer(), {"Wins": self.wins(), "Endings": endings}, note)

    def _answer(self) -> str:
        shares = zip(self.plan.sides(), self.wins().values(), strict=True)
        ranked = sorted(shares, key=lambda each: each[1].value)
        (last, least), (first, most) = ranked[0], ranked[-1]
        best, worst = percent(most.value, 0), percent(least.value, 0)
        if most.value == least.value:
            return f"{'Every seat' if ranked[1:] else first} wins {best} of these games."
        assert most.interval and least.interval
        sense = "overlap, so that could be luck"
        if most.interval[0] > least.interval[1]:
            sense = "are apart"
        return (
            f"{first} wins most often, in {best} of these games, and {last} least, in {worst}. "
            f"Their intervals {sense}."
        )

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return str(self._report().html())
