"""What is in the box, and the numbers that the rules turn on."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from zombie_nb.engine.chances import evenly
from zombie_nb.engine.rules import Rule, read_data, read_rules

ZOMBIES = 18
TRAPS = 2
MOVES = 3
FULL_AMMO = 9
BARRICADE, STRONGEST_BARRICADE = 2, 6
SUPPLY_REPAIR = 2
SEARCH_ITEMS, SUPPLY_ITEMS = 12, 8
FIRST_HAND, NEXT_HAND = 8, 4
CARDS_OFFERED = 3
OBJECTIVES_DRAWN = 3
LARGEST_HORDE = 3
TRACK_SPACES = 5
SURVIVORS = {"easy": 3, "normal": 2, "hard": 1, "epic": 0}
SYMBOLS = ("leaf", "moon", "drop", "sun")
WEAPONS = ("melee", "ranged")

FACE_NAMES = {"overkill": "Overkill", "blank": "Blank", "wound": "1 wound", "wounds": "2 wounds"}
FACE_WOUNDS = {"overkill": 0, "blank": 0, "wound": 1, "wounds": 2}
DIE = evenly(("overkill", "overkill", "blank", "blank", "wound", "wounds"), FACE_NAMES.__getitem__)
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
    source: str
    plan: list[str]
    abilities: dict[str, str]
    card: str = ""
    spots: dict[str, int] = field(default_factory=dict)

    @property
    def symbol(self) -> str:
        return self.card.partition("-")[0]


@dataclass(frozen=True)
class Power:
    """Anything with an effect of its own. `hooks` attaches that effect, by the id of its `rule`."""

    rule: str
    name: str
    text: str
    source: str = "house"
    kind: str = ""
    short: str = ""
    #: Of a horde action.
    menace: int = 0
    #: Of a side of an objective: what completes it with two, three and four humans.
    need: tuple[int, ...] = ()


@dataclass(frozen=True)
class PlayerCard:
    name: str
    human: Power
    zombie: Power
    track: tuple[Power, ...]


@dataclass(frozen=True)
class SearchCard:
    """Its id is its design and its symbol, such as "axe-sun"."""

    design: str
    symbol: str
    power: Power


def _side(id: str, side: str, objective: dict[str, Any]) -> Power:
    data = objective[side]
    two, three, four = data["need"]
    more = f"{three} with more" if three == four else f"{three} with three, {four} with four"
    count = two if two == three == four else f"{two} with two humans, {more}"
    text = f"{data['text']} {objective['unit']}: {count}."
    rule = f"objective.{id}.{side}"
    return Power(rule, objective["name"], text, data["source"], side, need=(two, three, four))


_STORES = read_data(__package__, "stores.toml")
STORES = {id: Face(**each) for id, each in _STORES["stores"].items()}
#: The faces of each card.
MALL_CARDS = {
    face.card: [id for id in STORES if STORES[id].card == face.card] for face in STORES.values()
}
COURTYARDS = {id: Face(**each) for id, each in _STORES["courtyards"].items()}
ABILITIES = {id: Power(f"ability.{id}", **each) for id, each in _STORES["abilities"].items()}

_PLAYERS = read_data(__package__, "players.toml")
HORDE_ACTIONS = {id: Power(f"horde.{id}", **each) for id, each in _PLAYERS["horde"].items()}
PLAYER_CARDS = {
    id: PlayerCard(
        each["name"],
        Power(f"human.{id}", each["name"], **each["human"]),
        Power(f"passive.{id}", f"Zombie {each['name']}", **each["zombie"]),
        tuple(HORDE_ACTIONS[action] for action in each["track"]),
    )
    for id, each in _PLAYERS["players"].items()
}

_CARDS = read_data(__package__, "cards.toml")
_COPIES = [(id, symbol) for id, each in _CARDS.items() for symbol in each.pop("symbols")]
DESIGNS = {id: Power(f"card.{id}", **each) for id, each in _CARDS.items()}
CARDS = {f"{id}-{symbol}": SearchCard(id, symbol, DESIGNS[id]) for id, symbol in _COPIES}
_COUNTS = Counter(f"{id}-{symbol}" for id, symbol in _COPIES)
#: The cards that are always in the search deck, and those that may be in either deck.
STAPLES = {id: n for id, n in _COUNTS.items() if CARDS[id].power.kind in ("event", "pickup")}
ITEMS = {id: n for id, n in _COUNTS.items() if id not in STAPLES}
SEARCHES = sum(STAPLES.values()) + SEARCH_ITEMS

OBJECTIVE_SIDES = {
    id: {side: _side(id, side, each) for side in COURTYARDS}
    for id, each in read_data(__package__, "objectives.toml").items()
}
OBJECTIVE_NAMES = {id: sides["coop"].name for id, sides in OBJECTIVE_SIDES.items()}


def _powers() -> Iterator[Power]:
    yield from ABILITIES.values()
    yield from DESIGNS.values()
    yield from (card.human for card in PLAYER_CARDS.values())
    yield from (card.zombie for card in PLAYER_CARDS.values())
    yield from HORDE_ACTIONS.values()
    yield from (side for sides in OBJECTIVE_SIDES.values() for side in sides.values())


def _rule(power: Power) -> Rule:
    side = {"coop": " (co-operative)", "competitive": " (competitive)"}.get(power.kind, "")
    return Rule(power.rule, power.name + side, power.text, power.source)


POWERS = {power.rule: power for power in _powers()}
RULES: Mapping[str, Rule] = MappingProxyType(
    {**read_rules(__package__), **{id: _rule(power) for id, power in POWERS.items()}}
)


def card_name(card: str) -> str:
    return CARDS[card].power.name


def card_and_symbol(card: str) -> str:
    return f"{card_name(card)} ({CARDS[card].symbol})"


def sourced(power: Power) -> str:
    return f"{power.text} ({power.source})"
