"""How fast bots play, against the first release and OpenSpiel's dominoes in the same run."""

import random
import subprocess
import sys
from itertools import product
from pathlib import Path
from statistics import median

import zombie_nb as znb
from benchmarks.peer import dominoes, rate
from benchmarks.release import ROOT, checked_out

TURNS = 3
#: For each bot, its targets against the release and against the dominoes.
TARGETS = {"sensible": (3, None), "random": (None, 1), "function": (None, None)}

#: Public calls only, so that the release can run it too.
RATE = """
import sys
from itertools import count
from time import process_time
import zombie_nb as znb

game, bot = sys.argv[1:]
bots = (lambda view, prompt: prompt.options[len(prompt.text) % len(prompt.options)]) \
    if bot == "function" else bot
seeds, games = count(), 2 if bot == "sensible" else 20
for seconds in 1, 2:  # the first turn fills the caches, as any real run soon does
    steps, began = 0, process_time()
    while (spent := process_time() - began) < seconds:
        steps += znb.simulate(game, games, bots=bots, seed=next(seeds), progress=False).steps
print(steps / spent)
"""


def play(folder: Path, game: str, bot: str) -> float:
    """Steps a second of processor time."""
    return float(subprocess.check_output([sys.executable, "-c", RATE, game, bot], cwd=folder))


def peer() -> float:
    luck = random.Random(1)
    return rate(lambda: dominoes(luck).move_number(), 1)


def main(*games: str) -> None:
    print(f"{'':28} steps/s   against the release   against the dominoes")
    with checked_out() as release:
        for game, (bot, targets) in product(games or znb.GAMES, TARGETS.items()):
            # In turns, so that all three meet the same machine.
            turns = [
                (play(release, game, bot), play(ROOT, game, bot), peer()) for _ in range(TURNS)
            ]
            speed = median(now for _, now, _ in turns)
            ratios = (median(turn[1] / turn[other] for turn in turns) for other in (0, 2))
            told = (
                f"{ratio:5.2f}x {f'(target {target})' if target else '':15}"
                for ratio, target in zip(ratios, targets, strict=True)
            )
            print(f"{game:18} {bot:9}{speed:8,.0f}  {''.join(told)}".rstrip(), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
