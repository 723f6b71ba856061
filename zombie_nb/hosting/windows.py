"""Two things that a server on Windows needs. Elsewhere they do no harm."""

import asyncio
import mimetypes
import select
import selectors
import time
from selectors import EVENT_READ, EVENT_WRITE, SelectorKey

#: What pages load, and not every Python has in its own table.
_MORE_TYPES = {
    ".eot": "application/vnd.ms-fontobject",
    ".map": "application/json",
    ".ttf": "font/ttf",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
#: On Windows, `select` raises if it is given more. A new browser takes about 12.
_SOCKETS_AT_ONCE = 512
_PAUSE_SECONDS = 0.01


def correct_file_types() -> None:
    """Overrule the registry, where any program may have called a script or a picture plain text."""
    pythons_own = mimetypes.MimeTypes().types_map[True]
    for suffix, kind in {**pythons_own, **_MORE_TYPES}.items():
        mimetypes.add_type(kind, suffix)


def roomy_loop() -> asyncio.AbstractEventLoop:
    """An event loop that takes any number of sockets."""
    limited = issubclass(selectors.DefaultSelector, selectors.SelectSelector)
    return asyncio.SelectorEventLoop(_InBatches() if limited else None)


class _InBatches(selectors.SelectSelector):
    """With too many sockets to wait on, it looks at them a batch at a time."""

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        if len(self.get_map()) <= _SOCKETS_AT_ONCE:
            return super().select(timeout)
        keys = list(self.get_map().values())
        starts = range(0, len(keys), _SOCKETS_AT_ONCE)
        ready = [each for at in starts for each in _ready(keys[at : at + _SOCKETS_AT_ONCE])]
        if not ready:
            # The loop takes an early, empty answer calmly, and asks again.
            time.sleep(_PAUSE_SECONDS if timeout is None else min(timeout, _PAUSE_SECONDS))
        return ready


def _ready(keys: list[SelectorKey]) -> list[tuple[SelectorKey, int]]:
    readers = [key.fd for key in keys if key.events & EVENT_READ]
    writers = [key.fd for key in keys if key.events & EVENT_WRITE]
    # Windows reports a failed connection in the third list.
    readable, writable, failed = map(set, select.select(readers, writers, writers, 0))
    writable |= failed
    return [
        (key, EVENT_READ * (key.fd in readable) | EVENT_WRITE * (key.fd in writable))
        for key in keys
        if key.fd in readable or key.fd in writable
    ]
