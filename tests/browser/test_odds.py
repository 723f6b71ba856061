"""The odds lab, a pupil's own rule and the Odds switch, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.pages import assert_accessible, open_app, open_in_lab
from tests.browser.table import TablePage
from zombie_nb.engine import bots

FITS = "document.querySelector('.znb-table').getBoundingClientRect().bottom <= innerHeight"


def enter(page, label, value):
    field = page.get_by_role("textbox", name=label, exact=True)
    field.fill(value)
    field.press("Enter")


def run_and_stop(page):
    count, stop = page.locator(".znb-count").first, page.get_by_role("button", name="Stop").first
    page.get_by_role("button", name="+1,000,000").first.click()
    expect(count).to_contain_text(" of 1,00")
    expect(count).not_to_have_text(count.inner_text())
    stop.click()
    expect(stop).to_be_disabled()
    expect(count).to_have_text(re.compile(r"^\d+,\d{3}( and [\d,]+)? trials$"))


def test_the_lab(page, voila):
    open_app(page, voila, "probability/lab.ipynb")
    figures = page.locator(".znb-figures")
    expect(figures).to_contain_text("19/144")
    page.locator(".znb-controls [role=slider]").first.press("ArrowLeft")
    expect(figures).to_contain_text("125/216")

    page.get_by_label("Game", exact=True).select_option(index=list(znb.GAMES).index("zombie-mall"))
    expect(figures).to_contain_text("attacker")
    page.get_by_label("Question", exact=True).select_option(index=1)
    page.get_by_label("Compare two settings").check()
    enter(page, "Attacker's bonus (B)", "1")
    expect(figures).to_contain_text("4306616875/6240321451")
    expect(page.get_by_role("img", name=re.compile("^Exact odds.*yes 69.0%"))).to_be_visible()
    run_and_stop(page)
    assert page.evaluate(FITS)
    assert_accessible(page, ".znb-table")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert "4306616875 in 6240321451" in download.value.path().read_text()

    enter(page, "Bandages", "__import__('os')")
    expect(page.locator(".znb-table").get_by_role("alert")).to_contain_text(
        "Bandages must be a whole number"
    )
    expect(figures).to_be_hidden()


@pytest.mark.full
def test_on_a_phone_the_lab_shows_its_exact_fractions_whole(phone, voila):
    open_app(phone, voila, "probability/lab.ipynb")
    at_most = phone.locator(".znb-figures").get_by_text("1295/1296").bounding_box()
    assert at_most["x"] + at_most["width"] <= 380


def test_voila_shows_a_pupils_rule_but_offers_nowhere_to_type_one(page, voila):
    open_app(page, voila, "probability/own-rule.ipynb")
    expect(page.get_by_text("def frying_pan(dice):")).to_be_visible()
    assert page.locator(".jp-RenderedMarkdown > p").last.bounding_box()["width"] < 950
    expect(page.get_by_role("img", name=re.compile("^Tree of frying_pan"))).to_be_visible()
    expect(page.locator(".znb-question-title").last).to_contain_text("Estimate.")
    assert_accessible(page, ".znb-table")
    expect(page.locator("textarea, input[type=text], [contenteditable=true]")).to_have_count(0)
    expect(page.get_by_role("link").first).to_have_attribute("href", re.compile(r"home\.ipynb"))


@pytest.mark.full
def test_a_run_can_be_stopped_in_jupyterlab(page, lab):
    open_in_lab(page, lab, "probability/lab.ipynb")
    enter(page, "Dice rolled", "60")
    expect(page.locator(".znb-question-title")).to_contain_text("Estimate.")
    run_and_stop(page)


@pytest.mark.parametrize(
    "id", [pytest.param(id, marks=[pytest.mark.full] * bool(n)) for n, id in enumerate(znb.GAMES)]
)
def test_the_switch_fits_the_table_and_ends_in_a_chart_of_luck(id, page, voila, tmp_path):
    game = znb.new_game(id, seed=3)
    while game.prompt:
        bots.move(game, game.prompt.seat, game.rules.sensible)
    game.save(tmp_path / "over.json")

    open_app(page, voila, f"play/{id}.ipynb")
    table, odds = TablePage(page), page.locator(".znb-odds")
    table.set_speed("Instant")
    expect(odds).to_be_hidden()
    table.press("Odds: off")
    for _ in range(30):
        if "%" in odds.inner_text():
            break
        table.follow_hint()
    expect(odds.locator("tr").first).to_be_in_viewport()
    odds.locator("tr").last.scroll_into_view_if_needed()  # under ten buttons, the odds scroll
    expect(table.question).to_be_in_viewport(ratio=0.99)
    assert page.evaluate(FITS)

    table.press("Load")
    with page.expect_file_chooser() as chooser:
        page.locator(".znb-sheet .widget-upload").click()
    chooser.value.set_files(tmp_path / "over.json")
    expect(page.locator(".znb-verdict")).to_be_visible()
    table.button("Close").click()
    expect(page.locator(".znb-luck").get_by_role("img").first).to_be_in_viewport(ratio=1)
    assert page.evaluate(FITS)
    table.press("Hide luck")
    expect(page.locator(".znb-luck")).to_be_hidden()
