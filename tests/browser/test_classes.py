"""A teacher and pupils, each in a browser of their own."""

import re
from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.browser.classes import enter_dice, open_class, predict, press, record, send, shows
from tests.browser.pages import (
    PHONE,
    assert_accessible,
    guarded_page,
    listen,
    open_app,
    open_in_lab,
    wait_until_heard,
)
from tests.browser.teachers import open_as_teacher
from tests.hosting.folders import command
from tests.hosting.servers import CLI, QUIETLY, running

MARKUP = "<img src=x onerror='throw Error(1)'> & <b>$4/6$</b>"


class Script(NamedTuple):
    lesson: str
    #: The answer as a page would write it, and the usual mistake.
    percentage: str
    fraction: str
    mistake: str
    #: The new case's answer.
    final: str


def tab(page, part):
    return page.locator(".znb-parts").get_by_role("button", name=part)


def paced_class(browser, server, ann, phone, script):
    with (
        guarded_page(browser) as projector,
        guarded_page(browser, **PHONE) as console,
        guarded_page(browser) as ben,
    ):
        pupils = ann, ben, phone
        sent = [record(each) for each in (projector, *pupils)]
        code = open_class(projector, server, script.lesson)
        link = projector.locator(".znb-invitation a").get_attribute("href")
        assert_accessible(projector, ".znb-table")
        open_as_teacher(console, server, f"teacher/console.ipynb?class={code}")
        press(console, "Stop here: Predict")
        for pupil in pupils:
            pupil.goto(link)
        for pupil, prediction in (ann, script.mistake), (phone, script.mistake), (ben, None):
            if prediction:
                predict(pupil, prediction)
                shows(pupil, "Your teacher will open the next part")
            expect(tab(pupil, "Try it")).to_be_disabled()
        shows(console, re.compile("1 Dilemma1.*2 Predict2"), ".znb-places")

        # A reason is refused if it is long, stays text, and is projected only once it is picked.
        send(phone, "Why did you predict that?", "x" * 141)
        shows(phone, "up to 140 characters")
        send(phone, "Why did you predict that?", MARKUP)
        send(ann, "Why did you predict that?", "Not for the wall")
        shows(phone, MARKUP)
        console.get_by_role("button", name="Reasons 2 given").click()
        shows(console, MARKUP, ".znb-reasons")
        assert "onerror" not in sent[0]()
        press(console, f"Project: {phone.locator('.znb-own-name').inner_text()}")
        expect(projector.locator(".znb-quotes")).to_have_text(MARKUP)
        assert_accessible(console, ".znb-table")

        press(console, "Pause")
        for pupil in pupils:
            shows(pupil, "your teacher has paused the class")
        press(console, "Resume")
        press(console, "Room")
        press(console, "Open: Try it")
        press(console, "Bring all here: Try it")
        for pupil, count, trials in (ann, 2000, 2000), (phone, 9, 20):
            press(pupil, "Enter real dice")
            enter_dice(pupil, count, trials)
        console.get_by_role("button", name="Pupils 1 flagged").click()
        press(projector, "3 Results")
        shows(projector, "median 66.7%, of 2. Real dice: 45% in 20 trials", ".znb-caption")
        name = phone.locator(".znb-own-name").inner_text()
        press(console, f"Hide: {name}")
        shows(projector, "of 1. Real dice: none yet", ".znb-caption")
        expect(console.get_by_role("button", name=f"Undo: {name}")).to_be_focused()
        console.keyboard.press("Enter")
        shows(projector, "of 2. Real dice: 45%", ".znb-caption")

        for page in "console", "class":
            ben.goto(server.link(f"voila/render/teacher/{page}.ipynb?class={code}"))
            expect(ben.get_by_label("key")).to_be_visible()
            assert name not in ben.content()
        ben.goto(link)
        expect(tab(ben, "Exact")).to_be_disabled()
        held = script.percentage, script.fraction, "Not for the wall"
        for everything in sent:
            secrets = held[:2] if everything is sent[1] else held
            assert not [each for each in secrets if each in everything()]

        press(console, "Room")
        press(console, "Open: New case")
        console.get_by_role("button", name="Show the answer").dblclick(delay=120)
        listen(phone)
        press(phone, "Next: Exact")
        for each in projector, phone:
            shows(each, script.percentage)
            assert_accessible(each, ".znb-table")
        assert script.percentage in sent[0]()
        wait_until_heard(phone, script.percentage)

        predict(ben, script.percentage)
        for pupil, answer in (ann, script.final), (phone, "1%"):
            tab(pupil, "New case").click()
            send(pupil, "Your answer", answer)
        press(console, "Answers")
        first, final = (console.locator(".znb-shift .znb-split p").nth(n) for n in range(2))
        expect(final).to_have_text(re.compile("1 right.* 0 usual mistake.* 1 other"))
        expect(first).to_have_text(re.compile("0 right.* 2 usual mistake.* 0 other"))
        console.locator(".znb-marking").last.scroll_into_view_if_needed()
        expect(console.get_by_role("button", name="Pause")).to_be_in_viewport()
        shows(console, "Not counted: 1 prediction", ".znb-sections")
        assert_accessible(console, ".znb-table")


