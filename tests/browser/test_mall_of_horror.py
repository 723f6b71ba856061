"""Mall of Horror, played in Chromium by clicking on the board."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import open_app
from tests.browser.table import TablePage
from tests.games.mall_of_horror.positions import GUARDS, game_at
from zombie_nb.games.mall_of_horror.board.plan import WIDE


@pytest.mark.full
def test_a_character_is_read_and_then_lost_by_clicks(page, voila, tmp_path):
    open_app(page, voila, "play/mall-of-horror.ipynb")
    table = TablePage(page)
    table.set_speed("Instant")
    game = game_at("phase = attack", "Restroom: Red Pin-Up, Red Gunman, 2 zombies", GUARDS)
    game.save(tmp_path / "game.json")
    table.press("Load")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a save").click()
    table.act(lambda: chooser.value.set_files(tmp_path / "game.json"))

    table.click_board(*WIDE.sites[1].plate.centre)
    expect(table.notice).to_contain_text("Break-in: breaks at 2 zombies.")
    table.click_board(*WIDE.footings(6, 4)[1].middle)
    expect(table.notice).to_contain_text("Blue's Tough Guy: 5 points, strength 2.")
    table.click_board(*WIDE.footings(1, 2)[1].middle)
    expect(table.log).to_contain_text("Red's Gunman is eaten in the Restroom.")
