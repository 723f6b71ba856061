"""Bayes' rule, counted out in natural frequencies."""

from fractions import Fraction
from math import lcm

from zombie_nb.drawing.palette import INK, LIT
from zombie_nb.drawing.shapes import Rect, Shape, Text, circle
from zombie_nb.games.mall_of_horror.content.parts import ARRIVAL_DICE
from zombie_nb.games.mall_of_horror.odds.questions import ARRIVALS, WARNING
from zombie_nb.teaching.axes import BLUE, GREY
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.boards import horror
from zombie_nb.teaching.lessons.boards.horror import BLUFF, STRENGTH
from zombie_nb.teaching.lessons.numbers import rounded
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity

STAGE = horror.WARNING_STAGE
_ROWS = 18


def _rounds(true: int, false: int, quiet: int) -> tuple[Shape, ...]:
    """One mark a round. The kinds differ in shape as well as in colour."""
    pitch = min(21, 640 / -(-(true + false + quiet) // _ROWS))

    def mark(kind: int, x: float, y: float, r: float) -> Shape:
        square = Rect(x - r, y - r, 2 * r, 2 * r, LIT, INK, 2)
        return (square, circle(x, y, r, BLUE), circle(x, y, r * 0.45, GREY))[kind]

    kinds = [0] * true + [1] * false + [2] * quiet
    shapes = [
        mark(kind, 44 + pitch * (n // _ROWS), 104 + 22 * (n % _ROWS), pitch * 0.4)
        for n, kind in enumerate(kinds)
    ]
    names = (true, "true warnings"), (false, "bluffs"), (quiet, "with no warning")
    for kind, (count, name) in enumerate(names):
        y = 150 + 130 * kind
        shapes += mark(kind, 735, y, 20), Text(772, y - 8, str(count), 36, INK, True, "left")
        shapes.append(Text(772, y + 26, name, 26, INK, align="left"))
    total = f"{true} true out of {true} + {false} warnings = {Fraction(true, true + false)}"
    return (*shapes, Text(500, 526, total, 26, INK, bold=True))


def build(entry: Entry) -> Lesson:
    honest = Quantity("a warning is true", WARNING, {"strength": STRENGTH, "bluff": BLUFF})
    base = Quantity("", ARRIVALS, {"dice": ARRIVAL_DICE}, lambda n: n >= STRENGTH).exact
    bluffs = (1 - base) * BLUFF
    rounds = lcm(base.denominator, bluffs.denominator)
    true, false = int(base * rounds), int(bluffs * rounds)
    picture = Chart(
        f"Imagine {rounds} rounds",
        f"The zombies are coming in {true} of them, and the Chief warns you. In the other "
        f"{rounds - true} he bluffs {BLUFF} of the time, which is {false}. You have heard a "
        "warning, so only those two kinds of round count.",
        _rounds(true, false, rounds - true - false),
    )
    ignores = "That ignores the base rate: safe rounds are so common that their bluffs add up."
    others = (Fraction(1, 20), Fraction(1, 10), BLUFF, Fraction(1, 2), Fraction(1))
    return Lesson(
        entry,
        STAGE,
        dilemma=f"You are the red figure in room {horror.HOME}. The {ARRIVAL_DICE} hidden dice say "
        f"where zombies go; if {STRENGTH} or more show your number, they break in. Only Blue, the "
        "Chief, has looked. When they are coming he always warns you. When they are not, he still "
        f"warns you {BLUFF} of the time, to get your room. He warns you now. Your one Camera card "
        "would show you the dice.",
        choices=("Believe him", "Spend the Camera"),
        ask="The Chief has warned you. What is the chance that the zombies really are coming?",
        quantity=honest,
        by_hand=f"Roll {ARRIVAL_DICE} dice: {STRENGTH} or more {horror.HOME}s is a true warning. "
        "If not, toss two coins: two heads is a bluff. Each warning is a trial. Count true ones.",
        working=f"{true} / ({true} + {false})",
        figures=lambda seed: (picture,),
        assumes=f"fair dice, and a Chief who always warns of real danger and bluffs in {BLUFF} of "
        "safe rounds",
        verdict=f"Spend the Camera. The warning lifts the danger from {rounded(base)} to "
        f"{rounded(honest.exact)}, but {rounded(1 - honest.exact)} of warnings are bluffs.",
        change=Change(
            "Share of safe rounds with a bluff",
            "Suppose that the Chief bluffed more often, or less. What is the chance that his "
            "warning is true?",
            {str(each): honest if each == BLUFF else honest.where(bluff=each) for each in others},
            "A Chief who always warns tells you nothing, and leaves you with the base rate.",
        ),
        checks=(
            Check(
                "Before the Chief speaks, what is the chance that the zombies are coming?",
                base,
                f"They come in {true} of the {rounds} rounds. This is the base rate.",
                {honest.exact: "That is after a warning. Use all the rounds."},
            ),
            Check(
                "You hear a warning. What is the chance that it is a bluff?",
                1 - honest.exact,
                f"{false} of the {true + false} warnings are bluffs.",
                {BLUFF: ignores, bluffs: "That is out of all rounds. Count only the warnings."},
            ),
            Check(
                "The zombies are coming. What is the chance that the Chief warns you?",
                Fraction(1),
                "He always does. A warning given danger is not danger given a warning.",
                {honest.exact: "That is the other way round: danger, given a warning."},
            ),
        ),
        mistake="Ignoring the base rate: he bluffs a quarter of the time, so three warnings in "
        "four must be true.",
        traps={
            1 - BLUFF: ignores,
            1 / (1 + BLUFF): ignores,
            base: "That is the chance before he spoke. A warning does tell you something.",
        },
        needs=f"Fractions of an amount; lesson 5 helps. {ARRIVAL_DICE} dice and two coins a pair.",
        on_paper=(
            f"Imagine {rounds} rounds. {rounds - true} of them are safe. In how many do the "
            "zombies come?",
            "In how many of the safe rounds does the Chief bluff?",
            "How many warnings are there in all? What fraction of them are true?",
        ),
        exit=Check(
            "Another Chief bluffs in 1/2 of the safe rounds. What is the chance that her warning "
            "is true?",
            honest.where(bluff=Fraction(1, 2)).exact,
            f"There are {true} true warnings and {Fraction(rounds - true, 2)} bluffs.",
            {Fraction(1, 2): ignores},
        ),
    )
