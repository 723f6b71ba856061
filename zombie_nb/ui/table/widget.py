"""The widget that a game is played at."""

from collections.abc import Callable, Mapping
from typing import Any

from zombie_nb.engine.events import Event
from zombie_nb.engine.game import Game
from zombie_nb.engine.words import Report
from zombie_nb.ui.table.frame import TableFrame
from zombie_nb.ui.table.model import Mode, TableModel
from zombie_nb.ui.table.panes import BoardPane, LogPane, OddsPane, Pane, QuestionPane
from zombie_nb.ui.table.screen import Screen


class Table(TableFrame):
    """A game's board, question, players and log. It follows `game.play()`, `undo()` and `redo()`.

    `bots` maps seats to a bot's name, such as "sensible", or to a function of a view and a prompt
    that returns an option. The other seats are people, who share the screen. A `paused` table plays
    nothing by itself: it shows the game as far as `game.step()`, or its own buttons, have got.
    """

    _screen: Screen

    def __init__(
        self,
        game: Game[Any, Any],
        bots: Mapping[int, str | Callable[..., Any]] | None = None,
        *,
        paused: bool = False,
    ) -> None:
        model = TableModel(game, bots, paused=paused)
        super().__init__()
        self._seat(model)

    @property
    def game(self) -> Game[Any, Any]:
        """The game on the table. Starting or loading another one there replaces it."""
        return self._screen.model.game

    @property
    def board(self) -> Pane:
        """The board alone, for a cell of its own. A click on it plays."""
        return self._pane(BoardPane)

    @property
    def question(self) -> Pane:
        """The question alone, with its buttons and the player's hand."""
        return self._pane(QuestionPane)

    @property
    def log(self) -> Pane:
        """The log alone."""
        return self._pane(LogPane)

    @property
    def odds(self) -> Pane:
        """What the Odds switch shows, whether or not it is on."""
        return self._pane(OddsPane)

    def step(self) -> str:
        """Show the next event, or else make one bot move. Stops at a person's prompt."""
        with self._screen.changing():
            self._screen.playback.stop()
            shown = self._screen.model.advance()
        if shown is True:
            return self._report("A move was made, with nothing to show for it yet.")
        return self._report(shown.text if isinstance(shown, Event) else "")

    def next_phase(self) -> str:
        """Step until the phase changes, or a person must answer."""
        with self._screen.changing():
            event = self._screen.playback.next_phase()
        return self._report(event.text if event else "")

    def _report(self, shown: str) -> Report:
        model, stop = self._screen.model, ""
        if model.mode is Mode.OVER and self.game.result:
            stop = f"The game is over. {self.game.result.reason}"
        elif model.mode is Mode.READING:
            stop = "Waiting for a person to hide their secrets at the table."
        elif model.mode not in (Mode.PLAYING, Mode.LOOKING_BACK) and (asked := model.waiting):
            # Unless the question is on the screen, it may be a secret.
            question = f": {asked.text}" if model.prompt() else "."
            stop = f"Waiting for {self.game.setup.names[asked.seat]} (seat {asked.seat}){question}"
        return Report(f"{shown} {stop}".strip())

    def __repr__(self) -> str:
        return f"<Table of {self.game.rules.title}>"
