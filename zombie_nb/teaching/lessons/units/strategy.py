"""Monte Carlo and confidence intervals: twenty games settle very little."""

from fractions import Fraction
from math import comb

from zombie_nb.games.zombie_mall.content.numbers import ADRENALINE, BANDAGES
from zombie_nb.games.zombie_mall.odds.questions import DUEL
from zombie_nb.teaching import charts
from zombie_nb.teaching.axes import Scale
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.boards import mall
from zombie_nb.teaching.lessons.numbers import maths, rounded
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity
from zombie_nb.teaching.lessons.trials import outcomes
from zombie_nb.teaching.lessons.work import wilson

STAGE = mall.duel(ADRENALINE - 1)
#: The friend's record, and how many such tests the picture shows.
WINS, GAMES, TESTS = 13, 20, 20


def _tests(sprint: Quantity, seed: int) -> Chart:
    results, truth = outcomes(sprint, seed + 1), float(sprint.exact)
    wins = [sum(sprint.score(next(results)) for _ in range(GAMES)) for _ in range(TESTS)]
    tests = [wilson(each, GAMES) for each in wins]
    caught = sum(each.low <= truth <= each.high for each in tests)
    return Chart(
        f"{TESTS} friends each test the sprint {GAMES} times",
        f"These are your own simulated tests. They won from {min(wins)} to {max(wins)} games, "
        f"with the very same strategy. {caught} of their {TESTS} intervals catch the true value; "
        "in the long run about 95% do.",
        charts.intervals(
            tests,
            "One test a row",
            Scale("Share of games won, with its 95% interval", 1),
            (truth, f"true value {rounded(truth)}"),
        ),
    )


def build(entry: Entry) -> Lesson:
    bonus = mall.weapon_bonus()
    setting = {"attack": bonus, "adrenaline": ADRENALINE - 1, "bandages": BANDAGES}
    sprint = Quantity("the sprint wins", DUEL, setting)
    old, truth = sprint.where(attack=0, adrenaline=ADRENALINE).exact, sprint.exact
    seen, step, record = Fraction(WINS, GAMES), mall.decisive(bonus), wilson(WINS, GAMES)
    records = range(WINS, GAMES + 1)
    lucky = sum(comb(GAMES, n) * truth**n * (1 - truth) ** (GAMES - n) for n in records)
    ahead, behind = sprint.where(bandages=BANDAGES - 1), sprint.where(adrenaline=ADRENALINE - 2)

    def figures(seed: int) -> tuple[Chart, ...]:
        chain = Chart(
            "This game is small enough to solve",
            f"Red takes {step} of the rolls that are not ties. Each box is {step} of the box on "
            f"its right, plus {1 - step} of the box below. Whole games have too many positions for "
            "this, so there we must simulate.",
            mall.positions(sprint),
        )
        return _tests(sprint, seed), chain

    settles = f"That is the friend's record. {GAMES} games can easily be so far from the truth."
    return Lesson(
        entry,
        STAGE,
        dilemma=f"In a duel of dice, Red must win {BANDAGES} rolls before losing {ADRENALINE}, "
        f"and wins {old} of such duels. A friend has a new strategy: sprint for a crowbar first. "
        f"It adds {bonus} to every roll, but costs an adrenaline, so Red can lose only "
        f"{ADRENALINE - 1}. “I won {WINS} games out of {GAMES}. That settles it!”",
        choices=("The sprint is better", "We cannot tell yet"),
        ask="In the long run, what share of its duels does the sprint win?",
        quantity=sprint,
        by_hand=f"Each of a pair rolls a ten-sided die, and Red adds {bonus}. Ignore ties. Count "
        f"the duels in which Red wins {BANDAGES} rolls before losing {ADRENALINE - 1}.",
        working=maths(f"{step} * {rounded(ahead.exact)} + {1 - step} * {rounded(behind.exact)}"),
        figures=figures,
        assumes="fair dice, separate games, and Wilson's 95% interval for a share",
        verdict=f"The sprint is {'better' if truth > old else 'no better'}: {rounded(truth)} "
        f"against {rounded(old)}. Even so, {rounded(lucky)} of its testers win {WINS} or more of "
        f"{GAMES}. The friend's own interval was {rounded(record.low)} to {rounded(record.high)}.",
        change=Change(
            "The weapon's bonus",
            "Suppose that the sprint fetched a better weapon, or none. What share would it win?",
            {f"+{n}": sprint if n == bonus else sprint.where(attack=n) for n in range(4)},
            f"A large gain over {rounded(old)} shows in a few dozen games. A small one takes "
            "thousands.",
        ),
        checks=(
            Check(
                "200 people each make a 95% interval. About how many miss the true value?",
                200 * (1 - Fraction(95, 100)),
                "5% of them miss, and nobody knows whether theirs is one.",
                {Fraction(0): "A 95% interval is not a promise.", Fraction(5): "It is 5% of 200."},
                200,
            ),
            Check(
                "The margin of error is about 1 over the square root of the number of games. What "
                "is it for 100 games?",
                Fraction(1, 10),
                "So 55 wins in 100 could mean anything from 45% to 65%.",
                {Fraction(1, 100): "Take the square root first."},
            ),
            Check(
                "By that rule, how many games bring the margin down to 2%?",
                Fraction(50**2),
                "A fifth of the margin takes 25 times the games.",
                {
                    Fraction(500): "Five times the games is not enough: there is a square root.",
                    Fraction(50): "That is the square root of the number of games.",
                },
                10**6,
            ),
        ),
        mistake=f"{GAMES} games settle it.",
        traps={seen: settles, Fraction(3, 5): settles},
        needs="Square roots and percentages; lesson 7 helps. Two ten-sided dice for each pair.",
        on_paper=(
            "Write your pair's share of wins, and the whole class's.",
            "For each, the margin is about 1 over the square root of the number of games.",
            f"Draw both intervals on one number line. Does either rule out {rounded(old)}?",
        ),
        exit=Check(
            "A strategy wins 15 games of 25. About what is the margin of error?",
            Fraction(1, 5),
            "The truth could be anywhere from 40% to 80%, so nothing is settled.",
            {Fraction(1, 25): "The square root was left out."},
        ),
        whole_games=True,
    )
