"""What events and prompts tell the board and the card counter, beyond the position."""

from typing import NamedTuple

from ..content.parts import LOCATIONS


class Spot(NamedTuple):
    """Something happened here, and `zombies` came (or went, if negative)."""

    at: int
    zombies: int = 0


class Arrived(NamedTuple):
    """Each of these dice has just brought a zombie, unless its location is closed."""

    dice: tuple[int, ...]


class Ballots(NamedTuple):
    """Each voter's seat, the seat that they named, and their votes."""

    at: int
    cast: tuple[tuple[int, int, int], ...]


class Moved(NamedTuple):
    seat: int
    kind: str
    start: int
    end: int


class Eaten(NamedTuple):
    seat: int
    kind: str
    at: int


class Played(NamedTuple):
    seat: int
    card: str


class Found(NamedTuple):
    cards: tuple[str, ...]


class Kept(NamedTuple):
    card: str


class Given(NamedTuple):
    card: str


class Searched(NamedTuple):
    """What everyone sees of a search."""

    #: The searcher, and then whoever got the gift.
    takers: tuple[int, ...]
    #: How many cards were drawn, and how many of those had been put under the deck.
    cards: int
    deep: int


class Said(NamedTuple):
    seat: int
    words: str


class Betrayal(NamedTuple):
    """This seat has broken its word."""

    seat: int


#: Each location, where no zombies came or went.
SPOTS = {location: Spot(location) for location in LOCATIONS}
