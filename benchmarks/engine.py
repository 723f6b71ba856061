"""Random self-play, fork and undo, against OpenSpiel's `python_block_dominoes`."""

import random
from collections.abc import Callable
from itertools import count
from statistics import median
from time import process_time

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 (registers the game)

import zombie_nb as znb
from tests.engine.pasts import without_its_past
from zombie_nb.engine import bots
from zombie_nb.engine.game import Game
from zombie_nb.simulation.matchup import Matchup

DOMINOES = pyspiel.load_game("python_block_dominoes")
ROUNDS = 5


def rate(work: Callable[[], int], seconds: float = 0.6) -> float:
    """Units of work a second of processor time."""
    done, began = 0, process_time()
    while (spent := process_time() - began) < seconds:
        done += work()
    return done / spent


def dominoes(rng: random.Random, most: int = 1000) -> pyspiel.State:
    state = DOMINOES.new_initial_state()
    for _ in range(most):
        if state.is_terminal():
            break
        if state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])  # its deals are uniform
        else:
            state.apply_action(rng.choice(state.legal_actions()))
    return state


def self_play(game_id: str) -> None:
    plan, numbers, rng = (
        Matchup.checked(game_id, 1, None, "random", 1, {}),
        count(),
        random.Random(1),
    )

    def ours() -> int:
        number = next(numbers)
        return plan.play(range(number, number + 1))[0].steps

    rate(ours)  # fills the caches, as any real run soon does
    # In turns, so that both meet the same machine.
    pairs = [(rate(ours), rate(lambda: dominoes(rng).move_number())) for _ in range(ROUNDS)]
    mine, peer = (median(each) for each in zip(*pairs, strict=True))
    ratio = median(a / b for a, b in pairs)
    print(f"{game_id:18} {mine:8,.0f} steps/s, dominoes {peer:,.0f}: {ratio:.2f}x (target 2)")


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
    for game_id in znb.GAMES:
        self_play(game_id)
    middle = dominoes(random.Random(1), most=19)
    clone = 1e6 / rate(lambda: bool(middle.clone()))
    print(f"dominoes clone() in mid-game: {clone:.0f} us")
    for game_id in znb.GAMES:
        history(game_id, clone)
