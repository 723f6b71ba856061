"""Starts a game of Zombie Mall at a position, and reads it."""

from tests.games.kit import from_position
from zombie_nb.engine.setup import COLOURS, Setup
from zombie_nb.games.zombie_mall.guide.positions import human, position
from zombie_nb.games.zombie_mall.rules.checks import check
from zombie_nb.games.zombie_mall.state import Draw

#: Twenty by fifteen spaces of open floor, all one walkway.
HALL = " / ".join(["plaza:0 plaza:0 plaza:0 plaza:0"] * 3)


def game_at(
    stage,
    *players,
    tokens="",
    layout=HALL,
    scenario=("escape",),
    dice=(),
    draws=(),
    options=None,
    **details,
):
    """A game from a `position`, by default in an empty hall."""
    scenario = (scenario,) if isinstance(scenario, str) else scenario
    state = position(stage, *players, tokens=tokens, layout=layout, scenario=scenario, **details)
    check(state, Setup(COLOURS[: len(players)]))
    options = {"scenario": scenario} | (options or {})
    return from_position("zombie-mall", state, len(players), dice=dice, draws=draws, **options)


def drafting(drawn, given="", *, size=5, draws=""):
    """The first of two players looks at a draw."""
    draw = Draw(size, tuple(drawn.split()))
    return game_at("draft", human(None, given), human(None), draw=draw, draws=draws.split())


def play(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def mall(game):
    return game.view().mall


def player(game, seat=0):
    return mall(game).players[seat]


def shown(game, rule, nth=0):
    """What the board was given by the first (or nth) event of a rule."""
    return [event.detail for event in game.events() if event.rule == rule][nth]


def option(game, id):
    return next(each for each in game.prompt.options if each.id == id)
