"""Win rates in Tiny Epic Zombies: python benchmarks/tiny_epic_zombies.py [GAMES]"""

import sys
from collections import Counter

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.games.tiny_epic_zombies.content.parts import MODES, OBJECTIVE_SIDES, SURVIVORS

BOX = znb.GAMES["tiny-epic-zombies"]
ENDINGS = ("objectives", "time", "barricade", "eaten", "survivors")


def play(games, bot, last=None, **options):
    """`last` is another bot for the last seat."""
    for seed in range(games):
        game = znb.new_game(BOX.id, seed=seed, **options)
        names = [bot] * (game.setup.players - 1) + [last or bot]
        bots.play_out(game, {seat: BOX.bots[name] for seat, name in enumerate(names)})
        yield game


def win_rates(games):
    """Two-player teams play `games` at each difficulty, and the other setups a quarter of that."""
    setups = [("coop", 2, level, games) for level in SURVIVORS]
    setups += [
        (id, players, "normal", games // 4)
        for id, mode in MODES.items()
        for players in mode.players
        if (id, players) != ("coop", 2)
    ]
    drawn, completed = Counter(), Counter()
    print("Mode | Players | Difficulty | Games | " + " | ".join(ENDINGS))
    for mode, players, level, count in setups:
        endings = Counter()
        for game in play(count, "sensible", mode=mode, players=players, difficulty=level):
            mall = game.view().mall
            endings[game.result.ending] += 1
            drawn.update((id, mall.side) for id in mall.objectives)
            completed.update({(each.objective, mall.side) for each in mall.quests if each.done})
        shares = " | ".join(f"{endings[ending] / count:.0%}" for ending in ENDINGS)
        print(f"{mode} | {players} | {level} | {count} | {shares}", flush=True)
    print("\nObjective | Completed, co-operative | Completed, competitive")
    for id, sides in OBJECTIVE_SIDES.items():
        print(id, *(f"{completed[id, side]} of {drawn[id, side]}" for side in sides), sep=" | ")


def zombie_players(games):
    for last in "sensible", "random":
        played = list(play(games, "sensible", last, mode="coop-vs-zombie", players=3))
        wins = sum(game.result.winners == (2,) for game in played)
        print(f"A {last} zombie player beats two sensible humans in {wins} of {games}")


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 400
    win_rates(count)
    print()
    zombie_players(count // 4)
