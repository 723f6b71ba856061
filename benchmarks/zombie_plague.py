"""Measures Zombie Plague: the time of a horde's turn, and how often sensible humans win.

python benchmarks/zombie_plague.py horde
python benchmarks/zombie_plague.py wins --games 200 --players 1
"""

import argparse
from collections import Counter
from statistics import mean, median
from time import process_time

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Step
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.content import layout

HORDE = 16


def played(seed, players=1, **options):
    game = znb.new_game(BOX.id, players, seed=seed, zombies="auto", **options)
    bots.play_out(game, dict.fromkeys(range(players), BOX.sensible))
    return game


def wins(games, players, **options):
    started = process_time()
    endings, rounds = Counter(), []
    for seed in range(games):
        game = played(seed, players, **options)
        endings[game.result.ending] += 1
        rounds.append(game.view().state.round)
    print(f"{games} games, {players} players, {options}: median {median(rounds):g} rounds")
    for ending, count in endings.most_common():
        print(f"  {ending:10} {count:4} {count / games:6.1%}")
    print(f"  {(process_time() - started) / games:.2f} s a game")


def horde(games):
    """Replays every turn of sixteen or more zombies from real games, with no path remembered."""
    times, beats = [], []
    for seed in range(games):
        game = played(seed)
        for step in game.history().forwards():
            state = step.snapshot.state
            if state.stage != "shamble" or sum(bool(z.ap) for z in state.zombies) < HORDE:
                continue
            layout.ways_for.cache_clear()  # every path is remembered by its Ways
            started = process_time()
            Game(BOX, game.setup, Step(None, step.snapshot))
            times.append(1000 * (process_time() - started))
            beats.append(sum(event.beat for event in step.events))
    print(f"{len(times)} turns of {HORDE} or more zombies")
    print(f"  processor time: median {median(times):.1f} ms, worst {max(times):.1f} ms")
    print(
        f"  played back in: mean {mean(beats):.1f} beats of about a second, worst {max(beats):.1f}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["horde", "wins"])
    parser.add_argument("--games", type=int)
    parser.add_argument("--players", type=int, default=1)
    parser.add_argument("--deck", default="standard")
    parser.add_argument("--short", action="store_true")
    asked = parser.parse_args()
    if asked.what == "horde":
        horde(asked.games or 20)
    else:
        wins(asked.games or 200, asked.players, deck=asked.deck, short=asked.short)
