"""Keeps tests, their notebooks and their servers out of the user's own data folder."""

import os
from math import inf
from tempfile import TemporaryDirectory

import pytest

from zombie_nb import games
from zombie_nb.probability.futures import answering
from zombie_nb.sharing.database import FOLDER_VARIABLE

pytest.register_assert_rewrite("tests.games.conformance", "tests.games.packed")


def pytest_configure(config):
    # Not a fixture, since nbval's cells use none.
    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ[FOLDER_VARIABLE] = folder.name


def pytest_itemcollected(item):
    if "chromium" in getattr(item, "fixturenames", ()):
        item.add_marker("browser")


@pytest.fixture(autouse=True, scope="session")
def no_deadline_for_odds():
    """On a slow machine, odds give way to an estimate sooner. Tests go by the count of work."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(answering, "EXACT_BY", inf)
        patch.setattr(answering, "ESTIMATE_BY", inf)
        yield


@pytest.fixture
def data(tmp_path, monkeypatch):
    """An empty data folder for one test."""
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def supply_run(monkeypatch):
    """The manual's worked game, in the registry for one test."""
    monkeypatch.setitem(games._FOLDERS, "supply-run", "docs.supply_run")
    return games.GAMES["supply-run"]
