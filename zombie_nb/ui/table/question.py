"""The panel that says what is being asked, and has a button for every move."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from markupsafe import Markup, escape

from zombie_nb.drawing.html import common, tag
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.engine.errors import IllegalMove, ZombieError
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import listed
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, panel
from zombie_nb.ui.table.model import Mode, TableModel
from zombie_nb.ui.table.panels import emblem
from zombie_nb.ui.table.picker import MOST_BUTTONS, Picker

_NEXT_GAME = "Stay here: the host can start another."
_PASSING = "You have nothing useful to play. The pause keeps the others from knowing that."

_html = Macros("ui/table/panels.html")


class Host(Protocol):
    """What the panel asks of the table."""

    def resume(self) -> None:
        """Play back whatever follows from a move."""

    def go_on(self) -> None:
        """The same, even at a table that is stepped from code."""

    def play_again(self) -> None: ...

    def open_new_game(self) -> None: ...


class Question:
    def __init__(self, model: TableModel, guard: Guard, host: Host, panels: Any) -> None:
        """`panels` shows the game's own that go with the question."""
        self.model = model
        self._picker = Picker()
        self.notice = Markup()
        #: The notice, as a screen reader says it.
        self._told = ""
        self._host = host
        self._renders = 0
        self._context = model, model.viewer, False
        self._talking = False
        self._hinted: Option[Any] | None = None
        #: The bot that gave the hint on show.
        self._adviser = ""
        self._to_confirm: tuple[str, tuple[str, ...]] | None = None
        self._text, self._notice = panel("ask"), panel("notice")
        #: What it says, without its buttons.
        self.words = self._text, panels, self._notice
        self.choices = ButtonRow(MOST_BUTTONS, guard, "choices")
        self._extras = ButtonRow(5, guard, "extras")
        self.widget = box(
            "question", self._text, panels, self.choices.widget, self._notice, self._extras.widget
        )

    def clear(self) -> None:
        """Forget whatever was half chosen."""
        self._picker.clear()
        self._talking, self._adviser = False, ""
        self._hinted, self._to_confirm, self.notice = None, None, Markup()

    def drop_if_stale(self) -> None:
        """A hint, a refusal or a half-made choice must not outlast its seat's turn to look."""
        context = self.model, self.model.viewer, self.model.looking_back
        if context != self._context and self._context[0] is self.model:
            self.clear()
        self._context = context

    def tell(self, text: str, look: str = "", more: str = "") -> None:
        """A screen reader says the text, and leaves `more`, which is HTML, to be read."""
        self.notice, self._told = common.note(text, look, more) if text or more else Markup(), text
        self._notice.show(self.notice, say=text)

    def refuse(self, error: ZombieError) -> None:
        rules = self.model.box.rules
        if isinstance(error, IllegalMove) and error.rule and error.rule in rules:
            self.tell(error.reason, "znb-refusal", _html.why(rules[error.rule]))
        else:
            self.tell(str(error), "znb-refusal")

    def board_path(self) -> tuple[str, ...]:
        """What the board should show as selected."""
        prompt = self.model.prompt()
        return self._picker.for_board(prompt.options) if prompt and not self._talking else ()

    def click(self, spot: Hotspot) -> None:
        """A click on the board."""
        if spot.info:
            self.tell(spot.info)
        elif (prompt := self.model.prompt()) is None:
            return
        elif spot.pick is not None:
            self._pick(spot.pick)
        elif spot.play:
            self._choose(prompt, spot.play)

    def render(self, animating: bool) -> None:
        mode, prompt = self.model.mode, self.model.prompt()
        extras: list[Action] = []
        if prompt:
            more, actions = self._moves(prompt, extras)
            who, text = self._asked(prompt.seat), prompt.text + more
        else:
            who, text, actions = self._between_moves(mode, animating)
        at_rest = mode not in (Mode.PLAYING, Mode.LOOKING_BACK, Mode.READING)
        game = self.model.game
        # Undo stays beside Redo, or one press too many would land on that.
        if at_rest and self.model.may_undo and (game.moves or game.can_redo):
            extras.append(Action("Undo", self._then(self.model.undo)))
            extras += [Action("Redo", self._then(self.model.redo))] * game.can_redo
        self.choices.show(actions)
        self._extras.show(extras)
        self._notice.show(self.notice, say=self._told if self.notice else "")
        self._renders += 1
        # In playback the question only repeats the event, which the table announces.
        spoken = "" if animating else f"{escape(who).striptags()}. {escape(text).striptags()}"
        doing = "animating" if animating else mode.name.lower()
        self._text.show(_html.question(doing, self._renders, who, text), say=spoken)

    def _asked(self, seat: int) -> str:
        name = self.model.game.setup.names[seat]
        yours = self.model.people == [seat]
        return emblem(seat, 20) + (f"Your move, {name}" if yours else f"{name} to answer")

    def _between_moves(self, mode: Mode, animating: bool) -> tuple[str, str, list[Action]]:
        model, host = self.model, self._host
        names, prompt = model.game.setup.names, model.waiting
        latest = model.reel.latest(model.viewer)
        news = latest[0][1].text if latest else "The game is about to begin."
        if mode is Mode.LOOKING_BACK:
            now = Action("Back to the game", self._then(model.reset), look="primary")
            fork = Action("Play on from here", self._then(model.play_on), "undoes later moves")
            return "Looking back", news, [now, fork] if model.may_undo else [now]
        if mode is Mode.PLAYING:
            go_on = Action("Continue", host.go_on, look="primary")
            return ("Watching", news, []) if animating else ("Paused", news, [go_on])
        if mode is Mode.WAITING:
            awaited = listed("you" if s in model.people else names[s] for s in model.awaited)
            if awaited == "you":
                return "Passing for you", _PASSING, []
            return f"Waiting for {awaited}" if awaited else "Waiting to start", news, []
        if mode is Mode.READING:
            hide = Action("Hide my secrets", self._then(model.uncover, None), look="primary")
            secrets = [e.text for n, e in model.reel.latest(model.viewer, 20) if e.audience]
            return "For your eyes only", secrets[0] if secrets else news, [hide]
        if mode is Mode.COVER and prompt:
            name = names[prompt.seat]
            show = Action(
                f"I am {name}: show me", self._then(model.uncover, prompt.seat), "", "primary"
            )
            heading = emblem(prompt.seat, 20) + f"Pass the device to {name}"
            return heading, f"Everyone but {name}, look away: secrets come next.", [show]
        if mode is Mode.LAP and prompt:
            actions = [Action("Nobody", self._then(model.answer_lap, None), look="primary")]
            for seat in filter(model.people.__contains__, prompt.lap):
                actions.append(
                    Action(names[seat], self._then(model.answer_lap, seat), "looks at their cards")
                )
            return "Anyone playing a card?", prompt.text, actions
        assert model.game.result
        if not model.may_undo:
            return "The game is over", f"{model.game.result.reason} {_NEXT_GAME}", []
        again = Action("Rematch", host.play_again, "same seats, new dice", "primary")
        change = Action(
            "Change seats" if model.one_screen else "Change options", host.open_new_game
        )
        return "The game is over", model.game.result.reason, [again, change]

    def _moves(self, prompt: Prompt[Any], extras: list[Action]) -> tuple[str, list[Action]]:
        """More to say under the question, and its buttons. Adds the small ones to `extras`."""
        model = self.model
        if self._to_confirm:
            warning, ids = self._to_confirm
            extras.append(Action("Cancel", self.clear))
            anyway = Action("Do it anyway", partial(self._play, ids))
            return " " + tag("span", "znb-warning", warning), [anyway]

        remarks = model.game.remarks(prompt.seat) if prompt.seat in model.people else ()
        options = remarks if self._talking else prompt.options
        picked, back = self._picker.stage(options), self._picker.way_back(options)
        actions = self._picker.actions(options, partial(self._button, prompt))
        extras += back or [Action("Cancel", self.clear)] * self._talking
        if remarks and not self._talking:
            extras.append(Action("Talk", self._talk))
        if prompt.chance:
            extras.append(Action("Roll for me", self._roll))
        elif model.viewer == prompt.seat:
            harder = self._adviser == "sensible" and model.box.thinks_better(model.game.setup)
            label, bot = ("Think harder", "thoughtful") if harder else ("Hint", "sensible")
            extras.append(Action(label, partial(self._hint, prompt, bot)))
        else:
            extras.append(Action("Show my cards", partial(setattr, model, "called", prompt.seat)))
        trail = ("Say what you like, true or not",) * self._talking + picked
        return " " + tag("span", "znb-trail", ": ".join(trail)) if trail else "", actions

    def _button(self, prompt: Prompt[Any], entry: Option[Any]) -> Action:
        run: Callable[[], None] = partial(self._choose, prompt, (entry.id,))
        if self._talking:
            run = self._then(self.model.say, entry, prompt.seat)
        look = "primary" if entry == self._hinted else ""
        return Action(entry.short or entry.label, run, entry.note, look)

    def _pick(self, path: tuple[str, ...]) -> None:
        self._picker.pick(path)
        self._talking, self._to_confirm, self.notice = False, None, Markup()

    def _talk(self) -> None:
        self.clear()
        self._talking = True

    def _hint(self, prompt: Prompt[Any], bot: str) -> None:
        self.clear()
        if bot == "thoughtful":
            self.tell("Thinking…", "znb-hint")
        self._hinted, reason = self.model.game.hint(prompt.seat, bot)
        self._adviser = bot
        self._picker.pick(self._hinted.path)
        self.tell(f"Hint. {reason}", "znb-hint")

    def _choose(self, prompt: Prompt[Any], ids: tuple[str, ...]) -> None:
        option = next((each for each in prompt.options if each.id == ids[0]), None)
        if option and option.warning:
            self._to_confirm = f"{option.label}? {option.warning}", ids
        else:
            self._play(ids)

    def _play(self, ids: tuple[str, ...]) -> None:
        held_back = self.model.play(ids)
        self.clear()
        self._host.resume()
        if held_back:
            option, rest = held_back
            self._to_confirm = f"{option.label}? {option.warning}", rest

    def _roll(self) -> None:
        self._play((self.model.game.luck(),))

    def _then(self, change: Callable[..., None], *arguments: Any) -> Callable[[], None]:
        """A handler that makes a change, and then lets the game go on."""

        def run() -> None:
            change(*arguments)
            self.clear()
            self._host.resume()

        return run
