"""How each scenario of Zombie Mall goes with sensible bots.

python benchmarks/zombie_mall.py [games] [scenario ...]
"""

import sys
from collections import Counter
from dataclasses import replace
from statistics import mean

import zombie_nb as znb
from zombie_nb.engine.history import Snapshot
from zombie_nb.engine.playout import AmongBots
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.content.parts import SCENARIOS


def tally(scenario, games):
    """How many games were won, lost, won by the hunted, and stopped; and the mean rounds.

    The seeds are 0, 1, 2..., and there are as few players as the scenario takes.
    """
    players = len(SCENARIOS[scenario].roles) or BOX.usual_players
    first = znb.new_game("zombie-mall", players, seed=0, scenario=scenario).setup
    counts, rounds = Counter(), []
    for setup in (replace(first, seed=seed) for seed in range(games)):
        play = AmongBots(BOX, setup, [BOX.sensible] * players, Snapshot(BOX.start(setup), {}))
        result = play.on(lambda state: False)
        (plot,) = play.state.mall.plots
        counts["hunted" if set(plot.winners) & set(plot.side(hunted=True)) else plot.outcome] += 1
        counts["round limit"] += result.ending == "round-limit"
        rounds.append(play.state.mall.round)
    return counts, mean(rounds)


def main(games="200", *scenarios):
    print("| Scenario | Won | Won by the hunted | Lost | Round limit | Mean rounds |")
    for scenario in scenarios or SCENARIOS:
        counts, rounds = tally(scenario, int(games))
        figures = (counts[each] for each in ("won", "hunted", "lost", "round limit"))
        print(
            f"| `{scenario}` |", *(f"{each} |" for each in figures), f"{rounds:.1f} |", flush=True
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
