"""What the static site's builder does without its tools. tests/browser/ builds the whole site."""

import ast
import json
import sys
import tomllib
from importlib.metadata import packages_distributions

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.hosting.servers import ROOT
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.lite import beside, build, notebooks, python, tools
from zombie_nb.storage.notebooks import PACKAGE, TEACHER, read_cells, shipped_notebooks

LINES = (tools.HERE / "libraries.txt").read_text("utf-8").splitlines()
PINS = dict(line.split("==") for line in LINES if line and not line.startswith("#"))
PYODIDES = "js", "pyodide"


@pytest.fixture
def own(tmp_path):
    (folder := tmp_path / "lessons").mkdir()
    return folder


def write(path, *cells):
    nbformat.write(new_notebook(cells=list(cells)), path)


def names_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def notes_in(folder):
    cells = (cell for path in folder.rglob("*.ipynb") for cell in read_cells(path))
    return [cell.source for cell in cells if TEACHER in cell.tags]


def test_every_notebook_has_a_page_but_keys_and_notes_only_when_asked_for(tmp_path):
    shipped = shipped_notebooks()
    public = notebooks.copy_ours(shipped, tmp_path / "public", keys=False)
    keyed = notebooks.copy_ours(shipped, tmp_path / "keyed", keys=True)
    every = {name for name in names_in(shipped) if "checkpoint" not in name}
    assert {page.address for page in public} == {page.address for page in keyed} == every
    assert notes_in(tmp_path / "keyed") and not notes_in(tmp_path / "public")
    assert sum(notebooks.is_key(page.notebook) for page in keyed) > 12
    assert not any(notebooks.is_key(page.notebook) for page in public)
    assert not any("teachers_guide" in p.read_text() for p in tmp_path.glob("public/**/*.ipynb"))
    for path in tmp_path.rglob("*.ipynb"):
        nbformat.validate(json.loads(path.read_bytes()))


def test_of_a_teachers_folder_only_what_its_notebooks_name_is_published(own, tmp_path):
    solved = new_code_cell("import os, helper\nopen('data/rolls.csv')")
    solved.outputs = [new_output("stream", name="stdout", text="ANSWER")]
    note = new_markdown_cell("NOTE on 'key.csv'", metadata={"tags": ["Teacher"]})
    write(own / "dice.ipynb", new_markdown_cell("![](a%20die.png)"), solved, note)
    (own / "data").mkdir()
    (own / "helper.py").write_text("from extra import x\nimport pandas as pd\nopen('faces.txt')")
    for name in "data/rolls.csv", "a die.png", "extra.py", "faces.txt":
        (own / name).write_text("x = 1")
    wanted = names_in(own)
    for name in "marks.csv", "key.csv", "rolls.csv", "unused.py", ".env":
        (own / name).write_text("private")
    pages = notebooks.copy_own(own, target := tmp_path / "own", keys=False)
    assert names_in(target) == wanted
    published = (target / "dice.ipynb").read_text()
    assert "ANSWER" not in published and "NOTE" not in published
    sources = {page.address: page.source for page in pages}
    assert sources["own/notebooks/dice.ipynb"] == "own/dice.ipynb"
    assert list(beside.foreign_imports(target, {"os"})) == [("helper.py", "pandas")]


def test_a_folder_that_cannot_be_published_is_refused_with_the_cause(own, tmp_path, monkeypatch):
    def refusal():
        with pytest.raises(ZombieError) as raised:
            notebooks.copy_own(own, tmp_path / "own", keys=False)
        return str(raised.value)

    assert "no notebook in" in refusal()
    (own / "dice.ipynb").write_text("{")
    assert "dice.ipynb is not a notebook" in refusal()
    write(own / "dice.ipynb", new_code_cell("open('film.mp4')"))
    (own / "film.mp4").write_bytes(bytes(3 * 10**6))
    monkeypatch.setattr(notebooks, "MOST_OWN_BYTES", 2 * 10**6)
    assert "come to 3 MB. A site takes up to 2 MB" in refusal()


def test_an_edition_follows_the_cells_and_nothing_else(own, tmp_path):
    def edition(*cells):
        write(own / "dice.ipynb", *cells)
        notebooks.copy_own(own, tmp_path / "own", keys=False)
        stamped = json.loads((tmp_path / "own/dice.ipynb").read_bytes())["metadata"]["zombie_nb"]
        assert notebooks.editions(tmp_path / "own") == {"dice.ipynb": stamped["edition"]}
        return stamped["edition"]

    assert edition(new_code_cell("1")) == edition(new_code_cell("1", execution_count=3))
    assert edition(new_code_cell("1")) != edition(new_code_cell("2"))


def pages_of(own, tmp_path, monkeypatch, *addresses):
    monkeypatch.setattr(build.classroom, "is_on", lambda: True)  # one process, not two
    every = notebooks.copy_own(own, tmp_path / "staged/own", keys=False)
    chosen = [page for page in every if page.address in addresses]
    return dict(build.pages_of(chosen, tmp_path / "staged", "build"))


