"""The static site, from a plain file server, under a sub-path, with every other host blocked."""

import json
import re

import pytest
from playwright.sync_api import expect

import zombie_nb as znb
from tests.browser.classes import enter_dice, predict, press, send, shows
from tests.browser.pages import (
    OFFLINE,
    PATIENCE_MS,
    PHONE,
    guarded_page,
    open_app,
    wait_until_painted,
)
from tests.browser.sites import reload, visit, wait_until_live
from tests.browser.table import TablePage
from tests.games.packed import pack_text
from zombie_nb.sharing.classes.codes import read_code
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.library import entries

pytestmark = [pytest.mark.browser, pytest.mark.full]

CAR = "probability/02-car.html"


def sit_down(page, site, game):
    visit(page, f"{site}play/{game}.html")
    table = TablePage(page)
    table.set_speed("Instant")
    return table


def come_back(page):
    reload(page)
    return TablePage(page)


def download(table, path):
    with table.page.expect_download() as download:
        table.button("Save").click()
    download.value.save_as(path)
    return path


def upload(page, file):
    with page.expect_file_chooser() as chooser:
        page.locator(".widget-upload:visible").click()
    chooser.value.set_files(file)


def own_code(page):
    return page.locator(".znb-own-code").inner_text()


def test_a_game_outlasts_a_reload_is_played_out_and_opens_in_the_installed_product(
    page, browser, site, voila, tmp_path
):
    page.goto(site)
    page.locator("a[href*='play/mall-of-horror']").last.click()
    page.wait_for_url("**/play/mall-of-horror.html")
    wait_until_live(page)
    table = TablePage(page)
    table.set_speed("Instant")
    table.new_game(seed=1, players=3)
    for _ in range(5):
        table.follow_hint()
    log = table.log.text_content()
    table = come_back(page)
    expect(table.log).to_have_text(log)
    table.play_to_the_end()
    verdict = page.locator(".znb-verdict").inner_text()
    come_back(page)
    expect(page.locator(".znb-verdict")).to_have_text(verdict, use_inner_text=True)

    table.button("Close").click()
    game = znb.load(save := download(table, tmp_path / "over.json"))
    assert game.result and not game.notice
    with guarded_page(browser) as installed:
        open_app(installed, voila, "play/zombie-mall.ipynb")
        TablePage(installed).press("Load")
        upload(installed, save)
        expect(installed.locator(".znb-verdict")).to_have_text(verdict, use_inner_text=True)


@pytest.mark.parametrize("id", znb.GAMES)
def test_each_game_has_odds_and_hints_and_trades_saves_with_a_server(page, site, id, tmp_path):
    game = znb.new_game(id, seed=2)
    for _ in range(40):
        game.play(game.prompt.options[0].id)
    game.save(tmp_path / "here.json")
    table = sit_down(page, site, id)
    table.press("Odds: off")
    for _ in range(30):
        table.follow_hint()
        if "%" in page.locator(".znb-odds").inner_text():
            break
    expect(page.locator(".znb-odds")).to_contain_text("%")
    table.press("Load")
    table.act(lambda: upload(page, tmp_path / "here.json"))
    expect(page.locator(".znb-sheet")).to_be_hidden()
    back = znb.load(download(table, tmp_path / "back.json"))
    assert back.setup == game.setup and back.moves >= game.moves and not back.notice


def test_people_share_a_phone_with_a_pack_and_are_told_that_inviting_needs_a_server(phone, site):
    table = sit_down(phone, site, "zombie-plague")
    table.press("New game")
    pack = pack_text("zombie-plague", '[cards.knife]\nname = "Bread Saw"').encode()
    table.act(lambda: upload(phone, {"name": "a.toml", "mimeType": "text/plain", "buffer": pack}))
    table.button("Close").click()
    expect(table.button("Close")).to_be_hidden()
    table.new_game(seed=1, players=2, people=[0, 1])
    table.follow_hint()
    title = phone.title()
    table.press("Invite")
    expect(table.notice.first).to_contain_text("needs a server")
    expect(table.notice.first).to_be_in_viewport()
    visit(phone, f"{site}play/continue.html")
    expect(phone.locator(".znb-door")).to_contain_text(title)
    visit(phone, f"{site}play/join.html?table=ABCD")
    expect(phone.locator(".znb-door")).to_contain_text("needs a server")


def test_a_lesson_outlasts_a_reload_and_its_code_is_pooled(page, site):
    lesson = lessons.lesson("car")
    visit(page, site + CAR)
    press(page, lesson.choices[0])
    send(page, "Your prediction", "90%")
    press(page, "One trial")
    press(page, "Run to 1,000")
    shows(page, "Of 1,000 trials", ".znb-caption")
    press(page, "Enter real dice")
    enter_dice(page, 12, 20)
    shows(page, "12 in 20 trials")
    press(page, "Next: Exact")
    shows(page, "671/1296")
    code = own_code(page)
    reload(page)
    shows(page, "You predicted 90%")
    assert own_code(page) == code
    press(page, "Next: Change")
    send(page, "Your prediction", "1/2")
    shows(page, "You predicted")
    press(page, "Next: Check")
    send(page, "Your answer", str(lesson.checks[0].answer))
    shows(page, "Right:")
    assert read_code(own_code(page)).lesson == lesson.entry.number

    visit(page, f"{site}teacher/class.html?lesson=car")
    press(page, "Open a class")
    shows(page, "needs a server")
    press(page, "Add their codes")
    page.get_by_label("Codes or counts").fill(f"{code}\n3/10")
    press(page, "Read them")
    press(page, "Add them")
    shows(page, "50% in 30 trials", ".znb-caption")
    reload(page)
    shows(page, "50% in 30 trials", ".znb-caption")


