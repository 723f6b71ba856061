"""OpenSpiel's `python_block_dominoes`, to measure against."""

import random
from collections.abc import Callable
from time import process_time

import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401 (registers the game)

DOMINOES = pyspiel.load_game("python_block_dominoes")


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
