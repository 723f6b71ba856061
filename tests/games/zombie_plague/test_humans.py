import pytest

from tests.games.kit import ids, refused
from tests.games.zombie_plague.positions import (
    AWAY,
    E,
    N,
    S,
    W,
    game_at,
    horde_at,
    placed,
    play,
)
from zombie_nb.games.zombie_plague.content.cards import Weapon


@pytest.mark.rules("human.points", "human.move", "human.turn")
def test_four_actions_make_a_turn():
    game = game_at(f"(14, 10): Ada; {AWAY}")
    state = play(game, "forward right back")
    assert (state.humans[0].pose, state.ap) == (((13, 9), E), 1)
    assert refused(game, "go:14,12") == "human.points"
    state = play(game, "left")
    assert (state.humans[0].facing, state.turn, state.ap) == (N, 1, 4)


@pytest.mark.rules("human.move")
@pytest.mark.parametrize(
    "pose", [(13, 10, W), (14, 4, N), (1, 1, N), (14, 10, S), (20, 23, S), (15, 6, E)]
)
def test_walls_obstacles_edges_and_figures_stop_a_step(pose):
    game = game_at(f"{placed('Ada', pose)}; {AWAY}; (14, 11): zombie (facing = south)")
    assert refused(game, "forward") == "human.move"


@pytest.mark.rules("human.window")
def test_a_window_costs_two_and_a_door_one():
    assert play(game_at("(7, 7): Ada (facing = south)"), "forward").ap == 3
    game = game_at("(3, 7): Ada (facing = south)")
    assert play(game, "forward").ap == 2
    play(game, "forward")
    assert play(game_at("(3, 7): Ada"), "back").ap == 2
    assert (
        refused(game_at("(3, 7): Ada (facing = south); Ada: AP = 1"), "forward") == "human.window"
    )


@pytest.mark.rules("human.barricade")
def test_a_barricade_stops_steps_and_attacks():
    game = game_at("(7, 15): Ada; (7, 14): zombie (facing = south)")
    assert play(game, "barricade").barricades == ("study-door",)
    assert refused(game, "forward") == refused(game, "barricade") == "human.barricade"
    assert "attack" not in ids(game)
    assert refused(game_at("(6, 9): Ada (facing = east)"), "barricade") == "human.barricade", (
        "a gap takes none"
    )


@pytest.mark.rules("human.unbarricade")
def test_taking_a_barricade_down_needs_four_ap_in_one_turn():
    game = game_at(f"(7, 8): Ada; {AWAY}; front door: barricade")
    late = game.fork()
    state = play(game, "unbarricade")
    assert (state.barricades, state.turn) == ((), 1)
    play(late, "left right")
    assert refused(late, "unbarricade") == "human.unbarricade"


@pytest.mark.rules("human.unbarricade-wounded")
def test_the_wounded_take_one_down_with_a_whole_turn():
    game = game_at(f"(7, 8): Ada; {AWAY}; front door: barricade; Ada: wounds = 1")
    late = game.fork()
    assert play(game, "unbarricade").barricades == ()
    play(late, "left right")
    assert refused(late, "unbarricade") == "human.unbarricade-wounded"


@pytest.mark.rules("human.search")
def test_a_search_draws_past_events_once_for_each_human():
    game = game_at(
        "(3, 8): Ada (facing = west); (4, 8): Ben (facing = west)", draws=["stench", "ammo", "bat"]
    )
    state = play(game, "search")
    assert (state.humans[0].items, state.discards, state.ap) == (("ammo",), ("stench",), 3)
    assert refused(game, "search") == "human.search"
    state = play(game, "left forward end forward search")
    assert state.humans[1].weapon == Weapon("bat")
    assert refused(game_at("(3, 8): Ada (facing = south)"), "search") == "human.search"


