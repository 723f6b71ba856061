"""Spare kernels on a real server, and the program that all its kernels run."""

import os
import subprocess
import sys
from contextlib import closing, contextmanager, suppress

import psutil
import pytest

from tests.hosting.folders import lesson, write
from tests.hosting.servers import CLI, PATIENCE_SECONDS, QUIETLY, isolated_env, running, wait_for
from tests.hosting.visitors import Visitor, widget_states
from zombie_nb.hosting import launch
from zombie_nb.hosting.reserve import SIZE_VARIABLE
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.teaching.lessons import library

pytestmark = pytest.mark.full

PAGE = "probability/sixes.ipynb"


@pytest.fixture
def folder(tmp_path, data, monkeypatch):
    monkeypatch.setenv(library.FOLDER_VARIABLE, str(tmp_path / "lessons"))
    monkeypatch.setattr(library, "_numbered", {})
    return tmp_path / "lessons"


def sixes(folder, *more, title="Sixes"):
    """Each run of it leaves a line in a file, outside the folder."""
    sign = f"""
import os
with open({str(folder.parent / "runs")!r}, "a") as runs:
    print(os.getpid(), os.environ.get("ZOMBIE_NB_VISITOR"), file=runs)
"""
    write(folder / "sixes.ipynb", *lesson("sixes", title), sign, *more)


def spares_run(folder):
    with suppress(FileNotFoundError):
        lines = (folder.parent / "runs").read_text().splitlines()
        return [int(line.split()[0]) for line in lines if line.endswith("nobody")]
    return []


@contextmanager
def a_class(folder, ready):
    command = [*CLI, "serve", folder, *QUIETLY]
    with running(command, folder.parent, env={SIZE_VARIABLE: str(ready)}) as server:
        wait_for(lambda: "Tried" in server.log, "the notebooks to be tried")
        Visitor(server).open("probability/index.ipynb")
        with closing(Classes("teacher")) as classes:
            yield server, classes, classes.open(library.find("sixes")).code


def join(server, code):
    tab = Visitor(server).open(PAGE, **{"class": code})
    with tab.connect() as socket:
        return widget_states(socket)


def test_pupils_get_spares_as_themselves_and_see_an_edit(folder):
    sixes(folder)
    with a_class(folder, 3) as (server, classes, code):
        wait_for(lambda: len(spares_run(folder)) == 3, "three spares")
        wait_for(lambda: not any(each.cpu_percent(0.5) for each in server.kernels), "their rest")
        assert classes.results(code) == []
        runs = (folder.parent / "runs").read_text()
        pages = [join(server, code) for _ in range(2)]
        assert (folder.parent / "runs").read_text() == runs
        assert all(code in str(each) for each in pages)
        assert len({work.tag for work in classes.results(code)}) == 2

        sixes(folder, title="Sevens")
        cold = join(server, code)
        assert "Sevens" in str(cold)
        # A spare's trial page has left no widget behind.
        assert len(cold) == len(pages[0])
        assert not server.tracebacks()


def test_a_short_address_leads_to_the_class(folder):
    sixes(folder)
    with a_class(folder, 0) as (server, _, code):
        found = Visitor(server).get(code.lower(), allow_redirects=False)
        assert found.headers["Location"] == f"/voila/render/{PAGE}?class={code}"
        wrong = Visitor(server).get("AAAAA")
        assert wrong.status_code == 404 and "There is no class" in wrong.text
        assert not spares_run(folder)


@pytest.mark.parametrize("end", ["kill", "terminate", "interrupt"])
def test_no_spare_outlives_a_server_that_ends_while_it_warms(folder, end):
    if end == "interrupt" and os.name != "posix":
        pytest.skip("Windows sends Ctrl+C only to a whole console.")
    # The first spare is ready, and the second stuck in the lesson.
    sixes(folder, "import time\ntime.sleep(600 * (open('../runs').read().count('nobody') > 1))")
    with a_class(folder, 3) as (server, _, _):
        wait_for(lambda: len(spares_run(folder)) > 1, "two spares")
        kernels, process = server.kernels, server.process
        process.send_signal(2) if end == "interrupt" else getattr(process, end)()
        process.wait(PATIENCE_SECONDS)
        wait_for(lambda: not any(map(_lives, kernels)), "the kernels to stop")
        assert not server.tracebacks()


@pytest.mark.skipif(os.name != "posix", reason="On Windows a kernel holds its server's handle.")
def test_a_kernel_whose_server_died_as_it_started_stops(tmp_path):
    with subprocess.Popen([sys.executable, "-c", ""]) as gone:
        pass
    # As under systemd, its parent is then a process that stays, and is not the first.
    env = {**isolated_env(tmp_path), "JPY_PARENT_PID": str(gone.pid)}
    subprocess.run([sys.executable, launch.__file__], env=env, timeout=PATIENCE_SECONDS, check=True)


def test_what_a_cell_displays_in_an_output_widget_reaches_the_page(folder):
    code = "import ipywidgets\nout = ipywidgets.Output()\ndisplay(out)\nwith out: print(6 * 707)"
    write(folder / "notes.ipynb", code)
    with running([*CLI, "serve", folder, *QUIETLY], folder.parent) as server:
        tab = Visitor(server).open("notebooks/notes.ipynb")
        with tab.connect() as socket:
            assert "4242\\n" in str(widget_states(socket))


def _lives(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False
