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
from zombie_nb.teaching.lessons.progress import exactly
from zombie_nb.teaching.lessons.trials import GOALS
from zombie_nb.teaching.lessons.whole_games import BATCH, Contest
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, tabs
from zombie_nb.ui.lessons.fields import Form, Menu
from zombie_nb.ui.lessons.sheet import Sheet, answer, aside, note, verdict

#: How long a run works between repaints, in seconds.
_SLICE = 0.15

_html = Macros("ui/lessons/parts.html")


class Parts:
    def __init__(self, desk: Desk, start_work: Callable[[], None]) -> None:
        self._desk, self.lesson = desk, desk.lesson
        self.progress = progress = desk.progress
        #: Does a slice of a long run, and says whether there is more to do.
        self.job: Callable[[], bool] | None = None
        self._start_work = start_work
        self._on_board, self._rolling = not progress.run.trials, False
        self._figure = 0
        unmarked = (
            n for n, each in enumerate(self.lesson.checks) if each.place not in progress.marks
        )
        self._check = next(unmarked, 0)
        self._setting = min(self.lesson.settings, key=progress.known, default="")
        self._contests: dict[str, Contest] = {}
        self._game = next(iter(GAMES))

    @property
    def at(self) -> Part:
        """The part last chosen, or else the furthest with work in it; or the last that is open."""
        progress = self.progress
        reached = (
            Part.CHECK if progress.marks else Part.CHANGE if progress.guesses else Part.DILEMMA
        )
        reached = reached or (Part.TRY if progress.prediction else Part(bool(progress.choice)))
        wanted = reached if progress.part is None else progress.part
        open = [part for part in self.lesson.parts if self.is_open(part)]
        return max((part for part in open if part <= wanted), default=open[0])

    def is_open(self, part: int) -> bool:
        if self.progress.prediction is None:
            return part <= Part.PREDICT
        return part <= Part.TRY or not self._desk.waiting

    def go(self, part: int) -> None:
        if self.is_open(part):
            self.progress.part, self.job, self._rolling = part, None, False

    def work(self) -> None:
        job, self.job = self.job, None  # so that a fault ends it
        if job and job():
            self.job = job

    def sheet(self, part: Part) -> Sheet:
        sheets = self._dilemma, self._predict, self._try, self.exact, self._change, self._checks
        sheet = (*sheets, self._whole_games)[part]()
        if part == self.lesson.parts[-1] and self.progress.prediction:
            sheet = sheet._replace(after=sheet.after + self.lesson.closing)
        if part <= Part.TRY and self.progress.prediction and self._desk.waiting:
            held = aside("The exact answer opens when your teacher shows it.")
            return sheet._replace(text=sheet.text + held)
        return sheet

    def _set(self, name: str, value: object) -> Callable[[], None]:
        return partial(setattr, self, name, value)

    def _start(self, job: Callable[[], bool]) -> None:
        self.job = job
        self._start_work()

    @cached_property
    def opening(self) -> Scene:
        return self.lesson.board.draw(self.lesson.board.opening)

    @cached_property
    def _figures(self) -> tuple[Chart, ...]:
        return self.lesson.figures(self.progress.seed)

    @property
    def _hint(self) -> str:
        share = self.lesson.quantity.share
        return "a fraction, a decimal or a percentage" if share else "a number"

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
        reminder = tag("div", "znb-aside", lesson.dilemma)
        if progress.prediction is not None:
            recorded = note(f"Recorded: {progress.words(progress.prediction.value)}.")
            return Sheet(self.opening, text, lesson.board.about, after=recorded + reminder)

        def record(typed: str) -> None:
            progress.predict(typed)
            self.go(next((part for part in lesson.parts if part > Part.PREDICT), Part.PREDICT))

        form = Form("predict", ("Your prediction",), self._hint, "Record it", record)
        return Sheet(self.opening, text, lesson.board.about, form, after=reminder)

    def _try(self) -> Sheet:
        if self._rolling:
            return self._real_dice()
        progress, stage = self.progress, self.lesson.stage

        def on_board(move: Callable[[], None]) -> None:
            self._on_board, self.job = True, None
            move()

        def run(goal: int) -> None:
            def more() -> bool:
                progress.run.extend(goal, _SLICE)
                return progress.run.trials < goal

            self._on_board = False
            self._start(more)

        first = "Another trial" if progress.trial else "One trial"
        step = "Next step" if progress.mid_trial else first
        look = "primary" * (self._on_board and (progress.mid_trial or not progress.trial))
        actions = [Action(step, partial(on_board, progress.step), look=look)]
        # Each button keeps its place, or a quick second click would land on another.
        for goal in GOALS:
            label = f"Run to {goal:,}" if goal > progress.run.trials else f"{goal:,} done"
            actions.append(Action(label, partial(run, goal)))
        actions.append(Action("Enter real dice", self._set("_rolling", True)))
        if self.job:
            actions.append(Action("Stop", self._set("job", None), look="primary"))
        elif progress.mid_trial:
            actions.append(Action("Skip to the end", partial(on_board, progress.skip)))
        text = _html.try_it(self.lesson)
        if not self._on_board:
            watch = aside("Watch the line settle, and the interval close in.")
            return Sheet(progress.running_chart(), text, actions=actions, after=watch)
        frame, after = progress.frame, Markup()
        if progress.trial:
            ending = "" if progress.mid_trial else self.lesson.ending(progress.trial.outcome)
            after = _html.trial_so_far(progress.trial.frames[: progress.shown], ending)
        caption = frame.event.text if frame.event else stage.about
        return Sheet(stage.draw(frame), text, caption, actions=actions, after=after)

    def _tally_form(self, name: str, send: str, run: Callable[[str, str], None]) -> Form:
        counted = "Count" if self.lesson.quantity.share else "Total"
        return Form(name, (counted, "Trials"), "", send, run)

    def _real_dice(self) -> Sheet:
        progress = self.progress
        return Sheet(
            progress.comparison(exact=False),
            _html.real_dice(self.lesson),
            form=self._tally_form("dice", "Record my dice", progress.count_dice),
            actions=[Action("Back to the computer's trials", self._set("_rolling", False))],
            reply=_html.recorded_dice(progress.dice, self._desk.joined),
        )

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
        form = self._tally_form("class", "Add the class's dice", progress.count_class)
        text += tag("div", "znb-aside", tag("p", "", "Enter the class's results."), lesson.by_hand)
        # Without a picture of its own, the answer has only this sheet.
        return Sheet(progress.comparison(), text, "", form, actions, Markup() if figures else after)

    def _change(self) -> Sheet:
        change, progress, setting = self.lesson.change, self.progress, self._setting
        assert change
        menu = Menu(
            change.control, tuple(change.settings), setting, partial(setattr, self, "_setting")
        )
        chart, text = progress.change_chart(setting), _html.change(change)
        if not progress.known(setting):
            guess = partial(progress.guess, setting)
            form = Form(
                f"change {setting}", ("Your prediction",), self._hint, "Reveal", guess, menu
            )
            return Sheet(chart, text, form=form)
        waiting = [each for each in change.settings if not progress.known(each)]
        actions = [Action("Predict another", self._set("_setting", each)) for each in waiting[:1]]
        moral = "" if waiting else change.moral
        after = _html.changed(progress, setting, exactly(change.settings[setting]), moral)
        return Sheet(chart, text, form=Form(menu=menu), actions=actions, after=after)

    def _checks(self) -> Sheet:
        checks, marks, number = self.lesson.checks, self.progress.marks, self._check
        solved = [each.place in marks and marks[each.place].right for each in checks]
        labels = [f"Question {n}{': right' * right}" for n, right in enumerate(solved, start=1)]
        sheet = self.one_check(checks[number])
        return sheet._replace(
            picture=self._figures[0] if self._figures else self.opening,
            text=_html.check_heading(number + 1, len(checks)) + sheet.text,
            actions=tabs(labels, number, partial(setattr, self, "_check")) if checks[1:] else (),
            reply=sheet.reply
            + (_html.all_right(len(checks)) if checks[1:] and all(solved) else ""),
        )

    def one_check(self, check: Check) -> Sheet:
        mark = self.progress.marks.get(check.place)
        hint = "a number" if check.most > 1 else "such as 1/2, 0.5 or 50%"
        send = partial(self.progress.answer, check)
        form = Form(f"check {check.place}", ("Your answer",), hint, "Check", send)
        form = Form() if mark and mark.right else form
        return Sheet(Markup(), _html.check(check), form=form, reply=_html.marked(mark))

    def _whole_games(self) -> Sheet:
        if self._game not in self._contests:
            self._contests[self._game] = Contest(self._game, self.progress.seed)
        contest, ids = self._contests[self._game], {GAMES[id].title: id for id in GAMES}

        def play() -> None:
            goal = contest.played + BATCH

            def more() -> bool:
                deadline = monotonic() + _SLICE
                while contest.played < goal and monotonic() < deadline:
                    contest.advance()
                return contest.played < goal

            self._start(more)

        def choose(title: str) -> None:
            self._game, self.job = ids[title], None

        action = (
            Action("Stop", self._set("job", None))
            if self.job
            else Action(f"Play {BATCH} games each", play)
        )
        return Sheet(
            contest.chart(),
            _html.whole_games(self.lesson),
            form=Form(menu=Menu("Game", tuple(ids), contest.box.title, choose)),
            actions=[action._replace(look="primary")],
        )
