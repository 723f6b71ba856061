"""The part of a lesson in which a pupil changes a rule."""

from functools import partial

from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.teaching.lessons.changes import change_chart
from zombie_nb.teaching.lessons.progress import exactly
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action
from zombie_nb.ui.lessons.fields import Form, Menu
from zombie_nb.ui.lessons.job import Job
from zombie_nb.ui.lessons.sheet import Sheet, hint

_html = Macros("ui/lessons/changing.html")


class Changing:
    def __init__(self, desk: Desk, job: Job) -> None:
        self._job, self.lesson, self.progress = job, desk.lesson, desk.progress
        self._setting = min(self.lesson.settings, key=self.progress.known, default="")

    def sheet(self) -> Sheet:
        change, progress, setting = self.lesson.change, self.progress, self._setting
        assert change
        menu = Menu(
            change.control, tuple(change.settings), setting, partial(setattr, self, "_setting")
        )
        chart, text = change_chart(progress, setting), _html.change(change)
        if not progress.known(setting):
            guess = partial(progress.guess, setting)
            form = Form(
                f"change {setting}",
                ("Your prediction",),
                hint(self.lesson.quantity),
                "Reveal",
                guess,
                menu,
            )
            return Sheet(chart, text, form=form)
        waiting = [each for each in change.settings if not progress.known(each)]
        actions = [
            Action("Predict another", partial(setattr, self, "_setting", each))
            for each in waiting[:1]
        ]
        moral = "" if waiting else change.moral
        after = _html.changed(progress, setting, exactly(change.settings[setting]), moral)
        return Sheet(chart, text, form=Form(menu=menu), actions=actions, after=after)
