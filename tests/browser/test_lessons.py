"""Every lesson, done in Chromium as a pupil would do it; and the teacher's pages."""

import re
import sys

import pytest
from markupsafe import Markup
from playwright.sync_api import expect

from tests.browser.classes import press, record, send, shows
from tests.browser.pages import (
    assert_accessible,
    guarded_page,
    open_app,
    open_in_lab,
    wait_until_painted,
)
from tests.browser.teachers import open_as_teacher
from tests.hosting.servers import ROOT, free_port, running
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons import pack
from zombie_nb.teaching.lessons.library import entries
from zombie_nb.teaching.lessons.numbers import rounded

FITS = """() => [...document.querySelectorAll("html, .znb-question, .znb-layout")].every(
    box => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1)"""

#: Plain Voila asks a CDN for them.
ICONS = re.compile("^https://.*fontawesome")


@pytest.fixture(scope="module")
def plain_voila(chromium, tmp_path_factory):
    """With none of our settings."""
    command = [sys.executable, "-m", "voila", ROOT / "notebooks", "--no-browser"]
    command += ["--Voila.ip=127.0.0.1", f"--port={free_port()}"]
    with running(command, tmp_path_factory.mktemp("plain")) as server:
        yield server


def giveaways(lesson):
    exact, share = lesson.quantity.exact, lesson.quantity.share
    # A mean of "3.2" would be found in any drawing's coordinates.
    number = rounded(exact) if share else f"about {rounded(exact, False)}"
    return [
        re.compile(rf"(?<![\w./]){re.escape(each)}(?![\w/])")
        for each in (str(exact)[:40], number, lesson.verdict.striptags()[15:55])
    ]


#: Six lessons use Zombie Plague's board, and half of them can wait for the full run.
ALIKE = "bat", "bites", "keys"


@pytest.mark.parametrize(
    "entry",
    [pytest.param(each, marks=[pytest.mark.full] * (each.name in ALIKE)) for each in entries()],
    ids=lambda entry: entry.stem,
)
def test_a_pupil_does_the_lesson(page, voila, entry):
    lesson, everything = lessons.lesson(entry.name), record(page)

    def fitting(text, panel=".znb-question"):
        shows(page, Markup(text).striptags() if isinstance(text, Markup) else text, panel)
        page.wait_for_function(FITS, polling=200)
        if entry.number == 1:
            assert_accessible(page, ".znb-table")

    def leaked():
        sent = everything()
        return [each.pattern for each in giveaways(lesson) if each.search(sent)]

    open_app(page, voila, f"probability/{entry.stem}.ipynb")
    wait_until_painted(page)
    fitting(lesson.dilemma)
    expect(page.locator(".jp-CodeCell .jp-InputArea:visible")).to_have_count(0)
    expect(page.get_by_role("button", name="4 Exact")).to_be_disabled()
    press(page, lesson.choices[0])
    fitting(lesson.ask)
    send(page, "Your prediction", "no idea")
    shows(page, "is not a number")
    assert not leaked()
    assert not page.locator("a[href*=teacher]").count()

    send(page, "Your prediction", "0,9")
    press(page, "One trial")
    press(page, "Run to 1,000")
    fitting("Of 1,000 trials", ".znb-caption")
    press(page, "Enter real dice")
    fitting(lesson.by_hand)
    press(page, "Next: Exact")
    fitting(lesson.verdict)
    assert leaked()  # so the search above could have found them
    press(page, "Compare")
    page.get_by_label("Count" if lesson.quantity.share else "Total", exact=True).fill("12")
    send(page, "Trials", "30")
    fitting("in 30 trials", ".znb-caption")
    expect(
        page.get_by_role("img", name=re.compile("Your prediction.*Class.*Simulation.*Exact"))
    ).to_be_visible()

    press(page, "Next: Change")
    shows(page, lesson.change.ask.striptags())
    send(page, "Your prediction", "1/2")
    fitting("You predicted")
    press(page, "Next: Check")
    check = lesson.checks[0]
    shows(page, check.ask)
    wrong, feedback = next(iter(check.traps.items()))
    send(page, "Your answer", f"{float(wrong):.4f}")
    fitting(feedback)
    send(page, "Your answer", format(float(check.answer), ".2%" if check.most == 1 else ".4f"))
    fitting("Right:")
    if entry.number == 1:
        press(page, "Next: New case")
        fitting(lesson.final.ask)


