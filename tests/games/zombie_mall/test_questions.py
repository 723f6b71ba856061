"""The odds questions, against values worked out another way."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import icepool
import pytest

import zombie_nb as znb
from zombie_nb.engine.streams import Stream
from zombie_nb.games.zombie_mall.content.cards import CHARACTERS
from zombie_nb.games.zombie_mall.odds.questions import LEGAL_HAND
from zombie_nb.probability.asking import pose


@pytest.mark.parametrize(("attack", "defence"), [(0, 0), (1, 0), (3, 1), (0, 4), (12, 0)])
def test_one_roll_between_players(attack, defence):
    lead = icepool.d10 + attack - icepool.d10 - defence
    odds = znb.odds("zombie-mall/pvp", attack=attack, defence=defence)
    for outcome, comparison in ("attacker", ">"), ("tie", "=="), ("defender", "<"):
        assert odds[outcome] == lead.probability(comparison, 0)


def test_the_duel():
    def duel(**parameters):
        return znb.odds("zombie-mall/duel", **parameters)[True]

    assert duel(attack=0, defence=0, adrenaline=3, bandages=3) == Fraction(1, 2)
    assert duel(attack=1, defence=0, adrenaline=3, bandages=3) == Fraction(4306616875, 6240321451)
    assert duel(adrenaline=0) == 0
    assert duel(adrenaline=1, bandages=0) == duel(adrenaline=1, bandages=1) == Fraction(1, 2)


def test_a_duel_may_start_with_more_adrenaline_than_a_player_can_hold():
    assert znb.odds("zombie-mall/duel", adrenaline=8, bandages=1)[False] == Fraction(1, 2**8)


@pytest.mark.parametrize(("bonus", "bandages"), [(0, 0), (0, 3), (2, 1), (-1, 7), (5, 0), (-5, 2)])
def test_a_fight_with_a_zombie(bonus, bandages):
    miss = Fraction(5 - bonus, 10)
    odds = znb.odds("zombie-mall/fight", bonus=bonus, bandages=bandages)
    assert odds[False] == miss ** (bandages + 1)


def go_together(one, other):
    a, b = CHARACTERS[one], CHARACTERS[other]
    same_career = a.career and a.career == b.career
    return one != other and not same_career and {a.age, b.age} != {"Adult", "Child"}


def share_with_a_legal_hand(cards):
    fits = {(a, b) for a in CHARACTERS for b in CHARACTERS if go_together(a, b)}
    ways = 0
    for draw in combinations_with_replacement(CHARACTERS, cards):
        threes = combinations(draw, 3)
        if not any((a, b) in fits and (a, c) in fits and (b, c) in fits for a, b, c in threes):
            ways += prod(comb(CHARACTERS[id].copies, n) for id, n in Counter(draw).items())
    return 1 - Fraction(ways, comb(72, cards))


@pytest.mark.parametrize("cards", [3, 4, 5])
def test_how_often_a_draw_holds_a_legal_hand(cards):
    assert znb.odds("zombie-mall/legal-hand", cards=cards)[True] == share_with_a_legal_hand(cards)


def test_dealt_hands_agree_with_the_count():
    experiment, stream = pose(LEGAL_HAND, {"cards": 3}), Stream(1, "deals")
    legal = sum(
        experiment.run(experiment.start, lambda deal: deal.pick(stream)) for _ in range(3000)
    )
    assert legal / 3000 == pytest.approx(float(share_with_a_legal_hand(3)), abs=0.03)
