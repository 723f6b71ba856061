"""Starts and plays games from the text of a position."""

import zombie_nb as znb
from tests.games.kit import state_of
from zombie_nb.kit.grid.squares import COMPASS, FACINGS

N, E, S, W = FACINGS
#: Far from everything that a test sets up.
AWAY = "(20, 24): Ben"


def position(text, players=1, **options):
    return znb.position(f"Zombie Plague; {text}", players, **options)


def game_at(text, players=1, *, dice=(), draws=(), manual=False, **options):
    return position(text, players, **options).game(
        seed=1, dice="manual" if manual else "auto", rolls=dice, draws=draws
    )


def horde_at(text, **details):
    """A person is about to move the zombies."""
    return game_at(f"phase = Zombies move; {text}", 2, **details)


def play(game, moves):
    """Play ids, given with spaces between, and return the position."""
    for id in moves.split():
        game.play(id)
    return state_of(game)


def horde(state):
    return [(*zombie.at, zombie.facing) for zombie in state.zombies]


def placed(figure, *poses):
    """The lines for poses such as `horde` gives, where a test varies them or compares them."""
    return "; ".join(f"({x}, {y}): {figure} (facing = {COMPASS[way]})" for x, y, way in poses)
