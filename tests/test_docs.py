import doctest
import json
import re
from pathlib import Path

import pytest

import zombie_nb as znb

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NOTEBOOKS = sorted(p for p in (ROOT / "notebooks").rglob("*.ipynb") if "checkpoint" not in p.name)


def named(path):
    return path.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", [p for p in PAGES if ">>>" in p.read_text("utf-8")], ids=named)
def test_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert not doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed


@pytest.mark.parametrize("page", [*PAGES, *NOTEBOOKS], ids=named)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([\w./-]+\.\w+)(?:#[\w-]*)?\)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=named)
def test_links_to_sections_find_their_heading(page):
    for file, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text("utf-8")):
        text = (page.parent / file if file else page).read_text("utf-8").lower()
        headings = re.findall(r"(?m)^#+ (.+)", text)
        assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=named)
def test_notebooks_hold_no_outputs(notebook):
    cells = json.loads(notebook.read_text("utf-8"))["cells"]
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_every_game_has_its_notebook(game_id):
    assert game_id in (ROOT / "notebooks" / "play" / f"{game_id}.ipynb").read_text("utf-8")


def imported(notebook):
    cells = json.loads(notebook.read_text("utf-8"))["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    return set(re.findall(r"(?m)^\s*(?:from|import) ([\w.]+)", code))


@pytest.mark.parametrize("pattern", ["*", "play/*", "probability/lab", "probability/own-rule"])
def test_notebooks_import_only_public_names(pattern):
    modules = set().union(*map(imported, (ROOT / "notebooks").glob(f"{pattern}.ipynb")))
    assert {"zombie_nb"} <= modules <= {"zombie_nb", "zombie_nb.pages", "fractions"}
