"""No rule of a pupil's may hang the kernel."""

import itertools
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import zombie_nb as znb
from zombie_nb.probability import exact, leash
from zombie_nb.ui.odds.tree import tree


def spins(dice):
    while True:
        pass


def forgets_to_roll_again(dice):
    face = dice.roll(6)
    while face != 6:
        face += 0
    return face


def spins_in_a_helper(dice):
    return sum(1 for _ in itertools.count())


def calls_itself(dice):
    return calls_itself(dice)


def catches_errors(dice):
    while True:
        try:
            spins(dice)
        except Exception:
            continue


def catches_everything(dice):
    while True:
        try:
            spins(dice)
        except:  # noqa: E722
            continue


def rolls_and_catches_everything(dice):
    while True:
        try:  # noqa: SIM105
            dice.roll(6)
        except:  # noqa: E722
            pass


ENDLESS = [
    spins,
    forgets_to_roll_again,
    spins_in_a_helper,
    calls_itself,
    catches_errors,
    catches_everything,
    rolls_and_catches_everything,
]


@pytest.mark.parametrize("ask", [znb.odds, znb.sample, tree])
@pytest.mark.parametrize("rule", ENDLESS)
def test_a_rule_that_never_ends_is_stopped(rule, ask, monkeypatch):
    monkeypatch.setattr(leash, "LINES", 5000)
    tracer = sys.gettrace()
    with pytest.raises(znb.ZombieError, match=f"{rule.__name__}.* never ends"):
        ask(rule)
    assert sys.gettrace() is tracer


def test_it_is_stopped_on_any_thread():
    with ThreadPoolExecutor(1) as pool, pytest.raises(znb.ZombieError, match="never ends"):
        pool.submit(znb.odds, spins).result()


def test_a_loop_of_slow_lines_is_stopped_by_the_clock(monkeypatch):
    monkeypatch.setattr(leash, "monotonic", itertools.count(step=0.1).__next__)
    monkeypatch.setattr(leash, "LINES", 10**12)
    with pytest.raises(znb.ZombieError, match="never ends"):
        znb.odds(spins)


def test_one_long_pause_is_not_held_against_a_rule(monkeypatch):
    clock = itertools.chain([0], itertools.repeat(3600))
    monkeypatch.setattr(leash, "monotonic", clock.__next__)
    assert znb.odds(lambda dice: 1) == {1: 1}


def test_a_slow_rule_with_many_ways_runs_out_of_time_but_a_game_question_does_not(monkeypatch):
    monkeypatch.setattr(exact, "thread_time", itertools.count(step=0.1).__next__)
    with pytest.raises(znb.ZombieError, match="too many ways"):
        znb.odds(lambda dice: dice.roll(100))
    assert len(znb.odds("mall-of-horror/arrivals")) == 5


def yields(dice):
    yield dice.roll(6)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        (lambda dice: random.random() < 0.5, "random module"),
        (lambda dice, die=random.randint: die(1, 6), "random module"),
        (yields, "Give its outcome with `return`"),
        (lambda dice: dice.pick(itertools.count()), "at most 10,000"),
        (lambda dice: dice.pick(6), "a list of items"),
    ],
)
def test_a_rule_that_cannot_be_counted_is_refused(rule, cause):
    with pytest.raises(znb.ZombieError, match=cause):
        znb.odds(rule)


def test_a_mistake_in_a_rule_keeps_its_own_traceback():
    with pytest.raises(ZeroDivisionError):
        znb.odds(lambda dice: 1 / (dice.roll(2) - 1))
