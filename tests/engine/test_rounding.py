"""Halves round up, as a pupil's calculator has them."""

from fractions import Fraction as F

import pytest

from zombie_nb.engine.rounding import half_up
from zombie_nb.engine.words import percent


@pytest.mark.parametrize(
    ("value", "places", "shown"),
    [
        (F(25, 4), 1, "6.3"),
        (F(5, 2), 0, "3"),
        (2.5, 0, "3"),
        (100 * 0.145, 0, "15"),
        (1.005, 2, "1.01"),
        (-6.25, 1, "-6.3"),
        (-0.04, 1, "0.0"),
        (F(1, 2) - F(1, 10**40), 0, "0"),
        (3, 2, "3.00"),
    ],
)
def test_a_half_goes_up(value, places, shown):
    assert str(half_up(value, places)) == shown


def test_so_it_does_in_a_percentage():
    assert [percent(F(1, 8)), percent(F(5, 16), 1), percent(0.145)] == ["13%", "31.3%", "15%"]
