"""A version 1 save doesn't say which zombie is a player's own."""

import json
import warnings

import pytest

import zombie_nb as znb
from tests.games.kit import state_of
from tests.games.zombie_plague.positions import (
    play,
    position,
)


@pytest.mark.parametrize("turned", [["Ada"], ["Ada", "Ben"], ["Ben", "Ada"]])
def test_the_latest_of_a_players_humans_to_turn_is_their_zombie(turned, tmp_path):
    here = position("(20, 12): Ada; (20, 20): Ben; (3, 2): Cleo; (5, 2): Dev; turn = Cleo", 3)
    for name in turned:
        here = here.set(name, fate="turned")
    game, path = here.game(seed=1), tmp_path / "game.json"
    play(game, "left end")
    game.save(path)
    saved = json.loads(path.read_text()) | {"version": 1}
    for snapshot in saved["start"], saved["snapshot"]:
        for zombie in snapshot["state"]["zombies"]:
            del zombie["seat"]
    path.write_text(json.dumps(saved))

    with warnings.catch_warnings(action="error"):
        opened = znb.load(path)
    assert [each.seat for each in state_of(opened).zombies] == [None, 0][: len(turned)]
    assert state_of(opened) == state_of(game)
