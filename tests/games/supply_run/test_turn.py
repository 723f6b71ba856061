import pytest

import zombie_nb as znb
from docs.supply_run import BOX
from tests.games.kit import refused, state_of

pytestmark = pytest.mark.usefixtures("supply_run")
HERE = znb.position(BOX).change("haul = 2; the store: Radio, Beans")


def find_the_radio(roll):
    game = HERE.game(seed=1, draws=["radio"], rolls=[roll, 6])
    game.play("search")
    return game


@pytest.mark.rules("turn.search", "turn.noise")
@pytest.mark.parametrize(("roll", "turn", "haul"), [(2, 1, 0), (3, 0, 7)])
def test_a_low_roll_loses_the_haul_and_the_turn(roll, turn, haul):
    state = state_of(find_the_radio(roll))
    assert (state.turn, state.haul) == (turn, haul)


@pytest.mark.rules("turn.run", "end.empty")
def test_most_points_wins_once_the_last_card_is_home():
    game = find_the_radio(6)
    game.play("run")
    assert refused(game, "run") == "turn.run"
    game.play("search")
    assert refused(game, "search") == "end.empty"
    game.play("run")
    assert state_of(game).scores == [7, 1]
    assert game.result.winners == (0,)
