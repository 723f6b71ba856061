"""What a notebook says of its lesson, one call at a time, and the plan that comes of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, TypeAlias

from markupsafe import Markup

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.typed import number
from zombie_nb.kit.positions.position import Position
from zombie_nb.teaching.lessons import pictures, trial_boards
from zombie_nb.teaching.lessons.library import Entry, digest
from zombie_nb.teaching.lessons.numbers import maths
from zombie_nb.teaching.lessons.parts import Change, Check, Part, Plan
from zombie_nb.teaching.lessons.prose import prose
from zombie_nb.teaching.lessons.question import Question
from zombie_nb.teaching.lessons.reading import Reading
from zombie_nb.teaching.lessons.staging import Stage
from zombie_nb.teaching.lessons.stops import stops_of
from zombie_nb.teaching.lessons.work import NAMED_PLACES, PLACES

#: An answer as an author gives it: "25/36", "69%", a number, or a question whose answer it is.
Answer: TypeAlias = Question | Fraction | int | float | str
Mistakes: TypeAlias = Mapping[Answer, str] | None


class Author:
    """Each call replaces the last one of its kind, or for a check or a text, of its id.

    While a notebook is being read whole, each call also takes the Markdown above it.
    """

    def __init__(self, entry: Entry, reading: Reading | None) -> None:
        self.entry, self._reading = entry, reading
        self._hurried = bool(reading and reading.hurried)
        self.question: Question | None = None
        self._board: Position[Any, Any] | Question | None = None
        self._about = ""
        self._endings: Callable[[Any], str] | None = None
        self._fields: dict[str, Any] = {}
        self._parts: set[Part] = set()
        self._checks: dict[int, Check] = {}
        self._names: dict[int, str | int] = {}
        self._exits: dict[str, Check] = {}
        self.reveals: dict[str, Markup] = {}

    def dilemma(self, board: object, choices: object, about: str) -> None:
        if not isinstance(board, Position | Question):
            raise ZombieError(f"A dilemma is on a position or a question, not {brief(board)}.")
        sides = tuple(map(str, choices)) if isinstance(choices, list | tuple) else ()
        if len(set(sides)) != 2 or len(sides) != 2:
            example = 'choices=["Run", "Hide"]'
            raise ZombieError(f"A dilemma has two choices, as in {example}, not {brief(choices)}.")
        self._board, self._about = board, str(about)
        if isinstance(board, Question) and not (self._reading and self.question):
            self.question = self.question if self._reading else board
        self._add(Part.DILEMMA, "dilemma", choices=sides)

    def predict(self, ask: object, question: object, mistakes: Mistakes) -> None:
        text = _words("ask", ask)
        if self._reading and self._fields.get("ask", text) != text:
            raise ZombieError("A lesson has one prediction. Put any more in lesson.change.")
        self._about_one(question)
        self._add(Part.PREDICT, "lead", ask=text, traps=_traps(mistakes))

    def trials(self, question: object, endings: object) -> None:
        self._about_one(question)
        if isinstance(endings, Mapping):
            self._endings = lambda outcome: str(endings.get(outcome, ""))
        elif endings is None or callable(endings):
            self._endings = endings
        else:
            raise ZombieError(
                f"endings maps each outcome to a sentence. It is not {brief(endings)}."
            )
        self._add(Part.TRY, "by_hand")

    def exact(self, question: object, drawn: Sequence[object], working: str, assumes: str) -> None:
        asked = self._about_one(question)
        figures = pictures.chosen(asked, drawn)
        assumes = assumes or asked.odds.assumes or "fair dice"
        self._fields["drawn"] = drawn
        self._add(Part.EXACT, "method", figures=figures, working=maths(working), assumes=assumes)

    def reveal(self, text: object, id: str | None) -> str:
        words = _words("text", text)
        self.reveals[name := id or words] = self._prose() + prose(words)
        return name

    def change(self, control: object, settings: object, slide: object, moral: str) -> None:
        if not isinstance(settings, Mapping) or not 0 < len(settings) <= PLACES:
            raise ZombieError(
                f"Give from 1 to {PLACES} settings, each a name with its question, as in "
                '{"Three dice": three, "Four dice": four}.'
            )
        named = {str(name): _question(each, self._hurried) for name, each in settings.items()}
        ask = self._prose() or prose("What is the answer now?")
        stops = stops_of(named, slide)
        if not self._hurried:
            for make in stops.values():
                make()  # so that a number that the question won't take is named in this cell
        self._fields["change"] = Change(_words("control", control), ask, named, stops, str(moral))
        self._parts.add(Part.CHANGE)

    def check(
        self,
        ask: object,
        answer: Answer,
        why: str,
        mistakes: Mistakes,
        *,
        id: str | int | None,
        most: int | None,
        also: Iterable[Answer],
        on_paper: bool,
    ) -> Check:
        text, value = _words("ask", ask), _value(answer)
        if most is None:
            most = answer.most if isinstance(answer, Question) else 1 if value <= 1 else 10**6
        if not 0 <= value <= most:
            raise ZombieError(f"The answer must be from 0 to {most:,}, not {value}.")
        others, traps, lead = tuple(map(_value, also)), _traps(mistakes), self._prose()
        check = Check(text, value, maths(str(why)), traps, most, others, lead=lead)
        if on_paper:
            self._exits[str(id or text)] = check
            return check
        # Pupils' codes hold a small number in far fewer letters than a name.
        if isinstance(name := id if id is not None else text, str):
            place = NAMED_PLACES[digest(name, len(NAMED_PLACES))]
        else:
            place = Whole("A check's id", "", None, 1, PLACES).check(name) - 1
        self._claim(place, name, text)
        self._checks[place] = check = replace(check, place=place)
        self._parts |= {Part.NEW_CASE, Part.CHECK} if len(self._checks) > 1 else {Part.NEW_CASE}
        return check

    def whole_games(self) -> None:
        self._add(Part.WHOLE_GAMES, "contest")

    @property
    def stage(self) -> Stage | None:
        """The dilemma's board, or else the question's."""
        board = self._board or self.question
        if board is None:
            return None
        stage = board.stage if isinstance(board, Question) else trial_boards.of_position(board)
        return replace(stage, about=self._about or stage.about)

    def plan(self) -> Plan:
        """In JupyterLab it is asked for after every cell, so it may have no question yet."""
        question, reading = self.question or _NOTHING, self._reading
        shown = self.stage or question.stage
        # A trial is played on the question's own board, which is usually the dilemma's too.
        trial = question.stage if self._board is not question else shown
        trial = replace(trial, about=shown.about if trial.opening == shown.opening else trial.about)
        if reading:
            self._require_whole(question)
        return Plan(
            self.entry,
            tuple(sorted(self._parts | {Part.PREDICT} | ({Part.EXACT} if self.reveals else set()))),
            question,
            shown,
            trial,
            ending=self._ending(question),
            verdict=Markup().join(self.reveals.values()),
            checks=tuple(self._checks.values()),
            exits=tuple(self._exits.values()),
            closing=prose("\n\n".join(reading.prose)) if reading else Markup(),
            notes=prose("\n\n".join(reading.notes)) if reading else Markup(),
            on_paper=prose("\n\n".join(reading.on_paper)) if reading else Markup(),
            **self._fields,
        )

    def _require_whole(self, question: Question) -> None:
        if "ask" not in self._fields:
            raise ZombieError("A lesson needs a prediction: lesson.predict(ask, question).")
        if (change := self._fields.get("change")) and question.share and not self._hurried:
            for name, setting in change.settings.items():
                if not setting.share:
                    raise ZombieError(f"The prediction is a chance, but {name!r} is an average.")

    def _ending(self, question: Question) -> Callable[[Any], str]:
        def ending(outcome: Any) -> str:
            if self._endings and (words := self._endings(outcome)):
                return words
            score = question.score(outcome)
            if not question.share:
                return f"This trial's {question.counts}: {score}."
            return f"This time {question.counts}." if score else "Not this time."

        return ending

    def _about_one(self, question: object) -> Question:
        asked = _question(question)
        if self._reading and self.question and self.question is not asked:
            raise ZombieError(
                "predict, trials and exact must be given the same question. "
                "Put others in lesson.change or lesson.check."
            )
        self.question = asked
        return asked

    def _claim(self, place: int, name: str | int, ask: str) -> None:
        earlier = self._checks.get(place)
        if earlier and (self._names[place] != name or (self._reading and earlier.ask != ask)):
            raise ZombieError(f"Give this check an id of its own: {brief(earlier.ask)} has its id.")
        if self._reading and not earlier and len(self._checks) == PLACES:
            raise ZombieError(f"A lesson can have up to {PLACES} checks.")
        self._names[place] = name

    def _add(self, part: Part, prose_field: str, **fields: Any) -> None:
        # A copied cell has no prose above it, and must not wipe the first one's.
        self._fields |= {
            prose_field: self._prose() or self._fields.get(prose_field, Markup()),
            **fields,
        }
        self._parts.add(part)

    def _prose(self) -> Markup:
        return prose(self._reading.take_prose()) if self._reading else Markup()


_NOTHING = Question(lambda dice: False)


def _question(question: object, hurried: bool = False) -> Question:
    if not isinstance(question, Question):
        raise ZombieError(f"Give a question from znb.Question(...), not {brief(question)}.")
    if not hurried:
        question.exact  # noqa: B018 (so that a mistake in it is named in this cell)
    return question


def _words(name: str, text: object) -> str:
    if not isinstance(text, str) or not text.strip():
        raise ZombieError(f"{name} must be some words, not {brief(text)}.")
    return text.strip()


def _value(answer: Answer) -> Fraction:
    if isinstance(answer, Question):
        return answer.exact
    if isinstance(answer, float):  # such as 11 / 36
        return Fraction(answer).limit_denominator(10**9)
    if isinstance(answer, Fraction | int):
        return Fraction(answer)
    if (value := number(str(answer))) is None:
        raise ZombieError(f"An answer is a number, such as '25/36' or '50%', not {brief(answer)}.")
    return value


def _traps(mistakes: Mistakes) -> dict[Fraction, str]:
    if not isinstance(mistakes, Mapping | None):
        raise ZombieError('mistakes maps wrong answers to advice, as in {"1/6": "Both must be."}.')
    return {_value(wrong): str(advice) for wrong, advice in (mistakes or {}).items()}