def test_a_lessons_page_has_its_dilemma_and_picture_and_no_answer(own, tmp_path, monkeypatch):
    (own / "punch.ipynb").write_bytes((ROOT / "notebooks/probability/01-punch.ipynb").read_bytes())
    addresses = "own/probability/punch.ipynb", "own/probability/index.ipynb"
    lesson, listing = pages_of(own, tmp_path, monkeypatch, *addresses).values()
    assert "Ada has no weapon" in lesson and "<img" in lesson and "<progress" in lesson
    assert 'href="../../lite/lab/index.html?path=own/punch.ipynb"' in lesson
    assert not [each for each in ("1/36", "2.8%", "For the teacher") if each in lesson]
    assert '01-punch.html"' in listing and "<progress" not in listing


@pytest.mark.full
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1 / 0", "dice.ipynb, cell 1: ZeroDivisionError"),
        (
            "import zombie_nb as znb\nznb.Lesson('dice', 'Dice')\n1 / 0",
            "dice.ipynb, cell 1, line 3",
        ),
    ],
)
def test_a_notebook_that_fails_stops_the_build(own, tmp_path, monkeypatch, code, cause):
    write(own / "dice.ipynb", new_code_cell(code))
    with pytest.raises(ZombieError, match=cause):
        pages_of(own, tmp_path, monkeypatch, "own/notebooks/dice.ipynb")


@pytest.fixture
def builds(monkeypatch):
    """Builds a site of only the files that it is given, or that fails if there are none."""

    def build_with(folder, *names):
        def write_them(made, *_):
            if not names:
                raise ZombieError("Could not download")
            for name in names:
                (made / name).parent.mkdir(exist_ok=True)
                (made / name).touch()
            top = [each.name for each in made.iterdir()]
            (made / build.RECORD).write_text(json.dumps({"top": top}))

        monkeypatch.setattr(build, "_build", write_them)
        build.build_site(folder)
        return names_in(folder) - {build.RECORD}

    monkeypatch.setattr(tools, "check", lambda: None)
    monkeypatch.setattr(notebooks, "copy_ours", lambda *_, **__: [])
    return build_with


def test_a_build_replaces_the_last_one_whole_and_nothing_else(builds, tmp_path):
    (tmp_path / ".gitignore").touch()
    builds(tmp_path, "index.html", "teacher/key.html")
    (tmp_path / "CNAME").touch()
    assert builds(tmp_path, "index.html") == {".gitignore", "CNAME", "index.html"}
    with pytest.raises(ZombieError, match="download"):
        builds(tmp_path)
    assert (tmp_path / "index.html").exists()


def test_a_folder_of_other_things_is_left_alone(builds, tmp_path):
    (tmp_path / build.RECORD).write_text("[]")
    with pytest.raises(ZombieError, match="already holds other files"):
        builds(tmp_path, "index.html")
    with pytest.raises(ZombieError, match="Not a directory"):
        builds(tmp_path / build.RECORD, "index.html")
    with pytest.raises(ZombieError, match="cannot go inside"):
        build.build_site(tmp_path / "site", lessons=tmp_path)


def test_a_missing_tool_is_named_with_the_way_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setattr(tools, "find_spec", lambda name: name != "jupyterlite_core")
    with pytest.raises(ZombieError, match=r"needs jupyterlite-core.*run\.py site"):
        build.build_site(tmp_path)
    monkeypatch.setattr(tools, "find_spec", lambda name: True)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ZombieError, match=r"Install Node\.js"):
        build.build_site(tmp_path)


def test_a_download_is_kept_only_once_it_is_whole(monkeypatch, tmp_path):
    def download(folder, status=0):
        (folder / "wheel").touch()
        made.append(folder)
        tools.run("download", sys.executable, "-c", f"print('offline'); exit({status})")

    made = []
    monkeypatch.setattr(tools, "user_cache_path", lambda _: tmp_path)
    with pytest.raises(ZombieError, match=r"(?s)Could not download.*offline"):
        tools.cached("wheels", "1", lambda folder: download(folder, status=1))
    assert not names_in(tmp_path)
    first, again, newer = (tools.cached("wheels", pin, download) for pin in "112")
    assert first == again != newer and len(made) == 3 and (first / "wheel").exists()


def test_the_browsers_libraries_are_versions_that_the_project_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    shared = [each for each in map(Requirement, project["dependencies"]) if each.name in PINS]
    assert len(shared) > 5
    assert [str(each) for each in shared if PINS[each.name] not in each.specifier] == []


def test_the_browser_has_all_that_its_copy_of_the_package_imports_as_it_loads():
    pinned = {
        module
        for module, distributions in packages_distributions().items()
        if PINS.keys() & set(map(canonicalize_name, distributions))
    }
    files = python.kept(PACKAGE, python.OURS_UNUSED)
    modules = [file for file in files if file.suffix == ".py"]
    ours = {".".join(("zombie_nb", *file.with_suffix("").parts)) for file in modules}
    missing = []
    for file in modules:
        for node in ast.parse((PACKAGE / file).read_bytes()).body:
            names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
            names += [node.module] if isinstance(node, ast.ImportFrom) and not node.level else []
            for name in names:
                foreign = name.partition(".")[0] in {*sys.stdlib_module_names, *pinned, *PYODIDES}
                if not (foreign or ours & {name, f"{name}.__init__"}):
                    missing.append(f"{file}: {name}")
    assert missing == []
