"""Local worker processes, which end with the process that started them, however it ends."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from threading import Thread

import psutil
from loky import ProcessPoolExecutor

_SECONDS_A_LOOK = 0.2


@contextmanager
def processes(workers: int) -> Iterator[Executor]:
    # Unlike the standard pool, loky's needs no `if __name__ == "__main__"` in the user's script.
    pool = ProcessPoolExecutor(workers, initializer=_follow, initargs=(os.getpid(),))
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _follow(starter: int) -> None:
    Thread(target=_end_with, args=(starter,), daemon=True).start()


def _end_with(starter: int) -> None:
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(starter)
        # A killed process is still listed until its own parent has asked after it.
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_SECONDS_A_LOOK)
    os._exit(1)
