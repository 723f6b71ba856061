"""The part of a lesson in which a pupil predicts a changed rule, and then slides it freely."""

from functools import cached_property, partial
from itertools import dropwhile

from markupsafe import Markup

from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.teaching.lessons.changes import Slides
from zombie_nb.teaching.lessons.parts import Part
from zombie_nb.teaching.lessons.progress import Progress
from zombie_nb.templates import Macros
from zombie_nb.ui.lessons.fields import Form, Menu
from zombie_nb.ui.lessons.sheet import Sheet, hint
from zombie_nb.ui.lessons.slider import Slider

_html = Macros("ui/lessons/changing.html")


class Changing:
    """A page has one, and so one slider, whatever work or version of the lesson its desk takes."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._progress: Progress | None = None

    def sheet(self) -> Sheet:
        if self._progress is not self._desk.progress:
            self._begin(self._desk.progress)
        progress, setting, slider = self._desk.progress, self._setting, self._slider
        change, own = progress.lesson.change, progress.quantity
        assert change
        others = tuple(name for name, each in change.settings.items() if each is not own)
        # One prediction opens them all, since a neighbour's answer would give away the rest.
        if others and not progress.guesses:
            slider.prepare(self._slides, setting)
            menu = Menu(change.control, others, setting, partial(setattr, self, "_setting"))
            guess = partial(progress.guess, setting)
            form = Form(f"change {setting}", ("Your prediction",), hint(own), "Reveal", guess, menu)
            return Sheet(self._slides.unchanged, _html.change(change), form=form, control=slider)
        slider.unlock(self._slides, setting)
        after = _html.changed(progress, self._slides)
        return Sheet(Markup(), _html.heading(), after=after, live=slider.picture, control=slider)

    def _begin(self, progress: Progress) -> None:
        self._progress, self._slides = progress, Slides(progress.lesson, progress.seed)
        settings, own = progress.lesson.settings, progress.quantity
        # A later one, since the lesson's own picture often shows the earlier ones on its way.
        later = list(dropwhile(lambda name: settings[name] is not own, settings))[1:]
        self._setting = next(iter([*progress.guesses, *later, *settings]))

    @cached_property
    def _slider(self) -> Slider:
        desk = self._desk
        return Slider(lambda: desk.progress is self._progress and desk.allows(Part.CHANGE))
