"""The teacher's pack, and the notebooks of both pupils and teachers."""

import csv
import re
from html import unescape
from pathlib import Path

import nbformat
import pytest

from zombie_nb.teaching.lessons import pack
from zombie_nb.teaching.lessons.library import entries
from zombie_nb.teaching.lessons.numbers import read, rounded
from zombie_nb.teaching.lessons.progress import exactly

ENTRIES = entries()
NOTEBOOKS = Path(__file__).parents[3] / "notebooks"


@pytest.fixture(scope="module")
def pages():
    return pack.pages()


def words(html):
    return unescape(re.sub("<style>.*?</style>|<svg.*?</svg>|<[^>]*>", " ", html, flags=re.S))


def test_the_pages_link_to_each_other_and_to_nothing_else(pages):
    linked = {each for text in pages.values() for each in re.findall('(?:href|src)="(.*?)"', text)}
    assert linked == set(pages)
    assert len(pages) == 1 + 3 * len(ENTRIES)


def test_the_index_lists_every_level_and_concept(pages):
    index = words(pages["index.html"])
    assert all(each in index for entry in ENTRIES for each in (entry.level, *entry.concepts))


def test_a_guide_fills_fifty_minutes_and_has_the_key(pages, lesson):
    page = pages[f"{lesson.entry.stem}.html"]
    assert sum(map(int, re.findall(r"<td>(\d+)&nbsp;min</td>", page))) == 50
    guide = words(page)
    assert "The usual mistake is" in guide
    wanted = exactly(lesson.quantity), lesson.entry.level, *(each.key for each in lesson.exits)
    assert [each for each in (*wanted, *lesson.traps.values()) if each not in guide] == []


def test_a_worksheet_has_the_questions_and_no_answer(pages, lesson):
    html, quantity = pages[f"{lesson.entry.stem}-worksheet.html"], lesson.quantity
    sheet = words(html)
    assert all(each.ask in sheet for each in (lesson, *lesson.checks, *lesson.exits))
    assert words(lesson.on_paper).strip() in sheet
    assert lesson.on_paper.count("<li>") == 3
    assert "usual mistake" not in sheet
    assert str(quantity.exact) not in sheet
    assert rounded(quantity.exact, quantity.share) not in sheet
    assert "href" not in html


def figures_in(text):
    # A small whole number alone is as likely to be a die's face as an answer.
    figures = re.findall(r"\d+(?:/| in | of | out of )\d+|[\d.]+%|\d\.\d+|\d{3,}", text)
    return [read(re.sub(" (out )?of ", "/", each)) for each in figures]


def test_no_figure_on_a_worksheet_is_the_answer_to_one_of_its_questions(pages, lesson):
    html = pages[f"{lesson.entry.stem}-worksheet.html"]
    sheet = " ".join([words(html), *re.findall("<text[^>]*>(.*?)</text>", html)])
    sheet = sheet.replace("100%", "")  # which is a setting in lesson 6, and gives nothing away
    for check in *lesson.checks, *lesson.exits:
        assert not [each for each in figures_in(sheet) if each.matches(check.answer)], check.ask
        assert check.why not in sheet


def test_no_markdown_cell_holds_an_answer(lesson):
    """Plain Voila puts them all in the page, the teacher's too."""
    cells = nbformat.read(lesson.entry.path, 4).cells
    prose = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    checks = *lesson.checks, *lesson.exits
    for answer in lesson.quantity.exact, *(each.answer for each in checks):
        assert not [each for each in figures_in(prose) if each.matches(answer)], answer
    verdict = words(lesson.verdict).split("The decision.")[1].strip()
    told = verdict, lesson.change.moral, *(each.why for each in checks)
    assert [each for each in told if each in prose] == []


def test_the_key_lists_what_rounded_figures_give(pages):
    assert "Also right, from rounded figures: 1.14." in words(pages["11-bad-die.html"])


def test_the_csv_has_a_row_a_trial(pages, lesson):
    _, *rows = csv.reader(pages[f"{lesson.entry.stem}-trials.csv"].splitlines())
    assert [int(row[0]) for row in rows] == list(range(1, 1001))
    assert float(rows[-1][3]) == pytest.approx(sum(int(row[2]) for row in rows) / 1000)


@pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.stem)
def test_each_lesson_has_a_teachers_guide(entry):
    guide = nbformat.read(NOTEBOOKS / "teacher" / f"{entry.stem}.ipynb", 4).cells[-1]
    assert f'guide("{entry.name}")' in guide.source
