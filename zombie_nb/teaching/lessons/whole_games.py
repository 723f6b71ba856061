"""Two bots take turns at the same seat of whole games. Here no exact answer is within reach."""

from functools import partial

from zombie_nb.engine import bots
from zombie_nb.engine.game import Game
from zombie_nb.engine.streams import Stream
from zombie_nb.games import GAMES
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import Scale
from zombie_nb.teaching.charts import Chart, Row
from zombie_nb.teaching.lessons.numbers import rounded
from zombie_nb.teaching.lessons.work import wilson

BATCH = 20
STRATEGIES = {"sensible": "Sensible play", "random": "Random play"}
#: A game is played in slices of so many moves, so that Stop is never kept waiting.
_SLICE = 40


class Contest:
    """The first seat plays each strategy in turn. Any other seats play sensibly."""

    def __init__(self, game: str, seed: int) -> None:
        self.box = GAMES[game]
        self.wins: dict[str, list[bool]] = {name: [] for name in STRATEGIES}
        self._seeds = Stream(seed, "contest")
        self._game = self._deal()

    @property
    def played(self) -> int:
        """How many games each strategy has finished."""
        return min(map(len, self.wins.values()))

    def advance(self) -> None:
        strategy, game = min(self.wins, key=lambda name: len(self.wins[name])), self._game
        for _ in range(_SLICE):
            if game.prompt:
                seat = game.prompt.seat
                bots.move(game, seat, self.box.sensible if seat else self.box.bots[strategy])
        if game.result:
            self.wins[strategy].append(0 in game.result.winners)
            self._game = self._deal()

    def _deal(self) -> Game[object, object]:
        return Game(self.box, self.box.prepare(None, self._seeds.below(2**40), None, "auto", {}))

    def chart(self, young: bool = False) -> Chart:
        """For `young` pupils an interval is a bar, and the words say what it means."""
        rows = [
            Row(STRATEGIES[name], wilson(sum(won), len(won)), f"won {sum(won)} of {len(won)}")
            if won
            else Row(STRATEGIES[name], None, "no games yet")
            for name, won in self.wins.items()
        ]
        found = [row.estimate for row in rows if row.estimate]
        text = " ".join(
            f"{name} {note}: between {rounded(each.low)} and {rounded(each.high)}."
            for name, each, note, _ in rows
            if each
        )
        bars = "bars" if young else "intervals"
        if young and found:
            text += " Over very many games, the share won would very likely lie on the bar."
        if len(found) == len(rows):
            apart = max(each.low for each in found) > min(each.high for each in found)
            text += (
                f" The {bars} are apart: that is good evidence of a real difference."
                if apart
                else f" The {bars} overlap, so be careful: play more games."
            )
        scale = Scale("Share of games won" + ", with its 95% interval" * (not young), 1)
        title = f"Whole games of {self.box.title}"
        return Chart.of(
            title, text or "No games yet.", partial(charts.estimates, rows, scale, None)
        )
