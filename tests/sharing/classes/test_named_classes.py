"""Several classes for one lesson, and who may reach them."""

import pytest

from zombie_nb import ZombieError
from zombie_nb.sharing.classes import rights
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.sharing.classes.teachers_side import LONGEST_NAME
from zombie_nb.teaching.lessons.library import find
from zombie_nb.teaching.lessons.work import Tally, Work

CAR, BAT = find("car"), find("bat")


@pytest.fixture
def browser(data, monkeypatch):
    def browser(name, key=rights.GIVEN):
        monkeypatch.setenv(rights.KEY_VARIABLE, key)
        return Classes(name)

    return browser


def test_two_groups_do_one_lesson_apart(browser):
    laptop = browser("laptop")
    a, b = laptop.open(CAR, "8A"), laptop.open(CAR, "8B")
    browser("ann", rights.NOT_GIVEN).join(a.code, Work(2, tag=5, dice=Tally(7, 20)))
    laptop.reveal(b.code)
    assert [len(laptop.results(each.code)) for each in (a, b)] == [1, 0]
    assert [laptop.get(each.code).revealed for each in (a, b)] == [False, True]
    laptop.end(b.code)
    assert [each.name for each in laptop.mine()] == ["8A"]


def test_another_browser_with_the_key_finds_a_class_by_its_code_or_its_name(browser):
    car, bat = (browser("laptop").open(entry, "8A") for entry in (CAR, BAT))
    phone = browser("phone")
    assert phone.taught(car.code.lower()) == phone.taught(" 8 a", CAR) == car
    assert phone.taught("8A") == bat
    assert phone.open(CAR, "8a").code == car.code
    with pytest.raises(ZombieError, match="no class '8C'"):
        phone.taught("8C")


def test_without_the_key_even_the_browser_that_opened_a_class_cannot_teach_it(browser):
    code = browser("laptop").open(CAR, "8A").code
    locked = browser("laptop", rights.NOT_GIVEN)
    assert (locked.mine(), locked.teaching(CAR)) == ([], None)
    acts = locked.taught, locked.reveal, locked.end, lambda code: locked.rename(code, "x")
    for act in *acts, lambda _: locked.open(CAR, "mine"):
        with pytest.raises(ZombieError, match="teacher's key"):
            act(code)


def test_with_no_server_each_login_has_classes_of_its_own(data):
    li, wu = Classes("user li"), Classes("user wu")
    hers, his = li.open(CAR, "8A"), wu.open(CAR, "8A")
    assert (li.mine(), wu.mine(), wu.taught("8A")) == ([hers], [his], his)
    with pytest.raises(ZombieError, match="another teacher's"):
        wu.taught(hers.code)


def test_a_name_is_tidied_and_a_bad_one_changes_nothing(browser):
    laptop = browser("laptop")
    laptop.open(CAR, "8A")
    code = laptop.open(CAR, "  Year\t8  '); -- ").code
    bad = {"８ａ": "already have", "x" * (LONGEST_NAME + 1): "up to 30", "a\0": "cannot be shown"}  # noqa: RUF001
    for name, why in bad.items():
        with pytest.raises(ZombieError, match=why):
            laptop.rename(code, name)
    assert laptop.get(code).name == "Year 8 '); --"
    for name in "8B", "8b":
        laptop.rename(code, name)
    assert laptop.get(code).label == "8b"


def test_a_class_named_like_a_code_is_not_reached_by_that_code(browser):
    laptop = browser("laptop")
    gone = laptop.open(CAR, "8A").code
    laptop.end(gone)
    laptop.open(CAR, gone)
    with pytest.raises(ZombieError, match="no class"):
        laptop.end(gone)
