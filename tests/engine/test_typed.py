"""Numbers and ids are read as people type them."""

from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import zombie_nb as znb
from zombie_nb.cli import cli
from zombie_nb.engine.parameters import OneOf, Probability, SomeOf, Switch, Whole, fill

COUNT = Whole("count", "", 1, -5, 10**7)
CHANCE = Probability("chance", "", 0)
SWITCH = Switch("zombie_players", "", False)
ONE = OneOf("store", "", "cafe", ("cafe", "food-court"))
SOME = SomeOf("stores", "", "cafe", ONE.choices)

READ = [
    (COUNT, 4, [" 4 ", "+4", "04", "4,0", "4.00", "\uff14", "\xa04\t"]),
    (COUNT, -3, ["-3", "\u22123"]),
    (COUNT, 10_000, ["10,000", "10.000", "10 000", "10\u202f000", "10'000", "10_000"]),
    (CHANCE, Fraction(1, 4), ["0,25", ".25", "25%", "25 %", " 1 / 4", "¼", "2.5e-1", 0.25]),
    (CHANCE, Fraction(1, 8), ["12,5%", "0,125", Decimal("0.125")]),
    (SWITCH, True, ["TRUE", " yes", "On"]),
    (SWITCH, False, ["False", "no "]),
    (ONE, "cafe", ["Café", "CAFE\u0301 "]),
    (ONE, "food-court", ["Food Court", "food_court"]),
    (SOME, ("cafe", "food-court"), ["Food court, café", "cafe;food-court", ["CAFE", "food court"]]),
]
REFUSED = [
    (COUNT, ["4,5", "1,00,0", "1,000.000", "0,004", "2²", "", "four", "9" * 5000, 4.5, True]),
    (CHANCE, ["1/0", "1e-999999999", Decimal("1e-999999999"), "0½", "101%", "nan", True, None]),
    (SWITCH, ["maybe", 1]),
    (ONE, ["", "caf", None, ["cafe"]]),
    (SOME, ["", "cafe,,", [], 3]),
]


@pytest.mark.parametrize(("parameter", "meant", "spellings"), READ)
def test_every_spelling_means_the_same(parameter, meant, spellings):
    assert [parameter.check(each) for each in spellings] == [meant] * len(spellings)


@pytest.mark.parametrize(("parameter", "values"), REFUSED)
def test_the_rest_is_refused_by_name(parameter, values):
    for value in values:
        with pytest.raises(znb.ZombieError, match=f"{parameter.name} must be"):
            parameter.check(value)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text("0123456789 ,./%eE+-_½²٣", max_size=8) | st.text(max_size=6))
def test_any_text_gives_a_value_in_range_or_a_zombie_error(text):
    for parameter in COUNT, CHANCE, SWITCH, ONE, SOME:
        try:
            value = parameter.check(text)
        except znb.ZombieError:
            continue
        assert parameter.check(value) == value


def test_a_name_in_another_case_is_the_same_name():
    assert fill([SWITCH], {"Zombie-Players ": "yes"}, "option") == {"zombie_players": True}
    with pytest.raises(znb.ZombieError, match="given twice"):
        fill([SWITCH], {"zombie_players": True, "ZOMBIE_PLAYERS": False}, "option")


def test_a_name_is_the_same_however_its_accent_is_stored():
    with pytest.raises(znb.ZombieError, match="Two players are called"):
        znb.new_game("Mall of Horror", names=["Zoë", "Zoe\u0308", "Cy"])


@pytest.mark.parametrize(
    ("tidy", "as_typed"),
    [
        (
            "odds|mall-of-horror/arrivals|dice=3|--trials|1000|--seed|1",
            "odds|Mall of Horror / Arrivals|Dice = 3,0|--trials|1,000|--seed| 1",
        ),
        ("odds|mall-of-horror", "odds|MALL_OF_HORROR"),
        (
            "simulate|mall-of-horror|talk=false|--games|2|--seed|1000|--bots|random",
            "simulate|Mall of Horror|Talk=No|--games|2 |--seed|1.000|--bots|Random",
        ),
    ],
)
def test_the_commands_forgive_the_same(tidy, as_typed):
    first, second = (CliRunner().invoke(cli, line.split("|")) for line in (tidy, as_typed))
    assert (first.exit_code, second.exit_code) == (0, 0)
    assert first.output == second.output
