"""A teacher and two pupils, each in a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.classes import enter_dice, open_class, predict, press, record, send, shows
from tests.browser.pages import (
    assert_accessible,
    guarded_page,
    listen,
    open_app,
    open_in_lab,
    wait_until_heard,
)

ANSWER = "671/1296"


def test_two_pupils_are_pooled_and_wait_for_the_teachers_answer(browser, page, phone, voila):
    with guarded_page(browser) as teacher:
        sent = [record(each) for each in (teacher, page, phone)]
        open_class(teacher, voila, "car")
        link = teacher.locator(".znb-invitation a").get_attribute("href")
        assert_accessible(teacher, ".znb-table")
        press(teacher, "3 Results")
        for pupil, prediction, count in (page, "2/3", 7), (phone, "1/3", 13):
            pupil.goto(link)
            predict(pupil, prediction)
            press(pupil, "Run to 10")
            press(pupil, "Enter real dice")
            enter_dice(pupil, count, 20)
        shows(teacher, "median 50%, of 2. Real dice: 50% in 40 trials", ".znb-caption")
        shows(teacher, "in 20 trials. Exact: not shown", ".znb-caption")

        phone.reload()
        press(phone, "Enter real dice")
        enter_dice(phone, 23, 30)
        teacher.reload()
        shows(teacher, "of 2. Real dice: 60% in 50 trials", ".znb-caption")
        expect(page.get_by_role("button", name="4 Exact")).to_be_disabled()
        assert not any(ANSWER in everything() for everything in sent)

        teacher.get_by_role("button", name="Show the answer").dblclick(delay=120)
        listen(phone)
        press(phone, "Next: Exact")
        for each in teacher, phone:
            shows(each, ANSWER)
            assert_accessible(each, ".znb-table")
        assert ANSWER in sent[0]()
        wait_until_heard(phone, ANSWER)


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
