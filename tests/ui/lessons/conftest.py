from functools import cache

import pytest

from zombie_nb.teaching import lessons

lesson = cache(lessons.lesson)


@pytest.fixture(autouse=True)
def no_earlier_work(data):
    """A lesson's page would resume the last test's."""


@pytest.fixture
def visit(monkeypatch):
    """Opens a page as a browser of our own server; with no name, as the user of any other."""
    monkeypatch.setattr(lessons, "lesson", lesson)

    def visit(visitor, page, *arguments, query=""):
        monkeypatch.setenv("ZOMBIE_NB_VISITOR", visitor)
        monkeypatch.setenv("QUERY_STRING", query)
        return page(*arguments)

    return visit
