"""A human's turn: moving, killing, rooms, cards and being eaten."""

import pytest

from tests.games.kit import cited, ids, refused, state_after, state_of
from tests.games.tiny_epic_zombies.positions import (
    VERSUS,
    game_at,
    held,
    lying_at,
    mall_of,
    me,
    option,
    play,
    room,
    rooms,
)
from zombie_nb.games.tiny_epic_zombies.state import Token, Zombie


@pytest.mark.rules("turn.moves", "move.adjacent")
def test_a_turn_is_three_moves_between_rooms_that_share_a_wall():
    game = game_at("n3: Red", draws=["axe-sun"])
    assert ids(game) == ["go:nw3", "go:n1", "go:n2", "go:ne2", "go:north", "go:east"]
    assert refused(game, "go:e2") == refused(game, "go:n3") == "move.adjacent"
    assert refused(play(game, "go:n2 go:n1"), "end") == "turn.moves"
    assert play(game, "go:nw1 end").prompt.seat == 1


def test_nothing_is_done_before_the_first_move():
    game = game_at("n3: Red; ne2: zombie; Red: ammo = 5; n: Axe")
    assert {refused(game, id) for id in ("shoot:ne2", "use:ammo", "take:axe")} == {"turn.moves"}


def test_after_a_move_comes_the_kill_then_the_room_then_the_cards():
    def arrive():
        return play(game_at("north: Red; ne2: zombie; Red: ammo = 5; n: Axe"), "go:n3")

    game = play(arrive(), "shoot:ne2 use:ammo take:axe")
    assert (me(game).ammo, held(game), mall_of(game).zombies) == (5, ["axe"], set())
    assert refused(play(arrive(), "use:ammo"), "shoot:ne2") == "turn.moves"
    assert refused(play(arrive(), "take:axe"), "use:ammo") == "turn.moves"


@pytest.mark.rules("kill.melee", "kill.supply")
@pytest.mark.parametrize(
    ("face", "wounds"), [("blank", 0), ("overkill", 0), ("wound", 1), ("wounds", 2)]
)
def test_a_melee_always_kills_and_is_the_moves_one_kill(face, wounds):
    game = play(game_at("north: Red; zombies = [n3, n2]", dice=[face]), "go:n3")
    assert (me(game).wounds, mall_of(game).zombies, mall_of(game).supply) == (
        wounds,
        rooms("n2"),
        17,
    )
    assert refused(game, "shoot:n2") == "turn.moves"


@pytest.mark.rules("kill.overkill")
def test_overkills_chain_for_free_even_after_the_last_move():
    game = game_at(
        "north: Red; zombies = [n3, n2, n1]; Red: Axe; moves left = 1",
        dice=["overkill", "overkill", "blank"],
    )
    play(game, "go:n3 go:n2 go:n1")
    assert not mall_of(game).zombies and refused(game, "go:n2") == "turn.moves"


def test_using_the_room_gives_up_the_free_move():
    game = play(
        game_at("north: Red; n3: zombie; Red: ammo = 5", dice=["overkill"]), "go:n3 use:ammo go:n2"
    )
    assert mall_of(game).turn.moves == 1


@pytest.mark.rules("kill.ranged")
def test_a_shot_costs_one_ammo_and_reaches_the_next_room():
    game = play(game_at("zombies = [n3, w3, n1]"), "go:north")
    assert refused(game, "shoot:n1") == refused(game, "shoot:n2") == "kill.ranged"
    play(game, "shoot:n3")
    assert (me(game).ammo, mall_of(game).zombies) == (8, rooms("w3 n1"))
    assert refused(game, "shoot:w3") == "turn.moves"


@pytest.mark.parametrize(
    ("wounds", "melee", "shot"), [(0, "0%", "0%"), (3, "1/6 (17%)", "0%"), (4, "1/3 (33%)", "100%")]
)
def test_attacks_show_the_exact_chance_of_being_eaten(wounds, melee, shot):
    game = play(game_at(f"n3: zombie; Red: wounds = {wounds}, ammo = 5"), "go:north")
    for id, odds in ("go:n3", melee), ("shoot:n3", shot):
        assert option(game, id).note.startswith(f"{odds} eaten")
        assert bool(option(game, id).warning) == (odds != "0%")


