"""The rules as text, one more for each card, and the primer: all with this edition's numbers."""

from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType

from zombie_nb.engine.rules import Rule, read_rules
from zombie_nb.engine.words import counted, listed, percent

from ..content import CONTENT, NUMBERS
from ..content.cards import CARDS, DECKS, FISTS
from ..content.effects import faces
from ..content.layout import CAR_DOORS, COLUMNS, OUTER, ROOMS, ROWS, SEALABLE
from ..view import View
from .moves import WINDOW_AP
from .phases.barricades import UNBARRICADE_AP

_ROOMS = [room for room in ROOMS.values() if room.id != "cellar"]
#: What the rules' texts, the primer and the guide may say, beside the content itself.
BLANKS = {
    "columns": COLUMNS,
    "rows": ROWS,
    "rooms": sum(room.house for room in _ROOMS),
    "outbuildings": "".join(
        f" The {room.name} is no part of it." for room in _ROOMS if not room.house
    ),
    "outer": len(OUTER),
    "sealable": listed(f"the {ROOMS[id].name}" for id in SEALABLE) or "none",
    "decks": listed(f"{counted(sum(DECKS[id].values()), 'card')} in the {id} deck" for id in DECKS),
    "door": next(iter(CAR_DOORS)),
    "window": WINDOW_AP,
    "unbarricade": UNBARRICADE_AP,
    "bites": faces(NUMBERS["bites_on"]),
    "turns": faces(1, NUMBERS["turns_on"]),
    "fever": faces(1, NUMBERS["fever_on"]),
    "starts": faces(NUMBERS["starts_on"]),
    "snaps": faces(NUMBERS["truce_breaks_on"]),
}

RULES: Mapping[str, Rule] = MappingProxyType(
    {
        **read_rules(CONTENT.package, CONTENT, **BLANKS),
        **{
            each.rule: Rule(each.rule, each.name, each.text, each.source) for each in CARDS.values()
        },
    }
)

_GOAL = (
    "Search every marked square and barricade yourselves {where}, or find the keys and drive "
    "away, before the zombies turn you all."
)
_PRIMER = {
    "The goal": _GOAL.format(where="in"),
    "Your turn": "Each human has {numbers.human_ap} action points (AP). A step, a quarter turn, a "
    "search, a barricade or an attack costs 1, and you act on whatever you face. Click a lit "
    "square to walk there, or a lit search square, door, window or zombie to deal with it. The "
    "arrow keys turn and step too.",
    "The zombies": "{numbers.arrivals:Word arrives/arrive} each round, and each has "
    "{numbers.zombie_ap} AP to step, turn or bite. A bite lands on {bites}; then {turns} turns "
    "you, and anything else costs you 1 AP for good. {numbers.mob:Word} zombies together break a "
    "barricade.",
    "Fighting": "With a plain weapon a {kills} kills, a {pushes} pushes and a 1 ends your turn. "
    "Bare hands kill {punch} of the time, so search before you fight.",
    "Three ways to win": "Make a fort of the house, which has {outer:word way in/ways in}, or of "
    "the cellar if you find it. A fort fails while it has a gap, a zombie in it or a human out of "
    "it, and while any square is still to search. Or find the keys, get everyone into the car, and "
    "roll {starts}.",
}


def goal(view: View) -> str:
    """A spectator is told the humans' goal."""
    where = "into one room" if view.short else "in"
    if view.seat is not None and view.seat == view.zombie_seat:
        text = (
            "You run the zombies. Bite the humans until none is left, before they finish searching "
            f"and barricade themselves {where}, or drive away."
        )
    else:
        text = _GOAL.format(where=where)
    fight = "If the barricades hold, the survivors turn on each other, and the last alive wins."
    return f"{text} {fight}" if view.aftermath else text


def primer(punch: Fraction) -> tuple[tuple[str, str], ...]:
    """`punch` is the chance that bare hands kill."""
    words = BLANKS | {"punch": percent(punch), "kills": FISTS.kills_on, "pushes": FISTS.pushes_on}
    return tuple((heading, CONTENT.fill(text, **words)) for heading, text in _PRIMER.items())
