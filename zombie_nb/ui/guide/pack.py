"""Choosing a content pack for the guide, and a line that says where it is in force."""

from collections.abc import Callable
from typing import Any

from markupsafe import escape

from zombie_nb.games import GAMES, open_pack
from zombie_nb.kit.box import Box
from zombie_nb.sharing.kept_packs import keep_pack, kept_pack
from zombie_nb.ui.buttons import Guard, box, button, panel, set_class, uploader


class PackBar:
    def __init__(self, game: str, guard: Guard, use: Callable[[Box[Any, Any]], None]) -> None:
        self._game, self._use = game, use
        #: As in `GuideProgress`.
        self.key: str | None = None
        self.upload = uploader("Choose a pack", ".toml", guard, self._take)
        self._about = panel("about")
        self.widget = box("packed", self._about, button("Use no pack", guard, self._drop))

    def come_back(self, key: str | None) -> None:
        if key:
            self._take(kept_pack(key), "Your pack")
        elif key is not None:
            self._drop()

    def _take(self, file: bytes, name: str) -> None:
        self._use(open_pack(file, name, self._game))
        self.key = ""  # in case it cannot be kept
        self.key = keep_pack(file)

    def _drop(self) -> None:
        self._use(GAMES[self._game])
        self.key = ""

    def show(self, game: Box[Any, Any], follows: bool | None) -> None:
        """`follows` is whether the open tab follows a pack, or None if it has a game of its own."""
        set_class(self.upload, "znb-hidden", not follows or game.content is None)
        set_class(self.widget, "znb-hidden", follows is None or game.pack is None)
        if game.pack:
            text = f"This tab keeps to the built-in game, not the pack “{game.pack.name}”."
            if follows:
                text = f"Following the pack “{game.pack.name}”. Examples use the built-in game."
            self._about.show(escape(text), say=text)
