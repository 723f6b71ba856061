"""A page's long run, done in slices so that the page still hears a click on Stop."""

from collections.abc import Callable

#: How long a run works between repaints, in seconds.
SLICE = 0.15


class Job:
    def __init__(self, start_work: Callable[[], None]) -> None:
        self._start_work = start_work
        self._more: Callable[[], bool] | None = None

    def __bool__(self) -> bool:
        return self._more is not None

    def start(self, more: Callable[[], bool]) -> None:
        """`more` does one slice, and says whether there is more to do."""
        self._more = more
        self._start_work()

    def stop(self) -> None:
        self._more = None

    def work(self) -> None:
        more, self._more = self._more, None  # so that a fault ends it
        if more and more():
            self._more = more
