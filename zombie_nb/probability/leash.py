"""Stops a pupil's function that never returns, even one that loops without rolling."""

import sys
from collections.abc import Callable
from time import monotonic
from types import FrameType
from typing import Any, TypeVar

from zombie_nb.engine.errors import ZombieError

T = TypeVar("T")

#: How many lines, and how many seconds, one call may run for.
LINES = 400_000
SECONDS = 1.2


class _Tug(BaseException):
    """Passes through the rule's own `except Exception`."""

    def __init__(self, leash: "Leash", frame: FrameType) -> None:
        self.leash, self.frame = leash, frame

    def __del__(self) -> None:
        # Python drops a tracer that raises. If a bare `except:` swallowed this, trace again.
        if self.leash.held:
            frame: FrameType | None = self.frame
            while frame and frame.f_code is not Leash.run.__code__:
                frame.f_trace, frame = self.leash.on_line, frame.f_back
            sys.settrace(self.leash.on_call)


class Leash:
    """Counts the lines that a function runs. Unlike an alarm signal, that works on any thread."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.held = False
        self._lines, self._seconds, self._last = 0, 0.0, 0.0
        self._debugger: Any = None

    def run(self, rule: Callable[..., T], /, *args: Any, **keywords: Any) -> T:
        self._lines, self._seconds, self._last = 0, 0.0, monotonic()
        self.held, self._debugger = True, sys.gettrace()
        sys.settrace(self.on_call)
        try:
            return rule(*args, **keywords)
        except (_Tug, RecursionError):
            self.held = False
            raise ZombieError(
                f"“{self.name}” never ends, or takes far too long. Check that every loop can stop: "
                "something in its condition must change each time round."
            ) from None
        finally:
            self.held = False
            sys.settrace(self._debugger)

    def slack(self, work: Callable[..., T], *args: Any) -> T:
        """Run our own code untraced, which is several times faster."""
        tracer = sys.gettrace()
        sys.settrace(self._debugger)
        try:
            return work(*args)
        finally:
            sys.settrace(tracer)

    def on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        module = frame.f_globals.get("__name__", "")
        if module == "random":
            raise foreign_luck(self.name)
        return None if module.startswith("zombie_nb.") else self.on_line

    def on_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        now = monotonic()
        # One long gap may only mean that the computer slept.
        self._seconds += min(now - self._last, SECONDS / 2)
        self._lines, self._last = self._lines + 1, now
        if event == "line" and (self._lines > LINES or self._seconds > SECONDS):
            raise _Tug(self, frame)
        return self.on_line


def foreign_luck(name: str) -> ZombieError:
    return ZombieError(
        f"“{name}” uses the random module, whose luck cannot be counted. "
        "Use dice.roll, dice.pool, dice.chance or dice.pick."
    )
