"""The form for a new game: seats, names, people or bots, options and a seed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import ipywidgets as widgets

from zombie_nb.drawing.html import common
from zombie_nb.engine.errors import Mismatch, ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.engine.parameters import OneOf, Parameter, SomeOf, Switch, Whole
from zombie_nb.engine.ruleset import SEED
from zombie_nb.engine.setup import COLOURS, Setup, check_names
from zombie_nb.games import KNOWN
from zombie_nb.kit.box import Box
from zombie_nb.ui.buttons import Guard, box, button, panel, set_class
from zombie_nb.ui.refusals import Refusals, Refused, blaming
from zombie_nb.ui.table.model import TableModel
from zombie_nb.ui.table.pack import PackChooser
from zombie_nb.ui.table.panels import emblem
from zombie_nb.ui.table.ticks import Ticks

PERSON = "person"
_USUAL = "Usual for this many players"
_NO_BETTER = (
    "In a game like this one, the thoughtful bot has not been found to play any better. "
    "Choose the sensible bot, which is quicker."
)


class NewGameForm:
    """Made for one game, and filled in from the table that it was first opened at."""

    def __init__(
        self,
        model: TableModel,
        guard: Guard,
        start: Callable[[Game[Any, Any], dict[int, str]], None],
    ) -> None:
        self._box, setup = model.box, model.game.setup
        self._start, self._refusals = start, Refusals(guard, lambda: self.widget)
        self.players = widgets.Dropdown(
            options=list(self._box.players), value=setup.players, description="Players"
        )
        usual = self._box.prepare(None, 0, None, "auto", {})
        thinks = self._box.thinks_better(setup) or self._box.thinks_better(usual)
        bots = [name for name in self._box.bots if thinks or name != "thoughtful"]
        kinds = [("Person", PERSON), *((f"{name.title()} bot", name) for name in bots)]
        self.names, self.kinds, self._rows = [], [], []
        for seat in range(self._box.players[-1]):
            name = setup.names[seat] if seat < setup.players else ""
            bot = model.bots[seat].name if seat in model.bots else "sensible"
            kind = PERSON if seat in model.people else bot if bot in bots else "sensible"
            self.names.append(
                widgets.Text(
                    "" if name == COLOURS[seat] else name,
                    placeholder=COLOURS[seat],
                    description=f"{COLOURS[seat]}'s name",
                )
            )
            self.kinds.append(widgets.Dropdown(options=kinds, value=kind, description="Played by"))
            self._rows.append(
                box("row", widgets.HTML(emblem(seat, 24)), self.names[-1], self.kinds[-1])
            )
        self.options: dict[str, Any] = {}
        self._options, self._ticks = box("column"), box("column").add_class("znb-choosing")
        self.pack = PackChooser(self._box, self._refusals.at(lambda: self.pack.upload), self._use)
        self.dice = widgets.Dropdown(
            options=[("Rolled for us", "auto"), ("Referee: we type in real ones", "manual")],
            value="manual" if setup.manual else "auto",
            description="Dice and cards",
        )
        # Left blank: the seed of the game in play would give away its dice.
        self.seed = widgets.Text(placeholder="any whole number, or blank", description="Seed")
        self._heading = panel("heading")
        self._go = button("Start the game", self._refusals.guard, self._submit)
        self._go.add_class("znb-primary")
        left = box("column", self.players, *self._rows, self._ticks)
        right = box("column", self._options, self.dice, self.seed)
        fields = box("fields", left, right)
        self.widget = box("form", self._heading, fields, box("go", self._go), self.pack.widget)
        self.widget.add_class("znb-new-game")
        self._followed: object = None
        self.players.observe(lambda _: self._show_seats(), "value")
        self.follow(model)

    def follow(self, model: TableModel) -> None:
        """Take up the content of the game on the table, if that has changed."""
        self._refusals.withdraw()
        self._one_screen = model.one_screen
        self._go.description = "Start the game" if model.one_screen else "Set it up"
        if model.box is not self._followed:
            self._followed = model.box
            # An old save keeps its own printing of our cards, but a new game gets the latest.
            content = KNOWN[model.box.id] if model.box.old_printing else model.box
            self._use(content, model.game.setup.options)
        self._show_seats()

    def _use(self, content: Box[Any, Any], values: Mapping[str, Any] | None = None) -> None:
        """A pack may change what the options offer, so their controls are made again."""
        self._box = content
        for control in self.options.values():
            control.close()
        self.options = {each.name: _control(each, values) for each in content.options}
        controls = self.options.values()
        self._options.children = [each for each in controls if not isinstance(each, Ticks)]
        self._ticks.children = [each for each in controls if isinstance(each, Ticks)]
        self.pack.show(content)
        where = "People share this screen" if self._one_screen else "People keep their seats"
        about = f"{where}. The new game replaces the one on the table."
        self._heading.value = common.heading(f"New game of {content.full_title}", about)

    def _show_seats(self) -> None:
        for seat, row in enumerate(self._rows):
            set_class(row, "znb-hidden", seat >= self.players.value or not self._one_screen)

    def _submit(self) -> None:
        game = Game(self._box, self._setup())
        for kind in self.kinds[: self.players.value] if self._one_screen else ():
            if kind.value == "thoughtful" and not self._box.thinks_better(game.setup):
                raise Refused(kind, _NO_BETTER)
        kinds = enumerate(kind.value for kind in self.kinds[: self.players.value])
        self._start(game, {seat: kind for seat, kind in kinds if kind != PERSON})

    def _setup(self) -> Setup:
        """Each field is checked alone first, under its label, to know which is at fault."""
        count, seed = self.players.value, self.seed.value.strip() or None
        names = [name.value for name in self.names[:count]]
        for seat in range(count):
            with blaming(self.names[seat]):
                check_names(names[: seat + 1], seat + 1)
        chosen = {}
        for option in self._box.options:
            control = self.options[option.name]
            if control.value == () and option.default is not None:
                raise Refused(control, f"Choose at least one of the {option.label.lower()}.")
            if control.value not in (_USUAL, ()):
                with blaming(control):
                    chosen[option.name] = replace(option, name=option.label).check(control.value)
        try:
            seed = seed and SEED.check(seed)
        except ZombieError:
            why = "The seed must be a whole number of up to 19 digits. Or leave it blank."
            raise Refused(self.seed, why) from None
        try:
            return self._box.prepare(count, seed, names, self.dice.value, chosen)
        except Mismatch as error:
            raise Refused(self.options.get(error.option, self.players), error.in_words) from None


def _control(option: Parameter, values: Mapping[str, Any] | None) -> Any:
    """An option whose default goes by the player count starts at "usual", not at its last value."""
    value, label = values[option.name] if values else option.default, option.label
    match option:
        case SomeOf():
            return Ticks(option, option.check(value) if value else ())
        case Switch() if option.default is not None:
            return widgets.Checkbox(value, description=label, indent=False)
        case Whole() if option.default is not None:
            return widgets.IntText(value, description=label)
        case Switch():
            choices: list[tuple[str, Any]] = [("Yes", True), ("No", False)]
        case Whole():
            choices = [(str(number), number) for number in range(option.low, option.high + 1)]
        case OneOf():
            choices = [*option.labelled()]
        case _:
            raise TypeError(f"The form has no control for {option}.")
    if option.default is None:
        choices, value = [(_USUAL, _USUAL), *choices], _USUAL
    return widgets.Dropdown(options=choices, value=value, description=label)
