"""What is meant for paper prints whole and on white, from the app too."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.guide import GuidePage
from tests.browser.pages import open_app
from tests.browser.teachers import open_as_teacher

_GROUNDS = """paper => [...document.querySelectorAll("*")].filter(each => each.contains(paper))
    .map(each => getComputedStyle(each).backgroundColor)"""
_WHITE = {"rgba(0, 0, 0, 0)", "rgb(255, 255, 255)"}


def printed(page, selector):
    """How many sides the page takes, once what it shows is known to be whole and on white."""
    paper = page.locator(selector)
    expect(paper).to_be_visible()
    page.emulate_media(media="print", color_scheme="dark")
    assert set(paper.evaluate(_GROUNDS)) <= _WHITE
    assert page.locator("body").inner_text().strip() == paper.inner_text().strip()
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))


def test_a_teachers_guide_and_the_index_print_whole(page, voila):
    open_as_teacher(page, voila, "teacher/02-car.ipynb")
    assert printed(page, ".znb-pack") >= 3
    expect(page.locator(".znb-key")).to_be_visible()
    page.emulate_media(media="screen")
    open_app(page, voila, "teacher/index.ipynb")
    assert printed(page, ".znb-pack") <= 2


@pytest.mark.full
def test_a_player_aid_prints_alone_on_one_side_while_its_tab_is_open(page, voila):
    guide = GuidePage(page, voila, "mall-of-horror")
    guide.press("Player aid")
    assert printed(page, ".znb-aid") == 1
    page.emulate_media(media="screen")
    guide.press("Referee")
    page.emulate_media(media="print")
    expect(page.get_by_text("Referee a boxed game")).to_be_visible()
