"""Guides and the odds lab in Chromium: reloads, double clicks, and refusals in sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.guide import GuidePage
from tests.browser.pages import open_app
from tests.browser.test_odds import enter
from zombie_nb.games.mall_of_horror.board.plan import UPRIGHT


def double_click(page, control):
    """Wherever the control was, whatever has taken its place."""
    control.scroll_into_view_if_needed()
    area = control.bounding_box()
    page.mouse.dblclick(area["x"] + area["width"] / 2, area["y"] + area["height"] / 2)


def test_a_guide_takes_a_double_click_as_one_and_comes_back_after_a_reload(page, voila):
    guide = GuidePage(page, voila, "mall-of-horror")
    guide.press("A round")
    while not page.get_by_role("button", name="Show me").count():
        guide.press("Next")
    for label in "Show me", "See the board before":
        guide.act(lambda label=label: double_click(page, page.get_by_role("button", name=label)))
    double_click(page, page.get_by_text("The rule in full"))
    expect(page.locator(".znb-more")).to_have_attribute("open", "")
    title = guide.title.inner_text()
    guide.press("Referee")  # by its answer, every earlier click has had its own
    page.reload()
    expect(guide.title).to_have_text("Referee a boxed game")
    guide.press("Walkthrough")
    expect(guide.title).to_have_text(title)
    expect(page.get_by_role("button", name="See the board after")).to_be_visible()


@pytest.mark.full
def test_on_a_phone_the_same_refusal_comes_into_sight_each_time(phone, voila):
    guide = GuidePage(phone, voila, "mall-of-horror")
    guide.press("What happens here?")
    guide.choose("Remove a zombie")
    for _ in range(2):
        phone.get_by_role("link", name="zombie-nb").scroll_into_view_if_needed()
        guide.click_board(*UPRIGHT.sites[3].floor.centre)
        expect(phone.get_by_text("There is no zombie at Megatoys")).to_be_in_viewport(ratio=0.99)


@pytest.mark.full
def test_the_lab_refuses_by_the_box_and_comes_back_with_the_same_trials(phone, voila):
    open_app(phone, voila, "probability/lab.ipynb")
    double_click(phone, phone.get_by_text("Compare two settings"))
    enter(phone, "Dice rolled (B)", "many")
    refusal = phone.locator(".znb-setting-b").get_by_role("alert")
    expect(refusal).to_contain_text("Dice rolled (B) must be a whole number")
    expect(refusal).to_be_in_viewport(ratio=0.99)
    enter(phone, "Dice rolled (B)", "3")
    for label in "Start again", "+100":
        phone.get_by_role("button", name=label, exact=True).click()
    expect(phone.locator(".znb-count")).to_have_text("100 trials")
    figures = phone.locator(".znb-figures").text_content()
    phone.reload()
    expect(phone.locator(".znb-figures")).to_have_text(figures)


@pytest.mark.full
def test_both_charts_of_a_pupils_rule_come_back(page, voila):
    open_app(page, voila, "probability/own-rule.ipynb")
    for n, trials in enumerate(("1", "100")):
        page.get_by_role("button", name="Start again").nth(n).click()
        page.get_by_role("button", name=f"+{trials}", exact=True).nth(n).click()
    expect(page.locator(".znb-count")).to_have_text(["1 trial", "100 trials"])
    page.reload()
    expect(page.locator(".znb-count")).to_have_text(["1 trial", "100 trials"])
