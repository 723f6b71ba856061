"""Nothing that a pupil or a teacher has done is lost, whatever happens to their page."""

import sqlite3
from contextlib import closing
from fractions import Fraction as F
from time import time

import pytest

from tests.ui.lessons.driver import buttons, press, send, text
from tests.ui.lessons.school import opened, own_code, seen, working
from zombie_nb.ui.lessons import ClassPage, LessonPage, teachers_guide

KEY = "671/1296"


def done(page):
    progress = page.progress
    return progress.prediction and (progress.prediction.value, *progress.dice[:2])


def end(teacher):
    press(teacher, "End the class", "Delete its results")


def test_ending_a_class_leaves_pupils_their_work_though_their_pages_are_closed(visit):
    teacher, query = opened(visit)
    before = working(visit, "ann", query).progress.work()
    end(teacher)
    for again in query, "":
        ann = visit("ann", LessonPage, "car", query=again)
        assert ann.progress.work() == before
        assert not buttons(ann)["4 Exact"].disabled


def test_work_done_alone_outlasts_a_class_in_the_same_lesson(visit):
    working(visit, "ann", prediction="1/10")
    working(visit, "ben", prediction="1/5")
    teacher, query = opened(visit)
    working(visit, "ann", query)
    idle = visit("ben", LessonPage, "car", query=query)
    assert "Use my earlier work" in buttons(idle)
    end(teacher)
    assert "has ended. Your work is kept" in seen(idle)
    assert done(idle) == done(visit("ben", LessonPage, "car")) == (F(1, 5), 7, 20)
    ann = visit("ann", LessonPage, "car")
    assert done(ann) == (F(2, 3), 7, 20)
    press(ann, "Use a code", "Use my earlier work", "Yes, replace my work")
    assert done(ann) == (F(1, 10), 7, 20)


def test_next_day_a_pupil_has_their_work_and_still_waits_for_the_answer(visit, monkeypatch):
    teacher, query = opened(visit)
    working(visit, "ann", query)
    monkeypatch.setattr("zombie_nb.sharing.classes.file.time", lambda: time() + 24 * 3600)
    assert "until your teacher shows the answer" in visit("ann", teachers_guide, "car")
    assert "5/8" in visit("ann", teachers_guide, "bat")
    ann = visit("ann", LessonPage, "car")
    assert done(ann) == (F(2, 3), 7, 20)
    assert buttons(ann)["4 Exact"].disabled
    press(teacher, "Show the answer")
    ann.look()
    press(ann, "4 Exact")
    assert KEY in text(ann)


@pytest.mark.parametrize("in_class", [False, True])
def test_an_older_tab_adds_to_newer_work(visit, in_class):
    teacher, query = opened(visit)
    press(teacher, "Show the answer")
    old = working(visit, "ann", query * in_class)
    new = visit("ann", LessonPage, "car")
    press(new, "Run to 1,000", "Enter real dice")
    send(new, "30", "60")
    press(new, "6 Check")
    send(new, "11/36")
    press(old, "5 Change")
    assert "You did more in another tab" in text(old)
    send(old, "1/3")
    press(new, "4 Exact")
    work = visit("ann", LessonPage, "car").progress.work()
    assert (work.dice[:2], work.computer.trials, work.solved) == ((30, 60), 1000, {0})
    assert list(work.guesses.values()) == [F(1, 3)]


@pytest.mark.parametrize("in_class", [False, True])
def test_a_tab_left_blank_takes_up_the_work_and_the_class_of_a_newer_one(visit, in_class):
    _, query = opened(visit)
    old = visit("ann", LessonPage, "car")
    working(visit, "ann", query * in_class)
    press(old, "Run for the house")
    for page in old, visit("ann", LessonPage, "car"):
        assert (done(page), page.progress.choice) == ((F(2, 3), 7, 20), "Try the car")
        assert buttons(page)["4 Exact"].disabled == in_class


