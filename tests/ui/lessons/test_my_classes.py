"""The teacher's page of classes, opened as by browsers with and without the key."""

import re

import pytest
from ipywidgets import HTML

from tests.ui.lessons.driver import buttons, everything_in, press, text, visible
from tests.ui.lessons.school import seen, working
from zombie_nb.sharing import links
from zombie_nb.sharing.classes import rights
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.teaching.lessons.library import entry_for
from zombie_nb.ui.lessons import teachers_guide
from zombie_nb.ui.lessons.my_classes import MyClasses


@pytest.fixture(autouse=True)
def in_the_app(monkeypatch):
    monkeypatch.setenv(rights.KEY_VARIABLE, rights.GIVEN)
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    monkeypatch.setenv(links.ADDRESS_VARIABLE, "http://school.test/home.ipynb?token=T")


@pytest.fixture
def page(visit):
    return visit("laptop", MyClasses, query="lesson=car")


def fill(fields, typed):
    fields.boxes[0].value = typed
    fields.send.click()


def opened(page, name):
    fill(page.opening, name)
    return f"class={Classes().taught(name).code}"


def listed(page):
    page.look()
    return [label for label in buttons(page) if "\n" in label]


def test_two_classes_are_compared_on_another_device_and_only_when_asked(visit, page):
    a, b = opened(page, "8A"), opened(page, "8B")
    working(visit, "ann", a, prediction="2/3")
    working(visit, "ben", a, prediction="52%")
    working(visit, "cy", b, prediction="2/3", dice=("9", "20"))
    phone = visit("phone", MyClasses)
    assert [each.split("\n")[0] for each in listed(phone)] == ["8A · 2 pupils", "8B · 1 pupil"]
    assert "51.8%" not in everything_in(phone)
    press(phone, "Compare 2 classes")
    words = " ".join(re.sub("<.*?>", " ", text(phone)).split())
    assert "8A 2 50% 1 of 2 none yet 8B 1 0% 0 of 1 none yet" in words
    assert "8A 35% in 40 trials 8B 45% in 20 trials" in words
    assert "51.8%" in words
    working(visit, "di", b, prediction="52%")
    assert "0 of 1" not in seen(phone)
    press(phone, "Hide the results")
    assert "51.8%" not in everything_in(phone)


def test_a_class_is_renamed_and_its_name_stays_text(page):
    opened(page, "8A")
    opened(page, "8B")
    press(page, "Rename")
    for name, why in ("8 a", "already have a class called"), (" ", "Type the new name"):
        fill(page.naming, name)
        assert why in text(page)
    fill(page.naming, "<img src=x>")
    for step in (), ("End the class",), ("Keep it", "Compare 2 classes"):
        press(page, *step)
        assert "<img src=x>" in text(page)
        assert not any("<img src=x>" in w.value for w in visible(page) if isinstance(w, HTML))


def test_opening_needs_a_name_and_never_makes_a_second_of_that_name(page):
    fill(page.opening, " ")
    assert "Give the class a name" in text(page)
    assert opened(page, "8A") == opened(page, "8a")
    assert "You already had 8A" in text(page)
    assert len(listed(page)) == 1


def test_ending_asks_first_and_another_browser_follows(visit, page):
    opened(page, "8B")
    working(visit, "ann", query := opened(page, "8A"))
    phone = visit("phone", MyClasses, query=query)
    for each in phone, page:
        press(each, "End the class")
    assert "It has 1 pupil. Ending it deletes" in text(page)
    press(page, "Keep it")
    assert len(listed(page)) == 2
    press(page, "End the class", "Delete its results")
    assert "8A has ended" in text(page)
    press(phone, "Delete its results")
    assert "it may have ended" in text(phone)
    assert [each[:2] for each in listed(phone)] == ["8B"]


def test_the_list_grows_with_the_classes(page):
    for n in range(20):
        opened(page, f"Set {n:02}")
    press(page, listed(page)[17])
    assert "<h3>Set 17</h3>" in text(page)


def test_the_phones_link_leads_to_the_console(page, monkeypatch):
    query = opened(page, "8A")
    assert f'href="http://school.test/teacher/console.ipynb?{query}&token=T"' in text(page)
    monkeypatch.setenv(links.ADDRESS_VARIABLE, "http://127.0.0.1/home.ipynb")
    opened(page, "8B")
    assert "--host 0.0.0.0" in text(page)
    assert "<img" not in text(page)


def test_where_nothing_is_shared_it_offers_result_codes_and_no_join_code(visit, monkeypatch):
    for name in rights.KEY_VARIABLE, links.ADDRESS_VARIABLE:
        monkeypatch.delenv(name)
    monkeypatch.setenv("BINDER_REPO_URL", "anything")
    opened(page := visit("", MyClasses), "8A")
    assert "result code" in text(page)
    assert "join with" not in text(page)
    assert "Lock" not in text(page)


def test_a_class_whose_lesson_is_not_served_can_still_be_ended(visit):
    Classes("laptop").open(entry_for("elsewhere", "Elsewhere"), "9C")
    page = visit("laptop", MyClasses)
    assert "not served here" in text(page)
    press(page, "End the class", "Delete its results")
    assert not listed(page)


def test_without_the_key_a_kernel_gives_no_class_and_no_guide(visit, page, monkeypatch):
    code = opened(page, "8A").removeprefix("class=")
    monkeypatch.setenv(rights.KEY_VARIABLE, rights.NOT_GIVEN)
    locked = visit("laptop", MyClasses, query="class=8A")
    assert "teacher's key" in seen(locked)
    assert code not in everything_in(locked)
    assert not buttons(locked)
    assert "671" not in visit("laptop", teachers_guide, "car")
