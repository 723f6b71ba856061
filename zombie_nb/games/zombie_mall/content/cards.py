"""Character cards, loot cards and weapons. A card's text follows from what it does."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import Any, Literal, NamedTuple

from zombie_nb.engine.words import counted, listed

from . import CONTENT, numbers


class Perks(NamedTuple):
    """What character cards do. characters.toml explains each."""

    move: int = 0
    fight: int = 0
    aim: int = 0
    recover: int = 0
    horde: int = 0
    loot: int = 0
    bandages: int = 0
    adrenaline: int = 0
    most_adrenaline: int = 0
    wary: int = 0
    rally: int = 0
    shove: int = 0
    nimble: int = 0
    careful: int = 0
    expecting: int = 0
    coach: int = 0
    per_kill: int = 0
    per_flight: int = 0
    per_loot: int = 0
    per_survivor: int = 0
    if_human: int = 0
    multiplier: int = 1

    @property
    def text(self) -> str:
        return " ".join(
            _perk_text(perk, amount)
            for perk, amount, usual in zip(self._fields, self, Perks(), strict=True)
            if amount != usual
        )


_BONUSES = ("per_kill", "per_flight", "per_loot", "per_survivor", "if_human", "multiplier")


def _perk_text(perk: str, n: int) -> str:
    add, more = (f"Add {n} to", "more") if n > 0 else (f"Take {-n} off", "less")
    return {
        "move": f"{add} your movement.",
        "fight": f"{add} your rolls against zombies.",
        "aim": f"Add {n} when you shoot from afar.",
        "recover": f"{add} your roll to come back from a bite.",
        "horde": f"Move {counted(n, 'more zombie') if n > 0 else counted(-n, 'zombie') + ' fewer'}"
        " in phase 6.",
        "loot": f"Draw {n + 1} cards when you loot a token.",
        "bandages": f"Your allotment is {counted(abs(n), 'bandage')} "
        f"{'larger' if n > 0 else 'smaller'}.",
        "adrenaline": f"Start with {abs(n)} {more} adrenaline.",
        "most_adrenaline": f"Hold at most {max(0, numbers.MOST_ADRENALINE + n)} adrenaline.",
        "wary": f"Add {n} to a spawn distance under {numbers.WARY_BELOW}. Your spawns never land "
        "on you.",
        "rally": f"Other humans within {counted(numbers.RALLY_RANGE, 'space')} add {n} against "
        "zombies.",
        "shove": f"Pay {numbers.SHOVE_PRICE} points to push an adjacent zombie onto a human up to "
        f"{counted(n, 'space')} away.",
        "nimble": "Clutter costs you only 1.",
        "careful": "Your weapons never break or run out.",
        "expecting": "Labour may start on any turn, and stops you until the birth.",
        "coach": "End your turn beside a player in labour, and deliver the baby on "
        f"{numbers.COACH_BIRTH_ON} or more.",
        "per_kill": f"Score {n} for each kill.",
        "per_flight": f"Score {n} for each zombie that you run from.",
        "per_loot": f"Score {n} each time you loot a token.",
        "per_survivor": f"Score {n} more for each survivor at the end.",
        "if_human": f"Score {n} for ending the game human.",
        "multiplier": f"{'Double' if n == 2 else 'Triple'} your final points.",
    }[perk]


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
        low = [face for face in numbers.FIGHT_DIE.outcomes if face < self.wears]
        wear = f"{self.fails} on {listed(low, 'or')}" if low else "never breaks"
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
    cures: bool = False


def _character(name: str, perks: Any = (), text: str = "", **rest: Any) -> Character:
    effects = Perks(**{perk: int(amount) for perk, amount in dict(perks).items()})
    cancels = f" Cancels your {rest['cancels']} card's points bonus." if "cancels" in rest else ""
    if rest.get("source") == "pack":
        rest.pop("published", None)  # it tells which parts of our card are published
    return Character(name, text or (effects.text + cancels).strip(), effects, **rest)


def _loot(name: str = "", text: str = "", **rest: Any) -> Loot:
    card = Loot(title=name or WEAPONS[rest["weapon"]].title, text="", **rest)
    return Loot(title=card.title, text=text or _loot_text(card), **rest)


def _loot_text(card: Loot) -> str:
    if card.kind == "event":
        effects = [
            _change("Get back", card.bandages, counted(abs(card.bandages), "bandage"), "a bandage"),
            _change("Gain", card.adrenaline, f"{abs(card.adrenaline)} adrenaline", "an adrenaline"),
            _change("Score", card.points, counted(abs(card.points), "point"), "1 point"),
            f"Spawn {counted(card.spawns, 'zombie')}." * bool(card.spawns),
            "Discard your best weapon." * card.disarms,
        ]
        return " ".join(filter(None, effects)) or "Nothing happens."
    uses = [f"get back {counted(card.bandages, 'bandage')}"] * bool(card.bandages)
    uses += [f"gain {card.adrenaline} adrenaline"] * bool(card.adrenaline)
    worth = {"survivor": "A survivor, worth", "objective": "Help is on its way. Worth"}
    effects = [
        f"{worth.get(card.kind, 'Worth')} {card.points} at the end."
        * (card.kind in worth or card.points > 0),
        WEAPONS[card.weapon].text if card.weapon else "",
        f"Use it to {listed(uses)}." * bool(uses),
        "Discard it to cancel a bite." * card.cures,
    ]
    return " ".join(filter(None, effects)) or "It does nothing."


def _change(gain: str, amount: int, several: str, one: str) -> str:
    if not amount:
        return ""
    return f"{gain if amount > 0 else 'Lose'} {one if abs(amount) == 1 else several}."


def _weapon(name: str, **rest: int) -> Weapon:
    return Weapon(name, **rest)


WEAPONS = {id: _weapon(**each) for id, each in CONTENT["weapons"].items()}
LOOT = {id: _loot(**each) for id, each in CONTENT["loot"].items()}
LOOT["radio"] = _loot(kind="objective", copies=0, **CONTENT["radio"])
CHARACTERS = {id: _character(**each) for id, each in CONTENT["characters"].items()}
CARDS: dict[str, Character | Loot] = {**CHARACTERS, **LOOT}
#: The weapon on each card that has one, character and loot alike.
ARMS = {id: WEAPONS[card.weapon] for id, card in CARDS.items() if card.weapon}
#: The reach of the bomb in Broken Arrow.
BLAST = ARMS["terrorist"].blast if "terrorist" in ARMS else 0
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


@lru_cache(maxsize=4096)
def sources_of(cards: tuple[str, ...], perk: str) -> tuple[tuple[str, int], ...]:
    """The title of each card of a hand that has a perk, with its amount."""
    amounts = [(title_of(card), getattr(CHARACTERS[card].perks, perk)) for card in cards]
    return tuple((title, amount) for title, amount in amounts if amount)


@lru_cache(maxsize=4096)
def weapons_of(held: tuple[str, ...], used: tuple[str, ...]) -> Mapping[str, str]:
    """One of each card with a working weapon, and a name that tells it from others like it."""
    names: dict[str, str] = {}
    for card in dict.fromkeys(held):
        if card in ARMS and card not in used:
            title = ARMS[card].title
            alike = sum(ARMS[each].title == title for each in names)
            names[card] = f"{title} {alike + 1}" if alike else title
    return names
