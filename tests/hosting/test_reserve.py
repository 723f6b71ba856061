"""How many spare kernels there are, and who gets one. No kernel is started here."""

import asyncio
from contextlib import closing

import pytest

from tests.hosting.folders import lesson, write
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting import reserve, slots, spares
from zombie_nb.hosting.reserve import MEMORY_TO_LEAVE, SIZE_VARIABLE, Reserve, reserve_size
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.teaching.lessons import library

SIXES, ONES = "probability/sixes.ipynb", "probability/ones.ipynb"


class School:
    """A server whose kernels are only names."""

    def __init__(self, folder):
        self.folder, self.memory, self.starts, self.meanwhile = folder, 10**10, 0, lambda: None
        self.kernels = slots.PageSlots(limit=6, folder=str(folder))
        self.kernels.shutdown_kernel = self._stop
        self.running = self.kernels._kernels
        self.reserve = Reserve(self.kernels, 3)

    async def start(self, _, id, recipe):
        self.starts += 1
        self.running[id] = recipe
        self.meanwhile()

    async def _stop(self, id, now=False):
        del self.running[id]

    def open(self, name="sixes"):
        with closing(Classes("teacher")) as classes:
            return classes.open(library.find(name)).code

    def end(self, code):
        with closing(Classes("teacher")) as classes:
            classes.end(code)

    def visit(self, page, query="", *, loaded=True):
        slot = asyncio.run(self.kernels.take_slot("someone"))
        asyncio.run(self.reserve.greet(slot, page, query))
        slot.queued = not loaded
        return slot

    def settle(self):
        """Returns the spares' pages."""
        asyncio.run(self.reserve.look())
        while asyncio.run(self.reserve.add_one()):
            asyncio.run(self.reserve.look())
        return [it.page for id, it in self.running.items() if id not in self.kernels._slots]


@pytest.fixture
def school(tmp_path, data, monkeypatch):
    school = School(tmp_path / "lessons")
    for name in "sixes", "ones":
        write(school.folder / f"{name}.ipynb", *lesson(name))
    monkeypatch.setenv(library.FOLDER_VARIABLE, str(school.folder))
    monkeypatch.setattr(library, "_numbered", {})
    monkeypatch.setattr(spares, "start", school.start)
    monkeypatch.setattr(reserve, "_available", lambda: school.memory)
    monkeypatch.setattr(slots, "_SETTLING_SECONDS", 0)
    school.visit("teacher/class.ipynb")
    return school


def test_nothing_is_started_or_written_until_a_class_opens(school, data):
    assert school.settle() == [] and not data.exists()
    school.open()
    assert school.settle() == [SIXES] * 3


def test_each_pupil_takes_a_spare_and_no_other_page_does(school):
    school.open()
    school.settle()
    assert not school.visit(ONES).spare
    first, second = school.visit(SIXES), school.visit(SIXES)
    assert first.spare and second.spare and first.id != second.id
    assert school.kernels.holds(first) and school.settle() == [SIXES] and school.starts == 3


def test_spares_have_the_labels_of_the_projectors_page(school):
    school.visit("teacher/class.ipynb", "classroom")
    school.visit("teacher/console.ipynb")
    school.open()
    school.settle()
    assert not school.visit(SIXES).spare
    assert school.visit(SIXES, "class=X&classroom=1").spare


def test_spares_never_keep_a_page_out_or_pass_the_limit(school):
    school.open()
    school.settle()
    left = [school.visit("home.ipynb") and len(school.running) for _ in range(5)]
    assert left == [3, 3, 2, 1, 0] and school.settle() == []


def test_none_starts_while_someone_waits_for_a_page(school):
    school.open()
    slot = school.visit("home.ipynb", loaded=False)
    assert school.settle() == []
    slot.queued = False
    assert len(school.settle()) == 3


def test_they_leave_memory_free_and_give_it_back(school):
    school.open()
    school.memory = MEMORY_TO_LEAVE + 1
    school.meanwhile = lambda: setattr(school, "memory", school.memory - 1)
    assert len(school.settle()) == 2
    school.memory = MEMORY_TO_LEAVE / 3
    assert [len(school.settle()) for _ in range(3)] == [1, 0, 0]


def test_they_go_with_their_class_and_follow_the_latest(school):
    school.open()
    school.settle()
    code = school.open("ones")
    assert school.settle() == [ONES] * 3
    school.end(code)
    assert school.settle() == []


def test_unused_ones_go_until_the_teacher_comes_back(school):
    school.open()
    school.settle()
    school.reserve._order.until -= reserve.KEPT_SECONDS + 1
    assert school.settle() == school.settle() == []
    school.visit("teacher/class.ipynb")
    assert len(school.settle()) == 3


@pytest.mark.parametrize("file", ["sixes.ipynb", "beside.py", "data/rolls.csv"])
def test_no_pupil_gets_a_lesson_from_before_an_edit(school, file):
    school.open()
    school.settle()
    write(school.folder / file, *lesson("sixes", "Edited"))
    assert not school.visit(SIXES).spare
    assert len(school.settle()) == 2 and school.visit(SIXES).spare


def test_an_edit_of_another_notebook_changes_nothing(school):
    school.open()
    school.settle()
    write(school.folder / "ones.ipynb", *lesson("ones", "Edited"))
    write(school.folder / ".ipynb_checkpoints/ones-checkpoint.ipynb")
    assert school.visit(SIXES).spare


def test_a_broken_lesson_is_tried_once_until_it_is_edited(school):
    school.open()
    school.meanwhile = lambda: 1 / 0
    assert school.settle() == school.settle() == [] and school.starts == 1
    school.meanwhile = lambda: None
    write(school.folder / "sixes.ipynb", *lesson("sixes", "Mended"))
    assert len(school.settle()) == 3


def test_a_lesson_that_writes_beside_itself_is_not_run_for_ever(school):
    school.open()
    school.meanwhile = lambda: (school.folder / f"{school.starts}.txt").touch()
    assert school.settle() == [] and school.starts == 12


def test_a_spare_that_has_died_is_replaced(school):
    school.open()
    school.settle()
    school.running.clear()
    assert not school.visit(SIXES).spare
    assert len(school.settle()) == 2


def test_a_damaged_file_of_classes_stops_nothing(school, data):
    data.mkdir()
    (data / "classes.sqlite").write_text("rubbish" * 100)
    assert school.settle() == []


@pytest.mark.parametrize("typed", ["-1", "many", "2.5", "²", "9" * 5000])
def test_a_size_must_be_a_count(typed, monkeypatch):
    monkeypatch.setenv(SIZE_VARIABLE, typed)
    with pytest.raises(ZombieError, match=SIZE_VARIABLE):
        reserve_size()
