"""A browser is offered each tip once, and the tip never takes the question's room."""

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import assert_accessible, open_app
from tests.browser.table import TablePage

GAME = "mall-of-horror"
FIRST_TIP = znb.GAMES[GAME].tips[znb.new_game(GAME).prompt.rule]
_PLACES = """() => JSON.stringify([...document.querySelectorAll(".znb-question button, canvas")]
    .map(each => each.getBoundingClientRect()))"""
_TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


def asked(page, voila):
    open_app(page, voila, f"play/{GAME}.ipynb")
    table = TablePage(page)
    expect(table.button("Hint")).to_be_visible()
    expect(page.locator(".znb-tips[role=status] .znb-advice")).to_be_attached()
    page.evaluate(_TWO_FRAMES)
    return table


def test_a_tip_is_offered_once_and_tips_are_turned_off_and_on_again(page, voila):
    page.set_viewport_size({"width": 1366, "height": 1000})
    table, tip = asked(page, voila), page.locator(".znb-advice")
    expect(tip).to_be_visible()
    expect(tip).to_contain_text(FIRST_TIP)
    assert_accessible(page, ".znb-tips")
    page.wait_for_function("localStorage.getItem('zombie-nb tips')")
    expect(tip).to_be_visible()
    table.set_speed("Instant")
    table.follow_hint()  # another character is to be placed next
    expect(tip).to_contain_text(FIRST_TIP)
    expect(tip).to_be_hidden()

    table = asked(page, voila)
    expect(page.locator(".znb-tips[data-shown]")).to_have_count(0)
    table.press("How to play")
    table.button("Show them all again").click()
    table.press("Close")
    table.button("No tips").click()
    expect(tip).to_be_hidden()

    table.press("How to play")
    switch = page.get_by_label("Give a tip")
    expect(switch).not_to_be_checked()
    switch.check()
    assert page.evaluate("JSON.parse(localStorage.getItem('zombie-nb tips')).off") is False


@pytest.mark.full
def test_with_no_room_a_tip_folds_and_moves_nothing_even_where_nothing_can_be_stored(phone, voila):
    phone.set_viewport_size({"width": 390, "height": 700})
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    table, tip = asked(phone, voila), phone.locator(".znb-advice")
    expect(table.button("Tip")).to_be_in_viewport(ratio=0.99)
    with_the_offer = phone.evaluate(_PLACES)
    table.button("Tip").tap()
    expect(tip).to_be_in_viewport(ratio=0.99)
    table.button("Got it").tap()
    phone.evaluate(_TWO_FRAMES)
    expect(phone.locator(".znb-tips[data-shown]")).to_have_count(0)
    assert phone.evaluate(_PLACES) == with_the_offer
