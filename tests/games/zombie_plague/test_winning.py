import pytest

from tests.games.kit import cited, ids, refused, state_of
from tests.games.zombie_plague.positions import (
    AWAY,
    E,
    N,
    game_at,
    horde_at,
    placed,
    play,
)
from zombie_nb.games.zombie_plague.content.layout import CELLAR_ENTRY

SEALED = "everything searched, house barricaded"


def last_barricade(more="", players=1, ada="Ada", **details):
    text = f"(7, 8): {ada}; {SEALED}; front door: no barricade; {more}"
    game = game_at(text, players, **details)
    game.play("barricade")
    return game


@pytest.mark.rules("win.house", "win.together")
def test_the_house_needs_every_condition_at_once():
    result = last_barricade("(9, 16): Blue; (17, 17): zombie", 4, "Red").result
    assert (result.ending, result.winners) == ("house", (0, 1))
    assert not last_barricade("(17, 17): Ben").result, "the garage is not the house"
    assert not last_barricade("(3, 13): zombie").result
    assert not last_barricade("Ada: searched = [living room, bedroom, study, garage, boot]").result
    assert not last_barricade("study window: no barricade").result
    assert not last_barricade("study desk: cellar door").result, (
        "the cellar is still to be searched"
    )


def test_the_last_kill_wins_too():
    game = game_at(f"(8, 9): Ada; Ada: Baseball Bat; (8, 8): zombie; {SEALED}", dice=[5])
    play(game, "attack")
    assert game.result.ending == "house"


@pytest.mark.rules("win.cellar")
def test_the_cellar_wins_whatever_is_upstairs():
    def sealed(more):
        cellar = "everything searched; kitchen larder: cellar door"
        game = game_at(f"{cellar}; {CELLAR_ENTRY}: Ada (facing = east); (23, 3): Ben; {more}")
        game.play("barricade")
        return game.result

    assert sealed("(9, 9): zombie; Ben: searched = [cellar trunk]").ending == "cellar"
    assert not sealed("(23, 5): zombie; Ben: searched = [cellar trunk]")
    assert not sealed("")


@pytest.mark.rules("win.cellar-garage")
def test_a_cellar_under_the_garage_must_be_shut_to_count_as_the_house():
    dug = "garage tool chest: cellar door; everything searched"
    assert last_barricade(dug).result.ending == "house"
    assert not last_barricade(f"{dug}; (23, 3): Ben").result
    assert last_barricade(f"{dug}; (23, 3): Ben; cellar door: barricade").result.ending == "house"


@pytest.mark.rules("win.car", "card.car-keys")
def test_the_key_holder_starts_the_car_on_a_six():
    assert refused(game_at("(15, 7): Ada (facing = east)"), "get-in") == "win.car"
    assert refused(game_at(f"car: Ada; {AWAY}; Ada: Car Keys"), "start-car") == "win.car"
    assert refused(game_at("car: Ada, Ben; Ben: Car Keys"), "start-car") == "win.car"
    game = game_at("(19, 7): Ada (facing = west); car: Ben; Ada: Car Keys", dice=[5, 6])
    assert play(game, "get-in start-car").ap == 2
    play(game, "start-car")
    assert (game.result.ending, game.result.winners) == ("car", (0,))


@pytest.mark.rules("win.car-doors")
def test_the_cars_doors():
    cards = "Ada: Rifle, Car Keys"
    aboard = f"car: Ada; {cards}; (15, 7): zombie (facing = east)"
    assert refused(game_at(f"(15, 7): Ada; {cards}"), "get-in") == "win.car-doors"
    game = game_at(aboard)
    for id in "attack", "get-out:west", "discard:car-keys":
        assert refused(game, id) == "win.car-doors"
    state = play(game, "get-out:east")
    assert (state.humans[0].pose, state.ap) == (((19, 7), E), 3)
    assert "zombie:1:bite" not in ids(horde_at(aboard))


@pytest.mark.rules("win.car-swarm", "win.car-swarm-when")
def test_the_fourth_zombie_at_a_car_door_turns_everyone_inside():
    zombies = [(15, 7, E), (14, 7, E), (14, 8, N), (14, 10, N)]
    game = horde_at(f"car: Ada, Ben; (20, 24): Cleo; {placed('zombie', *zombies)}; Ada: Car Keys")
    assert len(state_of(game).living()) == 3
    state = play(game, "zombie:4:forward")
    assert [human.fate for human in state.humans[:3]] == ["turned", "turned", "alive"]
    assert len(state.figures()) == 7
    game = game_at(
        f"(19, 7): Ada (facing = west); {placed('zombie', *zombies[:3])}; (14, 9): zombie; "
        "Ada: Car Keys"
    )
    assert play(game, "get-in").humans[0].fate == "alive"
    play(game, "end")
    assert game.result.ending == "zombies"


