"""Released notebooks and example games, as users have copied them, must run unchanged."""

import ast
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

import pytest

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.games import starter_pack

ARCHIVE = ZipFile(Path(__file__).with_name("programs-1.zip"))
NOTEBOOKS = [name for name in ARCHIVE.namelist() if name.endswith(".ipynb")]


def cells(notebook):
    found = json.loads(ARCHIVE.read(notebook))["cells"]
    return ["".join(cell["source"]) for cell in found if cell["cell_type"] == "code"]


def test_all_that_the_notebooks_import_is_still_there():
    trees = [ast.parse(cell) for notebook in NOTEBOOKS for cell in cells(notebook)]
    imports = [node for tree in trees for node in ast.walk(tree) if type(node) is ast.ImportFrom]
    assert len(imports) > 30
    for node in imports:
        exec(ast.unparse(node), {})


@pytest.mark.full
@pytest.mark.parametrize("notebook", NOTEBOOKS)
def test_a_released_notebook_runs(notebook, tmp_path):
    ARCHIVE.extract(notebook, tmp_path)
    run = [sys.executable, "-m", "pytest", "--nbval-lax", "--nbval-current-env", notebook]
    done = subprocess.run(run, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:]


@pytest.mark.parametrize("notebook", [name for name in NOTEBOOKS if "/rules/" in name])
def test_a_released_rules_notebook_finds_every_step_that_it_names(notebook):
    names = {}
    for cell in cells(notebook):
        exec(cell, names)
    assert names["walk"]


@pytest.mark.parametrize(("release", "package"), [(1, "supply_run"), (2, "supply_run_2")])
def test_a_released_example_game_plays_saves_and_takes_a_pack(
    release, package, tmp_path, monkeypatch
):
    with ZipFile(Path(__file__).with_name(f"programs-{release}.zip")) as archive:
        archive.extractall(tmp_path, [n for n in archive.namelist() if n.startswith(f"{package}/")])
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setitem(znb.games._FOLDERS, "supply-run", package)
    box = import_module(package).BOX
    (pack := tmp_path / "pack.toml").write_text(starter_pack("supply-run"), "utf-8")
    for game in znb.new_game("supply-run", seed=1), znb.new_game("supply-run", seed=1, pack=pack):
        bots.play_out(game, dict.fromkeys(range(game.setup.players), box.sensible))
        game.save(tmp_path / "game.json")
        assert znb.load(tmp_path / "game.json").result == game.result is not None
