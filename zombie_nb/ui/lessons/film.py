"""The widget in which trials build a lesson's picture."""

from traitlets import Dict

from zombie_nb.ui.scripted import Scripted


class FilmScreen(Scripted):
    #: A `Film`, which the page plays when it changes.
    film = Dict().tag(sync=True)

    def __init__(self) -> None:
        super().__init__("film", "lessons/film.js")
