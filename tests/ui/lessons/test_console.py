"""The console, with a projector and pupils' pages, each opened as by a browser of its own."""

import csv
import io
import json
import re
import sqlite3
from base64 import b64decode
from contextlib import closing
from html import unescape

import ipywidgets as widgets
import pytest
from markupsafe import Markup

from tests.ui.lessons.driver import buttons, everything_in, press, send, text, visible
from tests.ui.lessons.school import opened, own_code, seen, working
from zombie_nb.sharing.classes import file
from zombie_nb.sharing.classes.room import MOST_PICKED
from zombie_nb.teaching.lessons.aliases import alias
from zombie_nb.teaching.lessons.parts import Part
from zombie_nb.ui.lessons import ClassPage, LessonPage
from zombie_nb.ui.lessons import lesson as kit
from zombie_nb.ui.lessons.console import Console

ANSWER = "51.8%"


def read(console):
    console.look()
    return Markup(str(console.body.html).replace("<", " <")).striptags()


def aim(console, label, name=""):
    """What a button sends, as it is on the page now."""
    console.look()
    for about, inside in re.findall(r"<button(.*?)>(.*?)</button>", console.body.html):
        if inside == label and name in about:
            return {"act": json.loads(re.search("data-act='(.*?)'", about)[1])}
    raise AssertionError(f"No button {label} {name} in: {read(console)}")


def tap(console, label, name="", aimed=None):
    console.body._handle_custom_msg(aimed or aim(console, label, name), [])


def name_of(page):
    return re.search('znb-own-name">(.*?)<', text(page))[1]


def give_reason(page, typed):
    send(page.reason, typed)


def go(page, part):
    page.look()
    press(page, next(name for name in buttons(page) if name[2:] == part))


def add(projector, lines):
    press(projector, "5 Add by hand")
    projector.handing_in.lines.value = lines
    press(projector, "Read them", "Add them", "3 Results")


@pytest.fixture
def school(visit):
    """The projector, the console, and the query of the pupils' link."""
    projector, query = opened(visit)
    return projector, visit("teacher", Console, query=query), query


@pytest.fixture
def wait(monkeypatch):
    def wait(minutes):
        later = file.now() + minutes * 60
        monkeypatch.setattr(file, "time", lambda: later)

    return wait


def test_it_counts_who_is_at_each_part_by_the_names_that_they_see(visit, school):
    _, console, query = school
    ann, ben = working(visit, "ann", query), visit("ben", LessonPage, "car", query=query)
    assert "1 Dilemma 1 Stop here 2 Predict 0 Stop here 3 Try it 1" in read(console)
    assert f"{name_of(ann)} At Try it. Predicted 2/3 (66.7%). Dice: 7 in 20" in read(console)
    assert f"{name_of(ben)} At Dilemma." in read(console)
    assert name_of(visit("ann", LessonPage, "car")) == name_of(ann)


def test_every_tag_has_a_name_of_its_own():
    assert len(set(map(alias, range(24**3)))) == 24**3


def test_a_pause_refuses_a_click_that_was_already_on_its_way(visit, school):
    projector, console, query = school
    ann = visit("ann", LessonPage, "car", query=query)
    press(ann, "2 Predict")
    tap(console, "Pause")
    send(ann, "2/3")
    assert ann.progress.prediction is None
    assert "paused the class" in text(ann)
    assert "Paused" in seen(projector)
    assert "paused the class" in text(visit("ann", LessonPage, "car"))
    tap(console, "Resume")
    ann.look()
    send(ann, "2/3")
    assert "Predicted 2/3" in read(console)


def test_a_pause_stops_a_long_run(visit, school):
    _, console, query = school
    ann = working(visit, "ann", query)
    ann.parts.job._more = lambda: True
    tap(console, "Pause")
    ann.look()
    assert not ann.parts.job


