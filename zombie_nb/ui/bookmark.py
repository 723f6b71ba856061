"""Keeps where a page is in its own address, so that a reload of the app comes back to it."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import asdict
from typing import TYPE_CHECKING, Generic, TypeVar

from markupsafe import Markup

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing import links
from zombie_nb.ui.buttons import panel

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

T = TypeVar("T", bound="DataclassInstance")

UNREADABLE = "This address is damaged, so the page could not come back as it was."
#: Room for some thousands of changes to a position. A short address could unpack to megabytes.
_MOST_BYTES = 60_000
_MARK = Markup('<i data-znb-keep="{}" data-znb-value="{}"></i>')


class Bookmark(Generic[T]):
    """One parameter of the address, which holds a dataclass. Put its `widget` on the page."""

    def __init__(self, name: str, kind: type[T]) -> None:
        self._name, self._kind = name, kind
        self.widget = panel("style")

    def keep(self, place: T) -> None:
        text = json.dumps(asdict(place), separators=(",", ":"))
        packed = urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")
        self.widget.value = _MARK.format(self._name, packed)

    def read(self) -> T | None:
        """What the page was opened with. Its types are checked, but anyone can have written it."""
        if not (packed := links.parameter(self._name)):
            return None
        from pydantic import TypeAdapter  # pydantic is slow to import

        try:
            text = zlib.decompressobj().decompress(urlsafe_b64decode(packed + "=="), _MOST_BYTES)
            return TypeAdapter(self._kind).validate_json(text, strict=True)
        except (ValueError, zlib.error):
            raise ZombieError(UNREADABLE) from None
