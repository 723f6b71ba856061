"""`new-lesson`, `export --lessons`, and what they and `serve` say of a folder."""

import os
from fractions import Fraction
from pathlib import Path

import pytest

from tests.hosting.folders import command, lesson, write
from tests.hosting.servers import ROOT
from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting import app, lab
from zombie_nb.storage.notebooks import read_cells
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.library import FOLDER_VARIABLE, entry_in


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv(FOLDER_VARIABLE, "")  # so that what a command sets is undone


def test_a_new_lesson_is_short_works_and_is_the_manuals_example():
    said = command("new-lesson", "school/ambush")
    assert f'zombie-nb serve "{Path("school").resolve()}"' in said
    path = Path("school/ambush.ipynb")
    plan = lessons.lesson(entry_in(path))
    assert plan.quantity.exact == 1 - Fraction(2, 3) ** 2
    assert plan.settings["One"].exact == Fraction(1, 3)
    assert "The usual mistake" in plan.notes
    code = [cell.source for cell in read_cells(path) if cell.kind == "code"]
    assert len("\n".join(code).splitlines()) < 40
    manual = (ROOT / "docs/writing-a-lesson.md").read_text("utf-8")
    assert [cell for cell in code if cell not in manual] == []


@pytest.mark.parametrize(
    ("typed", "file", "id", "title"),
    [
        ("two_sixes.IPYNB", "two_sixes", "two-sixes", "Two sixes"),
        ("Week 1.2", "Week 1.2", "week-1-2", "Week 1.2"),
        ("Zoë's dé", "Zoë's dé", "zoe-s-de", "Zoë's dé"),
        ("car", "car", "my-car", "Car"),
        ("index", "index", "my-index", "Index"),
        ("a" * 39 + " b", "a" * 39 + " b", "a" * 39, "A" + "a" * 38 + " b"),
    ],
)
def test_its_id_and_title_follow_its_name(typed, file, id, title):
    command("new-lesson", typed)
    entry = entry_in(Path(f"{file}.ipynb"))
    assert (entry.name, entry.title) == (id, title)


def test_names_in_another_script_get_ids_of_their_own():
    for name in "урок 1", "игра 1":
        command("new-lesson", name)
    assert len({entry_in(each).name for each in Path().glob("*.ipynb")}) == 2


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("mine", "already there"),
        ("Six", "mine.ipynb has the id 'six'"),
        ("mine.ipynb/inside", "Cannot write"),
        (".", "a name"),
        (".ipynb", "a name"),
    ],
)
def test_it_overwrites_nothing_and_takes_no_used_id(name, why):
    write(mine := Path("mine.ipynb"), *lesson("six"))
    before = mine.read_bytes()
    with pytest.raises(ZombieError, match=why):
        command("new-lesson", name)
    assert mine.read_bytes() == before
    assert list(Path().iterdir()) == [mine]


@pytest.mark.parametrize("words", [["serve"], ["export", "site", "--lessons"]])
def test_a_useless_folder_gets_a_sentence(words, monkeypatch):
    write(Path("empty/.ipynb_checkpoints/a.ipynb"))
    Path("empty/marks.csv").touch()
    whys = {"gone": "no folder", "empty": "no notebook.*new-lesson", "empty/marks.csv": "is a file"}
    for folder, why in whys.items():
        with pytest.raises(ZombieError, match=why):
            command(*words, folder)

    def refuse(_):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "iterdir", refuse)  # root could read any real one
    with pytest.raises(ZombieError, match=r"Cannot read the folder .*Permission denied"):
        command(*words, "empty")


def test_serve_takes_the_apps_flags_and_the_app_takes_the_variable(monkeypatch, data):
    served = []
    monkeypatch.setattr(app, "serve_app", lambda folder, _, **rest: served.append((folder, rest)))
    command("new-lesson", "school/ambush")
    command("--max-pages", 3, "serve", "school", "--token", "--no-browser", "--port", 0)
    assert os.environ[FOLDER_VARIABLE] == str(Path("school").resolve())
    command("--port", 0)
    assert [(folder, rest["own"]) for folder, rest in served] == [
        (Path("school").resolve(), True)
    ] * 2
    options = served[0][1]
    assert (options["max_pages"], options["open_browser"]) == (3, False)
    assert options["keys"]


def test_lab_copies_nothing_into_a_teachers_own_folder(monkeypatch):
    monkeypatch.setattr(lab, "serve_lab", lambda *_, **__: None)
    command("new-lesson", "school/ambush")
    command("lab", "--own", "school", "--port", 0)
    assert [each.name for each in Path("school").iterdir()] == ["ambush.ipynb"]
    with pytest.raises(ZombieError, match="needs a folder"):
        command("lab", "--own", "--port", 0)


def test_export_writes_the_folders_keys_and_worksheets():
    command("new-lesson", "school/ambush")
    write(Path("school/notes.ipynb"), "1")
    command("export", "site", "--lessons", "school")
    site = {each.name: each.read_text("utf-8") for each in Path("site").glob("[!.]*")}
    assert set(site) == {"index.html", "ambush.html", "ambush-worksheet.html", "ambush-trials.csv"}
    assert "5/9" in site["ambush.html"]
    assert "5/9" not in site["ambush-worksheet.html"]


@pytest.mark.parametrize(
    ("cells", "why"),
    [
        ([*lesson("z"), "1 / 0"], "z.ipynb, cell 3, line 1"),
        (lesson("ambush"), "z.ipynb cannot have the id 'ambush'"),
        (lesson("index"), "belongs to the list"),
    ],
)
def test_export_names_a_broken_lesson_and_writes_nothing(cells, why):
    command("new-lesson", "school/ambush")
    write(Path("school/z.ipynb"), *cells)
    with pytest.raises(ZombieError, match=why):
        command("export", "site", "--lessons", "school")
    assert not Path("site").exists()
