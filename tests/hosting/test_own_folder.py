"""`zombie-nb serve`, through a real server with a token."""

import html
import re
from http.client import HTTPConnection
from urllib.parse import quote, urljoin, urlsplit

import pytest

from tests.hosting.folders import PRIVATE, lesson, teachers_folder, write
from tests.hosting.servers import CLI, QUIETLY, running, wait_for
from tests.hosting.visitors import Visitor
from zombie_nb.hosting.folder.pages import FolderPages
from zombie_nb.hosting.folder.rehearsal import rehearse
from zombie_nb.storage.notebooks import shipped_notebooks
from zombie_nb.teaching.lessons.library import FOLDER_VARIABLE

NOTES = f"notebooks/{quote('Notes #1 é.ipynb')}"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return teachers_folder(tmp_path_factory.mktemp("school") / "lessons")


@pytest.fixture(scope="module")
def server(folder):
    with running([*CLI, "--token", "serve", "lessons", *QUIETLY], folder.parent) as server:
        wait_for(lambda: "Tried" in server.log, "the notebooks to be tried")
        yield server


@pytest.fixture
def shown(server):
    (visitor := Visitor(server)).unlock()

    def shown(notebook):
        tab = visitor.open(notebook)
        tab.close()
        return tab.text

    return shown


def test_the_terminal_names_each_broken_cell_at_the_start(server):
    assert server.log.partition("stop it.\n")[2].splitlines()[:4] == [
        "a-slip.ipynb, cell 3, line 2 (hidden_name / 0): "
        "NameError: name 'hidden_name' is not defined",
        "crash.ipynb, cell 3, line 2: "
        "FileNotFoundError: [Errno 2] No such file or directory: '/hidden_name'",
        "typo.ipynb, cell 1, line 2: SyntaxError: '(' was never closed",
        "Tried 5 notebooks. 3 failed. Mend, save and reload.",
    ]


@pytest.mark.parametrize(
    ("page", "cell"),
    [
        ("notebooks/crash.ipynb", "crash.ipynb, cell 3"),
        ("notebooks/typo.ipynb", "typo.ipynb, cell 1"),
        ("probability/a-slip.ipynb", "a-slip.ipynb, cell 3"),
        ("teacher/guide.ipynb?lesson=a-slip", "a-slip.ipynb, cell 3"),
        ("teacher/class.ipynb?lesson=a-slip", "a-slip.ipynb, cell 3"),
    ],
)
def test_opening_one_tells_the_terminal_again_and_a_pupil_no_code(
    server, shown, folder, page, cell
):
    before = len(server.log)
    text = shown(page)
    assert "hidden_name" not in text
    assert str(folder) not in text
    assert cell in server.log[before:]
    assert not server.tracebacks(before)


def test_another_notebook_finds_its_files_and_shows_no_code_or_note(shown):
    text = shown(NOTES)
    assert "brains again" in text
    assert "data:image/png;base64,ZG90" in text
    assert "word.txt" not in text
    assert PRIVATE not in text


def test_it_needs_the_token(server):
    assert Visitor(server).get("voila/render/probability/two-zombies.ipynb").status_code == 403


@pytest.mark.parametrize(
    "route", ["", "files/", "voila/files/", "api/contents/", "voila/render/", "voila/tree/"]
)
def test_no_other_file_is_served(server, route):
    (visitor := Visitor(server)).unlock()
    cookies = {"Cookie": "; ".join(f"{k}={v}" for k, v in visitor.session.cookies.items())}
    names = "marks.csv", "beside.py", ".old.ipynb", "teacher/old.ipynb", "crash.ipynb/../marks.csv"
    for name in *names, ".ipynb_checkpoints/old-checkpoint.ipynb", "../server.log":
        for place in "", "notebooks/", "probability/", "probability/../", "notebooks/%2e%2e/":
            # Not with requests, which would tidy the dots away.
            connection = HTTPConnection(urlsplit(server.url).netloc, timeout=20)
            connection.request("GET", f"/{route}{place}{name}", headers=cookies)
            assert connection.getresponse().status == 404, place + name
            connection.close()


def test_every_link_leads_to_a_page(server, shown):
    seen, waiting = set(), ["home.ipynb"]
    while waiting:
        if (page := waiting.pop()) in seen:
            continue
        seen.add(page)
        base = "probability/index.ipynb" if page == "home.ipynb" else page
        # A cell's output is in the page as JSON.
        found = re.findall(r'(?:<|u003c)a [^>]*?href=\\?"(?!data:|#)([^"\\]+)', shown(page))
        waiting += [urljoin(base, html.unescape(each)) for each in found]
    assert seen >= {
        NOTES,
        "play/join.ipynb",
        "probability/two-zombies.ipynb",
        "teacher/guide.ipynb?lesson=two-zombies",
        "teacher/classes.ipynb",
    }


def test_new_and_changed_notebooks_show_without_a_restart(server, shown, folder):
    for title in "First thoughts", "Second thoughts":
        write(folder / "draft.ipynb", *lesson("later", title))
        assert f"<title>{title}" in shown("probability/later.ipynb")
    assert "Second thoughts" in shown("probability/index.ipynb")
    (folder / "draft.ipynb").unlink()
    gone = Visitor(server).get(f"voila/render/probability/later.ipynb?token={server.token}")
    assert gone.status_code == 404


def test_a_copy_of_one_of_ours_keeps_its_addresses(tmp_path):
    ours = shipped_notebooks() / "probability/02-car.ipynb"
    (tmp_path / "my car.ipynb").write_bytes(ours.read_bytes())
    pages = FolderPages(root_dir=str(tmp_path))
    assert "probability/02-car.ipynb" in pages
    assert "teacher/02-car.ipynb" in pages
    assert "teacher/03-bat.ipynb" not in pages


def test_the_author_hears_of_a_spoiler_a_second_id_and_a_cell_that_never_ends(
    tmp_path, monkeypatch
):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    write(tmp_path / "six.ipynb", ("markdown", "It is 1/6, not 11/60."), *lesson("six"))
    write(tmp_path / "six-Copy1.ipynb", *lesson("six"))
    warning, twice, _ = rehearse(tmp_path)
    assert "six.ipynb says 1/6 before the prediction" in warning
    assert twice.startswith("six-Copy1.ipynb cannot have the id 'six', because of six.ipynb.")

    write(tmp_path / "slow/wait.ipynb", ("code", "1 / 0", "lab-only"), "while True: pass")
    slow, _ = rehearse(tmp_path / "slow", patience=2)
    assert slow == "wait.ipynb, cell 2: It was still running after 2 seconds."
