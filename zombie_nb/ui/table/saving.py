"""Files go by download and upload, since a Voila page cannot reach the server's."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

from markupsafe import Markup
from traitlets import Unicode

from zombie_nb.drawing.html import tag
from zombie_nb.engine.game import Game
from zombie_nb.games import GAMES
from zombie_nb.storage.files import LARGEST_UPLOAD_MB, decode
from zombie_nb.ui.buttons import Guard, box, panel, uploader
from zombie_nb.ui.scripted import Scripted


class Saving(Scripted):
    """Holds a save on the page, so that a `download_button` in it works with no kernel."""

    file = Unicode().tag(sync=True)
    #: Gzipped, in base 64.
    packed = Unicode().tag(sync=True)

    def __init__(self, *children: Any) -> None:
        super().__init__("saving", "table/saving.js", *children)

    def hold(self, game: str, packed: bytes) -> None:
        with self.hold_sync():
            self.file, self.packed = f"{game}.json", b64encode(packed).decode()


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

        self._opened(*loads(decode(data, name), name, GAMES))
