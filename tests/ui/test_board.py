import pytest
from ipycanvas.canvas import _CANVAS_MANAGER

from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Ellipse, Path, Rect, circle
from zombie_nb.engine.prompts import Option
from zombie_nb.ui import stages
from zombie_nb.ui.board import Board

BACKDROP = (Rect(0, 0, 100, 100, "#000000"),)


@pytest.fixture
def sent(monkeypatch):
    messages = []
    monkeypatch.setattr(_CANVAS_MANAGER, "_send_custom", lambda batch, _=(): messages.append(batch))
    return messages


def board():
    return Board(lambda handler: handler(), print)


def test_a_repaint_is_one_message_and_leaves_an_unchanged_backdrop_alone(sent):
    canvas = board()
    for x in 1, 2, 2:
        canvas.show(Scene(100, 100, BACKDROP, (circle(x, 1, 5, "#ffffff"),)))
    assert len(sent) == 2
    assert "#000000" in str(sent[0]) and "#000000" not in str(sent[1])


def test_a_new_page_is_sent_everything_again(sent):
    canvas = board()
    canvas.show(Scene(100, 100, BACKDROP, (circle(1, 1, 5, "#ffffff"),)))
    # The last layer painted is now the first that the new page needs to be told of.
    canvas.show(Scene(100, 100, (), canvas.scene.shapes))
    canvas.show(Scene(100, 100, BACKDROP, canvas.scene.shapes))
    canvas.canvas[-1]._handle_frontend_event(None, {"event": "client_ready"}, [])
    assert sent[-1] == sent[0]


def test_a_bad_shape_neither_reaches_the_page_nor_leaves_batching_on(sent):
    canvas = board()
    canvas.show(Scene(100, 100, (), (Ellipse(0, 0, -7, 3), Rect(0, 0, 4, -8, radius=3))))
    assert "-7" not in str(sent) and "-4" not in str(sent)
    with pytest.raises(ValueError, match="Cannot draw"):
        canvas.show(Scene(100, 100, (), (Path("M0 0a1 1"),)))
    assert not _CANVAS_MANAGER._caching


def test_stages_skip_a_single_way_on_and_back_returns_to_a_real_choice():
    options = [
        Option("wait", "Wait", None),
        Option("n", "North", None, ("Move", "Ann")),
        Option("s", "South", None, ("Move", "Ann")),
    ]
    assert stages.entries(options, ()) == [options[0], "Move"]
    assert stages.settle(options, ("Move",)) == ("Move", "Ann")
    assert stages.back(options, ("Move", "Ann")) == ()
    assert stages.settle(options, ("Gone",)) == ()
    assert stages.back(options[1:], stages.settle(options[1:], ())) is None
