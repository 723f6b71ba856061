"""One page of a walkthrough on screen: its board, its text, and a task to try."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing.html import rule, tag
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.engine.errors import IllegalMove
from zombie_nb.engine.game import Game
from zombie_nb.engine.prompts import Option
from zombie_nb.kit.guides.pages import MoveTask, Page, Prediction
from zombie_nb.kit.panels.parts import Panel
from zombie_nb.teaching.essay import alternative
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, button, panel
from zombie_nb.ui.scripted import Scripted
from zombie_nb.ui.table import panels
from zombie_nb.ui.table.board import JUMP, Board
from zombie_nb.ui.table.picker import MOST_BUTTONS, Picker
from zombie_nb.ui.table.places import Places
from zombie_nb.ui.table.tabs import TabBar

PlayOn = Callable[[Game[Any, Any], int], None]


class Reader:
    """`heading` and `contents` go over the board, and `turning` under the text."""

    page: Page

    def __init__(
        self, guard: Guard, play_on: PlayOn, heading: Any, contents: Sequence[Any], *turning: Any
    ) -> None:
        self.done = self._looking_back = False
        #: Counts so that pieces move as a task is done, and not as a page is turned.
        self._opened = 0
        self._feedback = Markup()
        #: Whether the page has yet to scroll to the feedback.
        self._unseen = False
        #: By title, whether each question was answered rightly at the first try.
        self._first_tries: dict[str, bool] = {}
        self._picker = Picker()
        self.board, self._places = Board(guard, self._click), Places(guard, self._click)
        self._choices = ButtonRow(MOST_BUTTONS, guard, "choices")
        self._extras = ButtonRow(2, guard, "extras")
        names = "page", "outcome", "notice", "hand", "players"
        self._panels = each = {name: panel(name) for name in names}
        on = button("Play on from here", guard, lambda: play_on(*self._free_game()))
        on.add_class("znb-play-on").add_class("znb-once")
        reading = Scripted(
            "reading",
            "guide/reader.js",
            each["page"],
            self._places.question,
            self._choices.widget,
            each["notice"],
            self._extras.widget,
            each["outcome"],
            each["hand"],
        ).add_class("znb-once")
        self.widget = box(
            "layout",
            box("header", heading, box("menu", *contents, on).add_class("znb-contents")),
            self.board.widget,
            self._places.over,
            TabBar(),
            box("side", reading, self._places.beside, box("turning", *turning)),
            each["players"],
        )

    def show(self, page: Page) -> None:
        self.page, self.done, self._looking_back = page, page.task is None, False
        self._opened += 2 * JUMP
        self._feedback = Markup()
        self._picker.clear()

    def render(self) -> None:
        page, show, after = self.page, self._panels, self.done and not self._looking_back
        prompt = page.before.moment.prompt
        picked = self._picker.for_board(prompt.options) if prompt else ()
        looking = after, picked, self.board.portrait
        legal = {} if self.done else page.before.moment.options
        self.board.show(page.scene(*looking), legal, shown=self._opened + after)
        self._places.show([*map(self._in_sight, page.panels(*looking))], self.widget)
        self.board.describe(alternative(page, after))
        status = page.box.status((page.after if after else page.before).moment.view)
        names = page.before.game.setup.names
        roles = ["you" * (seat == page.seat) for seat in range(len(names))]
        show["players"].value = panels.players(status, names, roles, ())
        show["hand"].value = panels.hand(status, in_guide=True) if status.hand else ""
        choices, extras = ([], self._compare()) if self.done else self._actions()
        self._choices.show(choices)
        self._extras.show(extras)
        asked = self._asked()
        heard = f"{page.title}. {page.text} {asked if page.task else self._told()}"
        task = tag("p", "znb-task", asked) if asked else ""
        show["page"].show(tag("h2", "", page.title) + tag("p", "", page.text) + task, say=heard)
        result = self._told() if self.done and page.task else ""
        heard = f"{self._feedback.striptags()} {result}".strip()
        show["notice"].show(self._feedback if heard else "", say=heard)
        show["outcome"].value = self._outcome() if self.done else ""
        if self._unseen:
            self._unseen = False
            show["notice"].reveal()

    def _in_sight(self, panel: Panel) -> Panel:
        """On a phone the panel that a page points at would be a tab away."""
        hidden = self.board.portrait and panel.place == "beside" and panel.name in self.page.light
        return replace(panel, place="question") if hidden else panel

    def _reply(self, feedback: Markup) -> None:
        self._feedback, self._unseen = feedback, True

    def _asked(self) -> str:
        return self.page.task.text if self.page.task else ""

    def _told(self) -> str:
        refusal = [self.page.refusal.text] if self.page.refusal else []
        return " ".join([event.text for event in self.page.events] + refusal)

    def _compare(self) -> list[Action]:
        if not self.page.events:
            return []
        label = "See the board after" if self._looking_back else "See the board before"
        switch = partial(setattr, self, "_looking_back", not self._looking_back)
        return [Action(label, switch, look="primary" * self._looking_back)]

    def _actions(self) -> tuple[list[Action], list[Action]]:
        task, prompt = self.page.task, self.page.before.moment.prompt
        extras = [Action("Show me", self._give_up)]
        if isinstance(task, Prediction):
            return [Action(each, partial(self._answer, each)) for each in task.choices], extras
        assert prompt

        def action(option: Option[Any]) -> Action:
            return Action(
                option.short or option.label, partial(self._try, (option.id,)), option.note
            )

        return self._picker.actions(prompt.options, action), self._picker.way_back(
            prompt.options
        ) + extras

    def _outcome(self) -> Markup:
        page = self.page
        told = panels.log(
            page.box, [(event, True) for event in reversed(page.events)], in_guide=True
        )
        if page.refusal:
            told += tag("div", "znb-note", f"The table refuses that: “{page.refusal.text}”")
        return tag("div", "znb-log", told) + self._rules()

    def _rules(self) -> Markup:
        rules = (rule(self.page.box.rules[id]) for id in self.page.rules)
        return tag("details", "znb-more", tag("summary", "", "The rule in full"), *rules)

    def _answer(self, choice: str) -> None:
        assert isinstance(self.page.task, Prediction)
        if choice == self.page.task.answer:
            self._succeed(f"Right: {choice}.")
        else:
            self._miss(f"Not “{choice}”. Read this, and try again.", self.page.rules[0])

    def _click(self, spot: Hotspot) -> None:
        if spot.info:
            self._reply(tag("div", "znb-note", spot.info))
        elif self.done or not isinstance(self.page.task, MoveTask):
            return
        elif spot.pick is not None:
            self._picker.pick(spot.pick)
        elif spot.play:
            self._try(spot.play)

    def _try(self, ids: tuple[str, ...]) -> None:
        page = self.page
        assert isinstance(page.task, MoveTask)
        # Buttons make a walk one step at a time, so its first step counts as setting out on it.
        if ids in (page.task.ids, page.task.ids[:1]):
            self._succeed("That's it.")
            return
        try:
            page.before.game.fork().play(ids[0], page.seat)
        except IllegalMove as error:
            self._miss(error.reason, error.rule or page.rules[0])
        else:
            self._miss("That is legal, but not the move that this step is about.", page.rules[0])

    def _give_up(self) -> None:
        self._first_tries.setdefault(self.page.title, False)
        task = self.page.task
        self._succeed(f"The answer is: {task.answer}." if isinstance(task, Prediction) else "")

    def _succeed(self, praise: str) -> None:
        self._first_tries.setdefault(self.page.title, True)
        self.done = True
        self._reply(tag("div", "znb-note znb-right" * bool(praise), praise))

    def _miss(self, why: str, rule_id: str) -> None:
        self._first_tries.setdefault(self.page.title, False)
        cited = rule(self.page.box.rules[rule_id])
        self._reply(tag("div", "znb-note znb-refusal", why, cited))

    def _free_game(self) -> tuple[Game[Any, Any], int]:
        still = self.page.after if self.done and not self._looking_back else self.page.before
        return still.game.with_new_luck(), self.page.seat
