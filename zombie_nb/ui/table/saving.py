"""Files go by download and upload, since a Voila page cannot reach the server's."""

from base64 import b64encode
from collections.abc import Callable
from threading import RLock
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.engine.game import Game
from zombie_nb.games import KNOWN
from zombie_nb.sharing.stored import packed
from zombie_nb.storage.chapters import Draft
from zombie_nb.storage.files import LARGEST_UPLOAD_MB, decode
from zombie_nb.ui.buttons import Guard, box, panel, uploader
from zombie_nb.ui.scripted import Scripted


class Saving(Scripted):
    """Holds a save on the page, so that a `download_button` in it works with no kernel.

    A page asks for the whole save when it opens. From then on it is sent only what has changed.
    """

    def __init__(self, *children: Any) -> None:
        super().__init__("saving", "table/saving.js", *children)
        #: JupyterLab delivers a page's request on another thread than it runs cells on.
        self.lock = RLock()
        self._file = ""
        self._draft: Callable[[], Draft] | None = None
        #: The marks of the chapters that the page holds. None until one has asked.
        self._marks: list[str] | None = None
        self.on_msg(self._asked)

    def hold(self, game: str, draft: Callable[[], Draft]) -> None:
        """The first draft is slow to make, so none is until a page wants it."""
        with self.lock:
            self._file, self._draft = f"{game}.json", draft
            self._bring_level()

    def let_go(self) -> None:
        with self.lock:
            if self._draft and self._marks is not None:
                self._marks = []
                self.send({"file": "", "cover": "", "kept": 0, "after": None, "chapters": []})
            self._draft = None

    def _asked(self, *_: object) -> None:
        with self.lock:
            self._marks = []
            self._bring_level()

    def _bring_level(self) -> None:
        if self._draft is None or (marks := self._marks) is None:
            return
        draft = self._draft()
        kept = draft.in_common(len(marks), marks.__getitem__)
        fresh = draft.chapters[kept:]
        marks[kept:] = [chapter.mark for chapter in fresh]
        self.send(
            {
                "file": self._file,
                "cover": _for_the_page(draft.cover),
                "kept": kept,
                "after": marks[kept - 1] if kept else None,
                "chapters": [{"mark": mark, "text": _for_the_page(text)} for mark, text in fresh],
            }
        )


def _for_the_page(text: str) -> str:
    return b64encode(packed(text)).decode()


def download_button(label: str) -> Markup:
    return Markup(
        '<button class="jupyter-button znb-get-save" '
        'title="Download the game, with every move and every secret">{}</button>'
    ).format(label)


class LoadSheet:
    def __init__(
        self, guard: Guard, opened: Callable[[Game[Any, Any], dict[int, str] | None], None]
    ) -> None:
        self._opened = opened
        heading = panel("heading")
        about = f"A save of any game, up to {LARGEST_UPLOAD_MB} MB. It replaces the one on show."
        heading.value = tag("h2", "", "Load a game") + tag("p", "", about)
        self.upload = uploader("Choose a save", ".json", guard, self._load)
        self.widget = box("form", heading, self.upload)

    def _load(self, data: bytes, name: str) -> None:
        from zombie_nb.storage.loading import loads  # pydantic is slow to import

        self._opened(*loads(decode(data, name), name, KNOWN))
