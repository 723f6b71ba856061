"""Keeps the app's title and top line true to the table, and calls a player to their turn."""

from traitlets import Bool, Unicode

from zombie_nb.ui.scripted import Scripted


class Title(Scripted):
    """An unseen widget."""

    #: A game's page may come to hold another game. Its title and its top line then name that one.
    game = Unicode().tag(sync=True)
    #: If there is one, it is the title of any page.
    text = Unicode().tag(sync=True)
    #: At a shared table a turn comes while its player looks elsewhere.
    called = Bool().tag(sync=True)

    def __init__(self, text: str = "") -> None:
        super().__init__("unseen", "table/title.js")
        self.text = text
