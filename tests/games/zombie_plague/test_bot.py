from collections import Counter

import pytest

import zombie_nb as znb
from tests.games.kit import state_of
from tests.games.zombie_plague.positions import SEARCHES, E, N, S, W, game_at, horde_at
from zombie_nb.engine import bots
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.bot.errands import errand_for
from zombie_nb.games.zombie_plague.content.layout import OUTER, SPOTS

INDOORS = [(4, 10, N), (9, 9, N), (9, 16, N), (4, 16, N)]


def played_out(game):
    bots.play_out(game, dict.fromkeys(range(game.setup.players), BOX.sensible))
    return game.result


def hint(game):
    return bots.advice(game, game.prompt.seat, BOX.sensible)


def test_the_searches_are_shared_out():
    state = state_of(game_at([(column, 24, N) for column in (3, 7, 12, 17)]))
    errands = [errand_for(state, human, short=False) for human in state.humans]
    assert len({errand.goals for errand in errands}) == 4


@pytest.mark.parametrize(
    ("ending", "humans", "details"),
    [
        ("house", [(4, 9, N), (9, 9, N), (9, 17, N), (5, 17, N)], {"barricades": ["side-door"]}),
        ("room", [(7, 13, S), (7, 16, N), (9, 16, N)], {"options": {"short": True}}),
        ("cellar", [(7, 13, W), (8, 13, W), (23, 2, N)], {"cellar": "living-room"}),
        ("car", [(14, 9, N), (20, 9, N)], {"cards": {1: "car-keys"}, "dice": [4, 6]}),
    ],
)
def test_it_finishes_each_kind_of_win(ending, humans, details):
    game = game_at(humans, first={"searched": SEARCHES * (ending != "car")}, **details)
    assert played_out(game).ending == ending


def test_it_fights_to_the_last_28_days_later():
    details = {"first": {"searched": tuple(SPOTS)}, "sealed": OUTER, "barricades": OUTER}
    assert (
        played_out(game_at(INDOORS, options={"aftermath": True}, **details)).ending == "last-alive"
    )


def test_it_keeps_the_better_weapon_and_spares_its_friends():
    game = game_at([(3, 8, W)], cards={0: "knife"}, draws=["bat"])
    game.play("search")
    assert hint(game).option.id == "keep:new"
    game = game_at([(9, 8, E), (10, 9, N)], [(11, 8, W)], cards={0: "shotgun"})
    assert hint(game).option.id != "attack"


def test_it_does_not_end_its_turn_where_it_can_be_bitten():
    game = game_at([(17, 12, N)], [(17, 11, S), (15, 12, E)])
    while state_of(game).round == 1:
        game.play(hint(game).option)
    assert not any(event.rule == "zombie.bite" for event in game.events())


def test_as_the_zombies_it_bites():
    game = horde_at([(20, 12, N)], [(20, 10, S)], dice=[6, 1])
    assert played_out(game).ending == "zombies"


@pytest.mark.full
def test_sensible_humans_win_a_fair_share_in_all_three_ways():
    games = (znb.new_game("zombie-plague", 1, seed=seed) for seed in range(200))
    endings = Counter(played_out(game).ending for game in games)
    assert 50 <= endings["house"] + endings["cellar"] + endings["car"] <= 170
    assert min(endings["house"], endings["cellar"], endings["car"]) > 0
    assert endings["stalemate"] < 10
