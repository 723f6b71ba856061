"""Files go by download and upload, since a Voila page cannot reach the server's."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.engine.game import Game
from zombie_nb.games import GAMES
from zombie_nb.storage.files import LARGEST_UPLOAD_MB, decode
from zombie_nb.ui.buttons import Guard, box, panel, uploader


def held_save(game: str, packed: bytes) -> Markup:
    """An unseen mark with a gzipped save, for a `download_button` in the same "saving" box."""
    mark = Markup('<i data-znb-file="{}.json" data-znb-save="{}"></i>')
    return mark.format(game, b64encode(packed).decode())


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
