"""The radio is a token until help is called, and then a card that belongs to no deck."""

from zombie_nb.kit.grid.squares import Square

from ..content.parts import SCENARIOS
from ..rules.hands import Cards
from ..state import Mall, Pile

CARD = "radio"


def in_play(mall: Mall) -> bool:
    return any(SCENARIOS[plot.id].escapes for plot in mall.plots)


def call(mall: Mall) -> None:
    """Its card lies with the discards until somebody is given it."""
    mall.radio, mall.called, mall.discards = None, True, (CARD, *mall.discards)


def put(mall: Mall, at: Square | None) -> None:
    """Nobody has called after all."""
    mall.radio, mall.called, mall.discards = at, False, others(mall.discards)
    mall.help_comes = 0
    piles = (Pile(pile.at, others(pile.cards)) for pile in mall.piles)
    mall.piles = tuple(pile for pile in piles if pile.cards)
    for player in mall.players:
        player.loot = others(player.loot)


def others(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != CARD)
