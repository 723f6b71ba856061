"""What the screen of every lesson does with a sheet."""

import ipywidgets as widgets
from markupsafe import Markup

from tests.ui.lessons.driver import everything_in, text, visible
from zombie_nb.ui.lessons.page import LessonPage
from zombie_nb.ui.lessons.sheet import Sheet


def test_a_page_holds_a_sheets_widgets_only_while_it_is_on_show(monkeypatch):
    page = LessonPage("car", seed=1)
    live, control = widgets.HTML("my own picture"), widgets.HTML("my own control")
    sheet = Sheet(Markup("unmoved"), Markup(), "In words.", live=live, control=control)
    with monkeypatch.context() as patch:
        patch.setattr(page.parts, "sheet", lambda part: sheet)
        page.guard(lambda: None)
    assert {live, control} <= set(visible(page))
    assert "In words." in text(page)
    assert "unmoved" not in everything_in(page)
    page.guard(lambda: None)
    assert "my own picture" not in everything_in(page)
    assert "my own control" not in everything_in(page)
