"""Complements and independence: at least one is everything but none."""

from fractions import Fraction

from zombie_nb.drawing.palette import LIT, WHITE
from zombie_nb.games.zombie_plague.odds.questions import START_CAR
from zombie_nb.games.zombie_plague.rules.phases import car
from zombie_nb.games.zombie_plague.state import HUMAN_AP
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import SKY
from zombie_nb.teaching.charts import Chart, label
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.boards import plague
from zombie_nb.teaching.lessons.numbers import maths, rounded
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity

STAGE = plague.CAR_STAGE


def _strips(starts: Quantity) -> Chart:
    """Each try takes its share of what the try before left."""
    left, width = 130, 830
    shapes = [label(left + width / 2, 530, "Share of all turns", bold=True)]
    shapes += (label(left + width * n / 4, 492, f"{25 * n}%") for n in range(5))
    shapes.append(charts.upright(40, 280, "After this many tries"))
    one, pitch = starts.where(tries=1).exact, 380 / HUMAN_AP
    for tries in range(1, HUMAN_AP + 1):
        y, before = 92 + pitch * (tries - 1), starts.where(tries=tries - 1).exact
        after = starts.where(tries=tries).exact
        shapes.append(label(left - 30, y + pitch * 0.42, str(tries), bold=True))
        for start, end, text, fill in (
            (0, before, "started" * (before > 0), SKY),
            (before, after, "starts", LIT),
            (after, 1, maths(f"still stuck: ({1 - one})^{tries} = {1 - after}"), WHITE),
        ):
            if end > start:
                x, w = left + width * float(start), width * float(end - start)
                shapes += diagrams.cell(x, y, w, pitch * 0.84, text, fill)
    return Chart(
        "Each try works only on what is left",
        f"Each try starts {one} of the cars that are still stuck, so each new slice is thinner. "
        f"After {HUMAN_AP} tries {1 - starts.exact} are stuck, and all the rest have started.",
        tuple(shapes),
    )


def build(entry: Entry) -> Lesson:
    starts = Quantity("the car starts", START_CAR, {"tries": HUMAN_AP})
    one, two, three, six = (starts.where(tries=n).exact for n in (1, 2, 3, 6))
    face = f"a {car.STARTS_ON}{' or more' * (car.STARTS_ON < 6)}"
    adds = "That adds the chances, which counts a turn with two good rolls twice."
    return Lesson(
        entry,
        STAGE,
        dilemma=f"Ada has the keys and is in the car. If it starts, she wins. Each try is one "
        f"die, and needs {face}. She has {HUMAN_AP} tries before the zombies move, or she could "
        "spend the turn running for the house.",
        choices=("Try the car", "Run for the house"),
        ask=f"What is the chance that the car starts within {HUMAN_AP} tries?",
        quantity=starts,
        by_hand=f"Roll one die up to {HUMAN_AP} times. Count the trials in which you get {face}.",
        working=maths(f"1 - ({1 - one})^{HUMAN_AP}"),
        figures=lambda seed: (_strips(starts),),
        assumes="a fair die, which cannot remember its last roll",
        verdict=f"Try the car only if you can survive a failure: {rounded(1 - starts.exact)} of "
        "the time Ada is still sitting there when the zombies move.",
        change=Change(
            "Number of tries",
            "Suppose that Ada had a different number of tries. What is the chance that the car "
            "starts?",
            {str(n): starts if n == HUMAN_AP else starts.where(tries=n) for n in (2, 4, 6, 8, 12)},
            "Twice the tries is not twice the chance, and no number of tries makes it certain.",
        ),
        checks=(
            Check(
                "What is the chance that the car starts within 2 tries?",
                two,
                maths(f"It is 1 - ({1 - one})^2."),
                {2 * one: adds, one * one: "That is the chance that both tries would work."},
            ),
            Check(
                "Ada has failed 5 times running. What is the chance that her next try works?",
                one,
                "The die has no memory.",
                {
                    Fraction(1): "A good roll is never due: the die cannot know what it rolled.",
                    six: "That is for six fresh tries. Five of these have already failed.",
                },
            ),
            Check(
                "What is the chance that 3 tries all fail?",
                1 - three,
                maths(f"It is ({1 - one})^3."),
                {1 - 3 * one: adds, three: "That is the chance that the car starts."},
            ),
        ),
        mistake="Chances add, and a six is due after a run of failures.",
        traps={HUMAN_AP * one: adds, one: "That is the chance for one try."},
        needs="Multiplying fractions. One die for each pair.",
        on_paper=(
            "Write the chance that one try fails.",
            "Work out the chance that two tries fail, then three, then all of them.",
            "The car starts unless every try fails. Take your last answer from 1.",
        ),
        exit=Check(
            "What is the chance that the car starts within 3 tries?",
            three,
            maths(f"It is 1 - ({1 - one})^3."),
            {3 * one: adds},
        ),
    )
