import asyncio
import json

import pytest

import zombie_nb as znb
from tests.ui.driver import Driver, walk
from tests.ui.test_reload import reload, written  # noqa: F401
from zombie_nb.ui.strategy import Inquiry, StrategyLab

RANDOM = {"bots": "random"}


def page():
    alone = Inquiry("Who wins?", "mall-of-horror", RANDOM)
    both = Inquiry("Which?", "zombie-mall", RANDOM | {"rounds": 5}, RANDOM | {"rounds": 6})
    return Driver(door=StrategyLab(alone, both))


def test_the_buttons_offer_more_games_only_once_some_have_been_played():
    lab = page()
    lab.press("Play 20 games")
    assert lab.labels("search")[0] == "Play 20 more"
    lab.press(znb.GAMES["zombie-mall"].title)
    assert lab.labels("search")[0] == "Play 20 games"


def test_a_game_that_was_not_played_is_refused_under_its_button():
    lab = page()
    lab.table._guard(lambda: lab.table.play(3))
    lab.table._number.value = 99
    lab.press("Open it at the table")
    above, below = lab.find("notice")
    assert not above.value
    assert "Game 99 has not been played. Choose one from 0 to 2." in below.value
    shown = list(walk(lab.table))
    assert shown.index(below) == shown.index(lab.find("csv")[0]) + 1
    lab.press(znb.GAMES["zombie-mall"].title)
    assert not lab.text("notice")


def test_a_reload_brings_back_every_questions_games(reload):  # noqa: F811
    lab = page()
    lab.table._guard(lambda: lab.table.play(3))
    first = lab.html("csv")
    lab.press(znb.GAMES["zombie-mall"].title)
    lab.table._guard(lambda: lab.table.play(2))
    reload(lab)
    again = page()
    assert "2 games each" in again.text("answer")
    assert "stopping whenever you like" in again.text("answer")
    assert again.html("csv") == lab.html("csv")
    again.press("Mall of Horror")
    assert again.html("csv") == first


def test_a_refusal_stops_no_run_and_a_stopped_run_comes_back_stopped(reload, monkeypatch):  # noqa: F811
    monkeypatch.setattr("zombie_nb.ui.strategy.SLICE", 0.05)

    async def play():
        lab = page()
        lab.press("Play 1,000 games")
        lab.table._guard(lab.table._slice)
        lab.table._number.value = -1
        lab.press("Open it at the table")
        lab.table._guard(lab.table._slice)
        assert "has not been played" in lab.text("notice")
        lab.press("Stop")
        return lab

    lab = asyncio.run(play())
    reload(lab)
    assert page().html("csv") == lab.html("csv") != ""


@pytest.mark.parametrize(
    "wrong", [{"seed": 10**40}, {"at": 2}, {"wanted": [1]}, {"wanted": [-1, 0]}, {"at": "x"}]
)
def test_a_damaged_address_is_owned_up_to(wrong, monkeypatch):
    place = {"seed": 1, "at": 0, "wanted": [1, 0]} | wrong
    monkeypatch.setenv("QUERY_STRING", f"strategy={written(json.dumps(place))}")
    lab = page()
    assert "address is damaged" in lab.text("notice") and "Make a guess" in lab.text("answer")


def test_an_answer_is_in_sentences_with_no_ids():
    lab = page()
    lab.table._guard(lambda: lab.table.play(3))
    assert "of these games" in lab.text("answer")
    assert "The helicopter" in lab.text("answer") or "Nobody is left" in lab.text("answer")
    assert not [id for id in ("few-left", "no-survivors") if id in lab.text("answer")]
    lab.press(znb.GAMES["zombie-mall"].title)
    lab.table._guard(lambda: lab.table.play(2))
    assert "In A, “Round limit” is 5. In B, “Round limit” is 6." in lab.text("answer")
    assert "With B, Red" in lab.text("answer")
