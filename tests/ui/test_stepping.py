"""A paused table, and the odds that are worked out between clicks."""

import asyncio

import pytest

import zombie_nb as znb
from tests.engine.test_stepping import BREAK_IN
from tests.ui.driver import Driver


def paused(game, bots=None):
    return Driver(door=znb.Table(game, bots, paused=True))


def test_a_paused_table_shows_only_what_has_been_stepped_to():
    game = znb.position(BREAK_IN).game(seed=1)
    table = paused(game, {1: "sensible", 2: "sensible"})
    assert "break into" not in table.text("log")
    for moment in iter(game.step, None):
        assert moment.text in table.text("log")
        assert all(later.text not in table.text("log") for later in game.story()[game.shown :])
    assert table.mode == "playing" and game.moves == 0


def test_its_own_buttons_and_the_games_steps_move_one_bookmark():
    game = znb.position(BREAK_IN).game(seed=1)
    table = paused(game, {1: "sensible", 2: "sensible"})
    table.press("Forward")
    assert game.step() == game.story()[1]
    table.press("Back")
    assert game.step() == game.story()[1]
    table.press("Continue")
    assert game.step() is None and game.moves


def test_a_move_at_a_paused_table_waits_to_be_stepped_through():
    game = znb.new_game("zombie-mall", 1, seed=1)
    table, told = paused(game), len(game.events())
    game.next_phase()
    table.buttons("choices")[0].click()
    assert table.mode == "playing" and game.step() == game.story()[told]


async def finished(table):
    while 'data-finished="false"' in table.html("what-if"):
        await asyncio.sleep(0)
    return table.text("what-if")


def weighing(game):
    table = Driver(game, dict.fromkeys(range(1, game.setup.players), "sensible"))
    table.press("Odds: off")
    table.press("What if?")
    return table


def fight():
    return znb.position("Zombie Plague; (16, 11): Ada (facing = south); (16, 12): zombie").game(
        seed=1
    )


def test_what_if_lists_the_options_before_any_work_and_then_fills_them_in():
    async def use():
        table = weighing(game := fight())
        assert "%" not in table.text("what-if")
        assert game.prompt.options[0].label in table.text("what-if")
        text = await finished(table)
        assert "%" in text and "They assume fair dice" in text and game.moves == 0

    asyncio.run(use())


@pytest.mark.parametrize("click", ["Odds: on", "Chances"])
def test_what_if_stops_working_when_it_is_put_away(click):
    async def use():
        table = weighing(fight())
        await asyncio.sleep(0.02)
        table.press(click)
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        assert not table.html("what-if")

    asyncio.run(use())
