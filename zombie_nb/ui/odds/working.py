"""A panel whose odds are worked out between clicks, and that shows them as they sharpen."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from zombie_nb.probability.futures.weighing import Weighing
from zombie_nb.ui.buttons import panel
from zombie_nb.ui.page import attempt

#: In seconds: how long it works before it listens again, and how often it redraws.
SLICE, REDRAW = 0.02, 0.4


class Working:
    def __init__(self, name: str) -> None:
        self.widget = panel(name)
        self._job: Weighing | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    def show(self, html: str) -> None:
        """Drop the work in hand."""
        self._job, self.widget.value = None, html

    def start(self, job: Weighing, draw: Callable[[Weighing], str]) -> None:
        """With no event loop to wait on, there is no page to show it, and nothing is done."""
        self._job, self.widget.value = job, draw(job)
        with suppress(RuntimeError):
            loop = asyncio.get_running_loop()
            self._tasks.add(task := loop.create_task(self._go_on(job, draw)))
            task.add_done_callback(self._tasks.discard)

    async def _go_on(self, job: Weighing, draw: Callable[[Weighing], str]) -> None:
        drawn = monotonic()
        while not job.finished:
            # The pause lets the kernel take a click, and keeps it from filling a shared core.
            await asyncio.sleep(SLICE / 2)
            problem = attempt(lambda: job.work_for(SLICE)) if self._job is job else ""
            if self._job is not job:
                return
            if problem:
                self.show(problem)
            elif job.finished or monotonic() > drawn + REDRAW:
                self.widget.value, drawn = draw(job), monotonic()
