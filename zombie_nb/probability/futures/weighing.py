"""Several questions answered side by side, in pieces short enough for a page to hear clicks."""

from collections.abc import Iterator, Sequence
from time import monotonic
from typing import Any

from zombie_nb.engine.inquiry import Inquiry
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.futures.answering import Answering

#: The work of all the estimates together, which takes a few seconds, and the most trials of each.
ALL_WORK, MOST_TRIALS = 60_000, 400
#: The work allowed for listing each question exactly.
EXACT_WORK = 2500


class Weighing:
    """All its questions meet the same luck, so that their differences show in fewer trials."""

    def __init__(self, inquiries: Sequence[Inquiry[Any, Any]]) -> None:
        self._each = [Answering(inquiry, seed=0) for inquiry in inquiries]
        self._exact: dict[Answering, Odds] = {}
        self._pieces = self._work()
        self.finished = False

    @property
    def answers(self) -> list[Odds | None]:
        """The best so far for each question. None until there is any."""
        return [self._exact.get(e) or (e.estimate() if e.trials else None) for e in self._each]

    def work_for(self, seconds: float) -> None:
        deadline = monotonic() + seconds
        for _ in self._pieces:
            if monotonic() > deadline:
                return
        self.finished = True

    def _work(self) -> Iterator[None]:
        for number in range(MOST_TRIALS):
            open = [each for each in self._each if each not in self._exact]
            if sum(each.work for each in open) > ALL_WORK:
                return
            for each in open:
                yield from each.trying()
                # A few trials first, so that there is something to show meanwhile.
                hopeful = number == 4 and each.work * 2 < EXACT_WORK
                if hopeful and (odds := (yield from each.listing(EXACT_WORK))):
                    self._exact[each] = odds
