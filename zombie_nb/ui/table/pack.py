"""The new-game form's content pack: download one to start from, upload one, or go back."""

from collections.abc import Callable
from typing import Any

from markupsafe import escape

from zombie_nb.games import KNOWN, open_pack, starter_pack
from zombie_nb.kit.box import Box
from zombie_nb.storage.packs.syntax import LARGEST_KB
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Guard, box, button, panel, set_class, uploader

_html = Macros("ui/table/sheets.html")


class PackChooser:
    def __init__(
        self, game: Box[Any, Any], guard: Guard, use: Callable[[Box[Any, Any]], None]
    ) -> None:
        self._about = panel("about")
        self.upload = uploader(
            "Choose a pack", ".toml", guard, lambda data, name: use(open_pack(data, name, game.id))
        )
        self._drop = button("Use no pack", guard, lambda: use(KNOWN[game.id]))
        self.widget = box("pack", self._about, self.upload, self._drop)

    def show(self, game: Box[Any, Any]) -> None:
        set_class(self.widget, "znb-hidden", game.content is None)
        set_class(self._drop, "znb-hidden", game.pack is None)
        if game.pack:
            using = f"The new game will use the pack “{game.pack.name}”."
            self._about.show(escape(using), say=using)
        elif game.content:
            self._about.show(_html.offer_of_pack(game.id, starter_pack(KNOWN[game.id]), LARGEST_KB))
