"""The tabs that hold all but the board and the question on a small screen."""

from zombie_nb.templates import render
from zombie_nb.ui.buttons import panel
from zombie_nb.ui.scripted import Scripted


class TabBar(Scripted):
    """A child of a layout. Its script fits that to the window, and never troubles the kernel."""

    def __init__(self) -> None:
        buttons = panel("tab-buttons")
        buttons.value = render("ui/table/tabs.html")
        super().__init__("tabbar", ("table/fitting.js", "table/tabs.js"), buttons)
