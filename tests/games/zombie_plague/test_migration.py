"""A version 1 save doesn't say which zombie is a player's own."""

import json
import warnings

import pytest

import zombie_nb as znb
from tests.games.kit import state_of
from tests.games.zombie_plague.positions import N, S, play, position, start
from zombie_nb.games.zombie_plague.guide.positions import make_zombie


@pytest.mark.parametrize("turned", [(0,), (0, 1), (1, 0)])
def test_the_latest_of_a_players_humans_to_turn_is_their_zombie(turned, tmp_path):
    state = position([(20, 12, S), (20, 20, N), (3, 2, N), (5, 2, N)], players=3, turn=2)
    for index in turned:
        make_zombie(state, index)
    state.converts = (0,) * (len(turned) - 1)
    game, path = start(state, 3), tmp_path / "game.json"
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
