"""The colours of each kind of shop."""

from typing import NamedTuple

from zombie_nb.engine.streams import Stream

from ..content import CONTENT
from ..content.plan import Area

WALKWAY = "#efe9dc"
#: Each store's floor, and the colour of its sign and its goods.
_LIVERY = {
    "bathroom": ("#cfe6ea", "#2f7583"),
    "books": ("#dcc9ac", "#7a4a24"),
    "boutique": ("#ecd0dd", "#a03a6e"),
    "cafe": ("#dfc4a4", "#6d4328"),
    "electronics": ("#c3cde6", "#34489b"),
    "florist": ("#d3e3c4", "#3d7340"),
    "food-court": ("#f4dfb8", "#b1491c"),
    "fountain": (WALKWAY, "#2a6f96"),
    "hardware": ("#d4d2cc", "#a8500f"),
    "music": ("#d6c9e6", "#5f3d99"),
    "newsstand": ("#d9dbe0", "#454c5c"),
    "pharmacy": ("#cde7dc", "#1d7560"),
    "plaza": (WALKWAY, "#6b6454"),
    "sports": ("#e9cfa6", "#a3361f"),
    "toys": ("#f3e6a8", "#b8322f"),
}
_SHOPS = ("books", "hardware", "newsstand", "pharmacy", "toys")


class Livery(NamedTuple):
    floor: str
    goods: str


def look(area: Area) -> str:
    """Whose colours and fittings a tile has. A pack's new one is a shop with shelves."""
    usual = area.tile if area.tile in _LIVERY else Stream(0, area.tile).choice(_SHOPS)
    return str(CONTENT["tiles"][area.tile].get("look", usual))


def livery(area: Area) -> Livery:
    return Livery(*_LIVERY[look(area)])
