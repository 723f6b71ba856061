"""What the engine needs to know about a game."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from zombie_nb.engine.content import Content, Pack
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.parameters import OneOf, Parameter, Whole, fill
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.prompts import Option, Prompt, Refusal
from zombie_nb.engine.rules import Rule
from zombie_nb.engine.secrets import Memory, Secret
from zombie_nb.engine.setup import Setup, check_names, new_seed

if TYPE_CHECKING:
    from zombie_nb.engine.bots import Bot
    from zombie_nb.engine.game import Game
    from zombie_nb.engine.inquiry import Effort, Inquiry
    from zombie_nb.kit.positions.position import Position
    from zombie_nb.kit.story.moments import Story
    from zombie_nb.probability.distributions import Odds

S = TypeVar("S")
V = TypeVar("V")

DICE = OneOf("dice", "Dice", "auto", ("auto", "manual"))
SEED = Whole("seed", "Seed", None, -(2**64), 2**64)


def seed_or_new(seed: object) -> int:
    return new_seed() if seed is None else SEED.check(seed)


class Ruleset(ABC, Generic[S, V]):
    """A game whose positions are of type S, and what one seat knows of them of type V."""

    id: str
    title: str
    players: range
    usual_players: int
    rules: Mapping[str, Rule]
    options: tuple[Parameter, ...] = ()
    #: A dataclass of plain data (see `plain`). Its dicts' keys are text or whole numbers.
    state_type: type[S]
    #: What a pack may change. The game's `schema.py` says how far.
    content: Content | None = None
    #: Set on an edition (see `storage.packs.editions`); None in the built-in game.
    pack: Pack | None = None
    #: Set instead on the edition for a save from before our own content changed.
    old_printing: int | None = None
    #: False if no seat ever knows what another doesn't.
    has_secrets: bool = True
    #: What a seat might make of others' secrets, but an imagined game does not.
    not_inferred: str = "the choices that others have made"

    def __repr__(self) -> str:
        return f"<{self.full_title}, for {self.players[0]} to {self.players[-1]} players>"

    @property
    def full_title(self) -> str:
        return f"{self.title} ({self.pack.name})" if self.pack else self.title

    def vet(self) -> None:
        """Raise `Mistake` for what is wrong with a pack, if only the game's own code can tell."""

    def prepare(
        self, players: object, seed: object, names: object, dice: object, options: Mapping[str, Any]
    ) -> Setup:
        """Check what a user asked for, and fill in what they left out."""
        if players is None:
            players = len(names) if isinstance(names, list | tuple) else self.usual_players
        count = Whole("players", "Players", None, self.players[0], self.players[-1]).check(players)
        chosen = self.settle(count, fill(self.options, options, f"option of {self.title}"))
        return Setup(
            names=check_names(names, count),
            seed=seed_or_new(seed),
            manual=DICE.check(dice) == "manual",
            options=MappingProxyType(chosen),
        )

    def settle(self, players: int, options: dict[str, Any]) -> dict[str, Any]:
        """Fill the options left at None, and raise ZombieError for those that don't go together."""
        return options

    @abstractmethod
    def start(self, setup: Setup) -> S:
        """The position before anything is dealt or rolled."""

    @abstractmethod
    def step(self, play: Play[S]) -> Steps[None]:
        """Play one small step, and leave in the position all that the next one needs."""

    @abstractmethod
    def check(self, state: S, setup: Setup) -> None:
        """Raise ZombieError if a position between steps is impossible: a lost card, a full room."""

    @abstractmethod
    def view(self, state: S, setup: Setup, seat: int | None) -> V:
        """What a seat may know, read-only. None is a spectator. Works at every event, too."""

    def glance(self, state: S, setup: Setup, seat: int | None) -> V:
        """A view for the game's own bots, which keep nothing. It may share the live position."""
        return self.view(state, setup, seat)

    @abstractmethod
    def describe(self, view: V) -> str:
        """The position in words."""

    @abstractmethod
    def picture(self, view: V) -> str:
        """The board as SVG."""

    @abstractmethod
    def save(self, game: "Game[S, V]", path: str | os.PathLike[str]) -> None:
        """Write a game to a file."""

    @property
    @abstractmethod
    def bots(self) -> "Mapping[str, Bot[V]]": ...

    @abstractmethod
    def clock(self, view: V) -> tuple[str, str]:
        """The round and the phase, as the table names them."""

    @abstractmethod
    def position(self, setup: Setup, state: S) -> "Position[S, V]": ...

    @abstractmethod
    def story(self, game: "Game[S, V]", seat: int | None, told: int) -> "Story":
        """The moments that a seat saw, of all but the first `told` events."""

    @abstractmethod
    def odds(self, inquiry: "Inquiry[S, V]", effort: "Effort") -> "Odds": ...

    @abstractmethod
    def scores(self, view: V) -> tuple[int | None, ...]:
        """Each seat's points, or None where it has none."""

    def about_to_step(self, state: S) -> S:
        """For a game whose steps begin by turning to the next phase: a copy that has done so."""
        return state

    def clock_of_step(self, state: S, setup: Setup) -> tuple[str, str]:
        """The round and the phase of the step that starts from this position."""
        return self.clock(self.view(self.about_to_step(state), setup, None))

    def holds_secrets(self, setup: Setup, seat: int) -> bool:
        """Whether a seat can know what others don't. Only then must it look behind a cover."""
        return self.has_secrets

    def forget(self, state: S, setup: Setup, memory: Memory[V]) -> Iterable[Secret[S]]:
        """Take all that a seat doesn't know out of the position at the start of this step.

        What it has seen since must be able to happen again, such as a card being played.
        """
        raise ZombieError(f"{self.title} has secrets, and does not say how to deal them afresh.")

    def has_learnt(self, view: V, rule: str) -> bool:
        """Whether a seat has seen what others secretly rolled or chose under a rule, this step."""
        return False

    def refusal(self, view: V, prompt: Prompt[Any], option_id: str) -> Refusal | None:
        """Why an id is no option, where no `Menu` has said. None cites the prompt's own rule."""
        return None

    def with_odds(self, view: V, prompt: Prompt[Any]) -> Prompt[Any]:
        """The prompt as a person sees it, with odds in its options' notes. Nothing else changes."""
        return prompt

    def remarks(self, view: V) -> Sequence[Option[Any]]:
        """What the view's seat may say now. Talk takes no turn, and must run out."""
        return ()

    def say(self, play: Play[S], seat: int, remark: Any) -> None:
        """Record the value of one of `remarks`. It must not change anyone's options."""
        raise NotImplementedError
