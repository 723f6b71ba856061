"""What the board shows, and what a click on it does."""

import pytest

from tests.games.tiny_epic_zombies.positions import VERSUS, game_at, play, room, searching
from zombie_nb.drawing.shapes import Group, Text
from zombie_nb.games.tiny_epic_zombies.board.layout import CARDS, rooms_of
from zombie_nb.games.tiny_epic_zombies.board.pieces import chips, markers
from zombie_nb.games.tiny_epic_zombies.content.parts import DESIGNS
from zombie_nb.games.tiny_epic_zombies.content.plan import ROOM_IDS
from zombie_nb.kit.box import Moment


def board(game, seat=None):
    return game.rules.poster(Moment(game.view(seat), None, game.prompt))


def click(game, id):
    return board(game).at(*rooms_of(game.view().mall.plan)[room(id)].stage.centre)


def words(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from words(shape.shapes)
        elif isinstance(shape, Text):
            yield shape.text


@pytest.mark.parametrize("mode", ["coop", "competitive"])
def test_a_click_on_each_room_asks_to_go_there(mode):
    game = game_at("n3: Red", mode=mode)
    assert [click(game, id).play for id in ROOM_IDS] == [(f"go:{id}",) for id in ROOM_IDS]


def test_a_zombie_that_can_be_fought_or_shot_opens_a_choice_and_shows_the_odds():
    game = play(game_at("n3: zombie; Red: wounds = 7"), "go:north")
    picked = click(game, "n3").pick
    assert [each.id for each in game.prompt.options if each.path == picked] == ["shoot:n3", "go:n3"]
    assert "17%" in words(board(game).shapes)


def test_the_signs_show_the_chance_of_a_noise_only_when_the_turn_could_end():
    assert "noise 25%" in words(board(game_at("north: Red; moves left = 1")).shapes)
    assert "noise 25%" not in words(board(game_at("north: Red; moves left = 2")).shapes)


def test_abilities_tokens_and_cards_are_used_by_clicking_on_them():
    game = play(game_at("north: Red; Red: ammo = 5; n: Axe; e: Uzi"), "go:n3")
    mall, scene = game.view().mall, board(game)
    sample = next(each for each in markers(mall) if each.room == room("n3"))
    assert scene.at(*rooms_of(mall.plan)[room("n3")].fixture.centre).play == ("use:ammo",)
    assert scene.at(*sample.at).play == ("objective:cure:test",)
    axe, uzi = (scene.at(*chip.area.centre) for chip in chips(mall))
    assert (
        axe.play == ("take:axe",) and uzi.info.startswith("Uzi: ") and "Our invention" in uzi.info
    )


def test_a_heap_of_cards_stays_within_its_store():
    heap = ", ".join(id for id in DESIGNS if DESIGNS[id].kind in ("melee", "ranged"))
    areas = [chip.area for chip in chips(game_at(f"n: {heap}").view().mall)]
    assert len(areas) == 12 and areas[-1].x + areas[-1].w <= CARDS[1].x + CARDS[1].w + 6


def test_only_the_zombie_player_sees_a_face_down_card():
    game = searching("n2: Red", **VERSUS)
    assert "First Aid" in words(board(game, 2).shapes)
    assert "First Aid" not in [*words(board(game, 1).shapes), *words(board(game).shapes)]


def test_the_odds_are_hidden_while_a_learner_predicts():
    game = game_at("north: Red; n3: zombie; Red: wounds = 7; moves left = 1")
    scene = game.rules.poster(Moment(game.view(), None, game.prompt, riddle=True))
    assert any("%" in each for each in words(board(game).shapes))
    assert not any("%" in each for each in words(scene.shapes))
