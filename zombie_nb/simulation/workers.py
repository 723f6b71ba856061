"""Plays a plan's games in batches, here or on an executor, and yields them in order."""

import pickle
import sys
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future
from contextlib import AbstractContextManager, nullcontext
from time import monotonic
from typing import TypeAlias

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.playout import Played
from zombie_nb.simulation.matchup import Matchup

#: Long enough that sending a batch costs little, short enough that Stop is quick.
SECONDS_A_BATCH = 0.1
#: Batches sent out ahead on someone else's executor, whose size cannot be asked.
AHEAD = 256
#: How many times running the workers may be lost without finishing a game.
TRIES = 3

_Sent: TypeAlias = deque[Future[tuple[list[Played], float]]]


class WorkersLost(Exception):
    """The games could not be finished, through no error of a bot's."""


def here(plan: Matchup) -> Generator[list[Played], None, None]:
    for played in plan.playing(range(plan.games)):
        yield [played]


def on_processes(plan: Matchup, workers: int) -> Generator[list[Played], None, None]:
    if sys.platform == "emscripten":
        raise ZombieError(
            "Python in a browser cannot start workers. Leave out workers=, or install zombie-nb."
        )
    from zombie_nb.simulation.processes import processes

    return _despite_losses(plan, lambda: processes(workers), 3 * workers)


def on_executor(plan: Matchup, executor: Executor) -> Generator[list[Played], None, None]:
    return _despite_losses(plan, lambda: nullcontext(executor), AHEAD)


def _despite_losses(
    plan: Matchup, hire: Callable[[], AbstractContextManager[Executor]], ahead: int
) -> Generator[list[Played], None, None]:
    """A game depends only on its number, so one that was lost with its worker is played again."""
    import cloudpickle  # the static site does without it

    try:
        # Plain pickle cannot send a function that was written in a notebook.
        parcel = cloudpickle.dumps(plan)
    except Exception as error:
        raise ZombieError(
            f"A bot cannot be sent to other processes ({error}). Use workers=1, or a function "
            "that holds no open file, lock or widget."
        ) from None
    done = losses = 0
    while done < plan.games:
        sent: _Sent = deque()
        try:
            with hire() as executor:
                for played in _batches(parcel, done, plan, executor, ahead, sent):
                    done, losses = done + len(played), 0
                    yield played
        except Exception as error:
            if hasattr(error, "raised_in_a_game"):
                raise
            if (losses := losses + 1) == TRIES:
                cause = " ".join([f"{type(error).__name__}:", *str(error).split()])
                raise WorkersLost(cause.rstrip(":")) from error
        finally:
            # Not sooner: loky hangs if it is shut down with a cancelled batch in its queue.
            for future in sent:
                future.cancel()


def _batches(
    parcel: bytes, start: int, plan: Matchup, executor: Executor, ahead: int, sent: _Sent
) -> Generator[list[Played], None, None]:
    size = 1
    while sent or start < plan.games:
        while start < plan.games and len(sent) < ahead:
            # Batches shrink toward the end, so that no worker is left with the last long one.
            count = max(1, min(size, (plan.games - start) // ahead))
            sent.append(executor.submit(_play_batch, parcel, range(start, start + count)))
            start += count
        played, seconds = sent[0].result()
        sent.popleft()
        size = round(SECONDS_A_BATCH * len(played) / max(seconds, 1e-4))
        yield played


def _play_batch(parcel: bytes, numbers: range) -> tuple[list[Played], float]:
    plan: Matchup = pickle.loads(parcel)
    began = monotonic()
    try:
        return plan.play(numbers), monotonic() - began
    except Exception as error:
        # Each kind of executor has errors of its own for a lost worker, so ours are marked.
        vars(error)["raised_in_a_game"] = True
        raise
