"""Keeps a one-screen game after every move: in the data folder, and on the page itself."""

import asyncio
from typing import Any

from zombie_nb.engine.game import Game
from zombie_nb.sharing.kept import KeptGames, Slot
from zombie_nb.sharing.links import whoever
from zombie_nb.sharing.stored import packed
from zombie_nb.ui.buttons import panel
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.saving import Saving, download_button
from zombie_nb.ui.way_back import WayBack

_ADVICE = (
    "Your game is kept: reload, or choose Continue on the home page. On Binder, where nothing is "
    "kept, press Save now, and Load that file after a new launch."
)


class Autosave:
    """Its Save button is the page's own, so it works when the kernel has gone."""

    def __init__(self) -> None:
        self._game: Game[Any, Any] | None = None
        self._slot: Slot | None = None
        self._store: KeptGames | None = None
        # A game that only code has played can be played again by running that code.
        self._moved = self._clicked = False
        self.way_back, button = WayBack(), panel("save")
        button.value = download_button("Save")
        self.widget = Saving(button, self.way_back)

    @property
    def key(self) -> str:
        """Of the slot that the game is kept in, if it is."""
        return self._slot.key if self._slot else ""

    def notice_move(self, *, clicked: bool) -> None:
        self._moved, self._clicked = True, self._clicked or clicked

    def resume(self, slot: Slot) -> None:
        """The game on the table came from this slot."""
        self._slot, self._clicked = slot, True
        self.way_back.set(f"../play/continue.ipynb?game={slot.key}", _ADVICE)

    def release(self) -> None:
        """A shared table holds the game now, and Continue should not offer it twice."""
        if self._slot:
            self._store = self._store or KeptGames()
            self._store.drop(self._slot)
            self._slot = None

    def keep(self, model: TableModel) -> None:
        first = self._game is None
        if model.game is not self._game:
            self._game, self._slot = model.game, None
            self._moved = self._clicked = not first
        if not self._moved:
            if not self.widget.packed:
                self._hold_soon(model, has_page=not first)
            return
        self._moved, save = False, self._hold(model)
        if self._clicked and model.covered:
            self._store = self._store or KeptGames()
            self.resume(self._store.keep(self._slot, whoever(), model.game, save))

    def _hold(self, model: TableModel) -> bytes:
        save = packed(model.game, model.bot_names)
        self.widget.hold(model.box.id, save)
        return save

    def _hold_soon(self, model: TableModel, *, has_page: bool) -> None:
        """The first save is slow to make, so it waits until a page has asked for its board."""
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            self._hold(model)
        else:
            if has_page:
                loop.call_later(0.3, self._hold_if_bare, model)

    def _hold_if_bare(self, model: TableModel) -> None:
        if not self.widget.packed:
            self._hold(model)
