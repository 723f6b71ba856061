import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import open_app
from tests.browser.screens import FAULTS
from tests.browser.table import TablePage
from tests.ui.test_classroom import unfit

pytestmark = pytest.mark.full


@pytest.mark.parametrize("game", znb.GAMES)
def test_the_switch_follows_a_link_and_large_type_fits_a_projector(page, voila, game):
    open_app(page, voila, "home.ipynb?classroom")
    expect(page.locator(".znb-game svg").first).to_be_visible()
    assert "<style" not in page.locator("#rendered_cells").inner_text()
    assert not unfit([page.locator(".znb-shelf").text_content()])
    page.get_by_role("link", name=f"Play {znb.GAMES[game].title}").click()
    table = TablePage(page)
    table.new_game(seed=1)
    table.set_speed("Instant")
    assert not page.evaluate(FAULTS, False)
    for _ in range(6):
        table.follow_hint()
        assert not unfit([page.locator(".znb-layout").inner_text()])
        assert page.evaluate("document.documentElement.scrollHeight") <= 768
        for button in table.choices.all():
            expect(button).to_be_in_viewport(ratio=0.9, timeout=5000)
    assert table.question.evaluate("panel => panel.currentCSSZoom") > 1.1
