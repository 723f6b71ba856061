"""Saves that the first release wrote. Never make them again."""

import warnings
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.kit import ids, refused
from tests.games.zombie_mall.positions import mall, play, player

SAVES = Path(__file__).parent / "saves"


def whole(name):
    with warnings.catch_warnings(action="error"):
        return znb.load(SAVES / f"{name}.json")


def test_the_roles_stay_as_they_were_handed_out():
    game = whole("roles")
    assert [plot.seats for plot in mall(game).plots] == [(0, 1), (0, 2)]
    game.undo()
    assert ids(game) == ["role:police-officer", "role:police-chief"]


@pytest.mark.parametrize("name", ["attacked", "declined"])
def test_the_defender_stood_and_no_second_attack_is_offered(name):
    game = whole(name)
    assert (player(game, 1).bandages, game.prompt.rule) == (2, "base.move")
    assert refused(game, "attack:1") == "pvp.when"
    game.undo()
    assert (game.prompt.seat, ids(game)[0], player(game, 1).bandages) == (1, "stand", 3)


def test_an_attack_with_real_dice_goes_on_from_between_its_rolls():
    assert player(play(whole("rolling"), "0"), 1).bandages == 2


def test_two_attacks_in_a_turn_open_at_the_last_position():
    with pytest.warns(UserWarning, match="last position"):
        game = znb.load(SAVES / "twice.json")
    assert (player(game, 1).bandages, refused(game, "attack:1")) == (1, "pvp.when")
