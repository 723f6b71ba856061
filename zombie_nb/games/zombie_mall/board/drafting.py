"""The cards from which a character is made. They lie over the map."""

from dataclasses import replace

from zombie_nb.drawing.palette import BAD, DANGER, INK, LIT, MIST, PAPER, SAFE, STEEL, WHITE
from zombie_nb.drawing.shapes import Art, Group, Path, Rect, circle
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Moment
from zombie_nb.kit.panels.parts import Heading, Icon, Line, Panel, Part, Row, Stack

from ..content.cards import ARMS, CHARACTERS, cancelled, title_of
from ..content.numbers import HAND
from ..rules import hands
from ..view import View
from .icons import weapon_art
from .portraits import portrait

_BANDS = {
    "Police": "#b9c9ee",
    "Military": "#cbd3ac",
    "Medical": "#bfe6dc",
    "Fire": "#f5c1b0",
    "Criminal": "#cfcfd6",
    "Gangster": "#ddc4e6",
    "": "#f0dfb8",
}
_CHOSEN, _INSET = "#ffdf80", "#ece4d0"
_TICKED = circle(10, 10, 11, SAFE, WHITE, 1.5), Path("M4.5 10L8.5 14.5L15.5 5.5", "", WHITE, 3)
RULES = Panel(
    (
        Heading("Making a character"),
        Line("Forced cards stay. No Adult with a Child, and no title or career twice.", MIST),
    )
)


def card_name(place: int) -> str:
    return f"card {place + 1}"


def panels(moment: Moment[View]) -> tuple[Panel, ...]:
    """The active player's cards, and what those chosen so far would make."""
    mall, given = moment.view.mall, moment.view.mall.player.cards
    drawn = mall.draw.cards if mall.draw else ()
    verb = next(iter(moment.options), "").partition(":")[0]
    if verb == "role":
        given, drawn = (), tuple(option.value for option in moment.options.values())
    picked = {index for index in range(len(drawn)) if str(index) in moment.picked}
    cards = [_face(card, moment.portrait, "Already yours" * bool(drawn)) for card in given]
    for index, card in enumerate(drawn):
        shown = _face(card, moment.portrait, "Keeping" * (index in picked))
        if verb in ("role", "swap"):
            shown = replace(shown, play=(f"{verb}:{card}",))
        elif verb:
            shown = replace(shown, pick=tuple(map(str, sorted(picked ^ {index}))))
        cards.append(shown)
    named = tuple(replace(card, name=card_name(place)) for place, card in enumerate(cards))
    if moment.riddle or verb == "role" or not cards:
        return named
    kept = tuple(drawn[index] for index in sorted(picked))
    return *named, *_verdict(moment, verb, given, drawn, kept)


def _verdict(
    moment: Moment[View], verb: str, given: hands.Cards, drawn: hands.Cards, kept: hands.Cards
) -> tuple[Panel, ...]:
    hand, id = given + kept, f"{verb}:{'+'.join(sorted(kept))}"
    lost = (Line(f"The points bonus of {title_of(c)} is cancelled.", INK) for c in cancelled(hand))
    if id in moment.options:
        label = moment.options[id].label + (", and draw more" if verb == "refill" else "")
        parts = Heading(label, INK), *lost
        return (Panel(parts, centred=True, fill=LIT, play=(id,), place="question"),)
    refusal = hands.first_clash(given, kept)
    if drawn and len(hand) >= HAND:
        refusal = hands.why_not(given, drawn, kept)
    if refusal:
        line = Line(f"{refusal.text} Choose a card again to put it back.", BAD)
    elif verb in ("refill", "swap") and not kept and (refusal := hands.first_clash(given, drawn)):
        todo = "a card to swap it" if verb == "swap" else "the most that go together"
        line = Line(f"{refusal.text} Choose {todo}.", BAD)
    elif verb == "keep" and kept:
        line = Line(f"Choose {counted(HAND - len(hand), 'more card')}.", LIT)
    else:
        return ()
    return (Panel((line,), place="question"),)


def framed(id: str) -> Art:
    """A portrait, on its career's colour."""
    band = Rect(-20, -20, 40, 40, _BANDS[CHARACTERS[id].career], radius=5)
    return band, Group(portrait(id), 0, 1, 0.95)


def _face(id: str, small: bool, held: str = "") -> Panel:
    """`held` says why it is ticked. Small cards all fit on a phone at once."""
    card, art = CHARACTERS[id], framed(id) + _TICKED * bool(held)
    title: list[Part] = [Heading(card.title, INK)]
    if card.traits:
        title.append(Line(" · ".join(card.traits), DANGER if card.forced else STEEL))
    weapon = f"{ARMS[id].title}: {ARMS[id].text}" if id in ARMS else ""
    parts: list[Part]
    if small:
        words = Line(f"{card.text} {weapon}".strip(), INK)
        parts = [Row((Icon(art, 32, held), Stack(tuple(title)))), words]
    else:
        parts = [Icon(art, 72, held), *title, Line(card.text, INK)]
        if weapon:
            arms = Icon(weapon_art(card.weapon), 26), Line(weapon, INK)
            parts.append(Stack(arms, centred=True, fill=_INSET))
    known = f"Published: {card.published}." if card.published else ""
    fill = _CHOSEN if held else PAPER
    return Panel(tuple(parts), known, not small, fill, source=card.source, place="over")
