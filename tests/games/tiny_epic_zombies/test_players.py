"""Both sides of every player card."""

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
    supplies_delivered,
)


@pytest.mark.rules("human.athlete")
def test_the_athletes_first_move_covers_two_rooms():
    game = game_at("north: Red; w3: zombie; Red: player card = Athlete")
    assert "go:w1" not in ids(game)
    assert "go:north" not in ids(play(game, "go:n1")) and mall_of(game).turn.moves == 2
    assert "go:north" not in ids(game_at("n1: Red; n1: zombie; Red: player card = Athlete"))


@pytest.mark.rules("human.doctor")
def test_the_doctor_heals_after_anyones_repair():
    game = play(game_at("Red: Toolbox, wounds = 2; Blue: wounds = 1", players=4), "play:toolbox")
    assert (game.prompt.seat, ids(game)) == (3, ["human:0", "human:1"])
    assert me(play(game, "human:0")).wounds == 1


@pytest.mark.rules("human.fry-cook")
def test_the_fry_cook_heals_one_more():
    assert (
        me(
            play(
                game_at("north: Red; Red: player card = Fry Cook, wounds = 4"), "go:centre use:rest"
            )
        ).wounds
        == 1
    )


@pytest.mark.rules("human.greaser")
def test_the_greaser_gains_ammo_from_overkills():
    assert [
        me(melee(face, "Red: player card = Greaser, ammo = 5")).ammo
        for face in ("overkill", "blank")
    ] == [
        6,
        5,
    ]


@pytest.mark.rules("human.hippie")
def test_the_hippie_heals_after_a_turn_without_a_shot():
    for last, wounds in ("end", 1), ("shoot:n3", 2):
        game = game_at("n3: zombie; Red: player card = Hippie, wounds = 2; moves left = 1")
        assert me(play(game, f"go:north {last}")).wounds == wounds


@pytest.mark.rules("human.janitor")
def test_the_janitor_collects_among_zombies():
    game = game_at("north: Red; n1: zombie; Red: player card = Janitor; n: Axe")
    assert held(play(game, "go:n3 take:axe")) == ["axe"]


@pytest.mark.rules("human.mall-cop")
def test_the_mall_cops_first_shot_is_free():
    game = play(game_at("zombies = [n3, n1]; Red: player card = Mall Cop"), "go:north shoot:n3")
    assert me(game).ammo == 9 and me(play(game, "go:n3 shoot:n1")).ammo == 8


@pytest.mark.rules("human.mechanic")
def test_the_mechanic_repairs_one_more():
    assert mall_of(supplies_delivered("Red: player card = Mechanic")).barricade == 5


@pytest.mark.rules("human.photographer")
def test_the_photographer_is_silent_in_corner_stores():
    assert len(mall_of(searching("sw3: Red; Red: player card = Photographer")).zombies) == 2
    assert len(mall_of(searching("w3: Red; Red: player card = Photographer")).zombies) == 4


@pytest.mark.rules("human.popstar")
def test_the_popstars_free_move_covers_two_rooms():
    assert "go:ne1" not in ids(melee("blank", "Red: player card = Popstar"))
    game = play(melee("overkill", "Red: player card = Popstar"), "go:ne1")
    assert (me(game).room, mall_of(game).turn.moves) == (room("ne1"), 2)


@pytest.mark.rules("human.scientist")
def test_the_scientist_gains_ammo_from_progress():
    game = game_at("objectives = [arsenal]; north: Red; Red: player card = Scientist")
    assert me(play(game, "go:centre objective:arsenal:give:ammo")).ammo == 7


@pytest.mark.rules("human.survivalist")
def test_the_survivalist_gains_one_more_ammo():
    assert (
        me(
            play(game_at("north: Red; Red: player card = Survivalist, ammo = 5"), "go:n3 use:ammo")
        ).ammo
        == 7
    )


@pytest.mark.rules("human.teacher")
def test_the_teacher_has_a_fourth_move_in_company():
    pairs = ("n1", "n3"), ("n1", "e1"), ("centre", "north")
    assert [mall_of(game_at(f"{at}: Red; {other}: Blue")).turn.spare for at, other in pairs] == [
        1,
        0,
        0,
    ]


