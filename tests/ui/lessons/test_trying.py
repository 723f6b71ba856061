"""The part of a lesson in which trials build the picture."""

import ipywidgets as widgets

import zombie_nb as znb
from tests.ui.lessons.driver import buttons, everything_in, press, send, text, visible
from tests.ui.lessons.school import opened, working
from tests.ui.lessons.test_lesson_page import predicted
from zombie_nb.ui.lessons import LessonPage, trying
from zombie_nb.ui.lessons.film import FilmScreen


def film_of(page):
    [screen] = [each for each in visible(page) if isinstance(each, FilmScreen)]
    return screen.film


def test_one_trial_then_ten_then_thousands_and_then_more():
    page = predicted("car")
    press(page, "One trial")
    assert len(film_of(page)["tracks"][0]["flights"]) == page.progress.run.trials == 1
    assert page.plan().ending(bool(page.progress.run.total)) in text(page)
    press(page, "Run to 10")
    assert len(film_of(page)["tracks"][0]["flights"]) == 9
    assert "exact 51.8%" not in film_of(page)["html"]
    press(page, "Run to 1,000", "10 more")
    assert "Of 1,010 trials" in text(page)
    assert "exact 51.8%" in film_of(page)["html"]


def test_the_exact_marks_wait_for_the_teacher_and_go_when_they_are_hidden(visit):
    teacher, query = opened(visit)
    ann = working(visit, "ann", query)
    press(ann, "Back to the computer's trials", "Run to 1,000")
    assert "exact 51.8%" not in everything_in(ann)
    for label, shown in ("Show the answer", True), ("Hide the answer", False):
        press(teacher, label)
        ann.look()
        assert ("exact 51.8%" in everything_in(ann)) is shown


def test_a_page_that_is_opened_again_says_what_its_picture_leaves_out():
    press(predicted("punch"), "Run to 1,000")
    page = LessonPage("punch")
    press(page, "10 more")
    assert "Of 1,010 trials" in text(page)
    assert "leaves out the 1,000" in text(page)


def test_the_young_get_an_even_axis_and_no_interval():
    for name, young in ("car", True), ("bat", False):
        page = predicted(name)
        press(page, "Running chart", "Run to 1,000")
        assert "Of 1,000 trials" in text(page)
        assert ("interval" in text(page)) == ("ten times" in text(page)) == (not young)
        press(page, "Back to the picture")
        assert "1,000 trials" in str(film_of(page))


def test_there_is_a_most_that_a_pupil_can_run(monkeypatch):
    monkeypatch.setattr(trying, "MOST_TRIALS", 15)
    page = predicted("car")
    press(page, "Run to 1,000", "One trial")
    assert "You have made 15 trials" in text(page)
    assert "Stop" not in buttons(page)


def test_in_a_notebook_the_picture_follows_the_exact_cell_with_no_new_widget():
    lesson = znb.Lesson("follows", "Follows")
    both = znb.Question(lambda dice: dice.pool(2) == (6, 6))
    send(lesson.predict("What?", both), "0.1")
    trials = lesson.trials(both)
    lesson.exact(both)
    before = len(widgets.widget._instances)
    assert "A grid" not in film_of(trials)["html"]
    lesson.exact(both, "grid")
    assert "A grid" in film_of(trials)["html"]
    assert len(widgets.widget._instances) == before
