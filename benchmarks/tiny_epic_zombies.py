"""How each setup of Tiny Epic Zombies ends, with sensible bots in every seat.

python -m benchmarks.tiny_epic_zombies [GAMES] [SEED]
"""

import sys

import zombie_nb as znb
from benchmarks.thoughtful import SEED
from zombie_nb.games.tiny_epic_zombies.content.parts import MODES, SURVIVORS

SETUPS = [(id, players, "normal") for id, mode in MODES.items() for players in mode.players]
SETUPS += [("coop", 2, level) for level in SURVIVORS if level != "normal"]


def main(games: str = "200", seed: str = str(SEED)) -> None:
    for mode, players, difficulty in SETUPS:
        setup = {"mode": mode, "players": players, "difficulty": difficulty}
        run = znb.simulate("tiny-epic-zombies", games, seed=seed, progress=False, **setup)
        endings = ", ".join(f"{ending} {share}" for ending, share in run.endings().items())
        print(f"{mode}, {players} players, {difficulty}: {endings}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