def test_a_neighbours_code_asks_first_and_can_be_undone(visit):
    code = own_code(working(visit, "ben", prediction="10%", dice=("3", "10")))
    ann = working(visit, "ann")
    press(ann, "Use a code")
    send(ann, code)
    assert "not from this page. It has a prediction of 10%, 10 trials by hand" in text(ann)
    press(ann, "No, keep my work")
    assert done(ann) == done(visit("ann", LessonPage, "car")) == (F(2, 3), 7, 20)
    press(ann, "Use a code")
    send(ann, code)
    press(ann, "Yes, replace my work")
    ann = visit("ann", LessonPage, "car")
    assert done(ann) == (F(1, 10), 3, 10)
    press(ann, "Use a code", "Use my earlier work", "Yes, replace my work")
    assert done(ann) == (F(2, 3), 7, 20)


def test_ones_own_older_code_asks_too(visit):
    ann = working(visit, "ann")
    older = own_code(ann)
    send(ann, "30", "60")
    press(ann, "Use a code")
    send(ann, older)
    assert "your own, from another time" in text(ann)
    assert done(ann) == (F(2, 3), 30, 60)


def test_a_guess_made_straight_after_using_a_code_survives_a_reload(visit):
    ben = working(visit, "ben")
    ann = visit("ann", LessonPage, "car")
    press(ann, "Use a code")
    send(ann, own_code(ben))
    press(ann, "5 Change")
    send(ann, "1/7")
    assert F(1, 7) in visit("ann", LessonPage, "car").progress.guesses.values()


@pytest.mark.parametrize("user", ["", "ms-li"], ids=["lab", "hub"])
def test_outside_our_server_a_reload_keeps_the_class_and_the_lesson(visit, monkeypatch, user):
    monkeypatch.setenv("JUPYTERHUB_USER", user)
    teacher = visit("", ClassPage, "bat")
    press(teacher, "Open a class")
    working(visit, "")
    assert visit("", ClassPage, "bat").code == teacher.code
    assert done(visit("", LessonPage, "car")) == (F(2, 3), 7, 20)


def test_on_a_hub_a_pupil_who_has_joined_gets_no_key(visit, monkeypatch):
    _, query = opened(visit)
    monkeypatch.setenv("JUPYTERHUB_USER", "ann")
    working(visit, "", query)
    assert KEY not in visit("", teachers_guide, "car")
    monkeypatch.setenv("JUPYTERHUB_USER", "ms-li")
    assert KEY in visit("", teachers_guide, "car")


def damage(data, statement):
    with closing(sqlite3.connect(data / "classes.sqlite")) as file, file:
        file.execute(statement)


@pytest.mark.parametrize(
    "work", ["'junk'", "x'ff00'", "CAST(x'ff' AS TEXT)", "'5Q22-N26P-4MWT-H322-22FD'"]
)
def test_a_damaged_row_troubles_only_its_owner(visit, data, work):
    teacher, query = opened(visit)
    working(visit, "ann", query)
    working(visit, "cy")
    damage(data, f"UPDATE pupils SET work = {work}")
    damage(data, f"UPDATE alone SET work = {work}")
    damage(data, f"INSERT INTO handed_in SELECT 1, code, {work}, {work} FROM classes")
    ben = working(visit, "ben", query, dice=("9", "20"))
    press(teacher, "Show the answer", "5 Add by hand")
    assert "45% in 20 trials" in text(teacher)
    assert "damaged in the file: 2 results" in text(teacher)
    assert "znb-refusal" not in seen(ben) + text(teacher)
    for owner in "ann", "cy":
        assert "Your stored work is damaged" in text(visit(owner, LessonPage, "car"))
    end(teacher)
    assert done(visit("ben", LessonPage, "car")) == (F(2, 3), 9, 20)


@pytest.mark.parametrize("lesson", ["0", "99", "'x'"])
def test_pupils_of_a_damaged_class_carry_on_alone(visit, data, lesson):
    _, query = opened(visit)
    ann = working(visit, "ann", query)
    damage(data, f"UPDATE classes SET lesson = {lesson}")
    assert "Working alone" in seen(ann)
    assert done(visit("ann", LessonPage, "car")) == (F(2, 3), 7, 20)
    assert KEY in visit("ann", teachers_guide, "car")
