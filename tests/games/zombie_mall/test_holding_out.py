"""The wait for help, and the horde that grows meanwhile."""

import pytest

import zombie_nb as znb
from tests.games.zombie_mall.positions import in_mall, mall, play
from zombie_nb.games.zombie_mall.content.numbers import HELP_TAKES, SURGE_EVERY

AT_THE_RADIO = "phase = Move, moves left = 0, round = 3; H15: Red, Blue"


def test_help_takes_time_only_in_a_game_with_escape():
    assert mall(play(in_mall(AT_THE_RADIO, 2), "stop")).help_comes == 3 + HELP_TAKES
    trip = mall(play(in_mall(AT_THE_RADIO, 2, scenario="field-trip"), "stop"))
    assert (trip.called, trip.wait) == (True, 0)


def test_nobody_escapes_before_help_comes():
    text = "phase = Move, moves left = 1, help called, help comes = 4; N1: Red; round = "
    with pytest.raises(znb.ZombieError, match="until round 4"):
        in_mall(text + "3").play("escape")
    assert play(in_mall(text + "4"), "escape").result.ending == "escaped"


def test_its_coming_is_announced():
    game = in_mall("phase = End, round = 3, help called, help comes = 4; K8: Red")
    assert any(event.text.startswith("Help is here") for event in game.events())


@pytest.mark.rules("base.surge")
def test_late_zombies_appear_by_the_dice_even_if_the_rest_use_the_doors():
    for round, more in (SURGE_EVERY - 1, 0), (SURGE_EVERY, 1), (2 * SURGE_EVERY, 2):
        text = f"phase = Spawn, round = {round}; K8: Red"
        game = in_mall(text, dice=[1, 1, *[2, 5] * more], spawn_at="entrances")
        told = [event.text for event in game.events()]
        assert sum("comes in by" in each for each in told) == 1
        assert sum("A zombie appears" in each for each in told) == more


@pytest.mark.parametrize("seed", range(3))
def test_the_last_stand_ends_when_zombies_spawn_at_the_entrances(seed):
    game = znb.new_game("zombie-mall", 1, seed=seed, scenario="lawn", spawn_at="entrances")
    assert game.play_out().result.ending == "last-stand"
