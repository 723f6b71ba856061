"""The thoughtful bot against the sensible one, on the same deals. It takes hours at its full size.

    python -m benchmarks.thoughtful GAME GAMES [SEED] [WORKERS] [players=N] [option=value ...]

In Mall of Horror one bot thinks, and goes round the table. In the other games all do.
"""

import sys
from time import process_time

import zombie_nb as znb

#: Bots are tuned on seeds below 1,000, and never on this one.
SEED = 2027


def main(game: str, games: str, seed: str = str(SEED), workers: str = "1", **options: str) -> None:
    alone = game == "mall-of-horror"
    same = {"seed": seed, "workers": workers, "rotate": alone, "progress": False, **options}
    sensible, began = znb.simulate(game, games, **same), process_time()
    bots = {0: "thoughtful"} if alone else "thoughtful"
    thoughtful = znb.simulate(game, games, bots=bots, **same)
    print(sensible.compare(thoughtful))
    if workers == "1":
        print(f"{(process_time() - began) / int(games):.1f} s of processor time a game")


if __name__ == "__main__":
    named = dict(each.split("=") for each in sys.argv[1:] if "=" in each)
    main(*(each for each in sys.argv[1:] if "=" not in each), **named)
