from functools import cache

import pytest

from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.library import entries


@pytest.fixture(scope="session")
def built():
    """Gives a lesson by name, building each only once."""
    return cache(lessons.lesson)


@pytest.fixture(params=entries(), ids=lambda entry: entry.stem)
def lesson(request, built):
    return built(request.param.name)
