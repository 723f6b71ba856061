"""The trials on Zombie Plague's board end as the board shows."""

from zombie_nb.engine.streams import Stream

LAST_RULE = {"kill": "attack.kill", "fumble": "attack.fumble", "miss": "attack.chart"}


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


def test_a_class_is_shown_pupil_by_pupil_until_one_fails(built):
    stage, dice = built("bad-die").stage, Stream(1, "test")
    trials = [stage.trial(dice) for _ in range(20)]
    assert {trial.outcome for trial in trials} == {True, False}
    for frames, outcome in trials:
        assert frames[-1].event.text.startswith(f"Pupil {len(frames)} ")
        assert outcome == (6 not in frames[-1].rolls[-18:]) == ("fails" in frames[-1].event.text)
        assert outcome or len(frames) == 30
