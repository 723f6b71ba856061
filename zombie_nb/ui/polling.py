"""Lets a page notice what other pages have done."""

import asyncio
from collections.abc import Callable
from weakref import WeakMethod

_tasks: set[asyncio.Task[None]] = set()


def poll(look: Callable[[], object], seconds: float) -> Callable[[], None]:
    """Call a bound method again and again while its object lives. Returns a way to stop sooner.

    `look` must guard itself. Outside a kernel there is no event loop, and it is never called.
    """
    method, stopped = WeakMethod(look), False

    def once() -> bool:
        if stopped or (alive := method()) is None:
            return False
        alive()
        return True

    async def repeat() -> None:
        await asyncio.sleep(seconds)
        while once():
            await asyncio.sleep(seconds)

    def stop() -> None:
        # A flag is safe from any thread, as cancelling the task would not be.
        nonlocal stopped
        stopped = True

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return stop
    _tasks.add(task := loop.create_task(repeat()))
    task.add_done_callback(_tasks.discard)
    return stop
