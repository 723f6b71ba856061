"""What the browser tests do on a machine with no browser."""

import sys

import pytest

from tests.browser.pages import find_chromium

SKIPPED, FAILED = pytest.skip.Exception, pytest.fail.Exception


@pytest.fixture(autouse=True)
def no_browser(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("ZOMBIE_NB_CHROMIUM", raising=False)


@pytest.mark.parametrize(("ci", "outcome"), [("", SKIPPED), ("true", FAILED)])
def test_they_skip_and_say_why_but_fail_under_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((SKIPPED, FAILED), match="Chromium is not on PATH") as raised:
        find_chromium()
    assert raised.type is outcome


def test_a_setting_can_name_the_browser(monkeypatch):
    monkeypatch.setenv("ZOMBIE_NB_CHROMIUM", sys.executable)
    assert find_chromium() == sys.executable
