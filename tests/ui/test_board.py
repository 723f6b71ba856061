import pytest
from ipycanvas.canvas import _CANVAS_MANAGER, COMMANDS, Canvas

from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Ellipse, Group, Path, Rect, circle
from zombie_nb.engine.prompts import Option
from zombie_nb.ui.table import stages
from zombie_nb.ui.table.board import Board
from zombie_nb.ui.table.painter import commands

PLAIN = 1, 0, 0, 1, 0, 0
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
    # As if the backdrop had been painted last: the new page must still be told to start there.
    _CANVAS_MANAGER._current_canvas = canvas._surface._backdrop
    canvas.canvas._handle_frontend_event(None, {"event": "client_ready"}, [])
    assert len(sent) == 2 and sent[1] == sent[0]


def test_a_kept_shape_brings_its_own_settings_and_none_is_sent_twice():
    red, blue = circle(1, 1, 5, "#ff0000"), Group((circle(1, 1, 5, "#0000ff"),), alpha=0.5)

    def settings(name, *shapes):
        sets = (args for code, args in commands(shapes, PLAIN) if code == COMMANDS["set"])
        return [value for which, value in sets if which == Canvas.ATTRS[name]]

    assert settings("fill_style", red, red) == ["#ff0000"]
    assert settings("fill_style", red, blue, red) == ["#ff0000", "#0000ff", "#ff0000"]
    # The next repaint starts by copying the backdrop, which must be neither faint nor moved.
    assert settings("global_alpha", red, blue) == [1, 0.5, 1]
    assert commands([red._replace(x=2)], (2, 0, 0, 2, 0, 0))[-1][1] == PLAIN


def test_a_bad_shape_neither_reaches_the_page_nor_leaves_batching_on(sent):
    canvas = board()
    canvas.show(Scene(100, 100, (), (Ellipse(0, 0, -7, 3), Rect(0, 0, 4, -8, radius=3))))
    assert not {-7, -4} & {number for _, numbers, *_ in sent[0] for number in numbers}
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
