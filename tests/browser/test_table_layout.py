"""The table keeps to one screen, on a laptop and on a phone."""

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import assert_accessible, open_app
from tests.browser.screens import FAULTS
from tests.browser.table import TablePage

#: A tab, and what it brings into sight.
DRAWERS = {
    "Status": ".znb-beside",
    "Cards": ".znb-hand",
    "Players": ".znb-players",
    "Log": ".znb-log",
    "Replay": ".znb-playback",
    "Menu": ".znb-menu",
}


def tab(page, name):
    return page.locator(".znb-tabbar:visible").get_by_role("button", name=name)


def seated_on_a_phone(phone, voila, game, speed="Instant"):
    open_app(phone, voila, f"play/{game}.ipynb")
    table = TablePage(phone)
    table.touch = True
    expect(tab(phone, "Board")).to_have_attribute("aria-pressed", "true")
    table.set_speed(speed)
    return table


def test_a_phone_has_one_screen_and_the_rest_is_a_tab_away(phone, voila):
    table = seated_on_a_phone(phone, voila, "tiny-epic-zombies")
    expect(phone.locator(".jp-RenderedMarkdown")).to_be_visible()
    assert not phone.evaluate(FAULTS, True)
    table.new_game(seed=11)  # its second question is so long that the tip folds
    table.push(phone.locator(".znb-over .znb-part-move").first)
    expect(phone.locator(".jp-RenderedMarkdown")).to_be_hidden()
    expect(phone.get_by_role("link", name="zombie-nb")).to_be_visible()

    for name, drawer in DRAWERS.items():
        assert name == "Log" or phone.locator(drawer).is_hidden()
        tab(phone, name).tap()
        expect(phone.locator(drawer)).to_be_in_viewport()
        expect(table.question).to_be_in_viewport(ratio=1)
        expect(table.log.locator("summary").first).to_be_in_viewport()
        assert not phone.evaluate(FAULTS, True)
    table.press("How to play")
    assert not phone.evaluate(FAULTS, True)
    table.press("Close")
    expect(tab(phone, "Board")).to_have_attribute("aria-pressed", "true")
    board = phone.locator(".znb-board").bounding_box()
    assert board["width"] == 390 and 350 < board["height"] < 430

    tab(phone, "Status").tap()
    table.push(phone.locator(".znb-beside .znb-part-about").first)
    expect(table.notice).to_be_in_viewport()
    assert_accessible(phone, ".znb-table")
    for width, height in (844, 390), (820, 1180), (360, 640):
        phone.set_viewport_size({"width": width, "height": height})
        expect(tab(phone, "Status")).to_be_in_viewport(ratio=1)
        assert not phone.evaluate(FAULTS, True)


@pytest.mark.full
def test_skip_is_at_hand_on_a_phone(phone, voila):
    table = seated_on_a_phone(phone, voila, "mall-of-horror", "Slow")
    expect(table.button("Skip")).to_have_count(0)
    table.choices.first.tap()
    expect(table.question).to_contain_text("Watching")
    table.press("Skip")
    expect(table.question).to_contain_text("Your move")


@pytest.mark.full
@pytest.mark.parametrize("game", znb.GAMES)
def test_each_game_keeps_to_a_short_laptop_with_its_whole_hand(page, voila, game):
    page.set_viewport_size({"width": 1366, "height": 650})
    open_app(page, voila, f"play/{game}.ipynb")
    table = TablePage(page)
    table.set_speed("Instant")
    table.new_game(seed=5, players=znb.GAMES[game].players[-1])
    for _ in range(15):
        assert not page.evaluate(FAULTS, False)
        if table.mode != "over":
            table.follow_hint()
    assert_accessible(page, ".znb-table")


@pytest.mark.full
def test_the_button_under_the_pointer_does_not_look_like_the_hint(page, voila):
    open_app(page, voila, "play/mall-of-horror.ipynb")
    table = TablePage(page)
    table.set_speed("Instant")
    table.new_game(seed=5)
    table.press("Hint")
    other = page.locator(".znb-choices button:not(.znb-hidden, .znb-primary)").first
    fill = "each => getComputedStyle(each).backgroundColor"
    before = other.evaluate(fill)
    other.hover()
    hinted = page.locator(".znb-choices .znb-primary")
    assert before == other.evaluate(fill) != hinted.evaluate(fill)
    assert "★" in hinted.evaluate("each => getComputedStyle(each, '::before').content")


@pytest.mark.full
def test_a_guide_keeps_to_a_phone(phone, voila):
    open_app(phone, voila, "rules/zombie-plague.ipynb")
    expect(tab(phone, "Status")).to_be_visible()
    tab(phone, "Menu").tap()
    phone.get_by_role("button", name="Fighting").tap()
    expect(phone.locator(".znb-where")).to_have_text("Fighting")
    expect(phone.get_by_role("button", name="Next")).to_be_in_viewport(ratio=1)
    assert not phone.evaluate(FAULTS, True)


@pytest.mark.full
def test_on_a_small_phone_a_long_hint_leaves_its_button_in_sight(phone, voila):
    phone.set_viewport_size({"width": 360, "height": 640})
    table = seated_on_a_phone(phone, voila, "mall-of-horror")
    table.new_game(seed=2)
    table.press("Hint")
    table.press("Think harder")
    expect(phone.locator(".znb-hint")).to_contain_text("rough chance")
    expect(hinted := phone.locator(".znb-choices .znb-primary")).to_be_in_viewport(ratio=0.9)
    # On a slow link, the star moves by itself, some frames after the words.
    hinted.evaluate("""(button) => {
        const shown = [...button.parentElement.children].filter((each) => each.offsetHeight);
        button.classList.remove("znb-primary");
        const low = button.offsetTop > shown.at(-1).offsetTop / 2;
        shown.at(low ? 0 : -1).classList.add("znb-primary");
    }""")
    expect(hinted).to_be_in_viewport(ratio=0.9)
