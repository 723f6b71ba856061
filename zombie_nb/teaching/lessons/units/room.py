"""The binomial distribution, and why chance comes in clumps."""

from fractions import Fraction
from itertools import pairwise, product

from zombie_nb.drawing.palette import INK, WHITE
from zombie_nb.drawing.shapes import Text
from zombie_nb.games.mall_of_horror.content.parts import ARRIVAL_DICE, LOCATIONS
from zombie_nb.games.mall_of_horror.odds.questions import ARRIVALS, WORST
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import SKY
from zombie_nb.teaching.charts import Chart, label
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.boards import horror
from zombie_nb.teaching.lessons.boards.horror import STRENGTH
from zombie_nb.teaching.lessons.diagrams import Rung, Twig
from zombie_nb.teaching.lessons.numbers import both, maths, over
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity

STAGE = horror.ROOM_STAGE


def _patterns(yours: Quantity) -> Chart:
    """Every pattern of dice that come to one room, stacked by how many do."""
    pitch, ways = 880 / (ARRIVAL_DICE + 1), len(LOCATIONS) ** ARRIVAL_DICE
    shapes = [label(540, 536, "Zombies that come to your room", bold=True)]
    shapes += (charts.upright(36, 240, "Ways for it to happen"),)
    for coming, chance in yours.odds.items():
        x, lit = 100 + pitch * (coming + 0.5), bool(yours.score(coming))
        patterns = [each for each in product((1, 0), repeat=ARRIVAL_DICE) if sum(each) == coming]
        for row, pattern in enumerate(patterns):
            for n, here in enumerate(pattern):
                at = x + 36 * (n - ARRIVAL_DICE / 2), 340 - 48 * row
                shapes += diagrams.cell(*at, 36, 40, "Z" * here, SKY if here else WHITE)
        sums = maths(f"{len(patterns)} * {over(chance / len(patterns), ways)}")
        shapes += diagrams.leaf(x, 432, pitch - 12, sums, over(chance, ways), lit)
        shapes.append(Text(x, 496, str(coming), 28, INK, bold=True))
    one = Fraction(1, len(LOCATIONS))
    return Chart(
        "Your own room: the binomial distribution",
        f"Each row is the {ARRIVAL_DICE} dice. A Z comes to you, with chance {one}; a blank does "
        f"not, with chance {1 - one}. Multiply along a row, then by the number of rows. "
        f"{STRENGTH} or more come {both(yours.exact)} of the time.",
        tuple(shapes),
    )


def build(entry: Entry) -> Lesson:
    def enough(zombies: int) -> bool:
        return zombies >= STRENGTH

    setting = {"dice": ARRIVAL_DICE}
    some = Quantity(f"some location gets {STRENGTH} or more", WORST, setting, enough)
    yours = Quantity(f"your room gets {STRENGTH} or more", ARRIVALS, setting, enough)
    places = len(LOCATIONS)
    apart = [1 - some.where(dice=n).exact for n in range(1, ARRIVAL_DICE + 1)]
    steps = [after / before for before, after in pairwise(apart)]
    working = maths(f"1 - {' * '.join(over(step, places) for step in steps)}")
    rungs = [
        Rung(
            str(n + 2),
            "a new place",
            over(step, places),
            Twig(over(1 - step, places), "a repeat", str(apart[n] * (1 - step)), lit=True),
        )
        for n, step in enumerate(steps)
    ]
    tree = Chart(
        "Can every die go somewhere new?",
        "The first die can go anywhere. Each numbered fork is a later die, with one free location "
        f"fewer to land on. All land apart only {both(apart[-1])} of the time.",
        diagrams.tree(rungs, Twig("", "all apart", str(apart[-1])), f"{working} = {some.exact}"),
    )
    three = some.where(dice=3).exact
    return Lesson(
        entry,
        STAGE,
        dilemma=f"The mall has {places} numbered locations. Each round {ARRIVAL_DICE} dice are "
        "rolled, and each sends one zombie to the location with its number. You are the red figure "
        f"in room {horror.HOME}. Your strength is {STRENGTH}, so {STRENGTH} zombies break in. With "
        "more places than zombies, surely they will spread out?",
        choices=("Stay in the room", "Find more defenders"),
        ask=f"What is the chance that some location, anywhere, gets {STRENGTH} or more zombies?",
        quantity=some,
        by_hand=f"Roll {ARRIVAL_DICE} dice. Count the rolls in which any number shows {STRENGTH} "
        "or more times.",
        working=working,
        figures=lambda seed: (tree, _patterns(yours)),
        assumes=f"fair dice, all {places} locations open, and no zombies waiting already",
        verdict=f"Expect a crowd somewhere, but probably not at your door: your own room gets "
        f"{STRENGTH} or more {both(yours.exact)} of the time. Staying is a fair risk for a round.",
        change=Change(
            "Dice rolled",
            f"Suppose that the game rolled a different number of dice. What is the chance that "
            f"some location gets {STRENGTH} or more?",
            {str(n): some if n == ARRIVAL_DICE else some.where(dice=n) for n in range(2, 8)},
            f"Repeats come quickly. With {places + 1} dice and {places} places, one is certain.",
        ),
        checks=(
            Check(
                "What is the chance that no zombie at all comes to your room?",
                yours.odds[0],
                maths(f"Every die must go elsewhere: ({places - 1}/{places})^{ARRIVAL_DICE}."),
                {1 - Fraction(ARRIVAL_DICE, places): "That supposes that the zombies never share."},
            ),
            Check(
                "What is the chance that exactly one comes to your room?",
                yours.odds[1],
                f"Any of the {ARRIVAL_DICE} dice could be the one, so there are as many rows.",
                {
                    yours.odds[1] / ARRIVAL_DICE: "That is one row. Which die could it be?",
                    Fraction(ARRIVAL_DICE, places): "That is the mean number, not a chance.",
                },
            ),
            Check(
                f"What is the chance that {STRENGTH} or more come to your room?",
                yours.exact,
                "Take the smaller numbers' chances from 1.",
                {
                    some.exact: "That is for some location. Yours is only one of them.",
                    yours.odds[STRENGTH]: f"That is exactly {STRENGTH}. More would break in too.",
                },
            ),
        ),
        mistake="Random means evenly spread.",
        traps={
            yours.exact: "That is the chance for one given room. Any of them would do.",
            Fraction(1, places): "That is for two dice. There are many more pairs that can match.",
            Fraction(1, 3): "Random does not mean evenly spread: clumps are the usual thing.",
        },
        needs=f"Complements, and tree diagrams. {ARRIVAL_DICE} dice for each pair.",
        on_paper=(
            "The first die lands anywhere. Write the chance that the second lands somewhere new.",
            "Do the same for each later die, and multiply. Take the result from 1.",
            "For your own room, list the ways that 0 dice, and then 1 die, could come to it.",
        ),
        exit=Check(
            f"Only 3 dice are rolled. What is the chance that some location gets {STRENGTH} or "
            "more?",
            three,
            "Find the chance that all three land apart, and take it from 1.",
            {1 - three: "That is the chance that all land apart."},
        ),
    )
