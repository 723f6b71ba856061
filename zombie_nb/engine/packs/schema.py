"""Offered by the first release. Its home is `zombie_nb.storage.packs.schema`."""

from zombie_nb.storage.packs.schema import (
    Faces,
    Id,
    Mistake,
    Name,
    Source,
    Table,
    Text,
    between,
    must_name,
    sized,
)

__all__ = [
    "Faces",
    "Id",
    "Mistake",
    "Name",
    "Source",
    "Table",
    "Text",
    "between",
    "must_name",
    "sized",
]
