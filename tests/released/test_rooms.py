"""What the second release wrote of two named classes, doing a teacher's own lesson."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.released.works import plain
from zombie_nb.hosting.access import load_teachers_key
from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.sharing.classes.room import Room
from zombie_nb.sharing.classes.sheets import read_upload
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.library import entry_in
from zombie_nb.teaching.lessons.pace import Pace

FOLDER = Path(__file__).with_name("classes")
HELD = json.loads((FOLDER / "held-v4.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def lesson():
    """One of its checks is known by a name, and the other by its wording."""
    return lessons.lesson(entry_in(FOLDER / "lessons/ambush.ipynb"))


@pytest.fixture(autouse=True)
def a_month_on(data, monkeypatch):
    data.mkdir()
    with closing(sqlite3.connect(data / "classes.sqlite")) as file:
        file.executescript((FOLDER / "classes-v4.sql").read_text("utf-8"))
    monkeypatch.setattr("zombie_nb.sharing.classes.file.time", lambda: HELD["now"] + 30 * 24 * 3600)
    monkeypatch.setenv("ZOMBIE_NB_LESSONS", str(FOLDER / "lessons"))


@pytest.fixture
def seated(lesson, monkeypatch):
    def seated(visitor):
        monkeypatch.setenv("ZOMBIE_NB_VISITOR", visitor)
        desk = Desk(lesson)
        desk.sit()
        return desk

    return seated


def room_of(name, lesson):
    classes = Classes("teacher")
    return Room(classes, classes.taught(name), lesson)


def test_the_console_has_every_pupil_and_all_that_the_teacher_decided(lesson):
    room = room_of("8A", lesson)
    assert {it.name: plain(it.work) for it in room.everyone} == HELD["works"]
    hidden, late, picked, trusted, _ = room.everyone
    assert [it for it in room.everyone if it.hidden] == [hidden]
    assert [it for it in room.everyone if it.late] == [late]
    assert trusted.doubts and not trusted.flagged
    assert [it.reason for it in room.reasons] == ["Two chances of a third", "Zoë says so"]
    assert room.picked == [picked.reason]
    tries = [picked.tries[check.place] for check in lesson.checks]
    assert tries == [("4/9", "4/9", 1), ("1", "3/4", 2)]


def test_a_paced_class_is_still_paused_where_it_was(seated):
    desk = seated("eve")
    assert (desk.joined.name, desk.pace) == ("8B", Pace(held=True, paused=True, last=1))


def test_a_pupil_keeps_their_marks(lesson, seated):
    assert set(seated("ann").progress.marks) == {check.place for check in lesson.checks}


def test_work_that_a_code_displaced_can_be_had_back(seated):
    assert plain(seated("flo").earlier) == HELD["earlier"]


def test_the_longer_codes_resume_and_are_written_the_same(lesson):
    for code, work in HELD["codes"].items():
        desk = Desk(lesson)
        desk.enter(code)
        assert (plain(desk.progress.work()), desk.code) == (work, code)


def test_a_classs_own_csv_gives_back_the_results_that_count(lesson):
    draft = read_upload((FOLDER / "ambush-class.csv").read_bytes(), "ambush-class.csv", lesson)
    counted = [it.counted for it in room_of("8A", lesson).pupils]
    assert [plain(work) for work in draft.works] == [plain(work) for work in counted]


def test_the_teachers_key_and_its_cookie_are_kept(data):
    released = Path(shutil.copy(FOLDER.with_name("teacher.json"), data)).read_bytes()
    assert load_teachers_key().model_dump() == json.loads(released)