@pytest.mark.rules("room.clear")
def test_a_zombie_anywhere_in_the_store_shuts_its_rooms_and_cards():
    game = play(game_at("north: Red; n1: zombie; Red: Adrenaline, ammo = 5; n: Axe"), "go:n3")
    assert refused(game, "use:ammo") == refused(game, "take:axe") == "room.clear"
    assert "play:adrenaline" in ids(game)
    assert {"use:ammo", "take:axe"} <= set(ids(play(game, "shoot:n1")))


@pytest.mark.rules("room.running", "ability.ammo")
def test_a_running_ability_works_once_a_turn():
    game = play(game_at("north: Red; Red: Axe, ammo = 5"), "go:n3 use:ammo go:n2 go:n3")
    assert me(game).ammo == 6 and refused(game, "use:ammo") == "room.running"


@pytest.mark.rules("room.passage", "room.passage-open", "ability.passage")
def test_the_passage_joins_its_rooms_for_moves_only():
    game = play(
        game_at("ne2: Red; zombies = [sw2, ne1]; horde = [Zombie Doctor]", dice=["blank"]), "go:ne3"
    )
    assert refused(game, "shoot:sw2") == "kill.ranged"
    assert me(play(game, "go:sw2")).room == room("sw2")


@pytest.mark.rules("room.supplies", "room.deliver", "ability.supplies")
def test_supplies_repair_the_barricade_and_earn_a_card():
    game = play(game_at("s1: Red", draws=["axe-sun"]), "go:s2 use:supplies go:south")
    assert refused(game, "deliver") == "room.deliver"
    play(game, "go:centre deliver yes")
    assert (mall_of(game).barricade, held(game), me(game).supplies) == (4, ["axe"], ())
    assert len(state_of(game).supply) == 7


def carrying_supplies(text="", draws=()):
    return game_at(f"south: Red; Red: supply token; {text}", draws=draws)


def test_a_weapon_declined_goes_back_and_the_barricade_stops_at_six():
    game = carrying_supplies("Red: supply token, Machete; barricade = 3", ["axe-sun", "axe-sun"])
    play(game, "go:centre deliver no")
    assert state_after(game, "room.supplies", 1).supply.known == {"axe-sun": 1}
    play(game, "yes store:e")
    assert (mall_of(game).barricade, held(game), lying_at(game, "e")) == (6, ["axe"], ["machete"])
    assert mall_of(game).supplied == ("axe-sun",) and len(state_of(game).supply) == 7


def test_a_weapon_may_be_declined_with_a_hand_free_and_no_other_is_drawn():
    game = play(carrying_supplies(draws=["axe-sun"]), "go:centre deliver")
    assert [each.label for each in game.prompt.options] == ["Take the Axe", "Shuffle it back"]
    supply = state_of(play(game, "no")).supply
    assert (held(game), mall_of(game).barricade, game.prompt.rule) == ([], 4, "turn.moves")
    assert (supply.known, len(supply)) == ({"axe-sun": 1}, 8)


def test_a_backpack_item_from_the_supplies_is_taken_unasked():
    game = play(carrying_supplies(draws=["toolbox-drop"]), "go:centre deliver")
    assert (held(game), game.prompt.rule) == (["toolbox"], "turn.moves")


def test_the_rule_for_deliveries_says_where_it_goes_beyond_the_rulebook():
    text = game_at().rules.rules["room.deliver"].text
    assert "The rulebook names no room for deliveries, only “the Courtyard”." in text


def test_an_empty_supply_deck_gives_no_card():
    gone = "Axe, Uzi, Crowbar, Machete, Chainsaw, Shotgun, Revolver, Crossbow"
    game = play(carrying_supplies(f"supplied = [{gone}]"), "go:centre deliver")
    assert (held(game), mall_of(game).barricade) == ([], 4) and "collect.once" in cited(game)


@pytest.mark.rules("collect.cards", "collect.once", "collect.drop")
def test_a_second_weapon_of_a_kind_is_a_swap_that_stands_until_the_next_move():
    game = game_at("north: Red; Red: Axe; n: Machete, Uzi")
    play(game, "go:n3 take:machete take:uzi")
    assert (held(game), lying_at(game, "n")) == (["machete", "uzi"], ["axe"])
    assert refused(game, "take:axe") == "collect.once"
    assert refused(game, "take:crowbar") == refused(game, "drop:axe") == "collect.cards"
    assert "take:axe" in ids(play(game, "go:n2"))