@pytest.mark.rules("human.teenager")
def test_the_teenager_runs_from_an_overrun_and_uses_the_room():
    game = searching("w1: Red; Red: player card = Teenager, ammo = 5", finds="zombie-moon")
    assert "room:n3" in ids(game) and "room:se1" not in ids(game)
    play(game, "room:n3 yes")
    assert (me(game).room, me(game).wounds, me(game).ammo) == (room("n3"), 1, 6)
    assert me(
        play(searching("w1: Red; Red: player card = Teenager", finds="zombie-moon"), "room:w1")
    ).room == room("w1")


@pytest.mark.rules("room.empty")
def test_the_teenager_may_run_to_another_human_but_not_to_a_zombie():
    game = searching(
        "w1: Red; w3: Blue; w2: zombie; Red: player card = Teenager", finds="zombie-moon"
    )
    assert "room:w2" not in ids(game)
    assert me(play(game, "room:w3")).room == room("w3")


def test_the_athlete_runs_from_a_room_shared_with_a_human():
    assert "go:n3" in ids(game_at("Red: player card = Athlete"))


@pytest.mark.rules("passive.athlete", "zombie.passive")
def test_the_zombie_athlete_stops_overkills_in_entrances():
    game = game_at("n2: Red; n1: zombie; horde = [Zombie Athlete]", dice=["overkill"])
    assert not mall_of(play(game, "go:n1")).turn.overkill
    assert mall_of(melee("overkill", "horde = [Zombie Athlete]")).turn.overkill


@pytest.mark.rules("passive.doctor")
def test_the_zombie_doctor_halves_healing():
    assert (
        me(
            play(
                game_at("north: Red; Red: wounds = 4; horde = [Zombie Doctor]"),
                "go:centre use:rest",
            )
        ).wounds
        == 3
    )


@pytest.mark.rules("passive.fry-cook")
@pytest.mark.parametrize(("face", "wounds"), [("wound", 2), ("wounds", 3)])
def test_the_zombie_fry_cook_hurts_more_in_a_full_store(face, wounds):
    assert me(melee(face, "n1: zombie; n2: zombie; horde = [Zombie Fry Cook]")).wounds == wounds
    assert me(melee(face, "n1: zombie; horde = [Zombie Fry Cook]")).wounds == wounds - 1
    assert me(melee("blank", "n1: zombie; n2: zombie; horde = [Zombie Fry Cook]")).wounds == 0


@pytest.mark.rules("passive.greaser")
def test_the_zombie_greaser_takes_ammo_from_the_overrun():
    human = me(searching("w1: Red; horde = [Zombie Greaser]", finds="zombie-moon"))
    assert (human.wounds, human.ammo) == (1, 8)


def test_an_effect_is_not_passed_on_to_the_survivor_who_steps_in():
    human = me(searching("w1: Red; Red: ammo = 1; horde = [Zombie Greaser]", finds="zombie-moon"))
    assert (human.room, human.wounds, human.ammo) == (room("centre"), 0, 9)


@pytest.mark.rules("passive.hippie")
def test_the_zombie_hippie_shuts_a_passage_with_a_zombie_at_its_end():
    assert "go:sw2" in ids(game_at("ne3: Red; sw1: zombie; horde = [Zombie Hippie]"))
    assert (
        refused(game_at("ne3: Red; sw2: zombie; horde = [Zombie Hippie]"), "go:sw2")
        == "passive.hippie"
    )


@pytest.mark.rules("passive.janitor")
def test_the_zombie_janitor_sweeps_after_a_noise():
    assert lying_at(searching("w3: Red; w: Axe, Uzi; horde = [Zombie Janitor]"), "w") == [
        "uzi",
        "frequency",
    ]
    assert lying_at(searching("w3: Red; horde = [Zombie Janitor]"), "w") == ["frequency"]