@pytest.mark.rules("win.zombies")
def test_the_zombies_win_with_the_last_human():
    game = horde_at("(20, 12): Ada; (20, 11): zombie (facing = south)", dice=[6, 1])
    play(game, "zombie:1:bite")
    assert (game.result.ending, game.result.winners) == ("zombies", (1,))
    automatic = "phase = Zombies move; (20, 12): Ada; (20, 11): zombie (facing = south)"
    assert game_at(automatic, dice=[6, 1]).result.winners == ()


@pytest.mark.rules("win.stalemate")
def test_the_last_round_ends_in_a_draw():
    game = game_at("(9, 9): Ada", rounds=2)
    play(game, "end")
    assert not game.result
    play(game, "end")
    assert (game.result.ending, game.result.winners) == ("stalemate", ())


@pytest.mark.rules("variant.short")
def test_the_short_game_is_won_in_one_room():
    def sealed(more, short=True):
        ada = "(8, 14): Ada (facing = west); everything searched; patio door: barricade"
        game = game_at(f"{ada}; {more}", short=short)
        game.play("barricade")
        return game.result

    assert sealed("(9, 16): Ben").ending == "room"
    assert not sealed("(9, 16): Ben", short=False)
    assert not sealed("(9, 9): Ben")
    assert not sealed("(9, 16): Ben; (9, 9): zombie")


def later(dice, rise=False):
    others = "(7, 9): Blue; (7, 11): Green; Green: Pistol; (7, 6): zombie (facing = south)"
    return last_barricade(others, 3, "Red", dice=dice, aftermath=True, rise=rise, zombies="auto")


@pytest.mark.rules("variant.aftermath", "variant.aftermath-fights")
def test_28_days_later_the_last_alive_wins():
    game = later([4, 5, 6, 6])
    assert (game.result, state_of(game).zombies) == (None, [])
    assert refused(game, "unbarricade") == "variant.aftermath"
    play(game, "end")
    assert refused(game, "attack") == "variant.aftermath"
    state = play(game, "end attack")
    assert [human.fate for human in state.humans] == ["alive", "dead", "alive"]
    play(game, "attack")
    assert (game.result.ending, game.result.winners) == ("last-alive", (2,))


@pytest.mark.parametrize(("roll", "fate"), [(1, "turned"), (2, "dead")])
def test_the_killed_may_rise_and_move_themselves(roll, fate):
    game = later([4, 5, 6, roll, 2, 2], rise=True)
    state = play(game, "end end attack end")
    assert (state.humans[1].fate, len(state.zombies)) == (fate, fate == "turned")
    assert game.prompt.rule == "human.points"
    assert ("zombie.bite" in cited(game)) == (fate == "turned")


def test_a_lone_survivor_wins_at_once():
    assert last_barricade(aftermath=True).result.ending == "last-alive"


@pytest.mark.rules("variant.aftermath-events")
def test_searching_goes_on_without_zombies():
    draws = ["smash", "surprise", "dead-resident", "bat"]
    pair = "(3, 8): Ada (facing = west); (9, 9): Ben"
    game = game_at(f"{pair}; house barricaded, refuge = house", draws=draws, aftermath=True)
    state = play(game, "search")
    assert (len(state.barricades), state.zombies, state.humans[0].cards) == (8, [], ("bat",))


def test_a_win_in_the_zombies_turn_stops_them_all():
    humans = "(9, 9): Ada; (4, 10): Ben; (20, 12): Cleo"
    zombies = "(20, 11): zombie (facing = south); (8, 3): zombie (facing = south)"
    text = f"phase = Zombies move; {humans}; {zombies}; {SEALED}"
    game = game_at(text, dice=[6, 1], aftermath=True)
    assert state_of(game).sealed
    assert "zombie.auto" not in cited(game)


def test_the_last_zombie_walking_out_of_the_house_wins_the_short_game_at_once():
    game = game_at(
        "phase = Zombies move; (10, 16): Ada; (7, 8): zombie; bedroom door: barricade; "
        "patio door: barricade; everything searched",
        2,
        short=True,
    )
    game.play("zombie:1:forward")
    assert game.result.ending == "room"
