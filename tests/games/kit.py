"""What the tests of every game share."""

from importlib import import_module

import pytest

import zombie_nb as znb
from zombie_nb.engine.plain import clone


def state_of(game):
    """The whole position as it is now, secrets included."""
    return game.runner.play.state


def state_after(game, rule, nth=0):
    """The whole position just after the first (or nth) event that cites a rule."""
    return [
        state
        for step in game.history().forwards()
        for event, state in zip(step.events, game.moments(step), strict=True)
        if rule in (event.rule, *event.also)
    ][nth]


def ids(game, seat=None):
    prompt = game.prompt if seat is None else game.prompts[seat]
    return [option.id for option in prompt.options]


def cited(game, seat=None):
    return [rule for event in game.events(seat) for rule in (event.rule, *event.also)]


def refused(game, option, seat=None):
    """The rule that refuses a move, having checked that nothing changed."""
    before = clone(state_of(game)), game.prompts, game.told
    with pytest.raises(znb.IllegalMove) as refusal:
        game.play(option, seat)
    assert (state_of(game), game.prompts, game.told) == before
    return refusal.value.rule


def folder(game_id):
    return game_id.replace("-", "_")


def profile(game_id):
    """A game's `tests/games/<folder>/profile.py`, which tells the conformance test about it."""
    return import_module(f"tests.games.{folder(game_id)}.profile")


def searches(game_id, name="SEARCHES"):
    """Questions in a player's own words, each with the rule's id or card's title that answers it.

    Where several answer it equally, " | " parts them.
    """
    return getattr(import_module(f"tests.games.{folder(game_id)}.searches"), name)
