"""A finger on a row of squares that are 20 px wide."""

import pytest

from zombie_nb.drawing.scene import Hotspot, Scene
from zombie_nb.engine.prompts import Option
from zombie_nb.ui.table.board import Board

ONE, TWO = (Hotspot(100 + 20 * n, 100, 20, 20, play=(id,)) for n, id in enumerate(["one", "two"]))
WALL = Hotspot(140, 100, 20, 20, play=("wall",))
FAR_WALL = Hotspot(180, 100, 20, 20, play=("wall",))
ICON = Hotspot(100, 120, 20, 20, info="An icon.")
ROOM = Hotspot(200, 200, 80, 80, play=("room",))
FLOOR = Hotspot(0, 0, 300, 300, info="The floor.")
SCENE = Scene(
    300, 300, (), (), (FLOOR, ONE, TWO._replace(says="Run: 2 AP"), WALL, FAR_WALL, ICON, ROOM)
)
LEGAL = {id: Option(id, f"Go to {id}", None, note="1 AP") for id in ("one", "two", "room")}


@pytest.fixture
def board():
    clicked = []
    board = Board(lambda handler: handler(), lambda spot: clicked.append(spot.play or spot.info))
    board.show(SCENE, LEGAL, shown=1)
    board.clicked = clicked
    return board


def tap(board, x, y, scale=1):
    board.widget._handle_custom_msg({"tap": [x, y], "scale": scale}, [])
    return board.widget.aim.get("words")


def test_a_small_target_shows_its_move_and_cost_and_a_second_tap_makes_it(board):
    assert tap(board, 110, 110) == "Go to one: 1 AP"
    board.show(SCENE, LEGAL, shown=1)
    assert not board.clicked
    assert tap(board, 123, 110) is None, "a second tap may be a little off"
    assert board.clicked == [("one",)]


def test_a_tap_on_the_next_square_shows_that_instead_and_the_button_confirms(board):
    tap(board, 110, 110)
    assert tap(board, 130, 110) == "Run: 2 AP"
    for _ in range(2):
        board.widget._handle_custom_msg({"confirm": True}, [])
    assert board.clicked == [("two",)]


def test_a_large_target_a_zoomed_one_and_a_mouse_need_no_second_tap(board):
    tap(board, 240, 240)
    tap(board, 110, 110, scale=2)
    board.widget._handle_custom_msg({"click": [130, 110]}, [])
    assert board.clicked == [("room",), ("one",), ("two",)]


def test_a_near_miss_finds_the_lit_target_but_never_plays_it_unseen(board):
    assert tap(board, 148, 110) == "Run: 2 AP"
    assert tap(board, 192, 240) == "Go to room: 1 AP"
    assert not board.clicked


def test_an_icon_is_read_and_a_forbidden_square_is_refused_at_once(board):
    tap(board, 110, 110)
    assert [tap(board, *at) for at in ((110, 130), (190, 110), (20, 20))] == [None] * 3
    assert board.clicked == ["An icon.", ("wall",), "The floor."]


@pytest.mark.parametrize(("legal", "shown"), [(LEGAL, 2), ({}, 1)])
def test_a_shown_move_does_not_outlast_its_question(board, legal, shown):
    tap(board, 110, 110)
    board.show(SCENE, legal, shown=shown)
    board.widget._handle_custom_msg({"confirm": True}, [])
    assert not board.widget.aim and not board.clicked