@pytest.mark.rules("passive.mall-cop")
def test_the_zombie_mall_cop_makes_shots_at_entrances_dear():
    assert (
        me(
            play(game_at("north: Red; n1: zombie; horde = [Zombie Mall Cop]"), "go:n3 shoot:n1")
        ).ammo
        == 7
    )
    game = play(
        game_at("north: Red; n1: zombie; Red: ammo = 1; horde = [Zombie Mall Cop]"), "go:n3"
    )
    assert refused(game, "shoot:n1") == "kill.ranged"


@pytest.mark.rules("passive.mechanic")
def test_the_zombie_mechanic_weakens_supplies():
    assert mall_of(supplies_delivered("horde = [Zombie Mechanic]")).barricade == 3


@pytest.mark.rules("passive.photographer")
def test_the_zombie_photographer_takes_ammo_for_a_noise():
    assert [
        me(searching(f"{at}: Red; horde = [Zombie Photographer]")).ammo for at in ("w3", "n3")
    ] == [8, 9]


@pytest.mark.rules("passive.popstar")
def test_the_zombie_popstar_hears_every_event():
    assert mall_of(
        searching("e2: Red; horde = [Zombie Popstar]", finds="explosion-leaf")
    ).zombies == rooms("nw1 nw2 n1 n2")
    # Of 24 cards, 6 are sun and 3 more are events.
    assert (
        option(game_at("west: Red; horde = [Zombie Popstar]; moves left = 1"), "go:w3").note
        == "38% noise"
    )


@pytest.mark.rules("passive.scientist")
def test_the_zombie_scientist_hits_the_barricade_after_a_death():
    assert mall_of(melee("wound", "Red: ammo = 1; horde = [Zombie Scientist]")).barricade == 1


@pytest.mark.rules("passive.survivalist")
def test_the_zombie_survivalist_skims_ammo():
    game = game_at("north: Red; Red: ammo = 4; n: Frequency; horde = [Zombie Survivalist]")
    assert me(play(game, "go:n3 take:frequency")).ammo == 6


@pytest.mark.rules("passive.teacher")
def test_the_zombie_teacher_stops_shots_between_stores():
    game = play(
        game_at("zombies = [ne2, n1, w3]; Red: player card = Janitor; horde = [Zombie Teacher]"),
        "go:north",
    )
    assert "shoot:w3" in ids(game)
    assert refused(play(game, "go:n3"), "shoot:ne2") == "passive.teacher" and "shoot:n1" in ids(
        game
    )


@pytest.mark.rules("passive.teenager")
def test_the_zombie_teenager_hurts_more_in_entrances():
    assert me(searching("w1: Red; horde = [Zombie Teenager]", finds="zombie-moon")).wounds == 2
    assert (
        me(searching("w2: Red; w1: zombie; horde = [Zombie Teenager]", finds="zombie-moon")).wounds
        == 1
    )


def test_in_a_race_the_doctor_need_not_heal_a_rival():
    game = game_at("Red: player card = Doctor, Toolbox; Blue: wounds = 1", mode="competitive")
    assert mall_of(play(game, "play:toolbox human:0")).humans[1].wounds == 1


@pytest.mark.rules("human.athlete")
def test_the_second_room_of_a_long_move_may_lie_through_the_passage():
    assert "go:sw2" in ids(
        game_at("ne2: Red; e1: zombie; Red: player card = Athlete; horde = [Zombie Greaser]")
    )
    assert "go:sw2" not in ids(
        game_at("ne2: Red; sw2: zombie; Red: player card = Athlete; horde = [Zombie Hippie]")
    )
    game = game_at(
        "ne2: Red; sw2: zombie; Red: player card = Athlete; horde = [Zombie Greaser]",
        dice=["blank"],
    )
    assert me(play(game, "go:sw2")).room == room("sw2")


@pytest.mark.rules("human.teenager")
@pytest.mark.parametrize(("horde", "open"), [("greaser", True), ("hippie", False)])
def test_the_teenager_cannot_run_through_a_shut_passage(horde, open):
    game = searching(
        f"ne1: Red; sw2: zombie; Red: player card = Teenager; horde = [{horde}]", finds="uzi-moon"
    )
    assert ("room:sw3" in ids(game)) == open
