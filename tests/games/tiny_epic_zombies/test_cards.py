"""Every search card and room ability."""

import pytest

from tests.games.kit import ids, refused
from tests.games.tiny_epic_zombies.positions import (
    game_at,
    held,
    lying_at,
    mall_of,
    me,
    melee,
    option,
    play,
    room,
    rooms,
    searching,
)


@pytest.mark.rules("card.explosion")
def test_an_explosion_costs_a_card_or_a_wound():
    assert me(searching("e2: Red", finds="explosion-leaf")).wounds == 1
    game = play(searching("e2: Red; Red: Axe", finds="explosion-leaf"), "lose:axe")
    assert (held(game), me(game).wounds, lying_at(game, "e")) == ([], 0, [])


@pytest.mark.rules("card.zombie")
def test_the_zombie_event_adds_one_to_the_store_searched():
    assert mall_of(searching("n2: Red", finds="zombie-sun")).zombies == rooms("n1 sw1 w1")


@pytest.mark.rules("card.grenade")
def test_a_grenade_clears_a_store_as_it_is_entered():
    game = game_at(
        "north: Red; zombies = [n1, n2, n3, w1]; Red: Grenade, ammo = 5", dice=["wounds"]
    )
    assert "go:w3:grenade" in ids(game) and "go:east:grenade" not in ids(game)
    play(game, "go:n3:grenade")
    assert (mall_of(game).zombies, me(game).wounds, held(game)) == (rooms("w1"), 2, [])
    assert "use:ammo" in ids(game)
    assert refused(game_at("n3: Red; n1: zombie; Red: Grenade"), "go:n1:grenade") == "card.grenade"


@pytest.mark.rules("card.adrenaline")
def test_adrenaline_gives_two_moves_that_need_not_be_made():
    game = play(game_at("Red: Adrenaline; moves left = 0"), "play:adrenaline go:north")
    assert {"end", "go:n3"} <= set(ids(game))
    assert play(game, "go:n3 end").prompt.seat == 1


@pytest.mark.rules("card.skateboard")
def test_the_skateboard_spends_a_move_to_go_anywhere():
    game = play(
        game_at("nw1: Red; se1: zombie; Red: Skateboard", dice=["wound"]), "play:skateboard"
    )
    assert len(ids(game)) == 28
    play(game, "room:se1")
    assert (me(game).room, me(game).wounds, mall_of(game).turn.moves, held(game)) == (
        room("se1"),
        1,
        2,
        [],
    )


@pytest.mark.rules("card.fireworks")
def test_fireworks_empty_a_stores_inner_rooms():
    game = play(game_at("zombies = [e1, e2, e3, s2]; Red: Fireworks"), "play:fireworks store:e")
    assert mall_of(game).zombies == rooms("e1 s2")


@pytest.mark.rules("card.toolbox")
def test_the_toolbox_repairs_from_anywhere():
    assert mall_of(play(game_at("se1: Red; Red: Toolbox"), "play:toolbox")).barricade == 3


@pytest.mark.rules("card.crowbar")
def test_the_crowbar_opens_the_next_entrances_after_a_melee():
    assert "go:ne1" not in ids(play(game_at("north: Red; Red: Crowbar"), "go:n3"))
    game = melee("blank", "Red: Crowbar")
    assert "go:nw1" in ids(game) and me(play(game, "go:ne1")).room == room("ne1")


@pytest.mark.rules("card.golf-club")
def test_the_golf_club_turns_an_overkill_into_a_free_shot():
    game = play(melee("overkill", "n1: zombie; n2: zombie; Red: Golf Club"), "shoot:n1")
    assert me(game).ammo == 9 and "shoot:n2" not in ids(game) and not mall_of(game).turn.overkill
    assert "shoot:n1" not in ids(melee("blank", "n1: zombie; Red: Golf Club"))


@pytest.mark.rules("card.machete")
def test_the_machete_makes_blanks_overkills():
    assert mall_of(melee("blank", "Red: Machete")).turn.overkill


@pytest.mark.rules("card.axe")
def test_the_axe_caps_wounds_and_the_odds_know_it():
    assert me(melee("wounds", "Red: Axe")).wounds == 1
    assert option(game_at("north: Red; n3: zombie; Red: Axe, ammo = 2"), "go:n3").note == "0% eaten"


@pytest.mark.rules("card.barbed-bat")
def test_the_barbed_bat_ignores_the_light_wound():
    assert [me(melee(face, "Red: Barbed Bat")).wounds for face in ("wound", "wounds")] == [0, 2]


@pytest.mark.rules("card.chainsaw")
def test_the_chainsaw_allows_one_shot_after_a_melee():
    game = play(melee("blank", "n1: zombie; n2: zombie; Red: Chainsaw"), "shoot:n1")
    assert me(game).ammo == 8 and "shoot:n2" not in ids(game)


