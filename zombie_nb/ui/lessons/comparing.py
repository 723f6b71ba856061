"""Classes that did one lesson, measure by measure."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from markupsafe import Markup

from zombie_nb.sharing.classes.room import Room
from zombie_nb.sharing.classes.store import Class, Classes
from zombie_nb.teaching.lessons.answers import Shift
from zombie_nb.teaching.lessons.parts import Plan
from zombie_nb.teaching.lessons.work import pooled
from zombie_nb.templates import render


class _Summary(NamedTuple):
    label: str
    pupils: int
    shift: Shift
    votes: dict[str, int]
    #: In the lesson's words. Empty if there are none.
    predicted: str
    rolled: str
    trials: int


def side_by_side(classes: Classes, peers: Sequence[Class], lesson: Plan) -> Markup:
    summaries = [_summary(Room(classes, each, lesson)) for each in peers]
    exact = lesson.quantity.words(lesson.quantity.exact)
    return render("ui/lessons/comparing.html", classes=summaries, lesson=lesson, exact=exact)


def _summary(room: Room) -> _Summary:
    pool, words = room.pool(), room.lesson.quantity.words
    dice = pooled(pool.dice)
    return _Summary(
        room.found.label,
        len(pool.works),
        room.shift(),
        pool.votes,
        predicted=words(median(pool.predictions)) if pool.predictions else "",
        rolled=words(dice.total / dice.trials) if dice.trials else "",
        trials=dice.trials,
    )
