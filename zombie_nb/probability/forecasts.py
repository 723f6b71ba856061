"""What a game supplies for the table's Odds switch: chances ahead, and ways to measure luck."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from zombie_nb.engine.events import Event
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.setup import Setup
from zombie_nb.probability.asking import odds_of
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.questions import Question

S = TypeVar("S")
V = TypeVar("V")


class Forecast(NamedTuple):
    """Chances under one heading, each with a label of a few words."""

    title: str
    chances: tuple[tuple[str, Fraction], ...]
    assumes: str = ""


class Throw(NamedTuple, Generic[S]):
    """One way that a roll went or could have gone, as far as the first event that tells of it."""

    #: Who rolled.
    seat: int
    before: S
    after: S
    event: Event
    setup: Setup


@dataclass(frozen=True)
class Measure(Generic[S]):
    """Something that luck gives players more or less of."""

    title: str
    #: What is counted, in the plural.
    unit: str
    #: The rules whose rolls or draws count.
    rules: tuple[str, ...]
    #: How much a throw gave each seat that had a stake in it.
    score: Callable[[Throw[S]], Mapping[int, int]]
    #: Whether more is better.
    welcome: bool = True


@dataclass(frozen=True)
class Forecaster(Generic[S, V]):
    #: Gets only a view, and the prompt on the screen if there is one, so it cannot leak a secret.
    ahead: Callable[[V, Prompt[Any] | None], Iterable[Forecast]]
    measures: tuple[Measure[S], ...]


def odds_from(state: S, step: Callable[[Play[S]], Steps[Hashable]]) -> Odds:
    """The exact odds of a step of the rules, played on copies of a position."""
    return odds_of(Question("forecast", "A forecast", (), lambda: state, step))


class _Told(Exception):
    pass


def until_told(play: Play[S], rule: Callable[[Play[S]], Steps[Any]]) -> Steps[None]:
    """Play a rule only as far as its first event, which leaves out the choices that follow."""

    def stop(event: Event) -> None:
        raise _Told

    with suppress(_Told):
        yield from rule(Play(play.state, play.setup, stop))
