"""Tree diagrams: multiply along a path, and add the paths."""

from fractions import Fraction

from zombie_nb.games.zombie_plague.content.cards import CARDS
from zombie_nb.games.zombie_plague.odds.questions import FIGHT
from zombie_nb.games.zombie_plague.state import HUMAN_AP
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.boards import plague
from zombie_nb.teaching.lessons.diagrams import Rung, Twig
from zombie_nb.teaching.lessons.numbers import maths, rounded
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity

STAGE = plague.fight((8, 9), "bat", HUMAN_AP, "Ada, in red, has a bat and faces a zombie.")


def build(entry: Entry) -> Lesson:
    setting = {"weapon": "bat", "actions": HUMAN_AP}
    kill = Quantity("the zombie is destroyed", FIGHT, setting, lambda blow: blow == "kill")
    swing, two = kill.where(actions=1).odds, kill.where(actions=2)
    hit, miss, fumble = swing["kill"], swing["miss"], swing["fumble"]
    paths = [miss**n * hit for n in range(HUMAN_AP)]
    limit = hit / (hit + fumble)
    working = " + ".join(map(str, paths))
    rungs = [
        Rung(
            str(n + 1),
            "miss",
            str(miss),
            Twig(str(hit), "destroyed", str(path), lit=True),
            Twig(str(fumble), "fumble", str(miss**n * fumble)),
        )
        for n, path in enumerate(paths)
    ]
    tree = Chart(
        f"A turn of {HUMAN_AP} swings",
        "Each numbered fork is a swing, and only a miss leads to another. Multiply along a path to "
        f"get the chance in its box. Then add the boxes that destroy the zombie: {working}.",
        diagrams.tree(
            rungs, Twig("", "all missed", str(kill.odds["miss"])), f"{working} = {kill.exact}"
        ),
    )
    forgets = "That forgets the fumble, which ends the turn and takes the later swings away."
    return Lesson(
        entry,
        STAGE,
        dilemma=f"Ada has a baseball bat and time for {HUMAN_AP} swings. Each is one die: "
        f"{CARDS['bat'].kills_on} or more destroys the zombie. A 1 is a fumble, and ends her turn "
        "at once. On anything else she misses, and may swing again.",
        choices=("Keep swinging", "Back away"),
        ask=f"What is the chance that she destroys the zombie within {HUMAN_AP} swings?",
        quantity=kill,
        by_hand=f"Roll one die up to {HUMAN_AP} times, stopping at a 1 or at "
        f"{CARDS['bat'].kills_on} or more. Count the trials that destroy the zombie.",
        working=working,
        figures=lambda seed: (tree,),
        assumes="a fair die, and that Ada swings until she hits, fumbles or runs out of time",
        verdict=f"Swinging usually works, but {rounded(1 - kill.exact)} of the time Ada ends her "
        "turn beside the zombie. Do it only if she can afford a bite.",
        change=Change(
            "Swings allowed",
            "Suppose that a turn were shorter, or far longer. What is the chance of destroying "
            "the zombie?",
            {str(n): kill if n == HUMAN_AP else kill.where(actions=n) for n in (1, 2, 4, 8, 100)},
            f"It never passes {limit}. Sooner or later a hit or a fumble comes, and more swings "
            "cannot change which comes first.",
        ),
        checks=(
            Check(
                "What is the chance that she misses once, and then destroys the zombie?",
                paths[1],
                maths(f"Multiply along the path: {miss} * {hit}."),
                {miss + hit: "Along a path, multiply.", (1 - hit) * hit: forgets},
            ),
            Check(
                f"What is the chance that her turn of {HUMAN_AP} swings ends in a fumble?",
                kill.odds["fumble"],
                "Add the fumble boxes.",
                {
                    HUMAN_AP * fumble: "The later swings do not always happen. Use the tree.",
                    1 - kill.exact: "That includes the turns in which every swing misses.",
                },
            ),
            Check(
                "With no limit on swings, what is the chance that she destroys the zombie?",
                limit,
                "Only the roll that ends it matters. Count the faces that hit, among those that "
                "hit or fumble.",
                {Fraction(1): "Enough tries do not make it certain: a fumble may come first."},
            ),
        ),
        mistake="Enough tries make it certain.",
        traps={
            1 - (1 - hit) ** HUMAN_AP: forgets,
            Fraction(1): "It is never certain: a fumble may come first.",
        },
        needs="Multiplying and adding fractions. One die for each pair.",
        on_paper=(
            "Draw the first swing as three branches: destroyed, miss and fumble.",
            "Grow the tree from each miss, until the swings run out.",
            "Multiply along each path that destroys the zombie, and add those paths.",
        ),
        exit=Check(
            "Ada has time for only 2 swings. What is the chance that she destroys the zombie?",
            two.exact,
            f"It is {paths[0]} + {paths[1]}.",
            {2 * hit: "The chances were added.", 1 - (1 - hit) ** 2: forgets},
        ),
    )
