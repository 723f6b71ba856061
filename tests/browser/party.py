"""Opens a shared table in Chromium, with a browser context for each person."""

import re

from playwright.sync_api import expect

from tests.browser.pages import open_app
from tests.browser.table import TablePage


def host_a_table(page, server, game, *, players, seed):
    """Returns the invitation's link, and its code."""
    open_app(page, server, f"play/{game}.ipynb")
    table = TablePage(page)
    table.open_tab("menu")
    table.button("Invite").click()
    page.get_by_role("button", name="Players and options").click()
    page.get_by_label("Players", exact=True).select_option(label=str(players))
    page.get_by_label("Seed").fill(str(seed))
    page.get_by_role("button", name="Set it up").click()
    expect(page.locator(".znb-lobby")).to_contain_text(f"0 of {players}.")
    link = page.locator(".znb-invitation a").get_attribute("href")
    return link, page.locator(".znb-code").inner_text()


def sit(page, name, seat, press="click"):
    page.get_by_label("Your name").fill(name)
    row = page.locator(".znb-lobby .znb-row").nth(seat)
    getattr(row.get_by_role("button", name="Sit here"), press)()
    expect(row).to_contain_text(name)
    expect(page).to_have_url(re.compile("key="))


def at_the_table(page):
    expect(page.locator(".znb-sheet")).to_be_hidden()
    table = TablePage(page)
    table.set_speed("Instant")
    return table
