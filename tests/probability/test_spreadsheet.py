"""No CSV of ours holds a formula."""

import csv
import io

import pytest

from zombie_nb.api import experiment_of
from zombie_nb.probability.study import Study, as_csv


def outcome_in_csv(outcome):
    text = as_csv([Study(experiment_of(lambda dice: outcome, {}), seed=1)])
    (row,) = csv.DictReader(io.StringIO(text, newline=""))
    return row["outcome"]


@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-1+1", "@SUM(A1)", " =1+1", "\t=1+1", "\r=1+1"])
def test_an_outcome_that_looks_like_a_formula_stays_text(text):
    assert outcome_in_csv(text) == f"'{text}"


@pytest.mark.parametrize("outcome", [-3, -0.5, "a=b", "one\r=1+1", 'say "no", twice'])
def test_other_outcomes_are_written_as_they_are(outcome):
    assert outcome_in_csv(outcome) == str(outcome)
