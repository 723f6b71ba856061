"""Shows panels as HTML. Most of one is as it was a move ago, so each part is kept."""

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2s

from markupsafe import Markup

from zombie_nb.drawing import svg
from zombie_nb.drawing.palette import LOOK_HERE
from zombie_nb.drawing.scene import Hotspot
from zombie_nb.drawing.shapes import Art
from zombie_nb.templates import Macros

from .clicks import about, move, within
from .parts import Chance, Columns, Heading, Icon, Line, Marks, Panel, Part, Row, Stack, Track

_html = Macros("kit/panels/parts.html")


def render(panels: Iterable[Panel], *, live: bool = False) -> Markup:
    """Only `live` ones have buttons. Each names its hotspot by `key`, for the page to send back."""
    return Markup().join(_part(panel, live) for panel in panels)


def key(spot: Hotspot | None) -> str:
    return blake2s(repr(spot).encode(), digest_size=6).hexdigest() if spot else ""


@lru_cache(maxsize=2048)
def _part(part: Part, live: bool) -> Markup:
    def each(parts: Iterable[Part]) -> list[Markup]:
        return [_part(inner, live and not move(part)) for inner in parts]

    told = key(about(part)) if live else ""
    match part:
        case Line():
            return _html.line(part, type(part).__name__.lower()) if part.text else Markup()
        case Icon(art, size):
            return _html.icon(part, _picture(art, size), told)
        case Marks(arts, size):
            return _html.marks(part, [_picture(art, size) for art in arts])
        case Track(spaces):
            return _html.track(part, [_picture(s.art, 14) if s.art else "" for s in spaces])
        case Chance(label, chance):
            return _html.chance(label, chance, f"{float(chance):.1%}")
        case Row(parts, aside):
            return _html.row(each(parts), each(aside))
        case Columns(parts):
            return _html.columns(each(parts))
        case Stack(parts):
            played = key(move(part)) if live else ""
            looks = isinstance(part, Panel), part.edge == LOOK_HERE
            return _html.stack(part, *looks, each(parts), _name(part), played, told)


@lru_cache(maxsize=1024)
def _picture(art: Art, size: float) -> Markup:
    return svg.icon(art, 40, size)


def _name(stack: Stack) -> str:
    """Its first heading, or else its first words that are more than a number."""
    lines = [each for each in within([stack]) if isinstance(each, Line) and each.text]
    lines.sort(key=lambda line: (not isinstance(line, Heading), line.text.isdigit()))
    return lines[0].text if lines else "this"
