"""Follows one call of a pupil's function, to stop it if it never returns or takes foreign luck."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dis import opmap
from time import monotonic
from types import FrameType
from typing import Any, TypeVar

from zombie_nb.engine.errors import ZombieError
from zombie_nb.probability import foreign

T = TypeVar("T")

#: How many lines one call may run.
LINES = 400_000
#: The least time after which lines that crawl, or sleep, are given up on.
SECONDS = 10.0
#: A hundred times what a line takes, so that a busy computer is no reason to give up.
_SECONDS_A_LINE = 1e-4
#: `while True: pass` is a jump to itself, for which Python 3.11 reports no line.
_SPIN = bytes([opmap["JUMP_BACKWARD"], 1]) if sys.version_info < (3, 12) else None


def crawls(lines: int, seconds: float) -> bool:
    """Whether lines are so slow that waiting for their count to run out could take hours."""
    return seconds > SECONDS + lines * _SECONDS_A_LINE


@contextmanager
def at_the_ready() -> Iterator[None]:
    """From Python 3.12, turning tracing on or off rewrites all running code. A swap is cheap."""
    debugger = sys.gettrace()
    if sys.version_info >= (3, 12) and debugger is None:
        sys.settrace(lambda frame, event, arg: None)
    try:
        yield
    finally:
        sys.settrace(debugger)


class _Tug(BaseException):
    """Passes through the rule's own `except Exception`."""

    def __init__(self, tracer: "RuleTracer", frame: FrameType) -> None:
        self.tracer, self.frame = tracer, frame

    def __del__(self) -> None:
        # Python drops a tracer that raises. If a bare `except:` swallowed this, trace again.
        if self.tracer.held:
            for frame in _frames_of_the_rule(self.frame):
                frame.f_trace = self.tracer.on_line
            sys.settrace(self.tracer.on_call)


class RuleTracer:
    """Counts the lines that a function runs. Unlike an alarm signal, that works on any thread."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.held = False
        #: How many lines the last call ran, and a number that tells one path from another.
        self.lines = self.path = 0
        #: True within an import or our own code, whose work is not the rule's.
        self.aside = False
        #: Whether to follow calls of built-ins too, which doubles a call's cost.
        self.listening = True
        self._seconds = self._last = 0.0
        self._luck: str | None = None

    def run(self, rule: Callable[[], T]) -> T:
        self.lines, self.path, self._seconds, self._last = 0, 0, 0.0, monotonic()
        self.held, self.aside, self._luck = True, False, None
        # A debugger or coverage is put back afterwards. cProfile could not be, so it is left on.
        debugger, listen = sys.gettrace(), self.listening and sys.getprofile() is None
        try:
            sys.settrace(self.on_call)
            if listen:
                sys.setprofile(self._on_builtin)
            return rule()
        except (_Tug, RecursionError):
            self.held = False
            raise self._endless() from None
        finally:
            self.held = False
            if listen:
                sys.setprofile(None)
            sys.settrace(debugger)
            if self._luck:  # however the call ended
                raise foreign.refusal(self.name, self._luck) from None

    def on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        if self.aside:
            return None
        module = str(frame.f_globals.get("__name__"))
        if module.startswith(("zombie_nb.", "importlib.")):
            # The dice step aside by themselves, once they have read the items to pick from.
            if module.startswith("zombie_nb.probability."):
                return None
            self.aside, frame.f_trace_lines = True, False
            return self._on_leaving
        if module == "random":
            self._luck = self._luck or foreign.RANDOM
        if _SPIN and _SPIN in frame.f_code.co_code:
            frame.f_trace_opcodes = True
        return self.on_line

    def on_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.lines += 1
        self.path += frame.f_lasti
        now = monotonic()
        # One long gap may only mean that the computer slept.
        gap, self._last = now - self._last, now
        self._seconds += gap if gap < SECONDS / 2 else SECONDS / 2
        over = self.lines > LINES or (self._seconds > SECONDS and crawls(self.lines, self._seconds))
        if over and event in ("line", "opcode"):
            raise _Tug(self, frame)
        return self.on_line

    def _on_leaving(self, frame: FrameType, event: str, arg: Any) -> Any:
        self.aside = event != "return"
        return self._on_leaving

    def _on_builtin(self, frame: FrameType, event: str, arg: Any) -> None:
        if event == "c_call" and (source := foreign.drawn_by(arg, frame)) and not self._luck:
            # Many a library seeds a generator as it is imported.
            files = (each.f_code.co_filename for each in _frames_of_the_rule(frame))
            if not any(file.startswith("<frozen importlib") for file in files):
                self._luck = source

    def _endless(self) -> ZombieError:
        if crawls(self.lines, self._seconds):
            return ZombieError(
                f"One call of “{self.name}” was stopped after more than {SECONDS:g} seconds. "
                "Check that every loop can stop, and take out any waiting or very slow step."
            )
        return ZombieError(
            f"“{self.name}” never ends, or takes far too many steps. Check that every loop can "
            "stop: something in its condition must change each time round."
        )


def _frames_of_the_rule(frame: FrameType | None) -> list[FrameType]:
    frames = []
    while frame and frame.f_code is not RuleTracer.run.__code__:
        frames.append(frame)
        frame = frame.f_back
    return frames
