"""A teacher adds results by hand, having seen how they are read."""

import ipywidgets as widgets
import pytest

from tests.ui.lessons.driver import everything_in, press, send, text, upload, visible
from tests.ui.lessons.school import opened, own_code, working


@pytest.fixture
def teacher(visit):
    page, _ = opened(visit)
    press(page, "5 Add by hand")
    return page


def paste(teacher, lines):
    teacher.handing_in.lines.value = lines
    press(teacher, "Read them")


def choose(teacher, label, option):
    menus = {each.description: each for each in visible(teacher) if hasattr(each, "options")}
    menus[label].value = option


def dice(teacher):
    return [work.dice[:2] for work in teacher.classes.results(teacher.code)]


def test_nothing_is_added_until_the_teacher_has_checked_and_corrected_it(teacher):
    paste(teacher, "Name,Starts,Fails\nAnn,7,13\nBen,9,11\nCy,8,12")
    press(teacher, "Add them")
    assert "What does “Starts” hold?" in text(teacher)
    choose(teacher, "Starts", "Count")
    choose(teacher, "Fails", "Not used")
    assert "out of how many trials?" in text(teacher)
    teacher.handing_in.trials.value = "20"
    choose(teacher, "Line 3", "Leave out")
    assert "Ready to add 2 results: 15 in 40" in text(teacher)
    assert dice(teacher) == []
    press(teacher, "Add them")
    assert dice(teacher) == [(7, 20), (8, 20)]


def test_cancelling_adds_nothing_and_keeps_what_was_pasted(teacher):
    paste(teacher, "5/10\n<b>9/5")
    assert "Line 2" in text(teacher)
    assert "<b>9" not in everything_in(teacher._panels["problem"])
    press(teacher, "Cancel")
    assert (dice(teacher), teacher.handing_in.lines.value) == ([], "5/10\n<b>9/5")


def test_sheets_add_up_and_each_can_be_taken_back(teacher):
    for count in 19, 30, 19:
        upload(teacher.handing_in.upload, "7b.csv", f"Count;Trials\r\n{count};50".encode())
        assert ("added the same before" in text(teacher)) == (len(dice(teacher)) == 2)
        press(teacher, "Add them")
    assert "Real dice: 45.3% in 150 trials" in text(teacher)
    choose(teacher, "Added so far", "No. 2, 1 result: 30 in 50")
    press(teacher, "Take it back", "Take it back")
    assert dice(teacher) == [(19, 50), (19, 50)]
    assert "Choose under “Added so far”" in text(teacher)


def test_names_are_not_projected_unless_asked_for_and_are_never_kept(teacher, data):
    upload(teacher.handing_in.upload, "7b.csv", b"Name,Count,Trials\n<i>Quentin,7,20\nTotal,7,20")
    assert "Quentin" not in everything_in(teacher.handing_in.table.widget)
    assert "Total" in text(teacher)
    press(teacher, "Show names")
    assert "&lt;i&gt;Quentin" in everything_in(teacher.handing_in.table.widget)
    press(teacher, "Add them")
    assert "Quentin" not in everything_in(teacher.handing_in.table.widget)
    assert not any(b"Quentin" in each.read_bytes() for each in data.iterdir())


def test_a_pupils_later_code_replaces_their_earlier_one(teacher, visit):
    ann, ben = working(visit, "ann"), working(visit, "ben", dice=("8", "20"))
    paste(teacher, f"Ann: {own_code(ann)}\nBen: {own_code(ben)}")
    press(teacher, "Add them")
    send(ann, "12", "30")
    paste(teacher, own_code(ann))
    press(teacher, "Add them")
    assert dice(teacher) == [(12, 30), (8, 20)]
    assert "Nobody counts twice" in text(teacher)


def test_a_long_sheet_opens_at_its_question_and_makes_no_more_widgets(teacher):
    paste(teacher, "7/20")
    press(teacher, "Cancel")
    before = len(widgets.widget._instances)
    paste(teacher, "7/20\n" * 24 + "21/20\n" + "7/20\n" * 10)
    assert "Rows 21 to 30 of 35" in text(teacher)
    choose(teacher, "Line 25", "Leave out")
    press(teacher, "Later rows")
    choose(teacher, "Line 35", "Leave out")
    press(teacher, "Add them")
    assert dice(teacher) == [(7, 20)] * 33
    assert len(widgets.widget._instances) == before


def test_a_draft_does_not_follow_the_teacher_to_another_class(teacher):
    paste(teacher, "7/20")
    press(teacher, "End the class", "Delete its results", "Open a class", "5 Add by hand")
    assert "Check the rows" not in text(teacher)
