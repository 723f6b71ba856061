"""In JupyterLab: one part of a lesson in a cell of its own. A lesson's panels share one desk."""

from collections.abc import Callable, Hashable

from markupsafe import Markup

from zombie_nb.engine.words import listed
from zombie_nb.sharing.classes.desk import Desk
from zombie_nb.teaching.lessons.parts import Part, Plan
from zombie_nb.ui import still
from zombie_nb.ui.buttons import set_class
from zombie_nb.ui.lessons.page import LessonPage
from zombie_nb.ui.lessons.screen import View
from zombie_nb.ui.lessons.sheet import Sheet, aside

#: What a panel shows, once its part is open.
Shows = Callable[["Panel"], Sheet]

_NAMES = {Part.TRY: "Trials", Part.EXACT: "The exact answer"}
_WHEN_RUN = "This opens once the notebook is running, and you have made your prediction."


class Panels:
    def __init__(self, plan: Plan) -> None:
        self.desk = Desk(plan)
        self._panels: dict[Hashable, Panel] = {}
        self._seated = False

    def follow(self, plan: Plan, *, has_question: bool) -> None:
        """The notebook has said more. Until it has a question, no work can be its own."""
        self.desk.retarget(plan, stored=has_question)
        if has_question and not self._seated:
            self._seated = True
            self.desk.sit()
        self.desk.forget_strange_trials()

    def panel(self, key: Hashable, part: Part, shows: Shows, asks: str) -> "Panel":
        """A cell that is run again, or copied, gets the same panel."""
        if (panel := self._panels.get(key)) is None or panel.comm is None:
            panel = self._panels[key] = Panel(self, part, shows)
        panel.shows, panel.asks = shows, asks
        self.redraw()
        return panel

    def redraw(self, besides: "Panel | None" = None) -> None:
        for panel in self._panels.values():
            if panel is not besides and panel.comm is not None:
                panel.redraw()


class Panel(LessonPage):
    def __init__(self, siblings: Panels, part: Part, shows: Shows) -> None:
        self._siblings, self._part, self.shows = siblings, part, shows
        #: What its still says, where its part's name won't do.
        self.asks = ""
        self._set_up(siblings.desk)
        self.fields.takes_focus = False
        self.add_class("znb-panel")

    def guard(self, handler: Callable[[], object]) -> None:
        super().guard(handler)
        if not self.parts.job:
            self._siblings.redraw(besides=self)

    @property
    def part(self) -> Part:
        return self._part

    def look(self) -> None:
        if self._part is Part.PREDICT:
            super().look()

    def redraw(self) -> None:
        self.notice(lambda: True)
        self.retake()

    def still(self) -> str:
        """What is asked, and never what is answered: a saved notebook may be handed to pupils."""
        lesson, part = self.plan(), self._part
        if part is Part.DILEMMA:
            board = lesson.board
            sides = still.words("What do you say?", f"{listed(lesson.choices, 'or')}?")
            return still.picture(board.draw(board.opening), board.about) + sides
        if part is Part.CHANGE and (change := lesson.change):
            return still.words(change.control, f"{listed(change.settings, 'or')}.", _WHEN_RUN)
        if part is Part.PREDICT:
            return still.words(lesson.ask)
        return still.words(self.asks or _NAMES.get(part, part.title), _WHEN_RUN)

    def view(self) -> View:
        view, parts = super().view(), self.parts
        if self._on_codes or self.desk.pace.paused:
            sheet = view.sheet._replace(picture=Markup(), caption="")
        elif parts.is_open(self._part):
            sheet = self._with_word_of_class(self.shows(self))
        else:
            sheet = Sheet(Markup(), aside(f"This opens when {self._wait}."))
        set_class(self, "znb-coded", self._part is Part.PREDICT)
        return view._replace(parts=(), at=None, sheet=sheet)

    def _own_sheet(self) -> Sheet:
        return Sheet(Markup(), Markup())

    @property
    def _wait(self) -> str:
        if self._part > self.desk.pace.last:
            return "your teacher moves on to it"
        return "your teacher shows the answer" if self.progress.prediction else "you predict"

    @property
    def _asks_for_reason(self) -> bool:
        return self._part is Part.PREDICT and super()._asks_for_reason

    def _catch_up(self) -> bool:
        if news := super()._catch_up():
            self._siblings.redraw(besides=self)
        return news

    def __repr__(self) -> str:
        return f"<{self._part.title}: a panel of “{self.desk.lesson.entry.title}”>"
