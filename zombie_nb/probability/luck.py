"""Each player's luck in a game: what every roll gave, against all that it could have given.

Each roll is played again in every way that it could have gone, from the position that it was
made in. So the expectation allows for the weapon held and the cards left, and no choice is luck.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import count
from math import sqrt
from typing import Any

from zombie_nb.engine.chances import Chance, Luck, Pool
from zombie_nb.engine.driver import drive
from zombie_nb.engine.events import Event
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Entry, Step
from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import GameOver, Play
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.probability.exact import solve
from zombie_nb.probability.forecasts import Measure, Throw
from zombie_nb.probability.questions import Experiment


@dataclass
class Tally:
    """One seat's account under one measure."""

    rolls: int = 0
    got: int = 0
    expected: Fraction = Fraction(0)
    variance: Fraction = Fraction(0)

    @property
    def spread(self) -> float:
        return sqrt(self.variance)


def reckon(game: Game[Any, Any], measures: Sequence[Measure[Any]]) -> list[dict[int, Tally]]:
    """For each measure, the tally of each seat that had a stake. This reads every secret."""
    tallies: list[dict[int, Tally]] = [{} for _ in measures]
    watched = {rule for measure in measures for rule in measure.rules}
    for step in game.history().forwards():
        lucky = game.setup.manual or any(entry.kind == "chance" for entry in step.entries)
        if step.log_only or not step.entries or not lucky:
            continue
        for number, rule, throw in _Replay(game, step).throws(watched):
            for measure, seats in zip(measures, tallies, strict=True):
                if rule in measure.rules:
                    _add(seats, measure, throw, _Replay(game, step), number)
    return [dict(sorted(seats.items())) for seats in tallies]


def _add(
    seats: dict[int, Tally], measure: Measure[Any], real: Throw[Any], replay: "_Replay", number: int
) -> None:
    def run(state: None, luck: Luck) -> Hashable:
        return tuple(measure.score(replay.instead(number, luck)).items())

    ways: dict[Any, Fraction] = solve(Experiment(measure.title, None, run))
    got = measure.score(real)
    for seat in {seat for scores in ways for seat, _ in scores}:
        amounts = [(dict(scores).get(seat, 0), chance) for scores, chance in ways.items()]
        mean = sum(amount * chance for amount, chance in amounts)
        tally = seats.setdefault(seat, Tally())
        tally.rolls += 1
        tally.got += got.get(seat, 0)
        tally.expected += mean
        tally.variance += sum((amount - mean) ** 2 * chance for amount, chance in amounts)


class _Told(Exception):
    def __init__(self, throw: Throw[Any]) -> None:
        self.throw = throw


class _Replay:
    """Plays one recorded step again, apart from the game, and may change its dice."""

    def __init__(self, game: Game[Any, Any], step: Step) -> None:
        self.rules, self.step, self.manual = game.rules, step, game.setup.manual
        # Real dice were typed in one by one, but are far quicker to list as a pool.
        self.setup = replace(game.setup, manual=False)

    def throws(self, watched: set[str]) -> list[tuple[int, str, Throw[Any]]]:
        """The watched rolls as they fell, each with its number among the step's chances."""
        found: list[tuple[int, str, Throw[Any]]] = []
        self._play(lambda n, chance: chance.rule in watched, lambda *each: found.append(each), None)
        return found

    def instead(self, number: int, luck: Luck) -> Throw[Any]:
        """One of those, with other dice."""

        def stop(_: int, rule: str, throw: Throw[Any]) -> None:
            raise _Told(throw)

        try:
            self._play(lambda n, chance: n == number, stop, luck)
        except _Told as told:
            return told.throw
        raise AssertionError("a measured roll must be told of before anything else is asked")

    def _play(
        self,
        wanted: Callable[[int, Chance], bool],
        told: Callable[[int, str, Throw[Any]], None],
        luck: Luck | None,
    ) -> None:
        """A throw opens at a wanted chance, takes in any that follow, and closes at an event."""
        state = clone(self.step.snapshot.state)
        opened: list[tuple[int, Chance, Any]] = []

        def hear(event: Event) -> None:
            if opened:
                number, chance, before = opened.pop()
                throw = Throw(chance.seat, before, clone(state), event, self.setup)
                told(number, chance.rule, throw)

        play = Play(state, self.setup, hear)
        entries, numbers = self._entries(play), count()
        answers: dict[int, Entry] = {}

        def fall(chance: Chance) -> Any:
            number = next(numbers)
            if not opened and wanted(number, chance):
                opened.append((number, chance, clone(state)))
            return luck(chance.spread) if luck and opened else self._fell(chance, entries)

        def decide(prompt: Prompt[Any]) -> Option[Any]:
            while prompt.seat not in answers:  # sealed ones were recorded in any order
                answer = next(entries)
                answers[answer.seat] = answer
            return _option(prompt.options, answers.pop(prompt.seat))

        # The entries run out where the game's latest step stands.
        with suppress(StopIteration, GameOver):
            drive(self.rules.step(play), fall, decide)

    def _entries(self, play: Play[Any]) -> Iterator[Entry]:
        """The recorded answers and outcomes. Remarks are made on the way."""
        for entry in self.step.entries:
            if entry.kind == "remark":
                remarks = self.rules.remarks(self.rules.view(play.state, self.setup, entry.seat))
                self.rules.say(play, entry.seat, _option(remarks, entry).value)
            else:
                yield entry

    def _fell(self, chance: Chance, entries: Iterator[Entry]) -> Any:
        spread = chance.spread
        typed = spread.count if self.manual and isinstance(spread, Pool) else 1
        return spread.parse(",".join([next(entries).id for _ in range(typed)]))


def _option(options: Sequence[Option[Any]], entry: Entry) -> Option[Any]:
    return {option.id: option for option in options}[entry.id]
