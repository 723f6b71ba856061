"""run.py's decisions, with the commands that it would run recorded instead."""

import importlib.util
import shutil
import sys
from types import SimpleNamespace

import pytest

from tests.hosting.servers import ROOT


@pytest.fixture
def run(tmp_path, monkeypatch):
    shutil.copy(ROOT / "run.py", tmp_path)
    (tmp_path / "pyproject.toml").write_text("first")
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    run = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(run)
    run.installed, run.started, run.pip_works = [], [], True

    def works(*command):
        if "venv" in command:
            shutil.rmtree(run.VENV, ignore_errors=True)
            run.PYTHON.parent.mkdir(parents=True)
            run.PYTHON.touch()
        elif "install" in command:
            run.installed.append(str(command[-1]).replace(str(run.ROOT), "."))
            return run.pip_works
        return run.PYTHON.exists()

    run.works = works
    run.hand_over = lambda *command: run.started.append(command)
    monkeypatch.chdir(tmp_path)
    return run


def test_arguments_reach_the_app_or_pytest(run):
    run.main(["lab", "test"])
    run.main(["test", "-k", "lab"])
    on_all_cores = ["-n", "auto", "--dist", "loadfile", "-k", "lab"]
    assert run.started == [("zombie_nb.cli", ["lab", "test"]), ("pytest", on_all_cores)]


def test_it_installs_once_for_the_app_and_once_for_the_tests(run):
    for arguments in ([], [], ["test"], [], ["test"]):
        run.main(arguments)
    assert run.installed == [".", ".[test]"]


def test_the_sites_tools_are_installed_when_it_is_first_built(run):
    for arguments in (["serve", "site"], ["site", "out"], ["test"], ["site", "out"], ["test"], []):
        run.main(arguments)
    assert run.installed == [".", ".[site]", ".[test]"]
    assert run.started[1] == ("zombie_nb.cli", ["site", "out"])


def test_a_changed_pyproject_is_installed_again(run):
    run.main(["test"])
    (run.ROOT / "pyproject.toml").write_text("second")
    run.main([])
    run.main(["test"])
    assert run.installed == [".[test]", ".", ".[test]"]


def test_a_broken_venv_is_made_again(run):
    run.main([])
    run.PYTHON.unlink()
    run.main([])
    assert run.installed == [".", "."]


def test_a_failed_install_starts_nothing_and_is_tried_again(run):
    run.pip_works = False
    with pytest.raises(SystemExit, match="Could not install"):
        run.main([])
    assert not run.started
    run.pip_works = True
    run.main([])
    assert run.installed == [".", "."]


def test_an_old_python_is_told_so_before_anything_is_made(run):
    run.sys = SimpleNamespace(version_info=(3, 10, 4), exit=sys.exit)
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer, and this is Python 3\.10"):
        run.main([])
    assert not run.VENV.exists()
