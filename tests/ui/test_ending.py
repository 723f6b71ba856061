"""The end screen: whose side it takes, what it recalls, and its buttons."""

import re

import pytest

import zombie_nb as znb
from tests.ui.driver import THREE_BOTS, Driver
from zombie_nb.engine import bots
from zombie_nb.engine.events import Result
from zombie_nb.kit.box import Ending
from zombie_nb.kit.panels.parts import Panel, check
from zombie_nb.ui.table.ending import _headline
from zombie_nb.ui.table.turning_points import MOST, turning_points


@pytest.fixture(scope="module")
def played():
    """A finished game, and the round in which a spectator was told each sentence."""
    game, rounds = znb.new_game("mall-of-horror", players=4, seed=7), {}
    while game.prompt:
        told, before = game.told, game.rules.clock(game.view())[0]
        bots.move(game, game.prompt.seat, game.rules.sensible)
        for event in game.history().seen(None, told):
            rounds.setdefault(event.text, set()).update({before, game.rules.clock(game.view())[0]})
    return game, rounds


@pytest.fixture
def game(played):
    return played[0].fork()


def headline(driver):
    return re.search("<h2>(.*?)</h2>", driver.html("ending"))[1]


def test_it_closes_stays_closed_while_looking_back_and_opens_again(game):
    driver = Driver(game)
    (words,) = driver.find("ending")
    assert game.result.reason in driver.text("ending") and "<svg" in words.value
    assert words.spoken and not driver.find("reopen")
    driver.press("Close")
    assert not driver.find("finale") and not words.spoken
    driver.screen.guard(lambda: driver.screen.model.look_at(3))
    assert not driver.find("reopen")
    driver.press("Back to the game")
    assert not driver.find("finale")
    driver.press("See the ending")
    assert game.result.reason in driver.text("ending")


def test_an_ending_that_was_closed_does_not_hide_the_next(game):
    driver = Driver(game)
    driver.press("Close")
    game.undo()
    assert not driver.find("finale") and not driver.find("reopen")
    game.redo()
    assert driver.labels("farewell") == ["Rematch", "Close"]


def test_a_rematch_keeps_the_seats_and_throws_new_dice(game):
    driver = Driver(game)
    driver.buttons("farewell")[0].click()
    assert (driver.game.result, list(driver.screen.model.bots)) == (None, [1, 2, 3])
    assert driver.game.setup.seed != game.setup.seed and not driver.find("finale")


@pytest.mark.parametrize(("seated", "seat"), [(THREE_BOTS, 0), ({2: "random"}, None)])
def test_it_takes_a_lone_persons_side_and_nobodys_on_a_shared_screen(
    game, monkeypatch, seated, seat
):
    def ending(self, view, result):
        side = "right" if view == game.view(seat) else "wrong"
        return Ending(f"The {side} <side>", objectives=(Panel((check("Keys found", True),)),))

    monkeypatch.setattr(type(game.rules), "ending", ending)
    driver = Driver(game, seated)
    assert headline(driver) == "The right &lt;side&gt;" and "Keys found" in driver.text("ending")


@pytest.mark.parametrize(
    ("winners", "seat", "words"),
    [
        ((), 0, "Not this time"),
        ((0,), 0, "You win!"),
        ((0, 2), 2, "You and Ann win!"),
        ((1,), 0, "Bo wins"),
        ((0, 1), None, "Ann and Bo win"),
        ((0, 1, 2), None, "You all win!"),
    ],
)
def test_a_game_with_no_ending_of_its_own_is_headed_from_the_viewers_side(winners, seat, words):
    assert _headline(Result(winners, "", ""), ("Ann", "Bo", "Cy"), seat) == words


def test_a_game_with_no_ending_of_its_own_shows_its_board(game, monkeypatch):
    monkeypatch.setattr(type(game.rules), "ending", lambda *_: None)
    driver = Driver(game)
    assert "win" in headline(driver) and "Parking Lot" in driver.text("ending")


def test_turning_points_are_only_what_the_viewer_saw(game, monkeypatch):
    monkeypatch.setattr(type(game.rules), "importance", lambda _, event: bool(event.audience))
    own = {event.text for event in game.events(0) if event.audience}
    recalled = {point.text for point in turning_points(game.rules, game, 0)}
    assert recalled and recalled <= own
    assert "Turning points" in Driver(game).text("ending")
    assert "Turning points" not in Driver(game.fork(), {}).text("ending")


def test_turning_points_are_the_highest_then_spread_out_in_order_with_their_rounds(
    played, monkeypatch
):
    game, rounds = played
    events = list(game.events())
    top = events[len(events) // 2 + 1]
    monkeypatch.setattr(type(game.rules), "importance", lambda _, event: 1 + (event is top))
    points = turning_points(game.rules, game, None)
    assert len(points) == MOST and top.text in [point.text for point in points]
    assert all(point.clock in rounds[point.text] for point in points)
    numbers = [int(point.clock.split()[1]) for point in points]
    assert numbers == sorted(numbers) and numbers[0] < numbers[-1]
