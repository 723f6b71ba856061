import pytest

from zombie_nb.engine.chances import D6
from zombie_nb.engine.driver import Paused, drive
from zombie_nb.engine.play import Play, narration
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.setup import Setup

SETUP = Setup(("Ann", "Bo"))
OPTIONS = Option("low", "Low", 1), Option("high", "High", 10)


def rule(play):
    face = yield from play.roll(D6, "roll", 0, "Roll.")
    bid = yield from play.choose(0, "bid", "Bid.", OPTIONS)
    votes = yield from play.sealed(Prompt(seat, "vote", "Vote.", OPTIONS) for seat in (0, 1))
    return face, bid, votes


def by_seat(prompt):
    return prompt.options[prompt.seat]


def test_a_rule_runs_to_its_end_on_the_two_sources():
    assert drive(rule(Play(None, SETUP)), lambda chance: 4, by_seat) == (4, 1, {0: 1, 1: 10})


def test_a_missing_source_pauses_the_rule_until_it_has_its_reply():
    steps = rule(Play(None, SETUP))
    with pytest.raises(Paused) as roll:
        drive(steps, None, by_seat)
    with pytest.raises(Paused) as bid:
        drive(steps, None, None, 6)
    assert (roll.value.request.rule, bid.value.request.rule) == ("roll", "bid")
    assert drive(steps, None, by_seat, OPTIONS[1]) == (6, 10, {0: 1, 1: 10})


def test_a_narration_is_worded_only_for_a_listener():
    worded, heard = [], []

    @narration
    def tell_roll(play, face):
        worded.append(face)
        play.tell("roll", f"A {face}.")

    tell_roll(Play(None, SETUP), 1)
    tell_roll(Play(None, SETUP, heard.append), 2)
    assert (worded, [event.text for event in heard]) == ([2], ["A 2."])
