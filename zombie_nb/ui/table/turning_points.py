"""Picks the few events that an ending recalls."""

from itertools import groupby
from typing import Any, NamedTuple

from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Step
from zombie_nb.kit.box import Box

MOST = 4


class TurningPoint(NamedTuple):
    #: The round or turn, as the table named it then.
    clock: str
    text: str


class _Candidate(NamedTuple):
    importance: int
    step: Step
    #: Which of the step's events it is.
    number: int


def turning_points(
    box: Box[Any, Any], game: Game[Any, Any], seat: int | None
) -> list[TurningPoint]:
    """The most important events that a seat saw, in the order in which they happened."""
    # The ending gives its reason already.
    reason = game.result.reason if game.result else ""
    candidates = [
        _Candidate(importance, step, number)
        for step in game.history().forwards()
        for number, event in enumerate(step.events)
        if event.seen_by(seat) and event.text not in reason
        if (importance := box.importance(event)) > 0
    ]
    chosen: list[_Candidate] = []
    ranked = sorted(candidates, key=lambda each: -each.importance)
    for _, equals in groupby(ranked, lambda each: each.importance):
        chosen += _spread(list(equals), MOST - len(chosen))
    points = []
    for _, step, number in sorted(chosen, key=candidates.index):
        view = box.view(game.moments(step)[number], game.setup, seat)
        # Where only the log of an old save is left, nobody knows the round.
        clock = "" if step.log_only else box.clock(view)[0]
        points.append(TurningPoint(clock, step.events[number].text))
    return points


def _spread(equals: list[_Candidate], room: int) -> list[_Candidate]:
    """As many as there is room for, from all through the game, ending with the last."""
    room = min(room, len(equals))
    return [equals[(n + 1) * len(equals) // room - 1] for n in range(room)]
