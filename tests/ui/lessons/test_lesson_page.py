"""A lesson's page, driven through its widgets."""

import ipywidgets as widgets
import pytest

from tests.ui.lessons.driver import buttons, press, send, text
from zombie_nb.teaching.lessons.library import entries
from zombie_nb.teaching.lessons.progress import Progress, exactly
from zombie_nb.ui.lessons import LessonPage, parts, shelf


def predicted(name, prediction="0.9"):
    page = LessonPage(name, seed=1)
    press(page, "Next: Predict")
    send(page, prediction)
    return page


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.stem)
def test_every_part_of_a_lesson_can_be_finished(entry):
    page = predicted(entry.name)
    lesson = page.progress.lesson
    press(page, "Step through one")
    for _ in range(3):
        press(page, *{"Next step"} & set(buttons(page)))
    press(page, *{"Skip to the end"} & set(buttons(page)))
    assert lesson.ending(page.progress.trial.outcome) in text(page)
    press(page, "Back to the picture", "Run to 10")
    assert "Of 10 trials" in text(page)
    press(page, "Next: Exact", *{"Another view"} & set(buttons(page)))
    assert exactly(lesson.quantity) in text(page)
    assert lesson.assumes in text(page)
    press(page, "Next: Change")
    send(page, "0.5")
    assert lesson.change.moral in text(page)
    press(page, "Next: Check")
    for number, check in enumerate(lesson.practice, start=1):
        press(page, f"Question {number}")
        send(page, f"{float(check.answer):.4f}")
    assert "Well done" in text(page)
    press(page, *{"Next: Whole games"} & set(buttons(page)), "Next: New case")
    send(page, f"{float(lesson.final.answer):.4f}")
    assert "the end of the lesson" in text(page)
    assert not [label for label in buttons(page) if label.startswith("Next")]


def test_nothing_opens_before_the_prediction_which_then_stays():
    page = LessonPage("car")
    press(page, "4 Exact", "Try the car")  # a click can reach a button that is disabled
    send(page, "66")
    assert "add the % sign" in text(page)
    assert "671" not in text(page)
    send(page, "2/3")
    press(page, "2 Predict")
    send(page, "671/1296")
    press(page, "4 Exact")
    assert "You chose “Try the car”. You predicted 2/3 (66.7%), which is too high." in text(page)
    assert "That adds the chances" in text(page)


@pytest.mark.parametrize(
    ("count", "trials", "message"),
    [
        ("16", "30", "Class's real dice: 53.3% in 30 trials"),
        ("0", "0", "at least one trial"),
        ("31", "30", "from 0 to 30"),
        ("<b>", "30", "must be a whole number"),
    ],
)
def test_the_classs_dice_are_checked_and_charted(count, trials, message):
    page = predicted("car")
    press(page, "4 Exact", "Compare")
    send(page, count, trials)
    assert message in text(page)


def test_the_last_lesson_plays_whole_games(monkeypatch):
    monkeypatch.setattr(parts, "BATCH", 2)
    page = predicted("strategy")
    press(page, "7 Whole games", "Play 2 games each")
    assert "of 2: between" in text(page)
    page.fields.menu.value = "Zombie Plague"
    assert "No games yet" in text(page)


def test_a_fault_is_shown_and_loses_nothing(monkeypatch, faults):
    monkeypatch.setattr(Progress, "step", lambda self: 1 / 0)
    page = predicted("car")
    press(page, "Step through one")
    assert faults.pop()
    assert "Something went wrong (ZeroDivisionError" in text(page)
    press(page, "4 Exact")
    assert "You predicted 90%" in text(page)


def test_using_a_page_makes_no_more_widgets():
    page = predicted("bat")
    press(page, "5 Change", "3 Try it")  # the slider is made when it is first wanted
    before = len(widgets.widget._instances)
    press(page, "One trial", "Run to 10", "4 Exact", "Compare", "5 Change", "6 Check", "1 Dilemma")
    assert len(widgets.widget._instances) == before


def test_the_pupils_list_links_to_every_lesson_and_to_no_key():
    page = shelf()
    assert all(f'href="{entry.stem}.ipynb"' in page for entry in entries())
    assert "teacher" not in page
