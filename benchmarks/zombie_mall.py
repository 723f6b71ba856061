"""How each scenario of Zombie Mall goes with sensible bots, with 95% intervals.

python -m benchmarks.zombie_mall [GAMES] [SEED]
"""

import sys
from collections import Counter
from math import sqrt
from statistics import fmean, stdev

from zombie_nb.engine.history import Snapshot
from zombie_nb.engine.playout import AmongBots
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.content.parts import SCENARIOS
from zombie_nb.probability.distributions import Z, wilson
from zombie_nb.simulation.matchup import Matchup

#: Each scenario with as few players as it takes, and the base game at each of those sizes.
SETUPS = [
    *((players, {"scenario": "escape"}) for players in (1, 2, 3)),
    *((len(each.roles), {"scenario": id}) for id, each in SCENARIOS.items() if each.roles),
    (1, {"scenario": "lawn", "spawn_at": "entrances"}),
]


def tally(matchup):
    """How many games were won, won by the hunted, and stopped; and the rounds of each."""
    counts, rounds = Counter(), []
    for setup, bots in matchup.seatings(range(matchup.games)):
        play = AmongBots(BOX, setup, bots, Snapshot(BOX.start(setup), {}))
        result = play.on()
        (plot,) = play.state.mall.plots
        counts["hunted" if set(plot.winners) & set(plot.side(hunted=True)) else plot.outcome] += 1
        counts["round limit"] += result.ending == "round-limit"
        rounds.append(play.state.mall.round)
    return counts, rounds


def share(hits, games):
    low, high = wilson(hits, games)
    return f"{hits / games:.0%} ({low:.0%} to {high:.0%})" if hits else ""


def main(games="400", seed="2027"):
    print("| Setup | Players | Won | Won by the hunted | Mean rounds | Longest | Round limit |")
    for players, options in SETUPS:
        counts, rounds = tally(Matchup.checked(BOX.id, games, players, "sensible", seed, options))
        wins = (share(counts[side], len(rounds)) for side in ("won", "hunted"))
        length = f"{fmean(rounds):.1f} ± {Z * stdev(rounds) / sqrt(len(rounds)):.1f}"
        cells = ", ".join(options.values()), players, *wins, length, max(rounds)
        print("|", *(f"{each} |" for each in (*cells, counts["round limit"])), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
