"""A position: the mall, which everyone can see, and the cards that are hidden."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Play

from .content.parts import (
    BARRICADE,
    CARDS,
    FULL_AMMO,
    MODES,
    OBJECTIVE_SIDES,
    PLAYER_CARDS,
    SEARCHES,
    SIDES,
    ZOMBIES,
    Power,
)
from .content.plan import CENTRE, COURTYARD, ROOMS_OF, STORE_OF, STORE_ROOMS, FloorPlan, plan_of

Stage = Literal[
    "mall", "zombie", "humans", "objectives", "hand",
    "begin", "moves", "search", "event", "noise", "spawn", "deal",
]  # fmt: skip
SETUP_SEQUENCE: tuple[Stage, ...] = ("mall", "zombie", "humans", "objectives")

#: How far a human has got with what follows a move. Before the first move nothing is allowed.
KILL, USE, COLLECT, NOTHING = range(4)


@dataclass(slots=True)
class Human:
    number: int
    seat: int
    #: Their player card. It changes when they are eaten.
    role: str = ""
    room: int = CENTRE
    wounds: int = 0
    ammo: int = FULL_AMMO
    cards: tuple[str, ...] = ()
    #: The home rooms of the supply tokens that they carry.
    supplies: tuple[int, ...] = ()
    #: Their own, in the competitive modes.
    survivors: int = 0

    @property
    def store(self) -> int:
        return STORE_OF[self.room]

    @property
    def margin(self) -> int:
        """How many wounds, or how much spent ammo, would get them eaten."""
        return self.ammo - self.wounds

    def weapon(self, kind: str) -> str | None:
        for card in self.cards:
            if CARDS[card].power.kind == kind:
                return card
        return None

    def give_up(self, card: str) -> None:
        self.cards = without(self.cards, card)


@dataclass(slots=True)
class Turn:
    #: The moves that must still be made, those that may be, and those made.
    moves: int = 0
    spare: int = 0
    made: int = 0
    #: Since the last move: the first of KILL, USE and COLLECT that is still open, whether there
    #: was a melee, whether its Overkill is unspent, the shots, the tasks, and the cards dropped.
    next: int = NOTHING
    melee: bool = False
    overkill: bool = False
    shots: int = 0
    worked: tuple[str, ...] = ()
    dropped: tuple[str, ...] = ()
    #: In the whole turn: the shots, the abilities used, and whether it went on by motorcycle.
    fired: int = 0
    used: tuple[str, ...] = ()
    riding: bool = False
    #: Whether the search makes a noise, if that is settled whatever its card.
    noise: bool | None = None
    over: bool = False

    @property
    def left(self) -> int:
        """The moves left, apart from an Overkill's free one."""
        return self.moves + self.spare

    @property
    def can_move(self) -> bool:
        return self.overkill or self.moves + self.spare > 0

    def spend_move(self) -> None:
        if self.moves:
            self.moves -= 1
        else:
            self.spare -= 1

    def begin_move(self, next: int) -> None:
        """Each move gives a new chance to kill, use and collect."""
        self.made += 1
        self.next, self.melee, self.overkill = next, False, False
        self.shots, self.worked, self.dropped = 0, (), ()

    def go_on_to(self, step: int) -> None:
        """This gives up the steps before it, and an Overkill's free move."""
        self.next, self.overkill = step, False

    def fire(self) -> None:
        """A shot, too, gives up an Overkill's free move."""
        self.shots += 1
        self.fired += 1
        self.overkill = False


class Token(NamedTuple):
    """An objective's token. It lies in `room`, unless a human is its `holder`."""

    kind: str
    room: int
    holder: int | None = None


@dataclass(slots=True)
class Quest:
    """The progress on one objective, of the team or of its `owner`."""

    objective: str
    owner: int | None
    need: int
    progress: int = 0
    tokens: tuple[Token, ...] = ()

    @property
    def done(self) -> bool:
        return self.progress >= self.need

    @property
    def side(self) -> Power:
        return OBJECTIVE_SIDES[self.objective]["coop" if self.owner is None else "competitive"]

    @property
    def left(self) -> int:
        return self.need - self.progress

    def lying(self, kind: str) -> list[int]:
        """The rooms where such a token lies."""
        rooms = [token.room for token in self.tokens if token.kind == kind and token.holder is None]
        return list(dict.fromkeys(rooms))

    def carried(self, human: Human | None = None) -> list[Token]:
        """The tokens that this human holds, or that anyone does."""
        if human:
            return [token for token in self.tokens if token.holder == human.number]
        return [token for token in self.tokens if token.holder is not None]