def test_pacing_shuts_later_parts_in_the_kernel_and_brings_everyone_together(visit, school):
    _, console, query = school
    ann = working(visit, "ann", query)
    tap(console, "Show the answer")
    tap(console, "Stop here", "Predict")
    send(ann, "10", "20")
    press(ann, "3 Try it", "4 Exact")
    assert (ann.part, ann.progress.dice.total) == (Part.PREDICT, 7)
    assert "Your teacher will open the next part" in text(ann)
    assert ANSWER not in everything_in(ann)

    tap(console, "Open", "Exact")
    tap(console, "Bring all here")
    assert ANSWER in seen(ann)
    press(ann, "3 Try it")
    ann.look()
    assert ann.part is visit("ann", LessonPage, "car").part is Part.TRY
    assert buttons(ann)["5 Change"].disabled
    assert visit("ben", LessonPage, "car", query=query).part is Part.DILEMMA


def test_a_notebooks_panels_follow_the_pace_and_report_to_the_console(visit, school, monkeypatch):
    projector, console, query = school
    monkeypatch.setattr(kit, "_LIVE", {})
    car, lesson = projector.lesson.quantity, visit("ann", kit.Lesson, "car", "Car", query=query)
    predict, trials = lesson.predict("Will it start?", car), lesson.trials(car)
    tap(console, "Stop here", "Predict")
    send(predict, "2/3")
    give_reason(predict, "Four sixths")
    assert "opens when your teacher moves on to it" in text(trials)
    assert "Four sixths" in read(console)
    tap(console, "Open", "Try it")
    predict.look()
    tap(console, "Pause")
    press(trials, "Enter real dice")
    assert all("paused the class" in text(panel) for panel in (predict, trials))
    tap(console, "Resume")
    predict.look()
    assert "Enter real dice" in buttons(trials)


def test_a_class_that_ends_while_paused_frees_its_pupils(visit, school):
    projector, console, query = school
    ann = working(visit, "ann", query)
    tap(console, "Pause")
    ann.look()
    press(projector, "End the class", "Delete its results")
    go(ann, "Exact")
    assert ANSWER in text(ann)
    assert "You have no class" in read(console)


def test_a_pupil_is_stuck_after_a_long_silence_but_not_while_waiting(visit, school, wait):
    _, console, query = school
    working(visit, "ann", query)
    ben = visit("ben", LessonPage, "car", query=query)
    press(ben, "2 Predict")
    wait(4)
    assert "Nobody seems to be" in read(console)
    wait(2)
    assert f"Stuck {name_of(ben)} Nothing new at Predict for 6 minutes. First" in read(console)
    for order in "Pause", "Resume":
        tap(console, order)
        assert "Nobody seems to be" in read(console)
    wait(24 * 60)
    tap(console, "Stop here", "Try it")
    wait(6)
    assert "Nobody seems to be" in read(console)


def test_checks_count_first_tries_and_set_the_prediction_against_the_new_case(visit, school):
    projector, console, query = school
    final = projector.lesson.final
    usual, advice = next(iter(final.traps.items()))
    guesses = {"ann": "2/3", "ben": "67%", "cat": "52%", "dan": "1%"}
    pages = [working(visit, who, query, prediction=guess) for who, guess in guesses.items()]
    tap(console, "Show the answer")
    tries = [final.answer], [usual, final.answer], [usual], ["no", "1/97", "1/97", "2/97", "3/97"]
    for page, answers in zip(pages, tries, strict=True):
        go(page, "New case")
        for each in answers:
            send(page, str(each))
    shown = read(console)
    assert console.room.shift() == ((1, 2, 1), (1, 2, 1), (1, 1, 0))
    assert "Of 2 who predicted the usual mistake" in shown
    assert f"{usual} {advice} 2 pupils" in shown
    assert "(2 right by now)" in shown
    assert f"Stuck {name_of(pages[3])} 3 wrong answers to the new case" in shown

    press(pages[2], "Use a code", "Start this lesson again", "Yes, wipe my work", "2 Predict")
    send(pages[2], "2/3")
    go(pages[2], "New case")
    send(pages[2], str(final.answer))
    console.look()
    assert console.room.shift() == ((1, 2, 1), (1, 2, 1), (1, 1, 0))


