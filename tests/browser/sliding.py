"""Use a lesson's slider in Chromium."""

from playwright.sync_api import expect

from tests.browser.classes import predict, press, send
from tests.browser.pages import open_app


def open_change(page, server, stem):
    open_app(page, server, f"probability/{stem}.ipynb")
    predict(page, "1/2")
    press(page, "5 Change")
    expect(page.get_by_role("button", name="Reveal")).to_be_visible()


def reveal(page):
    """Gives the slider, once it has every picture."""
    send(page, "Your prediction", "1/2")
    expect(page.locator(".znb-slider[data-whole]")).to_be_visible()
    return page.get_by_role("slider")


def across(slider, steps):
    """Points along it, from end to end."""
    box = slider.bounding_box()
    y = box["y"] + box["height"] - 14
    return [(box["x"] + 2 + (box["width"] - 4) * n / steps, y) for n in range(steps + 1)]
