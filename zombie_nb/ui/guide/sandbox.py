"""What happens here? Pick a tool, click the board, then watch the position resolve."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets as widgets

from zombie_nb.classroom import neutral
from zombie_nb.drawing.html import common
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Moment
from zombie_nb.kit.guides.editor import Tool
from zombie_nb.teaching.positions import Position
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, button, panel, set_class
from zombie_nb.ui.guide.chances import Chances
from zombie_nb.ui.guide.progress import AS_TEXT, SandboxProgress
from zombie_nb.ui.page import attempt
from zombie_nb.ui.table import panels
from zombie_nb.ui.table.board import Board
from zombie_nb.ui.table.picker import Picker
from zombie_nb.ui.table.places import Places
from zombie_nb.ui.table.tabs import TabBar

_html = Macros("ui/guide/panels.html")


class Sandbox:
    position: Position

    def __init__(self, guard: Guard, resolve: Callable[[Game[Any, Any]], None]) -> None:
        self._tool: Tool | None = None
        self._notice = panel("notice")
        self._picker = Picker()
        #: Each is a tool and its place. One that this count or mode refuses waits for another.
        self._changes: list[tuple[str, str]] = []
        #: Which of them the position has.
        self._made: list[int] = []
        #: Counted, since a screen reader is told only what differs from the last thing said.
        self._told = 0
        self.board, self._places = Board(guard, self._click), Places(guard, self._read)
        self._tools = ButtonRow(10, guard, "choices")
        self._extras = ButtonRow(3, guard, "extras")
        for row in self._tools, self._extras:
            row.widget.add_class("znb-once")
        self._panels = each = {name: panel(name) for name in ("phases", "page", "held", "players")}

        def play(dice: str) -> None:
            self._notice.reply(attempt(lambda: resolve(self.position.game(dice=dice))))

        rolled = button("Resolve it", guard, partial(play, "auto"))
        typed = button("With real dice", guard, partial(play, "manual"))
        turning = box("turning", rolled.add_class("znb-primary"), typed).add_class("znb-once")
        self._place = widgets.Dropdown(description="Where")
        here = button("Do it there", guard, lambda: self._use_tool(self._place.value))
        self._placing = box("placing", self._place, here)
        self._chances = Chances()
        self._text = widgets.Textarea(description="As text", rows=6)
        self._written = ""
        use = button("Use this text", guard, lambda: self._attempt(self._use_text))
        reading = box(
            "reading",
            each["page"],
            self._tools.widget,
            self._placing,
            self._notice,
            self._extras.widget,
            self._chances.widget,
            each["held"],
            box("as-text", self._text, use),
        )
        self.widget = box(
            "layout",
            box("header", each["phases"]),
            self.board.widget,
            TabBar(),
            box("side", reading, self._places.beside, turning),
            each["players"],
        )

    def use(self, game: str, setup: Setup, progress: SandboxProgress) -> None:
        """Make the same changes to this setup's first position, as far as they go."""
        self._fresh = partial(Position, game, setup.players, **setup.options)
        self._start_again()
        self._changes = list(progress.changes)
        for number, change in enumerate(self._changes):
            with suppress(ZombieError):
                self._make(*change)
                self._made.append(number)
        if tool := self.position.tools.get(progress.tool):
            self._tool = tool if tool.placed else None
            self._picker.pick(tool.path)
        if unmade := len(self._changes) - len(self._made):
            text = (
                f"This player count or mode leaves out {counted(unmade, 'change')} that you made. "
                "Switch back to have your whole position again."
            )
            self._notice.show(common.note(text), say=text)

    @property
    def progress(self) -> SandboxProgress:
        return SandboxProgress(tuple(self._changes), self._tool.id if self._tool else "")

    def render(self) -> None:
        position, show = self.position, self._panels
        game, names = position.box, position.setup.names
        status = game.status(position.view())
        show["phases"].value = panels.phase_strip(status)
        show["players"].value = panels.players(status, names, [""] * len(names), ())
        hands = {name: game.status(position.view(seat)).hand for seat, name in enumerate(names)}
        if not game.has_secrets:  # then the hand on show is the acting figure's, whoever looks
            hands = {status.hand_title: status.hand}
        show["held"].value = _html.hands(hands)
        tools = [Option(t.id, t.label, t, t.path) for t in position.tools.values()]
        self._tools.show(self._picker.actions(tools, self._button))
        more = (
            Action("Undo", partial(self._attempt, self._undo)),
            Action("Start again", self._start_again),
        )
        self._extras.show([*self._picker.way_back(tools), *more])
        self._offer_places()
        scene = game.scene(moment := Moment(position.view(), portrait=self.board.portrait))
        spots = (Hotspot(*scene.placed(area), play=(id,)) for id, area in position.places.items())
        self.board.show(replace(scene, hotspots=tuple(spots), keys={}))
        self._places.show(game.panels(moment), self.widget)
        self.board.describe(repr(position))
        self._chances.render(position.here)
        if self._written != (written := repr(position.here)):  # else it may be half edited
            self._written = self._text.value = written
        task = "Change the position, then resolve it to see what the rules do."
        if self._tool:
            task = f"{self._tool.label}: now click the board, or choose where below."
        show["page"].show(_html.sandbox(self._picker.picked, task), say=task)

    def _offer_places(self) -> None:
        """The keyboard's way to do what a click on the board does."""
        set_class(self._placing, "znb-hidden", self._tool is None)
        names = self.position.place_names if self._tool else {}
        options = tuple((neutral(name), id) for id, name in names.items())
        if options and options != self._place.options:
            chosen, self._place.options = self._place.value, options
            self._place.value = chosen if chosen in names else options[0][1]

    def _button(self, option: Option[Tool]) -> Action:
        look = "primary" * (option.value == self._tool)
        return Action(option.label, partial(self._take, option.value), look=look)

    def _take(self, tool: Tool) -> None:
        self._tool = tool if tool.placed else None
        self._notice.show("")
        if not tool.placed:
            self._attempt(partial(self._put, tool.id, ""))

    def _click(self, spot: Hotspot) -> None:
        self._use_tool(spot.play[0])

    def _read(self, spot: Hotspot) -> None:
        self._notice.reply(common.note(spot.info))

    def _use_tool(self, place: str) -> None:
        if self._tool:
            self._attempt(partial(self._put, self._tool.id, place))
        else:
            self._notice.reply(common.note("First pick what to change, with the buttons."))

    def _use_text(self) -> None:
        self._put(AS_TEXT, self._text.value)
        self._tool, self._written = None, ""
        self._picker.clear()

    def _make(self, tool: str, place: str) -> None:
        if tool == AS_TEXT:
            self.position.use(place)
        else:
            self.position.put(tool, place)

    def _put(self, tool: str, place: str) -> None:
        self._make(tool, place)
        self._made.append(len(self._changes))
        self._changes.append((tool, place))

    def _undo(self) -> None:
        self.position.undo()
        del self._changes[self._made.pop() :]

    def _attempt(self, change: Callable[[], object]) -> None:
        self._notice.reply(attempt(change))
        if not self._notice.value:
            self._told += 1
            self._notice.spoken = f"Change {self._told} made."

    def _start_again(self) -> None:
        self.position, self._tool = self._fresh(), None
        self._notice.show("")
        self._changes, self._made, self._written = [], [], ""
        self._picker.clear()
