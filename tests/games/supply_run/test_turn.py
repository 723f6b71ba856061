import pytest

from docs.supply_run.turn import State
from tests.games.kit import from_position, refused, state_of
from zombie_nb.engine.decks import Deck

pytestmark = pytest.mark.usefixtures("supply_run")


def searching(roll):
    state = State(Deck({"radio": 1, "beans": 1}), [0, 0], haul=2)
    game = from_position("supply-run", state, 2, draws=["radio"], dice=[roll, 6])
    game.play("search")
    return game


@pytest.mark.rules("turn.search", "turn.noise")
@pytest.mark.parametrize(("roll", "seat", "haul"), [(2, 1, 0), (3, 0, 7)])
def test_a_low_roll_loses_the_haul_and_the_turn(roll, seat, haul):
    state = state_of(searching(roll))
    assert (state.seat, state.haul) == (seat, haul)


@pytest.mark.rules("turn.run", "end.empty")
def test_most_points_wins_once_the_last_card_is_home():
    game = searching(6)
    game.play("run")
    assert refused(game, "run") == "turn.search"
    game.play("search")
    game.play("run")
    assert state_of(game).scores == [7, 1]
    assert game.result.winners == (0,)
