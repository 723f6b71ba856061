"""Plays a plan's games in batches, here or on an executor, and yields them in order."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import Executor, Future
from time import monotonic

import cloudpickle
from loky import ProcessPoolExecutor

from zombie_nb.engine.errors import ZombieError
from zombie_nb.simulation.plan import Plan
from zombie_nb.simulation.playout import Played

#: Long enough that sending a batch costs little, short enough that Stop is quick.
SECONDS_A_BATCH = 0.1
#: Batches sent out ahead on someone else's executor, whose size cannot be asked.
AHEAD = 256


def here(plan: Plan) -> Generator[list[Played], None, None]:
    for number in range(plan.games):
        yield plan.play(range(number, number + 1))


def on_processes(plan: Plan, workers: int) -> Generator[list[Played], None, None]:
    # Unlike the standard pool, loky's needs no `if __name__ == "__main__"` in the user's script.
    pool = ProcessPoolExecutor(workers)
    try:
        yield from on_executor(plan, pool, ahead=3 * workers)
    finally:
        pool.shutdown(kill_workers=True)


def on_executor(
    plan: Plan, executor: Executor, ahead: int = AHEAD
) -> Generator[list[Played], None, None]:
    try:
        # Plain pickle cannot send a function that was written in a notebook.
        parcel = cloudpickle.dumps(plan)
    except Exception as error:
        raise ZombieError(
            f"A bot cannot be sent to other processes ({error}). Use workers=1, or a function "
            "that holds no open file, lock or widget."
        ) from None
    sent: deque[Future[tuple[list[Played], float]]] = deque()
    start, size = 0, 1
    try:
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
    finally:
        for future in sent:
            future.cancel()


def _play_batch(parcel: bytes, numbers: range) -> tuple[list[Played], float]:
    plan: Plan = cloudpickle.loads(parcel)
    began = monotonic()
    return plan.play(numbers), monotonic() - began