def test_a_prediction_after_the_answer_does_not_count_even_if_it_is_hidden_again(visit, school):
    projector, console, query = school
    ann = working(visit, "ann", query)
    press(projector, "Show the answer")
    for label in "Answer shown", "Hide the answer":
        tap(console, label)
    ben = visit("ben", LessonPage, "car", query=query)
    press(ben, "2 Predict")
    assert "will not go on its chart" in text(ben)
    working(visit, "cat", query, prediction=ANSWER)
    phone = visit("ann's phone", LessonPage, "car", query=query)
    press(phone, "Use a code")
    send(phone, own_code(ann))
    assert "median 66.7%, of 1. Real dice: 35% in 40 trials" in seen(projector)
    assert "Not counted: 1 prediction" in read(console)
    tap(console, "Nobody saw it: count them")
    assert "median 59.2%, of 2" in seen(projector)


def test_a_count_that_dice_could_hardly_give_is_flagged_only_on_the_console(visit, school):
    projector, console, query = school
    ann = working(visit, "ann", query)
    ben = working(visit, "ben", query, dice=("2000", "2000"))
    assert "Real dice: 35% in 20 trials" in seen(projector)
    assert "1 result set aside." in text(projector)
    assert not re.search("lagged|2,000|1,035", text(projector) + everything_in(ann))
    assert f"{name_of(ben)} Real dice: 2,000 in 2,000 trials. Expect about 1,035." in read(console)
    tap(console, "Count it")
    assert "in 2,020 trials" in seen(projector)
    send(ben, "3000", "3000")
    assert "Real dice: 35% in 20 trials" in seen(projector)
    tap(console, "Show the answer")
    ann.look()
    assert ann.desk.classmates == [(7, 20, 0)]


def test_any_entry_can_be_hidden_and_brought_back(visit, school):
    projector, console, query = school
    ann = working(visit, "ann", query)
    add(projector, f"10/20\n12/20\n{own_code(ann)}")
    tap(console, "Hide", name_of(ann))
    tap(console, "Hide", "Result 2")
    send(ann, "9", "20")
    assert "Predictions: none yet. Real dice: 50% in 20 trials" in seen(projector)
    tap(console, "Undo", name_of(ann))
    assert "of 1. Real dice: 47.5% in 40 trials" in seen(projector)
    press(projector, "5 Add by hand", "Take it back")
    add(projector, "11/20\n12/20")
    assert "Hidden" not in read(console)


def test_a_reason_reaches_the_projector_only_as_it_was_picked(visit, school):
    projector, console, query = school
    ann, ben = working(visit, "ann", query), working(visit, "ben", query)
    give_reason(ann, "<img src=x onerror='1'> 4/6")
    assert "Your teacher has your reason" in text(ann)
    ben.look()
    press(projector, "6 Reasons")
    assert "onerror" not in everything_in(projector) + everything_in(ben)

    tap(console, "Project")
    assert "<img src=x onerror='1'> 4/6" in seen(projector)
    press(ann, "2 Predict")
    for page in projector, ann:
        assert "&lt;img src=x" in "".join(
            getattr(each, "value", "") or "" for each in visible(page)
        )
    assert "<img" not in console.body.html
    assert name_of(ann) not in everything_in(projector)

    give_reason(ann, "Polite")
    aimed = aim(console, "Project")
    give_reason(ann, "Rude")
    tap(console, "Project", aimed=aimed)
    assert "just changed their reason" in text(console)
    assert not re.search("onerror|Polite|Rude", seen(projector))
    tap(console, "Project")
    assert "Rude" in seen(projector)
    tap(console, "Hide", name_of(ann))
    tap(console, "Undo")
    assert "Rude" not in seen(projector)


def test_the_projector_holds_only_so_many_reasons(visit, school):
    projector, console, query = school
    for n in range(MOST_PICKED + 1):
        give_reason(working(visit, f"pupil {n}", query), f"Because {n}")
        tap(console, "Project")
    assert seen(projector).count("Because") == MOST_PICKED
    assert "Take one down" in text(console)


