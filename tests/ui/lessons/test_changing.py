"""Change the rule: a prediction, and then a slider. These ask for frames as its script does."""

import json
import zlib
from itertools import count

import pytest

import zombie_nb as znb
from tests.ui.lessons.driver import everything_in, press, send, text, visible
from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.teaching.lessons import changes
from zombie_nb.ui.lessons import LessonPage, slider
from zombie_nb.ui.lessons import lesson as kit


def at_change(name):
    page = LessonPage(name, seed=1)
    press(page, "Next: Predict")
    send(page, "0.9")
    press(page, "5 Change")
    return page


def slider_of(page):
    return next(each for each in visible(page) if isinstance(each, slider.Slider))


def ask(widget, has=(), at=None):
    """One slice's frames, and whether there is more to do."""
    sent = []
    widget.send = lambda content, buffers: sent.append((content, buffers))
    widget._handle_custom_msg({"ticket": 1, "at": at, "has": list(has)}, [])
    [(content, [packed])] = sent
    return json.loads(zlib.decompress(packed)), content["more"]


def fetch(widget):
    frames, more = {}, True
    while more:
        arrived, more = ask(widget, frames)
        frames |= {each["place"]: each for each in arrived}
    return [frames[place] for place in sorted(frames)]


def test_no_other_settings_answer_is_sent_until_one_is_predicted():
    page = at_change("car")
    assert page.fields.menu.options == ("2", "6", "8", "12")
    assert fetch(slider_of(page)) == []
    assert "66.5%" not in everything_in(page)
    send(page, "nonsense")
    assert fetch(slider_of(page)) == []
    page.fields.menu.value = "8"
    send(page, "100%")
    assert "At the setting “8” it is about 76.7%. You predicted 100%." in text(page)
    assert page.plan().change.moral in text(page)
    values = [frame["value"] for frame in fetch(slider_of(page))]
    assert values == pytest.approx([1 - (5 / 6) ** tries for tries in range(1, 13)])


def test_the_work_is_done_while_the_pupil_thinks(monkeypatch):
    page = at_change("car")
    fetch(slider_of(page))
    monkeypatch.setattr(changes.Slides, "_drawn", None)
    send(page, "1/2")
    assert all(frame["value"] for frame in fetch(slider_of(page)))


def test_a_slow_answer_takes_many_slices_and_the_dragged_to_comes_first(monkeypatch):
    page = at_change("bad-die")
    send(page, "1/2")
    clock = (tick / 1000 for tick in count())
    for module in "ui.lessons.slider", "teaching.lessons.changes", "teaching.lessons.question":
        monkeypatch.setattr(f"zombie_nb.{module}.monotonic", lambda: next(clock))
    slices = 0
    while not (frames := ask(slider_of(page), at=3)[0]):
        slices += 1
    assert slices > 10
    assert frames[0]["place"] == 3
    assert frames[0]["value"] == pytest.approx(1 - (1 - (5 / 6) ** 18) ** 15)


def test_a_slider_sends_nothing_while_its_part_is_shut(monkeypatch):
    page = at_change("car")
    send(page, "1/2")
    monkeypatch.setattr(Desk, "allows", lambda desk, part: False)
    assert ask(slider_of(page)) == ([], False)


def test_starting_again_shuts_the_old_slider():
    page = at_change("car")
    send(page, "1/2")
    old = slider_of(page)
    press(page, "Use a code", "Start this lesson again", "Yes, wipe my work")
    assert ask(old) == ([], False)


def test_a_code_opens_the_slider_at_the_setting_that_was_predicted():
    page = at_change("warning")
    page.fields.menu.value = "10%"
    send(page, "1/2")
    code = page.desk.code
    press(page, "Use a code", "Start this lesson again", "Yes, wipe my work", "Use a code")
    send(page, code)
    assert 'value="10"' in text(page) and "about 60.3%" in text(page)


def test_a_teachers_panel_slides_with_no_more_code_and_its_words_stay_text(monkeypatch):
    monkeypatch.setattr(kit, "_LIVE", {})
    beats = znb.Question(lambda dice, bonus: dice.roll() + bonus > dice.roll(), bonus=0)
    lesson = znb.Lesson("beats", "Beats")
    send(lesson.predict("What is the chance?", beats), "1/2")
    lesson.exact(beats, "grid")
    panel = lesson.change("<u>Bonus", {0: beats, 3: beats.where(bonus=3)})
    send(panel, "1/2")
    assert not any("<u>" in str(getattr(each, "value", "")) for each in visible(panel))
    frames = fetch(slider_of(panel))
    for frame, squares in zip(frames, (15, 21, 26, 30), strict=True):
        assert f"{squares} of 36 squares" in frame["picture"]
