"""Reading what pupils type, and marking it."""

from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zombie_nb import ZombieError
from zombie_nb.teaching.lessons.numbers import both, read, rounded
from zombie_nb.teaching.lessons.parts import Check


@pytest.mark.parametrize(
    "text", ["1/2", "0.5", "0,5", "50%", " 50 % ", ".5", "2 / 4", "1 in 2", "5 out of 10", "50,0%"]
)
def test_a_half_can_be_typed_in_many_ways(text):
    assert Check("", F(1, 2), "").mark(text).right


@pytest.mark.parametrize(
    "text",
    [
        "5O%",
        "l/2",
        "O,5",
        "½",
        "1\N{FRACTION SLASH}2",
        "\uff15\uff10\uff05",
        "50\xa0%",
        "5E-01",
        "50 Percent",
        "648/1,296",
    ],
)
def test_look_alikes_and_other_keyboards_are_forgiven(text):
    assert read(text).value == F(1, 2)


def test_a_large_answer_may_have_its_thousands_marked():
    assert all(Check("", F(2500), "", most=10**6).mark(each).right for each in ("2,500", "2 500"))
    assert Check("", F(5, 2), "", most=4).mark("2,500").right


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("half", "not a number"),
        ("-1", "not a number"),
        ("1e999999", "not a number"),
        ("9" * 5000, "not a number"),
        ("1½", "not a number"),
        ("5²", "not a number"),
        ("1/1.296", "could be 1296 or 1.296"),
        ("1/0", "0 at the bottom"),
        ("50", "add the % sign"),
    ],
    ids=lambda text: text[:12],
)
def test_what_cannot_be_a_chance_is_refused_with_the_reason(text, message):
    with pytest.raises(ZombieError, match=message):
        Check("", F(1, 2), "").mark(text)


@settings(deadline=None, derandomize=True, database=None)
@given(st.text("0123456789.,/% in-e²", max_size=8))
def test_any_text_is_read_or_refused(text):
    try:
        assert read(text).value >= 0
    except ZombieError as error:
        assert str(error)


def test_rounding_must_be_right_and_have_two_figures():
    check = Check("", F(1, 36), "")
    assert all(check.mark(text).right for text in ("2.8%", "0.028", "0,0278", "2/72"))
    assert not any(check.mark(text).right for text in ("2.7%", "1/35", "0", "3%", "28/1000"))
    assert "too rough" in check.mark("3%").feedback


def test_every_check_takes_its_answer_and_knows_its_mistakes(lesson):
    for check in (*lesson.checks, *lesson.exits):
        assert check.mark(f"{float(check.answer):.4f}").right
        assert check.mark(rounded(check.answer, check.most == 1)).right
        assert check.traps
        for wrong, feedback in check.traps.items():
            assert check.mark(f"{float(wrong):.6f}") == (False, feedback)
    assert lesson.quantity.exact not in lesson.traps


def test_an_answer_leads_with_round_figures_and_keeps_only_a_short_fraction():
    assert both(F(671, 1296)) == "about 51.8%"
    assert both(F(671, 1296), long=True) == "about 51.8% (671/1296)"
    assert (both(F(1, 36)), both(F(5, 8))) == ("about 2.8% (1/36)", "62.5% (5/8)")
    assert (both(F(0)), both(F(1)), both(F(1, 10**6))) == ("0%", "100%", "<0.01%")
    assert both(F(5, 6) ** 18) == "about 3.8%"
    assert both(F(671, 216), share=False) == "about 3.11 (671/216)"
