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


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=named)
def test_notebooks_import_only_public_names(notebook):
    assert {"zombie_nb"} <= imported(notebook) <= {"zombie_nb", "zombie_nb.pages", "math"}


# That page's example is pinned whole, in tests/released/.
@pytest.mark.parametrize("page", [p for p in PAGES if p.stem != "adding-a-game"], ids=named)
def test_examples_import_only_public_names(page):
    assert not re.findall(r"(?:from|import) zombie_nb\.\S+", page.read_text("utf-8"))


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert [page for page in others if f"({named(page)})" not in readme.read_text("utf-8")] == []


def test_the_manual_has_every_command_and_flag():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    pinned = json.loads((ROOT / "tests/public.json").read_text("utf-8"))
    commands = {name: words for name, words in pinned.items() if name.startswith("zombie-nb")}
    flags = {word for words in commands.values() for word in words if word.startswith("--")}
    assert [each for each in (*commands, *flags) if each not in manual] == []


def test_each_label_in_italics_is_in_the_product():
    files = [*NOTEBOOKS, ROOT / ".github/workflows/pages.yml"]
    files += [file for kind in ("py", "html", "js") for file in ROOT.glob(f"zombie_nb/**/*.{kind}")]
    product = "".join(file.read_text("utf-8") for file in files)
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", "".join(page.read_text("utf-8") for page in PAGES))
    labels = set(re.findall(r"(?<!\*)\*([A-Z][^*|]*)\*", " ".join(prose.split())))
    of_others = {"Common Tools", "Run workflow", "Save Widget State Automatically"}
    assert "How to play" in labels
    assert [label for label in labels - of_others if label not in product] == []
