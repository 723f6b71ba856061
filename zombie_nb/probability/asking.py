"""From a question and its parameters to an answer."""

from typing import Any

from zombie_nb.engine.parameters import fill
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.exact import solve
from zombie_nb.probability.questions import Experiment, Question


def pose(question: Question[Any], parameters: dict[str, Any]) -> Experiment:
    values = fill(question.parameters, parameters, f"parameter of {question.name}")
    return Experiment(
        question.title,
        question.start(**values),
        lambda state, luck: question.run(state, luck, values),
        question.assumes,
        values=values,
        tally=question.tally,
    )


def odds_of(question: Question[Any], **parameters: Any) -> Odds:
    """A question's exact odds, for a game's own bots and board to use."""
    return exactly(pose(question, parameters))


def exactly(experiment: Experiment) -> Odds:
    return Odds(experiment.title, solve(experiment), experiment.assumes)
