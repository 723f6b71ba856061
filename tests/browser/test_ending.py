"""The end screen fits a small screen, is announced, and works by keyboard."""

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import assert_accessible, listen, open_app, wait_until_heard
from tests.browser.table import TablePage
from zombie_nb.engine import bots

SIZES = {"width": 1366, "height": 650}, {"width": 390, "height": 844}
_OTHERS = [pytest.param(id, marks=pytest.mark.full) for id in znb.GAMES if id != "mall-of-horror"]


@pytest.mark.parametrize("id", ["mall-of-horror", *_OTHERS])
def test_the_ending_of_a_full_table_fits_closes_and_offers_a_rematch(page, voila, tmp_path, id):
    box = znb.GAMES[id]
    game = znb.new_game(id, box.players[-1], seed=1)
    while game.prompt:
        bots.move(game, game.prompt.seat, box.sensible)
    game.save(tmp_path / "over.json")
    open_app(page, voila, f"play/{id}.ipynb")
    table = TablePage(page)
    listen(page)
    table.press("Load")
    with page.expect_file_chooser() as chooser:
        page.locator(".znb-sheet .widget-upload").click()
    chooser.value.set_files(tmp_path / "over.json")

    headline = box.ending(game.view(), game.result).headline
    ending = page.get_by_role("dialog", name=headline)
    expect(ending).to_be_focused()
    wait_until_heard(page, headline)
    expect(ending.locator(".znb-turns li").first).to_be_attached()
    for size in SIZES:
        page.set_viewport_size(size)
        for part in ending, ending.locator("h2"), table.button("Rematch"), table.button("Close"):
            expect(part).to_be_in_viewport(ratio=0.99)
        assert ending.evaluate("card => card.scrollWidth <= card.clientWidth")
    page.wait_for_function("!document.querySelector('.znb-finale').getAnimations().length")
    assert_accessible(page, ".znb-finale")

    page.keyboard.press("Escape")
    expect(table.button("See the ending")).to_be_focused()
    page.keyboard.press("Enter")
    expect(ending).to_be_focused()
    table.button("Rematch").click()
    expect(ending).to_be_hidden()
    expect(page.locator(".znb-layout > [inert]")).to_have_count(0)
