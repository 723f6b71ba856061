"""The lessons' numbers, against values worked out independently, and against icepool."""

from fractions import Fraction as F
from functools import cache
from itertools import product

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zombie_nb as znb
from zombie_nb.engine.streams import Stream
from zombie_nb.games.mall_of_horror.rules.phases import approach
from zombie_nb.games.tiny_epic_zombies.content.parts import FACE_WOUNDS
from zombie_nb.games.zombie_mall.rules import pvp
from zombie_nb.games.zombie_plague.rules.phases import bites, car
from zombie_nb.teaching import lessons

ALONE = F(5, 6) ** 18
#: Each lesson's answer, then those of its checks, then that of its exit question.
ANSWERS = {
    "punch": (F(1, 36), F(1, 12), F(1, 9), F(8, 9), F(1, 18)),
    "car": (F(671, 1296), F(11, 36), F(1, 6), F(125, 216), F(91, 216)),
    "bat": (F(5, 8), F(1, 6), F(5, 16), F(2, 3), F(1, 2)),
    "bites": (F(25, 216), 4, F(11, 36), F(11, 6), F(5, 6)),
    "room": (F(13, 18), F(625, 1296), F(500, 1296), F(19, 144), F(4, 9)),
    "warning": (F(76, 201), F(19, 144), F(125, 201), 1, F(76, 326)),
    "duel": (F(4306616875, 6240321451), F(9, 20), F(55, 91), F(55, 91) ** 2, 1 - F(36, 91) ** 2),
    "keys": (F(1, 30), F(1, 30), F(1, 27), F(4, 30), F(1, 10)),
    "melee": (F(1645, 62208), 3, F(1, 6), 1, F(3, 36)),
    "noise": (F(591925, 184756), F(5, 23), F(6, 23), F(1, 4), F(1, 10)),
    "bad-die": (1 - (1 - ALONE) ** 30, ALONE, 30 * ALONE, ALONE, 1 - (1 - ALONE) ** 2),
    "strategy": (F(55, 91) ** 3 * (1 + 3 * F(36, 91)), 10, F(1, 10), 2500, F(1, 5)),
}
#: The new case on which each lesson ends.
FINALS = {
    "punch": F(1, 2),
    "car": F(37, 64),
    "bat": F(1, 3),
    "bites": F(1, 6),
    "room": F(5, 8),
    "warning": F(1, 13) / (F(1, 13) + F(12, 13) / 3),
    "duel": F(81, 125),
    "keys": F(4, 5) * F(3, 4) * F(1, 3),
    "melee": F(1, 3),
    "noise": F(3, 4),
    "bad-die": 1 - F(19, 20) ** 10,
    "strategy": F(3, 16),
}
quick = settings(max_examples=15, deadline=None, derandomize=True, database=None)


def test_every_answer_is_exact(lesson):
    checks = (each.answer for each in (*lesson.checks[:-1], *lesson.exits))
    assert (lesson.quantity.exact, *checks) == ANSWERS[lesson.entry.name]


def test_a_lesson_ends_on_a_new_case_that_catches_the_usual_mistake(lesson):
    final = lesson.final
    assert final.answer == FINALS[lesson.entry.name]
    assert final.traps
    for wrong, advice in final.traps.items():
        assert final.mark(str(wrong)) == (False, advice)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("bat", ["never passes 2/3"]),
        ("bites", ["671/216", "rarest number of bites is 3"]),
        ("room", ["19/144"]),
        ("duel", ["9/20", "11/20", "from 50% to 69%"]),
        ("melee", ["0% for 8 zombies, but 100% for 9"]),
        ("noise", ["from 6 to 3.2", "the sum of the bars, 3.2"]),
        ("punch", ["only about 11.1% (1/9)", "lands about 33.3% (1/3)"]),
        ("strategy", ["48.3% against 50%", "10.1% of its testers", "from 43.3% to 81.9%"]),
        ("bad-die", ["3.8% for you, but 68.3% for someone"]),
    ],
)
def test_the_other_results_are_told(built, name, values):
    lesson = built(name)
    told = " ".join([lesson.verdict, lesson.change.moral, *(f.text for f in lesson.figures(1))])
    assert [value for value in values if value not in told] == []


