"""What each part of a lesson puts on a pupil's screen, and what its buttons do."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from time import monotonic

from markupsafe import Markup

from zombie_nb.drawing.html import tag
from zombie_nb.drawing.scene import Scene
from zombie_nb.games import GAMES
from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.teaching.charts import Chart
from zombie_nb.teaching.lessons.parts import Check, Part
from zombie_nb.teaching.lessons.whole_games import BATCH, Contest
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, tabs
from zombie_nb.ui.lessons.changing import Changing
from zombie_nb.ui.lessons.fields import Form, Menu
from zombie_nb.ui.lessons.job import SLICE, Job
from zombie_nb.ui.lessons.sheet import Sheet, answer, aside, hint, note, tally_form, verdict
from zombie_nb.ui.lessons.trying import Trying

_html = Macros("ui/lessons/parts.html")


class Parts:
    def __init__(self, desk: Desk, start_work: Callable[[], None], changing: Changing) -> None:
        self._desk, self.lesson = desk, desk.lesson
        self.progress = progress = desk.progress
        self.job = Job(start_work)
        self._trying, self._changing = Trying(desk, self.job), changing
        self._figure = 0
        unmarked = (
            n for n, each in enumerate(self.lesson.practice) if each.place not in progress.marks
        )
        self._check = next(unmarked, 0)
        self._contests: dict[str, Contest] = {}
        self._game = next(iter(GAMES))

    @property
    def at(self) -> Part:
        return self._desk.at

    def is_open(self, part: int) -> bool:
        return self._desk.is_open(part)

    def go(self, part: int) -> None:
        if self.is_open(part):
            self.progress.part = part
            self.job.stop()
            self._trying.leave()

    def sheet(self, part: Part) -> Sheet:
        sheets = self._dilemma, self._predict, self._trying.sheet, self.exact, self._changing.sheet
        sheet = (*sheets, self._checks, self._whole_games, self._new_case)[part]()
        # The closing words may give the new case away, so they wait for an answer to it.
        final = self.lesson.final
        done = final.place in self.progress.marks if final else self.progress.prediction
        if part == self.lesson.parts[-1] and done:
            sheet = sheet._replace(after=sheet.after + self.lesson.closing)
        if part <= Part.TRY and self.progress.prediction and self._desk.waiting:
            held = aside("The exact answer opens when your teacher shows it.")
            return sheet._replace(after=held + sheet.after)
        return sheet

    @cached_property
    def opening(self) -> Scene:
        return self.lesson.board.draw(self.lesson.board.opening)

    @cached_property
    def _figures(self) -> tuple[Chart, ...]:
        return self.lesson.figures(self.progress.seed)

    def _dilemma(self) -> Sheet:
        def choose(side: int) -> None:
            if self.progress.prediction is None:
                self.progress.side = side
            self.go(Part.PREDICT)

        lesson = self.lesson
        return Sheet(
            self.opening,
            _html.dilemma(lesson),
            lesson.board.about,
            actions=tabs(lesson.choices, self.progress.side, choose),
        )

    def _predict(self) -> Sheet:
        lesson, progress = self.lesson, self.progress
        text = _html.predict(lesson, progress.prediction)
        reminder = _html.reminder(lesson, open=True)
        if progress.prediction is not None:
            recorded = note(f"Recorded: {progress.words(progress.prediction.value)}.")
            return Sheet(self.opening, text, lesson.board.about, after=recorded + reminder)

        def record(typed: str) -> None:
            progress.predict(typed)
            self.go(next((part for part in lesson.parts if part > Part.PREDICT), Part.PREDICT))

        form = Form("predict", ("Your prediction",), hint(lesson.quantity), "Record it", record)
        return Sheet(self.opening, text, lesson.board.about, form, after=reminder)

    def exact(self, *, with_verdict: bool = True) -> Sheet:
        lesson, progress, figures = self.lesson, self.progress, self._figures
        names = [*["The picture", "Another view"][: len(figures)], "Compare"]
        actions = tabs(names, self._figure, partial(setattr, self, "_figure"))
        text = answer(lesson)
        after = verdict(lesson if with_verdict else replace(lesson, verdict=Markup()))
        if self._figure < len(figures):
            text += _html.working(lesson, progress)
            return Sheet(figures[self._figure], text, actions=actions, after=after)
        if self._desk.classmates:
            return Sheet(progress.comparison(self._desk.classmates), text, actions=actions)
        form = tally_form(lesson.quantity, "class", "Add the class's dice", progress.count_class)
        text += tag("div", "znb-aside", tag("p", "", "Enter the class's results."), lesson.by_hand)
        # Without a picture of its own, the answer has only this sheet.
        return Sheet(progress.comparison(), text, "", form, actions, Markup() if figures else after)

    def _checks(self) -> Sheet:
        checks, number = self.lesson.practice, self._check
        solved = list(map(self._is_solved, checks))
        labels = [f"Question {n}{': right' * right}" for n, right in enumerate(solved, start=1)]
        sheet = self.one_check(checks[number])
        return sheet._replace(
            text=_html.check_heading(number + 1, len(checks)) + sheet.text,
            actions=tabs(labels, number, partial(setattr, self, "_check")) if checks[1:] else (),
            reply=sheet.reply
            + (_html.all_right(len(checks)) if checks[1:] and all(solved) else ""),
            after=_html.reminder(self.lesson),
        )

    def _new_case(self) -> Sheet:
        final = self.lesson.final
        assert final
        sheet = self.one_check(final)
        end = _html.the_end() if self._is_solved(final) else Markup()
        return sheet._replace(text=_html.new_case() + sheet.text, after=end)

    def _is_solved(self, check: Check) -> bool:
        mark = self.progress.marks.get(check.place)
        return bool(mark and mark.right)

    def one_check(self, check: Check) -> Sheet:
        """It has no picture: the lesson's own would give the answer, or be of another case."""
        mark = self.progress.marks.get(check.place)
        send = partial(self.progress.answer, check)
        form = Form(f"check {check.place}", ("Your answer",), hint(check), "Check", send)
        form = Form() if self._is_solved(check) else form
        return Sheet(Markup(), _html.check(check), form=form, reply=_html.marked(mark))

    def _whole_games(self) -> Sheet:
        if self._game not in self._contests:
            self._contests[self._game] = Contest(self._game, self.progress.seed)
        contest, ids = self._contests[self._game], {GAMES[id].title: id for id in GAMES}

        def play() -> None:
            goal = contest.played + BATCH

            def more() -> bool:
                deadline = monotonic() + SLICE
                while contest.played < goal and monotonic() < deadline:
                    contest.advance()
                return contest.played < goal

            self.job.start(more)

        def choose(title: str) -> None:
            self._game = ids[title]
            self.job.stop()

        action = (
            Action("Stop", self.job.stop) if self.job else Action(f"Play {BATCH} games each", play)
        )
        return Sheet(
            contest.chart(self.lesson.entry.young),
            _html.whole_games(self.lesson),
            form=Form(menu=Menu("Game", tuple(ids), contest.box.title, choose)),
            actions=[action._replace(look="primary")],
        )
