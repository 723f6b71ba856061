"""The walkthrough, a page at a time, and a page of it alone as the example of a rule."""

from collections.abc import Callable
from functools import partial

from markupsafe import Markup, escape

from zombie_nb.drawing.html import common, tag
from zombie_nb.kit.guides.pages import EXTRAS, QUIZ, Page, Prediction
from zombie_nb.teaching.reference import Entry
from zombie_nb.templates import Macros
from zombie_nb.ui.buttons import Action, ButtonRow, Guard, button, panel, set_class
from zombie_nb.ui.guide.progress import WalkProgress
from zombie_nb.ui.guide.reader import PlayOn, Reader

MOST_TOPICS = 10

_html = Macros("ui/guide/panels.html")


class Walk(Reader):
    def __init__(self, guard: Guard, play_on: PlayOn) -> None:
        self.pages: tuple[Page, ...] = ()
        self.at = 0
        self._topics = ButtonRow(MOST_TOPICS, guard, "topics")
        self._count, self._where = panel("count"), panel("where")
        self._back = button("Back", guard, lambda: self.open(self.at - 1))
        self._next = button("Next", guard, lambda: self.open(self.at + 1))
        turning = self._back, self._count, self._next
        super().__init__(guard, play_on, self._where, [self._topics.widget], *turning)

    def use(self, pages: tuple[Page, ...], progress: WalkProgress) -> None:
        self.pages = tuple(page for page in pages if page.topic != EXTRAS)
        self.open(progress.page)
        self.done, self._looking_back = self.done or progress.done, progress.looking_back
        self._first_tries = dict(progress.first_tries)

    @property
    def progress(self) -> WalkProgress:
        quiz = {page.title for page in self._quiz}
        tries = {title: right for title, right in self._first_tries.items() if title in quiz}
        return WalkProgress(self.at, self.done, self._looking_back, tries)

    @property
    def _quiz(self) -> list[Page]:
        return [page for page in self.pages if page.topic == QUIZ and page.task]

    def open(self, at: int) -> None:
        self.at = max(0, min(at, len(self.pages) - 1))
        self.show(self.pages[self.at])

    def render(self) -> None:
        super().render()
        firsts = {each.topic: n for n, each in reversed(list(enumerate(self.pages)))}
        self._topics.show(
            [
                Action(topic, partial(self.open, n), look="primary" * (topic == self.page.topic))
                for topic, n in reversed(firsts.items())
            ]
        )
        self._where.value = escape(self.page.topic)
        self._count.value = f"{self.at + 1} of {len(self.pages)}"
        self._back.disabled, self._next.disabled = self.at == 0, self.page is self.pages[-1]
        set_class(self._next, "znb-primary", self.done)

    def _outcome(self) -> Markup:
        return super()._outcome() + self._score()

    def _score(self) -> Markup:
        quiz = self._quiz
        if self.page is not quiz[-1]:
            return Markup()
        missed = [page for page in quiz if not self._first_tries.get(page.title)]
        return _html.score(len(quiz), [page.box.rules[page.rules[0]] for page in missed])


class Example(Reader):
    """Where "Show me" leads. It is apart from the walkthrough, which so keeps its place."""

    def __init__(self, guard: Guard, play_on: PlayOn, leave: Callable[[], object]) -> None:
        self._heading, self._entry = panel("example"), Entry("", "", "")
        self.back = button("Back to the rules", guard, leave).add_class("znb-once")
        super().__init__(guard, play_on, self._heading, [], self.back)

    def open(self, page: Page, entry: Entry) -> None:
        self._entry = entry
        self._heading.value = "An example of " + tag("b", "", entry.title)
        self.show(page)
        if page.task:
            self._give_up()
        # The text describes the board before, from which a killed figure has not yet gone.
        self._looking_back = bool(page.events)

    def _asked(self) -> str:
        """A move has been made already, so only a question is worth repeating."""
        return super()._asked() if isinstance(self.page.task, Prediction) else ""

    def _rules(self) -> Markup:
        wanted = self._entry
        return Markup() if wanted.text in self.page.text else common.entry(wanted, wanted.rule)
