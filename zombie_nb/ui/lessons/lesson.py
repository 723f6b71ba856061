"""`znb.Lesson`: a lesson that is written one panel a cell."""

import os
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from IPython.display import display
from markupsafe import Markup

from zombie_nb.engine.errors import ZombieError
from zombie_nb.kit.positions.position import Position
from zombie_nb.sharing.links import in_app
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons.authoring import Answer, Author, Mistakes
from zombie_nb.teaching.lessons.library import Entry, entry_for, entry_in, survey
from zombie_nb.teaching.lessons.parts import Part
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.reading import READING
from zombie_nb.ui.lessons.page import LessonPage
from zombie_nb.ui.lessons.panel import Panel, Panels, Shows
from zombie_nb.ui.lessons.sheet import Sheet
from zombie_nb.ui.plain_voila import skip_cells

#: By id, so that running a lesson's first cell again loses none of the others.
_LIVE: dict[str, tuple[Author, Panels]] = {}


class Lesson:
    """Each method gives one panel. In the app they are parts of one screen, with the Markdown
    above each cell as its words.

    `id` names the lesson in addresses and in pupils' stored work. `game`, `concepts` and `ages`
    are for its index. Write all these out, since the index reads them without running anything.
    """

    def __init__(
        self, id: str, title: str, game: str = "", concepts: Sequence[str] = (), ages: str = ""
    ) -> None:
        entry, reading = entry_for(id, title, game, concepts, ages), READING.get()
        self._author, self._panels = Author(entry, reading), None
        if reading:
            if reading.author and reading.author.entry.name != id:
                raise ZombieError("A notebook can hold only one lesson.")
            self._author = reading.author = reading.author or self._author
        elif in_app():
            _become_the_app(entry)
        else:
            self._author, self._panels = _LIVE.get(id) or (
                self._author,
                Panels(self._author.plan()),
            )
            self._author.entry, _LIVE[id] = entry, (self._author, self._panels)

    def dilemma(
        self, board: Question | Position[Any, Any], choices: Sequence[str], *, about: str = ""
    ) -> Panel | None:
        """A board, and two sides to take. `about` says in words what the board shows."""
        self._author.dilemma(board, choices, about)
        return self._panel(Part.DILEMMA)

    def predict(self, ask: str, question: Question, *, mistakes: Mistakes = None) -> Panel | None:
        """Every later part stays shut until it is answered. `mistakes` maps guesses to advice."""
        self._author.predict(ask, question, mistakes)
        return self._panel(Part.PREDICT, _without_the_board)

    def trials(
        self, question: Question, *, endings: Mapping[Any, str] | Callable[[Any], str] | None = None
    ) -> Panel | None:
        """One trial step by step, then thousands, and real dice. `endings` words each outcome."""
        self._author.trials(question, endings)
        return self._panel(Part.TRY)

    def exact(
        self, question: Question, *pictures: object, working: str = "", assumes: str = ""
    ) -> Panel | None:
        """The answer, with up to two pictures: names such as "grid", pictures from `znb.pictures`,
        or functions that make one of a question. `change` redraws the first that it can.
        """
        self._author.exact(question, pictures, working, assumes)
        return self._panel(Part.EXACT, lambda panel: panel.parts.exact(with_verdict=False))

    def reveal(self, text: str, *, id: str | None = None) -> Panel | None:
        """Markdown that waits for the prediction. The app shows it beside the exact answer."""
        words = self._author.reveals[name := self._author.reveal(text, id)]
        return self._panel(Part.EXACT, lambda panel: Sheet(Markup(), words), name, "What it means")

    def change(
        self,
        control: str,
        settings: Mapping[Any, Question],
        *,
        slide: Iterable[float | str | Fraction] | None = None,
        moral: str = "",
    ) -> Panel | None:
        """Other settings of a rule. A pupil predicts one, and then sees `moral` and a slider that
        redraws the exact answer's picture.

        If each setting is named by the one number in which they differ, the slider also stops at
        the numbers between them, or else at those in `slide`.
        """
        self._author.change(control, settings, slide, moral)
        return self._panel(Part.CHANGE)

    def check(
        self,
        ask: str,
        answer: Answer,
        *,
        why: str = "",
        mistakes: Mistakes = None,
        id: str | int | None = None,
        most: int | None = None,
        also: Iterable[Answer] = (),
        on_paper: bool = False,
    ) -> Panel | None:
        """A question that is marked on the page, or with `on_paper`, the worksheet's last.

        With an `id`, pupils keep their marks when it is reworded. An answer of at most 1 is taken
        for a chance, unless `most` says how high it could be. The answers in `also` are right too.
        """
        check = self._author.check(
            ask, answer, why, mistakes, id=id, most=most, also=also, on_paper=on_paper
        )
        if on_paper:
            words = Markup("<h3>On paper</h3><p>{}</p>").format(check.ask)
            return self._panel(
                Part.CHECK, lambda panel: Sheet(Markup(), words), ("paper", id or ask), ask
            )
        return self._panel(Part.CHECK, lambda panel: panel.parts.one_check(check), check.place, ask)

    def whole_games(self) -> Panel | None:
        """Two bots play batches of whole games, to show how many it takes to tell them apart."""
        self._author.whole_games()
        return self._panel(Part.WHOLE_GAMES)

    def __repr__(self) -> str:
        return f"<Lesson: {self._author.entry.title}>"

    def _panel(
        self, part: Part, shows: Shows | None = None, id: Hashable = None, asks: str = ""
    ) -> Panel | None:
        if self._panels is None:
            return None
        self._panels.follow(self._author.plan(), has_question=self._author.question is not None)
        return self._panels.panel(
            (part, id), part, shows or (lambda panel: panel.parts.sheet(part)), asks
        )


def _without_the_board(panel: Panel) -> Sheet:
    """A cell above shows it."""
    return panel.parts.sheet(Part.PREDICT)._replace(picture=Markup(), caption="")


def _become_the_app(entry: Entry) -> None:
    """Show the whole notebook as one page, and run none of its other cells for Voila."""
    skip_cells(lambda source: True)
    page = LessonPage.alone(lambda: lessons.lesson(_notebook_of(entry), hurried=True))
    display(page)  # type: ignore[no-untyped-call]


def _notebook_of(entry: Entry) -> Entry:
    """Voila runs a kernel in its notebook's folder, and says which only if the address does."""
    asked = unquote(os.environ.get("SCRIPT_NAME", "")).rpartition("/")[2]
    if asked.endswith(".ipynb") and (found := entry_in(Path.cwd() / asked)):
        return found
    every = (each for _, each in survey(Path.cwd()) if isinstance(each, Entry))
    named = [each for each in every if each.name == entry.name]
    twice = any(
        repr(entry.name) in str(e) for _, e in survey(Path.cwd()) if isinstance(e, ZombieError)
    )
    if not named or twice:
        raise ZombieError(f"Exactly one notebook in this folder must have the id {entry.name!r}.")
    return named[0]
