"""Each lesson suits its pupils' age, and no check is given away."""

import re

import pytest
from markupsafe import Markup

from tests.ui.lessons.driver import buttons, everything_in, press, send, text
from tests.ui.lessons.test_lesson_page import predicted
from zombie_nb.teaching.lessons.library import entries
from zombie_nb.teaching.lessons.parts import Part
from zombie_nb.teaching.lessons.whole_games import Contest

every_lesson = pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.stem)


def open_part(page, part):
    press(page, f"{page.plan().parts.index(part) + 1} {part.title}")


def read(page):
    """What can be seen with nothing unfolded."""
    folded = re.sub("<details>.*?</details>", "", text(page), flags=re.DOTALL)
    return Markup(folded.replace("<", " <")).striptags()


def tour(page):
    """The words of each view of the parts that show results."""
    views = "Run to 1,000", "Running chart", "Enter real dice", "Another view", "Compare"
    for part in Part.TRY, Part.EXACT, Part.CHANGE:
        open_part(page, part)
        yield read(page)
        for view in views:
            if view in buttons(page):
                press(page, view)
                yield read(page)
    send(page, "0.5")
    yield read(page)


@every_lesson
def test_no_page_leads_with_a_huge_fraction_or_tells_a_child_of_intervals(entry):
    for words in tour(predicted(entry.name)):
        assert not re.search(r"\d/\d{5}", words)
        assert not (entry.young and re.search("interval|ten times as many", words)), words


@pytest.mark.parametrize(
    ("name", "leads", "folded"),
    [
        ("punch", "about 2.8% (1/36)", None),
        ("duel", "about 69%", "It is 4306616875/6240321451."),
        ("bad-die", "about 68.3%", "with 421 digits under the line"),
    ],
)
def test_a_long_fraction_is_a_click_away(name, leads, folded):
    page = predicted(name)
    open_part(page, Part.EXACT)
    assert f'<p class="znb-answer">{leads}</p>' in text(page)
    assert ("The exact fraction" in text(page)) == bool(folded)
    assert not folded or (folded in text(page) and folded not in read(page))


@every_lesson
def test_a_check_stands_alone_and_the_lesson_ends_on_a_new_case(entry):
    page = predicted(entry.name)
    lesson = page.plan()
    open_part(page, Part.EXACT)
    for part, check in (Part.CHECK, lesson.checks[0]), (Part.NEW_CASE, lesson.final):
        open_part(page, part)
        assert check.ask in text(page)
        assert "<svg" not in text(page) and not page.view().sheet.has_picture
        assert check.why not in everything_in(page)
    assert lesson.parts[-1] is Part.NEW_CASE and "A new case" in text(page)


def test_a_part_keeps_the_number_that_codes_hold():
    stored = "Dilemma", "Predict", "Try it", "Exact", "Change", "Check", "Whole games", "New case"
    assert tuple(Part(number).title for number in range(8)) == stored


def test_a_code_comes_back_to_the_new_case():
    page = predicted("strategy")
    open_part(page, Part.NEW_CASE)
    other = type(page)("strategy")
    press(other, "Use a code")
    send(other, page.desk.code)
    assert other.parts.at is Part.NEW_CASE


def test_whole_games_explain_their_bars_to_the_young():
    contest = Contest("mall-of-horror", 1)
    contest.wins = {"sensible": [True] * 20, "random": [False] * 20}
    assert "intervals are apart" in contest.chart().text
    young = contest.chart(young=True)
    assert "lie on the bar" in young.text and "interval" not in young.svg()
