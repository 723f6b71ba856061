"""Fights between players, and being knocked out."""

import pytest

from tests.games.kit import ids, refused, state_after
from tests.games.zombie_mall.positions import in_hall, mall, play, player, shown, spaces
from zombie_nb.engine.setup import COLOURS
from zombie_nb.games.zombie_mall.rules.details import total

FAR_SPAWN = [1, 2, 9]


@pytest.mark.rules("pvp.when")
def test_an_attack_may_come_in_the_middle_of_a_move():
    game = in_hall("phase = Move; C5: Red; E5: Blue", 2, dice=[3, 4, 4])
    assert refused(game, "attack:1") == "pvp.when"
    play(game, "step:D5 attack:1")
    assert mall(game).turn.left == 2
    assert (player(game).adrenaline, player(game, 1).bandages) == (3, 3), "a tie does nothing"


@pytest.mark.rules("pvp.when")
def test_no_attack_where_the_game_forbids_it():
    game = in_hall("phase = Move; D5: Red; E5: Blue", 2, pvp=False)
    assert refused(game, "attack:1") == "pvp.when"


def test_a_neighbour_is_not_left_over_combat():
    game = in_hall("phase = Combat; D5: Red; E5: Blue", 2, dice=FAR_SPAWN)
    assert mall(game).stage == "move"


@pytest.mark.rules("pvp.same-space")
def test_a_player_in_your_space_can_be_attacked_unless_knocked_out():
    assert "attack:1" in ids(in_hall("phase = Move; E5: Red, Blue", 2))
    game = in_hall("phase = Move; E5: Red, Blue (knocked out)", 2)
    assert refused(game, "attack:1") == "pvp.same-space"


@pytest.mark.rules("pvp.bonus")
def test_careers_count_on_their_own_side_and_working_weapons_add_up():
    text = """
        phase = Move; D5: Red; E5: Blue
        Red: Army Officer, Police Chief, Thief, 2 Baseball bats, used up = [Pistol]
        Blue: Gang Leader, Thief
    """
    for active, bonuses in (0, [2 + 4, 2 + 2]), (1, [0 + 2, 1 + 4]):
        game = play(in_hall(text, 2, turn=COLOURS[active]), f"attack:{1 - active}")
        assert list(map(total, shown(game, "pvp.roll").bonuses)) == bonuses


@pytest.mark.rules("pvp.knockout-empty")
def test_a_defender_with_no_bandages_is_knocked_out_by_the_next_loss():
    game = in_hall("phase = Move; D5: Red; E5: Blue (bandages = 0)", 2, dice=[9, 0])
    play(game, "attack:1")
    assert (player(game, 1).knocked_out, player(game, 1).bandages) == (2, 0)


@pytest.mark.rules("out.turn")
def test_the_knocked_out_lose_one_move_and_wake_with_their_bandages():
    text = "E5: Red; Red: Nurse, adrenaline = 1, knocked out; E5: loot token"
    game = in_hall(text, dice=[*FAR_SPAWN, 1, 1, 3, 9])
    woken = state_after(game, "out.turn", 1).mall
    assert (woken.round, woken.zombies, list(woken.tokens)) == (2, spaces("M5"), spaces("E5"))
    assert (player(game).bandages, player(game).adrenaline) == (4, 1)
    assert game.prompt.rule == "base.move"


@pytest.mark.rules("out.combat", "base.steps")
def test_the_knocked_out_have_no_weapon_card_flight_or_attack():
    text = (
        "phase = Combat; E5: Red; Red: Black Belt, Fire axe, Antidote, knocked out; D5: Blue; "
        "zombies = [E6, E4]"
    )
    game = in_hall(text, 2, dice=[4])
    assert ids(game) == ["fight:E4", "fight:E6"]
    assert refused(game, "flee:F5") == refused(game, "fight:E4:axe") == "out.combat"
    assert refused(game, "attack:1") == "base.steps"
    assert player(play(game, "fight:E4")).fate == "bitten"


@pytest.mark.rules("out.retreat")
def test_a_beaten_zombie_steps_aside_if_it_cannot_go_back_and_else_stays():
    game = in_hall("phase = Combat; E5: Red (knocked out); zombies = [E6, E7]", dice=[9])
    assert ids(game) == ["retreat:F6", "retreat:D6"]

    text = "phase = Combat; E5: Red (knocked out); zombies = [E6, E7, D6, F6]"
    game = in_hall(text, dice=[9, *FAR_SPAWN])
    assert list(mall(game).zombies) == spaces("E6 E7 D6 F6 N5")
    assert mall(game).stage == "zombies", "it is not fought twice"


@pytest.mark.rules("out.robbed", "out.robbed-once")
def test_each_robber_takes_one_thing_a_knockout():
    game = in_hall(
        "phase = Move, moves left = 2; D5: Red; E5: Blue; "
        "Blue: Thief, Baseball bat, The twins, knocked out",
        2,
    )
    assert refused(game, "rob:1:bat") == "out.robbed"
    game.play("step:E5")
    assert refused(game, "rob:1:thief") == "out.robbed"
    other = play(game.fork(), "rob:1:adrenaline")
    assert (player(other).adrenaline, player(other, 1).adrenaline) == (4, 2)
    game.play("rob:1:twins")
    assert (player(game).loot, player(game, 1).loot) == (("twins",), ("bat",))
    assert refused(game, "rob:1:bat") == "out.robbed-once"
