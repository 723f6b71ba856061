"""A position of Zombie Plague. Nothing in it is secret."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, filterfalse
from operator import attrgetter
from typing import Any, Literal, NamedTuple, TypeAlias

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.events import Event
from zombie_nb.engine.play import Play
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.grid.squares import Facing, Square

from .content import NUMBERS
from .content.cards import KEYS, Weapon
from .content.layout import CAR, SPOTS, Pose, Ways, ways_for

HUMAN_AP = NUMBERS["human_ap"]
ZOMBIE_AP = NUMBERS["zombie_ap"]
#: How many zombies break a barricade, or swarm the car.
MOB = NUMBERS["mob"]
ZOMBIES_PER_HUMAN = NUMBERS["zombies_per_human"]
#: Where a human is before being placed, and after turning or dying.
NOWHERE: Square = (0, 0)
#: A figure's square.
AT = attrgetter("at")

Stage = Literal["edge", "place", "ready", "act", "direction", "spawn", "shamble"]
#: What an attack does.
Outcome = Literal["kill", "push", "miss", "fumble"]
#: What came of an event, where it is worth a flash on the board or a line in the ending.
Upshot = Literal[
    "kill",
    "death",
    "bite",
    "wound",
    "rescue",
    "turning",
    "break-in",
    "cellar",
    "last-search",
    "fight",
]


@dataclass(slots=True)
class Human:
    name: str
    seat: int
    at: Square = NOWHERE
    facing: Facing = 0
    fate: Literal["alive", "turned", "dead"] = "alive"
    wounds: int = 0
    #: Saved by a First Aid Kit, and so at risk every turn.
    feverish: bool = False
    weapon: Weapon | None = None
    items: tuple[str, ...] = ()
    searched: tuple[str, ...] = ()

    @property
    def pose(self) -> Pose:
        return self.at, self.facing

    @property
    def full_ap(self) -> int:
        """What a turn starts with."""
        return HUMAN_AP - self.wounds

    @property
    def cards(self) -> tuple[str, ...]:
        return (self.weapon.card, *self.items) if self.weapon else self.items

    def give_up(self, item: str) -> None:
        index = self.items.index(item)
        self.items = self.items[:index] + self.items[index + 1 :]


@dataclass(slots=True)
class Zombie:
    number: int
    at: Square
    facing: Facing
    #: Only those from the edge count toward the cap.
    origin: Literal["edge", "surprise", "dead-resident", "turned"] = "edge"
    #: The index of the human that it was, who still holds its cards.
    was: int | None = None
    ap: int = 0
    #: The seat whose last human it was, and who plays on as it.
    seat: int | None = None

    @property
    def pose(self) -> Pose:
        return self.at, self.facing

    @property
    def name(self) -> str:
        return f"zombie {self.number}"


Figure: TypeAlias = Human | Zombie


class Flare(NamedTuple):
    at: Square
    #: How many more zombie turns it burns for.
    turns: int


@dataclass(slots=True)
class State:
    #: In their order of play.
    humans: list[Human]
    deck: Deck
    stage: Stage = "edge"
    round: int = 0
    #: The index of the human who is acting, their AP, and whether they have yet to spend any.
    turn: int = 0
    ap: int = 0
    fresh: bool = True
    zombies: list[Zombie] = field(default_factory=list)
    #: The side of the board that the direction die picked, and how many have yet to come on there.
    side: Facing = 0
    arriving: int = 0
    #: Ids of openings, sorted.
    barricades: tuple[str, ...] = ()
    #: The id of the search square that became the cellar door.
    cellar: str = ""
    flares: tuple[Flare, ...] = ()
    stench: bool = False
    discards: tuple[str, ...] = ()
    #: The seats whose last human has turned, and who have joined the zombies.
    converts: tuple[int, ...] = ()
    #: In 28 Days Later: the barricades that won the game, and whether the truce is over.
    sealed: tuple[str, ...] = ()
    fighting: bool = False

    @property
    def ways(self) -> Ways:
        return ways_for(self.cellar, self.barricades)

    @property
    def active(self) -> Human:
        return self.humans[self.turn]

    @property
    def keys_found(self) -> bool:
        return not self.deck.bag.get(KEYS)

    @property
    def aftermath(self) -> bool:
        """Whether it is 28 days later."""
        return bool(self.sealed)

    @property
    def zombie_ap(self) -> int:
        """What each zombie will have in their next turn."""
        return 2 * ZOMBIE_AP if self.stench else ZOMBIE_AP

    def living(self) -> list[Human]:
        return [human for human in self.humans if human.fate == "alive"]

    def on_foot(self) -> list[Human]:
        return [human for human in self.humans if human.at != NOWHERE and human.at != CAR]

    def in_car(self) -> list[Human]:
        return [human for human in self.humans if human.at == CAR]

    def zombie(self, number: int) -> Zombie:
        return next(zombie for zombie in self.zombies if zombie.number == number)

    def figures(self) -> dict[Square, Figure]:
        """Who stands where. Those in the car stand nowhere."""
        standing: dict[Square, Figure] = {}
        for zombie in self.zombies:
            standing[zombie.at] = zombie
        for human in self.humans:
            standing[human.at] = human
        standing.pop(NOWHERE, None)
        standing.pop(CAR, None)
        return standing

    def squares(self) -> Iterator[Square]:
        """Where everyone is, which may be the car or nowhere. Quicker than `figures`."""
        return map(AT, (*self.humans, *self.zombies))

    def is_free(self, square: Square) -> bool:
        return square not in self.squares()

    def has_room(self, squares: Iterable[Square]) -> bool:
        return any(map(self.is_free, squares))

    def searchable(self) -> list[str]:
        """The search squares that there are now: the cellar brings one, and its door takes one."""
        return [id for id in SPOTS if id != (self.cellar or "cellar")]

    def unsearched(self) -> list[str]:
        """The search squares that nobody has searched yet."""
        done = {spot for human in self.humans for spot in human.searched}
        return [id for id in SPOTS if id not in done and (self.cellar or id != "cellar")]

    def may_hold_out(self) -> bool:
        """Whether a win by barricades is now only a matter of where everyone and everything is."""
        return bool(self.barricades) and not self.unsearched()

    def cap(self) -> int:
        return ZOMBIES_PER_HUMAN * len(self.living())

    def capped(self) -> int:
        return [zombie.origin for zombie in self.zombies].count("edge")

    def lit(self) -> set[Square]:
        """The squares that flares keep zombies out of."""
        lit: set[Square] = set()
        for flare in self.flares:
            lit.update((flare.at, *self.ways.beside(flare.at)))
        return lit

    def spend(self, ap: int) -> None:
        """The active human pays for an action."""
        self.ap -= ap
        self.fresh = False

    def add_zombie(self, pose: Pose) -> Zombie:
        """It takes the lowest number that is free."""
        taken = {zombie.number for zombie in self.zombies}
        zombie = Zombie(next(filterfalse(taken.__contains__, count(1))), *pose)
        self.zombies.append(zombie)
        return zombie

    def zombify(self, human: Human, at: Square) -> Zombie:
        """A human turns, and keeps their facing and their cards."""
        human.fate, human.at = "turned", NOWHERE
        zombie = self.add_zombie((at, human.facing))
        zombie.origin = "turned"
        zombie.was = next(n for n, each in enumerate(self.humans) if each is human)
        if not self.aftermath and all(other.seat != human.seat for other in self.living()):
            zombie.seat = human.seat
        return zombie

    def set_barricade(self, opening: str, up: bool) -> None:
        others = (id for id in self.barricades if id != opening)
        self.barricades = tuple(sorted((*others, opening) if up else others))

    def discard(self, *cards: str) -> None:
        self.discards = tuple(sorted((*self.discards, *cards)))

    def discard_hand(self, human: Human) -> None:
        """They leave the game."""
        self.discard(*human.cards)
        human.weapon, human.items = None, ()

    def kill(self, human: Human) -> None:
        self.discard_hand(human)
        human.fate, human.at = "dead", NOWHERE

    def use_up(self, human: Human, item: str) -> None:
        human.give_up(item)
        self.discard(item)


PlaguePlay: TypeAlias = Play[State]


def zombie_seat(setup: Setup) -> int | None:
    """None where the zombies are automatic."""
    return setup.players - 1 if setup.options.get("zombies") == "player" else None


def roller(setup: Setup) -> int:
    """Who rolls the zombies' dice when they are real ones."""
    return zombie_seat(setup) or 0


class Action(NamedTuple):
    """The value of an option in a human's turn."""

    verb: str
    #: What it is done to or with, where the verb leaves that open.
    what: Any = None


class Shown(NamedTuple):
    """What the board adds to the position while an event is on show."""

    #: Squares to draw the eye to.
    marks: tuple[Square, ...] = ()
    #: The squares that a figure or a shot passed through, in order.
    trail: tuple[Square, ...] = ()
    dice: tuple[int, ...] = ()
    #: A word or two on what the dice did.
    verdict: str = ""
    card: str = ""
    opening: str = ""
    side: Facing | None = None
    #: The verdict of an attack, a bite that gets through or a car that starts, for code to read.
    outcome: Outcome | Literal["bite", "start"] | None = None
    #: The name of the human who attacks, is snapped at or rolls for infection.
    who: str = ""
    upshot: Upshot | None = None


_NOTHING = Shown()


def shown_by(event: Event | None) -> Shown:
    return event.detail if event and isinstance(event.detail, Shown) else _NOTHING
