"""Starts a game of Zombie Mall at a position, and reads it."""

import zombie_nb as znb
from zombie_nb.games.zombie_mall.content.plan import SQUARES, name

#: Open floor, all one walkway, but for the radio and the entrance that a mall needs, in A11 to J15.
HALL = """layout = [
    [Plaza, Plaza, Plaza, Plaza],
    [Plaza, Plaza, Plaza, Plaza],
    [Electronics 180, Cafe 180, Plaza, Plaza]]"""


def in_mall(text, players=1, *, dice=(), draws=(), **options):
    """A game from a position's text, in the usual mall."""
    return znb.position(f"Zombie Mall; {text}", players, **options).game(
        seed=1, rolls=dice, draws=draws
    )


def in_hall(text, players=1, **more):
    return in_mall(f"{HALL}; {text}", players, **more)


def drafting(drawn, given="", *, draws=""):
    """The first of two players looks at a draw."""
    return in_mall(f"phase = Draft; Red: {given}; drawn = [{drawn}]", 2, draws=draws.split())


def listing(squares):
    return f"[{', '.join(map(name, squares))}]"


def spaces(names):
    return [SQUARES[each] for each in names.split()]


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
