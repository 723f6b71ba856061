"""Distributions and means: the mean need not be a likely value."""

from fractions import Fraction

from zombie_nb.engine.rounding import half_up
from zombie_nb.engine.words import listed
from zombie_nb.games.zombie_plague.odds.questions import BITES
from zombie_nb.games.zombie_plague.state import HUMAN_AP
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import Scale
from zombie_nb.teaching.charts import Bar, Chart
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.boards import plague
from zombie_nb.teaching.lessons.diagrams import Rung, Twig
from zombie_nb.teaching.lessons.numbers import both, maths, rounded
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity

STAGE = plague.BITES_STAGE


def _figures(bites: Quantity, near: int) -> tuple[Chart, ...]:
    odds, first = bites.odds, bites.odds[1]
    *early, last = odds
    rungs = [
        Rung(
            str(n),
            "wounded",
            str(1 - first),
            Twig(str(first), f"bite {n}", str(odds[n]), n == near),
        )
        for n in early
    ]
    path = maths(" * ".join([*[str(1 - first)] * (near - 1), str(first)]))
    tree = Chart(
        "Which bite turns her?",
        f"Each numbered fork is a bite. To be turned by bite {near}, she must get through the "
        f"earlier ones first: {path}. If she reaches bite {last}, it turns her whatever she rolls.",
        diagrams.tree(rungs, Twig("", f"bite {last}", str(odds[last])), f"{path} = {odds[near]}"),
    )
    columns = [Bar(str(n), float(p), both(p), n == near) for n, p in odds.items()]
    terms = maths(" + ".join(f"{n} * {p}" for n, p in odds.items()))
    spread = Chart(
        "The mean is where the bars would balance",
        f"The mean is {terms} = {both(bites.exact, False)}. The rarest number of bites is "
        f"{min(odds, key=odds.__getitem__)}, and the commonest is "
        f"{max(odds, key=odds.__getitem__)}.",
        charts.bars(
            columns,
            "Bites that it takes to turn her",
            Scale("Chance", float(max(odds.values())) * 1.15),
            [(float(bites.exact) - 1, f"mean {rounded(bites.exact, False)}")],
        ),
    )
    return spread, tree


def build(entry: Entry) -> Lesson:
    bites = Quantity("bites", BITES, {"wounds": 0}, most=HUMAN_AP)
    odds, near, first = bites.odds, int(half_up(bites.exact)), bites.odds[1]
    usual = Quantity(f"it takes exactly {near} bites", BITES, {"wounds": 0}, lambda n: n == near)
    hurt, turns = bites.where(wounds=HUMAN_AP - 2), listed(range(1, int(first * 6) + 1), "or")
    typical = "The mean is a balance point. It need not be the usual result."
    return Lesson(
        entry,
        STAGE,
        dilemma=f"Each time that Ada is bitten she rolls a die. On a {turns} she turns into a "
        f"zombie. Otherwise she takes a wound, and {HUMAN_AP} wounds turn her too. A friend says: "
        f"“On average it takes about {near} bites, so the first {near - 1} are safe.”",
        choices=("Risk a bite", "Keep clear"),
        ask=f"What is the chance that it takes exactly {near} bites to turn her?",
        quantity=usual,
        by_hand=f"Roll one die until you get a {turns}, at most {HUMAN_AP} times. Count the "
        f"trials that take exactly {near} rolls.",
        working=maths(f"({1 - first})^{near - 1} * {first}"),
        figures=lambda seed: _figures(bites, near),
        assumes="a fair die, no wounds to begin with, and no first aid",
        verdict=f"No bite is safe. The friend's average is right, yet "
        f"{both(sum((odds[n] for n in range(near)), Fraction(0)))} of humans turn before bite "
        f"{near}.",
        change=Change(
            "Wounds to begin with",
            f"Suppose that Ada is already wounded. What is the chance that it takes exactly "
            f"{near} more bites?",
            {"0": usual, **{str(n): usual.where(wounds=n) for n in (1, 2)}},
            "The last possible bite collects all the chance that is left, so the tall bar moves.",
        ),
        checks=(
            Check(
                "Which number of bites is the most likely to turn an unhurt human?",
                Fraction(max(odds, key=odds.__getitem__)),
                "It has the tallest bar: it is the mode.",
                {Fraction(near): typical},
                HUMAN_AP,
            ),
            Check(
                "What is the chance that one of the first 2 bites turns her?",
                odds[1] + odds[2],
                f"It is {odds[1]} + {odds[2]}.",
                {2 * first: "The second bite matters only if she got through the first."},
            ),
            Check(
                f"Ada has {HUMAN_AP - 2} wounds. What is the mean number of further bites?",
                hurt.exact,
                maths(f"It is 1 * {hurt.odds[1]} + 2 * {hurt.odds[2]}."),
                {Fraction(3, 2): "1 and 2 are not equally likely. Weigh each by its chance."},
                HUMAN_AP,
            ),
        ),
        mistake="The mean is the typical case.",
        traps={
            Fraction(1, 2): typical,
            Fraction(1, HUMAN_AP): "The numbers of bites are not equally likely.",
            first: "She must get through the earlier bites first.",
        },
        needs="The mean and the mode; multiplying fractions. One die for each pair.",
        on_paper=(
            f"Make a table with a column for each number of bites, from 1 to {HUMAN_AP}.",
            "Work out each chance. Check that they add up to 1.",
            "Multiply each number by its chance and add. Is this mean a likely result?",
        ),
        exit=Check(
            f"Ada has {HUMAN_AP - 2} wounds. What is the chance that she lasts until the second "
            "bite from now?",
            hurt.odds[2],
            "She need only get through the first.",
            {odds[2]: "The last wound turns her, whatever she rolls."},
        ),
    )
