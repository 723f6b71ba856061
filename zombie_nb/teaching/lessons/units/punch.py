"""Sample spaces: two dice land in 36 ways."""

from fractions import Fraction

from zombie_nb.drawing.palette import LIT, WHITE
from zombie_nb.engine.words import listed
from zombie_nb.games.zombie_plague.content.cards import CARDS, FISTS
from zombie_nb.games.zombie_plague.odds.chances import bite_chance
from zombie_nb.games.zombie_plague.odds.questions import ATTACK
from zombie_nb.kit.grid.squares import NORTH
from zombie_nb.teaching.axes import PALE, SKY
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons import diagrams
from zombie_nb.teaching.lessons.boards import plague
from zombie_nb.teaching.lessons.diagrams import Look
from zombie_nb.teaching.lessons.numbers import both, shown
from zombie_nb.teaching.lessons.parts import Change, Check, Entry, Lesson, Quantity

STAGE = plague.fight((15, 11), None, 1, "Ada, in red, is face to face with a zombie.")
_FACES = range(1, 7)
_LOOKS = {
    "kill": Look("D", LIT, "Destroyed"),
    "push": Look("P", SKY, "Pushed back"),
    "fumble": Look("F", PALE, "Fumble"),
    "miss": Look("", WHITE, "Miss"),
}


def build(entry: Entry) -> Lesson:
    kill = Quantity(
        "the zombie is destroyed", ATTACK, {"weapon": FISTS.id}, lambda blow: blow == "kill"
    )
    ways, push = len(_FACES) ** 2, kill.odds["push"]
    pairs = len(_FACES) * (len(_FACES) + 1) // 2
    bite = bite_chance(STAGE.opening.state.active, NORTH)
    grid = Chart(
        "Every way that two dice can land",
        f"Think of a first die and a second. They land in {ways} equally likely ways. "
        f"{kill.exact * ways} destroys the zombie, and {push * ways} push it: a 5 and a 6 has two "
        "squares, but two 6s has only one.",
        diagrams.dice_grid(
            _FACES,
            "Second die",
            "First die",
            lambda *dice: _LOOKS[str(kill.outcome_of(tuple(sorted(dice))))],
        ),
    )
    weapons = {CARDS[id].name: kill.where(weapon=id) for id in ("knife", "bat", "chainsaw")}
    needed = listed(f"{CARDS[each.setting['weapon']].kills_on}" for each in weapons.values())
    once = "That counts a 5 and a 6 once. It can be 5 then 6, or 6 then 5."
    return Lesson(
        entry,
        STAGE,
        dilemma="Ada has no weapon, and a zombie is right in front of her. She has time for one "
        f"thing. A punch rolls two dice: two {FISTS.kills_on}s destroy the zombie, and two 5s, or "
        "a 5 and a 6, push it back. If it stays, it will try to bite her.",
        choices=("Punch", "Walk away"),
        ask="What is the chance that one punch destroys the zombie?",
        quantity=kill,
        by_hand=f"Roll two dice. Count the rolls that show two {FISTS.kills_on}s.",
        working=f"{kill.exact * ways} square out of {ways}",
        figures=lambda seed: (grid,),
        assumes="two fair dice, and one punch",
        verdict=f"Walk away. A punch destroys or pushes only {both(kill.exact + push)} of the "
        f"time, and each bite that comes back lands {both(bite)} of the time.",
        change=Change(
            "Weapon",
            f"With a weapon Ada rolls just one die. The knife, the bat and the chainsaw need at "
            f"least {needed}. What is the chance of destroying the zombie now?",
            {"Bare hands": kill, **weapons},
            "One die has only six outcomes, so even the poorest weapon is far better than a fist.",
        ),
        checks=(
            Check(
                "What is the chance that a punch pushes the zombie back (two 5s, or a 5 and a 6)?",
                push,
                f"{push * ways} of the {ways} squares push.",
                {Fraction(2, ways): once, Fraction(2, pairs): once},
            ),
            Check(
                "What is the chance that a punch does some good: it destroys or it pushes?",
                kill.exact + push,
                "No square does both, so the two chances add.",
                {Fraction(3, ways): once, Fraction(3, pairs): once},
            ),
            Check(
                "What is the chance that a punch does no good at all?",
                1 - kill.exact - push,
                "These are all the other squares.",
                {kill.odds["miss"]: "A fumble does no good either. Count its square too."},
                also=((1 - kill.exact - push) * ways * shown(kill.exact),),
            ),
        ),
        mistake="A 5 and a 6 is as likely as two 6s.",
        traps={
            Fraction(1, pairs): f"There are {pairs} pairs, but they are not equally likely.",
            Fraction(1, 11): "There are 11 totals, but they are not equally likely.",
            Fraction(1, 6): "That is the chance for one die. Both must show it.",
            Fraction(1, 12): "Two dice have 6 times 6 outcomes, not 6 plus 6.",
        },
        needs="Fractions of a whole. Two dice of different colours for each pair.",
        on_paper=(
            "Draw a 6 by 6 grid: the first die down the side, the second along the top.",
            "Mark D in each square that destroys the zombie, and P in each that pushes it.",
            "Count the squares, and write each chance as a fraction.",
        ),
        exit=Check(
            "You roll two dice. What is the chance of a 1 and a 2, in either order?",
            Fraction(2, ways),
            "It has two squares of the grid.",
            {Fraction(1, ways): "Only one order was counted."},
        ),
    )
