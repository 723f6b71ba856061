"""The rules notebooks, run as a reader would run and change them.

Set REWRITE_NOTEBOOKS=1 to write them again from their scripts.
"""

import ast
import io
import json
import os
import re
from contextlib import redirect_stdout, suppress
from pathlib import Path

import pytest

import zombie_nb as znb
from zombie_nb.kit.guides.pages import Prediction
from zombie_nb.kit.story.moments import Story, Told
from zombie_nb.teaching.essay_code import cells_of
from zombie_nb.teaching.essay_notebook import notebook, sections_of

NOTEBOOKS = Path(__file__).parents[2] / "notebooks" / "rules"
every_game = pytest.mark.parametrize("game", znb.GAMES)


def code_of(pages):
    return [code for cells in cells_of(pages) for code in cells if code]


def run(code, names):
    """What a cell prints, and what it shows."""
    *body, last = ast.parse(code).body
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(ast.Module(body, []), "cell", "exec"), names)
        shown = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
    return printed.getvalue(), shown


def run_all(cells):
    names = {"znb": znb}
    return [run(code, names) for code in cells]


def is_board(shown):
    return hasattr(shown, "_repr_svg_") or isinstance(shown, Story | Told)


def with_line(cells, line):
    return [code.replace('\n""")', f'\n    {line}\n""")') for code in cells]


def with_keyword(cells, name, value):
    trees = [ast.parse(code) for code in cells]
    calls = (each for tree in trees for each in ast.walk(tree) if isinstance(each, ast.Call))
    for call in (each for each in calls if each.func.attr in ("game", "new_game")):
        given = {each.arg: ast.literal_eval(each.value) for each in call.keywords}
        rest = given.get(name, [])[len(value) :] if isinstance(value, list) else None
        given[name] = value + rest if rest else value
        call.keywords = [ast.keyword(k, ast.parse(repr(v)).body[0].value) for k, v in given.items()]
    return [ast.unparse(tree) for tree in trees]


def as_invited(pages):
    _, change, keywords = pages[0].take.opening.invitation
    cells = code_of(pages)
    return with_line(cells, change) if change else with_keyword(cells, *keywords.copy().popitem())


def what_happens(outputs):
    """What is printed and told. Where nothing is played, it is the picture."""
    told = [printed + repr(shown) * isinstance(shown, Story | Told) for printed, shown in outputs]
    return told if any(told) else outputs[-1][1]._repr_svg_()


@every_game
def test_the_notebook_is_that_of_the_script(game):
    file, written = NOTEBOOKS / f"{game}.ipynb", notebook(game)
    if os.environ.get("REWRITE_NOTEBOOKS"):
        text = json.dumps(written, indent=1, ensure_ascii=False, sort_keys=True)
        file.write_text(text + "\n", "utf-8")
    assert json.loads(file.read_text("utf-8")) == written, "Run this with REWRITE_NOTEBOOKS=1."


@every_game
def test_each_pages_cell_shows_what_the_page_does(game):
    for pages in sections_of(game):
        names = {"znb": znb}
        for page, cells in zip(pages, cells_of(pages), strict=True):
            outputs = [run(code, names) for code in cells if code]
            assert all(is_board(shown) for _, shown in outputs)
            said = "".join(printed for printed, _ in outputs)
            assert page.refusal.text in said if page.refusal else not said, page.title
            if page.events:
                assert "\n".join(map(repr, page.events)) in repr(outputs[-1][1]), page.title


@every_game
def test_any_cell_can_be_run_again_after_all_the_others(game):
    cells, names = [code for pages in sections_of(game) for code in code_of(pages)], {"znb": znb}
    first = [repr(run(code, names)) for code in cells]
    assert [repr(run(code, names)) for code in reversed(cells)] == first[::-1]


@every_game
def test_every_invited_change_is_legal_and_makes_something_else_happen(game):
    for pages in sections_of(game):
        changed = run_all(as_invited(pages))
        assert what_happens(changed) != what_happens(run_all(code_of(pages))), pages[0].title
        assert all(is_board(shown) for _, shown in changed), pages[0].title
        assert not any("Left to chance" in printed for printed, _ in changed), pages[0].title


@every_game
def test_no_written_move_or_roll_fails_on_another_position(game):
    tried = 0
    for pages in sections_of(game):
        cells, here = code_of(pages), pages[0].take.opening.here
        run_all(with_keyword(cells, "rolls", [(1, 2, 3), 99]))
        for line in str(here).splitlines()[1:3] if here else ():
            legal = None
            with suppress(znb.ZombieError):
                legal = znb.position(str(here).replace(line, "", 1)).game()
            if legal:
                tried += bool(run_all([code.replace(line, "", 1) for code in cells]))
    assert tried > 20


@every_game
def test_the_prose_has_no_buttons_and_voila_keeps_only_the_app(game):
    cells = notebook(game)["cells"]
    prose = "".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    assert not re.findall(r"(?i)\b(?:click|press|buttons?|yellow s\w+)\b|\[\[|\]\]", prose)
    assert not any("[[" in page.text + str(page.task) for run in sections_of(game) for page in run)
    kept = [cell for cell in cells if "lab-only" not in cell["metadata"].get("tags", ())]
    assert [cell["cell_type"] for cell in kept] == ["markdown", "code"]
    assert kept[1]["source"][-1] == f'znb.pages.RulesGuide("{game}")'


@every_game
def test_the_deck_has_a_slide_with_a_picture_for_each_page_and_holds_back_answers(game):
    slides = []
    for cell in notebook(game)["cells"]:
        part, source = cell["metadata"]["slideshow"]["slide_type"], "".join(cell["source"])
        slides += [[]] * (part == "slide")
        if part != "skip":
            assert "import" not in source.split()
            slides[-1].append((part, cell["cell_type"], source))
    titled = {slide[0][2].splitlines()[0]: slide for slide in slides}
    for page in (page for pages in sections_of(game) for page in pages):
        parts, types, sources = zip(*titled[f"### {page.title}"], strict=True)
        assert "code" in types
        if isinstance(page.task, Prediction):
            asked = next(n for n, source in enumerate(sources) if page.take.task in source)
            assert "code" in types[:asked] and parts[asked + 1] in ("subslide", "fragment")
