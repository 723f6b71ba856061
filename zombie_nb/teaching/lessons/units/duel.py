"""Two-dice grids and Markov chains: a small edge grows over a long fight."""

from fractions import Fraction

from zombie_nb.drawing.palette import LIT, WHITE
from zombie_nb.games.zombie_mall.content.numbers import ADRENALINE, BANDAGES, D10
from zombie_nb.games.zombie_mall.odds.questions import DUEL, PVP
from zombie_nb.teaching.axes import SKY
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.boards import mall
from zombie_nb.teaching.lessons.diagrams import Look
from zombie_nb.teaching.lessons.numbers import both, maths, rounded
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity

STAGE = mall.duel(ADRENALINE)
_LOOKS = {
    "attacker": Look("R", LIT, "Red wins the roll"),
    "tie": Look("=", SKY, "A tie"),
    "defender": Look("", WHITE, "Blue wins the roll"),
}


def build(entry: Entry) -> Lesson:
    bonus = mall.weapon_bonus()
    setting = {"attack": bonus, "adrenaline": ADRENALINE, "bandages": BANDAGES}
    won = Quantity("Red wins the duel", DUEL, setting)
    roll = Quantity("Red wins the roll", PVP, {"attack": bonus}, lambda who: who == "attacker")
    bare, step, even = roll.where(attack=0), mall.decisive(bonus), won.where(attack=0).exact
    ahead, behind = won.where(bandages=BANDAGES - 1), won.where(adrenaline=ADRENALINE - 1)
    working = maths(f"{step} * {rounded(ahead.exact)} + {1 - step} * {rounded(behind.exact)}")

    def figures(seed: int) -> tuple[Chart, ...]:
        grid = Chart(
            f"One roll, with +{bonus} for Red",
            f"Bare-handed, Red wins a roll {both(bare.exact)} of the time. The weapon turns the "
            f"old ties into wins, making {both(roll.exact)}. A tie changes nothing, so leave the "
            f"ties out: Red takes {step} of the rolls that count.",
            diagrams.dice_grid(
                D10.outcomes,
                "Blue's die",
                "Red's die",
                lambda *dice: _LOOKS[str(roll.outcome_of(*dice))],
            ),
        )
        chain = Chart(
            "Red's chance from every position",
            f"Each box is a position. Red moves right with chance {step}, and down with "
            f"{1 - step}. Work back from the ends: a box is {step} of the box on its right, plus "
            f"{1 - step} of the box below. The duel starts at the top left.",
            mall.positions(won),
        )
        return grid, chain

    return Lesson(
        entry,
        STAGE,
        dilemma="Red wants to knock Blue out. Each rolls a ten-sided die, again and again. If Red "
        f"is higher, Blue loses one of {BANDAGES} bandages; if lower, Red loses one of "
        f"{ADRENALINE} adrenaline. Whoever runs out first loses. Bare-handed, Red's chance is "
        f"{even}. Fetching a crowbar takes a turn, and adds just {bonus} to each of Red's rolls.",
        choices=("Attack now", "Find the weapon"),
        ask="With the crowbar, what is the chance that Red wins the whole duel?",
        quantity=won,
        by_hand=f"Each of a pair rolls a ten-sided die, and Red adds {bonus}. Ignore ties. Count "
        f"the duels in which Red wins {BANDAGES} rolls before losing {ADRENALINE}.",
        working=working,
        figures=figures,
        assumes="fair dice, that Red keeps attacking, and that Blue only defends",
        verdict=f"Find the weapon. It adds {rounded(roll.exact - bare.exact)} to one roll, but "
        f"lifts the whole duel from {rounded(even)} to {rounded(won.exact)}.",
        change=Change(
            "Red's bonus",
            "Suppose that the bonus were different. What is the chance that Red wins the duel?",
            {f"{n:+}": won if n == bonus else won.where(attack=n) for n in range(-1, 4)},
            "The edge counts on every roll, so a long fight magnifies it, for or against you.",
        ),
        checks=(
            Check(
                "With no bonus, what is the chance that Red wins one roll?",
                bare.exact,
                "Take out the ties, and halve what is left.",
                {Fraction(1, 2): "Some of the squares are ties."},
            ),
            Check(
                f"With +{bonus}, each side has 1 left. What is the chance that Red wins the duel?",
                won.where(adrenaline=1, bandages=1).exact,
                "Ties are rolled again, so only the other squares count.",
                {roll.exact: "That treats a tie as a loss. After a tie they roll again."},
            ),
            Check(
                f"With +{bonus}, Red has 1 adrenaline and Blue 2 bandages. What is Red's chance?",
                won.where(adrenaline=1, bandages=2).exact,
                maths(f"Red must take the next two rolls that count: ({step})^2."),
                {roll.exact**2: f"Ties are rolled again, so use {step} for each step."},
            ),
        ),
        mistake="A bonus of 1 hardly matters.",
        traps={
            roll.exact: "That is for one roll. The bonus helps on every roll of the duel.",
            Fraction(3, 5): "That is about right for one decisive roll. Over many, the edge grows.",
            even: "A small bonus matters: it counts on every roll.",
        },
        needs="Tree diagrams, and a calculator. Two ten-sided dice for each pair.",
        on_paper=(
            f"Draw a 10 by 10 grid. With +{bonus} for Red, count the wins, ties and losses.",
            "Leave out the ties. What fraction of the other rolls does Red win?",
            "Draw a box for each position. Fill in Red's chance, starting where each has 1 left.",
        ),
        exit=Check(
            f"With +{bonus}, Red has 2 adrenaline and Blue 1 bandage. What is Red's chance?",
            won.where(adrenaline=2, bandages=1).exact,
            maths(f"Red loses only by losing twice: 1 - ({1 - step})^2."),
            {step: "Red's second chance was forgotten."},
        ),
    )
