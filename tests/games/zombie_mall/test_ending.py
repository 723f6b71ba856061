"""How a game's end is told, and the tips on the way there."""

import pytest

import zombie_nb as znb
from tests.games.zombie_mall.positions import in_mall, play
from zombie_nb.engine import bots
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.content.parts import SCENARIOS


def headlines(game):
    seats = *range(game.setup.players), None
    return [BOX.ending(game.view(seat), game.result).headline for seat in seats]


def test_an_escape_is_told_to_each_seat_in_its_own_terms():
    game = in_mall("phase = Move, moves left = 1, help called; A9: Red; Blue: out for good", 2)
    play(game, "escape")
    assert headlines(game) == [
        "You get out alive",
        "Red gets out without you",
        "Red gets out alive",
    ]
    ranked = sorted(game.events(), key=BOX.importance, reverse=True)
    assert ranked[0].text == "Red escapes from the mall!"


def test_a_chase_is_headed_by_the_side_that_won():
    text = "phase = Move; E5: Red (bandages = 1); F5: Blue; turn = Blue; Red: adrenaline = 0"
    game = play(in_mall(text, 2, scenario="long-arm", dice=[9, 0]), "attack:0")
    feat = "The gangster beats the law"
    assert headlines(game) == [f"{feat}: you lose", f"{feat}: you win", feat]


def test_an_arrest_is_a_turning_point():
    text = "phase = End; E5: Red, Blue"
    game = in_mall(text, 2, scenario="long-arm", dice=[9])
    assert max(game.events(), key=BOX.importance).text.endswith("Blue is caught.")


def test_the_round_limit_and_a_last_stand_have_headlines_of_their_own():
    def ended(scenario):
        game = znb.new_game("zombie-mall", 1, seed=1, rounds=1, scenario=scenario)
        game.play_out(bots="sensible")
        return headlines(game)[0]

    assert ended("escape").startswith("Time runs out")
    assert ended("lawn") == "You hold out for 1 turn"


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize("bot", ["sensible", "random"])
def test_every_decision_has_a_tip_and_every_game_an_ending(scenario, bot):
    game = znb.new_game("zombie-mall", 3, seed=2, scenario=scenario, zombie_players=True, rounds=8)
    while game.prompt:
        assert game.prompt.rule in BOX.tips
        bots.move(game, game.prompt.seat, BOX.bots[bot])
    ending = BOX.ending(game.view(0), game.result)
    assert ending.objectives[0].parts[0].parts[0].text == SCENARIOS[scenario].title
    assert all(headlines(game)) and ending.picture
