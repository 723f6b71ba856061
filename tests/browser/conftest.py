"""Servers started through the real command line, and pages to visit them with."""

import pytest

from tests.browser.pages import PHONE, find_chromium, guarded_page, launched
from tests.browser.sites import build, hosted
from tests.hosting.servers import CLI, QUIETLY, running


@pytest.fixture(scope="session")
def chromium():
    return find_chromium()


@pytest.fixture(scope="session")
def voila(chromium, tmp_path_factory):
    with running([*CLI, *QUIETLY], tmp_path_factory.mktemp("voila")) as server:
        yield server


@pytest.fixture(scope="session")
def lab(chromium, tmp_path_factory):
    with running([*CLI, "lab", "notebooks", *QUIETLY], tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="session")
def built_site(chromium, tmp_path_factory):
    build(folder := tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("own"))
    return folder


@pytest.fixture(scope="session")
def site(built_site, tmp_path_factory):
    """The site's address. The same host has another copy of it at ../club/."""
    (school := tmp_path_factory.mktemp("host") / "school").mkdir()
    for name in "maths", "club":
        (school / name).symlink_to(built_site)
    with hosted(school.parent) as address:
        yield f"{address}school/maths/"


# Not for the session: Playwright keeps an event loop running, which breaks asyncio.run elsewhere.
@pytest.fixture(scope="module")
def browser(chromium):
    with launched(chromium) as browser:
        yield browser


@pytest.fixture
def page(browser):
    with guarded_page(browser) as page:
        yield page


@pytest.fixture
def phone(browser):
    with guarded_page(browser, **PHONE) as page:
        yield page
