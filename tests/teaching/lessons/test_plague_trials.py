"""The trials on Zombie Plague's board end as the board shows."""

import pytest

from zombie_nb.engine.streams import Stream
from zombie_nb.probability.asking import odds_of

LAST_RULE = {"kill": "attack.kill", "fumble": "attack.fumble", "miss": "attack.chart"}


@pytest.mark.parametrize("name", ["punch", "bat", "car", "bites"])
def test_the_board_has_the_odds_that_the_lesson_teaches(built, name):
    lesson = built(name)
    assert dict(odds_of(lesson.stage.question)) == dict(lesson.quantity.odds)


def test_a_fight_is_shown_to_its_end(built):
    stage, dice = built("bat").stage, Stream(1, "test")
    trials = [stage.trial(dice) for _ in range(60)]
    assert {trial.outcome: trial.frames[-1].event.rule for trial in trials} == LAST_RULE


def test_the_last_searcher_wins_only_with_the_keys_in_hand(built):
    stage, dice = built("keys").stage, Stream(1, "test")
    trials = [stage.trial(dice) for _ in range(100)]
    assert {trial.outcome for trial in trials} == {True, False}
    for trial in trials:
        assert trial.outcome == ("car-keys" in trial.frames[-1].state.humans[-1].items)
