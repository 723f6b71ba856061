"""A position. Nothing in it is secret: cards lie face up, and a deck has no order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Play
from zombie_nb.kit.grid.squares import Square

from .content.cards import ARMS, Perks, perks_of, sources_of, weapons_of
from .content.numbers import BANDAGES, CLUTTER_COST, DRAW, MOST_ADRENALINE, SURGE_EVERY, TOKEN_COST
from .content.parts import SCENARIOS, Role
from .content.plan import FloorPlan, plan_of

Stage = Literal[
    "cast", "roles", "draft", "start",
    "recover", "left-over", "spawn", "move", "loot", "zombies", "end",
    "rise", "shamble",
]  # fmt: skip
Fate = Literal["human", "bitten", "escaped", "arrested", "killed", "turned", "zombie"]
Outcome = Literal["open", "won", "lost", "over"]


@dataclass(slots=True)
class Player:
    cards: tuple[str, ...] = ()
    loot: tuple[str, ...] = ()
    #: The character cards whose weapon is gone.
    used: tuple[str, ...] = ()
    fate: Fate = "human"
    #: None while off the map.
    at: Square | None = None
    #: Where they were bitten.
    marker: Square | None = None
    bandages: int = 0
    adrenaline: int = 0
    points: int = 0
    kills: int = 0
    turns: int = 0
    #: How many of their turns must begin before they wake.
    knocked_out: int = 0
    robbed_by: tuple[int, ...] = ()
    baby: Literal["", "labour", "born"] = ""
    #: As a zombie player, has moved an ordinary zombie this round.
    herded: bool = False

    @property
    def perks(self) -> Perks:
        return perks_of(self.cards)

    def sources(self, perk: str) -> tuple[tuple[str, int], ...]:
        """Each of their cards that has a perk, with its amount."""
        return sources_of(self.cards, perk)

    @property
    def allotment(self) -> int:
        return max(0, BANDAGES + self.perks.bandages)

    @property
    def most_adrenaline(self) -> int:
        return max(0, MOST_ADRENALINE + self.perks.most_adrenaline)

    @property
    def playing(self) -> bool:
        """Still takes a human's turns."""
        return self.fate in ("human", "bitten")

    @property
    def mobile(self) -> bool:
        return not self.knocked_out and self.baby != "labour"

    @property
    def space(self) -> Square:
        """Where a player who must be on the map is."""
        assert self.at, "the player is off the map"
        return self.at

    def weapons(self) -> list[str]:
        """The cards that give them a working weapon."""
        return [card for card in self.cards + self.loot if card in ARMS and card not in self.used]

    def armed_with(self) -> Mapping[str, str]:
        """The same, with one of each, and the weapon's name."""
        return weapons_of(self.cards + self.loot, self.used)

    def gain(self, *, bandages: int = 0, adrenaline: int = 0, points: int = 0) -> None:
        """Gain or lose, within the limits."""
        self.bandages = max(0, min(self.bandages + bandages, self.allotment))
        self.adrenaline = max(0, min(self.adrenaline + adrenaline, self.most_adrenaline))
        self.points = max(0, self.points + points)

    def give_up(self, card: str) -> None:
        index = self.loot.index(card)
        self.loot = self.loot[:index] + self.loot[index + 1 :]


class Plot(NamedTuple):
    """A scenario in play, with the seat in each of its roles: a suggestion, until it is chosen."""

    id: str
    seats: tuple[int, ...] = ()
    outcome: Outcome = "open"
    winners: tuple[int, ...] = ()
    verdict: str = ""

    def side(self, hunted: bool) -> tuple[int, ...]:
        roles = zip(self.seats, SCENARIOS[self.id].roles, strict=True)
        return tuple(seat for seat, role in roles if role.hunted == hunted)

    def role_of(self, seat: int | None) -> Role | None:
        return SCENARIOS[self.id].roles[self.seats.index(seat)] if seat in self.seats else None


class Draw(NamedTuple):
    """A draft under way. `size` counts the scenario cards, which `cards` leaves out."""

    size: int = DRAW
    cards: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()


class Fight(NamedTuple):
    """A roll that is about to be made. `weapon` is a card, or "" for bare hands."""

    seat: int
    zombie: Square
    weapon: str


class Pile(NamedTuple):
    at: Square
    cards: tuple[str, ...]


