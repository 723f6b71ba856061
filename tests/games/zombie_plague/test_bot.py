from collections import Counter

import pytest

import zombie_nb as znb
from tests.games.kit import state_of
from tests.games.zombie_plague.positions import (
    game_at,
    horde_at,
)
from zombie_nb.engine import bots
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.bot.errands import errand_for


def played_out(game):
    bots.play_out(game, dict.fromkeys(range(game.setup.players), BOX.sensible))
    return game.result


def hint(game):
    return bots.advice(game, game.prompt.seat, BOX.sensible)


def test_the_searches_are_shared_out():
    state = state_of(game_at("(3, 24): Ada; (7, 24): Ben; (12, 24): Cleo; (17, 24): Dev"))
    errands = [errand_for(state, human, short=False) for human in state.humans]
    assert len({errand.goals for errand in errands}) == 4


INDOORS = "(4, 9): Ada; (9, 9): Ben; (9, 17): Cleo; (5, 17): Dev; everything searched"
ALMOST_WON = {
    "house": f"{INDOORS}; side door: barricade",
    "room": "(7, 13): Ada (facing = south); (7, 16): Ben; (9, 16): Cleo; everything searched",
    "cellar": """
        (7, 13): Ada (facing = west); (8, 13): Ben (facing = west); everything searched
        living room cupboard: cellar door; (23, 2): Cleo
    """,
    "car": "(14, 9): Ada; (20, 9): Ben; Ben: Car Keys",
}


@pytest.mark.parametrize("ending", ALMOST_WON)
def test_it_finishes_each_kind_of_win(ending):
    dice = [4, 6] if ending == "car" else []
    game = game_at(ALMOST_WON[ending], dice=dice, short=ending == "room")
    assert played_out(game).ending == ending


def test_it_fights_to_the_last_28_days_later():
    game = game_at(f"{INDOORS}; house barricaded, refuge = house", aftermath=True)
    assert played_out(game).ending == "last-alive"


def test_it_keeps_the_better_weapon_and_spares_its_friends():
    game = game_at("(3, 8): Ada (facing = west); Ada: Kitchen Knife", draws=["bat"])
    game.play("search")
    assert hint(game).option.id == "keep:new"
    game = game_at(
        "(9, 8): Ada (facing = east); (10, 9): Ben; (11, 8): zombie (facing = west); Ada: Shotgun"
    )
    assert hint(game).option.id != "attack"


def test_it_does_not_end_its_turn_where_it_can_be_bitten():
    game = game_at(
        "(17, 12): Ada; (17, 11): zombie (facing = south); (15, 12): zombie (facing = east)"
    )
    while state_of(game).round == 1:
        game.play(hint(game).option)
    assert not any(event.rule == "zombie.bite" for event in game.events())


def test_as_the_zombies_it_bites():
    game = horde_at("(20, 12): Ada; (20, 10): zombie (facing = south)", dice=[6, 1])
    assert played_out(game).ending == "zombies"


@pytest.mark.full
def test_sensible_humans_win_a_fair_share_in_all_three_ways():
    games = (znb.new_game("zombie-plague", 1, seed=seed) for seed in range(200))
    endings = Counter(played_out(game).ending for game in games)
    assert 50 <= endings["house"] + endings["cellar"] + endings["car"] <= 170
    assert min(endings["house"], endings["cellar"], endings["car"]) > 0
    assert endings["stalemate"] < 10


MOB_AT_THE_CAR = """
    car: Ada; car: Ben; Ada: Car Keys; turn = Ben
    (14, 7): zombie (facing = east); (13, 7): zombie (facing = east)
    (15, 5): zombie (facing = south); (15, 9): zombie (facing = north)
"""


@pytest.mark.parametrize(("bot", "lost"), [("sensible", True), ("thoughtful", False)])
def test_only_the_thoughtful_bot_leaves_the_car_to_escape_a_mob(bot, lost):
    game = game_at(MOB_AT_THE_CAR)
    while not game.result and state_of(game).round == 1:
        game.play(game.hint(bot=bot).option)
    assert bool(game.result) == lost


def test_the_thoughtful_bot_thinks_only_when_a_mob_nears_the_car():
    assert "rough chance" in game_at(MOB_AT_THE_CAR).hint(bot="thoughtful").reason
    too_few = game_at(MOB_AT_THE_CAR.replace("(15, 9)", "(1, 22)"))
    assert "rough chance" not in too_few.hint(bot="thoughtful").reason


def test_a_table_offers_the_thoughtful_bot_only_where_it_was_measured():
    def offered(players=1, **options):
        return BOX.thinks_better(znb.new_game(BOX.id, players, seed=1, **options).setup)

    assert offered() and offered(2, zombies="auto") and not offered(3, zombies="auto")
    assert not (offered(2) or offered(short=True) or offered(deck="realistic"))
