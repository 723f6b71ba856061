"""Trials that build a lesson's picture, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classes import predict, press, shows
from tests.browser.pages import assert_accessible, guarded_page, open_app

#: Notes whether anything has flown over the picture.
WATCH = """() => {
    const film = document.querySelector(".znb-film");
    const look = () => { window.flew ||= !!film.querySelector("svg + svg > g"); };
    new MutationObserver(look).observe(film, { childList: true, subtree: true });
}"""


def try_it(page, server, lesson):
    open_app(page, server, f"probability/{lesson}.ipynb")
    predict(page, "0.3")
    picture = page.locator(".znb-film").get_by_role("img")
    expect(picture).to_contain_text("No trials yet")
    page.evaluate(WATCH)
    return picture


def at_rest(page):
    expect(page.locator(".znb-film[data-playing], .znb-film svg + svg > g")).to_have_count(0)


def test_by_keyboard_dice_land_in_the_grid_and_a_new_run_cuts_in(page, voila):
    picture = try_it(page, voila, "01-punch")
    page.get_by_role("button", name="One trial").press("Enter")
    page.wait_for_function("window.flew")
    for goal in "10", "1,000":
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        shows(page, f"Of {goal} trials", ".znb-caption")
    expect(picture).to_contain_text("of 1,000 trials")
    at_rest(page)
    caption = page.locator(".znb-caption").inner_text()
    kills = re.search(r"destroyed in (\d+)", caption)[1]
    expect(picture).to_contain_text(f"in {kills} of 1,000 trials")
    expect(picture).to_have_accessible_name(re.compile(f"Destroyed: {kills}\\."))
    assert_accessible(page, ".znb-table")


@pytest.mark.full
def test_with_reduced_motion_the_picture_is_built_at_once(browser, voila):
    with guarded_page(browser, reduced_motion="reduce") as page:
        picture = try_it(page, voila, "06-warning")
        press(page, "Run to 10")
        expect(picture).to_contain_text("of 10 trials")
        assert not page.evaluate("window.flew")


@pytest.mark.full
def test_on_a_phone_a_long_run_and_its_buttons_share_the_screen(phone, voila):
    picture = try_it(phone, voila, "03-bat")
    press(phone, "Run to 100,000")
    expect(picture).to_contain_text("of 100,000 trials")
    at_rest(phone)
    built = picture.text_content()
    expect(picture).to_be_in_viewport(ratio=0.99)
    expect(phone.get_by_role("button", name="100,000 more")).to_be_in_viewport(ratio=0.99)
    assert picture.bounding_box()["width"] / 560 * 20 >= 12  # its smallest text, in pixels
    press(phone, "Running chart")
    press(phone, "Back to the picture")
    expect(picture).to_have_text(built)