@dataclass(slots=True)
class Turn:
    #: The phase has done its work, and ends once any fights are over.
    done: bool = False
    spawns: int = 0
    #: Movement points, or zombies to pick, still left. None until the phase's die is rolled.
    left: int | None = None
    attacked: bool = False
    shot: bool = False
    #: Where the zombies stand that have stepped in this phase 6.
    stepped: tuple[Square, ...] = ()
    #: And those that a knocked-out player has beaten off.
    beaten: tuple[Square, ...] = ()
    #: The human whom a zombie player has reached.
    prey: int | None = None

    @property
    def rolled(self) -> bool:
        return self.left is not None

    @property
    def remaining(self) -> int:
        return self.left or 0

    def spend(self, amount: int) -> None:
        self.left = self.remaining - amount


@dataclass(slots=True)
class Mall:
    """All that is on the table but the decks."""

    layout: str
    players: list[Player]
    plots: tuple[Plot, ...] = ()
    zombies: list[Square] = field(default_factory=list)
    tokens: frozenset[Square] = frozenset()
    piles: tuple[Pile, ...] = ()
    #: The radio's token, until it is looted; and whether it has been.
    radio: Square | None = None
    called: bool = False
    discards: tuple[str, ...] = ()
    round: int = 0
    stage: Stage = "roles"
    active: int = 0
    turn: Turn = field(default_factory=Turn)
    draw: Draw | None = None
    fight: Fight | None = None
    #: Which of `plots` is having its roles chosen.
    casting: int = 0
    #: The round in which help comes, if it has been called and has to be waited for.
    help_comes: int = 0

    @property
    def plan(self) -> FloorPlan:
        return plan_of(self.layout)

    @property
    def player(self) -> Player:
        return self.players[self.active]

    @property
    def wait(self) -> int:
        """The rounds until the help that has been called is here."""
        return max(0, self.help_comes - self.round)

    @property
    def surge(self) -> int:
        """How many zombies the length of the game adds to each turn's spawns."""
        return surge_in(self.round)

    def begin(self, stage: Stage) -> None:
        self.stage, self.turn.done, self.turn.left = stage, False, None

    def humans(self) -> dict[int, Square]:
        """Where each human on the map is, by seat."""
        return {seat: p.at for seat, p in enumerate(self.players) if p.at and p.fate == "human"}

    def undead(self) -> Sequence[Square]:
        """Where every zombie is, zombie players included. Ask again once one has moved."""
        undead = self.zombies
        for player in self.players:
            if player.fate == "zombie" and player.at:
                undead = [*undead, player.at]
        return undead

    def zombie_player(self, at: Square) -> Player | None:
        for player in self.players:
            if player.fate == "zombie" and player.at == at:
                return player
        return None

    def beside(self, at: Square) -> list[Square]:
        """The zombies that a human here would have to fight."""
        plan = self.plan
        near = plan.around[at].intersection(self.undead())
        return [each for each in (at, *plan.neighbours[at]) if each in near] if near else []

    def threats(self, at: Square) -> int:
        """How many they are."""
        return len(self.plan.around[at].intersection(self.undead()))

    def token_at(self, at: Square) -> bool:
        """Whether a space has a loot token, or the radio's."""
        return at in self.tokens or at == self.radio

    def prices(self, player: Player) -> Mapping[Square, int]:
        """The movement points to enter each space that may cost more than 1."""
        return _prices(self.layout, self.tokens, self.radio, player.perks.nimble)

    def pile(self, at: Square) -> tuple[str, ...]:
        return dict(self.piles).get(at, ())

    def loot_at(self, at: Square) -> bool:
        return self.token_at(at) or bool(self.pile(at))

    def set_pile(self, at: Square, cards: tuple[str, ...]) -> None:
        others = tuple(pile for pile in self.piles if pile.at != at)
        self.piles = (*others, Pile(at, cards)) if cards else others

    def has(self, scenario: str) -> bool:
        return scenario in [plot.id for plot in self.plots]

    def parts_of(self, seat: int) -> list[Plot]:
        """The unsettled scenarios in which a seat has a role."""
        return [plot for plot in self.plots if seat in plot.seats and plot.outcome == "open"]

    def part_in(self, scenario: str, seat: int) -> Plot | None:
        """That scenario, if it is unsettled and the seat has a role in it."""
        return next((plot for plot in self.parts_of(seat) if plot.id == scenario), None)


def surge_in(round: int) -> int:
    return round // SURGE_EVERY if SURGE_EVERY else 0


@lru_cache(maxsize=256)
def _prices(
    layout: str, tokens: frozenset[Square], radio: Square | None, nimble: bool
) -> Mapping[Square, int]:
    prices = {} if nimble else dict.fromkeys(plan_of(layout).clutter, CLUTTER_COST)
    for at in filter(None, (*tokens, radio)):
        prices[at] = max(prices.get(at, 1), TOKEN_COST)
    return prices


@dataclass(slots=True)
class State:
    mall: Mall
    characters: Deck
    loot: Deck


MallPlay: TypeAlias = Play[State]
