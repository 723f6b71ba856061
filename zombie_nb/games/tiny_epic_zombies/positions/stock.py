"""What a position has until it says otherwise.

The mall is this one. Capitals are the Courtyard's rooms.

    nw Crafts (leaf)    111  111  311    n Sporting (leaf)     ne Galleria (moon)
                        222  122  321
                        233  333  222

    w Amp's (sun)       113  NNE  221                          e Parking (moon)
                        123  WCE  221
                        123  WSS  331

    sw Jewelers (sun)   133  332  233    s Departmart (drop)   se Food Court (drop)
                        112  122  213
                        122  112  111
"""

from collections.abc import Collection, Iterable

from ..content.parts import MALL_CARDS, OBJECTIVE_SIDES, OBJECTIVES_DRAWN, PLAYER_CARDS


def _preferring(wanted: Iterable[str], boxed: Collection[str]) -> tuple[str, ...]:
    """All that the box has, with these at the front. A pack may have removed some of them."""
    return tuple(id for id in dict.fromkeys((*wanted, *boxed)) if id in boxed)


_FACES = (
    "crafts", "sports", "galleria", "parking", "food-court", "departmart", "jewelers",
    "electronics",
)  # fmt: skip
MALL = tuple(_preferring(_FACES, faces)[0] for faces in MALL_CARDS.values())

#: None of the first five does anything unless a position goes out of its way.
CAST = _preferring(("teacher", "janitor", "mechanic", "doctor", "hippie"), PLAYER_CARDS)
ROLES, LEADER = CAST[:4], CAST[4]


def objectives_with(chosen: Iterable[str] = ()) -> tuple[str, ...]:
    """These, and for the rest those that put the fewest tokens on the map."""
    wanted = *chosen, "helicopter", "cdc", "arsenal"
    return _preferring(wanted, OBJECTIVE_SIDES)[:OBJECTIVES_DRAWN]
