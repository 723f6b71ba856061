"""The longest New game form shows its refusals without any scrolling."""

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import open_app
from tests.browser.screens import FAULTS
from tests.browser.table import TablePage


@pytest.mark.parametrize("device", ["page", pytest.param("phone", marks=pytest.mark.full)])
def test_each_refusal_is_in_sight_with_its_field(device, request, voila):
    page = request.getfixturevalue(device)
    open_app(page, voila, "play/zombie-mall.ipynb")
    table, sheet = TablePage(page), page.locator(".znb-sheet")
    table.press("New game")

    def refused(words, field):
        expect(sheet.get_by_role("alert").filter(has_text=words)).to_be_in_viewport(ratio=0.99)
        expect(field).to_be_in_viewport()

    with page.expect_file_chooser() as chooser:
        sheet.locator(".widget-upload").click()
    chooser.value.set_files({"name": "my.toml", "mimeType": "text/plain", "buffer": b"["})
    refused("my.toml", sheet.locator(".widget-upload"))

    for label, wrong, right, words in (
        ("Red's name", "x" * 20, "", "Shorten it"),
        ("Round limit", "0", "9", "Round limit must be"),
        ("Seed", "abc", "", "The seed must be"),
    ):
        sheet.get_by_label(label).fill(wrong)
        table.press("Start the game")
        refused(words, sheet.get_by_label(label))
        sheet.get_by_label(label).fill(right)

    sheet.get_by_label("Players", exact=True).select_option(label="2")
    sheet.get_by_label("Manhunt").check()
    table.press("Start the game")
    refused("Manhunt needs at least 3 players", sheet.get_by_role("checkbox").nth(8))


@pytest.mark.full
@pytest.mark.parametrize("sheet", ["New game", "How to play"])
def test_on_a_phone_a_sheets_controls_are_big_enough_for_a_finger(phone, voila, sheet):
    open_app(phone, voila, "play/zombie-mall.ipynb")
    table = TablePage(phone)
    table.button("Menu").tap()
    table.button(sheet).tap()
    expect(phone.locator(".znb-sheet").get_by_role("checkbox").first).to_be_visible()
    controls = "button, select, summary, a, input:not([type=checkbox]), label:has(input)"
    sizes = phone.locator(f".znb-sheet :is({controls}):visible").evaluate_all(
        "all => all.map(each => [each.outerHTML.slice(0, 90), each.getBoundingClientRect()])"
    )
    assert len(sizes) > 3
    assert not [each for each in sizes if each[1]["height"] < 40 or each[1]["right"] > 390]
    if sheet == "New game":
        expect(table.button("Start the game")).to_be_in_viewport(ratio=0.99)


@pytest.mark.full
@pytest.mark.parametrize("game", znb.GAMES)
def test_on_a_phone_no_menu_cuts_a_choice(phone, voila, game):
    open_app(phone, voila, f"play/{game}.ipynb")
    TablePage(phone).press("New game")
    expect(phone.get_by_label("Dice and cards")).to_be_visible()
    assert not phone.evaluate(FAULTS, True)
