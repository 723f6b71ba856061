import csv
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import comb

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zombie_nb as znb
from zombie_nb.api import experiment_of, questions
from zombie_nb.engine.chances import D6, coin
from zombie_nb.probability import sampling
from zombie_nb.probability.questions import Experiment, Signal
from zombie_nb.probability.study import Study, as_csv, estimate, outcomes_of
from zombie_nb.probability.trees import grow

seeded = settings(max_examples=25, derandomize=True, deadline=None)


def study_of(question, **parameters):
    return Study(experiment_of(question, parameters), seed=1)


@seeded
@given(st.integers(1, 4), st.integers(1, 8))
def test_tails_mean_and_spread_agree_with_icepool(count, sides):
    study, die = study_of(lambda dice: sum(dice.pool(count, sides))), count @ icepool.d(sides)
    rows = study.rows(outcomes_of([study]))
    assert [row.outcome for row in rows] == list(die)
    for row in rows:
        assert row.exactly == (die.probability(row.outcome), None)
        assert row.at_least.value == die.probability(">=", row.outcome)
        assert row.at_most.value == die.probability("<=", row.outcome)
    assert study.moments().mean == die.mean()
    assert study.moments().spread == pytest.approx(die.standard_deviation())


def test_a_mean_rounds_its_half_up():
    assert "mean 0.063 (1/16)" in study_of(lambda dice: dice.roll(16) // 16).summary()[0]


def test_words_and_truths_have_no_tails_or_mean():
    for question in "zombie-plague/attack", "zombie-plague/start-car":
        study = study_of(question)
        assert study.moments() is None
        assert {row.at_least for row in study.rows(outcomes_of([study]))} == {None}


@pytest.mark.parametrize("chance", [0.05, 0.3, 0.5])
def test_intervals_hold_the_truth_about_95_times_in_100(chance):
    covered = sum(
        comb(200, hits) * chance**hits * (1 - chance) ** (200 - hits)
        for hits in range(201)
        if estimate(hits, 200).interval[0] <= chance <= estimate(hits, 200).interval[1]
    )
    assert 0.93 < covered < 0.97
    assert estimate(0, 100).interval == (0, pytest.approx(0.037, abs=0.001))


def test_a_question_past_the_budget_is_estimated_with_intervals():
    study = study_of("mall-of-horror/arrivals", dice=60)
    assert study.odds is None and study.rows([]) == []
    study.run(2000)
    assert all(row.exactly.interval for row in study.rows(outcomes_of([study])))
    found = study.moments(simulated=True)
    assert abs(found.mean - 10) < 2 * found.margin < 0.3
    assert {row["method"] for row in csv.DictReader(as_csv([study]).splitlines())} == {"estimate"}


def test_a_run_in_slices_is_the_same_as_one_sample():
    study = study_of("zombie-mall/duel")
    for trials in 1, 99, 400:
        study.run(trials)
    assert study.counts == dict(znb.sample("zombie-mall/duel", trials=500, seed=1))
    assert study.history(True)[-1] == (500, estimate(study.counts[True], 500))
    assert len(study.history(True)) < 80


@pytest.mark.parametrize("name", questions())
def test_remembering_steps_changes_no_trial(name, monkeypatch):
    experiment = experiment_of(name, {})
    afresh = sampling.count(replace(experiment, trusted=False), 150, seed=3)
    assert sampling.count(experiment, 150, seed=3) == afresh
    monkeypatch.setattr(sampling, "MEMORY", 7)
    assert sampling.count(experiment, 150, seed=3) == afresh


def test_csv_has_a_row_for_each_outcome():
    study = study_of("zombie-plague/start-car", tries=4)
    study.run(100)
    no, yes = csv.DictReader(as_csv([study]).splitlines())
    assert (yes["outcome"], yes["fraction"], yes["method"]) == ("True", "671 in 1296", "exact")
    assert float(yes["probability"]) == 671 / 1296
    assert int(yes["times"]) + int(no["times"]) == int(yes["trials"]) == 100
    assert float(yes["low_95"]) < float(yes["share"]) < float(yes["high_95"])


@seeded
@given(st.integers(1, 6), st.integers(1, 6), st.integers(2, 4))
def test_odds_and_trees_agree_with_brute_force(first, second, sides):
    def verdict(roll):
        if roll(6) >= first:
            return "hit"
        return roll(sides) if roll(6) < second else "miss"

    ways = Counter()
    for faces in product(range(12), repeat=3):
        ways[verdict(lambda n, left=iter(faces): next(left) % n + 1)] += Fraction(1, 12**3)  # noqa: B008
    assert dict(znb.odds(lambda dice: verdict(dice.roll))) == ways
    drawn = Counter()
    for outcome, chance in grow(experiment_of(lambda dice: verdict(dice.roll), {})).leaves():
        drawn[outcome] += chance
    assert drawn == ways


def test_a_tree_joins_faces_that_lead_alike_and_cuts_a_long_rule_short():
    whole = grow(experiment_of("zombie-plague/start-car", {"tries": 1000}))
    assert [branch.faces for branch in whole.branches] == [("1", "2", "3", "4", "5"), ("6",)]
    assert dict(whole.leaves())[Signal.AGAIN] == Fraction(5, 6) ** whole.depth
    assert whole.depth >= 4


def test_remembering_changes_no_trial_where_a_wide_throw_follows_a_die():
    def run(state, luck):
        return luck(D6) > 3 and luck(coin(Fraction(400, 1001)))

    experiment = Experiment("Both", None, run)
    afresh = sampling.count(replace(experiment, trusted=False), 500, seed=1)
    assert sampling.count(experiment, 500, seed=1) == afresh