def test_two_tabs_keep_two_games_and_take_turns_at_one(page, site):
    other = page.context.new_page()
    first, second = sit_down(page, site, "zombie-mall"), sit_down(other, site, "mall-of-horror")
    for _ in range(3):
        first.follow_hint()
        second.follow_hint()
    visit(other, f"{site}play/continue.html")
    expect(other.locator(".znb-door")).to_contain_text(re.compile("Mall of Horror.*Zombie Mall"))

    visit(other, page.url)
    second = TablePage(other)
    second.follow_hint()
    first.follow_hint()
    expect(first.notice.first).to_contain_text("has gone on in another page")
    expect(first.log).to_have_text(second.log.text_content())

    visit(other, f"{site}../club/play/continue.html")
    expect(other.get_by_role("link", name="Choose a game")).to_be_visible()


def test_two_tabs_of_one_lesson_keep_the_work_of_both(page, site):
    other = page.context.new_page()
    for tab in page, other:
        visit(tab, site + CAR)
    predict(page, "90%")
    press(page, "Enter real dice")
    enter_dice(page, 12, 20)
    shows(page, "12 in 20 trials")
    predict(other, "10%")
    shows(other, "in another tab")
    assert own_code(other) == own_code(page)


def test_full_storage_is_said_and_nothing_is_lost_once_there_is_room(page, site):
    def allow(**size):
        settings = {"origin": page.evaluate("url => new URL(url).origin", site), **size}
        session.send("Storage.overrideQuotaForOrigin", settings)

    session = page.context.new_cdp_session(page)
    allow(quotaSize=1)
    table = sit_down(page, site, "zombie-mall")
    table.follow_hint()
    expect(page.locator(".znb-unkept")).to_contain_text("storage is full")
    allow()
    table.follow_hint()
    expect(page.locator(".znb-unkept")).to_have_count(0)
    log = table.log.text_content()
    expect(come_back(page).log).to_have_text(log)


def test_a_browser_that_blocks_site_data_says_so_and_does_the_lesson(
    browser, chromium, site, tmp_path
):
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=chromium, args=[OFFLINE], **PHONE
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        visit(page := context.new_page(), site + CAR)
        expect(bar := page.locator(".znb-unkept")).to_contain_text("does not let the page store")
        bar.get_by_role("button", name="Close").tap()
        predict(page, "90%")
        press(page, "Next: Exact")
        shows(page, "671/1296")
        expect(bar).to_be_hidden()


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.stem)
def test_each_lesson_runs_its_trials_and_shows_its_answer(page, site, entry):
    visit(page, f"{site}probability/{entry.stem}.html")
    wait_until_painted(page)
    predict(page, "0,9")
    press(page, "Run to 1,000")
    shows(page, "Of 1,000 trials", ".znb-caption")
    press(page, "Next: Exact")
    shows(page, lessons.lesson(entry.name).verdict.striptags())


def test_a_teachers_own_lesson_outlasts_a_reload(page, site):
    visit(page, f"{site}own/probability/two-sixes.html")
    predict(page, "90%")
    press(page, "Next: Exact")
    shows(page, "You predicted 90%")
    reload(page)
    shows(page, "You predicted 90%")


def test_a_guide_keeps_its_place_and_searches_the_rules(page, site):
    visit(page, f"{site}rules/zombie-plague.html")
    title = page.locator(".znb-page h2:visible")
    first = title.inner_text()
    press(page, "Next")
    expect(title).not_to_have_text(first)
    second = title.inner_text()
    reload(page)
    expect(title).to_have_text(second)
    press(page, "Rules")
    page.get_by_role("textbox", name="Search").fill("barricades")
    expect(page.locator(".znb-result").first).to_contain_text(re.compile("barricade", re.I))


@pytest.mark.parametrize("name", ["lab", "own-rule"])
def test_the_lab_keeps_its_trials(page, site, name):
    visit(page, f"{site}probability/{name}.html")
    for label in "Start again", "+100":
        page.get_by_role("button", name=label, exact=True).first.click()
    expect(page.locator(".znb-count").first).to_have_text("100 trials")
    reload(page)
    expect(page.locator(".znb-count").first).to_have_text("100 trials")


def test_the_strategy_page_plays_games_and_can_be_stopped(page, site):
    visit(page, f"{site}strategy.html")
    press(page, "Play 1,000 games")
    expect(page.locator(".znb-answer")).to_contain_text("of 1,000 games")
    press(page, "Stop")
    expect(page.get_by_role("button", name="Stop")).to_be_disabled()


@pytest.mark.parametrize(
    "name", ["tour", "probability/index", "probability/homework", "teacher/index", "teacher/02-car"]
)
def test_every_other_kind_of_page_opens(page, site, name):
    visit(page, f"{site}{name}.html")
    expect(page.get_by_role("link", name="zombie-nb").first).to_be_visible()
    assert "Traceback" not in (text := page.inner_text("body")) and "671/1296" not in text
