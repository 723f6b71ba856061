"""The screen on which characters are chosen."""

from collections.abc import Iterator
from functools import cache

from zombie_nb.drawing.art import emblem, halo, paragraph, pill
from zombie_nb.drawing.palette import DANGER, INK, LIT, MIST, NIGHT, PAPER, SOURCES, STEEL, WHITE
from zombie_nb.drawing.scene import Hotspot, Scene
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text, text_width, wrap
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Moment

from ..content.cards import ARMS, CHARACTERS, cancelled, title_of
from ..content.numbers import HAND
from ..rules import hands
from ..view import View
from .icons import weapon_art
from .layout import HEIGHT, WIDTH, button
from .portraits import portrait

_W, _H, _GAP, _Y = 184, 358, 12, 78
_CENTRE = WIDTH / 2
KEEP = (_CENTRE - 110, 500, 220, 38)
_BANDS = {
    "Police": "#b9c9ee",
    "Military": "#cbd3ac",
    "Medical": "#bfe6dc",
    "Fire": "#f5c1b0",
    "Criminal": "#cfcfd6",
    "Gangster": "#ddc4e6",
    "": "#f0dfb8",
}
_NOTICE = (
    "Characters and scenarios follow the published expansion. The base game is our reconstruction."
)
BACKDROP = (Rect(0, 0, WIDTH, HEIGHT, NIGHT), Text(_CENTRE, 554, _NOTICE, 14, MIST))


def card_box(index: int, count: int) -> tuple[float, float, float, float]:
    scale = min(1, 5 / count)
    left = _CENTRE - (count * (_W + _GAP) - _GAP) * scale / 2
    return left + index * (_W + _GAP) * scale, _Y, _W * scale, _H * scale


def scene(moment: Moment[View]) -> Scene:
    view, prompt = moment.view, moment.prompt
    mall, given = view.mall, view.mall.player.cards
    drawn = mall.draw.cards if mall.draw else ()
    verb = prompt.options[0].id.partition(":")[0] if prompt and not prompt.chance else ""
    if prompt and verb == "role":
        given, drawn = (), tuple(option.value for option in prompt.options)
    picked = [index for index in range(len(drawn)) if str(index) in moment.picked]
    kept = tuple(drawn[index] for index in picked)

    who = view.names[mall.active]
    heading = f"{who}'s draw" if mall.draw else f"{who}'s character"
    shapes: list[Shape] = [
        emblem(_CENTRE - text_width(heading, 26, bold=True) / 2 - 24, 30, mall.active, 26),
        Text(_CENTRE, 30, heading, 26, WHITE, bold=True),
    ]
    spots = []
    for place, card in enumerate(given + drawn):
        index, (x, y, w, h) = place - len(given), card_box(place, len(given + drawn))
        chosen = index in picked or (index < 0 and bool(drawn))
        shapes.append(Group(face(card), x, y, w / _W))
        if chosen:
            tag = "Scenario card" if index < 0 else "Keeping"
            shapes += halo(x, y, w, h, 10), pill(x + w / 2, y - 6, tag, 14, LIT, INK)
        if index < 0:
            spots.append(Hotspot(x, y, w, h, info=f"{title_of(card)} is yours to keep."))
        elif verb in ("role", "swap"):
            spots.append(Hotspot(x, y, w, h, play=(f"{verb}:{card}",)))
        elif verb:
            toggled = sorted({*picked} ^ {index})
            spots.append(Hotspot(x, y, w, h, pick=tuple(map(str, toggled))))

    verdict, detail, ink = _verdict(verb, given, drawn, kept)
    if not moment.riddle:
        shapes.append(Text(_CENTRE, 460, verdict, 21, ink, bold=True, fit=WIDTH - 40))
        shapes.append(Text(_CENTRE, 485, detail, 15, MIST, fit=WIDTH - 40))
    id = f"{verb}:{'+'.join(sorted(kept))}"
    if prompt and any(option.id == id for option in prompt.options):
        shapes.append(button(KEEP, "Keep this hand" if verb == "keep" else "Keep, and draw more"))
        spots.append(Hotspot(*KEEP, play=(id,)))
    return Scene(WIDTH, HEIGHT, BACKDROP, tuple(shapes), tuple(spots))


def _verdict(
    verb: str, given: hands.Cards, drawn: hands.Cards, kept: hands.Cards
) -> tuple[str, str, str]:
    """A headline, a line under it, and the headline's colour."""
    hand, wrong = given + kept, "#ff9d8f"
    if verb == "role":
        return "Click the one that you want to be.", "", WHITE
    if refusal := hands.first_clash(given, kept):
        return f"Illegal: {refusal.text}", "Click a card again to put it back.", wrong
    if verb in ("refill", "swap") and not kept and (refusal := hands.first_clash(given, drawn)):
        todo = "Click a card to swap it." if verb == "swap" else "Click the most that go together."
        return "There is no legal hand here.", f"{refusal.text} {todo}", wrong
    if drawn and len(hand) < HAND:
        rules = "Forced cards stay. No Adult with a Child, and no title or career twice."
        more = f"Click {counted(HAND - len(hand), 'card')} to keep." if verb == "keep" else ""
        return more, rules, WHITE
    if drawn and (refusal := hands.why_not(given, drawn, kept)):
        return f"Illegal: {refusal.text}", "Click a card again to put it back.", wrong
    lost = [f"The points bonus of {title_of(card)} is cancelled." for card in cancelled(hand)]
    return f"The {hands.character(hand)}" if hand else "", " ".join(lost), LIT


@cache
def face(id: str) -> tuple[Shape, ...]:
    card, middle = CHARACTERS[id], _W / 2
    known = f"Published: {card.published}." if card.published else ""
    footnote = paragraph(0, 0, _W - 14, known, 12, STEEL)
    room = 68 if id in ARMS else 156 - 16 * len(footnote)
    fits = (n for n in range(14, 7, -1) if len(wrap(card.text, n, _W - 16)) * (n + 4) <= room)
    size = next(fits, 7)
    return (
        Rect(0, 0, _W, _H, PAPER, INK, 2, 10),
        Text(middle, 23, card.title, 17, INK, bold=True, fit=_W - 14),
        Rect(8, 40, _W - 16, 100, _BANDS[card.career], radius=6),
        Group(portrait(id), middle, 92, 2.4),
        *_traits(card.traits),
        *paragraph(middle, 182, _W - 16, card.text, size, INK),
        *_weapon(id),
        Group(tuple(footnote), middle, _H - 14 - 16 * len(footnote)),
        Text(middle, _H - 13, card.source, 13, SOURCES[card.source], bold=True),
    )


def _traits(traits: list[str]) -> Iterator[Shape]:
    for n, trait in enumerate(traits):
        x = _W / 2 + (78 if len(traits) < 3 else 59) * (n - (len(traits) - 1) / 2)
        yield pill(
            x, 156, trait, 13 if len(traits) < 3 else 10, DANGER if trait == "Forced" else STEEL
        )


def _weapon(id: str) -> Iterator[Shape]:
    if id in ARMS:
        yield Rect(8, 244, _W - 16, 56, "#ece4d0", radius=6)
        yield Group(weapon_art(CHARACTERS[id].weapon), 29, 272, 0.85)
        yield Text(112, 255, ARMS[id].title, 14, INK, bold=True, fit=124)
        yield from paragraph(112, 272, 124, ARMS[id].text, 13, INK)
