import pytest

from tests.games.kit import cited, ids, refused, state_of
from tests.games.zombie_plague.positions import (
    E,
    N,
    S,
    W,
    game_at,
    horde,
    horde_at,
    placed,
    play,
)
from zombie_nb.games.zombie_plague.content.cards import Weapon

# Column 20 is open lawn from end to end.
HERE = "(20, 12): Ada"


def attack(cards, roll, zombies, more=""):
    armed = f"{HERE}; Ada: {cards}; (1, 22): Ben; {more}"
    dice = roll if isinstance(roll, list) else [roll]
    game = game_at(f"{armed}; {placed('zombie', *zombies)}", dice=dice)
    game.play("attack")
    return game


def outcome(game):
    state = state_of(game)
    if not state.zombies:
        return "K"
    weapon = state.humans[0].weapon
    if state.turn or not weapon or weapon.empty or "infection" in game.events()[-1].text:
        return "F"
    return "-" if state.zombies[0].at == (20, 11) else "P"


@pytest.mark.rules("attack.chart", "attack.kill", "attack.push")
@pytest.mark.parametrize(
    ("weapon", "faces"),
    [
        pytest.param("knife", "F---PK", marks=pytest.mark.rules("card.knife")),
        pytest.param("wrench", "F---PK", marks=pytest.mark.rules("card.wrench")),
        pytest.param("screwdriver", "F---PK", marks=pytest.mark.rules("card.screwdriver")),
        pytest.param("axe", "F--PKK", marks=pytest.mark.rules("card.axe")),
        pytest.param("frying-pan", "F-PPPK", marks=pytest.mark.rules("card.frying-pan")),
        pytest.param("pistol", "F---PK", marks=pytest.mark.rules("card.pistol")),
        pytest.param("rifle", "F---PK", marks=pytest.mark.rules("card.rifle")),
        pytest.param("shotgun", "F---PK", marks=pytest.mark.rules("card.shotgun")),
        pytest.param("double-barrel", "----PK", marks=pytest.mark.rules("card.double-barrel")),
        pytest.param("assault-rifle", "F-PKKK", marks=pytest.mark.rules("card.assault-rifle")),
    ],
)
def test_each_face_of_a_weapon_that_pushes(weapon, faces):
    assert "".join(outcome(attack(weapon, face, [(20, 11, S)])) for face in range(1, 7)) == faces


@pytest.mark.parametrize(
    ("weapon", "faces"),
    [
        pytest.param("bat", "F---KK", marks=pytest.mark.rules("card.bat")),
        pytest.param("hockey-stick", "F---KK", marks=pytest.mark.rules("card.hockey-stick")),
        pytest.param("chainsaw", "F-KKKK", marks=pytest.mark.rules("card.chainsaw")),
        pytest.param("flamethrower", "F--KKK", marks=pytest.mark.rules("card.flamethrower")),
        pytest.param("molotov", "FKKKKK", marks=pytest.mark.rules("card.molotov")),
    ],
)
def test_each_face_of_a_weapon_that_only_kills(weapon, faces):
    assert (
        "".join(outcome(attack(weapon, [face, 2], [(20, 11, S)])) for face in range(1, 7)) == faces
    )


@pytest.mark.rules("attack.unarmed")
@pytest.mark.parametrize(
    ("dice", "zombies", "ap"),
    [
        ((6, 6), [], 3),
        ((5, 5), [10], 3),
        ((5, 6), [10], 3),
        ((4, 6), [11], 3),
        ((1, 2), [11], 3),
        ((3, 3), [11], 3),
        ((1, 1), [11], 0),
    ],
)
def test_bare_hands_need_a_pair(dice, zombies, ap):
    state = state_of(attack("", dice, [(20, 11, S)]))
    assert [zombie.at[1] for zombie in state.zombies] == zombies
    assert (state.ap if state.turn == 0 else 0) == ap


