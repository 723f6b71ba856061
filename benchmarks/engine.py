"""Fork and undo, against OpenSpiel's `python_block_dominoes`."""

import random
from collections.abc import Callable
from statistics import median

import zombie_nb as znb
from benchmarks.peer import dominoes, rate
from tests.engine.pasts import without_its_past
from zombie_nb.engine import bots
from zombie_nb.engine.game import Game


def microseconds(games: list[Game], act: Callable[[Game], object]) -> float:
    def each() -> int:
        for game in games:
            act(game)
        return len(games)

    return 1e6 / rate(each, 0.4)


def undo_and_redo(game: Game) -> None:
    game.undo()
    game.redo()


def history(game_id: str, clone: float) -> None:
    """A fork's cost depends on its step, so each figure is a mean over many prompts."""
    middles, early, late = [], [], []
    for seed in range(20):
        game, stops = znb.new_game(game_id, seed=seed), []
        while game.prompt:
            bots.move(game, game.prompt.seat, bots.RANDOM)
            stops.append(game.fork())
        middles.append(stops[len(stops) // 2])
        early.append(stops[len(stops) * 9 // 100])
        late.append(stops[len(stops) * 9 // 10])
    fork = median(microseconds(middles, Game.fork) for _ in range(3))
    longer, past = (
        [
            median(microseconds(late, act) / microseconds(other, act) for _ in range(3))
            for act in (Game.fork, undo_and_redo)
        ]
        for other in (early, [*map(without_its_past, late)])
    )
    print(
        f"{game_id:18} fork {fork:.0f} us, {fork / clone:.2f}x clone() (target 1); "
        f"ten times further in, fork {longer[0]:.2f}x and undo {longer[1]:.2f}x; "
        f"against the same position with no past, {past[0]:.2f}x and {past[1]:.2f}x"
    )


def main() -> None:
    middle = dominoes(random.Random(1), most=19)
    clone = 1e6 / rate(lambda: bool(middle.clone()))
    print(f"dominoes clone() in mid-game: {clone:.0f} us")
    for game_id in znb.GAMES:
        history(game_id, clone)
