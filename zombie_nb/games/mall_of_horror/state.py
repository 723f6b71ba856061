"""A position: the mall, which everyone can see, and the secrets beside it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Play
from zombie_nb.engine.words import sentence

from .content.parts import KINDS, LOCATIONS, LOT, PLACES, SUPERMARKET, SUPERMARKET_FALLS_AT

Stage = Literal[
    "deal", "place", "first-zombies", "truck", "chief", "approach", "destinations", "arrive",
    "move", "crowd", "attack", "round-end",
]  # fmt: skip
Purpose = Literal["truck", "chief", "victim"]

#: Where a character is when it isn't in a location.
UNPLACED, EATEN = 0, -1


@dataclass(slots=True)
class Character:
    seat: int
    kind: str
    at: int = UNPLACED
    hidden: bool = False

    @property
    def name(self) -> str:
        return KINDS[self.kind].name

    @property
    def points(self) -> int:
        return KINDS[self.kind].points


class Remark(NamedTuple):
    """Something said. `about` is a location in a claim, and a seat in the rest."""

    kind: Literal["claim", "offer", "deal", "no-deal", "bribe"]
    about: int
    zombies: int = 0


@dataclass(slots=True)
class Player:
    out: bool = False
    #: Went out last round, and has yet to place their one zombie.
    revenant: bool = False
    #: Has looked at this round's dice.
    looked: bool = False
    #: Their destination, once the others know it.
    heading: int | None = None
    #: What they have said that is not yet proved true or false.
    said: list[Remark] = field(default_factory=list)
    kept: int = 0
    broken: int = 0
    #: The seat of each player who wronged them, once for each wrong.
    grudges: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Vote:
    purpose: Purpose
    at: int
    threats: list[int]
    #: While a ballot is open: who can be named, and how many votes each voter has.
    candidates: tuple[int, ...] = ()
    weights: dict[int, int] = field(default_factory=dict)
    revote: bool = False


@dataclass(slots=True)
class Mall:
    """All that is public."""

    characters: list[Character]
    players: list[Player]
    zombies: dict[int, int] = field(default_factory=lambda: dict.fromkeys(LOCATIONS, 0))
    closed: list[int] = field(default_factory=list)
    round: int = 0
    stage: Stage = "deal"
    #: How far the stage has got: placings or moves made, or the location under attack.
    turn: int = 0
    chief: int = 0
    elected: bool = False
    #: The dice that lie uncovered on the table.
    shown: tuple[int, ...] = ()
    vote: Vote | None = None
    hardware: int = 0
    spent: list[str] = field(default_factory=list)

    def begin(self, stage: Stage, turn: int = 0) -> None:
        self.stage, self.turn = stage, turn

    @property
    def open_vote(self) -> Vote:
        assert self.vote
        return self.vote

    def lap(self) -> list[int]:
        """The players still in the game, clockwise from the Chief."""
        return [seat for seat in self.clockwise() if not self.players[seat].out]

    def clockwise(self) -> tuple[int, ...]:
        return *range(self.chief, len(self.players)), *range(self.chief)

    def inside(self, location: int) -> list[Character]:
        return [each for each in self.characters if each.at == location]

    def exposed(self, location: int, seat: int | None = None) -> list[Character]:
        """Those there who can vote and be chosen."""
        among = self.characters if seat is None else self.team(seat)
        return [each for each in among if each.at == location and not each.hidden]

    def team(self, seat: int) -> list[Character]:
        """A seat's characters, living or not. They are kept together, in seat order."""
        size = len(self.characters) // len(self.players)
        return self.characters[seat * size : seat * size + size]

    def alive(self, seat: int | None = None) -> list[Character]:
        among = self.characters if seat is None else self.team(seat)
        return [each for each in among if each.at != EATEN]

    def character(self, seat: int, kind: str) -> Character:
        for each in self.team(seat):
            if each.kind == kind:
                return each
        raise KeyError(kind)

    def heading_of(self, seat: int) -> int:
        heading = self.players[seat].heading
        assert heading
        return heading

    def points(self, seat: int) -> int:
        return sum(each.points for each in self.alive(seat))

    def open_locations(self) -> list[int]:
        return [location for location in LOCATIONS if location not in self.closed]

    def has_room(self, location: int) -> bool:
        holds = LOCATIONS[location].holds
        return location not in self.closed and (not holds or len(self.inside(location)) < holds)

    def shut(self, location: int) -> str:
        """Why there is no room."""
        why = "closed" if location in self.closed else "full"
        return sentence(f"{PLACES[location]} is {why}.")

    def strength(self, location: int) -> int:
        """What stands against the zombies there, Hardware included."""
        strength = self.hardware if self.vote and self.vote.at == location else 0
        for each in self.characters:
            if each.at == location:
                strength += KINDS[each.kind].strength
        return strength

    def falls_at(self, location: int) -> int:
        """How many zombies it takes to get at the characters there."""
        if location == LOT:
            return 1
        strength = self.strength(location)
        return min(strength, SUPERMARKET_FALLS_AT) if location == SUPERMARKET else strength

    def breached(self, location: int) -> bool:
        return self.zombies[location] >= self.falls_at(location) and bool(self.inside(location))


@dataclass(slots=True)
class State:
    mall: Mall
    deck: Deck
    hands: list[list[str]]
    #: The cards that a searcher is looking at, and who that is.
    found: list[str] = field(default_factory=list)
    searcher: int | None = None
    #: The dice under the cover. They are rolled at the first look, so until then there is no
    #: secret to leak, and real dice can be typed in by someone who may see them.
    dice: tuple[int, ...] | None = None
    destinations: dict[int, int] = field(default_factory=dict)


MallPlay: TypeAlias = Play[State]


def whose(play: MallPlay, character: Character) -> str:
    return f"{play.names[character.seat]}'s {character.name}"
