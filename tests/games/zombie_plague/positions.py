"""Starts and plays games from positions that are set up in a few words."""

from tests.games.kit import from_position, state_of
from zombie_nb.games.zombie_plague.guide.positions import SEARCHES, E, N, S, W, position

__all__ = ["SEARCHES", "E", "N", "S", "W", "position"]

#: Far from everything that a test sets up.
AWAY = (20, 24, N)


def start(state, players=1, options=None, **script):
    return from_position("zombie-plague", state, players, **script, **(options or {}))


def game_at(humans, zombies=(), *, dice=(), draws=(), **details):
    state = position(humans, zombies, **details)
    return start(state, details.get("players", 1), details.get("options"), dice=dice, draws=draws)


def horde_at(humans, zombies, **details):
    """A person is about to move the zombies."""
    return game_at(humans, zombies, players=2, stage="shamble", **details)


def play(game, moves):
    """Play ids, given with spaces between, and return the position."""
    for id in moves.split():
        game.play(id)
    return state_of(game)


def horde(state):
    return [(*zombie.at, zombie.facing) for zombie in state.zombies]
