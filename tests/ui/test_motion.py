import pytest

from zombie_nb.drawing.art import die
from zombie_nb.drawing.changes import bounds
from zombie_nb.drawing.cues import flash
from zombie_nb.drawing.motion import moves
from zombie_nb.drawing.scene import Cue, Scene
from zombie_nb.drawing.shapes import Group, Text, circle, piece
from zombie_nb.ui.table.board import Board

BITE = (Cue("bite", 50, 50, "<Bitten>"),)


def zombie(x, y=0):
    return piece("zombie", Group((circle(0, 0, 5, "#00ff00"),), x, y))


def scene(*shapes, **more):
    return Scene(300, 300, (), shapes, **more)


def told(before, after):
    return [(m.how, m.was and m.was.x, m.by, m.piece.x) for m in moves(before, after)]


def test_alike_pieces_come_from_the_nearest_and_the_rest_drop_in_or_fade():
    ada = piece("Ada", Group((), 100))
    before = scene(zombie(0), zombie(0), zombie(200), ada)
    after = scene(zombie(0), zombie(230), zombie(30), zombie(110))
    assert told(before, after) == [
        ("slide", 0, (), 30),
        ("slide", 200, (), 230),
        ("drop", None, (), 110),
        ("fade", None, (), 100),
    ]
    assert not moves(after, after)


def test_a_file_of_zombies_each_follows_its_own_route():
    routes = ((0, 0), (15, 40), (30, 0)), ((30, 0), (60, 0))
    after = scene(zombie(30), zombie(60), routes=routes)
    assert told(scene(zombie(0), zombie(30)), after) == [
        ("slide", 0, ((15, 40),), 30),
        ("slide", 30, (), 60),
    ]


def test_a_die_tumbles_as_it_comes_and_whenever_its_face_changes():
    one, two = (scene(piece("die", die(9, 9, face), "tumble")) for face in (1, 2))
    assert told(scene(), one) == told(one, two) == [("tumble", None, (), 9)]


@pytest.mark.parametrize("kind", ["kill", "bite", "break-in"])
@pytest.mark.parametrize("corner", [(5, 5), (295, 295)])
def test_a_cues_word_stays_on_the_board(kind, corner):
    whole = flash(Cue(kind, *corner, "They break in!"), scene())
    x, y, w, h = bounds(whole._replace(shapes=whole.shapes[1:]))
    assert min(x, y) >= 0 and max(x + w, y + h) <= 300


@pytest.fixture
def board():
    board = Board(lambda handler: handler(), print)
    board.show(scene(zombie(0), zombie(200)), shown=1)
    return board


def hows(board):
    return [each["how"] for each in board.widget.sprites]


def on_canvas(board):
    return [each.x for each in board._surface._painted[1]]


def test_a_piece_is_off_the_canvas_until_the_page_says_that_it_has_landed(board):
    board.show(scene(zombie(30), zombie(200)), shown=2)
    (first,) = board.widget.sprites
    board.show(scene(zombie(60), zombie(200)), shown=3)
    (second,) = board.widget.sprites
    assert second["after"] == first["key"]
    board.widget._handle_custom_msg({"landed": first["key"]}, [])
    assert on_canvas(board) == [200]
    board.widget._handle_custom_msg({"landed": second["key"]}, [])
    assert on_canvas(board) == [60, 200] and not board.widget.sprites


@pytest.mark.parametrize("jump", [{"shown": 50}, {"shown": 3, "pace": 0}])
def test_a_skip_and_the_instant_speed_have_no_motion(board, jump):
    board.show(scene(zombie(30), zombie(200)), shown=2)
    board.show(scene(zombie(30), zombie(230), cues=BITE), **jump)
    assert not hows(board) and on_canvas(board) == [30, 230]


def test_a_cue_flashes_once_as_text_and_not_on_the_way_back(board):
    bitten = scene(zombie(0), zombie(200), cues=BITE)
    for shown in 2, 2, 1:
        board.show(bitten, shown=shown)
    assert hows(board) == ["cue"]
    assert "&lt;Bitten&gt;" in board.widget.sprites[0]["art"]


def test_with_reduced_motion_pieces_stay_on_the_canvas_and_a_blow_still_shows(board):
    board.widget.calm = True
    board.show(scene(zombie(30), cues=BITE), shown=2)
    assert hows(board) == ["cue"] and on_canvas(board) == [30]


def test_a_small_screen_is_given_the_scale_at_which_the_smallest_text_is_11_px(board):
    board.widget.small = True
    board.show(scene(Group((Text(0, 0, "A", 11, "#000000"),), scale=2)))
    assert board.widget.legible == pytest.approx(0.5, abs=0.01)
