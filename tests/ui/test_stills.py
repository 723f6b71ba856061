"""What a saved notebook holds in place of a widget."""

import asyncio
import base64
import html
import re

import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import GUARDS, game_at
from tests.ui.driver import Driver
from zombie_nb.engine import bots
from zombie_nb.ui import page, still
from zombie_nb.ui.buttons import panel

WIDGET = "application/vnd.jupyter.widget-view+json"


@pytest.fixture
def outputs(monkeypatch):
    sent = []
    for module in page, still:
        monkeypatch.setattr(module, "display", lambda data, **how: sent.append((data, how)))
    return sent


def pictures(markup):
    return [base64.b64decode(each).decode() for each in re.findall(r'base64,([^"]*)', markup)]


def stills(table):
    return [each.still() for each in (table, table.board, table.question, table.log, table.odds)]


def test_a_page_sends_its_widget_and_then_its_still(outputs):
    table = Driver().table
    table._ipython_display_()
    (widget, _), (picture, _) = outputs
    assert widget[WIDGET]["model_id"] == table.model_id
    assert table.still() in picture["text/html"] and "Restroom" in pictures(table.still())[0]


def test_under_voila_no_still_is_ever_taken(outputs, monkeypatch):
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    monkeypatch.setattr(znb.Table, "still", lambda _: pytest.fail("taken"))
    driver = Driver()
    driver.table._ipython_display_()
    driver.follow_hint()
    assert [set(data) for data, _ in outputs] == [{"text/plain", WIDGET}]
    assert driver.table._stand_in not in still._stale


def test_by_default_nothing_that_a_page_holds_is_saved(outputs):
    class Quiz(page.Page):
        pass

    answer = panel("answer")
    answer.value = "forty-two"
    Quiz([], answer)._ipython_display_()
    assert "Quiz" in outputs[1][0]["text/html"] and "forty-two" not in str(outputs)


def test_a_still_that_fails_leaves_the_widget_working(outputs, monkeypatch, faults):
    monkeypatch.setattr(znb.Table, "still", lambda _: 1 / 0)
    Driver().table._ipython_display_()
    assert WIDGET in outputs[0][0] and faults.pop().exc_info[0] is ZeroDivisionError


def test_a_run_of_moves_takes_the_still_again_once(outputs, monkeypatch):
    monkeypatch.setattr(still, "REST_SECONDS", 0.01)

    async def play():
        table = Driver(bots={}).table
        table._ipython_display_()
        for _ in range(3):
            table.game.play(table.game.prompt.options[0])
        await asyncio.sleep(0.1)
        return table

    table = asyncio.run(play())
    _, (first, shown), (second, updated) = outputs
    assert updated == {**shown, "update": True}
    assert table.still() in second["text/html"] and table.still() not in first["text/html"]


@pytest.mark.parametrize("phase", ["chief", "approach", "destinations"])
def test_a_players_cards_and_dice_change_no_still(phase):
    def taken(card, dice):
        room = f"Security HQ: Red Pin-Up, Blue Pin-Up; {GUARDS}"
        game = game_at(f"phase = {phase}", room, f"Red: Security Camera, {card}", dice=[dice])
        driver = Driver(game)
        if phase == "approach":
            driver.press("Play Security Camera")
            assert str(dice[-1]) in driver.text("log")
        assert card in driver.text("hand")
        return stills(driver.table)

    assert taken("Threat", (1, 3, 3, 6)) == taken("Sprint", (2, 2, 4, 5))


@pytest.mark.parametrize("id", znb.GAMES)
def test_all_through_a_game_the_stills_are_a_spectators(id):
    game = znb.new_game(id, seed=3)
    for _ in range(12):
        table = znb.Table(game, dict.fromkeys(range(1, game.setup.players), "sensible"))
        taken = html.unescape("".join(stills(table)))
        public = [event.text for event in game.events()]
        assert game.rules.describe(game.view()) in taken and "".join(public[-1:]) in taken
        assert not [e for e in game.events(0) if e.text not in public and e.text in taken]
        asked = game.prompt
        assert not (asked.secret and asked.text in taken)
        assert not [each for each in asked.options if each.secret and f">{each.label}<" in taken]
        table.close()
        for _ in range(3):
            bots.move(game, game.prompt.seat, game.rules.sensible)


def test_a_guide_keeps_a_predictions_answer_out_of_its_still():
    guide = znb.pages.RulesGuide("mall-of-horror")
    walk = guide._walk
    walk.open(next(n for n, p in enumerate(walk.pages) if hasattr(p.task, "answer") and p.events))
    taken = html.unescape(guide.still())
    assert walk.page.title in taken and pictures(taken)
    assert not [event for event in walk.page.events if event.text in taken]


def test_the_odds_pages_keep_their_charts():
    lab, own = znb.pages.OddsLab(), znb.pages.Simulation(lambda dice: dice.pick(["<b>", "x"]))
    assert "48.2%" in pictures(lab.still())[0] and len(pictures(own.still())) == 2
    assert "<b>" not in own.still().replace("<p><b>", "")


def test_a_tree_is_shown_as_an_image():
    drawn = znb.pages.tree(lambda dice: dice.roll(2))
    assert pictures(drawn._repr_html_()) == [drawn] and 'alt="Tree of' in drawn._repr_html_()


def test_the_strategy_page_keeps_its_questions_and_what_was_found():
    inquiry = znb.pages.Inquiry("Who wins?", "mall-of-horror", {"bots": "random"})
    lab = znb.pages.StrategyLab(inquiry)
    assert "Who wins?" in lab.still() and "95% interval" not in lab.still()
    lab.play(2)
    assert "95% interval" in lab.still()


def test_a_door_shows_its_heading_and_then_its_table(data):
    assert "Join a table" in znb.pages.Join().still()
    Driver().follow_hint()
    door = Driver(door=znb.pages.Continue())
    assert "Continue a game" in door.table.still()
    door.buttons()[0].click()
    assert pictures(door.table.still())
