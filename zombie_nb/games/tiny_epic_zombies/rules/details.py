"""What events tell the board, beyond the position."""

from typing import NamedTuple


class Here(NamedTuple):
    """Something happened in this room, which a word or two sums up."""

    room: int
    words: str = ""
    good: bool = True


class Moved(NamedTuple):
    """A human, or with no number a zombie or a soldier, went from room to room."""

    human: int | None
    start: int
    end: int


class Killed(NamedTuple):
    """Zombies died in these rooms, shot from `start` or fought with the die showing `face`."""

    rooms: tuple[int, ...]
    start: int | None = None
    face: str = ""
    #: What the fight cost the human.
    wounds: int = 0


class Hurt(NamedTuple):
    """A human took wounds, perhaps from the die showing `face`."""

    room: int
    human: int
    wounds: int
    face: str = ""


class Completed(NamedTuple):
    """An objective was completed in this room."""

    room: int


class Eaten(NamedTuple):
    room: int
    human: int


class Breach(NamedTuple):
    """The barricade fell, and a survivor was taken."""

    room: int


class Rolled(NamedTuple):
    room: int
    face: str


class Flow(NamedTuple):
    """A zombie came through these stores to a room, or with no room to the barricade."""

    stores: tuple[int, ...]
    room: int | None
