"""What is in the box, and the numbers that the rules turn on."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from zombie_nb.engine.chances import evenly
from zombie_nb.engine.rules import SOURCES

from . import CONTENT
from .effects import FIXTURES, Effect, split

NUMBERS = CONTENT["numbers"]
ZOMBIES: int = NUMBERS["zombies"]
TRAPS: int = NUMBERS["traps"]
MOVES: int = NUMBERS["moves"]
FULL_AMMO: int = NUMBERS["ammo"]
BARRICADE: int = NUMBERS["barricade"]
STRONGEST_BARRICADE: int = NUMBERS["strongest_barricade"]
SUPPLY_REPAIR: int = NUMBERS["supply_repair"]
SEARCH_ITEMS: int = NUMBERS["search_items"]
FIRST_HAND: int = NUMBERS["first_hand"]
NEXT_HAND: int = NUMBERS["next_hand"]
CARDS_OFFERED: int = NUMBERS["cards_offered"]
OBJECTIVES_DRAWN: int = NUMBERS["objectives"]
LARGEST_HORDE: int = NUMBERS["largest_horde"]
SURVIVORS: dict[str, int] = {
    level: NUMBERS["survivors"][level] for level in ("easy", "normal", "hard", "epic")
}
#: Each human's own in a race, by how many humans there are. That makes up to four in all.
RACE_SURVIVORS = {2: 2, 3: 1, 4: 1}
MOST_SURVIVORS = max(4, *SURVIVORS.values())
TRACK_SPACES = 5
SHOT_AMMO = 1
SYMBOLS = ("leaf", "moon", "drop", "sun")
ALL_OBJECTIVES = ("the objective", "both objectives", "all three objectives")[OBJECTIVES_DRAWN - 1]

FACE_NAMES = {"overkill": "Overkill", "blank": "Blank", "wound": "1 wound", "wounds": "2 wounds"}
FACE_WOUNDS = {"overkill": 0, "blank": 0, "wound": 1, "wounds": 2}
DIE = evenly(sorted(CONTENT["dice"]["melee"], key=list(FACE_NAMES).index), FACE_NAMES.__getitem__)
#: How many times each face is on the die.
FACES = dict(DIE.weighted())


@dataclass(frozen=True)
class Mode:
    name: str
    players: range
    competitive: bool = False
    zombie_player: bool = False


MODES = {
    "coop-vs-zombie": Mode("Team against a zombie player (3-5)", range(3, 6), zombie_player=True),
    "coop": Mode("Team (2-4)", range(2, 5)),
    "competitive-vs-zombie": Mode(
        "Race against a zombie player (3-5)", range(3, 6), competitive=True, zombie_player=True
    ),
    "competitive": Mode("Race (2-4)", range(2, 5), competitive=True),
    "solo": Mode("Solo", range(1, 2)),
}
#: Which side of the Courtyard and of the objectives is up in each.
SIDES = {id: "competitive" if mode.competitive else "coop" for id, mode in MODES.items()}


@dataclass(frozen=True)
class Face:
    """One side of a mall card. Rooms are numbered from 1."""

    name: str
    short: str
    plan: list[str]
    abilities: dict[str, str] = field(default_factory=dict)
    source: str = "house"
    card: str = ""
    spots: dict[str, int] = field(default_factory=dict)

    @property
    def symbol(self) -> str:
        return self.card.partition("-")[0]


@dataclass(frozen=True)
class Power:
    """Anything that has effects: a card, an ability, a horde action, a side of an objective."""

    rule: str
    name: str
    text: str
    source: str
    kind: str
    effects: tuple[Effect, ...]
    short: str = ""
    #: Of a horde action.
    menace: int = 0
    #: Of a side of an objective: what completes it with two, three and four humans.
    need: tuple[int, ...] = ()

    @cached_property
    def effect_ids(self) -> frozenset[str]:
        return frozenset(each.id for each in self.effects)

    def has(self, effect: str) -> bool:
        return effect in self.effect_ids

    def amount(self, effect: str) -> int:
        return sum(each.amount for each in self.effects if each.id == effect)


@dataclass(frozen=True)
class PlayerCard:
    name: str
    human: Power
    zombie: Power
    track: tuple[Power, ...]
    track_source: str


@dataclass(frozen=True)
class SearchCard:
    """Its id is its design and its symbol, such as "axe-sun"."""

    design: str
    symbol: str
    power: Power


def _power(rule: str, name: str, kind: str, entry: Mapping[str, Any]) -> Power:
    effects = tuple(Effect(*split(each), rule, name, kind) for each in entry["effects"])
    words = [CONTENT.fill_loosely(CONTENT["effects"][e.id], amount=e.amount) for e in effects]
    text = " ".join(words or ["It has no effect."]) + " Your turn ends." * (kind == "stopping")
    short, amount = entry.get("short", name), effects[0].amount if effects else 0
    short = CONTENT.fill_loosely(short, amount=amount) if amount or "{" not in short else name
    source = entry.get("source", "house")
    return Power(rule, name, text, source, kind, effects, short, entry.get("menace", 1))


def _ability(id: str, entry: Mapping[str, Any]) -> Power:
    kind = FIXTURES.get(id, "stopping" if entry.get("stopping") else "running")
    return _power(f"ability.{id}", entry["name"], kind, entry)


def _player(id: str, entry: Mapping[str, Any]) -> PlayerCard:
    name, track = entry["name"], entry["track"]
    return PlayerCard(
        name,
        _power(f"human.{id}", name, "human", entry["human"]),
        _power(f"passive.{id}", f"Zombie {name}", "zombie", entry["zombie"]),
        tuple(HORDE_ACTIONS[action] for action in track["actions"]),
        track.get("source", "house"),
    )


def _side(id: str, side: str, objective: Mapping[str, Any]) -> Power:
    entry, rule, name = objective[side], f"objective.{id}.{side}", objective["name"]
    two, three, four = need = tuple(entry["need"])
    more = f"{three} with more" if three == four else f"{three} with three, {four} with four"
    count = two if two == three == four else f"{two} with two humans, {more}"
    text = f"{CONTENT.fill_loosely(entry['text'])} {objective['unit']}: {count}."
    effect = Effect(f"objective.{id}", 0, rule, name, side)
    return Power(rule, name, text, entry.get("source", "house"), side, (effect,), need=need)


STORES = {id: Face(**each) for id, each in CONTENT["stores"].items()}
#: The faces of each card.
MALL_CARDS = {
    face.card: [id for id in STORES if STORES[id].card == face.card] for face in STORES.values()
}
COURTYARDS = {id: Face(**each) for id, each in CONTENT["courtyards"].items()}
ABILITIES = {id: _ability(id, each) for id, each in CONTENT["abilities"].items()}

HORDE_ACTIONS = {
    id: _power(f"horde.{id}", each["name"], "horde", each) for id, each in CONTENT["horde"].items()
}
PLAYER_CARDS = {id: _player(id, each) for id, each in CONTENT["players"].items()}

DESIGNS = {
    id: _power(f"card.{id}", each["name"], each["kind"], each)
    for id, each in CONTENT["cards"].items()
}
_COPIES = [(id, symbol) for id, each in CONTENT["cards"].items() for symbol in each["symbols"]]
CARDS = {f"{id}-{symbol}": SearchCard(id, symbol, DESIGNS[id]) for id, symbol in _COPIES}
_COUNTS = Counter(f"{id}-{symbol}" for id, symbol in _COPIES)
#: The cards that are always in the search deck, and those that may be in either deck.
STAPLES = {id: n for id, n in _COUNTS.items() if CARDS[id].power.kind in ("event", "pickup")}
ITEMS = {id: n for id, n in _COUNTS.items() if id not in STAPLES}
EVENTS = frozenset(id for id, card in CARDS.items() if card.power.kind == "event")
#: The cards that bear each symbol. The Courtyard's symbol is "".
BEARING = {
    symbol: frozenset(id for id, card in CARDS.items() if card.symbol == symbol)
    for symbol in (*SYMBOLS, "")
}
SEARCHES = sum(STAPLES.values()) + SEARCH_ITEMS
SUPPLY_ITEMS = sum(ITEMS.values()) - SEARCH_ITEMS

OBJECTIVE_SIDES = {
    id: {side: _side(id, side, each) for side in ("coop", "competitive")}
    for id, each in CONTENT["objectives"].items()
}
OBJECTIVE_NAMES = {id: sides["coop"].name for id, sides in OBJECTIVE_SIDES.items()}


def _powers() -> Iterator[Power]:
    yield from ABILITIES.values()
    yield from DESIGNS.values()
    yield from (card.human for card in PLAYER_CARDS.values())
    yield from (card.zombie for card in PLAYER_CARDS.values())
    yield from HORDE_ACTIONS.values()
    yield from (side for sides in OBJECTIVE_SIDES.values() for side in sides.values())


POWERS = {power.rule: power for power in _powers()}


@lru_cache(maxsize=1024)
def by_design(cards: tuple[str, ...]) -> Mapping[str, str]:
    """One of each: copies that differ only in their symbol are the same to whoever has them."""
    return {CARDS[card].design: card for card in cards}


def card_name(card: str) -> str:
    return CARDS[card].power.name


def card_and_symbol(card: str) -> str:
    return f"{card_name(card)} ({CARDS[card].symbol})"


def sourced(power: Power) -> str:
    """All that there is to read of it, and where that comes from."""
    return f"{power.name}: {power.text} {SOURCES[power.source]}"
