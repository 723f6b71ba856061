"""What if? at the table, and the chances in the guide's editor, used by clicking."""

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.guide import GuidePage
from tests.browser.pages import assert_accessible, open_app
from tests.browser.screens import FAULTS
from tests.browser.table import TablePage

pytestmark = pytest.mark.full

WEIGHED = ".znb-what-if table"


def weighing(page, voila, game):
    open_app(page, voila, f"play/{game}.ipynb")
    table = TablePage(page)
    table.set_speed("Instant")
    table.new_game(seed=3)
    table.press("Odds: off")
    table.press("What if?")
    for _ in range(60):
        if page.locator(f"{WEIGHED} tbody tr").count() > 2:
            return table
        table.follow_hint()
    raise AssertionError("No choice was ever weighed.")


@pytest.mark.parametrize("game", znb.GAMES)
def test_options_are_weighed_and_a_click_meanwhile_is_heard(page, voila, game):
    table = weighing(page, voila, game)
    expect(page.locator(WEIGHED)).to_have_attribute("data-finished", "true")
    expect(page.locator(".znb-what-if")).to_contain_text("They assume fair dice")
    assert_accessible(page, ".znb-odds")
    log = table.log.inner_text()
    for _ in range(3):
        table.follow_hint()
    assert table.log.inner_text() != log


def test_a_long_question_leaves_the_options_readable_and_covers_no_panel(page, voila):
    table = weighing(page, voila, "tiny-epic-zombies")
    table.press("Hint")
    page.set_viewport_size({"width": 1366, "height": 650})
    expect(page.locator(".znb-odds-aside")).to_be_attached()
    expect(page.locator(f"{WEIGHED} tbody tr").nth(1)).to_be_in_viewport(ratio=0.99)
    expect(page.locator(WEIGHED)).to_have_attribute("data-finished", "true")
    assert not page.evaluate(FAULTS, False)
    panels, odds = (page.locator(each).bounding_box() for each in (".znb-beside", ".znb-odds"))
    assert panels["y"] + panels["height"] <= odds["y"]
    table.press("Odds: on")
    expect(page.locator(".znb-odds-aside")).to_have_count(0)


def test_options_are_weighed_on_a_phone(phone, voila):
    weighing(phone, voila, "zombie-mall")
    expect(phone.locator(WEIGHED)).to_contain_text("%")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize("game", znb.GAMES)
def test_the_editor_gives_each_outcomes_chance_and_takes_a_position_as_text(page, voila, game):
    guide = GuidePage(page, voila, game)
    guide.press("What happens here?")
    expect(page.locator(WEIGHED)).to_have_attribute("data-finished", "true")
    box = page.get_by_label("As text")
    here = znb.position(box.input_value())
    box.fill(f"{here}\nnowhere: zombie")
    guide.press("Use this text")
    expect(guide.notice).to_contain_text("no place called 'nowhere'")
    assert box.input_value().endswith("nowhere: zombie")
