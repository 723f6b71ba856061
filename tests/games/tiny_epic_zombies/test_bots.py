"""The sensible bots, in set positions and in whole games."""

import random
from collections import Counter
from math import inf

import pytest

import zombie_nb as znb
from tests.games.kit import cited, ids, state_of
from tests.games.tiny_epic_zombies.positions import VERSUS, game_at, play, searching
from zombie_nb.engine import bots
from zombie_nb.games.tiny_epic_zombies.bot.moves import prospects
from zombie_nb.games.tiny_epic_zombies.bot.planner import Planner
from zombie_nb.games.tiny_epic_zombies.bot.prospects import chance
from zombie_nb.games.tiny_epic_zombies.content.parts import MODES, OBJECTIVE_SIDES, SURVIVORS

BOX = znb.GAMES["tiny-epic-zombies"]


def advised(game):
    advice = bots.advice(game, game.prompt.seat, BOX.sensible)
    assert advice.words.startswith(advice.option.label) and advice.words.endswith(".")
    return advice.option.id


def played(seed, bot="sensible", **options):
    game = znb.new_game(BOX.id, seed=seed, **options)
    bots.play_out(game, dict.fromkeys(range(game.setup.players), BOX.bots[bot]))
    return game


def test_it_carries_a_part_home():
    game = game_at("objectives = [helicopter, cdc, quarantine]; n3: Red; Red: part")
    while game.prompt.seat == 0:
        game.play(advised(game))
    assert game.view().mall.quests[0].progress == 1


def test_it_does_not_risk_the_last_life():
    game = play(game_at("zombies = [n3, w3]; Red: ammo = 1; survivors = 0"), "go:north")
    assert advised(game) in {"go:centre", "go:east", "go:west"}


def test_it_shoots_to_clear_the_store_that_it_needs():
    assert advised(play(game_at("n1: Red; zombies = [nw3, nw2]; moves left = 2"), "go:nw1")) in {
        "shoot:nw2",
        "go:nw2",
    }
    assert advised(play(game_at("n1: Red; nw2: zombie; moves left = 1"), "go:nw1")) == "shoot:nw2"


def test_it_leaves_frequency_cards_for_the_radio():
    def arrival(objective):
        game = game_at(
            f"objectives = [{objective}, helicopter, cure]; n1: Red; Red: ammo = 5; n: Frequency"
        )
        return advised(play(game, "go:n2"))

    assert arrival("army") == "take:frequency" != arrival("cdc")


def test_it_takes_a_supply_weapon_for_a_free_hand():
    game = game_at("south: Red; Red: supply token", draws=["axe-sun"])
    assert advised(play(game, "go:centre deliver")) == "yes"


def test_it_pushes_no_zombie_onto_a_human():
    game = play(
        game_at("ne1: Red; zombies = [n3, n2, n1, nw3, nw2, nw1, e1]"), "go:ne2 use:loud-crash"
    )
    while game.prompt.rule == "ability.loud-crash":
        game.play(advised(game))
    assert "spawn.overrun" not in cited(game) and "ability.loud-crash" in cited(game)
    game = play(game_at("ne1: Red; ne3: Blue; zombies = [n3, n2, n1, nw1, nw2, nw3]"), "go:ne2")
    assert "use:loud-crash" in ids(game) and advised(game) != "use:loud-crash"


def test_the_zombie_player_goes_for_the_barricade_or_a_kill_and_avoids_traps():
    assert advised(searching("n2: Red; zombies = [w1, w2, w3]", **VERSUS)) == "store:w"
    assert advised(searching("n2: Red; w1: trap", **VERSUS)) == "store:sw"
    horde = "horde = [hippie, doctor]; Zombie Hippie: marker = 4; Zombie Doctor: marker = 2"
    assert advised(searching(f"w3: Red; Red: ammo = 1; {horde}", **VERSUS)) == "horde:doctor"
    assert advised(searching(f"w3: Red; {horde}", **VERSUS)) == "horde:hippie"


def test_the_zombie_player_deals_the_symbol_of_the_fullest_stores():
    game = searching(
        "n2: Red; zombies = [ne1, ne2, ne3, e1, e2, e3]; hand = [Crowbar, Uzi, Machete]", **VERSUS
    )
    assert advised(play(game, "store:w store:sw")) == "deal:uzi-moon"


