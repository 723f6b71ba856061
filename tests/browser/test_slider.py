"""The slider of a changed rule, by keyboard, mouse and touch, in the app and in JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classes import press, send
from tests.browser.pages import assert_accessible, guarded_page, open_in_lab
from tests.browser.sliding import across, open_change, reveal


def picture(page):
    return page.locator(".znb-drawn svg:visible")


def test_the_dots_follow_keys_and_the_mouse_without_the_kernel(page, voila):
    asked = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda it: asked.append(it)))
    open_change(page, voila, "06-warning")
    expect(page.get_by_role("slider")).to_have_count(0)
    slider = reveal(page)
    expect(slider).to_be_focused()
    expect(slider).to_have_attribute("aria-valuetext", "50%: about 23.3%")
    asked.clear()
    page.keyboard.press("ArrowLeft")
    expect(slider).to_have_attribute("aria-valuetext", "49%: about 23.7%")
    expect(picture(page)).to_contain_text("76 true out of 76 + 245 warnings")
    expect(picture(page)).to_have_accessible_name(re.compile("He bluffs in 49%"))
    place = slider.bounding_box()
    page.mouse.move(*across(slider, 2)[1])
    page.mouse.down()
    for point, bluffs in zip(across(slider, 1), (0, 500), strict=True):
        page.mouse.move(*point, steps=5)
        expect(picture(page)).to_contain_text(f"76 + {bluffs} warnings")
        assert slider.bounding_box() == place
    page.mouse.up()
    assert not [each for each in asked if "ticket" in str(each)]
    varies = re.compile(r"At 0%, 100%\. At 25%, about 37\.8%\..* At 100%, about 13\.2%")
    expect(page.get_by_role("img", name=varies)).to_be_visible()
    assert_accessible(page, ".znb-lesson")


@pytest.mark.full
def test_a_finger_drags_it_on_a_phones_first_screen(phone, voila):
    open_change(phone, voila, "02-car")
    slider = reveal(phone)
    expect(slider).to_be_in_viewport(ratio=1)
    expect(picture(phone)).to_be_in_viewport(ratio=1)
    touch, place = phone.context.new_cdp_session(phone), slider.bounding_box()
    for n, (x, y) in enumerate(across(slider, 6)):
        points = [{"x": x, "y": y - 40}]  # on the bars
        kind = "touchMove" if n else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(slider).to_have_attribute("aria-valuetext", "12: about 88.8%")
    assert slider.bounding_box() == place
    press(phone, "4 Exact")
    press(phone, "5 Change")
    expect(slider).to_have_attribute("aria-valuetext", "6: about 66.5%")
    expect(picture(phone)).to_have_accessible_name(re.compile("After try 6"))


@pytest.mark.full
def test_in_jupyterlab_it_keeps_the_arrow_keys_and_outlasts_running_a_cell(browser, lab):
    # Tall enough for every cell to be in sight.
    with guarded_page(browser, viewport={"width": 1200, "height": 7000}) as page:
        open_in_lab(page, lab, "probability/07-duel.ipynb")
        send(page.locator(".znb-coded"), "Your prediction", "1/2")
        panel = page.locator(".znb-panel", has_text="Change the rule")
        slider = reveal(panel)
        slider.press("ArrowUp")
        expect(picture(panel)).to_contain_text("One roll, with +3 for Red")
        page.locator(".jp-CodeCell", has_text="lesson.change(").locator(".cm-line").first.click()
        page.keyboard.press("Control+Enter")
        expect(slider).to_have_attribute("aria-valuetext", re.compile(r"^\+2"))
        slider.press("Home")
        expect(picture(panel)).to_contain_text("One roll, with -5 for Red")
