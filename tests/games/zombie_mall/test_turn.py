"""The base game: the mall, and a turn in it."""

from itertools import combinations

import pytest

import zombie_nb as znb
from tests.games.kit import cited, ids, refused, state_after
from tests.games.zombie_mall.positions import (
    in_hall,
    in_mall,
    listing,
    mall,
    option,
    play,
    player,
    spaces,
)
from zombie_nb.games.zombie_mall.content.dealing import random_layout
from zombie_nb.games.zombie_mall.content.plan import LAYOUTS, SQUARES, name, plan_of
from zombie_nb.games.zombie_mall.state import Pile
from zombie_nb.kit.grid.squares import block


@pytest.mark.rules("base.tiles")
@pytest.mark.parametrize("layout", [*LAYOUTS.values(), *map(random_layout, range(12))])
def test_every_mall_has_what_the_scenarios_need(layout):
    plan = plan_of(layout)
    assert {"food-court", "bathroom"} <= {area.tile for area in plan.areas.values()}
    assert len(plan.entrances) == 3 and len(plan.marked("R")) == 1
    assert all(plan.steps(a)[b] >= 15 for a, b in combinations(plan.entrances, 2))
    assert all(x in (0, 19) or y in (0, 14) for x, y in plan.entrances)
    assert set(plan.steps(plan.entrances[0])) == set(plan.floor.squares)


def test_a_random_mall_follows_from_the_seed():
    layouts = [mall(znb.new_game("zombie-mall", seed=n, mall="random")).layout for n in (1, 1, 2)]
    assert layouts[0] == layouts[1] != layouts[2]


def test_a_tile_turns_clockwise():
    radios = [plan_of(f"electronics:{turns}").marked("R")[0] for turns in range(4)]
    assert radios == [(2, 0), (4, 2), (2, 4), (0, 2)]


@pytest.mark.rules("base.tokens")
def test_a_player_starts_at_an_entrance_with_three_of_each():
    game = znb.new_game("zombie-mall", 2, draft=False)
    assert set(ids(game)) == {"start:A9", "start:N1", "start:Q15"}
    assert refused(game, "start:B9") == "base.tokens"
    game.play("start:N1")
    assert (name(player(game).at), player(game).bandages, player(game).adrenaline) == ("N1", 3, 3)


@pytest.mark.rules("base.turn")
def test_a_turn_takes_its_seven_phases_in_order():
    text = "E5: Red; T15: Blue; F5: zombie; E5: loot token"
    game = in_hall(text, 2, dice=[9, 1, 2, 9, 1, 1], draws=["open-till"])
    game.play("fight:F5")
    game.play("stop")
    stages = [step.snapshot.state.mall.stage for step in game.history().forwards()]
    assert list(dict.fromkeys(stages)) == [
        "recover",
        "left-over",
        "spawn",
        "move",
        "loot",
        "zombies",
    ]
    assert mall(game).active == 1


@pytest.mark.rules("base.spawn", "base.d10")
@pytest.mark.parametrize(
    ("rolls", "zombies"),
    [
        ([3, 1, 4], "E1"),
        ([4, 2, 9, 3, 2], "N5 E7"),
        ([1, 4, 9], "A5"),  # off the map
        ([6, 2, 3, 2, 3], "H5 H4"),  # taken
        ([1, 2, 0], "E5"),
    ],
)
def test_zombies_spawn_by_direction_and_distance(rolls, zombies):
    assert list(mall(in_hall("phase = Spawn; E5: Red", dice=rolls)).zombies) == spaces(zombies)


def test_no_zombie_spawns_on_a_marker():
    game = in_mall("phase = Spawn; H5: Red", dice=[1, 3, 3])
    assert list(mall(game).zombies) == spaces("H7")


@pytest.mark.parametrize(
    ("at", "rolls", "spawn_at", "zombies"),
    [
        ("N1", [1, 1, 7], "dice", "M1"),  # off the edge of the map
        ("H7", [1, 3, 0], "dice", "G8"),  # onto the fountain
        ("K8", [4, 3, 0, 3, 0], "dice", "K9 J9"),  # onto another zombie
        ("A9", [1, 1], "entrances", "A8"),
    ],
)
def test_the_clerks_zombies_never_spawn_in_the_clerks_space(at, rolls, spawn_at, zombies):
    text = f"phase = Spawn; {at}: Red; Red: Video Store Clerk"
    game = in_mall(text, dice=rolls, spawn_at=spawn_at)
    assert list(mall(game).zombies) == spaces(zombies)


@pytest.mark.rules("base.supply")
def test_with_all_forty_out_a_spawn_takes_the_furthest():
    horde = block((10, 10), (19, 13))
    game = in_hall(f"phase = Spawn; A1: Red; zombies = {listing(horde)}", dice=[1, 2, 5])
    assert list(mall(game).zombies) == [*horde[:-1], (5, 0)]


@pytest.mark.rules("base.scenario-extras")
def test_zombies_can_be_made_to_spawn_at_the_entrances():
    game = in_mall("phase = Spawn; K8: Red", dice=[6, 2, 5], spawn_at="entrances")
    assert list(mall(game).zombies) == spaces("A9 Q15")


