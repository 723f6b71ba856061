from base64 import b64decode
from dataclasses import dataclass, replace
from fractions import Fraction
from xml.etree import ElementTree

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zombie_nb as znb
from zombie_nb.api import question_named
from zombie_nb.engine.chances import D6
from zombie_nb.engine.prompts import Option
from zombie_nb.probability.asking import odds_of
from zombie_nb.probability.questions import Question, Signal, playing, supposing


def test_a_plain_function_gives_exact_odds_and_samples():
    def rule(dice):
        return dice.roll(6) >= 5

    assert znb.odds(rule) == {False: Fraction(2, 3), True: Fraction(1, 3)}
    counts = znb.sample(rule, trials=3000, seed=1)
    assert counts == znb.sample(rule, trials=3000, seed=1) != znb.sample(rule, trials=3000, seed=2)
    assert 900 < counts[True] < 1100


def test_rolls_that_depend_on_earlier_ones_are_not_merged():
    assert znb.odds(lambda dice: dice.roll() > dice.roll())[True] == Fraction(5, 12)
    odds = znb.odds(lambda dice: dice.roll(dice.roll(3)))
    assert odds == {1: Fraction(11, 18), 2: Fraction(5, 18), 3: Fraction(1, 9)}


def test_a_float_means_its_decimal():
    assert znb.odds(lambda dice, p: dice.chance(p), p=0.1)[True] == Fraction(1, 10)
    assert znb.odds(lambda dice: dice.chance(0.3))[True] == Fraction(3, 10)


def test_pools_and_picks():
    assert znb.odds(lambda dice: sum(dice.pool(3)))[10] == Fraction(27, 216)
    assert znb.odds(lambda dice: dice.pick("aab"))["a"] == Fraction(2, 3)


def test_an_impossible_outcome_reads_as_zero_but_is_not_listed():
    odds = znb.odds(lambda dice: dice.roll(2))
    assert (odds[3], 3 in odds, list(odds)) == (0, False, [1, 2])
    assert znb.sample(lambda dice: 1, trials=5)[2] == 0


def test_odds_draw_themselves_and_outcomes_stay_text():
    html = znb.odds(lambda dice: dice.pick(["<img src=x>", None, None]))._repr_html_()
    chart = ElementTree.fromstring(b64decode(html.split("base64,")[1].split('"')[0]))
    assert "<img src=x>" in chart.itertext()
    assert "&lt;img src=x&gt;" in html and html.count("<img") == 1
    assert "2/3" in html and "66.7%" in html


def endless(dice):
    while True:
        dice.roll(6)


def until_six(dice):
    while dice.roll(6) != 6:
        pass


@pytest.mark.parametrize(
    ("question", "parameters", "cause"),
    [
        ("mall-of-horror/arivals", {}, "Did you mean 'mall-of-horror/arrivals'"),
        (None, {}, "no question called None"),
        ("mall-of-horror/arrivals", {"die": 4}, "no parameter .* called 'die'"),
        ("mall-of-horror/arrivals", {"dice": -1}, "dice must be a whole number from 0"),
        ("mall-of-horror/warning", {"bluff": 1.5}, "bluff must be a probability"),
        ("mall-of-horror/warning", {"bluff": float("nan")}, "bluff must be a probability"),
        ("mall-of-horror/arrivals", {"dice": 60}, "too many ways.*znb.sample"),
        (endless, {}, "never ends"),
        (until_six, {}, "znb.sample"),
        (lambda: 1, {}, "must take the dice first"),
        (lambda dice: [1], {}, "cannot be counted"),
        (lambda dice: dice.roll(0), {}, "sides must be"),
        (lambda dice: dice.pick([]), {}, "at least one item"),
    ],
)
def test_a_bad_question_names_its_cause(question, parameters, cause):
    with pytest.raises(znb.ZombieError, match=cause):
        znb.odds(question, **parameters)


def test_sample_takes_what_is_too_large_for_odds_but_not_what_never_ends():
    assert sum(znb.sample("mall-of-horror/arrivals", trials=20, dice=60).values()) == 20
    with pytest.raises(znb.ZombieError, match="never end"):
        znb.sample(endless, trials=1)
    with pytest.raises(znb.ZombieError, match="trials must be"):
        znb.sample(until_six, trials=0)


@dataclass
class Walk:
    at: int


def walk(moves, goal):
    def step(play):
        play.state.at += moves[(yield from play.roll(D6, "walk", 0, "")) - 1]
        return Signal.AGAIN if 0 < play.state.at < goal else play.state.at

    return step


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.integers(-2, 2), min_size=6, max_size=6).filter(any), st.integers(2, 9))
def test_chains_with_loops_agree_with_icepool(moves, goal):
    odds = odds_of(Question("walk", "A walk", (), lambda: Walk(1), walk(moves, goal)))
    die = icepool.Die(moves)
    end = icepool.Die([1]).map(lambda at: at + die if 0 < at < goal else at, repeat="inf")
    assert dict(odds) == {at: end.probability(at) for at in end if end.quantity(at)}


def test_a_loop_with_no_way_out_is_an_error():
    with pytest.raises(znb.ZombieError, match="for ever"):
        odds_of(Question("walk", "A walk", (), lambda: Walk(1), walk([0] * 6, 5)))


def test_one_rules_roll_can_be_supposed():
    def step(play):
        for rule in "hit", "wound":
            play.state.at += yield from play.roll(D6, rule, 0, "")
        play.tell("wound", "Ouch.")

    total = playing(supposing(step, "hit", 6), lambda state, event: event and state.at)
    odds = odds_of(Question("q", "A sure hit", (), lambda: Walk(0), total))
    assert odds == dict.fromkeys(range(7, 13), Fraction(1, 6))


def test_odds_across_a_decision_name_their_policy():
    def step(play):
        first = yield from play.roll(D6, "roll", 0, "")
        play.state.at = first
        options = [Option("keep", "Keep", False), Option("again", "Roll again", True)]
        if (yield from play.choose(0, "reroll", "", options)):
            return (yield from play.roll(D6, "roll", 0, ""))
        return first

    with pytest.raises(TypeError, match="names no policy"):
        odds_of(Question("q", "A reroll", (), lambda: Walk(0), step))
    question = Question(
        "q",
        "A reroll",
        (),
        lambda: Walk(0),
        step,
        assumes="that only a six is kept",
        policy=lambda state, prompt: "keep" if state.at == 6 else "again",
    )
    assert odds_of(question)[6] == Fraction(11, 36)
    assert "assuming that only a six is kept" in odds_of(question)._repr_html_()


@pytest.mark.parametrize("counting", [True, False])
def test_naming_a_tally_changes_no_odds_and_saves_steps(counting):
    question, steps = question_named("tiny-epic-zombies/noisy-turns"), []

    def step(play, **parameters):
        steps.append(play)
        return question.step(play, **parameters)

    quick = odds_of(replace(question, step=step, tally="count"), each=3, counting=counting)
    fewer = len(steps)
    plain = odds_of(replace(question, step=step, tally=""), each=3, counting=counting)
    assert dict(quick) == dict(plain)
    assert fewer < len(steps) - fewer or not counting  # then the deck gives the tally away
