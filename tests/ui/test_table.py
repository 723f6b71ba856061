import asyncio
import random

import ipywidgets as widgets
import pytest

import zombie_nb as znb
from tests.games.kit import profile
from tests.games.mall_of_horror.positions import GUARDS, SPREAD, game_at, where
from tests.ui.driver import THREE_BOTS, Driver
from zombie_nb.games.mall_of_horror.board.plan import ROOMS
from zombie_nb.games.mall_of_horror.rules.phases import opening
from zombie_nb.ui.table import playback


def live_widgets():
    return len(widgets.widget_serialization["from_json"].__globals__["_instances"])


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_any_game_can_be_played_by_pressing_buttons_at_random_and_leaks_no_widgets(game_id):
    rng, setup = random.Random(1), profile(game_id).QUICK[0]
    game = znb.new_game(game_id, seed=1, **setup)
    driver = Driver(game, dict.fromkeys(range(2, game.setup.players), "sensible"))
    before = live_widgets()
    for _ in range(250):
        if driver.mode == "over":
            break
        assert 1 <= len(driver.buttons("choices")) <= 10
        where = rng.choices(["choices", "extras", "playback", "board"], [12, 2, 1, 2])[0]
        if where == "board":
            driver.click_board(rng.uniform(0, 1000), rng.uniform(0, 560))
        elif buttons := [each for each in driver.buttons(where) if not each.disabled]:
            rng.choice(buttons).click()
    assert game.moves > 10
    assert live_widgets() == before


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_any_game_starts_from_its_form_and_has_a_primer(game_id):
    driver = Driver(znb.new_game(game_id, seed=1), None)
    first = driver.game
    driver.press("How to play")
    assert first.rules.credit in driver.text("primer")
    driver.press("Close")
    driver.press("New game")
    driver.press("Start the game")
    assert driver.game is not first
    assert (driver.game.rules, driver.game.setup.options) == (first.rules, first.setup.options)


def test_following_the_hints_reaches_the_end_screen_and_play_again_keeps_the_seats():
    driver = Driver()
    while driver.mode != "over":
        driver.follow_hint()
    assert driver.game.result.reason in driver.text("ending")
    driver.press("Rematch")
    assert (driver.game.result, driver.text("ending"), driver.mode) == (None, "", "asking")
    assert list(driver.screen.model.bots) == [1, 2, 3]


def test_thinking_harder_says_that_it_is_at_work_and_is_offered_once_a_hint():
    table, told = Driver(), []
    table.press("Hint")
    table.find("notice")[0].observe(lambda change: told.append(change.new), "value")
    table.press("Think harder")
    assert "Thinking…" in told[0] and "Hint." in told[-1]
    assert table.labels("extras") == ["Hint"]


def test_step_shows_one_event_and_stops_at_a_person():
    driver = Driver()
    table, game = driver.table, driver.game
    assert table.step().startswith("Waiting for Red (seat 0): You rolled")
    assert game.moves == 0
    game.play(game.prompt.options[0])
    assert game.events()[-1].text in driver.text("log")
    assert table.step().startswith("Blue's")
    assert (game.moves, game.events()[-1].text in driver.text("log")) == (2, False)
    assert table.step() == game.events()[-1].text
    assert game.moves == 2
    assert "Waiting for Red" in table.next_phase()
    assert game.prompt.seat == 0


def test_next_phase_stops_at_each_phase_of_a_game_of_bots():
    driver = Driver(bots=dict.fromkeys(range(4), "random"))
    phases = []
    for _ in range(7):
        driver.table.next_phase()
        phases.append(driver.html("phases").split('aria-current="step">')[1].split("<")[0])
    assert phases == ["Truck", "Chief", "Approach", "Destinations", "Move", "Attack", "Truck"]
    while not driver.table.next_phase().count("The game is over"):
        pass
    assert driver.game.result


def test_a_function_can_be_a_bot_and_bad_bots_are_named():
    game = znb.new_game("mall-of-horror", seed=1)
    table = znb.Table(game, bots={0: lambda view, prompt: prompt.options[-1]})
    last = game.prompt.options[-1]
    table.step()
    assert where(game.view(), "Red Gunman") == last.value[1]
    for bots, cause in [
        ({4: "random"}, "seat must be a whole number from 0 to 3"),
        ({1: "clever"}, "no bot called 'clever'"),
        ("sensible", "bots maps seats"),
    ]:
        with pytest.raises(znb.ZombieError, match=cause):
            znb.Table(game, bots=bots)
    with pytest.raises(znb.ZombieError, match="needs a game"):
        znb.Table("mall-of-horror")


def test_a_click_on_a_room_goes_there_and_an_illegal_one_shows_its_rule():
    driver = Driver(game_at("phase = destinations", SPREAD))
    driver.click_board(*ROOMS[2].centre)
    assert "Cachou is closed" in driver.text("notice")
    assert "Choosing a destination" in driver.text("notice")
    driver.click_board(*ROOMS[5].centre)
    assert "Red to the Security HQ" in driver.text("log")


def test_a_lone_person_with_nothing_to_play_is_passed_for_and_a_wasted_card_warns():
    rooms = f"Security HQ: Red Pin-Up, Blue Pin-Up; {GUARDS}"
    driver = Driver(game_at("phase = chief", rooms, "Red: Sprint"))
    driver.press("Continue")
    assert driver.game.prompt.rule == "vote.ballot"

    rooms = f"{GUARDS}; Supermarket: Red Pin-Up, 4 zombies"
    driver = Driver(
        game_at("phase = attack, next attack = Supermarket", rooms, "Red: Hardware, Hidden")
    )
    driver.press("Play Hardware")
    assert "all the same" in driver.text("ask")
    driver.press("Cancel")
    assert (driver.game.moves, driver.labels()[0]) == (0, "Pass")