class Zombie(NamedTuple):
    """A player card on its zombie side. Its `marker` counts from 1."""

    role: str
    marker: int = 1

    @property
    def action(self) -> Power:
        return PLAYER_CARDS[self.role].track[self.marker - 1]


class Search(NamedTuple):
    card: str
    store: int
    #: As the card is turned. It is judged again once an event on the card has happened.
    noise: bool


@dataclass(slots=True)
class Mall:
    """All that is public."""

    mode: str
    stores: tuple[str, ...]
    humans: list[Human]
    #: The face-up cards at each store.
    waiting: list[tuple[str, ...]]
    stage: Stage = "mall"
    #: The number of the human whose turn it is.
    playing: int = 0
    turn: Turn = field(default_factory=Turn)
    turns_taken: int = 0
    zombies: set[int] = field(default_factory=set)
    barricade: int = BARRICADE
    survivors: int = 0
    horde: tuple[Zombie, ...] = ()
    objectives: tuple[str, ...] = ()
    quests: list[Quest] = field(default_factory=list)
    traps: tuple[int, ...] = ()
    car: int | None = None
    #: The player cards that someone is choosing from.
    offered: tuple[str, ...] = ()
    #: This turn's search, once it is made.
    search: Search | None = None
    #: Every card seen so far from the search deck, and from the supply deck.
    revealed: tuple[str, ...] = ()
    supplied: tuple[str, ...] = ()
    discarded: tuple[str, ...] = ()

    @property
    def competitive(self) -> bool:
        return MODES[self.mode].competitive

    @property
    def side(self) -> str:
        return SIDES[self.mode]

    @property
    def zombie_seat(self) -> int | None:
        return len(self.humans) if MODES[self.mode].zombie_player else None

    @property
    def plan(self) -> FloorPlan:
        return plan_of(self.stores, SIDES[self.mode])

    @property
    def active(self) -> Human:
        return self.humans[self.playing]

    @property
    def supply(self) -> int:
        return ZOMBIES - len(self.zombies)

    @property
    def turns_left(self) -> int:
        """The one under way included."""
        return SEARCHES + len(self.humans) - self.turns_taken

    @property
    def last_turns(self) -> bool:
        return self.turns_taken >= SEARCHES

    def spare_lives(self, human: Human) -> int:
        return human.survivors if self.competitive else self.survivors

    def clear(self, store: int) -> bool:
        return self.zombies.isdisjoint(ROOMS_OF[store])

    def crowd(self, store: int) -> int:
        return len(self.zombies.intersection(ROOMS_OF[store]))

    def full(self, store: int) -> bool:
        return self.zombies.issuperset(ROOMS_OF[store])

    def cards_at(self, store: int) -> tuple[str, ...]:
        return () if store == COURTYARD else self.waiting[store]

    def humans_in(self, room: int) -> list[Human]:
        return [human for human in self.humans if human.room == room]

    def empty(self, room: int) -> bool:
        return room not in self.zombies

    def open_to_zombie(self, room: int) -> bool:
        return room in STORE_ROOMS and self.empty(room)

    def quests_of(self, human: Human) -> list[Quest]:
        return [quest for quest in self.quests if quest.owner in (None, human.number)]


@dataclass(slots=True)
class Pile:
    """A deck: the cards known to be in it, and so many of the items that nobody has seen."""

    known: dict[str, int]
    unseen: int

    def __len__(self) -> int:
        return sum(self.known.values()) + self.unseen


@dataclass(slots=True)
class State:
    mall: Mall
    roles: Deck
    search: Pile
    supply: Pile
    #: The items that nobody has seen. Which deck each is in is settled only when it is drawn.
    items: dict[str, int]
    #: The zombie player's hand, and the card that they dealt to each human. Against automatic
    #: zombies nobody may look at a face-down card, so it stays in the deck until it is turned up.
    hand: list[str] = field(default_factory=list)
    dealt: dict[int, str] = field(default_factory=dict)
    #: The order in which this game is set up. A game from an older save keeps its own.
    sequence: tuple[Stage, ...] = SETUP_SEQUENCE


TinyPlay: TypeAlias = Play[State]


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """The same cards, less one copy of this one."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def name_of(names: Sequence[str], human: Human) -> str:
    """A lone player's two humans go by their cards."""
    if len(names) > 1:
        return names[human.seat]
    return PLAYER_CARDS[human.role].name if human.role else f"Human {human.number + 1}"


def who(play: TinyPlay, human: Human) -> str:
    return name_of(play.names, human)
