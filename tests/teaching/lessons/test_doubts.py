"""Which counts are flagged, against tails that are added up in full."""

from collections import Counter
from fractions import Fraction

import pytest

from zombie_nb.teaching.lessons.doubts import ONE_IN, doubtful
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.work import Tally

QUESTIONS = {
    "rare": Question(lambda dice: dice.pool(2) == (6, 6)),
    "even": Question(lambda dice: dice.pool(1)[0] > 3),
    "mean": Question(lambda dice: max(dice.pool(2))),
    "never": Question(lambda dice: dice.pool(1)[0] > 6),
}


def totals(question, trials):
    chances = {0: Fraction(1)}
    for _ in range(trials):
        before, chances = chances, Counter()
        for total, chance in before.items():
            for outcome, step in question.odds.items():
                chances[total + question.score(outcome)] += chance * step
    return chances


@pytest.mark.parametrize("trials", [1, 3, 20, 40])
@pytest.mark.parametrize("name", QUESTIONS)
def test_a_likely_count_is_never_flagged_and_a_wild_one_always_is(name, trials):
    question = QUESTIONS[name]
    chances = totals(question, trials)
    for total in range(trials * question.most + 1):
        above = sum(chance for each, chance in chances.items() if each >= total)
        tail = min(above, 1 - above + chances[total])
        if doubtful(question, Tally(total, trials)):
            assert tail < Fraction(1, ONE_IN)
        else:
            assert tail > Fraction(1, 20 * ONE_IN)


def test_a_million_trials_are_judged_too():
    even = QUESTIONS["even"]
    assert not doubtful(even, Tally(501_000, 10**6))
    assert doubtful(even, Tally(503_000, 10**6))
    assert not doubtful(even, Tally())
