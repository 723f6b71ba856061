"""The home page's first screen leads everywhere."""

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import assert_accessible, open_app
from tests.browser.table import TablePage

SIZES = (1366, 650), (1366, 768), (390, 844)


@pytest.mark.full
def test_the_first_screen_leads_to_playing_the_rules_the_lessons_and_a_kept_game(page, voila):
    open_app(page, voila, "play/zombie-mall.ipynb")  # the longest title
    table = TablePage(page)
    expect(table.button("Hint")).to_be_visible()
    table.set_speed("Instant")
    table.follow_hint()
    open_app(page, voila, "home.ipynb")
    titles = [box.title for box in znb.GAMES.values()]
    names = [f"{verb} {title}" for title in titles for verb in ("Play", "Learn the rules of")]
    names += ["Take a lesson", "For teachers", "Join", "Continue Zombie Mall", "All your games"]
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for name in names:
            link = page.get_by_role("link", name=name)
            expect(link).to_be_in_viewport(ratio=0.99)
            assert link.bounding_box()["height"] >= 40, name
        assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert_accessible(page, ".znb-front")
