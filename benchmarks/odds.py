"""How quickly questions are answered: python benchmarks/odds.py

Figures are processor time: the median of three runs, or one run for a refusal.
"""

from contextlib import suppress
from statistics import median
from time import process_time

import icepool

import zombie_nb as znb
from zombie_nb.api import questions

EXACT_TARGET, TRIALS_TARGET = 0.1, 1.0
#: Where a lesson's setting isn't the question's default.
SETTINGS = {
    "zombie-plague/fight": {"weapon": "bat"},
    "zombie-mall/pvp": {"attack": 1},
    "zombie-mall/duel": {"attack": 1},
}


def seconds(work, runs=3):
    times = []
    for _ in range(runs):
        start = process_time()
        work()
        times.append(process_time() - start)
    return median(times)


def frying_pan(dice):
    if dice.roll(6) >= 5:
        return "zombie down"
    return "bitten" if dice.roll(6) <= 2 else "miss"


def each_question():
    print(f"{'Question':32} {'exact':>10} {'10,000 trials':>14}")
    for question in [*questions(), frying_pan]:
        setting = SETTINGS.get(question, {})
        exact = seconds(lambda q=question, s=setting: znb.odds(q, **s))
        trials = seconds(lambda q=question, s=setting: znb.sample(q, 10_000, 1, **s))
        late = "  over target" * (exact > EXACT_TARGET or trials > TRIALS_TARGET)
        name = getattr(question, "__name__", question)
        print(f"{name:32} {exact * 1000:7.1f} ms {trials:12.2f} s{late}")


def icepool_duel(size):
    """At its best: the two dice are boiled down to win, tie or lose before the chain is solved."""
    lead = (icepool.d10 - icepool.d10).sign()

    def exchange(left, lead):
        adrenaline, bandages = left
        return left if 0 in left else (adrenaline - (lead < 0), bandages - (lead > 0))

    end = icepool.map(exchange, icepool.Die([(size, size)]), lead, star=False, repeat="inf")
    return end.map(lambda left: left[1] == 0, star=False).probability(True)


def duel(size=15):
    def ours():
        return znb.odds("zombie-mall/duel", adrenaline=size, bandages=size)[True]

    assert ours() == icepool_duel(size)
    print(f"\nA duel of {size} against {size}: {seconds(ours):.2f} s")
    print(f"icepool {icepool.__version__}: {seconds(lambda: icepool_duel(size)):.2f} s")


def spins(dice):
    while True:
        pass


def rolls_for_ever(dice):
    while True:
        dice.roll(6)


def refusals():
    print("\nTime to refuse, or to answer")
    cases = {
        "a loop that never rolls": lambda: znb.odds(spins),
        "a loop that rolls for ever": lambda: znb.odds(rolls_for_ever),
        "the same, sampled": lambda: znb.sample(rolls_for_ever),
        "twenty dice, one by one": lambda: znb.odds(lambda d: sum(d.roll() for _ in range(20))),
        "a condition that never holds": lambda: znb.sample(
            "mall-of-horror/warning", strength=12, bluff=0
        ),
    }
    for name, question in questions().items():
        largest = {p.name: p.high for p in question.parameters if hasattr(p, "high")}
        largest = {k: v for k, v in largest.items() if k not in ("attack", "defence", "wounds")}
        cases[f"{name} at its largest"] = lambda n=name, s=largest: znb.odds(n, **s)
    for name, case in cases.items():

        def attempt(case=case):
            with suppress(znb.ZombieError):
                case()

        print(f"{name:48} {seconds(attempt, runs=1):5.2f} s")


def main() -> None:
    each_question()
    duel()
    refusals()


if __name__ == "__main__":
    main()
