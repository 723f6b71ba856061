"""Keeps where a page is in its own address, so that a reload of the app comes back to it."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import asdict
from typing import TYPE_CHECKING, Generic, TypeVar

from traitlets import Unicode

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing import links
from zombie_nb.ui.scripted import Scripted

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")

UNREADABLE = "This address is damaged, so the page could not come back as it was."
#: Room for some thousands of changes to a position. A short address could unpack to megabytes.
_MOST_BYTES = 60_000


class Bookmark(Scripted, Generic[T]):
    """An unseen widget for one parameter of the address, which holds a dataclass."""

    parameter = Unicode().tag(sync=True)
    packed = Unicode().tag(sync=True)

    def __init__(self, parameter: str, kind: type[T]) -> None:
        super().__init__("unseen", "bookmark.js")
        self.parameter, self._kind = parameter, kind

    def keep(self, place: T) -> None:
        text = json.dumps(asdict(place), separators=(",", ":"))
        self.packed = urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")

    def read(self) -> T | None:
        """What the page was opened with. Its types are checked, but anyone can have written it."""
        if not (packed := links.parameter(self.parameter)):
            return None
        from pydantic import TypeAdapter  # pydantic is slow to import

        try:
            text = zlib.decompressobj().decompress(urlsafe_b64decode(packed + "=="), _MOST_BYTES)
            return TypeAdapter(self._kind).validate_json(text, strict=True)
        except (ValueError, zlib.error):
            raise ZombieError(UNREADABLE) from None
