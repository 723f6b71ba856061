"""The questions about odds, against values worked out another way."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

import zombie_nb as znb
from zombie_nb.games.tiny_epic_zombies.odds.noise import chance_of


def odds(name, **parameters):
    return znb.odds(f"tiny-epic-zombies/{name}", **parameters)


def mean(distribution):
    return sum(outcome * chance for outcome, chance in distribution.items())


def test_eight_melees():
    assert odds("melee", kills=8, wounds=0, ammo=9)[True] == Fraction(1645, 62208)


@pytest.mark.parametrize(("kills", "wounds", "ammo"), [*product((0, 1, 5), (0, 3, 9), (0, 4, 9))])
def test_melee_agrees_with_icepool(kills, wounds, ammo):
    eaten = kills @ icepool.Die([0, 0, 0, 0, 1, 2]) + wounds >= ammo
    assert odds("melee", kills=kills, wounds=wounds, ammo=ammo)[True] == eaten.probability(True)


@pytest.mark.parametrize(
    ("matching", "others", "chance"), [(6, 18, "1/4"), (2, 5, "2/7"), (0, 0, 0), (3, 0, 1)]
)
def test_noise(matching, others, chance):
    assert odds("noise", matching=matching, others=others)[True] == Fraction(chance)


def test_counting_cards_cuts_the_noisy_turns():
    assert mean(odds("noisy-turns", each=6, counting=True)) == Fraction(591925, 184756)
    assert dict(odds("noisy-turns", each=6, counting=False)) == {6: 1}


def test_the_largest_parameters_can_be_answered():
    assert odds("melee", kills=100)[True] > Fraction(99, 100)
    assert 0 < mean(odds("noisy-turns", each=8)) < 8


def test_a_card_seen_in_the_supplies_makes_the_other_items_likelier():
    def chance(card):
        return chance_of(frozenset([card]), (), ("axe-sun",))

    assert (chance("axe-sun"), chance("uzi-moon")) == (0, Fraction(12, 19) / 24)
