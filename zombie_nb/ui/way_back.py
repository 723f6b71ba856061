"""How a page carries on once it has lost its kernel."""

from traitlets import Bool, Unicode

from zombie_nb.ui.scripted import Scripted


class WayBack(Scripted):
    """An unseen widget. It has an effect only in the app."""

    #: What a reload opens, if it is in the page's own folder.
    link = Unicode().tag(sync=True)
    #: For the app's notice that the page has stopped.
    advice = Unicode().tag(sync=True)
    #: Whether the page reloads itself as soon as the server answers.
    rejoins = Bool().tag(sync=True)

    def __init__(self) -> None:
        super().__init__("unseen", "way_back.js")

    def set(self, link: str, advice: str = "", *, rejoins: bool = False) -> None:
        with self.hold_sync():
            self.link, self.advice, self.rejoins = link, advice, rejoins
