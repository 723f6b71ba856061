"""A question about what may happen in a game, with its arguments checked."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, NamedTuple, Self, TypeVar

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.imagining import Knowledge
from zombie_nb.engine.onward import Course, Stop
from zombie_nb.engine.parameters import Switch, Whole
from zombie_nb.engine.prompts import Option, id_of
from zombie_nb.engine.ruleset import seed_or_new

S = TypeVar("S")
V = TypeVar("V")

TRIALS = Whole("trials", "Trials", 1000, 1, 10**8)


@dataclass(frozen=True)
class Inquiry(Generic[S, V]):
    knowledge: Knowledge[S, V]
    course: Course[S, V]
    outcome: Callable[[Stop[S, V]], Hashable]
    #: The ids of the moves to make first.
    after: tuple[str, ...]
    #: False if it is asked of a position, whose first step has not begun.
    at_prompt: bool

    def __post_init__(self) -> None:
        if not callable(self.outcome):
            raise ZombieError(
                "Give the outcome as a function of the game at the stop, such as "
                f"`lambda end: end.result.winners`, not {brief(self.outcome)}."
            )


class Effort(NamedTuple):
    #: True refuses an estimate, and False insists on one.
    exact: bool | None
    #: None for as many as fit in about a second.
    trials: int | None
    seed: int
    progress: bool

    @classmethod
    def checked(cls, exact: object, trials: object, seed: object, progress: object) -> Self:
        return cls(
            None if exact is None else Switch("exact", "Exact", None).check(exact),
            None if trials is None else TRIALS.check(trials),
            seed_or_new(seed),
            bool(progress),
        )


def moves_in(after: object) -> tuple[str, ...]:
    if after is None:
        return ()
    if isinstance(after, list | tuple) and not isinstance(after, Option):
        return tuple(map(id_of, after))
    return (id_of(after),)
