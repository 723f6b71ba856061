"""The words on each option. The rules say which of them are on offer."""

from typing import NamedTuple

from zombie_nb.engine.prompts import Option
from zombie_nb.kit.actions import button

from ..content.parts import CARDS, KINDS, LOCATIONS, PLACES, card_name
from ..state import Purpose

WAYS: dict[Purpose, str] = {"truck": "for", "chief": "for", "victim": "against"}


class Use(NamedTuple):
    """A card, and for Hidden the kind of character that hides."""

    card: str
    kind: str = ""


class Move(NamedTuple):
    kind: str
    to: int
    sprint: bool = False


@button
def place(kind: str, location: int, one_of_many: bool) -> Option[tuple[str, int]]:
    name, room = KINDS[kind].name, LOCATIONS[location]
    return Option(
        f"place:{kind}:{location}",
        f"{name} to {room}",
        (kind, location),
        path=(name,) if one_of_many else (),
        short=f"{name}: {room.name}",
    )


@button
def card(id: str, warning: str = "", hiding: str = "") -> Option[Use]:
    return Option(
        f"play:{id}:{hiding}" if hiding else f"play:{id}",
        f"Hide your {KINDS[hiding].name}" if hiding else f"Play {card_name(id)}",
        Use(id, hiding),
        note=CARDS[id].text,
        warning=warning,
        secret=True,
    )


@button
def vote(purpose: Purpose, seat: int, name: str) -> Option[int]:
    return Option(f"vote:{seat}", f"Vote {WAYS[purpose]} {name}", seat)


@button
def keep(card: str) -> Option[str]:
    return Option(f"keep:{card}", f"Keep {card_name(card)}", card, note=CARDS[card].text)


@button
def give(card: str, seat: int, name: str, one_of_many: bool) -> Option[tuple[str, int]]:
    return Option(
        f"give:{card}:{seat}",
        f"Give {card_name(card)} to {name}",
        (card, seat),
        path=(f"Give {card_name(card)}",) if one_of_many else (),
        short=f"to {name}" if one_of_many else "",
    )


@button
def go(location: int, has_room: bool) -> Option[int]:
    label, note = f"Go to {PLACES[location]}", "" if has_room else "full now"
    return Option(f"go:{location}", label, location, short=_numbered(location), note=note)


def zombie(location: int) -> Option[int]:
    label = f"Send it to {PLACES[location]}"
    return Option(f"zombie:{location}", label, location, short=_numbered(location))


@button
def move(kind: str, start: int, end: int) -> Option[Move]:
    label, note = f"Move your {KINDS[kind].name}", f"from {PLACES[start]}"
    return Option(f"move:{kind}", label, Move(kind, end), note=note)


@button
def sprint(kind: str, start: int, end: int) -> Option[Move]:
    return Option(
        f"sprint:{kind}:{end}",
        f"Sprint: {KINDS[kind].name} to {PLACES[end]}",
        Move(kind, end, sprint=True),
        path=("Play Sprint", KINDS[kind].name),
        short=_numbered(end),
        note="stay put" if end == start else "",
        secret=True,
    )


@button
def lose(kind: str) -> Option[str]:
    return Option(f"lose:{kind}", f"Lose your {KINDS[kind].name}", kind, note=KINDS[kind].summary)


def _numbered(location: int) -> str:
    return f"{location} {LOCATIONS[location].name}"
