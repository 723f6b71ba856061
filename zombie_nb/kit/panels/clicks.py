"""What a click on a panel does. It is told as a hotspot, so a page treats it as it does a board."""

from collections.abc import Iterable, Iterator

from zombie_nb.drawing.scene import Hotspot
from zombie_nb.engine.rules import SOURCES

from .parts import Columns, Icon, Part, Row, Stack


def move(part: Part) -> Hotspot | None:
    if isinstance(part, Stack) and (part.play or part.pick is not None):
        return Hotspot(0, 0, 0, 0, part.play, part.pick)
    return None


def about(part: Part) -> Hotspot | None:
    """A button can hold no other, so one that makes a move also tells of all that is in it."""
    told = dict.fromkeys(_info(each) for each in (within([part]) if move(part) else [part]))
    info = " ".join(filter(None, told))
    return Hotspot(0, 0, 0, 0, info=info) if info else None


def hotspots(parts: Iterable[Part]) -> list[Hotspot]:
    return [spot for part in within(parts) for spot in (move(part), about(part)) if spot]


def within(parts: Iterable[Part]) -> Iterator[Part]:
    """These parts and all that they hold, in the order of reading."""
    for part in parts:
        yield part
        if isinstance(part, Row | Columns | Stack):
            yield from within(part.parts)
        if isinstance(part, Row):
            yield from within(part.aside)


def _info(part: Part) -> str:
    if isinstance(part, Stack):
        return f"{part.info} {SOURCES[part.source] if part.source else ''}".strip()
    return part.info if isinstance(part, Icon) else ""
