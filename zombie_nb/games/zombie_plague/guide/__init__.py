"""How to teach Zombie Plague."""

from collections.abc import Iterator

from zombie_nb.engine.setup import Setup
from zombie_nb.kit.box import Card
from zombie_nb.kit.guides.guide import Guide

from .. import BOX
from ..content import CONTENT
from ..content.cards import CARDS, DECKS
from ..content.layout import HOUSE, OPENINGS, OUTER, SPOTS
from ..rules.rulebook import BLANKS
from . import basics, cards, cases, endings, extras
from .editor import EDITOR
from .staging import deck_list

_BLANKS = BLANKS | {
    "searches": len(CONTENT["searches"]),
    "searches_with_cellar": len(SPOTS),
    "indoor_searches": sum(SPOTS[id].square in HOUSE for id in CONTENT["searches"]),
    "doors": sum(OPENINGS[id].kind == "door" for id in OUTER),
    "windows": sum(OPENINGS[id].kind == "window" for id in OUTER),
    "truce_breakers": str(BLANKS["snaps"]).removeprefix("a "),
}


def _applies(rule: str, setup: Setup) -> bool:
    options, card = setup.options, rule.removeprefix("card.")
    automatic = options["zombies"] == "auto"
    if card in CARDS:
        return card in DECKS[options["deck"]]
    if rule.startswith("variant.aftermath"):
        return bool(options["aftermath"])
    in_force: dict[str, bool] = {
        "setup.roles": not automatic or setup.players == 1,
        "setup.roles-auto": automatic,
        "variant.short": options["short"],
        "win.house": not options["short"],
        "win.cellar-garage": not options["short"],
    }
    return in_force.get(rule, True)


def _deck_lists(setup: Setup) -> Iterator[Card]:
    """Each card is in the reference already, as a rule. These say how many there are."""
    deck = DECKS[setup.options["deck"]]
    for kind in "weapon", "item", "event":
        copies = {CARDS[id].name: n for id, n in deck.items() if CARDS[id].kind == kind}
        names = ", ".join(f"{name} ({n})" for name, n in copies.items())
        title = deck_list(kind, setup.options["deck"])
        yield Card(title, f"{names or 'None'}.", BOX.rules["parts.copies"].source)


GUIDE = Guide(
    __package__,
    *(part.script for part in (basics, cases, endings, extras, cards)),
    fill=lambda text: CONTENT.fill(text, **_BLANKS),
    applies=_applies,
    cards=_deck_lists,
    editor=EDITOR,
)
