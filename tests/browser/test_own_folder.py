"""A teacher serves a folder, and pupils join by its link and by its code."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.classes import enter_dice, open_class, predict, press, record, send, shows
from tests.browser.pages import assert_accessible, guarded_page, open_app, open_in_lab
from tests.hosting.folders import command, teachers_folder
from tests.hosting.servers import CLI, QUIETLY, running

pytestmark = pytest.mark.full


def serving(scratch, *flags):
    return running([*CLI, "serve", teachers_folder(scratch / "own"), *QUIETLY, *flags], scratch)


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def test_a_new_lesson_pools_two_pupils_beside_broken_ones(browser, page, phone, tmp_path):
    with serving(tmp_path, "--token") as server, guarded_page(browser) as teacher:
        sent = record(phone)
        teacher.goto(server.address)
        assert_accessible(teacher, ".znb-doors")
        follow(teacher, "For the teacher")
        send(teacher, "Teacher's key", server.teachers_key)
        follow(teacher, "your classes")
        send(teacher, "Name", "8A")
        teacher.goto(teacher.get_by_role("link", name="Projector").evaluate("link => link.href"))
        page.goto(teacher.locator(".znb-invitation a").get_attribute("href"))
        phone.goto(server.address)
        follow(phone, "Join a class")
        send(phone, "Code", teacher.locator(".znb-invitation .znb-code").inner_text())
        phone.locator(".znb-door a").click()
        for pupil, prediction, count in (page, "2/3", 7), (phone, "1/3", 13):
            predict(pupil, prediction)
            press(pupil, "Enter real dice")
            enter_dice(pupil, count, 20)
        press(teacher, "3 Results")
        shows(teacher, "median 50%, of 2. Real dice: 50% in 40 trials", ".znb-caption")
        assert "55.6%" not in sent()
        press(teacher, "Show the answer")
        press(phone, "Next: Exact")
        shows(phone, "she is bitten 55.6% of the time")

        open_app(page, server, "probability/a-slip.ipynb")
        shows(page, "Cell 3 of a-slip.ipynb failed. The host's terminal", ".znb-broken")


def test_a_lesson_that_was_written_from_the_manual_alone_pools_two_pupils(
    browser, page, phone, tmp_path
):
    """restroom.ipynb is by a model that had read only docs/writing-a-lesson.md and its links."""
    (tmp_path / "own").mkdir()
    shutil.copy(Path(__file__).with_name("restroom.ipynb"), tmp_path / "own")
    serve = running([*CLI, "serve", "own", *QUIETLY], tmp_path)
    with serve as server, guarded_page(browser) as teacher:
        code = open_class(teacher, server, "restroom")
        for pupil, prediction, count in (page, "1/36", 2), (phone, "20%", 3):
            open_app(pupil, server, f"probability/restroom.ipynb?class={code}")
            press(pupil, "Stay")
            send(pupil, "Your prediction", prediction)
            press(pupil, "Enter real dice")
            enter_dice(pupil, count, 20)
        press(teacher, "3 Results")
        shows(teacher, "of 2. Real dice: 12.5% in 40 trials", ".znb-caption")
        press(teacher, "Show the answer")
        press(page, "Next: Exact")
        shows(page, "19/144")
        shows(page, "You predicted 1/36 (2.8%), which is too low. That is for only two dice.")


def test_without_a_token_the_author_sees_the_cause_on_the_page(page, tmp_path):
    with serving(tmp_path) as server:
        open_app(page, server, "probability/a-slip.ipynb")
        shows(page, "a-slip.ipynb, cell 3, line 2 (hidden_name / 0)", ".znb-broken")
        follow(page, "Lessons")
        follow(page, "crash")
        shows(page, "crash.ipynb, cell 3, line 2: FileNotFoundError", ".znb-failed")


def test_the_homework_shows_its_code_and_its_marks(phone, voila):
    open_app(phone, voila, "probability/index.ipynb")
    follow(phone, "homework in code")
    expect(phone.get_by_text("It never gives 'push'")).to_be_visible()
    expect(phone.locator(".highlight", has_text="def punch(dice)")).to_be_visible()


def test_a_new_lesson_opens_in_jupyterlab(page, tmp_path):
    command("new-lesson", tmp_path / "own/ambush")
    with running([*CLI, "lab", "--own", "own", *QUIETLY], tmp_path) as server:
        assert "home.ipynb" not in server.address
        open_in_lab(page, server, "ambush.ipynb")
        expect(page.get_by_role("button", name="Stand still")).to_be_attached()
