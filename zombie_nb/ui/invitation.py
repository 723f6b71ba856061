"""Three ways to the same table or class: a QR code, a link and a short code."""

from functools import lru_cache
from urllib.parse import parse_qs, urlsplit

from markupsafe import Markup

from zombie_nb.templates import render


@lru_cache(maxsize=4)
def invitation(code: str, link: str | None, *, reaches_others: bool) -> Markup:
    """Styled by `invitation.css`. Without a link, only pages that share our folder can join."""
    address = urlsplit(link or "")
    return render(
        "ui/invitation.html",
        code=code,
        link=link,
        qr_code=link and qr_code(link),
        server=address.netloc,
        token=parse_qs(address.query).get("token", [""])[0],
        # Only our own server knows a class by its code alone.
        short="class" in parse_qs(address.query) and address.path.startswith("/voila/"),
        reaches_others=reaches_others,
    )


def qr_code(link: str) -> str:
    """As the address of an image."""
    import segno

    return segno.make(link).svg_data_uri(omitsize=True, light="#fff")
