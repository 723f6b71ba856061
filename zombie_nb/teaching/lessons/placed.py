"""A game's question, put to a position of an author's own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.prompts import Prompt
from zombie_nb.kit.positions.position import Position
from zombie_nb.probability.questions import Placing, Question


def settled(
    question: Question[Any], here: Position[Any, Any], given: Mapping[str, Any]
) -> Mapping[str, Any]:
    """The parameters that the position decides."""
    here.require_playable()
    values = _placing(question).settles(here.state)
    for name in sorted(values.keys() & given.keys()):
        if values[name] != given[name]:
            raise ZombieError(
                f"The position makes {name} {brief(values[name])}, not {brief(given[name])}. "
                f"Change the position, and leave out {name}=."
            )
    return values


def on(question: Question[Any], here: Position[Any, Any]) -> Question[Any]:
    placing = _placing(question)

    def policy(state: Any, prompt: Prompt[Any]) -> str:
        try:
            chosen = question.policy(state, prompt) if question.policy else None
        except StopIteration:  # none of the moves that it prefers is open
            chosen = None
        if chosen not in [option.id for option in prompt.options]:
            raise ZombieError(
                f"“{question.title}” cannot be played from this position, which comes to another "
                f"decision: “{prompt.text}” Change the position, or use "
                "Question(position, outcome)."
            )
        return str(chosen)

    return replace(
        question,
        start=lambda **values: placing.start(here.state, **values),
        step=placing.step or question.step,
        policy=policy,
        assumes=question.assumes or "fair dice",
        setup=here.setup,
    )


def _placing(question: Question[Any]) -> Placing[Any]:
    if question.placing is None:
        raise ZombieError(
            f"“{question.title}” sets up its own position. Leave out on=, or use "
            "Question(position, outcome)."
        )
    return question.placing
