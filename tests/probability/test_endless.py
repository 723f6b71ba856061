"""No rule of a pupil's may hang the kernel."""

import itertools
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import zombie_nb as znb
from zombie_nb.probability import exact, trees, watch
from zombie_nb.probability import tracer as tracer
from zombie_nb.ui.odds.lab import Simulation
from zombie_nb.ui.odds.tree import tree


def spins(dice):
    while True:
        pass


def spins_on_one_line(dice):
    while True: pass  # fmt: skip  # noqa: E701


def spins_on_one_line_and_catches_everything(dice):
    while True:
        try:
            while 1: continue  # fmt: skip  # noqa: E701
        except:  # noqa: E722
            continue


def picks_from_nothing_for_ever(dice):
    return dice.pick(n for n in itertools.count() if n < 0)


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
    spins_on_one_line,
    spins_on_one_line_and_catches_everything,
    picks_from_nothing_for_ever,
    forgets_to_roll_again,
    spins_in_a_helper,
    calls_itself,
    catches_errors,
    catches_everything,
    rolls_and_catches_everything,
]


@pytest.mark.parametrize("ask", [znb.odds, znb.sample, tree, Simulation])
@pytest.mark.parametrize("rule", ENDLESS)
def test_a_rule_that_never_ends_is_stopped(rule, ask, monkeypatch):
    monkeypatch.setattr(tracer, "LINES", 5000)
    before = sys.gettrace()
    with pytest.raises(znb.ZombieError, match=f"{rule.__name__}.* never ends"):
        ask(rule)
    assert sys.gettrace() is before


def test_it_is_stopped_on_any_thread():
    with ThreadPoolExecutor(1) as pool, pytest.raises(znb.ZombieError, match="never ends"):
        pool.submit(znb.odds, spins_on_one_line).result()


def counts_sheep(dice):
    return sum(1 for _ in range(10_000)) + dice.roll(2)


@pytest.mark.parametrize("ask", [znb.odds, tree])
def test_a_computer_fifty_times_too_busy_changes_no_verdict(ask, monkeypatch):
    expected = ask(counts_sheep)
    clock = itertools.count(step=50e-6).__next__  # the tracer reads it at each line
    monkeypatch.setattr(tracer, "SECONDS", 0.1)
    monkeypatch.setattr(tracer, "monotonic", clock)
    monkeypatch.setattr(watch, "process_time", clock)
    assert ask(counts_sheep) == expected


def test_a_loop_that_sleeps_is_stopped_without_being_called_endless(monkeypatch):
    monkeypatch.setattr(tracer, "monotonic", itertools.count(step=0.1).__next__)
    with pytest.raises(znb.ZombieError, match=r"^One call of “spins” was stopped after more than"):
        znb.odds(spins)


def test_one_long_pause_is_not_held_against_a_rule(monkeypatch):
    clock = itertools.chain([0], itertools.repeat(3600))
    monkeypatch.setattr(tracer, "monotonic", clock.__next__)
    assert znb.odds(lambda dice: 1) == {1: 1}


def test_the_lines_of_all_ways_are_counted_together(monkeypatch):
    def rule(dice):
        return counts_sheep(dice) + dice.roll(10)

    monkeypatch.setattr(exact, "LINES", 100_000)
    monkeypatch.setattr(trees, "LINES", 100_000)
    with pytest.raises(znb.ZombieError, match="too many ways"):
        znb.odds(rule)
    assert "Roll 2" not in tree(rule)


def test_crawling_lines_with_many_ways_are_given_up_on_but_no_game_question_is(monkeypatch):
    monkeypatch.setattr(watch, "process_time", itertools.count().__next__)
    with pytest.raises(znb.ZombieError, match="too many ways"):
        znb.odds(lambda dice: dice.roll(100))
    assert len(znb.odds("mall-of-horror/arrivals")) == 5


FIRST_IMPORTS = """
import time
del time.thread_time  # as in Pyodide
import zombie_nb as znb
from zombie_nb.probability import tracer
tracer.LINES = 200

def rule(dice):
    import numpy.random, statistics, tempfile
    return dice.chance(znb.odds("zombie-plague/start-car", tries=1)[True])

print(znb.odds(rule))
"""


def test_what_a_rule_imports_and_asks_of_a_game_is_neither_its_work_nor_its_luck():
    said = subprocess.check_output([sys.executable, "-c", FIRST_IMPORTS], text=True, timeout=300)
    assert said == "{False: 5/6, True: 1/6}\n"


def test_a_debugger_goes_on_afterwards(monkeypatch):
    monkeypatch.setattr(tracer, "LINES", 5000)
    seen, before = [], sys.gettrace()

    def afterwards():
        pass

    sys.settrace(lambda frame, event, arg: seen.append(frame.f_code.co_name))
    try:
        with pytest.raises(znb.ZombieError, match="never ends"):
            znb.odds(spins_on_one_line)
        afterwards()
    finally:
        sys.settrace(before)
    assert "afterwards" in seen


def yields(dice):
    yield dice.roll(6)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        (yields, "Give its outcome with `return`"),
        (lambda dice: dice.pick(itertools.count()), "at most 10,000"),
        (lambda dice: dice.roll([6]), "sides must be"),
        (lambda dice: dice.roll(1) + dice.roll(True), "sides must be"),
        (lambda dice: dice.pick(6), "a list of items"),
    ],
)
def test_a_rule_that_cannot_be_counted_is_refused(rule, cause):
    with pytest.raises(znb.ZombieError, match=cause):
        znb.odds(rule)


def test_a_mistake_in_a_rule_keeps_its_own_traceback():
    with pytest.raises(ZeroDivisionError):
        znb.odds(lambda dice: 1 / (dice.roll(2) - 1))
