from collections import Counter

import pytest

import zombie_nb as znb
from tests.games.kit import cited, ids, refused, state_after, state_of
from tests.games.mall_of_horror.positions import game_at, where
from zombie_nb.games.mall_of_horror.content.parts import CARDS, KINDS, LOCATIONS
from zombie_nb.games.mall_of_horror.rules.phases.opening import unbox


@pytest.mark.rules("parts.characters", "parts.locations", "parts.deck")
def test_the_parts_are_those_of_the_box():
    assert [(k.points, k.strength, k.votes) for k in KINDS.values()] == [
        (7, 1, 1),
        (5, 2, 1),
        (3, 1, 2),
        (1, 1, 1),
    ]
    assert [each.holds for each in LOCATIONS.values()] == [3, 4, 4, None, 3, 6]
    assert Counter(unbox(4).deck.cards()) == dict.fromkeys(CARDS, 3)
    assert len(CARDS) == 7


@pytest.mark.rules(
    "setup.characters", "setup.cards", "setup.chief", "setup.closed", "parts.zombies"
)
@pytest.mark.parametrize("players", [3, 4])
def test_a_small_game_closes_cachou(players):
    game = znb.new_game("mall-of-horror", players=players, seed=1)
    view = game.view(1)
    assert len(view.mall.alive(1)) == (4 if players == 3 else 3)
    assert view.mall.closed == (2,)
    assert (view.mall.chief, view.mall.elected, game.prompt.seat) == (0, False, 0)
    assert len(view.hand) == 1
    assert game.view().held == (1,) * players
    assert game.view().hand == ()
    assert cited(game, 1).count("setup.cards") == 1
    assert "setup.cards" not in cited(game)


@pytest.mark.parametrize("players", [5, 6])
def test_a_large_game_keeps_cachou_open(players):
    assert znb.new_game("mall-of-horror", players=players).view().mall.closed == ()


@pytest.mark.rules("setup.place", "setup.place-closed")
def test_a_character_goes_where_either_die_says():
    game = game_at("phase = deal", dice=[(1, 3), (2, 5), (2, 2)])
    assert {id[-1] for id in ids(game)} == {"1", "3"}
    assert refused(game, "place:gunman:6") == "setup.place"
    game.play("place:gunman:3")
    assert where(game.view(), "Red Gunman") == 3
    assert game.prompt.seat == 1
    assert {id[-1] for id in ids(game)} == {"5"}
    assert refused(game, "place:gunman:2") == "setup.place-closed"
    game.play("place:pin-up:5")
    assert {id[-1] for id in ids(game)} == set("13456")


def test_when_both_dice_show_full_rooms_any_with_room_will_do():
    game = game_at("phase = deal", players=5, dice=[(1, 1)] * 4)
    for _ in range(3):
        game.play("place:pin-up:1")
    assert {id[-1] for id in ids(game)} == set("23456")


@pytest.mark.rules("setup.zombies", "setup.place-closed")
def test_four_dice_place_the_first_zombies():
    game = game_at("phase = deal", dice=[(4, 4)] * 12 + [(1, 1, 2, 6)])
    while not state_of(game).mall.round:
        game.play(game.prompt.options[0])
    assert state_after(game, "setup.zombies").mall.zombies == {1: 2, 2: 0, 3: 0, 4: 0, 5: 0, 6: 1}
