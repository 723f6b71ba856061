"""Every position between the steps of a game can be written as text, and read back the same."""

import random
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.kit import profile
from zombie_nb.engine import bots
from zombie_nb.kit.positions.position import Position

pytestmark = pytest.mark.usefixtures("supply_run")

IDS = [*znb.GAMES, "supply-run"]


def positions(game_id, seed, bot, **setup):
    game = znb.new_game(game_id, seed=seed, **setup)
    bots.play_out(game, dict.fromkeys(range(game.setup.players), game.rules.bots[bot]))
    snapshots = [step.snapshot for step in game.history().forwards()]
    return [Position(game.rules, game.setup, each.state) for each in snapshots if not each.result]


def check_texts(all, most, pack=None):
    for here in random.Random(1).sample(all, min(most, len(all))):
        again = znb.position(str(here), pack=pack)
        assert again.state == here.state, str(here)
        assert again == here and str(again) == str(here)
        assert again.game(seed=1).prompts == here.game(seed=1).prompts


def cases(which):
    return [
        pytest.param(id, setup, bot, id=f"{id}-{'-'.join(map(str, setup.values()))}-{bot}")
        for id in IDS
        for setup in getattr(profile(id), which)
        for bot in ("random", "sensible")
    ]


@pytest.mark.parametrize(("game_id", "setup", "bot"), cases("QUICK"))
def test_sampled_positions_are_read_back(game_id, setup, bot):
    check_texts(positions(game_id, 1, bot, **setup), 8)


@pytest.mark.full
@pytest.mark.parametrize(("game_id", "setup", "bot"), cases("SETUPS"))
def test_positions_all_through_a_game_are_read_back(game_id, setup, bot):
    check_texts(positions(game_id, 2, bot, **setup), 150)


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_players_own_names_are_kept(game_id):
    names = ['Zoë, "Z"', "3 (x) = y;", "李"]
    all = positions(
        game_id, 3, "random", **profile(game_id).QUICK[0] | {"players": 3, "names": names}
    )
    check_texts(all, 5)


@pytest.mark.parametrize(
    "pack",
    sorted(Path(__file__).parent.glob("*/packs/*.toml")),
    ids=lambda p: f"{p.parts[-3]}-{p.stem}",
)
def test_positions_of_a_pack_are_read_back(pack):
    game_id = pack.parts[-3].replace("_", "-")
    check_texts(positions(game_id, 4, "random", pack=pack), 5, pack)
