"""The rules as text: those of `rules.toml`, and one for each card, ability and objective."""

from collections import Counter
from collections.abc import Mapping
from types import MappingProxyType

from zombie_nb.engine.rules import Rule, read_rules
from zombie_nb.engine.words import listed, sentence, spelled

from . import CONTENT, parts
from .parts import CARDS, FACES, ITEMS, POWERS, STAPLES, SYMBOLS, Power


def _die() -> str:
    shows = {
        "overkill": "an Overkill",
        "blank": "nothing",
        "wound": "1 wound",
        "wounds": "2 wounds",
    }
    faces = (f"{spelled(n)} show{'s' * (n == 1)} {shows[face]}" for face, n in FACES.items())
    return f"Of its {spelled(parts.DIE.total)} faces, {listed(faces)}"


def _symbols() -> str:
    counts = Counter(CARDS[card].symbol for card in Counter(STAPLES | ITEMS).elements())
    if len({counts[symbol] for symbol in SYMBOLS}) == 1:
        return sentence(f"{spelled(counts[SYMBOLS[0]])} search cards bear each symbol")
    return f"The search cards bear these symbols: {listed(f'{counts[s]} {s}' for s in SYMBOLS)}"


def _centre() -> str:
    ability = parts.ABILITIES.get(parts.COURTYARDS["coop"].abilities.get("5", ""))
    return f" It also has a {ability.kind} ability, {ability.name}." if ability else ""


def _rule(power: Power) -> Rule:
    side = {"coop": " (co-operative)", "competitive": " (competitive)"}.get(power.kind, "")
    return Rule(power.rule, power.name + side, power.text, power.source)


#: What the rules' texts and the guide may say, beside the content itself.
BLANKS = {
    "die": _die(),
    "centre": _centre(),
    "symbols": _symbols(),
    "player_cards": len(parts.PLAYER_CARDS),
    "search_cards": parts.SEARCHES + parts.SUPPLY_ITEMS,
    "staples": sum(STAPLES.values()),
    "items": sum(ITEMS.values()),
    "supply_items": parts.SUPPLY_ITEMS,
    "survivors": parts.MOST_SURVIVORS,
    "objective_cards": len(parts.OBJECTIVE_SIDES),
    "all_objectives": parts.ALL_OBJECTIVES,
}
_WRITTEN = read_rules(__package__, CONTENT, **BLANKS)
RULES: Mapping[str, Rule] = MappingProxyType(
    {**_WRITTEN, **{id: _rule(power) for id, power in POWERS.items()}}
)
