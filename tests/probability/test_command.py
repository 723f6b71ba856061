import csv

import pytest
from typer.testing import CliRunner

import zombie_nb as znb
from zombie_nb.api import questions
from zombie_nb.cli import cli


def odds(line=""):
    return CliRunner().invoke(cli, ["odds", *line.split()], catch_exceptions=False).output


def test_with_no_question_it_lists_them_all_and_with_a_game_its_own():
    assert all(f"{name}: {each.title}" in odds() for name, each in questions().items())
    assert "tries=4" in odds("zombie-plague") and "mall-of-horror" not in odds("zombie-plague")


def test_exact_answers():
    assert "51.8% (671/1296)" in odds("zombie-plague/start-car tries=4")
    assert "(5/8)" in odds("zombie-plague/fight weapon=bat")
    assert "(76/201)" in odds("mall-of-horror/warning bluff=25%")
    bites = odds("zombie-plague/bites")
    assert "At least" in bites and "mean 3.106 (671/216)" in bites


def test_a_seed_repeats_a_simulation():
    table = odds("zombie-plague/start-car --trials 500 --seed 2 --csv")
    times = {row["outcome"]: int(row["times"]) for row in csv.DictReader(table.splitlines())}
    assert times["True"] == znb.sample("zombie-plague/start-car", 500, 2)[True]


def test_too_large_a_question_gets_a_labelled_estimate():
    answer = odds("mall-of-horror/arrivals dice=60 --trials 200")
    assert "Estimate:" in answer and "95% intervals" in answer and "Exact" not in answer


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("zombie-plague/startcar", "Did you mean 'zombie-plague/start-car'"),
        ("zombie-plague/start-car 4", "name=value"),
        ("zombie-plague/start-car tries=-1", "tries must be a whole number from 0"),
        ("zombie-plague/start-car tries=1 tries=2", "given twice"),
        ("zombie-plague/start-car --trials 0", "trials must be"),
        ("mall-of-horror/warning strength=9 bluff=0", "never happens"),
    ],
)
def test_a_mistake_names_its_cause(line, cause):
    with pytest.raises(znb.ZombieError, match=cause):
        odds(line)