def test_the_thoughtful_bot_weighs_a_teams_moves_and_leaves_a_race_to_the_sensible_one():
    def reasons(mode):
        game = znb.new_game(BOX.id, seed=1, mode=mode)
        while game.view().mall.turns_taken < 3:
            option, reason = game.hint(bot="thoughtful")
            game.play(option)
            yield reason

    assert any("% after" in reason for reason in reasons("coop"))
    assert not any("% after" in reason for reason in reasons("competitive"))


@pytest.mark.parametrize("objective", OBJECTIVE_SIDES)
def test_the_rough_chance_rises_with_progress_and_falls_with_time_and_wounds(objective):
    def rough(text):
        start = f"objectives = [{objective}]; turns left = 20; {text}"
        return chance(game_at(start).view().mall)

    name = OBJECTIVE_SIDES[objective]["coop"].name
    assert rough(f'"{name}": progress = 2') > rough("") > rough("turns left = 12")
    assert rough("") > rough("Red: wounds = 7")


@pytest.mark.parametrize("mode", MODES)
def test_random_games_end_in_positions_that_can_be_saved(mode):
    for seed in range(12):
        game = played(seed, "random", mode=mode, players=MODES[mode].players[-1])
        BOX.check(state_of(game), game.setup)


@pytest.mark.parametrize("mode", ["coop", "competitive"])
@pytest.mark.parametrize("objective", OBJECTIVE_SIDES)
def test_bots_complete_every_side_of_every_objective(objective, mode):
    games = (played(seed, players=2, mode=mode, objectives=objective) for seed in range(10))
    quests = (quest for game in games for quest in game.view().mall.quests)
    assert any(quest.done and quest.objective == objective for quest in quests)


def endings(games, **options):
    return Counter(played(seed, **options).result.ending for seed in range(games))


@pytest.mark.full
def test_a_team_of_bots_wins_sometimes_and_less_as_it_gets_harder():
    games = dict.fromkeys(SURVIVORS, 150) | {"normal": 400}
    wins = {id: endings(n, players=2, difficulty=id)["objectives"] / n for id, n in games.items()}
    assert 0.35 <= wins["normal"] <= 0.75
    assert wins["easy"] > wins["normal"] > wins["hard"] > wins["epic"]


@pytest.mark.full
@pytest.mark.parametrize("mode", ["coop-vs-zombie", "competitive", "competitive-vs-zombie"])
def test_humans_and_zombies_both_win(mode):
    for players in MODES[mode].players:
        assert 0 < endings(30, players=players, mode=mode)["objectives"] < 30


def blundered(seed, mode):
    """A game of good moves and bad, in which the hint is asked for at every prompt."""
    rng = random.Random(seed)
    game = znb.new_game(BOX.id, rng.choice(MODES[mode].players), seed=seed, mode=mode)
    while game.prompt:
        hint = advised(game)
        game.play(hint if rng.random() < 0.75 else rng.choice(game.prompt.options))
    for step in game.history().forwards():
        BOX.check(step.snapshot.state, game.setup)
    return game


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("games", [2, pytest.param(20, marks=pytest.mark.full)])
def test_there_is_a_hint_wherever_people_stray(mode, games):
    assert all(blundered(seed, mode).result for seed in range(games))


@pytest.mark.parametrize("games", [1, pytest.param(20, marks=pytest.mark.full)])
@pytest.mark.parametrize("mode", ["coop", "competitive-vs-zombie"])
def test_the_planner_skips_only_what_cannot_be_best(mode, games, monkeypatch):
    def thoughts(game):
        return advised(game), prospects(game.view().mall, game.prompt.options)

    for seed in range(games):
        rng, game = random.Random(seed), znb.new_game(BOX.id, 3, seed=seed, mode=mode)
        while game.prompt:
            if game.prompt.rule == "turn.moves":
                with monkeypatch.context() as patch:
                    patch.setattr(Planner, "_ceiling", lambda *_: inf)
                    unpruned = thoughts(game)
                assert thoughts(game) == unpruned
            game.play(advised(game) if rng.random() < 0.75 else rng.choice(game.prompt.options))
