"""Testing a model: what is rare for one pupil is common in a class."""

from fractions import Fraction

from zombie_nb.drawing.palette import LIT
from zombie_nb.drawing.shapes import circle
from zombie_nb.engine.words import percent
from zombie_nb.games.zombie_plague.odds.questions import START_CAR
from zombie_nb.games.zombie_plague.rules.phases import car
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import GREY
from zombie_nb.teaching.charts import Chart, label
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.boards import plague
from zombie_nb.teaching.lessons.boards.plague import FAILURES, PUPILS
from zombie_nb.teaching.lessons.diagrams import Rung, Twig
from zombie_nb.teaching.lessons.numbers import maths, rounded, shown
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity
from zombie_nb.teaching.lessons.trials import outcomes

STAGE = plague.CLASS_STAGE
_CLASSES = 12


def _finely(chance: Fraction) -> str:
    """With places to spare, since a power of 30 magnifies any rounding."""
    return percent(chance, 3)


def _school(alone: Quantity, seed: int) -> Chart:
    results, pitch, found = outcomes(alone, seed + 1), 800 / PUPILS, 0
    shapes = [charts.upright(30, 290, "Class"), label(490, 530, f"Pupils 1 to {PUPILS}", bold=True)]
    for row in range(_CLASSES):
        y, unlucky = 102 + 34 * row, [alone.score(next(results)) for _ in range(PUPILS)]
        found += any(unlucky)
        shapes.append(label(68, y, str(row + 1)))
        for n, failed in enumerate(unlucky):
            x = 96 + pitch * n
            seat = [circle(x + pitch / 2, y, 6, GREY)]
            shapes += diagrams.cell(x, y - 16, pitch, 32, "X", LIT) if failed else seat
        shapes.append(label(944, y, "yes" if any(unlucky) else "no", bold=any(unlucky)))
    return Chart(
        f"{_CLASSES} classes, and every die is fair",
        f"These are your own simulated classes. An X is a pupil who failed {FAILURES} times "
        f"running. There are few of them, yet {found} of the {_CLASSES} classes have one.",
        tuple(shapes),
    )


def _tree(someone: Quantity, working: str) -> Chart:
    upto = [Fraction(0), *(someone.where(pupils=n).exact for n in (1, 2, 3))]
    one, rest = upto[1], someone.where(pupils=PUPILS - 3).exact
    rungs = [
        Rung(
            str(n),
            "starts",
            _finely(1 - one),
            Twig(_finely(one), f"pupil {n} fails", rounded(upto[n] - upto[n - 1]), lit=True),
        )
        for n in (1, 2, 3)
    ]
    later = Twig(rounded(rest), f"one of 4 to {PUPILS}", rounded(someone.exact - upto[3]), lit=True)
    rungs.append(Rung("4+", "all start", rounded(1 - rest), later))
    nobody = maths(f"({_finely(1 - one)})^{PUPILS} = {rounded(1 - someone.exact)}")
    return Chart(
        "Going round the class",
        f"One pupil fails {FAILURES} times with chance {_finely(one)}. For nobody to do so, all "
        f"{PUPILS} must start the car, and the chance of that is only {nobody}.",
        diagrams.tree(
            rungs,
            Twig("", "nobody fails", rounded(1 - someone.exact)),
            f"{working} = {rounded(someone.exact)}",
        ),
    )


def build(entry: Entry) -> Lesson:
    someone = Quantity(f"someone fails {FAILURES} times", plague.BAD_RUN, {"pupils": PUPILS})
    alone = Quantity("you fail", START_CAR, {"tries": FAILURES}, lambda started: not started)
    fails, two = alone.where(tries=1).exact, someone.where(pupils=2).exact
    working = maths(f"1 - (1 - ({fails})^{FAILURES})^{PUPILS}")
    rough = shown(alone.exact)
    face = f"a {car.STARTS_ON}{' or more' * (car.STARTS_ON < 6)}"
    for_me = "That is for one pupil named beforehand. Any of the class would have complained."
    return Lesson(
        entry,
        STAGE,
        dilemma=f"The car starts when a die shows {face}. A class of {PUPILS} are each rolling "
        f"until it does. One pupil calls out: “{FAILURES} tries, and nothing! That hardly ever "
        "happens. This die must be bad.”",
        choices=("The die is bad", "It is only luck"),
        ask=f"If every die is fair, what is the chance that someone in the class fails "
        f"{FAILURES} times running?",
        quantity=someone,
        by_hand=f"Everyone rolls until they get {face}, at most {FAILURES} times. {PUPILS} such "
        "goes are one trial. Count the trials in which someone never gets it.",
        working=working,
        figures=lambda seed: (_tree(someone, working), _school(alone, seed)),
        assumes=f"{PUPILS} pupils, each with one go and a fair die of their own",
        verdict=f"It is no evidence of a bad die: {rounded(alone.exact)} for you, but "
        f"{rounded(someone.exact)} for someone. To test that die, roll it afresh, many times.",
        change=Change(
            "Pupils in the class",
            f"Suppose that the class were smaller, or larger. What is the chance that someone "
            f"fails {FAILURES} times?",
            {
                str(n): someone if n == PUPILS else someone.where(pupils=n)
                for n in (1, 5, 15, 30, 60)
            },
            "Give a rare thing enough chances, and it would be a surprise if it never happened.",
        ),
        checks=(
            Check(
                f"What is the chance that you yourself fail {FAILURES} times with a fair die?",
                alone.exact,
                maths(f"It is ({fails})^{FAILURES}."),
                {someone.exact: "That is for someone in the class, not for you."},
                also=(rough,),
            ),
            Check(
                f"On average, how many of the {PUPILS} fail {FAILURES} times?",
                PUPILS * alone.exact,
                maths(f"Each pupil has the same chance: {PUPILS} * {_finely(alone.exact)}."),
                {someone.exact: "That is the chance of at least one. Sometimes there are more."},
                PUPILS,
                also=(PUPILS * rough,),
            ),
            Check(
                f"You pick out the suspect die and test it afresh. If it is fair, what is the "
                f"chance that it fails {FAILURES} more times?",
                alone.exact,
                "The die was named before this test, so now a failure would be real evidence.",
                {
                    alone.exact**2: "The first run is over, and known. Only the new one counts.",
                    someone.exact: "Only one die is being tested now.",
                },
                also=(rough,),
            ),
        ),
        mistake="Rare for me is rare in the room.",
        traps={
            alone.exact: for_me,
            Fraction(1, PUPILS): for_me,
            Fraction(1): "Adding the pupils' chances passes 100%, so it cannot be right.",
        },
        needs="Complements and powers (lesson 2), and a calculator. One die for each pupil.",
        on_paper=(
            f"Work out the chance that one pupil fails {FAILURES} times running.",
            "Find the chance that this does not happen to one pupil, and then to any of the class.",
            "Take that from 1. Is the complaint surprising?",
        ),
        exit=Check(
            f"Only you and a friend play. What is the chance that at least one of you fails "
            f"{FAILURES} times?",
            two,
            maths(f"It is 1 - ({_finely(1 - alone.exact)})^2."),
            {alone.exact: "The friend was forgotten."},
            also=(1 - (1 - rough) ** 2,),
        ),
    )
