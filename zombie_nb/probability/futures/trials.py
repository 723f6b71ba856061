"""One way that a game may go on to a stop."""

from collections.abc import Generator, Hashable, Sequence
from typing import Any, NamedTuple

from zombie_nb.engine.errors import IllegalMove, ZombieError, brief
from zombie_nb.engine.history import Step
from zombie_nb.engine.inquiry import Inquiry
from zombie_nb.engine.onward import Stop
from zombie_nb.engine.runner import Runner
from zombie_nb.engine.streams import Stream

#: Work is counted in steps of the rules, so that a budget gives the same answer on any machine.
#: A bot's decision takes about as long as this many.
DECISION = 8


class Trial(NamedTuple):
    outcome: Hashable
    work: int
    #: Whether a bot had to decide anything.
    decided: bool


class Unnoted(Runner[Any, Any]):
    notes = False


def trial(inquiry: Inquiry[Any, Any], seed: int, number: int) -> Generator[None, None, Trial]:
    """Play one imagined game, resting after each step. The same seed and number, the same luck."""
    setup, world = inquiry.knowledge.imagine(Stream(seed, "trials", number).below(2**48))
    runner = Unnoted(inquiry.course.rules, setup, world, {})
    resume(inquiry, runner, world)
    stop, moves = Stop(runner, inquiry.knowledge.seat, runner.told), runner.moves
    after, steps = list(inquiry.after), 2
    while not play_step(inquiry, runner, stop, after):
        steps += 1
        yield
    decisions = max(0, runner.moves - moves - len(inquiry.after))
    return Trial(outcome_at(inquiry, stop), steps + DECISION * decisions, decisions > 0)


def resume(inquiry: Inquiry[Any, Any], runner: Runner[Any, Any], world: Step) -> None:
    """Bring a new runner to where the question was asked."""
    if inquiry.at_prompt:
        runner.replay(world.entries)
    runner.one_step = True


def play_step(
    inquiry: Inquiry[Any, Any], runner: Runner[Any, Any], stop: Stop[Any, Any], after: list[str]
) -> bool:
    """Play to the end of a step, taking moves from `after` first. True if it came to the stop."""
    if not after:
        return inquiry.course.play_step(runner, stop)
    if not runner.prompts and not runner.result:
        runner.next_step()
    while after and runner.prompts:
        seat = inquiry.course.seat
        try:
            runner.answer(seat if seat in runner.prompts else min(runner.prompts), after[0])
        except IllegalMove as refusal:
            raise _refused(inquiry.after, after, refusal) from None
        del after[0]
    if runner.result and len(after) == len(inquiry.after) and inquiry.at_prompt:
        raise IllegalMove("The game is over, so no move can be made. Leave out after=.")
    if after or runner.result:
        return bool(runner.result)
    return (inquiry.course.play_step if runner.prompts else inquiry.course.stops)(runner, stop)


def _refused(all: Sequence[str], left: Sequence[str], refusal: IllegalMove) -> IllegalMove:
    if len(left) == len(all):
        return refusal
    which = f"Move {len(all) - len(left) + 1} of after=, {brief(left[0])}, is not always possible."
    return IllegalMove(f"{which} {refusal.reason}", refusal.rule)


def outcome_at(inquiry: Inquiry[Any, Any], stop: Stop[Any, Any]) -> Hashable:
    outcome = inquiry.outcome(stop)
    try:
        hash(outcome)
    except TypeError:
        raise ZombieError(
            f"The outcome {brief(outcome)} cannot be counted. "
            "Return a number, a text, True or False, or a tuple of those."
        ) from None
    return outcome
