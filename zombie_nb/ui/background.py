"""Long work that a page can stop, since it is done a slice at a time."""

import asyncio
from collections.abc import Callable

from zombie_nb.ui.buttons import Guard


class Background:
    """Calls `work` for as long as the job is `unfinished`, and hears clicks in each `pause`."""

    def __init__(
        self, work: Callable[[], object], unfinished: Callable[[], bool], guard: Guard, pause: float
    ) -> None:
        self._work, self._unfinished, self._guard, self._pause = work, unfinished, guard, pause
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        """With no event loop to wait on, the work is all done at once."""
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            while self._unfinished():
                self._work()
        else:
            if not self._task or self._task.done():
                self._task = loop.create_task(self._go_on())

    async def _go_on(self) -> None:
        while self._unfinished():
            await asyncio.sleep(self._pause)
            if self._unfinished():
                self._guard(self._work)
