"""`imagine` and `odds` at sampled prompts of every game and mode."""

import random

import pytest

import zombie_nb as znb
from tests.games.futures import check_imagining, check_odds, sampled_prompts
from tests.games.kit import profile

pytestmark = pytest.mark.usefixtures("supply_run")

IDS = [*znb.GAMES, "supply-run"]


def cases(which):
    return [
        pytest.param(id, setup, id=f"{id}-{'-'.join(map(str, setup.values()))}")
        for id in IDS
        for setup in [*getattr(profile(id), which), profile(id).QUICK[0] | {"dice": "manual"}]
    ]


@pytest.mark.parametrize(("game_id", "setup"), cases("QUICK"))
def test_an_imagined_game_looks_the_same_and_depends_on_no_secret(game_id, setup):
    rng = random.Random(1)
    for game in sampled_prompts(game_id, setup, "random", 1, 12):
        check_imagining(game, rng)


@pytest.mark.parametrize("game_id", IDS)
def test_exact_odds_agree_with_playing_imagined_games(game_id):
    rng = random.Random(1)
    games = sampled_prompts(game_id, profile(game_id).QUICK[0], "random", 1, 6)
    assert sum(check_odds(game, rng, 60) for game in games) >= 2


@pytest.mark.full
@pytest.mark.parametrize("bot", ["random", "sensible"])
@pytest.mark.parametrize(("game_id", "setup"), cases("SETUPS"))
def test_at_many_prompts(game_id, setup, bot):
    rng, exact = random.Random(2), []
    for number, game in enumerate(sampled_prompts(game_id, setup, bot, 2, 100)):
        check_imagining(game, rng)
        if number % 8 == 0:
            exact.append(check_odds(game, rng, 100))
    assert any(exact) or len(exact) < 4  # a short game has few prompts
