"""Sets up a position of Zombie Mall in a few words."""

from tests.games.kit import from_position
from zombie_nb.games.zombie_mall.checks import check
from zombie_nb.games.zombie_mall.phases.casting import unbox
from zombie_nb.games.zombie_mall.plan import LAYOUTS, SQUARES
from zombie_nb.games.zombie_mall.state import Draw, Player

#: Twenty by fifteen spaces of open floor, all one walkway.
HALL = " / ".join(["plaza:0 plaza:0 plaza:0 plaza:0"] * 3)
GALLERIA = LAYOUTS["galleria"]


def human(at, cards="", loot="", **fields):
    """`at` is a name such as "C3", a pair, or None."""
    cards, loot = tuple(cards.split()), tuple(loot.split())
    fields = {"bandages": 3, "adrenaline": 3} | fields
    return Player(cards, loot, at=SQUARES.get(at, at), **fields)


def spaces(names):
    return [SQUARES[each] for each in names.split()] if isinstance(names, str) else list(names)


def game_at(
    stage,
    *players,
    zombies="",
    tokens="",
    layout=HALL,
    scenario=("escape",),
    left=None,
    dice=(),
    draws=(),
    options=None,
    **fields,
):
    """A game at the start of a stage, or with `left` after its roll. `fields` are the mall's."""
    scenario = (scenario,) if isinstance(scenario, str) else scenario
    state = unbox(layout, len(players), scenario)
    mall = state.mall
    mall.players, mall.zombies, mall.tokens = list(players), spaces(zombies), tuple(spaces(tokens))
    mall.round, mall.stage, mall.turn.left = int(stage != "draft"), stage, left
    for name, value in fields.items():
        setattr(mall, name, value)
    for card in (*(c for each in players for c in each.cards), *(mall.draw or Draw()).cards):
        state.characters.bag[card] -= 1
    for card in (card for each in players for card in each.loot):
        state.loot.bag[card] -= 1
    if mall.called:
        mall.radio, mall.discards = None, ("radio",)
    check(state, len(players))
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