def test_a_long_run_is_drawn_as_it_goes_and_can_be_stopped(page, voila):
    open_app(page, voila, "probability/11-bad-die.ipynb")
    press(page, "2 Predict")
    send(page, "Your prediction", "4%")
    press(page, "Run to 100,000")
    shows(page, "95% interval", ".znb-caption")
    press(page, "Stop")
    expect(page.get_by_role("button", name="Stop")).to_have_count(0)
    expect(page.get_by_role("button", name="Run to 100,000")).to_be_visible()


def test_a_lesson_reflows_to_a_phone(phone, voila):
    open_app(phone, voila, "probability/index.ipynb")
    assert_accessible(phone, ".znb-shelf")
    phone.get_by_role("link", name=re.compile("2. Spend the turn")).click()
    wait_until_painted(phone)
    press(phone, "Try the car")
    send(phone, "Your prediction", "2/3")
    press(phone, "Next: Exact")
    shows(phone, "That adds the chances")
    assert phone.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_in_jupyterlab_each_part_is_a_panel_and_the_prediction_opens_the_rest(browser, lab):
    # Tall enough for every cell to be in sight.
    with guarded_page(browser, viewport={"width": 1200, "height": 5000}) as page:
        open_in_lab(page, lab, "probability/02-car.ipynb")
        notebook = page.locator(".jp-Notebook")
        expect(notebook).to_contain_text("This opens when you predict.")
        expect(notebook).not_to_contain_text("671/1296")
        press(page, "Try the car")
        send(page, "Your prediction", "2/3")
        expect(page.locator(".znb-answer")).to_have_text("about 51.8%")
        press(page, "Run to 1,000")
        expect(notebook).to_contain_text("Of 1,000 trials")


@pytest.mark.full
def test_under_a_plain_voila_a_lesson_is_one_screen_with_no_code_and_no_answer(page, plain_voila):
    page.route(ICONS, lambda route: route.fulfill(body=""))
    everything = record(page)
    open_app(page, plain_voila, "probability/02-car.ipynb")
    wait_until_painted(page)
    expect(page.locator(".jp-Cell:visible")).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert not any(each in everything() for each in ("671/1296", "51.8%", "znb.Question"))
    press(page, "Try the car")
    send(page, "Your prediction", "2/3")
    press(page, "Next: Exact")
    shows(page, "671/1296")


@pytest.mark.full
def test_under_a_plain_voila_a_table_is_one_screen_and_no_later_cell_moves(page, plain_voila):
    page.route(ICONS, lambda route: route.fulfill(body=""))
    open_app(page, plain_voila, "play/zombie-mall.ipynb")
    wait_until_painted(page)
    expect(page.locator(".jp-Cell:visible")).to_have_count(2)
    expect(page.get_by_role("button", name="Hint", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="Undo", exact=True)).to_have_count(0)


def test_a_teacher_finds_a_lesson_and_takes_its_files(page, voila):
    open_as_teacher(page, voila, "teacher/index.ipynb")
    page.get_by_role("link", name="2. Spend the turn").first.click()
    expect(page.locator(".znb-key")).to_contain_text("671/1296")
    assert_accessible(page, ".znb-pack")
    for link, name, start in (
        ("trials as CSV", "trials.csv", "trial,"),
        ("Worksheet", "worksheet.html", "<!doctype"),
    ):
        with page.expect_download() as download:
            page.get_by_role("link", name=link).click()
        assert download.value.suggested_filename == f"02-car-{name}"
        assert download.value.path().read_text(encoding="utf-8").startswith(start)


@pytest.mark.full
def test_each_worksheet_prints_on_one_sheet_of_paper(page):
    for name, text in pack.pages().items():
        if name.endswith("worksheet.html"):
            page.set_content(text)
            for paper in "A4", "Letter":
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) <= 2, name
