"""Spots luck that isn't from `dice`: a call that draws some, or a generator that has moved."""

import gc
import os
import pickle
import sys
import time
from collections import deque
from collections.abc import Iterator, Mapping
from datetime import date, datetime
from itertools import islice
from random import Random
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from zombie_nb.engine.errors import ZombieError

RANDOM, NUMPY, CLOCK = "the random module", "numpy's random numbers", "the clock"
SYSTEM = "the computer's own random numbers"

_TIMERS = "time", "monotonic", "perf_counter", "process_time", "thread_time", "clock_gettime"
_CLOCKS = {*_TIMERS, *(f"{timer}_ns" for timer in _TIMERS), "localtime", "gmtime", "strftime"}
_SOURCES: dict[object, str] = {
    **{call: CLOCK for name, call in vars(time).items() if name in _CLOCKS},
    **dict.fromkeys((datetime.now, datetime.today, date.today), CLOCK),
    **{call: SYSTEM for name, call in vars(os).items() if name in ("urandom", "getrandom")},
}
#: How many objects to look through for generators, and how many of one object's parts.
_MOST_OBJECTS, _MOST_PARTS = 2000, 200


def refusal(name: str, source: str) -> ZombieError:
    return ZombieError(
        f"“{name}” takes luck from {source}, and that luck cannot be counted. "
        "Use dice.roll, dice.pool, dice.chance or dice.pick."
    )


def drawn_by(builtin: Any, caller: FrameType) -> str | None:
    """The source of luck that a call of this built-in draws on, if any."""
    if isinstance(builtin.__self__, Random):
        return RANDOM
    source = _SOURCES.get(builtin)
    # Libraries read the clock in passing, as `logging` does.
    return None if source is CLOCK and not _is_own(caller.f_globals) else source


class Generators:
    """The random generators within a rule's reach. numpy's calls cannot be seen, but these move."""

    def __init__(self, *roots: object) -> None:
        self._states = [(each, _state(each)) for each in _reachable(roots)]

    def moved(self) -> str | None:
        for each, state in self._states:
            if _state(each) != state:
                return RANDOM if isinstance(each, Random) else NUMPY
        return None


def _state(generator: Any) -> object:
    if isinstance(generator, Random):
        return Random.getstate(generator)
    return pickle.dumps(generator.state)


def _reachable(roots: tuple[object, ...]) -> Iterator[object]:
    kinds = Random, getattr(sys.modules.get("numpy.random"), "BitGenerator", Random)
    # With each object go the names that its function uses, which say where to look in a module.
    waiting: deque[tuple[Any, tuple[str, ...]]] = deque((root, ()) for root in roots)
    seen: dict[object, object] = {}
    while waiting and len(seen) < _MOST_OBJECTS:
        each, names = waiting.popleft()
        kind = type(each)
        mark = (id(each), names) if issubclass(kind, ModuleType) else id(each)
        if mark in seen:
            continue
        seen[mark], parts = each, []
        if issubclass(kind, kinds):
            yield each
        elif issubclass(kind, ModuleType):
            parts = _named(names, vars(each))
        elif kind is not FunctionType:
            parts = gc.get_referents(each)
        elif _is_own(each.__globals__):
            names = tuple(_names(each.__code__))
            parts = [each.__closure__, each.__defaults__, each.__kwdefaults__, vars(each)]
            parts += _named(names, each.__globals__) + _named(names, sys.modules)
        waiting.extend((part, names) for part in islice(parts, _MOST_PARTS))


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _named(names: tuple[str, ...], space: Mapping[str, Any]) -> list[Any]:
    return [space[name] for name in names if name in space]


def _is_own(module: Mapping[str, Any]) -> bool:
    """Whether these are the globals of the user's code, and not of Python's or a package's."""
    package = str(module.get("__name__")).partition(".")[0]
    installed = package in sys.stdlib_module_names or "-packages" in str(module.get("__file__"))
    return package == "__main__" or not (installed or package == "zombie_nb")
