"""The walkthrough, a page at a time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing.html import rule, tag
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.engine.errors import IllegalMove
from zombie_nb.engine.game import Game
from zombie_nb.engine.prompts import Option
from zombie_nb.tutor.pages import EXTRAS, QUIZ, MoveTask, Page, Prediction
from zombie_nb.ui import panels
from zombie_nb.ui.board import Board
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, box, button, panel, set_class
from zombie_nb.ui.picker import Picker

MOST_TOPICS = 10


class Walk:
    def __init__(self, guard: Guard, play_on: Callable[[Game[Any, Any], int], None]) -> None:
        self.pages: tuple[Page, ...] = ()
        self.at = 0
        self.done = False
        self._feedback = Markup()
        #: By title, whether each question was answered rightly at the first try.
        self._first_tries: dict[str, bool] = {}
        self._picker = Picker()
        self.board = Board(guard, self._click)
        self._topics = ButtonRow(MOST_TOPICS, guard, "topics")
        self._choices = ButtonRow(10, guard, "choices")
        self._extras = ButtonRow(2, guard, "extras")
        names = "page", "outcome", "notice", "hand", "players", "count"
        self._panels = each = {name: panel(name) for name in names}
        self._back = button("Back", guard, lambda: self.open(self.at - 1))
        self._next = button("Next", guard, lambda: self.open(self.at + 1))
        on = button("Play on from here", guard, lambda: play_on(*self._free_game()))
        reading = box(
            "reading",
            each["page"],
            each["notice"],
            self._choices.widget,
            self._extras.widget,
            each["outcome"],
            each["hand"],
        )
        self.widget = box(
            "layout",
            box("header", self._topics.widget, on),
            self.board.widget(),
            box("side", reading, box("turning", self._back, each["count"], self._next)),
            each["players"],
        )

    @property
    def page(self) -> Page:
        return self.pages[self.at]

    def open(self, at: int) -> None:
        self.at = max(0, min(at, len(self.pages) - 1))
        self.done, self._feedback = self.page.task is None, Markup()
        self._picker.clear()

    def render(self) -> None:
        page, show = self.page, self._panels
        course = [each for each in self.pages if each.topic != EXTRAS]
        firsts = {each.topic: n for n, each in reversed(list(enumerate(course)))}
        self._topics.show(
            [
                Action(topic, partial(self.open, n), look="primary" * (topic == page.topic))
                for topic, n in reversed(firsts.items())
            ]
        )
        moment = (page.after if self.done else page.before).moment
        status, names = page.box.status(moment.view), page.before.game.setup.names
        roles = ["you" * (seat == page.seat) for seat in range(len(names))]
        show["players"].value = panels.players(status, names, roles, ())
        show["hand"].value = panels.hand(status) if status.hand else ""
        show["notice"].value = self._feedback
        show["outcome"].value = self._outcome() if self.done else ""
        show["count"].value = f"{self.at + 1} of {len(course)}" if self.at < len(course) else ""
        self._back.disabled = self.at == 0
        self._next.disabled = self.at + 1 in (len(course), len(self.pages))
        set_class(self._next, "znb-primary", self.done)
        choices, extras = ([], []) if self.done else self._actions()
        self._choices.show(choices)
        self._extras.show(extras)
        prompt = page.before.moment.prompt
        self.board.show(
            page.scene(self.done, self._picker.for_board(prompt.options) if prompt else ())
        )
        task = [tag("p", "znb-task", page.task.text)] if page.task else []
        show["page"].value = (
            tag("h2", "", page.title) + tag("p", "", page.text) + Markup().join(task)
        )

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
            page.box, [(event, True) for event in reversed(page.events)], oldest_first=True
        )
        if page.refusal:
            told += tag("div", "znb-note znb-refusal", page.refusal.text)
        rules = (rule(page.box.rules[id]) for id in page.rules)
        more = tag("details", "znb-more", tag("summary", "", "The rule in full"), *rules)
        return tag("div", "znb-log", told) + more + self._score()

    def _score(self) -> Markup:
        quiz = [page for page in self.pages if page.topic == QUIZ and page.task]
        if self.page is not quiz[-1]:
            return Markup()
        missed = [page for page in quiz if not self._first_tries.get(page.title)]
        text = f"You got {len(quiz) - len(missed)} of {len(quiz)} at the first try."
        again = ", ".join(page.box.rules[page.rules[0]].title for page in missed)
        advice = f" Worth another look: {again}." if missed else " You are ready to teach it."
        return tag("div", "znb-note znb-hint", text, advice)

    def _answer(self, choice: str) -> None:
        assert isinstance(self.page.task, Prediction)
        if choice == self.page.task.answer:
            self._succeed(f"Right: {choice}.")
        else:
            self._miss(f"Not “{choice}”. Read this, and try again.", self.page.rules[0])

    def _click(self, spot: Hotspot) -> None:
        if spot.info:
            self._feedback = tag("div", "znb-note", spot.info)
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
        self.done, self._feedback = (
            True,
            tag("div", "znb-note znb-right", praise) if praise else Markup(),
        )

    def _miss(self, why: str, rule_id: str) -> None:
        self._first_tries.setdefault(self.page.title, False)
        self._feedback = tag("div", "znb-note znb-refusal", why, rule(self.page.box.rules[rule_id]))

    def _free_game(self) -> tuple[Game[Any, Any], int]:
        still = self.page.after if self.done else self.page.before
        return still.game.with_new_luck(), self.page.seat
