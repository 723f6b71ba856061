"""What a game supplies for the table's Odds switch: chances ahead, and ways to measure luck."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from operator import itemgetter
from typing import Any, Generic, NamedTuple, TypeVar

from zombie_nb.engine.events import Event
from zombie_nb.engine.game import Game
from zombie_nb.engine.imagining import Knowledge
from zombie_nb.engine.inquiry import Inquiry
from zombie_nb.engine.onward import Course, Stop, Until
from zombie_nb.engine.play import Play, Steps
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import listed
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


class Concern(NamedTuple):
    """Something that a player hopes or fears, as a column's heading of a few words."""

    label: str
    happens: Callable[[Stop[Any, Any]], bool]
    welcome: bool = False


class Stakes(NamedTuple):
    """What hangs on a choice, for "What if?". Two concerns are as many as fit."""

    #: The stop in words, such as "This round", and as `Game.odds` takes it.
    when: str
    until: Until
    concerns: tuple[Concern, ...]
    #: The options worth weighing, the most telling first, since only ten are shown.
    distinct: Callable[[Sequence[Option[Any]]], list[Option[Any]]] = list

    def inquiries(
        self, game: Game[Any, Any], knower: int | None, seat: int, options: Iterable[Option[Any]]
    ) -> list[Inquiry[Any, Any]]:
        def outcome(end: Stop[Any, Any]) -> tuple[bool, ...]:
            return tuple(bool(concern.happens(end)) for concern in self.concerns)

        knowledge = Knowledge(game.runner, knower)
        course = Course(game.runner, "sensible", self.until, seat)
        return [Inquiry(knowledge, course, outcome, (each.id,), at_prompt=True) for each in options]

    def chances(self, odds: Odds) -> list[Odds]:
        """Of each concern."""
        return [odds.map(itemgetter(number)) for number in range(len(self.concerns))]


class Sequel(NamedTuple):
    """How to sum up what a position leads to, for "What happens here?"."""

    when: str
    until: Until
    #: The outcome in a few words, such as "Red's Gunman is eaten".
    says: Callable[[Stop[Any, Any]], str]


def _who_wins(view: Any) -> Sequel:
    def says(end: Stop[Any, Any]) -> str:
        winners = end.result.winners if end.result else ()
        return f"Won by {listed(view.names[seat] for seat in winners) or 'nobody'}"

    return Sequel("At the end", "end", says)


@dataclass(frozen=True)
class Forecaster(Generic[S, V]):
    #: Gets only a view, and the prompt on the screen if there is one, so it cannot leak a secret.
    ahead: Callable[[V, Prompt[Any] | None], Iterable[Forecast]]
    measures: tuple[Measure[S], ...]
    #: For the seat that a prompt asks. The view may be a spectator's. None if nothing hangs on it.
    stakes: Callable[[V, Prompt[Any]], Stakes | None] = lambda view, prompt: None
    #: Gets a spectator's view of a position, before any of it is played.
    sequel: Callable[[V], Sequel] = _who_wins


def odds_from(
    state: S,
    step: Callable[[Play[S]], Steps[Hashable]],
    policy: Callable[[S, Prompt[Any]], str] | None = None,
    setup: Setup = Question.setup,
) -> Odds:
    """The exact odds of a step, usually from `playing`, on copies of a position."""
    return odds_of(Question("forecast", "A forecast", (), lambda: state, step, "-", policy, setup))


class _Told(Exception):
    pass


def until_told(play: Play[S], rule: Callable[[Play[S]], Steps[Any]]) -> Steps[None]:
    """Play a rule only as far as its first event, which leaves out the choices that follow."""

    def stop(event: Event) -> None:
        raise _Told

    with suppress(_Told):
        yield from rule(Play(play.state, play.setup, stop))