@pytest.mark.rules("attack.push")
def test_a_push_moves_the_whole_line_and_turns_nobody():
    game = attack("knife", 5, [(20, 11, S), (20, 10, E), (20, 8, W)])
    assert horde(state_of(game)) == [(20, 10, S), (20, 9, E), (20, 8, W)]


@pytest.mark.rules("attack.push-blocked")
@pytest.mark.parametrize(
    ("at", "zombies"),
    [
        ((20, 3, N), [(20, 2, S), (20, 1, S)]),  # the board's edge
        ((20, 12, N), [(20, 11, S), (20, 10, S)]),  # a human
        ((7, 5, S), [(7, 6, N), (7, 7, N)]),  # a barricade
        ((8, 5, S), [(8, 6, N), (8, 7, N)]),  # a wall
        ((14, 6, N), [(14, 5, N), (14, 4, N)]),  # an obstacle
    ],
)
def test_a_blocked_push_moves_nobody(at, zombies):
    game = attack("knife", 5, zombies, f"{placed('Ada', at)}; (20, 9): Cleo; front door: barricade")
    assert horde(state_of(game)) == zombies


@pytest.mark.rules("attack.fumble")
def test_a_fumble_ends_the_turn_but_only_empties_a_gun():
    assert state_of(attack("knife", 1, [(20, 11, S)])).turn == 1
    game = attack("pistol", [1, (6, 6)], [(20, 11, S), (20, 10, S)])
    assert (state_of(game).humans[0].weapon.empty, state_of(game).ap) == (True, 3)
    play(game, "attack")
    assert "attack.unarmed" in cited(game)
    assert "attack" not in ids(game)


@pytest.mark.parametrize("gun", ["rifle", "shotgun", "assault-rifle"])
def test_an_empty_long_gun_is_a_bat(gun):
    game = attack(gun, [1, 5], [(20, 11, S), (20, 10, S)])
    assert horde(play(game, "attack")) == [(20, 10, S)]
    assert "attack" not in ids(game)


def test_the_double_barrel_empties_on_its_second_fumble():
    game = attack("double-barrel", [1, 1], [(20, 11, S)])
    assert not state_of(game).humans[0].weapon.empty
    assert play(game, "attack").humans[0].weapon.empty


@pytest.mark.rules("card.ammo")
def test_ammo_cancels_a_fumble_or_reloads():
    for moves in "use:ammo", "keep use:ammo":
        state = play(attack("pistol, ammo", 1, [(20, 11, S)]), moves)
        assert (state.humans[0].weapon, state.humans[0].items, state.ap) == (
            Weapon("pistol"),
            (),
            3,
        )
    assert refused(game_at(f"{HERE}; Ada: Pistol, Ammo"), "use:ammo") == "card.ammo"


def test_a_chainsaw_fumble_risks_infection_and_nothing_else():
    state = state_of(attack("chainsaw", [1, 2], [(20, 11, S)]))
    assert (state.humans[0].wounds, state.humans[0].cards, state.ap) == (0, ("chainsaw",), 3)
    assert state_of(attack("chainsaw", [1, 1], [(20, 11, S)])).humans[0].fate == "turned"


@pytest.mark.parametrize(
    ("weapon", "reach"),
    [
        ("knife", 1),
        ("pie", 2),
        ("super-soaker", 3),
        ("flamethrower", 3),
        ("molotov", 4),
        ("pistol", 5),
        ("shotgun", 5),
        ("rifle", 10),
        ("assault-rifle", 10),
    ],
)
def test_ranges(weapon, reach):
    for distance in reach, reach + 1:
        game = game_at(f"{HERE}; (20, {12 - distance}): zombie; Ada: {weapon}")
        assert ("attack" in ids(game)) == (distance == reach)


