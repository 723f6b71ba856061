"""What a lesson asks: a chance, or an average, of something that the dice decide."""

from collections.abc import Callable, Generator, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fractions import Fraction
from functools import cached_property
from numbers import Integral
from time import monotonic
from typing import Any

from zombie_nb import api
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Whole
from zombie_nb.games import GAMES, box_of
from zombie_nb.kit.box import Box
from zombie_nb.kit.positions.position import Position
from zombie_nb.probability import questions
from zombie_nb.probability.asking import exactly, pose
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.exact import LINES, TooLarge, finish, solving
from zombie_nb.probability.futures.answering import assumptions
from zombie_nb.probability.futures.listing import Listing
from zombie_nb.probability.questions import Experiment
from zombie_nb.teaching.axes import Scale
from zombie_nb.teaching.lessons import homework, placed, trial_boards
from zombie_nb.teaching.lessons.numbers import both, rounded
from zombie_nb.teaching.lessons.staging import Stage

#: Pupils' codes have room for no higher score.
HIGHEST = 1000
#: The work allowed for a position's exact odds. Every pupil's page does it as it opens.
WORK = 30_000
#: How long an answer is worked on between rests, in seconds.
_SPELL = 0.005
_OF_A_POSITION = "after", "until", "seat", "bots"


class Question:
    """A function of dice, the name of a game's question, or a position with an `outcome`.

    Further keywords are the function's or the question's parameters, or those of `position.odds`.
    Outcomes that are True or False make it a chance, and whole numbers an average. Any others need
    a `score`, which turns each into one of those. `counts` says what is counted, as in "the car
    starts" or "noisy turns", and `most` is the highest score that there could be. `on` plays a
    game's question from a position of your own, which then decides such parameters as the weapon.
    `setting` has every parameter's value.
    """

    def __init__(
        self,
        source: Callable[..., Hashable] | str | Position[Any, Any] | questions.Question[Any],
        outcome: Callable[..., Hashable] | None = None,
        /,
        *,
        counts: str = "",
        score: Callable[[Any], int] | None = None,
        most: int | None = None,
        on: Position[Any, Any] | None = None,
        **setting: Any,
    ) -> None:
        self._source, self._outcome, self._counts = source, outcome, counts
        self._score, self._on = score, on
        self._most = None if most is None else Whole("most", "", None, 1, HIGHEST).check(most)
        self._settled: Mapping[str, Any] = {}
        self.setting: Mapping[str, Any] = setting
        self._vet()
        if not isinstance(source, Position):
            self._settled = placed.settled(self._named, on, setting) if on else {}
            self.setting = {**setting, **self._settled}
            self.setting = {**self.setting, **self.experiment.values}

    def where(self, **changes: Any) -> "Question":
        """The same question with other parameters, or `on` another position."""
        own = {"counts": self._counts, "score": self._score, "most": self._most}
        now = {**own, **self.setting, "on": self._on}
        changes = {name: new for name, new in changes.items() if now.get(name, self) != new}
        if not changes:
            return self
        source, reworded = self._source, changes.keys() <= own.keys()
        if isinstance(source, Position):
            source = changes.get("on", source)
        elif isinstance(on := changes.get("on"), Position) and isinstance(source, str):
            decided = Question(source, on=on)._settled
            now = {name: value for name, value in now.items() if name not in decided}
        elif self._on and changes.keys() & {"on", *self._settled}:  # the position says otherwise
            now |= {"on": None} | ({"pack": pack} if (pack := self._on.box.pack) else {})
        now |= changes
        if isinstance(self._source, Position):
            del now["on"]
        other = Question(source, self._outcome, **now)
        if other.setting == self.setting and changes.keys() <= self.setting.keys():
            return self  # such as "1/4" for 0.25
        if reworded and "odds" in vars(self):
            other.odds = self.odds
        return other

    @cached_property
    def odds(self) -> Odds:
        """The exact odds of its outcomes, before any `score`."""
        with _within_reach():
            if isinstance(self._source, Position):
                return self._listed[1]
            return exactly(self.experiment)

    @cached_property
    def exact(self) -> Fraction:
        """The chance, or the average."""
        return sum((self.score(each) * chance for each, chance in self.odds.items()), Fraction(0))

    def check(self, attempt: object, /, **parameters: Any) -> homework.Verdict:
        """Mark a pupil's rule, which is a function of dice, or their number."""
        if callable(attempt):
            return homework.mark_rule(attempt, parameters, self.odds, self._score)
        return homework.mark_number(attempt, self.exact, self.share)

    def __format__(self, spec: str) -> str:
        """In an f-string it is its answer: "about 2.8% (1/36)", or with ":%" just "2.8%"."""
        if spec not in ("", "%"):
            raise ZombieError(f"Write a question as {{it}} or {{it:%}}, not with {brief(spec)}.")
        return self.words(self.exact) if spec else both(self.exact, self.share)

    def __repr__(self) -> str:
        return f"<Question: {self._counts}>" if self._counts else "<Question>"

    # The rest serves the lesson's pages and pictures, and is not public.

    def solving(self) -> Iterator[None]:
        """Work out `odds` with many rests, in which a page can hear a click."""
        if vars(self).keys() & {"odds", "_listed"}:
            return
        with _within_reach():
            if isinstance(self._source, Position):
                self._listed = yield from self._listing()
                return
            experiment = self.experiment
            work, chances = solving(experiment), None
            while chances is None:
                yield
                until = monotonic() + _SPELL
                with experiment.watched(LINES):
                    try:
                        while next(work) is None and monotonic() < until:
                            pass
                    except StopIteration as end:
                        chances = end.value
            self.odds = Odds(experiment.title, chances, experiment.assumes)

    def differs_in(self, others: Sequence["Question"]) -> list[str] | None:
        """The parameters that tell these from it, or None if any is another question."""
        if isinstance(self._source, Position) or any(
            (each._source, each._score) != (self._source, self._score) for each in others
        ):
            return None
        return [
            name
            for name, value in self.setting.items()
            if any(each.setting.get(name, value) != value for each in others)
        ]

    def changed_like(self, before: "Question", after: "Question") -> "Question | None":
        """With the same change of parameters, if it has those parameters."""
        names = before.differs_in([after])
        if names is None or not self.setting.keys() >= set(names):
            return None
        return self.where(**{name: after.setting[name] for name in names})

    def score(self, outcome: Any) -> int:
        value = self._score(outcome) if self._score else outcome
        if type(value) is bool or (isinstance(value, Integral) and 0 <= int(value) <= HIGHEST):
            return int(value)
        raise ZombieError(
            f"The outcome {brief(value)} cannot be counted. It must be True, False or a whole "
            f"number from 0 to {HIGHEST:,}. Give the question a score, such as "
            f"score=lambda outcome: outcome == {brief(outcome)}."
        )

    @cached_property
    def most(self) -> int:
        """The highest score."""
        return self._most or max(1, *map(self.score, self.odds))

    @property
    def share(self) -> bool:
        return self.most == 1

    @property
    def counts(self) -> str:
        return self._counts or ("it happens" if self.share else "points")

    @property
    def axis(self) -> str:
        return f"Chance that {self.counts}" if self.share else f"Mean number of {self.counts}"

    def words(self, value: Fraction | float) -> str:
        return rounded(value, self.share)

    def scale(self, *values: Fraction | float, label: str = "") -> Scale:
        """An axis with room for these values."""
        top = float(max(values, default=0)) * 1.12 or self.most
        return Scale(label or self.axis, top, self.share)

    @property
    def experiment(self) -> Experiment:
        source = self._source
        if isinstance(source, Position):
            return self._listed[0].experiment()
        if callable(source):
            return api.experiment_of(source, dict(self.setting))
        named = self._named
        if self._on and named.placing and not named.placing.only_shown:
            named = placed.on(named, self._on)
        return pose(named, {k: v for k, v in self.setting.items() if k != "pack"})

    @cached_property
    def stage(self) -> Stage:
        """How one trial is shown."""
        if isinstance(self._source, Position):
            return trial_boards.of_position(self._source, self._listed[0].inquiry)
        if callable(self._source):
            return trial_boards.of_dice(self.experiment)
        values = self.experiment.values
        named = placed.on(self._named, self._on) if self._on else self._named
        return trial_boards.of_question(named, values, self._box, own=self._on is not None)

    @cached_property
    def _listed(self) -> tuple[Listing, Odds]:
        return finish(self._listing())

    def _listing(self) -> Generator[None, None, tuple[Listing, Odds]]:
        assert isinstance(self._source, Position) and self._outcome
        listing = Listing(inquiry := self._source.inquiry(self._outcome, **self.setting), WORK)
        chances = yield from listing.solving()
        return listing, Odds(self._counts, chances, assumptions(inquiry, listing.decided))

    @cached_property
    def _named(self) -> questions.Question[Any]:
        named = self._source
        if not isinstance(named, questions.Question):
            pack = self._on.box.pack if self._on else self.setting.get("pack")
            named = api.question_named(named, pack)
        return named

    @property
    def _box(self) -> Box[Any, Any] | None:
        if not isinstance(self._source, str):
            return self._on.box if self._on else None
        game = self._source.partition("/")[0].strip()
        return self._on.box if self._on else box_of(game, self.setting.get("pack"))

    def _vet(self) -> None:
        """Name a mistake in the cell that made it."""
        source, on = self._source, self._on
        if isinstance(source, Position) != (self._outcome is not None):
            raise ZombieError(
                "A position needs an outcome, as in Question(here, lambda end: ...), and nothing "
                "else takes one. To count one kind of outcome, give score=."
            )
        if on is not None and (callable(source) or isinstance(source, Position)):
            raise ZombieError("on= is for a game's question, such as 'zombie-plague/attack'.")
        if isinstance(source, Position):
            if strays := [each for each in self.setting if each not in _OF_A_POSITION]:
                allowed = ", ".join(_OF_A_POSITION)
                raise ZombieError(f"A position's question takes {allowed}, not {strays[0]}.")
        elif not callable(source) and not isinstance(source, str | questions.Question):
            raise ZombieError(
                f"A question is a function of dice, a name such as '{next(iter(GAMES))}/arrivals', "
                f"or a position with an outcome, not {brief(source)}."
            )
        elif on is not None and not isinstance(on, Position):
            raise ZombieError(f"on= takes a position from znb.position, not {brief(on)}.")
        elif on and isinstance(source, str) and box_of(source.partition("/")[0]).id != on.box.id:
            raise ZombieError(f"{source!r} is not a question of {on.box.title}.")


@contextmanager
def _within_reach() -> Iterator[None]:
    try:
        yield
    except TooLarge:
        raise ZombieError(
            "A lesson needs an exact answer, and this question can go too many ways. Use "
            "fewer dice or dice.pool, or for a position, stop sooner with until=."
        ) from None
