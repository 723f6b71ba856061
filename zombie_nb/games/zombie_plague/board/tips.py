"""A word of help for each kind of decision, by the rule that asks for it."""

from collections.abc import Mapping
from types import MappingProxyType

from ..content.cards import CARDS, Card

_PLAIN = {
    "setup.place": "Choose a lit square on the edge. The figure will face inward.",
    "setup.wild": "A wild lets the zombies choose any lit edge. Take the one nearest the humans.",
    "human.points": "A yellow dot is a cost in AP. Choose one to walk, a ring to search or "
    "fight, or an orange plank to barricade.",
    "human.hold": "Each button says what its weapon does. A gun strikes from afar, but can run "
    "empty.",
    "human.trade": "The whole trade costs 1 AP, however many cards change hands.",
    "human.trade-consent": "Nobody takes your cards without your consent. If you decline, no "
    "card moves.",
    "zombie.spawn": "Choose a lit square for the new zombie. It moves this turn, so put it near "
    "a human or a way in.",
    "zombie.points": "Choose a numbered zombie, then a yellow dot or a human. Move those that "
    "matter, and let the rest move themselves.",
}
_BY_EFFECT = {
    "reload": "Use it now and the gun stays loaded, or keep it and reload later for no AP.",
    "cancel-bite": "A bite costs 1 AP for good, and may turn a human at once. This card stops "
    "one bite, and is then gone.",
    "resident": "Choose a lit square indoors. The humans cannot win in the house while this "
    "zombie is in it.",
    "smash": "Choose a barricade to destroy. One with zombies outside it hurts the most.",
    "barricade": "Choose any orange plank, however far away. Don't shut a human out.",
}
_SPIN = "Turn it away from you: each quarter turn back costs it 1 AP."


def _tip(card: Card) -> str:
    return _SPIN if card.spins else _BY_EFFECT.get(card.effect, "")


TIPS: Mapping[str, str] = MappingProxyType(
    _PLAIN | {card.rule: _tip(card) for card in CARDS.values() if _tip(card)}
)