@pytest.mark.rules("attack.firearm", "attack.friendly")
def test_a_shot_passes_obstacles_and_windows_and_hits_the_first_zombie():
    game = attack("rifle", 6, [(10, 2, S), (10, 4, S)], "(10, 9): Ada")
    assert horde(state_of(game)) == [(10, 2, S)]
    for rule, text in (
        ("attack.firearm", "(8, 9): Ada; (8, 4): zombie"),
        ("attack.firearm", "(10, 9): Ada; (10, 4): zombie; east living room window: barricade"),
        ("attack.friendly", f"{HERE}; (20, 10): Ben; (20, 8): zombie"),
    ):
        assert refused(game_at(f"{text}; Ada: Rifle"), "attack") == rule


@pytest.mark.rules("attack.shotgun", "attack.area")
def test_a_shotgun_hits_the_nearest_row():
    game = attack(
        "shotgun",
        6,
        [(2, 22, E), (5, 21, W), (5, 23, W), (6, 22, W), (4, 20, W)],
        "(3, 22): Ada (facing = east)",
    )
    assert horde(state_of(game)) == [(2, 22, E), (6, 22, W), (4, 20, W)]
    behind_a_wall = game_at("(7, 7): Ada (facing = east); (9, 8): zombie; Ada: Shotgun")
    assert refused(behind_a_wall, "attack") == "attack.shotgun"


@pytest.mark.rules("attack.friendly")
@pytest.mark.parametrize(
    ("face", "fate", "at"), [(6, "dead", (0, 0)), (5, "alive", (19, 10)), (4, "alive", (19, 11))]
)
def test_a_shotgun_hits_humans_up_to_that_row(face, fate, at):
    humans = f"{HERE}; Ada: Shotgun; (19, 11): Ben; Ben: Ammo; (20, 7): Cleo"
    game = game_at(f"{humans}; (20, 9): zombie (facing = south)", dice=[face])
    assert "Ben" in game.prompt.options[0].warning
    state = play(game, "attack")
    assert (state.humans[1].fate, state.humans[1].at, state.humans[2].at) == (fate, at, (20, 7))
    assert state.discards == ("ammo",) * (fate == "dead")


def test_the_flamethrower_clears_its_area_and_the_molotov_a_cluster():
    cluster = [(20, 10, S), (19, 10, S), (20, 9, S), (19, 11, S), (20, 8, S)]
    assert horde(state_of(attack("flamethrower", 4, cluster))) == [(20, 8, S)]
    state = state_of(attack("molotov", 2, cluster))
    assert (horde(state), state.discards) == (cluster[3:], ("molotov",))


@pytest.mark.parametrize(
    "weapon",
    [
        pytest.param("super-soaker", marks=pytest.mark.rules("card.super-soaker")),
        pytest.param("pie", marks=pytest.mark.rules("card.pie")),
    ],
)
def test_a_soaking_turns_a_zombie_and_a_fumble_uses_it_up(weapon):
    for face in 5, 6:
        state = play(attack(weapon, face, [(20, 10, S)]), "face:east")
        assert (horde(state), state.humans[0].cards) == ([(20, 10, E)], (weapon,))
    assert state_of(attack(weapon, 1, [(20, 10, S)])).discards == (weapon,)
    game = game_at(f"{HERE}; (20, 11): zombie (facing = south); Ada: {weapon}", dice=[(6, 6)])
    assert not play(game, "punch").zombies


@pytest.mark.rules("attack.opening")
def test_blows_and_bites_cross_an_open_window():
    assert not state_of(attack("knife", 6, [(3, 7, S)], "(3, 8): Ada")).zombies
    assert "zombie:1:bite" in ids(horde_at("(3, 8): Ada; (3, 7): zombie (facing = south)"))


@pytest.mark.rules("attack.loot")
def test_a_turned_human_drops_their_cards_to_the_killer():
    text = """
        phase = Zombies move
        (20, 13): Ada; Ada: Kitchen Knife
        (20, 12): Ben; Ben: Baseball Bat, Car Keys
        (19, 12): zombie (facing = east)
    """
    game = game_at(text, dice=[6, 1, 6])
    state = play(game, "attack keep:new")
    assert (state.humans[0].cards, state.humans[1].cards) == (("bat", "car-keys"), ())
