"""A `Mirror`'s storage: the browser's IndexedDB. Only Pyodide can import this."""

from collections.abc import Awaitable, Callable
from importlib.resources import files
from typing import Any

from pyodide.code import run_js
from pyodide.ffi import JsException, create_proxy, to_js

from zombie_nb.sharing.mirror import Copy, Refused

_FULL = "This browser's storage is full, so your work is not being kept."
_SHUT = "This browser does not let the page store anything, so your work is not being kept."
_ADVICE = "Before you leave, save your game or write down your lesson's code."


class IndexedDB:
    """`on_change` is given the name of each file that another tab stores."""

    def __init__(self, title: str, on_change: Callable[[str], None]) -> None:
        script = files(__package__).joinpath("indexed_db.js").read_text("utf-8")
        self._files = run_js(script)(title, create_proxy(on_change))

    async def names(self) -> list[str]:
        return list(await _explained(self._files.names()))

    async def exchange(self, name: str, known: str, fresh: Copy | None) -> Copy | None:
        stored = await _explained(self._files.exchange(name, known, *map(to_js, fresh or ())))
        return Copy(stored.mark, stored.data.to_bytes()) if stored else None


async def _explained(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except JsException as error:
        cause = _FULL if "QuotaExceededError" in str(error) else _SHUT
        raise Refused(f"{cause} {_ADVICE}") from None