@pytest.mark.rules("human.search-empty")
def test_an_empty_deck_still_counts_and_walls_stop_searches():
    state = play(game_at("(3, 8): Ada (facing = west); cards left = [Stench of Fear]"), "search")
    assert (state.humans[0].cards, state.humans[0].searched) == ((), ("kitchen",))
    for pose in (1, 8, E), (9, 14, E), (6, 14, N):
        assert "search" not in ids(game_at(placed("Ada", pose)))


@pytest.mark.rules("human.hold")
@pytest.mark.parametrize(
    ("answer", "kept", "gone"), [("new", "bat", "knife"), ("old", "knife", "bat")]
)
def test_a_second_weapon_means_a_discard(answer, kept, gone):
    game = game_at("(3, 8): Ada (facing = west); Ada: Kitchen Knife", draws=["bat"])
    state = play(game, f"search keep:{answer}")
    assert (state.humans[0].cards, state.discards) == ((kept,), (gone,))


def test_two_of_the_same_weapon_need_no_question():
    game = game_at("(3, 8): Ada (facing = west); Ada: Baseball Bat", draws=["bat"])
    assert play(game, "search").discards == ("bat",)
    assert game.prompt.rule == "human.points"


@pytest.mark.rules("human.trade")
def test_one_action_swaps_any_number_of_cards():
    hands = "Ada: empty Pistol, Ammo, Flare; Ben: Baseball Bat"
    game = game_at(f"(14, 10): Ada; (14, 11): Ben (facing = south); {hands}")
    state = play(game, "give:1:pistol give:ammo take:bat done")
    assert [human.cards for human in state.humans[:2]] == [("bat", "flare"), ("pistol", "ammo")]
    assert (state.humans[1].weapon.empty, state.ap) == (True, 3)


@pytest.mark.rules("human.trade")
def test_no_trade_crosses_a_wall_or_a_barricade():
    for ada, ben in ((7, 8), (7, 7)), ((8, 8), (8, 7)), ((14, 10), (15, 11)):
        game = game_at(f"{ada}: Ada; {ben}: Ben; Ada: Ammo; front door: barricade")
        assert refused(game, "give:1:ammo") == "human.trade"


@pytest.mark.rules("human.trade-consent")
@pytest.mark.parametrize(("answer", "held"), [("accept", "bat"), ("decline", "ammo")])
def test_another_player_may_decline_a_swap(answer, held):
    game = game_at(
        "(14, 10): Red; (14, 11): Blue (facing = south); Red: Ammo; Blue: Baseball Bat", 4
    )
    play(game, "give:1:ammo take:bat")
    assert game.prompt.seat == 1
    state = play(game, answer)
    assert (state.humans[0].cards, state.ap) == ((held,), 3)


@pytest.mark.rules("human.items", "card.power-drink")
def test_a_power_drink_opens_a_turn_of_eight_ap():
    game = game_at("(14, 10): Ada; Ada: Power Drink, Power Drink")
    late = game.fork()
    assert play(game, "use:power-drink").ap == 8
    assert refused(game, "use:power-drink") == "card.power-drink"
    play(late, "left")
    assert refused(late, "use:power-drink") == "card.power-drink"
    assert refused(late, "use:flare") == "human.items"


@pytest.mark.rules("card.bandages")
def test_bandages_heal_a_wound():
    assert refused(game_at("(14, 10): Ada; Ada: Bandages"), "use:bandages") == "card.bandages"
    game = game_at("(14, 10): Ada; Ada: Bandages, wounds = 2")
    state = play(game, "use:bandages")
    assert (state.humans[0].wounds, state.ap, state.discards) == (1, 2, ("bandages",))


@pytest.mark.rules("card.flare")
def test_a_flare_keeps_zombies_off_for_two_turns():
    game = game_at("(14, 10): Ada; (14, 12): zombie; Ada: Flare", dice=[4, 4, 4, 2])
    for moves in "use:flare end", "end":
        assert play(game, moves).zombies[0].at == (14, 12)
    assert play(game, "end").zombies[0].at == (14, 11)
    game = horde_at("(14, 10): Ada, burning flare (turns = 1); (14, 12): zombie")
    assert refused(game, "zombie:1:forward") == "card.flare"