def test_bots_hear_an_offer_and_answer_it_before_anyone_votes():
    rooms = f"Restroom: Red Pin-Up, Blue Pin-Up, Green Pin-Up, 3 zombies; {GUARDS}"
    driver = Driver(game_at("phase = attack", rooms), {1: "random", 2: "sensible", 3: "random"})
    if driver.mode == "playing":
        driver.press("Continue")
    driver.press("Talk")
    driver.press(next(label for label in driver.labels() if label.endswith("against Blue")))
    assert "Green: “" in driver.text("log")
    assert list(driver.game.prompts) == [0, 1, 2]


def test_looking_back_changes_nothing_until_play_goes_on_from_there():
    driver = Driver()
    driver.follow_hint()
    second_question, board = driver.game.prompt, driver.screen.board.scene
    moves = driver.game.moves
    driver.follow_hint()
    latest = driver.game.moves
    while (
        second_question.text[11:18] not in driver.text("ask")
        or "Red rolls" not in driver.text("ask")
        or driver.mode != "looking_back"
    ):
        driver.press("Back")
    assert driver.game.moves == latest
    assert driver.screen.board.scene != board
    driver.press("Forward")
    driver.press("Back")
    driver.press("Play on from here")
    assert (driver.game.moves, driver.game.prompt, driver.mode) == (
        moves,
        second_question,
        "asking",
    )


def test_the_timeline_scrubs_to_the_start_and_back():
    driver = Driver()
    driver.follow_hint()
    page = driver.page()
    slider = driver.screen.playback._timeline
    slider.value = 0
    assert (driver.mode, driver.text("log")) == ("looking_back", "")
    driver.press("Next rule")
    assert "Each player has" in driver.text("ask")
    slider.value = slider.max
    assert driver.page() == page


def test_undo_goes_back_past_the_bots_to_the_persons_last_question():
    driver = Driver()
    first = driver.game.prompt
    driver.follow_hint()
    driver.press("Undo")
    assert (driver.game.moves, driver.game.prompt) == (0, first)

    driver = Driver(bots={0: "random", 2: "random", 3: "random"})
    driver.press("Continue")
    driver.press("Undo")
    assert "no move of yours" in driver.text("notice")
    assert (driver.game.moves, driver.mode) == (1, "asking")


def test_people_type_in_the_real_dice_for_everyone_but_not_a_bots_secret_card():
    driver = Driver(znb.new_game("mall-of-horror", seed=1, dice="manual"))
    driver.press("Sprint")
    assert (driver.game.view(0).hand, driver.game.view().held) == (("sprint",), (1, 1, 1, 1))
    driver.press("1")
    driver.press("Roll for me")
    driver.follow_hint()
    assert "Blue rolls to place" in driver.text("ask")


def test_a_handler_that_raises_shows_a_message_and_loses_nothing(monkeypatch, faults):
    driver = Driver()
    before = driver.game.describe(0)
    with monkeypatch.context() as patch:
        patch.setattr(opening, "whose", lambda *_: 1 / 0)
        driver.buttons("choices")[0].click()
    assert "Something went wrong (ZeroDivisionError" in driver.text("notice")
    assert faults.pop().exc_info[0] is ZeroDivisionError
    assert driver.game.describe(0) == before
    driver.buttons("choices")[0].click()
    assert driver.game.moves == 4


def test_a_fault_in_playback_stops_it_and_says_so(faults):
    async def play():
        driver = Driver(bots={1: "random", 2: lambda view, prompt: 1 / 0, 3: "random"})
        driver.screen.playback.speed.value = "Fast"
        driver.buttons("choices")[0].click()
        await asyncio.gather(*driver.screen.playback._tasks)
        return driver

    driver = asyncio.run(play())
    assert faults.pop()
    assert "Something went wrong" in driver.text("notice")
    assert (driver.mode, driver.game.moves) == ("playing", 2)


def test_only_clicks_animate_and_they_can_be_paused_and_skipped(monkeypatch):
    monkeypatch.setitem(playback.SPEEDS, "Normal", 1000)

    async def play():
        driver = Driver()
        driver.buttons("choices")[0].click()
        assert (driver.mode, driver.game.moves, driver.labels()) == ("animating", 1, [])
        driver.press("Pause")
        assert driver.labels() == ["Continue"]
        driver.press("Skip")
        while driver.mode == "animating":
            await asyncio.sleep(0.01)
        assert (driver.mode, driver.game.moves) == ("asking", 4)
        driver.game.play(driver.game.prompt.options[0])
        driver.table.next_phase()
        assert (driver.mode, driver.game.moves) == ("asking", 8)

    asyncio.run(play())


def test_names_stay_text_on_every_panel():
    names = ["<img src=x>", "</style><b>", "\"'&", "=1+1"]
    driver = Driver(znb.new_game("mall-of-horror", seed=1, names=names), THREE_BOTS)
    while driver.mode != "over":
        driver.follow_hint()
        for name in "ask", "notice", "log", "players", "hand", "ending":
            assert "<img" not in driver.html(name)
            assert "</style>" not in driver.html(name)
    assert "<img src=x>" in driver.text("ending")


def test_a_closed_table_no_longer_follows_its_game():
    driver = Driver(game_at("phase = destinations", SPREAD))
    page = driver.page()
    driver.screen.leave()
    driver.game.play("go:5")
    assert driver.page() == page
