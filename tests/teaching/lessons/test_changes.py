"""The stops of a changed rule's slider, and the picture at each."""

from fractions import Fraction as F

import pytest

import zombie_nb as znb
from zombie_nb.teaching.lessons.authoring import Author
from zombie_nb.teaching.lessons.changes import Slides
from zombie_nb.teaching.lessons.library import entry_for
from zombie_nb.teaching.lessons.reading import DISCREET_VARIABLE
from zombie_nb.teaching.lessons.stops import stops_of

BEATS = znb.Question(lambda dice, bonus: dice.roll() + bonus > dice.roll(), bonus=0)
RAIN = znb.Question(lambda dice, wet: dice.chance(wet), wet="1/2")
STARTS = znb.Question("zombie-plague/start-car", tries=2)


def slides(question, settings, *drawn, slide=None):
    author = Author(entry_for("mine", "Mine", "", (), ""), None)
    author.exact(question, drawn, "", "")
    author.change("Setting", settings, slide, "")
    return Slides(author.plan(), 1)


def bonuses(*values, name=str):
    return {name(each): BEATS.where(bonus=each) for each in values}


@pytest.mark.parametrize(
    ("settings", "slide", "names"),
    [
        (bonuses(3, 0), None, "0 1 2 3"),
        (bonuses(-1, 2, name="{:+}".format), None, "-1 +0 +1 +2"),
        (bonuses(0, 9), [2, "4", 2.0], "0 2 4 9"),
        (bonuses(0, 1), [0.5], "0 0.5 1"),
        (bonuses(0, 3), [], "0 3"),
        ({"1/2": RAIN, "8/15": RAIN.where(wet="8/15")}, None, "1/2 51% 52% 53% 8/15"),
        ({"1/2": RAIN, "1": RAIN.where(wet="1")}, [3 * 0.1], "30% 1/2 1"),
        # None of these is named by the one number that differs.
        (bonuses(0, 3, name=lambda n: str(n + 1)), None, "1 4"),
        ({"Big": BEATS.where(bonus=3), "None": BEATS}, None, "Big None"),
        ({"0": BEATS, "2": STARTS}, None, "0 2"),
        ({"0": BEATS, "3": BEATS.where(bonus=3, score=lambda won: not won)}, None, "0 3"),
        (bonuses(0), None, "0"),
    ],
)
def test_the_slider_stops_between_settings_that_are_named_by_their_number(settings, slide, names):
    assert " ".join(stops_of(settings, slide)) == names


def test_a_wide_range_takes_longer_steps():
    assert list(stops_of(bonuses(0, 10**9), None)) == [str(n) for n in range(0, 10**9 + 1, 10**7)]


@pytest.mark.parametrize(
    ("settings", "slide", "message"),
    [
        ({"None": BEATS, "Big": BEATS.where(bonus=3)}, range(3), "differ in one number"),
        (bonuses(0, 3), 5, "such as range"),
        (bonuses(0, 3), "123", "such as range"),
        (bonuses(0, 3), ["many"], "'many' is not one"),
        (bonuses(0, 3), [float("nan")], "is not one"),
        (bonuses(0, 3), range(10**12), "up to 101"),
        ({2: STARTS, 3: STARTS.where(tries=3)}, [-1], "tries must be a whole number"),
    ],
)
def test_a_mistake_in_slide_is_named(settings, slide, message):
    with pytest.raises(znb.ZombieError, match=message):
        slides(BEATS, settings, slide=slide)


def test_every_stop_of_our_lessons_has_the_exact_answers_own_picture(lesson):
    made = Slides(lesson, 1)
    kinds = {each.recipe.func for each in lesson.figures(1)}
    assert set(lesson.settings) <= set(made.names)
    for place in {0, 1, len(made.names) // 2, len(made.names) - 1}:
        exact, _, chart = made[place]
        assert exact == lesson.change.stops[made.names[place]]().exact
        assert chart.recipe.func in kinds and "usual picture" not in chart.text


def test_the_chiefs_576_rounds_stay_put_as_he_bluffs_more(built):
    made = Slides(built("warning"), 1)
    assert made.names == tuple(f"{n}%" for n in range(101))
    for share in 0, 37, 100:
        exact, _, chart = made[share]
        assert exact == F(76, 76 + 5 * share)
        assert chart.title == "Imagine 576 rounds"
        assert f"76 true out of 76 + {5 * share} warnings" in chart.svg()


def test_a_picture_of_the_question_keeps_its_labels_but_not_its_figures():
    grid = znb.pictures.grid(BEATS, labels={True: "Ours"}, title="15 squares", caption="It is 15.")
    drawn = slides(BEATS, bonuses(0, 2), grid)[1].chart.svg()
    assert "Ours" in drawn and "21 of 36 squares" in drawn
    assert "15 squares" not in drawn and "It is 15." not in drawn


def test_a_picture_of_a_related_question_follows_the_same_parameter():
    loses = BEATS.where(score=lambda won: not won)
    still = znb.pictures.strips({1: "1/6"})
    assert "(5/18)" in slides(BEATS, bonuses(0, 2), still, znb.pictures.grid(loses))[2].chart.text


def test_dots_by_name_are_as_many_at_every_stop():
    made = slides(RAIN, {"1/2": RAIN, "1": RAIN.where(wet="1")}, "frequencies")
    assert {made[place].chart.title for place in (0, 1, 25, 50)} == {"Imagine 100 trials"}


def test_a_picture_that_cannot_follow_gives_way_to_the_bars():
    settings = {n: STARTS.where(tries=n) for n in (2, 13)}

    def strips(starts):
        tries = range(1, starts.setting["tries"] + 1)
        return znb.pictures.strips({n: starts.where(tries=n) for n in tries})

    made = slides(STARTS, settings, strips)
    assert "slice" in made[10].chart.text
    assert made[11].chart.text.startswith("The usual picture does not fit this setting. Chance")
    assert slides(STARTS, settings, strips(STARTS))[1].chart == znb.pictures.bars(
        STARTS.where(tries=3)
    )


@pytest.mark.parametrize("discreet", ["", "1"])
def test_an_authors_fault_at_one_stop_spoils_only_that_stop(monkeypatch, discreet):
    monkeypatch.setenv(DISCREET_VARIABLE, discreet)
    odd = znb.Question(lambda dice, n: dice.roll() > 6 // (n - 1), n=3)
    names = {0: "a", 3: "b"}

    def picture(question):
        return znb.pictures.bars(question, title=names[question.setting["n"]])

    made = slides(odd, {0: odd.where(n=0), 3: odd}, picture)
    assert [made[place].exact for place in range(4)] == [1, None, 0, F(1, 2)]
    assert ("ZeroDivisionError" in made[1].chart.text) != bool(discreet)
    assert ("KeyError" in made[2].chart.text) != bool(discreet)
    assert made[3].chart.title == "b"


def test_a_positions_question_is_worked_out_with_rests():
    here = znb.position("Zombie Plague; (16, 11): Ada (facing = south); (16, 12): zombie")
    kill = znb.Question(
        here, lambda end: any(e.rule == "attack.kill" for e in end.happened), after="attack"
    )
    assert sum(1 for _ in kill.solving()) > 10
    assert kill.exact == F(1, 36)
    assert not list(kill.solving())