def test_every_place_in_the_queue_is_alike(built):
    assert {each.exact for each in built("keys").change.settings.values()} == {F(1, 30)}


def test_the_trial_on_the_board_has_the_odds_that_the_lesson_teaches(lesson):
    stage, quantity = lesson.stage, lesson.quantity
    if lesson.entry.name in ("keys", "noise"):  # real cards and stores are too many to list
        dice, trials = Stream(1, "test"), 1500 if quantity.share else 60
        mean = sum(stage.trial(dice).outcome for _ in range(trials)) / trials
        assert mean == pytest.approx(float(quantity.exact), abs=0.014 if quantity.share else 0.5)
    else:
        plain = quantity.where(on=None)
        assert plain.experiment.start != stage.opening.state == quantity.experiment.start
        assert dict(plain.odds) == dict(quantity.odds)


def test_changing_the_cars_rule_changes_the_lesson(monkeypatch):
    monkeypatch.setattr(car, "STARTS_ON", 5)
    lesson = lessons.lesson("car")
    assert lesson.quantity.exact == F(65, 81)
    assert "19.8% of the time" in lesson.verdict
    assert "about 20% are stuck" in lesson.figures(1)[0].text
    assert lesson.checks[0].mark("5/9").right
    assert lessons.lesson("bad-die").checks[0].answer == F(2, 3) ** 18


def test_changing_a_number_in_each_game_changes_its_lesson(monkeypatch):
    monkeypatch.setattr(bites, "TURNS_ON", 2)
    assert lessons.lesson("bites").quantity.odds[1] == F(1, 3)
    monkeypatch.setitem(FACE_WOUNDS, "wounds", 1)
    assert lessons.lesson("melee").quantity.exact == 0
    monkeypatch.setattr(pvp, "D10", approach.D6)
    assert lessons.lesson("duel").checks[0].answer == F(15, 36)
    monkeypatch.setattr(approach, "D6", type(approach.D6)((1, 2, 3, 4, 5), (1,) * 5))
    assert lessons.lesson("room").quantity.exact == 1 - F(24, 125)


@quick
@given(st.integers(1, 8), st.integers(1, 8))
def test_a_bad_run_agrees_with_icepool(pupils, failures):
    unlucky = (failures @ (icepool.d6 == 6)) == 0
    expected = ((pupils @ unlucky) > 0).probability(True)
    assert znb.odds("zombie-plague/bad-run", pupils=pupils, failures=failures)[True] == expected


@quick
@given(st.integers(1, 10), st.integers(1, 9))
def test_wounds_and_shots_agree_with_icepool(kills, ammo):
    wounds = (kills @ icepool.Die([0, 0, 0, 0, 1, 2])).map(lambda total: min(total, ammo))
    expected = {total: wounds.probability(total) for total in wounds.outcomes()}
    assert dict(znb.odds("tiny-epic-zombies/wounds", kills=kills, ammo=ammo)) == expected
    assert znb.odds("tiny-epic-zombies/shots", kills=kills, ammo=ammo)[True] == (kills >= ammo)


@pytest.mark.parametrize("each", [1, 2, 3])
def test_the_noise_on_each_turn_agrees_with_brute_force(each):
    @cache
    def reaches(deck):
        if deck == (each,) * 4:
            return F(1)
        before = (tuple(n + (i == at) for i, n in enumerate(deck)) for at in range(4))
        pairs = ((at, full) for at, full in enumerate(before) if full[at] <= each)
        return sum(reaches(full) * F(full[at], sum(full)) for at, full in pairs)

    odds, cards = znb.odds("tiny-epic-zombies/which-turn", each=each), 4 * each
    for left in range(1, cards + 1):
        decks = (deck for deck in product(range(each + 1), repeat=4) if sum(deck) == left)
        assert odds[cards - left + 1] * cards == sum(reaches(d) * F(min(d), left) for d in decks)
