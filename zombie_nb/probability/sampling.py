"""Estimates: run the same steps with random dice, and count."""

from collections import Counter
from collections.abc import Hashable
from typing import Any

from zombie_nb.engine.chances import Spread
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.plain import clone
from zombie_nb.engine.streams import Stream
from zombie_nb.probability.exact import never_happens
from zombie_nb.probability.questions import Experiment, Signal

#: How many rolls and steps may go by without a trial that counts.
PATIENCE = 100_000


def count(experiment: Experiment, trials: int, seed: int) -> Counter[Hashable]:
    """How often each outcome came up. Discarded trials are run again, so the counts sum up."""
    stream = Stream(seed, "sample")
    counts: Counter[Hashable] = Counter()
    waited, discarded = 0, False

    def wait() -> None:
        nonlocal waited
        waited += 1
        if waited > PATIENCE:
            endless = f"A trial of “{experiment.title}” never ended. Give it a way to end."
            raise never_happens(experiment) if discarded else ZombieError(endless)

    def luck(spread: Spread) -> Any:
        wait()
        return spread.pick(stream)

    for _ in range(trials):
        waited, discarded, state = 0, False, clone(experiment.start)
        while isinstance(outcome := experiment.run(state, luck), Signal):
            wait()
            if outcome is Signal.DISCARD:
                discarded, state = True, clone(experiment.start)
        counts[outcome] += 1
    return counts
