"""The players choose their roles, and each is told the goal of theirs."""

from itertools import permutations

import pytest

import zombie_nb as znb
from tests.games.kit import ids, refused
from tests.games.zombie_mall.positions import in_hall, mall, play, player
from zombie_nb.engine import bots
from zombie_nb.games.zombie_mall import BOX


def new_game(players, *scenario):
    return znb.new_game("zombie-mall", players, seed=1, scenario=scenario, draft=False)


@pytest.mark.rules("scenario.mix")
@pytest.mark.parametrize(("mother", "coach"), list(permutations(range(3), 2)))
def test_any_player_can_take_any_role(mother, coach):
    game = new_game(3, "push")
    while game.prompt.rule == "scenario.mix":
        game.play({mother: "cast:mother", coach: "cast:coach"}.get(game.prompt.seat, "cast:none"))
    hands = {mother: ("pregnant",), coach: ("lamaze-coach",)}
    assert [each.cards for each in mall(game).players] == [hands.get(n, ()) for n in range(3)]


@pytest.mark.rules("scenario.casting")
def test_a_role_goes_once_and_every_role_is_filled():
    game = play(new_game(4, "manhunt"), "cast:convict")
    assert ids(game) == ["cast:police", "cast:officer", "cast:none"]
    assert refused(game, "cast:convict") == "scenario.mix"
    assert refused(play(game, "cast:none"), "cast:none") == "scenario.casting"
    assert mall(play(game, "cast:officer")).plots[0].seats == (3, 2, 0)


def test_a_player_may_have_a_role_in_each_scenario():
    game = play(new_game(3, "push", "lawn"), "cast:coach cast:mother cast:retiree")
    assert player(game).cards == ("lamaze-coach", "retired", "handicapped", "obnoxious")


def test_nothing_is_asked_where_there_is_no_choice():
    assert new_game(3, "escape").prompt.rule == "base.tokens"
    assert new_game(1, "lawn").prompt.rule == "scenario.lawn"


def test_bots_fit_their_roles_round_a_persons_choice():
    game = play(new_game(4, "push", "field-trip"), "cast:none")
    while game.prompt.rule == "scenario.mix":
        bots.move(game, game.prompt.seat, BOX.sensible)
    assert [plot.seats for plot in mall(game).plots] == [(1, 2), (0, 3)]


def test_the_goal_is_that_of_the_scenario_and_then_of_the_side():
    game = new_game(3, "long-arm")
    hunt = "The police hunt the gangster (The Long Arm of the Law)."
    assert BOX.goal(game.view(0)) == hunt
    play(game, "cast:gangster cast:police")
    assert BOX.goal(game.view(0)).startswith("Outlive the police")
    assert BOX.goal(game.view(1)).startswith("Arrest the gangster")
    assert BOX.goal(game.view()) == hunt
    assert BOX.goal(game.view(2)) == f"{hunt} You have no role, and play for points."


def test_the_goal_names_the_radio_only_with_an_escape():
    assert "radio" in BOX.goal(new_game(1, "escape", "lawn").view(0))
    assert "radio" not in BOX.goal(new_game(1, "lawn").view(0))


def test_a_zombie_players_goal_is_the_humans():
    game = in_hall("phase = Move, moves left = 1; E5: Red; T1: Blue (zombie player)", 2)
    assert BOX.goal(game.view(1)).startswith("You are a zombie.")
