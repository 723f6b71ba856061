"""A fight in the Long Arm: one attack a turn, from which the defender may run."""

from fractions import Fraction

import pytest

from tests.games.kit import cited, ids, refused
from tests.games.zombie_mall.positions import in_hall, mall, option, play, player
from zombie_nb.engine import bots
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.content.plan import SQUARES
from zombie_nb.kit.box import Moment


def duel(changes="", players=2, dice=()):
    """Red, the police, is next to Blue, the gangster, with 2 movement points."""
    text = "phase = Move, moves left = 2; E5: Red; Red: Police Chief; E6: Blue; Blue: Gang Leader"
    return in_hall(f"{text}, adrenaline = 3; {changes}", players, scenario="long-arm", dice=dice)


def advised(game):
    return bots.advice(game, game.prompt.seat, BOX.sensible).option.id


@pytest.mark.rules("scenario.long-arm-fights")
def test_a_healthy_defender_is_asked_and_loses_at_most_one_bandage_a_turn():
    game = play(duel("phase = Combat", dice=[9, 0, 1, 2, 9, 3]), "attack:1")
    assert (game.prompt.seat, ids(game)[0]) == (1, "stand")
    play(game, "stand")
    assert (player(game, 1).bandages, game.prompt.rule) == (2, "base.move")
    assert refused(game, "attack:1") == "pvp.when"


@pytest.mark.parametrize("moves", ["attack:1 stand", "attack:2"])
def test_the_one_attack_is_shared_with_attacks_on_anybody_else(moves):
    game = play(duel("E4: Green", 3, dice=[9, 0]), moves)
    assert [id for id in ids(game) if id.startswith("attack")] == []


@pytest.mark.rules("scenario.long-arm-fights")
def test_running_costs_an_adrenaline_and_spends_the_attack_with_no_roll():
    game = duel("E5: Blue; Blue: Lazy; K9: zombie")
    assert "may run" in option(game, "attack:1").note
    play(game, "attack:1 flee:E6")
    runner = player(game, 1)
    assert (runner.at, runner.adrenaline, runner.bandages, runner.points) == (
        SQUARES["E6"],
        2,
        3,
        0,
    )
    assert "pvp.roll" not in cited(game)
    assert (mall(game).turn.left, refused(game, "attack:1")) == (2, "pvp.when")


def test_the_defender_runs_as_from_a_zombie():
    game = play(duel("E7: zombie"), "attack:1")
    assert (refused(game, "flee:E7"), refused(game, "flee:G6")) == ("base.steps", "base.map")
    spots = BOX.scene(Moment(game.view(1), prompt=game.prompt)).hotspots
    assert {("stand",), ("flee:F6",)} <= {spot.play for spot in spots}


@pytest.mark.parametrize("stuck", ["adrenaline = 0", "Pregnant, in labour"])
def test_a_defender_who_cannot_run_is_not_asked(stuck):
    game = play(duel(f"Blue: {stuck}", dice=[9, 0]), "attack:1")
    assert (game.prompt.seat, player(game, 1).bandages) == (0, 2)


def test_nobody_runs_from_an_ordinary_attack():
    game = play(duel("E4: Green", 3, dice=[9, 0]), "attack:2")
    assert (game.prompt.seat, player(game, 2).bandages) == (0, 2)


def test_the_odds_are_the_defenders_own_and_say_that_the_enemy_may_run():
    def forecasts(game):
        return {each.title: each for each in BOX.forecaster.ahead(game.view(), game.prompt)}

    game = duel()
    assert "doesn't run" in forecasts(game)["On offer now"].assumes
    # Each side adds 2, so the dice alone decide.
    standing = forecasts(play(game, "attack:1"))["If you stand"]
    assert dict(standing.chances) == dict.fromkeys(("Beat Red", "Lose to Red"), Fraction(45, 100))


def test_the_bot_runs_from_a_kill_or_an_arrest_and_otherwise_stands():
    def answer(changes=""):
        return advised(play(duel(changes), "attack:1")).partition(":")[0]

    assert (answer(), answer("E5: Blue")) == ("stand", "flee")
    assert answer("Blue: bandages = 1") == "flee"


def test_the_bot_does_not_scare_off_a_gangster_whom_it_can_arrest():
    assert advised(duel("E5: Blue; moves left = 0")) == "stop"
    assert advised(duel("E5: Blue (adrenaline = 0); moves left = 0")) == "attack:1"
