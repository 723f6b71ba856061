"""What items and events can do, and the words for a card from its numbers."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from zombie_nb.engine.words import counted, listed, sentence, spelled

from . import CONTENT, NUMBERS

if TYPE_CHECKING:
    from .cards import Card

ItemEffect = Literal[
    "keys", "cancel-bite", "first-aid", "reload", "boost", "flare", "heal", "armour", "shield"
]
EventEffect = Literal["cellar", "ambush", "resident", "frenzy", "smash", "barricade", "draw"]
Effect = Literal[ItemEffect, EventEffect, "nothing"]


class Amount(NamedTuple):
    least: int
    usual: int
    most: int


AMOUNTS = {
    "boost": Amount(3, 8, 12),
    "flare": Amount(1, 2, 9),
    "heal": Amount(1, 1, 5),
    "armour": Amount(2, 6, 6),
    "shield": Amount(2, 3, 6),
    "draw": Amount(1, 2, 5),
}


def faces(least: int, most: int = 6) -> str:
    """'a 6', 'a 5 or 6', 'a 3 or more', 'a 3, 4 or 5'."""
    return f"a {least} or more" if least < 5 < most else f"a {listed(range(least, most + 1), 'or')}"


def wording(card: "Card") -> str:
    if card.kind == "weapon":
        return " ".join(filter(None, (_reach(card), _chart(card), _wear(card))))
    n = card.amount
    texts: dict[Effect, str] = {
        "keys": "The car is unlocked. With everyone aboard, start it on "
        f"{faces(NUMBERS['starts_on'])}.",
        "cancel-bite": "Use it as a bite lands: you don't fall back, take a wound or roll for "
        "infection.",
        "first-aid": "Saves you from one failed infection roll. From then on you may turn at any "
        "time.",
        "reload": "Reload your gun, or cancel its fumble.",
        "boost": f"Use it before you act, and have {n} AP this turn.",
        "flare": f"Drop it at your feet. For {_some(n, 'zombie turn')}, none steps onto that "
        "square or one beside it.",
        "heal": f"Heal {_some(n, 'wound')}. You have the AP back from your next turn.",
        "armour": f"While you hold it, a zombie needs {faces(n)} to bite you.",
        "shield": f"When a zombie that you face bites you, roll a die: {faces(n)} blocks it.",
        "cellar": "This search square becomes the cellar door. There is one more square to search "
        "down there.",
        "ambush": "An extra zombie appears on the nearest free square. Whoever kills it draws a "
        "card.",
        "resident": "An extra zombie gets up in a room of the house that has no figure in it.",
        "frenzy": "On their next turn the zombies have twice their AP.",
        "smash": "The zombie side takes away one barricade.",
        "barricade": "Barricade any one door or window for nothing.",
        "draw": f"Draw {_some(n, 'extra card')}.",
        "nothing": "It is of no use." if card.kind == "item" else "Nothing happens.",
    }
    return texts[card.effect]


def _some(number: int, noun: str) -> str:
    return f"{spelled(number)} {noun}{'s' * (number != 1)}"


def _reach(card: "Card") -> str:
    wide = f"Covers {counted(card.range, 'square')} by 3, and hits"
    return {
        "": f"Range {card.range}." * (card.range > 1),
        "row": f"{wide} the nearest row of zombies.",
        "area": f"{wide} every zombie there.",
        "blast": f"Range {card.range}. It also hits every zombie beside the target.",
    }[card.spread]


def _chart(card: "Card") -> str:
    if (card.kills_on, card.pushes_on, card.spins) == (6, 5, False) and card.range > 1:
        return ""
    parts = [f"{faces(card.kills_on)} kills"] * (card.kills_on <= 6)
    if card.pushes_on < card.kills_on:
        does = "lets you face the zombie any way" if card.spins else "pushes"
        parts.append(f"{faces(card.pushes_on, card.kills_on - 1)} {does}")
    return f"{sentence(' and '.join(parts)) or 'It does no harm'}."


def _wear(card: "Card") -> str:
    if card.fumble == "empties":
        club = CONTENT["cards"].get(card.when_empty)
        then = f"it then fights as the {club['name']}" if club else "you then fight bare-handed"
        fumbles = f"{sentence(spelled(card.spare + 1))} fumbles empty" if card.spare else ""
        return f"{fumbles or 'A fumble empties'} it; {then}."
    penalties = {
        "breaks": "A fumble uses it up.",
        "infects": "A fumble costs no AP and no wound, but you roll for infection.",
    }
    return f"{penalties.get(card.fumble, '')} {'One use only.' * card.once}".strip()
