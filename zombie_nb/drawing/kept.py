"""Most of a picture is as it was a move ago, so its parts are drawn once and kept."""

from collections.abc import Callable, Iterable
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def kept(make: Callable[P, Iterable[T]]) -> Callable[P, tuple[T, ...]]:
    """The same arguments, which must be hashable, give the very same shapes."""

    @wraps(make)
    def drawn(*args: P.args, **kwargs: P.kwargs) -> tuple[T, ...]:
        return tuple(make(*args, **kwargs))

    return cast("Callable[P, tuple[T, ...]]", lru_cache(maxsize=512)(drawn))
