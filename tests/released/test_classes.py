"""Classes, lessons done alone, codes and CSV that the first release wrote, and what they held."""

import json
import sqlite3
from contextlib import closing
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from tests.released.works import plain
from zombie_nb.hosting.access import load_keys, load_teachers_key
from zombie_nb.sharing.classes import rights
from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.sharing.classes.room import Room
from zombie_nb.sharing.classes.sheets import read_upload
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.library import entries, find

FOLDER = Path(__file__).with_name("classes")
HELD = json.loads((FOLDER / "held.json").read_text(encoding="utf-8"))
lesson = cache(lessons.lesson)


@pytest.fixture
def be(data, monkeypatch):
    """Puts the released file in place, a month on. Gives a way to be one of its people."""
    data.mkdir()
    with closing(sqlite3.connect(data / "classes.sqlite")) as file:
        file.executescript((FOLDER / "classes.sql").read_text(encoding="utf-8"))
    monkeypatch.setattr("zombie_nb.sharing.classes.file.time", lambda: HELD["now"] + 30 * 24 * 3600)

    def be(who, query=""):
        for name in "ZOMBIE_NB_VISITOR", "JUPYTERHUB_USER":
            monkeypatch.setenv(name, who.get(name, ""))
        monkeypatch.setenv("QUERY_STRING", query)

    return be


def seated(name):
    desk = Desk(lesson(name))
    desk.sit()
    return desk


@pytest.mark.parametrize("held", HELD["classes"], ids=lambda held: held["code"])
def test_a_class_opens_whole_for_its_teacher_and_for_each_pupil(be, held):
    be(held["teacher"])
    found = Classes().teaching(find(held["lesson"]))
    assert (found.code, found.revealed) == (held["code"], held["revealed"])
    assert [plain(work) for work in Classes().results(found.code)] == held["results"]
    for pupil in held["pupils"]:
        be(pupil["who"], f"class={found.code}")
        desk = seated(held["lesson"])
        assert (plain(desk.progress.work()), desk.waiting) == (pupil["work"], not found.revealed)
    be(held["teacher"])
    assert [Classes().take_back(found.code) for _ in range(3)] == [2, 2, 0]


@pytest.mark.parametrize("held", HELD["classes"], ids=lambda held: held["code"])
def test_a_classs_predictions_all_count_though_it_has_seen_the_answer(be, held):
    be(held["teacher"])
    room = Room(Classes(), Classes().get(held["code"]), lesson(held["lesson"]))
    assert room.orders.seen == held["revealed"]
    assert len(room.pool().predictions) == sum(bool(it["prediction"]) for it in held["results"])


def test_the_migration_keeps_every_row_and_its_ties(be, data):
    def rows():
        columns = {"classes": "code, lesson, teacher, revealed, revision, used"}
        with closing(sqlite3.connect(data / "classes.sqlite")) as file:
            assert not file.execute("PRAGMA foreign_key_check").fetchall()
            return {
                table: set(file.execute(f"SELECT {columns.get(table, '*')} FROM {table}"))
                for table in ("classes", "pupils", "handed_in", "alone")
            }

    released, held = rows(), HELD["classes"][0]
    be(held["teacher"])
    classes = Classes()
    assert rows() == released
    assert classes.open(find(held["lesson"]), "8B").code != held["code"]
    classes.end(held["code"])
    assert held["code"] not in str(rows())


@pytest.mark.parametrize("held", HELD["classes"], ids=lambda held: held["code"])
def test_with_the_key_a_class_is_still_its_teachers_and_is_on_their_phone(be, monkeypatch, held):
    monkeypatch.setenv(rights.KEY_VARIABLE, rights.GIVEN)
    be(held["teacher"])
    assert Classes().teaching(find(held["lesson"])).code == held["code"]
    Classes().rename(held["code"], "8A")
    assert Classes("phone").taught("8A").code == held["code"]


def test_the_released_token_and_its_cookie_outlive_the_first_teachers_key(data):
    data.mkdir()
    (data / "access.json").write_bytes(released := FOLDER.with_name("access.json").read_bytes())
    assert not load_teachers_key(renew=True).is_token(json.loads(released)["token"])
    assert load_keys().model_dump() == json.loads(released)


def test_each_lesson_done_alone_resumes(be):
    for held in HELD["alone"]:
        be(held["who"])
        assert plain(seated(held["lesson"]).progress.work()) == held["work"]


def test_the_codes_of_every_lesson_resume_and_are_written_the_same(data):
    assert {held["lesson"] for held in HELD["codes"]} == {each.name for each in entries()}
    for held in HELD["codes"]:
        desk = Desk(lesson(held["lesson"]))
        desk.enter(held["code"])
        assert (plain(desk.progress.work()), desk.code) == (held["work"], held["code"])


@pytest.mark.parametrize("held", HELD["classes"][:2], ids=lambda held: held["csv"])
def test_a_classs_own_csv_gives_back_all_that_it_holds(held):
    def columns(work):
        prediction = work["prediction"] and round(Fraction(work["prediction"]), 6)
        return work["choice"], prediction, work["dice"], work["computer"][:2]

    draft = read_upload((FOLDER / held["csv"]).read_bytes(), held["csv"], lesson(held["lesson"]))
    begun = [work for work in held["results"] if work["choice"] is not None or work["dice"][1]]
    assert [columns(plain(work)) for work in draft.works] == [*map(columns, begun)]