@pytest.mark.rules("card.revolver")
@pytest.mark.parametrize(("answer", "after"), [("yes", (0, 8, False)), ("no", (1, 9, True))])
def test_the_revolver_may_stop_an_overrun(answer, after):
    game = play(searching("w1: Red; Red: Revolver", finds="zombie-moon"), answer)
    assert (me(game).wounds, me(game).ammo, room("w1") in mall_of(game).zombies) == after


@pytest.mark.rules("card.shotgun")
def test_the_shotgun_replaces_a_melee_with_a_shot():
    game = play(game_at("north: Red; zombies = [n3, n1]; Red: Shotgun"), "go:n3:shotgun")
    assert (me(game).ammo, mall_of(game).zombies) == (8, rooms("n1")) and "shoot:n1" not in ids(
        game
    )


def test_an_overkill_spent_on_moving_does_not_also_pay_for_the_shotgun():
    game = melee("overkill", "n1: zombie; Red: Shotgun, Golf Club, wounds = 8")
    assert option(game, "go:n1:shotgun").note.startswith("100% eaten")


@pytest.mark.rules("card.submachine-gun")
def test_the_submachine_gun_shoots_twice():
    game = play(
        game_at("north: Red; zombies = [n1, n2, ne2]; Red: Submachine Gun"),
        "go:n3 shoot:n1 shoot:n2",
    )
    assert me(game).ammo == 7 and "shoot:ne2" not in ids(game)


@pytest.mark.rules("card.uzi")
@pytest.mark.parametrize(("face", "ammo"), [("overkill", 9), ("wounds", 8)])
def test_the_uzi_may_get_its_ammo_back(face, ammo):
    game = play(game_at("north: Red; n1: zombie; Red: Uzi", dice=[face]), "go:n3 shoot:n1")
    assert (me(game).ammo, me(game).wounds) == (ammo, 0)


@pytest.mark.rules("card.assault-rifle")
def test_the_assault_rifle_reaches_two_rooms():
    game = play(game_at("zombies = [n1, nw1]; Red: Assault Rifle"), "go:north")
    assert "shoot:nw1" not in ids(game) and mall_of(play(game, "shoot:n1")).zombies == rooms("nw1")


@pytest.mark.rules("card.crossbow")
def test_the_crossbow_is_free_within_a_store():
    for target, ammo in ("n1", 9), ("ne2", 8):
        assert (
            me(
                play(
                    game_at(f"north: Red; {target}: zombie; Red: Crossbow"), f"go:n3 shoot:{target}"
                )
            ).ammo
            == ammo
        )


@pytest.mark.rules("ability.rest", "ability.medicine")
def test_resting_heals_two_and_medicine_one():
    assert me(play(game_at("north: Red; Red: wounds = 3"), "go:centre use:rest")).wounds == 1
    assert (
        me(
            play(game_at("stores = [Pharmacy]; n1: Red; Red: wounds = 3"), "go:n2 use:medicine")
        ).wounds
        == 2
    )
    assert refused(play(game_at("north: Red"), "go:centre"), "use:rest") == "ability.rest"


@pytest.mark.rules("ability.clearance-sale", "room.stopping")
def test_the_clearance_sale_trades_a_weapon_and_ends_the_turn():
    game = game_at("n1: Red; Red: Axe; se: Machete, Uzi", draws=["first-aid-moon"])
    play(game, "go:n2 use:clearance-sale trade:axe:uzi")
    assert (held(game), lying_at(game, "se")) == (["uzi"], ["machete", "axe"])
    assert game.prompt.seat == 1 and lying_at(game, "n") == ["first-aid"]


@pytest.mark.rules("ability.loud-crash", "move.far")
def test_a_loud_crash_pushes_a_neighbouring_zombie_into_an_empty_store_room():
    game = play(game_at("ne1: Red; n2: Blue; zombies = [n3, e1, s1]"), "go:ne2 use:loud-crash")
    assert ids(game) == ["room:n3", "room:e1"]
    assert ids(play(game, "room:n3")) == ["room:nw3", "room:n1", "room:n2", "room:ne2"]
    assert mall_of(play(game, "room:nw3")).zombies == rooms("nw3 e1 s1")


@pytest.mark.rules("room.empty", "room.details")
@pytest.mark.parametrize(("end", "wounds"), [("n2", [0, 1]), ("ne2", [1, 0])])
def test_a_zombie_may_be_pushed_in_with_a_human_and_overruns_them(end, wounds):
    game = play(game_at("ne1: Red; n2: Blue; n3: zombie"), "go:ne2 use:loud-crash")
    assert "overruns" in option(game, f"room:{end}").warning
    mall = mall_of(play(game, f"room:{end}"))
    assert (mall.zombies, [human.wounds for human in mall.humans]) == (rooms(end), wounds)


