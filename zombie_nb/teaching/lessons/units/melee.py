"""Mean against risk: the cheaper choice can be the dangerous one."""

from fractions import Fraction

from zombie_nb.drawing.palette import LIT, WHITE
from zombie_nb.engine.words import counted, listed, percent
from zombie_nb.games.tiny_epic_zombies.content.parts import DIE, FULL_AMMO
from zombie_nb.games.tiny_epic_zombies.odds.questions import MELEE
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import PALE, Scale
from zombie_nb.teaching.charts import Bar, Chart
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.boards import tiny
from zombie_nb.teaching.lessons.boards.tiny import KILLS
from zombie_nb.teaching.lessons.numbers import maths, read, rounded
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity

STAGE = tiny.MELEE_STAGE


def _cell(chance: Fraction) -> str:
    """A small chance has two places, so that the last column can be worked out from the grid."""
    return percent(chance, 2 if chance < Fraction(1, 10) else 1)


def _figures(wounds: Quantity, mean: Fraction) -> tuple[Chart, ...]:
    totals, one = range(FULL_AMMO + 1), wounds.where(kills=1).odds
    heads = [*map(str, totals[:-1]), f"{FULL_AMMO}+"]
    columns = [
        Bar(head, float(wounds.odds[n]), rounded(wounds.odds[n]), n == FULL_AMMO)
        for n, head in enumerate(heads)
    ]
    spread = Chart(
        f"The cost of {KILLS} melee attacks",
        f"Melee costs {mean} on average, and shooting always costs {KILLS}. But only melee is "
        f"spread out, and its last bar, {FULL_AMMO} or more, is the one in which Red is eaten.",
        charts.bars(
            columns,
            f"Wounds taken ({FULL_AMMO} or more: eaten)",
            Scale("Chance", float(max(wounds.odds.values())) * 1.15),
            [(float(mean), "melee's mean"), (KILLS, "shooting, always")],
        ),
    )
    rows = {}
    for kills in range(1, KILLS + 1):
        odds = wounds.where(kills=kills).odds
        rows[str(kills)] = [
            (_cell(odds[n]), LIT if n == FULL_AMMO else WHITE) if odds[n] else ("", PALE)
            for n in totals
        ]
    parts = listed(
        f"{chance} of the cell {cost} left of that" for cost, chance in one.items() if cost
    )
    grid = Chart(
        "Building it up, one attack at a time",
        f"Each row comes from the row above. A cell is {one[0]} of the one above, plus {parts}. "
        "The last column keeps all that reaches it. Rounding may put a last digit out by 1.",
        diagrams.table(rows, heads, "Wounds so far", "Melee attacks made"),
    )
    return spread, grid


def build(entry: Entry) -> Lesson:
    eaten = Quantity("Red is eaten", MELEE, {"kills": KILLS})
    wounds = Quantity("wounds", tiny.WOUNDS, {"kills": KILLS}, most=FULL_AMMO)
    shots, one = Quantity("Red is eaten", tiny.SHOTS, {"kills": KILLS}), wounds.where(kills=1)
    faces = {cost: chance * DIE.total for cost, chance in one.odds.items()}
    die = listed(f"{cost} on {counted(int(count), 'face')}" for cost, count in faces.items())
    mean, cornered = KILLS * one.exact, eaten.where(kills=1, ammo=2).exact
    six = wounds.where(kills=6).odds
    by_the_grid = sum((n * read(_cell(chance)).value for n, chance in six.items()), Fraction())
    average = "A low mean does not rule out a bad run."
    return Lesson(
        entry,
        STAGE,
        dilemma=f"{KILLS} zombies block Red's way. Red has {FULL_AMMO} ammo, and is eaten as soon "
        "as wounds equal the ammo left. A shot kills a zombie for exactly 1 ammo. Fighting hand to "
        f"hand (melee) kills one too, and a die gives the wounds: {die}. That is only {one.exact} "
        "a wound on average.",
        choices=("Shoot them all", "Melee them all"),
        ask=f"What is the chance that Red is eaten during {KILLS} melee attacks?",
        quantity=eaten,
        by_hand=f"Roll {KILLS} dice. A 5 is 1 wound and a 6 is 2. Count the rolls that make "
        f"{FULL_AMMO} wounds or more.",
        working=f"The last cell of the grid, after {KILLS} attacks",
        figures=lambda seed: _figures(wounds, mean),
        assumes="a fair die, and no weapon, ability or healing",
        verdict=f"To get past these {KILLS} alive, shoot: the chance of being eaten is "
        f"{shots.exact}. Melee is cheaper on average, so it leaves more for later, at a risk.",
        change=Change(
            "Zombies to melee",
            "Suppose that there were more zombies, or fewer. What is the chance that Red is eaten "
            "in melee?",
            {str(n): eaten if n == KILLS else eaten.where(kills=n) for n in (5, 8, 9, 12, 18)},
            f"Melee's risk creeps up. Shooting's jumps: {rounded(shots.exact)} for {KILLS} "
            f"zombies, but {rounded(shots.where(kills=KILLS + 1).exact)} for {KILLS + 1}.",
        ),
        checks=(
            Check(
                "What is the mean number of wounds from 6 melee attacks?",
                6 * one.exact,
                maths(f"Means add: 6 * {one.exact}."),
                {Fraction(2): "One of the faces gives 2 wounds.", one.exact: "That is for one."},
                12,
                also=(by_the_grid,),
            ),
            Check(
                "Red has 2 ammo and no wounds. What is the chance that one melee gets Red eaten?",
                cornered,
                "It takes the face with 2 wounds. One shot would be safe.",
                {Fraction(0): average, 1 - one.odds[0]: "1 wound is not enough."},
            ),
            Check(
                f"From full ammo, what is the chance that {KILLS + 1} shots get Red eaten?",
                shots.where(kills=KILLS + 1).exact,
                "The ammo falls to 0, which equals the wounds. Now melee is the safer choice.",
                {Fraction(0): f"How much ammo is left after shot {KILLS + 1}?"},
            ),
        ),
        mistake="The better average is always the safer choice.",
        traps={Fraction(0): average, one.exact: "That is the mean for one attack, not a chance."},
        needs="The mean of a distribution. At least one die for each pair.",
        on_paper=(
            "Write the chances of 0, 1 and 2 wounds from one attack, and find their mean.",
            "Use those to find the chances of 0 to 4 wounds from two attacks.",
            "Find the most that the shots could cost, and the most that the melees could.",
        ),
        exit=Check(
            "Red has 3 ammo, no wounds and 2 zombies to kill. Shooting is safe. What is the chance "
            "of being eaten in melee?",
            eaten.where(kills=2, ammo=3).exact,
            "The wounds must be 1 and 2, 2 and 1, or 2 and 2.",
            {Fraction(0): average},
        ),
    )
