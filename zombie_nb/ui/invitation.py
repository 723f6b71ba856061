"""Three ways to the same table or class: a QR code, a link and a short code."""

from functools import lru_cache
from urllib.parse import parse_qs, urlsplit

from markupsafe import Markup

from zombie_nb.drawing.html import tag

_QR = Markup('<img alt="QR code of the link" src="{}">')
_LINK = Markup('<a href="{0}" target="_blank" rel="noopener">{0}</a>')
_NOT_SHARED = (
    "Other devices cannot reach this server. To let them, start it again as "
    "zombie-nb --host 0.0.0.0, and continue from the home page."
)


@lru_cache(maxsize=4)
def invitation(code: str, link: str | None, *, reaches_others: bool) -> Markup:
    """Styled by `invitation.css`. Without a link, only pages that share our folder can join."""
    import segno

    ways = [_by_hand(link), tag("b", "znb-code", code)]
    picture = []
    if link:
        picture.append(_QR.format(segno.make(link).svg_data_uri(omitsize=True, light="#fff")))
        ways += [tag("p", "", "or scan the picture, or open"), _LINK.format(link)]
    if link and not reaches_others:
        ways.append(tag("div", "znb-note", _NOT_SHARED))
    if not link:
        alone = "Only pages on this server can join. On Binder each visitor has their own."
        ways.append(tag("div", "znb-note", alone))
    return tag("div", "znb-invitation", *picture, tag("div", "", *ways))


def _by_hand(link: str | None) -> Markup:
    """A laptop scans nothing, and the whole link is too long to copy from a projector."""
    parts = urlsplit(link or "")
    if not (token := parse_qs(parts.query).get("token")):
        return tag("p", "", "On the home page choose Join, and type")
    steps = "Open ", tag("b", "", parts.netloc), " with the token ", tag("b", "", token[0])
    return tag("p", "", *steps, ". Choose Join, and type")