@pytest.mark.rules("base.scenario-extras")
def test_the_most_kills_can_be_rewarded():
    text = "phase = Move, help called; N1: Red (kills = 3); Blue: escaped, kills = 2"
    game = in_mall(text, 2, most_kills=5)
    assert [each.points for each in mall(play(game, "escape")).players] == [5, 0]


@pytest.mark.rules("base.move", "base.move-through", "base.adrenaline")
def test_clutter_and_tokens_cost_two_and_adrenaline_buys_any_step():
    game = in_mall("phase = Move; K7: Red (adrenaline = 1); K8: loot token", dice=[1])
    assert refused(game, "step:L7") == "base.move"
    assert refused(game, "step:K8") == "base.move-through"
    assert refused(game, "step:N9") == "base.move"
    game.play("rush:L7")
    assert (player(game).adrenaline, mall(game).turn.left) == (0, 1)
    assert refused(game, "rush:M7") == "base.adrenaline"


def test_cards_leave_at_least_one_movement_point():
    assert mall(in_hall("phase = Move; E5: Red; Red: Handicapped", dice=[1])).turn.left == 1


@pytest.mark.rules("base.map", "base.steps")
def test_walls_and_markers_stop_steps_fights_and_sight():
    game = in_mall("phase = Move, moves left = 3; A5: Red; Red: Rifle; zombies = [A4, B4]")
    assert game.prompt.rule == "base.move"
    assert refused(game, "step:A6") == "base.steps"
    assert refused(game, "shoot:B4:rifle") == "base.map"

    game = in_mall("phase = Move, moves left = 3; G8: Red; Red: Rifle; I8: zombie")
    assert refused(game, "step:H8") == "base.map"
    assert refused(game, "step:H9") == "base.map"
    assert refused(game, "shoot:I8:rifle") == "base.map"


@pytest.mark.rules("base.engage", "base.combat")
def test_each_adjacent_zombie_is_fought_and_then_the_move_goes_on():
    game = in_hall("phase = Move, moves left = 3; E5: Red; zombies = [F4, F6]", dice=[5, 9])
    assert option(game, "step:F5").note == "costs 1; fight 2 zombies"
    game.play("step:F5")
    assert refused(game, "step:G5") == "base.engage"
    play(game, "fight:F4 fight:F6")
    assert (mall(game).zombies, player(game).kills, player(game).points) == ((), 2, 2)
    assert game.prompt.text == "You have 2 movement points left."


@pytest.mark.rules("base.weapon")
def test_only_one_weapon_counts():
    game = in_hall("phase = Move; E5: Red; Red: Thief, Fire axe; E6: zombie", dice=[2])
    assert ids(game)[:3] == ["fight:E6:axe", "fight:E6:thief", "fight:E6"]
    assert play(game, "fight:E6:axe").prompt.rule == "base.bandage"


@pytest.mark.rules("base.bandage", "base.steps", "pvp.knockout-empty")
def test_a_bandage_buys_a_roll_at_once_and_the_last_is_no_knockout():
    game = in_hall("phase = Move; E5: Red (bandages = 1); E6: zombie", dice=[4, 5])
    play(game, "fight:E6")
    assert refused(game, "flee:E4") == "base.steps"
    game.play("bandage")
    assert (mall(game).zombies, player(game).bandages, player(game).knocked_out) == ((), 0, 0)


def test_a_broken_weapon_adds_nothing_to_the_next_roll():
    game = in_hall("phase = Move; E5: Red; Red: Fire axe; E6: zombie", dice=[0, 4])
    assert play(game, "fight:E6:axe bandage").prompt.rule == "base.bandage"


@pytest.mark.rules("base.adrenaline")
def test_running_costs_an_adrenaline():
    game = play(in_hall("phase = Move, moves left = 2; E5: Red; E6: zombie"), "flee:E4")
    assert (name(player(game).at), player(game).adrenaline, mall(game).turn.left) == ("E4", 2, 2)


@pytest.mark.rules("base.bitten", "base.recover")
def test_the_bitten_drop_their_loot_and_may_come_back():
    def bitten(roll):
        game = in_mall(
            "phase = Move; K8: Red; Red: Thief, Baseball bat, bandages = 0, adrenaline = 1; "
            "K9: zombie",
            dice=[4, roll],
        )
        return play(game, "fight:K9")

    game = bitten(5)
    assert mall(game).piles == (Pile(SQUARES["K8"], ("bat",)),)
    game.play("return:Q15")
    back = state_after(game, "base.recover", 1).mall.players[0]
    assert (name(back.at), back.bandages, back.adrenaline, back.marker) == ("Q15", 3, 1, None)
    assert back.weapons() == ["thief"]
    assert (bitten(4).result.ending, bitten(4).result.winners) == ("no-escape", ())


