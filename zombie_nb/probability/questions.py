"""A probability question is a position and a step of a game's own rules."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from typing import Any, Generic, TypeVar

from zombie_nb.engine.chances import Luck
from zombie_nb.engine.driver import drive
from zombie_nb.engine.events import Event
from zombie_nb.engine.parameters import Parameter
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.setup import COLOURS, Setup

S = TypeVar("S")


class Signal(Enum):
    """What a question's step returns in place of an outcome."""

    #: Take another step from the position as it now is. Equal positions are merged here.
    AGAIN = "again"
    #: The condition that the question is given didn't hold, so this trial doesn't count.
    DISCARD = "discard"


@dataclass(frozen=True)
class Placing(Generic[S]):
    """How a question is put to a position of someone's own, as a lesson's `on=` does."""

    #: The parameters that a position decides.
    settles: Callable[[S], Mapping[str, Any]] = lambda state: {}
    #: From a copy of the position, and the parameters. It raises ZombieError if they don't fit.
    start: Callable[..., S] = lambda state, **_: state
    #: In place of the question's own.
    step: Callable[..., Steps[Hashable]] | None = None
    #: Real cards go too many ways to list, so the odds follow from the parameters alone.
    only_shown: bool = False


@dataclass(frozen=True)
class Question(Generic[S]):
    """`start(**parameters)` gives a position; `step(play, **parameters)` an outcome or a signal."""

    name: str
    title: str
    parameters: tuple[Parameter, ...]
    start: Callable[..., S]
    step: Callable[..., Steps[Hashable]]
    #: The policy that the odds assume, in words, and as a function of the position and a prompt
    #: that gives an option's id. Needed only where the rules ask for a decision.
    assumes: str = ""
    policy: Callable[[S, Any], str] | None = None
    setup: Setup = Setup(COLOURS[:4])  # noqa: RUF009 (frozen)
    #: A whole-number field of the position that steps add to, and that only an outcome depends on.
    #: Naming it changes no odds, and saves working out each step again for each of its values.
    tally: str = ""
    #: None if it can start only from its own position.
    placing: Placing[S] | None = None

    def run(self, state: S, luck: Luck, parameters: dict[str, Any]) -> Hashable:
        """Play one step, changing `state`."""
        step = self.step(Play(state, self.setup), **parameters)
        return drive(step, lambda chance: luck(chance.spread), partial(self._decide, state))

    def _decide(self, state: S, prompt: Prompt[Any]) -> Option[Any]:
        if self.policy is None or not self.assumes:
            raise TypeError(f"{self.name} meets a decision ({prompt.rule}) but names no policy.")
        chosen = self.policy(state, prompt)
        return {option.id: option for option in prompt.options}[chosen]


class _Settled(Exception):
    pass


def playing(
    step: Callable[[Play[S]], Steps[None]], judge: Callable[..., Hashable | None]
) -> Callable[..., Steps[Hashable]]:
    """A question's step that plays the game's own `step`, as `Game.odds` does, and only watches.

    `judge(state, event, **parameters)` is asked at each event, and with None after each step. The
    first thing that it returns, other than None, is the outcome. The policy makes the moves.
    """

    def watched(play: Play[S], **parameters: Any) -> Steps[Hashable]:
        def hear(event: Event) -> None:
            if play.listener:
                play.listener(event)
            if (outcome := judge(play.state, event, **parameters)) is not None:
                raise _Settled(outcome)

        try:
            yield from step(Play(play.state, play.setup, hear))
        except _Settled as settled:
            outcome: Hashable = settled.args[0]
            return outcome
        outcome = judge(play.state, None, **parameters)
        return Signal.AGAIN if outcome is None else outcome

    return watched


def supposing(
    step: Callable[[Play[S]], Steps[None]], loaded: str, face: Hashable
) -> Callable[[Play[S]], Steps[None]]:
    """The game's `step`, supposing that each `roll` under the `loaded` rule shows this face."""

    class Loaded(Play[Any]):
        __slots__ = ()

        def roll(self, die: Any, rule: str, *args: Any, **keywords: Any) -> Steps[Any]:
            if rule == loaded:
                return face
            return (yield from super().roll(die, rule, *args, **keywords))

    return lambda play: step(Loaded(play.state, play.setup, play.listener))


@dataclass(frozen=True, eq=False)
class Experiment:
    """A question with its parameters filled in, or a pupil's function."""

    topic: str
    start: Any
    run: Callable[[Any, Luck], Hashable]
    assumes: str = ""
    #: False for a pupil's function, which may be slow, or may go two ways on the same dice.
    trusted: bool = True
    #: The parameters' values.
    values: Mapping[str, Any] = field(default_factory=dict)
    tally: str = ""
    #: Goes round any calls of `run`, and may be told how many lines they may take. For a pupil's
    #: function it raises at the end, if the answer would not follow from the dice alone.
    watched: Callable[..., AbstractContextManager[Any]] = nullcontext

    @property
    def setting(self) -> str:
        return ", ".join(f"{name} {value}" for name, value in self.values.items())

    @property
    def title(self) -> str:
        return f"{self.topic}, with {self.setting}" if self.values else self.topic
