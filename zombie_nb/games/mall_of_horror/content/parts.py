"""The locations, characters and cards, and the numbers that the rules turn on."""

from dataclasses import dataclass

from zombie_nb.engine.rules import read_rules
from zombie_nb.engine.words import counted, listed, sentence, spelled

from . import CONTENT

RESTROOM, CACHOU, MEGATOYS, LOT, HQ, SUPERMARKET = range(1, 7)
_LOCATIONS = ("restroom", "cachou", "megatoys", "parking-lot", "security-hq", "supermarket")

ARRIVAL_DICE: int = CONTENT["numbers"]["arrival_dice"]
CONDEMNED_AT: int = CONTENT["numbers"]["condemned_at"]
SUPERMARKET_FALLS_AT: int = CONTENT["numbers"]["supermarket_falls_at"]
SEARCH_DRAWS: int = CONTENT["numbers"]["search_draws"]

#: The cards that aren't weapons: each one's name, rule and text.
ACTIONS = {
    "threat": ("Threat", "card.threat", "Before a vote: one more vote for you."),
    "camera": ("Security Camera", "card.camera", "See the dice before you pick where to go."),
    "sprint": ("Sprint", "card.sprint", "On your move: go somewhere else instead."),
    "hardware": ("Hardware", "card.hardware", "In an attack: hold off one more zombie."),
    "hidden": ("Hidden", "card.hidden", "One character can't vote or be eaten this round."),
}
_CAST = {
    "pin-up": "Pin-Up",
    "tough-guy": "Tough Guy",
    "gunman": "Gunman",
    "little-girl": "Little Girl",
}


@dataclass(frozen=True)
class Location:
    name: str
    holds: int | None = None
    the: bool = False

    def __str__(self) -> str:
        """Its name in a sentence."""
        return f"the {self.name}" if self.the else self.name


@dataclass(frozen=True)
class Kind:
    name: str
    points: int
    strength: int
    votes: int
    lure: bool = False

    @property
    def summary(self) -> str:
        knacks = ["draws zombies"] * self.lure + self._assets
        return ", ".join([counted(self.points, "point"), *knacks])

    @property
    def described(self) -> str:
        """'A Gunman scores 3 and has two votes.'"""
        facts = [f"scores {self.points}", *["draws zombies"] * self.lure]
        facts += [f"has {listed(self._assets)}"] * bool(self._assets)
        return f"A {self.name} {listed(facts)}."

    @property
    def _assets(self) -> list[str]:
        strength = [f"strength {self.strength}"] * (self.strength > 1)
        return strength + [f"{spelled(self.votes)} votes"] * (self.votes > 1)


@dataclass(frozen=True)
class CardKind:
    name: str
    copies: int
    rule: str
    text: str
    kills: int = 0
    source: str = "rulebook"


def _weapon(name: str, kills: int, copies: int = 1, source: str = "rulebook") -> CardKind:
    text = f"In an attack: kill {spelled(kills)} zombie{'s' * (kills > 1)}."
    return CardKind(name, copies, "card.weapon", text, kills, source)


LOCATIONS = {n: Location(**CONTENT["locations"][id]) for n, id in enumerate(_LOCATIONS, start=1)}
#: Each location's name in a sentence, and at the start of one.
PLACES = {number: str(location) for number, location in LOCATIONS.items()}
SUBJECTS = {number: sentence(place) for number, place in PLACES.items()}
KINDS = {
    id: Kind(name, lure=id == "pin-up", **CONTENT["characters"][id]) for id, name in _CAST.items()
}
CARDS = {
    id: CardKind(name, CONTENT["cards"][id], rule, text)
    for id, (name, rule, text) in ACTIONS.items()
} | {id: _weapon(**each) for id, each in CONTENT["weapons"].items()}
DECK = {id: card.copies for id, card in CARDS.items() if card.copies}

#: What the rules' texts and the primer may say, beside the content itself.
BLANKS = {
    "cachou": PLACES[CACHOU],
    "Cachou": SUBJECTS[CACHOU],
    "lot": PLACES[LOT],
    "Lot": SUBJECTS[LOT],
    "hq": PLACES[HQ],
    "Hq": SUBJECTS[HQ],
    "market": PLACES[SUPERMARKET],
    "Market": SUBJECTS[SUPERMARKET],
    "characters": " ".join(kind.described for kind in KINDS.values()),
    "votes": "".join(
        f" A {kind.name} gives {spelled(kind.votes)}." for kind in KINDS.values() if kind.votes > 1
    ),
    "capacities": [
        f"{each} ({number}) holds {spelled(each.holds) if each.holds else 'any number'}"
        for number, each in LOCATIONS.items()
    ],
    "deck": sum(DECK.values()),
    "copies": [f"{copies} of {CARDS[id].name}" for id, copies in DECK.items()],
    "kills": "".join(f" {c.name} kills {spelled(c.kills)}." for c in CARDS.values() if c.kills),
    "search": (
        "keeps it",
        "keeps one, and gives the other to any other player",
        "keeps one, gives one to any other player, and puts one under the deck",
        "keeps one, gives one to any other player, and puts the rest under the deck",
    )[min(SEARCH_DRAWS, 4) - 1],
}
PLAYERS = range(3, 7)
RULES = read_rules(__package__, CONTENT, **BLANKS)


def card_name(card: str) -> str:
    return CARDS[card].name


def seats_on_helicopter(players: int) -> int:
    seats: int = CONTENT["numbers"]["rescue_at_with_six" if players == 6 else "rescue_at"]
    return seats