@pytest.mark.rules("base.loot", "base.move-through", "weapon.starting")
def test_loot_can_be_given_dropped_and_picked_up_but_a_starting_weapon_cannot():
    text = "phase = Move, moves left = 1; E5: Red; Red: Thief, Baseball bat, The twins; E5: Blue"
    game = in_hall(text, 2)
    assert refused(game, "give:thief:1") == refused(game, "drop:thief") == "weapon.starting"
    play(game, "give:twins:1 drop:bat")
    assert (player(game).loot, player(game, 1).loot) == ((), ("twins",))
    assert mall(game).pile(SQUARES["E5"]) == ("bat",)
    game.play("stop")
    assert (player(game).loot, mall(game).piles) == (("bat",), ())


@pytest.mark.rules("base.zombies", "base.zombies-stuck")
def test_picked_zombies_step_once_toward_their_nearest_player():
    game = in_hall("phase = Zombies; A1: Red; T1: Blue; zombies = [C3, P1, O1]", 2, dice=[2])
    assert ids(game) == ["suggested", "zombie:C3:C2", "zombie:C3:B3", "zombie:P1:Q1"]
    assert refused(game, "zombie:C3:D3") == "base.zombies"
    assert refused(game, "zombie:O1:P1") == "base.zombies-stuck"
    game.play("zombie:P1:Q1")
    assert refused(game, "zombie:Q1:R1") == "base.zombies-stuck"
    game.play("zombie:O1:P1")
    assert state_after(game, "base.zombies", 2).mall.zombies == spaces("C3 Q1 P1")


@pytest.mark.rules("base.zombies-bound")
def test_zombies_in_your_own_area_go_first():
    game = in_mall("phase = Zombies; K6: Red; zombies = [O10, F8]", dice=[2])
    assert refused(game, "zombie:F8:G8") == "base.zombies-bound"
    assert "zombie:F8:G8" in ids(play(game, "zombie:O10:O9"))


def test_the_suggestion_keeps_zombies_away_from_you():
    game = play(in_hall("phase = Zombies; A1: Red; zombies = [C1, K1, P1]", dice=[2]), "suggested")
    assert state_after(game, "base.zombies", 1).mall.zombies == spaces("C1 J1 O1")


def test_nobody_is_asked_to_pick_when_every_zombie_has_one_step():
    game = in_hall("phase = Zombies; A1: Red; zombies = [C1, K1]", dice=[2])
    assert (game.prompt.rule, mall(game).stage) == ("base.engage", "zombies")
    assert list(mall(game).zombies) == spaces("B1 J1")


@pytest.mark.rules("base.escape", "base.scenario-extras")
def test_the_radio_comes_first_and_all_who_escape_win_in_order_of_points():
    assert refused(in_mall("phase = Move; N1: Red"), "escape") == "base.escape"
    game = in_mall("phase = Move, moves left = 2; H14: Red")
    play(game, "step:H15 stop")
    assert (mall(game).called, mall(game).radio, player(game).loot) == (True, None, ("radio",))

    game = in_mall(
        "phase = Move, help called; N1: Red (points = 1); Blue: escaped, points = 4; "
        "Green: out for good",
        3,
    )
    play(game, "escape")
    assert (game.result.winners, game.result.ending) == ((1, 0), "escaped")


@pytest.mark.rules("base.round-limit")
def test_the_round_limit_ends_the_game():
    game = in_hall("turn = Blue, phase = End, round = 7; Red: escaped; E5: Blue", 2, rounds=7)
    assert (game.result.ending, game.result.winners) == ("round-limit", (0,))


@pytest.mark.rules("base.zombie-players", "base.zombie-turn")
def test_a_player_who_succumbs_returns_as_a_zombie_after_the_humans():
    text = "Red: bitten; D9: Blue (adrenaline = 0, bandages = 1)"
    game = in_mall(text, 2, dice=[0, 1, 2, 9, 1, 1, 5, 6], zombie_players=True)
    assert game.prompt.seat == 1
    play(game, "stop return:A9 step:B9")
    assert refused(game, "step:B7") == "base.zombie-turn"
    game.play("step:C9")
    assert (game.prompt.seat, game.prompt.rule) == (1, "base.bandage"), "a 5 loses at -1"
    game.play("bandage")
    beaten = state_after(game, "base.combat", 1).mall.players
    assert (beaten[0].at, beaten[0].fate, beaten[1].kills) == (None, "zombie", 1)


@pytest.mark.rules("base.zombie-players")
def test_a_zombie_player_moves_one_zombie_a_round():
    text = "phase = Zombies, moves left = 0; K8: Red; T5: Blue; Green: zombie player; C5: zombie"
    game = in_mall(text, 3, dice=[1, 4, 9, 1, 1], zombie_players=True)
    assert game.prompt.seat == 2
    play(game, "zombie:C5:D5 stop suggested")
    assert cited(game).count("base.zombie-players") == 1
    assert mall(game).stage == "rise"


@pytest.mark.rules("base.zombie-turn", "points.bonus")
def test_zombie_players_win_if_nobody_escapes_but_get_no_final_bonus():
    text = "Red: bitten; Blue: Stoner, zombie player, points = 4"
    game = in_mall(text, 2, dice=[0], zombie_players=True)
    assert (game.result.winners, game.result.ending) == ((1,), "zombies-win")
    assert player(game, 1).points == 4
