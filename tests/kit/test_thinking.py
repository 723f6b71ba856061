"""The thoughtful bot, in the manual's game with a sensible bot that is made reckless."""

from dataclasses import replace

import pytest

import zombie_nb as znb
from docs.supply_run import SupplyRun
from tests.ui.driver import Driver, walk
from zombie_nb.engine.bots import Advice, Bot
from zombie_nb.kit.thinking import Thinking

THINKING = Thinking(
    rivals=lambda view, prompt, usual: [each for each in prompt.options if each != usual],
    clock=lambda state: 0,
    ahead=1,
    how_far="to the end",
    worth=lambda state, setup, seat: 0.5,
    budget=300,
)


def reckless(thinking=THINKING):
    class Reckless(SupplyRun):
        id = "reckless"
        sensible = Bot("sensible", lambda view, prompt, luck: Advice(prompt.options[0], "Go on."))

    Reckless.thinking = thinking
    return Reckless()


def ahead(box, **more):
    return znb.position(box).change("haul = 9; the store: Beans, Beans, Beans, Beans").game(**more)


def test_it_leaves_the_sensible_move_on_clear_evidence_and_gives_its_figures():
    game = ahead(reckless(), seed=1)
    option, reason = game.hint(bot="thoughtful")
    assert (game.hint().option.id, option.id) == ("search", "run")
    assert "sensible bots playing to the end" in reason and reason.count("% after") == 2
    assert game.hint(bot="thoughtful").reason == reason and game.moves == 0


def test_it_keeps_to_the_sensible_move_when_no_lead_is_clear():
    option, reason = ahead(reckless(replace(THINKING, evidence=99)), seed=1).hint(bot="thoughtful")
    assert option.id == "search" and reason.startswith("Go on. No other move is clearly better.")


def test_with_no_rival_it_says_so():
    game = ahead(reckless(replace(THINKING, rivals=lambda *_: ())), seed=1)
    assert game.hint(bot="thoughtful").reason == "Go on. No other move is worth trying."


def test_it_thinks_with_real_dice_too():
    game = znb.new_game(reckless(), seed=1, dice="manual")
    while game.prompt.chance or not game.view().haul:
        game.play(game.luck() if game.prompt.chance else "search")
    assert "% after" in game.hint(bot="thoughtful").reason


def test_its_games_repeat_and_it_wins_more():
    box = reckless()
    run = znb.simulate(box, 20, bots={0: "thoughtful"}, seed=1, rotate=True)
    assert run.game(3).result == run.results[3]
    assert run.to_frame().bot_0_won.sum() > run.to_frame().bot_1_won.sum()


@pytest.mark.parametrize("better", [True, False])
def test_a_table_offers_it_only_where_it_is_better(better):
    box = reckless(replace(THINKING, better=lambda setup: better))
    table = Driver(door=znb.Table(ahead(box, seed=1), bots={1: "thoughtful"}))
    table.press("Hint")
    if better:
        table.press("Think harder")
    assert ("% after" in table.text("notice")) == better
    table.press("New game")
    assert ("thoughtful" in dict(seats(table)[1].options).values()) == better


def seats(table):
    return [each for each in walk(table.table) if getattr(each, "description", "") == "Played by"]


def test_the_form_refuses_it_for_a_setup_in_which_it_is_no_better():
    box = reckless(replace(THINKING, better=lambda setup: setup.players == 2))
    table = Driver(door=znb.Table(game := ahead(box, seed=1), bots={1: "thoughtful"}))
    table.press("New game")
    next(w for w in walk(table.table) if getattr(w, "description", "") == "Players").value = 3
    table.press("Start the game")
    assert table.table.game is game
    seats(table)[1].value = "sensible"
    table.press("Start the game")
    assert table.table.game.setup.players == 3