def test_from_the_courtyard_a_card_is_dropped_at_a_centre_store():
    game = play(game_at("Red: Axe"), "drop:axe")
    assert ids(game) == ["store:n", "store:e", "store:s", "store:w"]
    assert refused(game, "store:nw") == "collect.drop"
    assert lying_at(play(game, "store:s"), "s") == ["axe"]


@pytest.mark.rules("track.limits", "card.frequency", "card.first-aid")
def test_pickups_work_at_once_and_stop_at_the_ends_of_the_track():
    game = game_at(
        "north: Red; Red: wounds = 3, ammo = 5; n: Frequency, Frequency, First Aid, First Aid"
    )
    play(game, "go:n3 take:frequency take:first-aid")
    assert (me(game).wounds, me(game).ammo, held(game)) == (1, 8, [])
    play(game, "take:frequency take:first-aid")
    assert (me(game).wounds, me(game).ammo) == (0, 9)


@pytest.mark.rules("track.meet", "eaten.drop", "eaten.survivor", "eaten.turn", "eaten.details")
def test_a_fatal_attack_kills_first_and_a_survivor_makes_the_search():
    text = "north: Red; n3: zombie; Red: Uzi, supply token, part, wounds = 3, ammo = 5"
    game = play(game_at(text, dice=["wounds"], draws=["athlete", "axe-sun"]), "go:n3")
    mall, human = mall_of(game), me(game)
    assert (human.role, human.room, human.wounds, human.ammo) == ("athlete", room("centre"), 0, 9)
    assert (mall.zombies, mall.survivors, len(mall.horde), human.supplies) == (set(), 1, 1, ())
    assert lying_at(game, "n") == ["uzi"] and mall.quests[0].tokens == (Token("part", room("n3")),)
    assert game.prompt.rule == "search.reveal"
    assert mall_of(play(game, "store:e")).zombies == rooms("sw1 w1")


@pytest.mark.rules("eaten.courtyard")
def test_the_last_bullet_is_fatal_and_in_the_courtyard_cards_fall_at_a_centre_store():
    game = play(game_at("n3: zombie; Red: Axe, ammo = 1"), "go:north shoot:n3 store:w")
    assert lying_at(game, "w") == ["axe"] and not mall_of(game).zombies


@pytest.mark.parametrize(
    ("horde", "after"),
    [
        pytest.param("hippie", 2, marks=pytest.mark.rules("eaten.horde")),
        ("hippie, doctor, greaser", 3),
    ],
)
def test_the_eaten_join_a_horde_of_at_most_three(horde, after):
    game = game_at(
        f"north: Red; n3: zombie; Red: ammo = 1; horde = [{horde}]; face-down cards = [Axe, Uzi]",
        dice=["wound"],
        **VERSUS,
    )
    grown = mall_of(play(game, "go:n3")).horde
    assert len(grown) == after and (Zombie("teacher", 1) in grown) == (after == 2)


@pytest.mark.parametrize(("mode", "winners"), [("coop", ()), ("coop-vs-zombie", (2,))])
def test_a_death_with_no_survivor_loses(mode, winners):
    game = play(
        game_at(
            "north: Red; n3: zombie; Red: ammo = 1; survivors = 0",
            dice=["wound"],
            mode=mode,
            players=3,
        ),
        "go:n3",
    )
    assert (game.result.winners, game.result.ending) == (winners, "eaten")


@pytest.mark.parametrize(
    ("before", "ending"),
    [
        ((1, 1), None),
        ((0, 2), "eaten"),
        pytest.param(
            (1, 0), "survivors", marks=pytest.mark.rules("competitive.eaten", "competitive.end")
        ),
    ],
)
def test_in_a_race_the_eaten_pay_with_their_own_survivor(before, ending):
    text = "north: Red; n3: zombie; Red: ammo = 1, survivors = {}; Blue: survivors = {}"
    game = play(game_at(text.format(*before), mode="competitive", dice=["wound"]), "go:n3")
    assert (game.result and game.result.ending) == ending
    assert [human.survivors for human in mall_of(game).humans] == [0, before[1]]
