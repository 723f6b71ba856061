"""Keeps a one-screen game after every move: in the data folder, and on the page itself."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from zombie_nb.engine.game import Game
from zombie_nb.games import GAMES
from zombie_nb.sharing.kept import KeptGames, Overtaken, Slot
from zombie_nb.sharing.links import whoever
from zombie_nb.sharing.stored import scribe_of, unpacked
from zombie_nb.storage.chapters import Draft
from zombie_nb.ui.buttons import panel
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.saving import Saving, download_button
from zombie_nb.ui.way_back import WayBack

if TYPE_CHECKING:
    from zombie_nb.storage.scribe import Scribe

_ADVICE = (
    "Your game is kept: reload, or choose Continue on the home page. On Binder, where nothing is "
    "kept, press Save now, and Load that file after a new launch."
)


class Autosave:
    """Its Save button is the page's own, so it works when the kernel has gone."""

    def __init__(self) -> None:
        self._game: Game[Any, Any] | None = None
        self._scribe: Scribe | None = None
        self._slot: Slot | None = None
        self._store: KeptGames | None = None
        # A game that only code has played can be played again by running that code.
        self._moved = self._clicked = False
        #: Told when a move has given way to those of another page.
        self.on_overtaken: Callable[[], None] = lambda: None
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
        if model.game is not self._game:
            self._clicked = self._game is not None
            self._game, self._slot, self._moved = model.game, None, True
        if not self._moved:
            return
        with self.widget.lock:
            try:
                # Another page could not open a user's own game.
                if self._clicked and model.covered and model.box.id in GAMES:
                    self._write(model)
            finally:
                self._moved = False
                self.widget.hold(model.box.id, partial(self._draft, model))

    def _write(self, model: TableModel) -> None:
        store = self._store = self._store or KeptGames()
        draft = self._draft(model)
        try:
            self.resume(store.keep(self._slot, whoever(), model.game, draft, begun=model.begun))
        except Overtaken:
            # The move has not been shown, so nothing that anyone has seen is lost.
            slot, save = store.fetch(self.key)
            model.game.take_up(unpacked(save)[0])
            model.reset()
            self.resume(slot)
            self.on_overtaken()

    def _draft(self, model: TableModel) -> Draft:
        if self._scribe is None or self._scribe.game is not model.game:
            self._scribe = scribe_of(model.game)
        return self._scribe.draft(model.bot_names)
