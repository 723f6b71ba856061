"""The live board on its own, with a map that is too large for a phone."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, guarded_page, wait_until_painted
from tests.browser.table import pixel, swipe
from tests.hosting.servers import running, serving

BOARD = """
import ipywidgets as widgets
from zombie_nb.drawing.art import pill
from zombie_nb.drawing.scene import Cue, Hotspot, Scene, Sign
from zombie_nb.drawing.shapes import Area, Group, Rect, circle, piece
from zombie_nb.engine.prompts import Option
from zombie_nb.ui.page import Page
from zombie_nb.ui.table.board import Board

label, said = pill(60, 280, "Hall", 13), widgets.HTML().add_class("said")

def show(x, shown):
    figure = piece("Ada", Group((circle(0, 0, 12, "#ff0000"),), x, 200))
    spots = tuple(Hotspot(n * 25, 190, 25, 25, play=(str(n),)) for n in range(40))
    scene = Scene(
        1000, 560, (Rect(0, 0, 1000, 560, "#808080"), label), (figure,), spots, focus=(x, 200),
        cues=(Cue("bite", x, 300, "Bitten!"),), signs=(Sign(label, Area(0, 0, 1000, 560)),),
    )
    legal = {str(n): Option(str(n), f"Walk to {n}", None) for n in range(40)}
    board.show(scene, legal, shown=shown, pace=5)

def click(spot):
    said.value += f" {spot.play[0]}"
    show(spot.x + 12, len(said.value.split()))

board = Board(lambda handler: handler(), click)
board.widget.layout.height = "400px"
show(112, 0)
Page((), board.widget, said)
"""
RED = """(x) => document.querySelector("canvas").getContext("2d")
    .getImageData(2 * x, 400, 1, 1).data[0] === 255"""


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("board")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BOARD)])
    nbformat.write(notebook, folder / "board.ipynb")
    with running(serving(folder), folder) as server:
        yield server


def opened(page, server):
    page.goto(server.link("voila/render/board.ipynb"))
    wait_until_painted(page)
    expect(page.locator(".znb-zoom")).to_be_attached()


def scale(page):
    return (pixel(page, 100, 0)[0] - pixel(page, 0, 0)[0]) / 100


def test_a_phone_reads_a_large_map_and_follows_drags_and_pinches(phone, server):
    opened(phone, server)
    expect(phone.get_by_label("Show the whole board")).to_be_visible()
    assert 11 <= 13 * scale(phone) < 11.5
    expect(phone.locator(".znb-sign text")).to_be_hidden()

    phone.touchscreen.tap(*pixel(phone, 412, 200))
    expect(phone.locator(".znb-aim")).to_contain_text("Walk to 16")
    phone.touchscreen.tap(*pixel(phone, 412, 200))
    expect(phone.locator(".said")).to_have_text("16")
    expect(phone.locator(".znb-sign text")).to_be_visible()
    expect(phone.locator("[data-gliding]")).to_have_count(0)
    assert pixel(phone, 412, 200)[0] == pytest.approx(195, abs=5)

    swipe(phone, [(300, 200)], [(200, 200)])
    assert pixel(phone, 412, 200)[0] == pytest.approx(95, abs=5)
    before = scale(phone)
    swipe(phone, [(170, 200), (230, 200)], [(140, 200), (260, 200)])
    assert scale(phone) == pytest.approx(2 * before, rel=0.05)
    phone.get_by_label("Show the whole board").tap()
    expect(phone.locator("[data-gliding], .znb-near")).to_have_count(0)
    assert pixel(phone, 1000, 0)[0] <= 390
    expect(phone.locator(".said")).to_have_text("16")
    expect(phone.locator(".znb-aim")).to_be_hidden()


def test_a_piece_slides_over_the_canvas_and_a_click_never_waits_for_it(page, server):
    opened(page, server)
    page.mouse.click(*pixel(page, 912, 200))
    expect(page.locator(".znb-slide")).to_have_count(1)
    expect(page.locator(".znb-cue")).to_have_text("Bitten!")
    # Paused, so that what follows doesn't depend on the machine's speed.
    page.evaluate("document.getAnimations().forEach((each) => each.pause())")
    assert not page.evaluate(RED, 912)
    page.mouse.click(*pixel(page, 512, 200))
    expect(page.locator(".said")).to_have_text("36 20")
    page.wait_for_function(RED, arg=512)
    expect(page.locator(".znb-slide, .znb-cue")).to_have_count(0)


def test_reduced_motion_moves_nothing(browser, server):
    with guarded_page(browser, **PHONE, reduced_motion="reduce") as phone:
        opened(phone, server)
        expect(phone.get_by_label("Show the whole board")).to_be_visible()
        phone.mouse.click(*pixel(phone, 412, 200))
        expect(phone.locator(".znb-cue")).to_have_count(1)
        assert not phone.locator(".znb-slide, [data-gliding]").count()
        phone.wait_for_function(RED, arg=412)
