"""How fast the built-in bots play, against the first release in the same run."""

import subprocess
import sys
from pathlib import Path
from statistics import median

import zombie_nb as znb
from benchmarks.release import ROOT, checked_out

TARGET, TURNS = 3, 3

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


def rate(folder: Path, game: str, bot: str) -> float:
    """Steps a second of processor time."""
    return float(subprocess.check_output([sys.executable, "-c", RATE, game, bot], cwd=folder))


def main(*games: str) -> None:
    with checked_out() as release:
        for game in games or znb.GAMES:
            for bot, turns in ("sensible", TURNS), ("random", 1), ("function", 1):
                pairs = [(rate(ROOT, game, bot), rate(release, game, bot)) for _ in range(turns)]
                now, then = (median(each) for each in zip(*pairs, strict=True))
                target = f" (target {TARGET})" * (bot == "sensible")
                print(
                    f"{game:18} {bot:9}{now:8,.0f} steps/s, the release {then:7,.0f}: "
                    f"{median(a / b for a, b in pairs):.2f}x{target}"
                )


if __name__ == "__main__":
    main(*sys.argv[1:])
