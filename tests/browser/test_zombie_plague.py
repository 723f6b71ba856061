"""Zombie Plague, played in Chromium by clicking on the board."""

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import open_app, open_in_lab
from tests.browser.table import TablePage
from tests.games.zombie_plague.positions import (
    game_at,
    horde_at,
)
from zombie_nb.engine import bots
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.board.plan import centre, sill
from zombie_nb.games.zombie_plague.content.layout import OPENINGS
from zombie_nb.kit.box import Moment


def seated(page, voila):
    open_app(page, voila, "play/zombie-plague.ipynb")
    table = TablePage(page)
    table.set_speed("Instant")
    return table


def load(table, game, folder):
    game.save(folder / "game.json")
    table.press("Load")
    with table.page.expect_file_chooser() as chooser:
        table.page.get_by_role("button", name="Choose a save").click()
    table.act(lambda: chooser.value.set_files(folder / "game.json"))


def test_a_walk_a_search_a_barricade_an_attack_and_a_refusal(page, voila, tmp_path):
    table = seated(page, voila)
    text = """
        (5, 10): Ada; (9, 9): Ben (facing = east); (3, 17): Dev
        (14, 12): Cleo (facing = east); Cleo: Pistol; (14, 9): zombie (facing = south)
    """
    load(table, game_at(text), tmp_path)

    table.click_board(*centre((2, 10)))
    expect(table.notice).to_contain_text("Nobody can stand on an obstacle")
    table.click_board(*centre((4, 9)))
    expect(table.question).to_contain_text("Ada has 1 action point")
    table.key("ArrowUp")
    expect(table.question).to_contain_text("Ben has 4 action points")

    table.click_board(*sill(OPENINGS["living-west"].inside)[:2])
    expect(table.log).to_contain_text("Ben barricades the west living room window")
    table.choose("End turn")

    table.click_board(*centre((14, 9)))
    expect(table.choices.first).to_contain_text("17% kill, 17% push, 17% fumble")
    table.click_board(*centre((14, 9)))
    expect(table.log).to_contain_text("Cleo attacks zombie 1 with the Pistol")
    table.choose("End turn")

    table.click_board(*centre((2, 16)))
    expect(table.log).to_contain_text("Dev searches the study desk")

    # The zombie player moves one zombie by hand, and leaves the other to itself.
    load(
        table,
        horde_at("(14, 12): Ada; (14, 10): zombie (facing = south); (20, 20): zombie"),
        tmp_path,
    )
    table.click_board(*centre((14, 10)))
    table.click_board(*centre((14, 12)))
    expect(table.log).to_contain_text("Zombie 1 shambles across the east lawn")
    table.choose("Let the rest move themselves")
    expect(table.log).to_contain_text("Zombie 2 shambles onto the east lawn")


def test_the_patio_door_undo_redo_and_arrows_after_a_button(page, voila, tmp_path):
    table = seated(page, voila)
    load(table, game_at("(9, 18): Ada; (3, 17): Ben"), tmp_path)
    table.click_board(*sill(OPENINGS["patio-door"].inside)[:2])
    expect(table.log).to_contain_text("Ada barricades the patio door")
    expect(table.log).not_to_contain_text("out of the bedroom")
    table.press("Undo")
    expect(table.question).to_contain_text("Ada has 4 action points")
    table.press("Redo")  # which then hides, and so drops the focus
    expect(table.question).to_contain_text("Ada has 1 action point")
    table.key("ArrowUp")
    expect(table.question).to_contain_text("Ben has 4 action points")
    table.choose("Turn right")
    table.key("ArrowUp")
    expect(table.log).to_contain_text("Ben steps forward")

    table.press("How to play")
    page.keyboard.press("ArrowUp")
    table.press("Close")
    expect(table.question).to_contain_text("Ben has 2 action points")


@pytest.mark.full
def test_in_jupyterlab_arrows_after_a_button_move_the_human_and_not_the_cell(page, lab):
    open_in_lab(page, lab, "play/zombie-plague.ipynb", run="first")
    table = TablePage(page)
    table.set_speed("Instant")
    for _ in range(4):
        table.follow_hint()
    table.choose("Turn left")
    table.press("Undo")
    table.press("Redo")
    for key in "ArrowUp", "ArrowDown":
        before = table.question.inner_text()
        table.key(key)
        assert table.question.inner_text() != before or table.notice.count()


def longest_click(game):
    """Where to click for as many as possible of the bot's next moves, and their ids."""
    ahead, planned = game.fork(), ()
    while len(planned) < 4 and not ahead.result:
        planned += (bots.advice(ahead, 0, BOX.sensible).option.id,)
        ahead.play(planned[-1])
    scene = BOX.scene(Moment(game.view(0), None, game.prompt))
    points = [(spot.x + spot.w / 2, spot.y + spot.h / 2) for spot in scene.hotspots]
    clicks = [(point, scene.at(*point).play) for point in points]
    fitting = [(point, ids) for point, ids in clicks if ids and ids == planned[: len(ids)]]
    return max(fitting, key=lambda click: len(click[1]), default=(None, planned[:1]))


@pytest.mark.full
def test_a_whole_game_by_clicks_and_hints(page, voila):
    table, twin = seated(page, voila), znb.new_game("zombie-plague", seed=3)
    table.new_game(seed=3)
    while not twin.result:
        point, ids = longest_click(twin)
        if point and not twin.prompt.options[0].warning:
            table.click_board(*point)
        else:
            table.follow_hint()
            ids = ids[:1]
        for id in ids:
            twin.play(id)
    expect(page.locator(".znb-verdict")).to_contain_text(twin.result.reason)