@pytest.mark.parametrize(
    ("typed", "kept", "refusal"),
    [
        ("x" * 141, "", "up to 140 characters, and this has 141"),
        (" \u200b\u200d ", "", "It is empty"),
        ("two\r\nlines\x00 \u202eback\ud800", "two lines back", ""),
        ("'; DROP TABLE reasons; -- 🎲", "'; DROP TABLE reasons; -- 🎲", ""),
    ],
    ids=["long", "unseen", "controls", "sql"],
)
def test_a_reason_is_one_short_line(visit, school, typed, kept, refusal):
    ann = working(visit, "ann", school[2])
    ann.guard(lambda: ann.desk.give_reason(typed))
    assert ann.desk.reason == kept
    assert refusal in text(ann)


def test_the_consoles_csv_has_every_entry_and_runs_no_formula(visit, school):
    _, console, query = school
    ann = working(visit, "ann", query, dice=("2000", "2000"))
    give_reason(ann, '=HYPERLINK("x", "y")')
    tap(console, "Show the answer")
    go(ann, "Check")
    send(ann, "1/3")
    tap(console, "Hide", name_of(ann))
    data = re.search(r'base64,(.*?)"', console.body.html)[1]
    (row,) = csv.DictReader(io.StringIO(b64decode(unescape(data)).decode("utf-8-sig")))
    assert row["reason"] == '\'=HYPERLINK("x", "y")'
    assert (row["name"], row["hidden"], row["flagged"]) == (name_of(ann), "yes", "yes")
    assert (row["question 1 first"], row["question 1 tries"]) == ("1 in 3", "1")


def test_only_its_teacher_gets_the_console_or_the_projector(visit, school, monkeypatch):
    _, _, query = school
    ann = working(visit, "ann", query)
    for key, refusal in ("", "another teacher's"), ("0", "teacher's key"):
        monkeypatch.setenv("ZOMBIE_NB_TEACHER", key)
        console, projector = (visit("ann", page, query=query) for page in (Console, ClassPage))
        assert refusal in text(console) and refusal in text(projector)
        for act in ["open", query[-5:]], ["reveal", True]:
            tap(console, "", aimed={"act": act})
        assert name_of(ann) not in everything_in(console)
    ann.look()
    assert ann.desk.waiting
    monkeypatch.setenv("ZOMBIE_NB_TEACHER", "1")
    assert name_of(ann) in read(visit("the teacher's phone", Console, query=query))


def test_a_damaged_row_troubles_nobody(visit, school, data):
    projector, console, query = school
    ann = working(visit, "ann", query)
    give_reason(ann, "Because")
    for order in "Project", "Show the answer":
        tap(console, order)
    go(ann, "Check")
    send(ann, "1/3")
    with closing(sqlite3.connect(data / "classes.sqlite")) as damaged:
        damaged.executescript(
            "UPDATE rooms SET paused = x'ff', called = 'x', calls = 'x', changed = x'ff';"
            "UPDATE tries SET first = x'ff', made = 'x'; UPDATE before_answer SET work = x'ff';"
            "UPDATE reasons SET reason = x'ff', picked = 'x'; UPDATE classes SET revision = 99"
        )
    assert not any('role="alert"' in seen(each) for each in (projector, console, ann))
    assert "Dice: 7 in 20" in read(console)


def test_a_growing_class_makes_no_more_widgets(visit, school):
    projector, console, _ = school
    add(projector, "10/20")
    before = len(widgets.widget._instances)
    projector.classes.hand_in(projector.code, projector.pool.works * 100, "more")
    assert "Result 101" in read(console)
    assert len(widgets.widget._instances) == before


def test_where_nothing_is_shared_only_result_codes_are_offered(visit, monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://example.invalid/lessons")
    projector, query = opened(visit)
    press(projector, "1 Invite")
    assert projector.code not in text(projector)
    ann = working(visit, "ann")
    assert "Give it to your teacher" in text(ann)
    assert ann.reason.widget not in visible(ann)
    press(ann, "Use a code")
    assert "join" not in text(ann)
    send(ann, projector.code)
    assert "Joining a class needs" in text(ann)
    press(projector, "Add their codes")
    add(projector, own_code(ann))
    shown = read(visit("teacher", Console, query=query))
    assert "Added by hand. Predicted 2/3" in shown
    assert "Pause" not in shown and projector.code not in shown
