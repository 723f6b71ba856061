"""The file of classes: who may do what, what is kept, and for how long."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from fractions import Fraction as F
from pathlib import Path
from time import time

import pytest

from tests.sharing.classes.pupil import LIKELY, all_at_once
from zombie_nb import ZombieError
from zombie_nb.sharing.classes import file, pupils_side, store, teachers_side
from zombie_nb.sharing.classes.store import Classes, notebook_of
from zombie_nb.teaching.lessons.library import find
from zombie_nb.teaching.lessons.numbers import read
from zombie_nb.teaching.lessons.work import Tally, Work

CAR = find("car")
WORK = Work(2, 1, 5, 0, read("2/3"), Tally(7, 20))
COUNT = Work(2, dice=Tally(3, 10))


@pytest.fixture
def teacher(data):
    return Classes("teacher")


@pytest.fixture
def code(teacher):
    return teacher.open(CAR).code


def dice(classes, code):
    return sorted(work.dice[:2] for work in classes.results(code))


def later(monkeypatch, hours):
    monkeypatch.setattr(file, "time", lambda: time() + hours * 3600)


def test_a_code_leads_to_its_lesson_however_it_is_typed(code):
    assert notebook_of(f" {code.lower()} ") == ("probability/02-car.ipynb", {"class": code})
    with pytest.raises(ZombieError, match="no class"):
        notebook_of("'; --")


def test_only_the_teacher_reveals_adds_or_ends(teacher, code):
    pupil = Classes("pupil")
    pupil.join(code, WORK)
    for act in pupil.reveal, pupil.end, pupil.take_back, lambda c: pupil.hand_in(c, [COUNT], "x"):
        with pytest.raises(ZombieError, match="Only the teacher"):
            act(code)
    assert not teacher.get(code).revealed
    Classes("teacher").reveal(code)
    assert pupil.get(code).revealed


def test_a_pupil_counts_once_by_page_by_code_and_on_a_second_device(teacher, code):
    Classes("phone").join(code, WORK)
    assert Classes("phone").join(code, Work(2, tag=9)) == WORK
    teacher.hand_in(code, [replace(WORK, dice=Tally(1, 5))], "old code")
    assert dice(teacher, code) == [(7, 20)]
    laptop = Classes("laptop")
    laptop.join(code, Work(2, tag=9))
    laptop.submit(code, replace(WORK, dice=Tally(15, 40)))
    assert dice(teacher, code) == [(15, 40)]


def test_batches_add_up_and_each_can_be_taken_back(teacher, code):
    for batch, works in ("first", [COUNT] * 3), ("second", [COUNT] * 2), ("third", [WORK]):
        teacher.hand_in(code, works, batch)
    assert teacher.take_back(code, "first") == 3
    assert teacher.additions(code) == [("second", [COUNT] * 2), ("third", [WORK])]
    assert [teacher.take_back(code) for _ in range(3)] == [1, 2, 0]


def test_each_limit_is_refused_and_loses_nothing(teacher, code, monkeypatch):
    monkeypatch.setattr(teachers_side, "MOST_CLASSES", 1)
    for side in teachers_side, pupils_side:
        monkeypatch.setattr(side, "MOST_PUPILS", 1)
    Classes("first").join(code, WORK)
    teacher.hand_in(code, [COUNT], "sheet")
    with pytest.raises(ZombieError, match="1 classes, which is its limit"):
        Classes("another").open(CAR)
    with pytest.raises(ZombieError, match="1 pupils, which is its limit"):
        Classes("second").join(code, WORK)
    with pytest.raises(ZombieError, match="up to 1 added results"):
        teacher.hand_in(code, [COUNT] * 2, "sheet")
    assert Classes("first").join(code, Work(2)) == WORK
    assert teacher.open(CAR).code == code
    assert dice(teacher, code) == [(3, 10), (7, 20)]


def test_old_classes_and_old_work_are_deleted(teacher, code, data, monkeypatch):
    pupil = Classes("pupil")
    pupil.join(code, WORK)
    pupil.keep(WORK)
    later(monkeypatch, store.KEPT_DAYS * 24 - 1)
    assert (pupil.find(code).code, pupil.kept(CAR)) == (code, WORK)
    later(monkeypatch, store.KEPT_DAYS * 24 + 1)
    assert (pupil.find(code), pupil.kept(CAR)) == (None, None)
    teacher.open(CAR)
    with closing(sqlite3.connect(data / "classes.sqlite")) as raw:
        assert not raw.execute("SELECT work FROM pupils UNION SELECT work FROM alone").fetchall()


def test_a_file_of_schema_version_1_still_opens(data, monkeypatch):
    data.mkdir()
    with closing(sqlite3.connect(data / "classes.sqlite")) as raw:
        raw.executescript(Path(__file__).with_name("classes-v1.sql").read_text(encoding="utf-8"))
    monkeypatch.setattr(file, "time", lambda: 1_800_000_000)
    found = Classes("teacher").teaching(CAR)
    assert (found.code, found.revealed) == ("7KQ2M", True)
    assert dice(Classes("teacher"), "7KQ2M") == [(3, 10), (7, 20)]
    assert Classes("pupil").join("7KQ2M", Work(2)) == WORK
    assert Classes("pupil").kept(find("bat")).prediction.value == F(5, 8)


@pytest.mark.parametrize("pupils", [3, pytest.param(30, marks=pytest.mark.full)])
def test_pupils_writing_at_once_from_their_own_processes_lose_nothing(teacher, code, pupils):
    assert len(all_at_once(code, pupils, writes=10)) == pupils * 10
    assert dice(teacher, code) == [(LIKELY + number, 110) for number in range(pupils)]
    assert teacher.get(code).revision == pupils * 11
