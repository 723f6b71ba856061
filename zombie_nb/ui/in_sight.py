"""Has the page scroll to the reply to a click, which may be drawn a screen away from it."""

from itertools import count

from markupsafe import Markup

# Numbered, since a page is sent nothing when it is given the same reply twice.
_numbers = count()


def in_sight(reply: Markup) -> Markup:
    return reply + Markup('<i data-znb-reveal="{}"></i>').format(next(_numbers)) if reply else reply
