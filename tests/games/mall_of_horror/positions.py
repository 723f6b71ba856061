"""Starts and plays positions of Mall of Horror in a few words."""

from tests.games.kit import from_position
from zombie_nb.games.mall_of_horror.guide.positions import position, where

__all__ = ["game_at", "position", "start", "vote", "where"]


def start(state, **script):
    return from_position("mall-of-horror", state, len(state.hands), **script)


def game_at(stage, rooms, *, dice=(), draws=(), **details):
    return start(position(stage, rooms, **details), dice=dice, draws=draws)


def vote(game, ballots):
    assert set(game.prompts) == set(ballots)
    for seat, named in ballots.items():
        game.play(f"vote:{named}", seat)
