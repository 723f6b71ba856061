"""`znb.pictures`, on teachers' own questions."""

import re
from collections import Counter
from fractions import Fraction as F

import pytest

import zombie_nb as znb
from tests.teaching.lessons.test_pictures import assert_readable, texts
from zombie_nb import Question, pictures
from zombie_nb.drawing.palette import LIT
from zombie_nb.drawing.shapes import Path, Rect


def race(dice, wins, losses):
    while wins and losses:
        wins, losses = (wins - 1, losses) if dice.roll() >= 5 else (wins, losses - 1)
    return not wins


def pan(dice):
    if dice.roll() >= 5:
        return "down"
    return "bitten" if dice.roll() <= 2 else "miss"


BOTH = Question(lambda dice: dice.roll() == 6 and dice.roll() == 6, counts="both are sixes")
TOTAL = Question(lambda dice: sum(dice.pool(2)), counts="pips")
SEVEN = TOTAL.where(score=lambda total: total == 7, counts="the total is 7")
HEADS = Question(lambda dice: sum(dice.chance("1/2") for _ in range(3)), counts="heads")
RACE = Question(race, losses=3, wins=2)
PAN = Question(pan, score=lambda how: how == "bitten")
PUNCH = Question(
    znb.position("Zombie Plague; (16, 11): Ada (facing = south); (16, 12): zombie"),
    lambda end: any(event.rule == "attack.kill" for event in end.happened),
    after="attack",
)


def named(question, name):
    [chart] = pictures.chosen(question, [name])(1)
    assert_readable(chart)
    return chart


def words(chart):
    return Counter(text.text for text in texts(chart.shapes))


def lit(chart):
    return sum(isinstance(shape, Rect) and shape.fill == LIT for shape in chart.shapes)


@pytest.mark.parametrize(
    ("question", "squares", "key"),
    [
        (BOTH, 1, "1 of 36 squares"),
        (PUNCH, 1, "35 of 36 squares"),
        (SEVEN, 6, "The total is 7"),
        (PAN, 8, "12 of 36 squares"),
        (Question(lambda dice: dice.roll(4) > dice.roll(12)), 6, "6 of 48 squares"),
        (Question(lambda dice: dice.pick("HT") == dice.pick("HT")), 2, "H"),
    ],
)
def test_a_grid_lights_the_squares_that_count(question, squares, key):
    chart = named(question, "grid")
    assert lit(chart) == squares + 1  # and one in the key
    assert key in words(chart)


def test_a_named_kind_of_square_keeps_its_colour_when_the_question_changes():
    def key(low):
        hit = Question(lambda dice: min(dice.roll() // low, 2), score=lambda n: n == 2)
        chart = pictures.grid(hit, labels={2: "Hit", 1: "Near", 0: "Wide"})
        return [each.fill for each in chart.shapes if isinstance(each, Rect)][-3:]

    assert key(2) == key(3)


def test_a_grid_of_one_die_has_a_row_for_each_face():
    assert "2 of 6 rows" in words(named(Question(lambda dice: dice.roll() > 4), "grid"))


def test_the_fifth_fork_of_a_long_ladder_stands_for_all_the_rest():
    def swings(dice):
        return any(dice.roll() > 3 for _ in range(7))

    assert {"5+", "7/128", "1/128"} <= set(words(named(Question(swings), "tree")))


@pytest.mark.parametrize("seed", range(12))
def test_some_interval_misses_for_every_pupil_even_in_few_tests(seed):
    chart = pictures.intervals(Question(lambda dice: dice.roll() > 3), 5, 50)(seed)
    missed = int(re.search(r"(\d+) of the \d+ intervals", chart.text)[1])
    assert words(chart)["\N{MULTIPLICATION SIGN}"] == missed > 0


def test_a_pictures_recipe_draws_it_again_for_another_question():
    recipe = pictures.frequencies(BOTH, title="Boxcars").recipe
    assert recipe.func(SEVEN, **recipe.keywords).title == "Boxcars"
    assert recipe.keywords["out_of"] == 36
    assert pictures.groups(BOTH, 5)(1).recipe.keywords["size"] == 5


def test_a_grid_of_an_average_shows_each_squares_number():
    shown = words(named(TOTAL, "grid"))
    assert (shown["7"], shown["12"], shown["Mean: 7"]) == (6, 1, 1)


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        (BOTH, {"1/36", "5/36", "5/6"}),
        (PAN, {"bitten", "2/9", "4/9"}),
        (HEADS, {"3: 1/8", "yes: 1/2"}),
        (RACE, {"Yes: 1/9", "5 or 6: 1/3"}),
        (PUNCH, {"Yes: 1/36", "No: 35/36"}),
        (Question(lambda d: d.roll() + d.roll(), score=lambda n: n > 10), {"Yes: 1/18"}),
    ],
)
def test_a_tree_has_the_chance_of_each_path(question, wanted):
    assert wanted <= set(words(named(question, "tree")))


