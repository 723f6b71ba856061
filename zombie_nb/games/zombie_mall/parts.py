"""The cards and scenarios, and the numbers that the rules turn on."""

from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import Any, Literal, NamedTuple

from zombie_nb.engine.chances import evenly
from zombie_nb.engine.rules import read_data, read_rules
from zombie_nb.engine.words import listed
from zombie_nb.grid.squares import COMPASS

D10 = evenly(range(10))
D4 = evenly(range(1, 5), lambda face: f"{face}: {COMPASS[face - 1]}")

BANDAGES = 3
ADRENALINE = 3
MOST_ADRENALINE = 5
WINS_ON = 5
RETURNS_ON = 5
TWO_SPAWN_ON = 4
ZOMBIE_FIGURES = 40
HAND, DRAW = 3, 5
TETHER = 5
BLAST_NEEDS = 10
SHOVE_PRICE = 5
RALLY_RANGE = 2

RULES = read_rules(__package__)


class Perks(NamedTuple):
    """What character cards do. Most are added to the roll or the number that they name."""

    move: int = 0
    fight: int = 0
    aim: int = 0
    recover: int = 0
    horde: int = 0
    loot: int = 0
    bandages: int = 0
    adrenaline: int = 0
    most_adrenaline: int = 0
    #: Added to a spawn distance under 2.
    wary: int = 0
    #: Added to the fights of other humans nearby.
    rally: int = 0
    #: How far a zombie can be pushed onto somebody else.
    shove: int = 0
    #: These four are on or off: cheap clutter, weapons that last, a baby, and the roll for one.
    nimble: int = 0
    careful: int = 0
    expecting: int = 0
    coach: int = 0
    #: Points bonuses: three that are paid at once, and three at the end.
    per_kill: int = 0
    per_flight: int = 0
    per_loot: int = 0
    per_survivor: int = 0
    if_human: int = 0
    multiplier: int = 1


_BONUSES = ("per_kill", "per_flight", "per_loot", "per_survivor", "if_human", "multiplier")


@dataclass(frozen=True)
class Weapon:
    title: str
    bonus: int = 0
    wears: int = 0
    reach: int = 0
    blast: int = 0

    @property
    def fails(self) -> str:
        return "runs out" if self.reach else "breaks"

    @property
    def text(self) -> str:
        if self.blast:
            return f"Kills all zombies within {self.blast}, once."
        reach = f", range {self.reach}" if self.reach else ""
        low = listed(range(self.wears), "or")
        wear = f"{self.fails} on {low}" if self.wears else "never breaks"
        return f"+{self.bonus}{reach}; {wear}."


@dataclass(frozen=True)
class Character:
    title: str
    text: str
    perks: Perks
    copies: int = 1
    source: str = "house"
    #: What the published rules say of a card whose blanks we filled.
    published: str = ""
    adjective: bool = False
    forced: bool = False
    age: str = ""
    career: str = ""
    weapon: str = ""
    #: The career whose points bonus this card cancels.
    cancels: str = ""

    @property
    def traits(self) -> list[str]:
        return [each for each in ("Forced" * self.forced, self.age, self.career) if each]


@dataclass(frozen=True)
class Loot:
    kind: Literal["item", "survivor", "event", "objective"]
    title: str
    text: str
    copies: int = 1
    source: str = "house"
    weapon: str = ""
    bandages: int = 0
    adrenaline: int = 0
    points: int = 0
    spawns: int = 0
    disarms: bool = False


class Role(NamedTuple):
    aim: str
    cards: tuple[str, ...] = ()
    either: tuple[str, ...] = ()
    hunted: bool = False
    starts_in: tuple[str, ...] = ()


class Apart(NamedTuple):
    """How far one starts from the nearest of some others."""

    role: int
    others: tuple[int, ...]
    least: int = 0
    most: int | None = None


@dataclass(frozen=True)
class Scenario:
    rule: str
    goal: str
    escapes: bool = False
    roles: tuple[Role, ...] = ()
    apart: tuple[Apart, ...] = ()
    tethers: tuple[tuple[int, int], ...] = ()

    @property
    def title(self) -> str:
        return RULES[self.rule].title

    @property
    def chase(self) -> bool:
        return any(role.hunted for role in self.roles)


def _tuples(table: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(each) if isinstance(each, list) else each for key, each in table.items()}


def _scenario(roles: Any = (), apart: Any = (), tethers: Any = (), **rest: Any) -> Scenario:
    return Scenario(
        roles=tuple(Role(**_tuples(role)) for role in roles),
        apart=tuple(Apart(**_tuples(each)) for each in apart),
        tethers=tuple((role, anchor) for role, anchor in tethers),
        **rest,
    )


def _loot(card: dict[str, Any]) -> Loot:
    weapon = WEAPONS.get(card.get("weapon", ""))
    return Loot(title=weapon.title, text=weapon.text, **card) if weapon else Loot(**card)


_LOOT = read_data(__package__, "loot.toml")
WEAPONS = {id: Weapon(**each) for id, each in _LOOT["weapons"].items()}
LOOT = {id: _loot(each) for id, each in _LOOT["cards"].items()}
CHARACTERS = {
    id: Character(**each | {"perks": Perks(**each["perks"])})
    for id, each in read_data(__package__, "characters.toml").items()
}
SCENARIOS = {id: _scenario(**each) for id, each in read_data(__package__, "scenarios.toml").items()}
CARDS: dict[str, Character | Loot] = {**CHARACTERS, **LOOT}
#: The weapon on each card that has one, character and loot alike.
ARMS = {id: WEAPONS[card.weapon] for id, card in CARDS.items() if card.weapon}
_WITHOUT_BONUS = {
    id: card.perks._replace(**{name: Perks._field_defaults[name] for name in _BONUSES})
    for id, card in CHARACTERS.items()
}


def title_of(card: str) -> str:
    return CARDS[card].title


def cancelled(cards: tuple[str, ...]) -> list[str]:
    """The cards of a hand whose points bonus another of them cancels."""
    careers = {CHARACTERS[card].cancels for card in cards} - {""}
    return [card for card in cards if CHARACTERS[card].career in careers]


@lru_cache(maxsize=4096)
def perks_of(cards: tuple[str, ...]) -> Perks:
    """All that a hand does, together."""
    lost = cancelled(cards)
    each = [_WITHOUT_BONUS[card] if card in lost else CHARACTERS[card].perks for card in cards]
    *added, _ = map(sum, zip(Perks(), *each, strict=True))
    return Perks._make((*added, prod([perks.multiplier for perks in each])))
