from functools import cache

import pytest

from zombie_nb.teaching import lessons


@pytest.fixture(scope="session")
def built():
    """Gives a lesson by name, building each only once."""
    return cache(lessons.lesson)


@pytest.fixture(params=lessons.ENTRIES, ids=lambda entry: entry.stem)
def lesson(request, built):
    return built(request.param.name)
