"""Exact odds where they can be listed, and otherwise an estimate that says so."""

import sys
import warnings
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.inquiry import Effort, Inquiry
from zombie_nb.engine.words import counted, listed, percent
from zombie_nb.probability.distributions import Estimate, Odds
from zombie_nb.probability.exact import TooLarge, finish
from zombie_nb.probability.futures.listing import Listing
from zombie_nb.probability.futures.trials import trial

#: The work allowed for exact odds, and then for an estimate: each well under a second.
EXACT_WORK = ESTIMATE_WORK = 5000
#: On a slow machine, or with a slow bot, each ends this many seconds after the question instead.
EXACT_BY, ESTIMATE_BY = 1.0, 1.6
USUAL_TRIALS = 1000


class Answering:
    """Works on one question a little at a time, so that a page can hear clicks between."""

    def __init__(self, inquiry: Inquiry[Any, Any], seed: int) -> None:
        self.inquiry, self._seed = inquiry, seed
        self.counts = Counter[Hashable]()
        self.work = 0
        self._decided = False

    @property
    def trials(self) -> int:
        return self.counts.total()

    def listing(
        self, work: int, late: Callable[[], bool] = lambda: False
    ) -> Generator[None, None, Odds | None]:
        """The exact odds, if this much work is enough. Like `trying`, it rests often."""
        listing = Listing(self.inquiry, work, late)
        with suppress(TooLarge):
            chances = yield from listing.solving()
            return Odds(_title(self.inquiry), chances, assumptions(self.inquiry, listing.decided))
        return None

    def trying(self) -> Generator[None, None, None]:
        outcome, work, decided = yield from trial(self.inquiry, self._seed, self.trials)
        self.work, self._decided = self.work + work, self._decided or decided
        self.counts[outcome] += 1
        yield

    def estimate(self) -> Estimate:
        return Estimate(_title(self.inquiry), self.counts, assumptions(self.inquiry, self._decided))


def answer(inquiry: Inquiry[Any, Any], effort: Effort) -> Odds:
    began, answering = monotonic(), Answering(inquiry, effort.seed)
    if effort.exact:
        if (odds := finish(answering.listing(2 * EXACT_WORK))) is None:
            raise ZombieError(
                "This can go too many ways to work out exactly. "
                "Stop sooner with until=, or leave out exact=True for an estimate."
            )
        return odds

    def wanted() -> bool:
        if effort.trials:
            return answering.trials < effort.trials
        in_time = answering.work < ESTIMATE_WORK and monotonic() < began + ESTIMATE_BY
        return in_time and answering.trials < USUAL_TRIALS

    try:
        finish(answering.trying())
        # A listing plays every branch, so it is hopeless if one alone is long.
        if effort.exact is None and answering.work * 8 < EXACT_WORK:
            odds = finish(answering.listing(EXACT_WORK, lambda: monotonic() > began + EXACT_BY))
            if odds is not None:
                return odds
        with _progress(answering, effort) as show:
            while wanted():
                finish(answering.trying())
                show()
    except KeyboardInterrupt:
        if not answering.trials:
            raise
        kept = counted(answering.trials, "trial")
        warnings.warn(f"Interrupted: this estimate rests on {kept}.", stacklevel=4)
    return answering.estimate()


@contextmanager
def _progress(answering: Answering, effort: Effort) -> Iterator[Callable[[], None]]:
    """A bar with the estimate so far, for someone who has asked for a number of trials."""
    if not (effort.trials and effort.progress and sys.stderr):
        yield lambda: None
        return
    from tqdm.auto import tqdm  # slow to import

    with tqdm(total=effort.trials, initial=1, unit="trial", delay=0.5, leave=False) as bar:

        def show() -> None:
            if bar.update():
                outcome, times = answering.counts.most_common(1)[0]
                bar.set_postfix_str(f"{outcome!s:.30}: about {percent(times / answering.trials)}")

        yield show


def _title(inquiry: Inquiry[Any, Any]) -> str:
    course = inquiry.course
    clock, phase = course.began
    stops = {
        "prompt": "at the next decision",
        "phase": f"at the end of the {phase} phase" if phase else "at the end of this phase",
        "round": f"at the end of {clock.partition(' of ')[0]}",
        "end": "at the end of the game",
    }
    stop = "at your stop" if callable(course.until) else stops[course.until]
    return f"After {listed(inquiry.after)}, {stop}" if inquiry.after else f"From here, {stop}"


def assumptions(inquiry: Inquiry[Any, Any], decided: bool) -> str:
    course, knowledge = inquiry.course, inquiry.knowledge
    names, parts = course.setup.names, ["fair dice and shuffled decks"]
    if decided:
        bots = ["your" if bot.name == "custom" else f"the {bot.name}" for bot in course.bots]
        seated = (f"{bot} bot for {name}" for bot, name in zip(bots, names, strict=True))
        parts.append(f"{bots[0]} bot for every decision" if len({*bots}) == 1 else listed(seated))
    if knowledge.keepers:
        who = "a spectator" if knowledge.seat is None else names[knowledge.seat]
        parts.append(
            f"that what {who} has not seen is dealt at random, "
            f"with nothing read into {course.rules.not_inferred}"
        )
    return "; ".join(parts)
