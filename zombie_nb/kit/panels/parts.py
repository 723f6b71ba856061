"""What a panel is made of. It says what to show and in what order, but never where.

    Panel((Heading("The truck"), check("Keys found", True), Line("Roll a 6 to start it.")))

Colours are the palette's.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, Literal, TypeAlias

from zombie_nb.drawing.art import TICK
from zombie_nb.drawing.palette import GOOD, INK, MIST, PAPER, SLATE, STEEL
from zombie_nb.drawing.shapes import Art, Group, Rect


@dataclass(frozen=True)
class Card:
    title: str
    text: str
    source: str
    #: About 40 square, round its origin.
    art: Art = ()


@dataclass(frozen=True)
class Line:
    """Words, which wrap."""

    text: str
    ink: str = PAPER
    size: ClassVar[int] = 13
    bold: ClassVar[bool] = False


class Heading(Line):
    size, bold = 14, True


class Headline(Line):
    """A result or a number, to be read at a glance."""

    size, bold = 18, True


@dataclass(frozen=True)
class Icon:
    art: Art
    size: float = 20
    #: The picture in words, unless the words beside it say the same.
    says: str = ""
    #: What a click on it tells.
    info: str = ""


@dataclass(frozen=True)
class Marks:
    """Small pictures that are read as one, such as the points left to spend."""

    arts: tuple[Art, ...]
    size: float
    #: Leave it empty only if the words beside it say the same.
    says: str


@dataclass(frozen=True)
class Space:
    text: str = ""
    fill: str = STEEL
    ink: str = MIST
    bold: bool = False
    art: Art = ()


@dataclass(frozen=True)
class Track:
    """Spaces of one width, from side to side."""

    spaces: tuple[Space, ...]
    says: str


@dataclass(frozen=True)
class Chance:
    """A bar, with its percentage."""

    label: str
    chance: Fraction


@dataclass(frozen=True)
class Row:
    """Parts side by side, with those `aside` at the far end."""

    parts: "tuple[Part, ...]"
    aside: "tuple[Part, ...]" = ()


@dataclass(frozen=True)
class Columns:
    """Parts side by side, each as wide as the next."""

    parts: "tuple[Part, ...]"


@dataclass(frozen=True)
class Stack:
    """Parts one above another."""

    parts: "tuple[Part, ...]"
    #: What a click on it tells.
    info: str = ""
    centred: bool = False
    fill: str = ""
    edge: str = ""
    #: Where what it shows comes from, such as "house". A click tells that too, in plain words.
    source: str = ""
    #: What a click on it plays or picks, as for a `Hotspot`. Either makes it a lit button.
    play: tuple[str, ...] = ()
    pick: tuple[str, ...] | None = None


@dataclass(frozen=True)
class Panel(Stack):
    fill: str = SLATE
    #: What a guide points at it by.
    name: str = ""
    #: "beside" the board, which on a phone is a tab away; "over" it, side by side, as cards to
    #: choose from are; or with the "question", which is always in sight, so keep that one short.
    place: Literal["beside", "over", "question"] = "beside"


Part: TypeAlias = Line | Icon | Marks | Track | Chance | Row | Columns | Stack

_UNTICKED = (Rect(-10, -10, 20, 20, "", MIST, 3, 5),)


def check(text: str, met: bool) -> Row:
    """One line of a checklist."""
    if met:
        return Row((Icon(TICK, 16, "Done"), Line(text, GOOD)))
    return Row((Icon(_UNTICKED, 16, "To do"), Line(text)))


def tally(art: Art, held: int, most: int, what: str) -> Marks:
    """One picture for each that could be held, faint for those that are not."""
    faint = (Group(art, alpha=0.2),)
    marks = tuple(art if n < held else faint for n in range(most))
    return Marks(marks, 20, f"{held} of {most} {what}")


def face_up(card: Card, kind: str) -> Panel:
    picture = Stack((Icon(card.art, 52), Line(kind, STEEL)), centred=True)
    words = Stack((Heading(card.title, INK), Line(card.text, INK)))
    return Panel((Row((picture, words)),), fill=PAPER, source=card.source)
