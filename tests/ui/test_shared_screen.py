import random

import pytest

import zombie_nb as znb
from tests.games.kit import state_of
from tests.games.mall_of_horror.positions import GUARDS, game_at
from tests.ui.driver import Driver
from zombie_nb.games.mall_of_horror.content.parts import CARDS

HQ = f"Security HQ: Red Pin-Up, Blue Pin-Up; {GUARDS}"


def test_one_click_passes_for_everyone_and_ballots_wait_behind_the_cover():
    driver = Driver(game_at("phase = chief", HQ, "Red: Threat; Blue: Sprint; Yellow: Hidden"), None)
    assert "Anyone playing a card?" in driver.text("ask")
    assert driver.labels() == ["Nobody", "Red", "Blue", "Yellow"]
    driver.press("Nobody")
    assert (driver.mode, driver.text("hand")) == ("cover", "")
    driver.press("I am Red: show me")
    assert "Threat" in driver.text("hand")
    driver.press("Vote for Blue")
    assert "Pass the device to Blue" in driver.text("ask")
    assert "Threat" not in driver.page()[0]


def test_whoever_speaks_up_plays_behind_the_cover_and_the_rest_are_asked_again():
    driver = Driver(game_at("phase = chief", HQ, "Red: Sprint; Blue: Threat; Yellow: Hidden"), None)
    driver.press("Blue")
    driver.press("I am Blue: show me")
    driver.press("Play Threat")
    assert driver.labels() == ["Nobody", "Yellow"]


def test_a_bots_card_asks_the_people_after_it_again():
    room = "Restroom: Red Pin-Up, Blue Pin-Up, Green Pin-Up, 3 zombies"
    hands = "Red: Sprint; Blue: Hidden; Green: Sprint"
    game = game_at("phase = attack", room, GUARDS, hands)
    driver = Driver(game, {1: "sensible"})
    driver.press("Nobody")
    assert "Blue plays Hidden" in driver.text("log")
    assert driver.labels() == ["Nobody", "Green"]


def test_the_camera_shows_the_dice_until_its_player_hides_them():
    hands = "Red: Security Camera; Blue: Threat"
    driver = Driver(game_at("phase = approach", HQ, hands, dice=[(1, 3, 3, 6)]), None)
    driver.press("Red")
    driver.press("I am Red: show me")
    driver.press("Play Security Camera")
    assert "1, 3, 3 and 6" in driver.text("ask")
    driver.press("Hide my secrets")
    assert "1, 3, 3" not in driver.page()[0]


def test_a_public_move_needs_no_cover_and_does_not_show_a_sprint():
    game = game_at("phase = destinations", HQ, "Red: Sprint")
    for seat in range(4):
        game.play("go:3", seat)
    driver = Driver(game, None)
    assert driver.labels() == ["Move your Pin-Up", "Move your Tough Guy"]
    assert "Hint" not in driver.labels("extras")
    driver.press("Show my cards")
    driver.press("I am Red: show me")
    assert "Play Sprint…" in driver.labels()
    driver.press("Hint")
    driver.press("Back")
    assert "Sprint" not in driver.page()[0]
    assert driver.text("notice") == ""


def test_two_games_that_differ_in_secrets_make_the_same_page():
    pages = []
    for card, dice, ballot in ("threat", (1, 1, 1, 1), "Red"), ("camera", (2, 3, 4, 5), "Blue"):
        driver = Driver(
            game_at("phase = chief", HQ, f"Red: {card}; Blue: Sprint", dice=[dice]), None
        )
        seen = [driver.page()]
        for label in "Nobody", "I am Red: show me", f"Vote for {ballot}":
            driver.press(label)
        seen.append(driver.page())
        driver.press("I am Blue: show me")
        pages.append([*seen, driver.page()])
    assert pages[0] == pages[1]


@pytest.mark.parametrize("bots", [None, {1: "sensible", 3: "random"}])
def test_through_a_whole_game_no_secret_shows_while_the_screen_is_covered(bots):
    rng, driver = random.Random(2), Driver(znb.new_game("mall-of-horror", seed=2), bots)
    covered = 0
    while driver.mode != "over":
        if driver.screen.model.uncovered is None:
            covered += 1
            played = {CARDS[card].name for card in state_of(driver.game).mall.spent}
            # A lap for cameras names that card to everyone.
            unplayed = {card.name for card in CARDS.values()} - played - {"Security Camera"}
            shown = "".join(map(driver.text, ("ask", "hand", "notice"))) + str(driver.labels())
            assert not any(name in shown for name in unplayed)
            assert "znb-secret" not in driver.html("log")
            assert "Only you" not in str(driver.screen.board.scene.shapes)
        rng.choice(driver.buttons("choices")).click()
    assert covered > 30
