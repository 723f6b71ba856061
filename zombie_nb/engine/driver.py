"""The one loop that runs rules. Play, simulation, odds and the luck chart differ only in where
they get their luck and their decisions, and in whether their `Play` has a listener."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from zombie_nb.engine.chances import Chance
from zombie_nb.engine.play import Request, Steps
from zombie_nb.engine.prompts import Option, Prompt, Sealed

T = TypeVar("T")

#: Gives the outcome of a roll or a draw.
Luck: TypeAlias = Callable[[Chance], Any]
#: Gives one of a prompt's options.
Decide: TypeAlias = Callable[[Prompt[Any]], Option[Any]]


class Paused(Exception):
    """The rule needs something that no source gives. Drive it on with the reply to `request`."""

    def __init__(self, request: Request) -> None:
        self.request = request


def drive(rule: Steps[T], luck: Luck | None, decide: Decide | None, reply: Any = None) -> T:
    """Run a rule to its end, and return what it returns. A source that is None pauses it."""
    while True:
        try:
            request = rule.send(reply)
        except StopIteration as end:
            outcome: T = end.value
            return outcome
        if isinstance(request, Chance):
            if luck is None:
                raise Paused(request)
            reply = luck(request)
        elif decide is None:
            raise Paused(request)
        elif isinstance(request, Sealed):
            reply = {seat: decide(prompt) for seat, prompt in request.prompts.items()}
        else:
            reply = decide(request)