def test_frequencies_are_the_fewest_whole_numbers_or_else_say_about():
    chart = named(PAN, "frequencies")
    assert chart.title == "Imagine 9 trials"
    marks = [each.d.count("M") for each in chart.shapes if isinstance(each, Path)]
    assert marks == [2, 1, 3, 1, 4, 1]  # each kind, and its mark in the key
    assert {"about 3", "about 97"} <= set(words(pictures.frequencies(BOTH, out_of=100)))
    assert {"1", "5"} <= set(words(named(SEVEN, "frequencies")))


def test_a_chain_finds_its_steps_and_which_way_round_it_goes():
    shown = words(named(RACE, "chain"))
    assert (shown["1/3"], shown["2/3"], shown["40.7%"], shown["11.1%"]) == (6, 6, 1, 1)
    assert F(11, 27) == RACE.exact


def test_bars_mark_the_mean_of_an_average_and_light_what_a_chance_counts():
    assert "mean 7" in words(named(TOTAL, "bars"))
    assert lit(named(SEVEN, "bars")) == 1


def test_the_binomial_has_every_pattern():
    shown = words(named(HEADS, "binomial"))
    assert (shown["X"], shown["3/8"]) == (12, 2)


@pytest.mark.parametrize("name", ["groups", "intervals"])
def test_pictures_of_trials_follow_the_pupils_seed(name):
    draw = pictures.chosen(SEVEN, [name])
    assert draw(1) == draw(1) != draw(2)
    assert_readable(*draw(1))


@pytest.mark.parametrize(
    "draw", [pictures.grid, pictures.tree, pictures.frequencies, pictures.bars]
)
def test_a_picture_takes_its_title_caption_and_labels(draw):
    chart = draw(BOTH, title="Boxcars", caption="It is (1/6)^2.", labels={True: "Lucky"})
    assert (chart.title, chart.text) == ("Boxcars", "It is (1/6)².")
    assert "Lucky" in words(chart)


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: named(HEADS, "grid"), "two dice"),
        (lambda: named(Question(lambda dice: True), "grid"), "two dice"),
        (lambda: pictures.intervals(BOTH, trials=1000), "Give tests=20 or fewer"),
        (lambda: named(Question(lambda dice: dice.roll(20) > dice.roll(20)), "grid"), "12 sides"),
        (lambda: named(Question(lambda dice: dice.roll() + dice.roll()), "tree"), "does not fit"),
        (lambda: named(Question("zombie-mall/duel"), "tree"), "does not fit"),
        (lambda: named(TOTAL, "frequencies"), "room for 4 kinds"),
        (lambda: named(BOTH, "chain"), "Say which two"),
        (lambda: named(TOTAL, "binomial"), "alike and independent"),
        (lambda: named(TOTAL, "groups"), "is an average"),
        (lambda: named(BOTH, "gird"), "Did you mean 'grid'"),
        (lambda: pictures.chain(RACE, "losses", "wins"), "Swap the two"),
        (lambda: pictures.chain(RACE, "won", "losses"), "has 'losses' and 'wins'"),
        (lambda: pictures.chain(RACE.where(wins=5), "wins", "losses"), "from 1 to 4"),
        (lambda: pictures.grid(pan), "takes a question"),
        (lambda: pictures.grid(BOTH, labels=["Hit"]), "labels names outcomes"),
        (lambda: pictures.bars(PAN, marks={"here": 2}), "bars that are numbers"),
        (lambda: pictures.ladder({"a": "1/2", "b": "1/3"}), "add up to 1, not 5/6"),
        (lambda: pictures.frequencies({"a": 2}), "probability from 0 to 1"),
        (lambda: pictures.strips({1: "1/2", 2: "1/3"}), "never fall"),
        (lambda: pictures.table([BOTH]), "a name and a question"),
        (lambda: pictures.piles({1: {"red": 0}}), "no cards"),
        (lambda: pictures.deck(100), "1 to 60"),
    ],
)
def test_a_picture_that_does_not_fit_says_why(draw, message):
    with pytest.raises(znb.ZombieError, match=message):
        draw()