def test_a_push_that_can_only_overrun_someone_is_never_made_unasked():
    game = play(
        game_at("ne1: Red; zombies = [n3, n2, n1, nw3, nw1, nw2]"), "go:ne2 use:loud-crash room:n3"
    )
    assert (ids(game), me(game).wounds) == (["room:ne2"], 0)


@pytest.mark.rules("room.empty")
@pytest.mark.parametrize("site", ["w1", "w3"])
def test_a_trap_may_be_set_where_a_human_stands(site):
    game = play(game_at("north: Red; w1: Blue"), f"go:w3 use:trap room:{site}")
    assert mall_of(game).traps == (room(site),)


@pytest.mark.rules("ability.bonus-round")
def test_the_bonus_round_needs_a_melee_in_its_room():
    assert "use:bonus-round" not in ids(play(game_at("stores = [Gamelyn]; ne1: Red"), "go:ne2"))
    game = play(
        game_at("stores = [Gamelyn]; ne1: Red; ne2: zombie", dice=["blank"]),
        "go:ne2 use:bonus-round",
    )
    assert (mall_of(game).turn.moves, mall_of(game).turn.spare) == (2, 1)


@pytest.mark.rules("ability.leftovers")
@pytest.mark.parametrize(
    ("face", "wounds"), [("blank", 1), ("overkill", 1), ("wound", 3), ("wounds", 4)]
)
def test_leftovers_heal_or_hurt(face, wounds):
    assert (
        me(play(game_at("se1: Red; Red: wounds = 2", dice=[face]), "go:se2 use:leftovers")).wounds
        == wounds
    )


@pytest.mark.rules("ability.motorcycle", "room.details")
def test_the_motorcycle_gives_three_last_moves():
    game = play(game_at("east: Red; Red: Adrenaline"), "go:e2 use:motorcycle go:e1 go:e2")
    assert not {"use:motorcycle", "play:adrenaline", "end"} & set(ids(game))
    assert ids(play(game, "go:e3")) == ["end", "drop:adrenaline"] and game.prompt.idle


@pytest.mark.rules("ability.police-car")
def test_the_police_car_goes_three_stores_and_stays_there():
    game = play(
        game_at("stores = [Security]; e1: Red; sw1: zombie", dice=["blank"]), "go:e3 use:police-car"
    )
    assert ids(game) == [f"room:{store}1" for store in ("nw", "n", "ne", "se", "s", "sw")]
    mall = mall_of(play(game, "room:sw1"))
    assert (mall.car, me(game).room, mall.zombies, mall.turn.moves) == (
        room("sw1"),
        room("sw1"),
        set(),
        2,
    )
    assert refused(game, "use:police-car") == "room.running"
    assert "use:police-car" in ids(
        play(game_at("stores = [Security]; sw2: Red; sw1: police car"), "go:sw1")
    )


@pytest.mark.rules("ability.trap")
def test_a_trap_kills_the_next_zombie_in_its_room_and_goes_home():
    game = play(
        game_at("north: Red; nw1: zombie; moves left = 1", draws=["axe-sun"]), "go:w3 use:trap"
    )
    assert refused(game, "room:nw1") == refused(game, "room:e1") == "ability.trap"
    mall = mall_of(play(game, "room:sw1 end"))
    assert (mall.zombies, mall.traps) == (rooms("nw1 sw1 w1 w2"), ())
    assert "use:trap" not in ids(play(game_at("north: Red; nw1: trap; nw2: trap"), "go:w3"))


@pytest.mark.rules("ability.quiet-corner")
def test_the_quiet_corner_heals_and_stops_a_noise():
    game = game_at("stores = [Books]; nw2: Red; Red: wounds = 2", draws=["crowbar-leaf"])
    assert mall_of(play(game, "go:nw3 use:quiet-corner")).zombies == rooms("nw1 n1")
    assert me(game).wounds == 1


@pytest.mark.rules("ability.searchlight")
def test_the_searchlight_empties_any_entrance():
    game = play(
        game_at("stores = [Cinema]; se1: Red; zombies = [nw1, w1, w2]"), "go:se2 use:searchlight"
    )
    assert ids(game) == ["room:nw1", "room:w1"]
    assert mall_of(play(game, "room:w1")).zombies == rooms("nw1 w2")


@pytest.mark.rules("ability.lumber")
def test_lumber_repairs_and_ends_the_turn():
    game = play(game_at("stores = [Hardware]; s1: Red", draws=["axe-sun"]), "go:s3 use:lumber")
    assert (mall_of(game).barricade, game.prompt.seat) == (3, 1)
