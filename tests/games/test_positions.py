"""A position of each game, built from nothing in the names on its board, plays by its rules."""

import pytest

import zombie_nb as znb
from tests.games.kit import cited, ids, refused
from zombie_nb.kit.positions.position import Position


def empty(game, **chosen):
    return Position.empty(znb.GAMES[game], **chosen)


@pytest.mark.parametrize("game", znb.GAMES)
def test_putting_a_zombie_and_removing_it_changes_nothing(game):
    here = empty(game)
    places = [each for each in here.box.vocabulary.places(here.state) if each.label]
    tried = 0
    for place in places[:: len(places) // 12 + 1]:
        try:
            more = here.put("zombie", place.name.upper())
        except znb.ZombieError:
            continue
        tried += 1
        assert more != here
        assert more.remove("zombie", place.id).view() == here.view()
    assert tried >= 4


def test_a_zombie_of_zombie_plague_bites_whom_it_faces():
    here = empty("zombie-plague", phase="zombies").put("Ada", "(2, 2)").put("zombie", "2,3")
    (zombie,) = here.state.zombies
    assert "zombie.bite" in cited(here.set(zombie.name, facing="north").game(seed=1))


def test_a_human_of_zombie_plague_cannot_walk_into_another():
    here = empty("zombie-plague").put("Ada", "2,2").put("Ben", "2,1").set("Ada", facing="north")
    game = here.game(seed=1)
    assert "back" in ids(game) and refused(game, "forward")


def test_a_player_of_zombie_mall_walks_from_where_they_are_put():
    here = empty("zombie-mall", players=2).put("Red", "l8").put("Blue", "L8")
    game = here.set("Red", adrenaline=0).set(phase="move").game(seed=1)
    assert {"step:L7", "step:L9"} <= set(ids(game))
    assert game.view(0).mall.players[0].adrenaline == 0


def test_a_human_of_tiny_epic_zombies_may_shoot_into_the_next_room():
    here = empty("tiny-epic-zombies", mode="coop", moves_left=2).put("Red", "Crafts 1")
    game = here.put("zombie", "Crafts 2").set("Red", ammo=3).game(seed=1)
    game.play(next(id for id in ids(game) if id.startswith("shoot")))
    assert (game.view(0).mall.humans[0].ammo, game.view(0).mall.zombies) == (2, set())


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("phase = attack; Restroom: zombie", "Begin the text with a game's name"),
        ("Zombie Mall: 2 players; Zombie Mall: 3 players", "players is given twice"),
        ("Mall of Horror; Zombies: Restroom", "place first, as in 'Restroom: Zombie'"),
        ("Zombie Mall; L8: Red; Red: 2 bandages", "Write a setting as 'bandages = 2'"),
        ("Zombie Plague; (2, 2): Ada (south)", "no setting called 'south'. .*'facing'"),
    ],
)
def test_a_newcomers_mistake_is_told_the_way_out(text, answer):
    with pytest.raises(znb.ZombieError, match=answer):
        znb.position(text)