def test_a_paced_class_of_three_does_a_built_in_lesson(browser, page, phone, voila):
    paced_class(browser, voila, page, phone, Script("car", "51.8%", "671/1296", "2/3", "37/64"))


@pytest.mark.full
def test_a_paced_class_of_three_does_a_teachers_own_lesson(browser, page, phone, tmp_path):
    command("new-lesson", tmp_path / "own/ambush")
    with running([*CLI, "serve", "own", *QUIETLY, "--token"], tmp_path) as server:
        paced_class(browser, server, page, phone, Script("ambush", "55.6%", "(5/9)", "2/3", "3/4"))


@pytest.mark.full
def test_a_code_resumes_a_lesson_elsewhere_and_reaches_the_teacher(page, phone, voila, tmp_path):
    open_app(page, voila, "probability/03-bat.ipynb")
    predict(page, "90%")
    press(page, "Enter real dice")
    enter_dice(page, 12, 20)
    shows(page, "12 in 20 trials")
    code = page.locator(".znb-own-code").inner_text()
    assert code in page.locator("[data-znb-resume]").get_attribute("data-znb-resume")

    open_app(phone, voila, "probability/03-bat.ipynb")
    press(phone, "Use a code")
    send(phone, "Code", code.lower())
    press(phone, "Next: Exact")
    shows(phone, "You predicted 90%")

    open_class(page, voila, "bat")
    press(page, "5 Add by hand")
    page.get_by_label("Codes or counts").fill(f"{code}\n3/10")
    press(page, "Read them")
    press(page, "Add them")
    shows(page, "median 90%, of 1. Real dice: 50% in 30 trials", ".znb-caption")
    (tmp_path / "7b.csv").write_text("Name;Count;Trials\nZoë;45;70", encoding="utf-16")
    with page.expect_file_chooser() as chooser:
        page.locator(".widget-upload").click()
    chooser.value.set_files(tmp_path / "7b.csv")
    press(page, "Add them")
    shows(page, "60% in 100 trials", ".znb-caption")
    assert_accessible(page, ".znb-table")


def test_on_a_phone_a_refusal_is_in_sight_and_a_double_click_is_one_click(phone, voila):
    open_class(phone, voila, "car")
    press(phone, "5 Add by hand")
    press(phone, "Read them")
    expect(phone.get_by_role("alert").filter(has_text="It is empty")).to_be_in_viewport(ratio=0.9)

    phone.get_by_label("Codes or counts").fill("Ann 7/20")
    press(phone, "Read them")
    names = phone.get_by_role("button", name="Show names")
    names.dblclick(delay=150)
    phone.get_by_label("Line 1").select_option("Leave out")
    shows(phone, "every line is left out")
    shows(phone, "Ann", ".znb-draft")


@pytest.mark.full
def test_in_jupyterlab_a_new_kernel_has_the_class_and_the_lesson(page, lab):
    open_in_lab(page, lab, "teacher/class.ipynb")
    press(page, "Open a class")
    code = page.locator(".znb-invitation .znb-code").inner_text()
    open_in_lab(page, lab, "teacher/class.ipynb")
    expect(page.locator(".znb-invitation .znb-code")).to_have_text(code)
    page.set_viewport_size({"width": 1200, "height": 5000})  # so that every cell is in sight
    open_in_lab(page, lab, "probability/03-bat.ipynb")
    send(page, "Your prediction", "90%")
    shows(page, "You predicted 90%", ".jp-Notebook")
    open_in_lab(page, lab, "probability/03-bat.ipynb")
    shows(page, "You predicted 90%", ".jp-Notebook")
