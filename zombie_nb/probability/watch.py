"""Watches a pupil's function over many calls, to see that it depends on its dice alone."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from math import inf
from time import process_time
from typing import Any, NamedTuple

from zombie_nb.engine.chances import Luck, Spread
from zombie_nb.engine.errors import ZombieError
from zombie_nb.probability import foreign
from zombie_nb.probability.exact import TooLarge, two_ways
from zombie_nb.probability.tracer import RuleTracer, at_the_ready, crawls

#: How many calls are made again on the same dice, unless those would take over so many lines.
FEWEST_REPLAYS, MOST_REPLAYS, REPLAY_LINES = 32, 256, 20_000
#: The tracer listens to the replays, and to so many first calls, within as many lines.
FIRST_CALLS = 100

Throws = list[tuple[Spread, Any]]


class _Call(NamedTuple):
    throws: Throws
    outcome: Hashable


class Watch:
    """`call` runs the traced rule, noting its throws. `holds` is the rule and its values."""

    def __init__(
        self, tracer: RuleTracer, call: Callable[[Luck, Throws], Hashable], holds: object
    ) -> None:
        self._tracer, self._call, self._holds = tracer, call, holds
        self._begin(inf)

    def _begin(self, most_lines: float) -> None:
        #: The first call to give each outcome by each path through the rule's lines.
        self._kept: dict[tuple[Hashable, int], _Call] = {}
        self._calls = self._lines = self._kept_lines = 0
        self._most_lines, self._began = most_lines, process_time()

    @contextmanager
    def spell(self, most_lines: float = inf) -> Iterator[None]:
        """Round some calls of `run`. Between spells, other cells may draw luck or change a dial."""
        self._begin(most_lines)
        generators = foreign.Generators(self._holds)
        with at_the_ready():
            yield
            self._check(generators)
            self._replay_the_kept()

    def run(self, state: None, luck: Luck) -> Hashable:
        if self._most_lines < inf and (
            self._lines > self._most_lines or crawls(self._lines, process_time() - self._began)
        ):
            raise TooLarge(self._tracer.name)
        throws: Throws = []
        self._tracer.listening = self._calls < FIRST_CALLS and self._lines < REPLAY_LINES
        self._calls += 1
        try:
            outcome = self._call(luck, throws)
        finally:  # a tree cuts most of its calls short
            self._lines += self._tracer.lines
        room = len(self._kept) < MOST_REPLAYS and self._kept_lines < REPLAY_LINES
        if room and (way := (outcome, self._tracer.path)) not in self._kept:
            self._kept[way] = _Call(throws, outcome)
            self._kept_lines += self._tracer.lines
        return outcome

    def _check(self, generators: foreign.Generators) -> None:
        if source := generators.moved():
            raise foreign.refusal(self._tracer.name, source)

    def _replay_the_kept(self) -> None:
        # The rule may only just have made its generator, or imported it.
        generators, kept = foreign.Generators(self._holds), self._kept.values()
        times = min(FEWEST_REPLAYS, REPLAY_LINES * len(kept) // (self._kept_lines + 1))
        self._tracer.listening = True
        # Backwards, so that each call follows another than it did.
        for call in islice(cycle(reversed(kept)), max(times, len(kept))):
            self._replay(call)
        self._check(generators)

    def _replay(self, call: _Call) -> None:
        faces, throws = iter(call.throws), Throws()

        def luck(spread: Spread) -> Any:
            asked, face = next(faces, (None, None))
            if asked != spread:
                raise two_ways(self._tracer.name)
            return face

        try:
            outcome = self._call(luck, throws)
        except ZombieError:
            raise
        except Exception as error:  # such as a deck, kept outside the rule, that has run out
            raise two_ways(self._tracer.name) from error
        # Not a number is unequal even to itself.
        same = outcome == call.outcome or repr(outcome) == repr(call.outcome)
        if not same or len(throws) != len(call.throws):
            raise two_ways(self._tracer.name)
