"""Undo and Redo go by clicks, however many moves a click made."""

import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import GUARDS, game_at
from tests.ui.driver import Driver


def routes(driver):
    scene = driver.screen.board.scene
    middles = [(spot.x + spot.w / 2, spot.y + spot.h / 2) for spot in scene.hotspots]
    return [at for at in middles if len(scene.at(*at).play) == 2]


def click_a_route(driver):
    """Play on until a click can make two moves, and make it. Gives the count before."""
    while not (found := routes(driver)):
        driver.follow_hint()
    before = driver.game.moves
    driver.click_board(*found[0])
    assert driver.game.moves == before + 2
    return before


def plague():
    return Driver(znb.new_game("zombie-plague", seed=0), {})


@pytest.mark.parametrize("game", ["zombie-plague", "zombie-mall"])
def test_one_undo_takes_back_a_route_and_one_redo_walks_it_again(game):
    driver = Driver(znb.new_game(game, 2, seed=0), {1: "sensible"})
    before = click_a_route(driver)
    after = driver.game.describe(0)
    assert "Redo" not in driver.labels("extras")
    driver.press("Undo")
    assert driver.game.moves == before
    driver.press("Redo")
    assert (driver.game.describe(0), "Redo" in driver.labels("extras")) == (after, False)
    driver.game.undo()
    assert driver.game.moves == before + 1


def test_redo_brings_back_one_click_with_the_bots_answer():
    driver = Driver()
    counts = [driver.game.moves]
    for _ in range(3):
        driver.follow_hint()
        counts.append(driver.game.moves)
    for button, order in ("Undo", counts[-2::-1]), ("Redo", counts[1:]):
        for count in order:
            driver.press(button)
            assert driver.game.moves == count


def test_single_steps_over_an_undone_route_are_undone_one_by_one():
    driver = plague()
    before = click_a_route(driver)
    driver.press("Undo")
    driver.press("Turn left")
    driver.press("Turn left")
    driver.press("Undo")
    assert driver.game.moves == before + 1


def test_a_route_is_still_one_click_in_a_save(tmp_path):
    driver = plague()
    before = click_a_route(driver)
    (tmp_path / "game.json").write_bytes(driver.held_save())
    again = Driver(znb.load(tmp_path / "game.json"), {})
    again.press("Undo")
    assert again.game.moves == before


def test_passing_for_everyone_is_one_click():
    rooms, hands = (
        "Security HQ: Red Pin-Up, Blue Pin-Up",
        "Red: Threat; Blue: Sprint; Yellow: Hidden",
    )
    driver = Driver(game_at("phase = chief", rooms, GUARDS, hands), None)
    driver.press("Nobody")
    driver.press("Undo")
    assert driver.labels() == ["Nobody", "Red", "Blue", "Yellow"]
