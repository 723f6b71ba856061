from fractions import Fraction

import pytest

import zombie_nb as znb
from tests.games.zombie_plague.positions import (
    game_at,
    horde_at,
)
from zombie_nb.games.zombie_plague.content.cards import WEAPONS


def odds(name, **parameters):
    return znb.odds(f"zombie-plague/{name}", **parameters)


@pytest.mark.parametrize(
    ("weapon", "in_36"),
    [
        ("unarmed", (1, 3, 31, 1)),
        ("knife", (6, 6, 18, 6)),
        ("bat", (12, 0, 18, 6)),
        ("chainsaw", (24, 0, 6, 6)),
    ],
)
def test_one_attack(weapon, in_36):
    answer = odds("attack", weapon=weapon)
    assert tuple(36 * answer[each] for each in ("kill", "push", "miss", "fumble")) == in_36


@pytest.mark.parametrize("weapon", WEAPONS)
def test_every_weapon_has_only_the_four_outcomes(weapon):
    assert set(odds("fight", weapon=weapon, actions=3)) <= {"kill", "push", "miss", "fumble"}


def test_a_bat_never_gets_past_two_thirds():
    assert odds("fight", weapon="bat", actions=4)["kill"] == Fraction(5, 8)
    assert odds("fight", weapon="bat", actions=60)["kill"] == Fraction(2, 3) * (
        1 - Fraction(1, 2**60)
    )


def test_a_double_barrel_can_fumble_only_on_a_later_shot():
    assert odds("attack", weapon="double-barrel")["fumble"] == 0
    assert odds("fight", weapon="double-barrel", actions=2)["fumble"] == Fraction(1, 36)


def test_starting_the_car():
    assert odds("start-car", tries=4)[True] == Fraction(671, 1296)
    assert odds("start-car", tries=18)[False] == Fraction(5, 6) ** 18
    assert odds("start-car", tries=0)[True] == 0
    assert 460 < znb.sample("zombie-plague/start-car", trials=1000, seed=1, tries=4)[True] < 575


def test_bites():
    answer = odds("bites", wounds=0)
    assert sum(bites * chance for bites, chance in answer.items()) == Fraction(671, 216)
    assert answer[3] == Fraction(25, 216)
    assert dict(odds("bites", wounds=3)) == {1: 1}


@pytest.mark.parametrize("search", [1, 2, 17, 30])
def test_every_search_is_as_likely_to_find_the_keys(search):
    assert odds("keys", search=search, keepable=30, events=10)[True] == Fraction(1, 30)


def test_the_keys_at_the_limits():
    assert odds("keys", search=31, keepable=30, events=10)[True] == 0
    assert odds("keys", search=1, keepable=1, events=0)[True] == 1


def test_the_buttons_show_the_odds_of_the_weapon_as_it_is():
    def note(fumbles):
        text = f"(20, 12): Ada; (20, 11): zombie (facing = south); Ada: Rifle, fumbles = {fumbles}"
        return game_at(text).prompt.options[0].note

    assert note(0) == "17% kill, 17% push, 17% fumble"
    assert note(1) == "33% kill, 17% fumble"
    game = horde_at(
        "(20, 12): Ada; (20, 11): zombie (facing = south); Ada: Chainmail Suit, Riot Shield"
    )
    assert game.prompt.options[1].note == "6% to bite Ada"
