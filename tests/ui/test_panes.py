"""A table's panels in cells of their own."""

import ipywidgets as widgets
import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import GUARDS, game_at
from tests.ui.driver import THREE_BOTS, Driver, walk
from zombie_nb.engine import bots
from zombie_nb.ui.table.panes import Pane

NAMES = "board", "question", "log", "odds"


def panes(driver):
    return [Driver(door=getattr(driver.table, name)) for name in NAMES]


def test_a_pane_is_made_when_it_is_asked_for_and_only_once():
    def made():
        return sum(isinstance(each, Pane) for each in widgets.widget._instances.values())

    before, driver = made(), Driver()
    driver.follow_hint()
    assert made() == before
    log = driver.table.log
    assert driver.table.log is log and made() == before + 1
    log.close()
    driver.follow_hint()
    assert driver.table.log is not log
    driver.table.close()
    assert made() == before


@pytest.mark.parametrize("id", znb.GAMES)
def test_the_lone_question_plays_and_the_rest_follow_into_a_new_game(id):
    game = znb.new_game(id, seed=3)
    table = Driver(game, dict.fromkeys(range(1, game.setup.players), "sensible"))
    board, question, log, odds = panes(table)
    table.press("Odds: off")
    for _ in range(2):
        table.screen.guard(table.screen.resume)
        for _ in range(8):
            question.follow_hint()
            assert log.html("log") == table.html("log")
            assert odds.html("ahead") == table.html("ahead") != ""
        assert table.game.moves >= 4
        assert table.screen.board.canvas in walk(board.table)
        table.press("New game")
        table.press("Start the game")
    assert table.game is not game


def test_the_panes_of_a_paused_table_show_only_what_has_been_stepped_to():
    game = znb.new_game("mall-of-horror", players=4, seed=7)
    game.play_out(until="round")
    game.shown = 0
    table = Driver(door=znb.Table(game, THREE_BOTS, paused=True))
    _, question, log, _ = panes(table)
    first, second = (moment.text for moment in game.story()[:2])
    game.step()
    assert question.text("ask") == f"Paused{first}"
    assert first in log.text("log") and second not in log.text("log") + table.table.log.still()


def test_the_panes_keep_a_shared_screens_cover():
    room = f"Security HQ: Red Pin-Up, Blue Pin-Up; {GUARDS}"
    table = Driver(game_at("phase = chief", room, "Red: Threat; Blue: Sprint"), None)
    question = panes(table)[1]

    def held():
        return str([w.get_state() for each in panes(table) for w in walk(each.table)])

    question.press("Nobody")
    assert "Threat" not in held()
    question.press("I am Red: show me")
    assert "Threat" in question.text("hand") and "Threat" in held()
    question.press("Vote for Blue")
    assert "Threat" not in held()


def test_the_panes_follow_to_a_shared_table_and_back(data):
    table = Driver()
    _, question, log, _ = panes(table)
    table.press("Invite")
    assert table.screen.log in walk(log.table)
    question.press("Close the table")
    question.press("Close it for everyone")
    question.follow_hint()
    assert table.game.moves and log.html("log") == table.html("log")


def test_a_sheet_left_open_at_the_table_does_not_hold_up_a_lone_panel():
    table = Driver()
    question = panes(table)[1]
    table.press("How to play")
    question.buttons("choices")[0].click()
    assert not table.find("sheet") and question.mode == "asking" and table.game.moves > 1


def test_the_lone_board_has_the_ending():
    table = Driver()
    board = panes(table)[0]
    assert not board.find("finale")
    table.game.play_out()
    assert table.game.result.reason in board.text("ending")
    board.press("Close")
    board.press("See the ending")
    board.press("Rematch")
    assert not table.game.result and not board.find("finale")


def test_the_lone_odds_need_no_switch_and_end_with_the_luck():
    table = Driver(bots={})
    odds = panes(table)[3]
    assert odds.html("ahead") and not table.find("ahead") and not odds.html("luck")
    game = table.game
    for _ in range(40):
        bots.move(game, game.prompt.seat, game.rules.sensible)
    game.play_out()
    assert "Luck against expectation" in odds.text("luck") and not table.html("luck")
