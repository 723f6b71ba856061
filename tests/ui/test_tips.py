"""Which tip the page is given. Whether it is shown is the browser's affair."""

import re

import pytest

import zombie_nb as znb
from tests.ui.driver import Driver

BOX = znb.GAMES["mall-of-horror"]


@pytest.fixture(autouse=True)
def a_tip_for_every_rule(monkeypatch):
    monkeypatch.setattr(type(BOX), "tips", {id: f"About <{id}>." for id in BOX.rules})


def test_a_decision_has_its_tip_and_a_roll_has_none():
    driver = Driver()
    assert f"About <{driver.game.prompt.rule}>." in driver.text("tip")
    refereed = Driver(znb.new_game(BOX.id, players=4, dice="manual"))
    assert refereed.game.prompt.chance and not refereed.text("tip")


def test_on_a_shared_screen_a_secret_question_has_its_tip_behind_the_cover_for_each_reader():
    driver, readers = Driver(bots={}), set()
    for _ in range(150):
        asked = driver.screen.model.prompt()
        if not asked:
            assert not driver.html("tip")
        else:
            reader = re.search(r'data-reader="(\d?)"', driver.html("tip"))[1]
            assert reader == (str(asked.seat) if asked.secret else "")
            readers.add(reader)
        if len(readers) == 3:
            return
        driver.follow_hint()
    pytest.fail("No two people were asked a secret question.")
