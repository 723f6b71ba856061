"""Two workers against one, and ten times the games."""

import tracemalloc
from time import perf_counter

import zombie_nb as znb

GAMES = 6000


def seconds(games: int, workers: int = 1) -> float:
    began = perf_counter()
    znb.simulate("mall-of-horror", games, bots="random", seed=1, workers=workers, progress=False)
    return perf_counter() - began


def peak_bytes(games: int) -> int:
    tracemalloc.start()
    seconds(games)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def main() -> None:
    seconds(200)
    tenth, one, two = seconds(GAMES // 10), seconds(GAMES), seconds(GAMES, workers=2)
    print(
        f"{GAMES:,} games: {one:.1f} s; two workers, with start-up, {one / two:.2f}x (target 1.7)"
    )
    print(f"Ten times the games: {one / tenth:.1f}x the time (target about 10)")
    print(
        f"Peak memory for each further game: {(peak_bytes(1000) - peak_bytes(100)) / 900:.0f} bytes"
    )
