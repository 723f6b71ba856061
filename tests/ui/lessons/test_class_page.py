"""A teacher's page and pupils' pages, each opened as by a browser of its own."""

import ipywidgets as widgets
import pytest

from tests.ui.lessons.driver import buttons, everything_in, press, send, text
from tests.ui.lessons.school import opened, own_code, seen, working
from zombie_nb.sharing.classes.codes import read_code
from zombie_nb.teaching.lessons.library import entries
from zombie_nb.teaching.lessons.progress import exactly
from zombie_nb.ui.lessons import ClassPage, LessonPage, teachers_guide


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.stem)
def test_a_class_pools_its_work_and_the_teacher_shows_the_answer(visit, entry):
    teacher, query = opened(visit, entry.name)
    quantity = teacher.lesson.quantity
    words, key, likely = quantity.words, exactly(quantity), round(quantity.exact * 10)
    ann = working(visit, "ann", query, entry.name, "0.9", (str(2 * likely), "20"))
    working(visit, "ben", query, entry.name, "0.7", (str(likely), "10"))
    dice = f"{words(likely / 10)} in 30 trials"
    assert f"median {words(0.8)}, of 2. Real dice: {dice}." in seen(teacher)
    assert "in 20 trials. Exact: not shown yet" in text(teacher)
    for page in teacher, ann:
        for part in [name for name in buttons(page) if name[0].isdigit()]:
            press(page, part)  # a click can reach a button that is disabled
            assert key not in everything_in(page)
            assert teacher.lesson.verdict not in text(page)

    press(teacher, "3 Results", "Show the answer")
    assert key in text(teacher)
    ann.look()
    press(ann, "Next: Exact", "Compare")
    assert key in text(ann)
    assert f"Class's real dice: {dice}" in text(ann)
    press(teacher, "4 Exact")
    assert teacher.lesson.verdict in text(teacher)
    press(teacher, "3 Results", "Hide the answer")
    assert key not in seen(ann) + text(teacher)


def test_reloading_or_counting_again_replaces_a_pupils_entry(visit):
    teacher, query = opened(visit)
    working(visit, "ann", query)
    for again in query, "", "class=BBBBB":
        ann = visit("ann", LessonPage, "car", query=again)
        assert buttons(ann)["4 Exact"].disabled
    assert "no class 'BBBBB'" in text(ann)
    press(ann, "Enter real dice")
    send(ann, "20", "40")
    assert "1 pupil, 1 prediction" in seen(teacher)
    assert "50% in 40 trials" in text(teacher)
    assert "50% in 40 trials" in text(visit("teacher", ClassPage, query=f"lesson=car&{query}"))
    assert "Open a class" in buttons(visit("stranger", ClassPage, query=f"lesson=car&{query}"))


def test_a_pupil_who_began_alone_joins_by_the_short_code(visit):
    teacher, _ = opened(visit)
    other, _ = opened(visit, "bat")
    ann = working(visit, "ann")
    press(ann, "4 Exact", "Use a code")
    send(ann, other.taught.code)
    assert "is doing lesson 3" in text(ann)
    send(ann, teacher.taught.code.lower())
    assert "671" not in text(ann)
    assert "35% in 20 trials" in seen(teacher)


def test_work_from_another_class_is_not_brought_along(visit):
    teacher, query = opened(visit)
    other = teacher.classes.open(teacher.lesson.entry, "8B")
    laptop = working(visit, "laptop", query)
    press(laptop, "Use a code")
    send(laptop, other.code)
    assert [work.begun for work in teacher.classes.results(other.code)] == [False]
    press(laptop, "Use a code")
    send(laptop, teacher.code)
    assert laptop.progress.dice[:2] == (7, 20)


def test_a_pupils_browser_gets_no_key_until_the_class_ends(visit):
    teacher, query = opened(visit)
    ann = working(visit, "ann", query)
    assert "671/1296" not in visit("ann", teachers_guide, "car")
    assert "671/1296" in visit("teacher", teachers_guide, "car")
    own = visit("ann", ClassPage, "car")
    press(own, "Open a class")
    assert "teacher's pages are shut" in text(own)
    press(teacher, "End the class", "Keep it", "End the class", "Delete its results")
    assert "671/1296" in visit("ann", teachers_guide, "car")
    assert "Working alone" in seen(ann)
    ann = visit("ann", LessonPage, "car")
    press(ann, "4 Exact")
    assert "You predicted 2/3 (66.7%)" in text(ann)


def test_a_double_click_leaves_the_answer_shown(visit):
    teacher, _ = opened(visit)
    button = buttons(teacher)["Show the answer"]
    button.click()
    button.click()
    assert teacher.taught.revealed


def test_an_address_that_names_no_lesson_says_so(visit):
    assert "a lesson called 'cra', and there is none" in text(
        visit("t", ClassPage, query="lesson=cra")
    )


def test_a_refusal_of_the_pages_link_outlasts_the_arrival_of_the_board(visit):
    ann = visit("ann", LessonPage, "car", query="class=BBBBB")
    ann._board.canvas._handle_frontend_event(None, {"event": "client_ready"}, [])
    assert "There is no class" in text(ann)
    press(ann, "2 Predict")
    assert "There is no class" not in text(ann)


def finished(visit, who):
    page = working(visit, who)
    press(page, "5 Change")
    send(page, "1/3")
    press(page, "6 Check")
    send(page, "11/36")
    return page


def test_a_lesson_resumes_elsewhere_from_the_code_on_its_page(visit):
    before = finished(visit, "ann")
    code = own_code(before)
    assert len(code.replace("-", "")) <= 20
    page = working(visit, "elsewhere", prediction="10%")
    press(page, "Use a code")
    send(page, code[:-1])
    assert "not a whole code" in text(page)
    assert page.progress.prediction.value * 10 == 1
    send(page, code)
    press(page, "Yes, replace my work")
    assert "Check yourself: 2 of" in text(page)
    assert own_code(page) == code
    press(page, "4 Exact")
    assert "You chose “Try the car”. You predicted 2/3 (66.7%)" in text(page)
    press(page, "3 Try it", "Run to 1,000")
    assert read_code(own_code(page)).computer.trials == 1000


def test_on_our_server_a_reload_resumes_by_itself_until_the_pupil_starts_again(visit):
    before = finished(visit, "ann")
    press(before, "4 Exact", "Compare")
    send(before, "300", "600")
    page = visit("ann", LessonPage, "car")
    assert page.progress.work() == before.progress.work()
    assert "Compare" in buttons(page)
    assert visit("ben", LessonPage, "car").progress.prediction is None
    page = visit("ann", LessonPage, "car")
    press(page, "Use a code", "Start this lesson again", "Yes, wipe my work")
    assert visit("ann", LessonPage, "car").progress.prediction is None


def test_a_lesson_alone_needs_no_data_folder(visit, data):
    data.write_text("a file in the folder's place")
    assert "7 in 20 trials" in text(working(visit, "ann"))
    assert "Cannot use classes.sqlite" in text(visit("teacher", ClassPage))


def test_a_growing_class_makes_no_more_widgets(visit):
    teacher, query = opened(visit)
    ann = working(visit, "ann", query)
    before = len(widgets.widget._instances)
    for count in range(10):
        send(ann, str(count), "10")
        assert f"{count * 10}% in 10 trials" in seen(teacher)
    assert len(widgets.widget._instances) == before
