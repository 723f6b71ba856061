"""What stands and lies on the map."""

from collections.abc import Iterator
from typing import NamedTuple

from zombie_nb.drawing.art import icon
from zombie_nb.drawing.palette import INK, LIT, STEEL, WHITE
from zombie_nb.drawing.shapes import Area, Ellipse, Group, Point, Rect, Shape, Text, text_width

from ..content.parts import CARDS as SEARCH_CARDS
from ..content.parts import DESIGNS, STRONGEST_BARRICADE, TRAPS
from ..content.plan import CENTRE, COURTYARD, RING
from ..rules.powers.abilities import supplies_at_home
from ..state import Human, Mall, Quest
from . import icons
from .figures import ZOMBIE, human_figure, token
from .layout import CARDS, SIGN_H, rooms_of
from .pictures import CARD_ART
from .scenery import MOVABLE, fixture_icon


class Chip(NamedTuple):
    """The copies of one card that wait at a store."""

    design: str
    store: int
    label: str
    area: Area


class Marker(NamedTuple):
    kind: str
    room: int
    quest: Quest
    at: Point


def standing(mall: Mall, room: int, number: int | None = None) -> Point:
    """Where the feet of a human go, or with no number those of a zombie."""
    stage = rooms_of(mall.plan)[room].stage
    here: list[int | None] = [human.number for human in mall.humans_in(room)]
    here += [None] * (room in mall.zombies)
    spacing = min(28, (stage.w - 22) / max(len(here) - 1, 1))
    offset = spacing * (here.index(number) - (len(here) - 1) / 2) if number in here else 0
    return stage.centre[0] + offset, stage.y + stage.h - 6


def markers(mall: Mall) -> list[Marker]:
    """The objectives' tokens. In a race, those of the human whose turn it is."""
    rooms: dict[int, dict[str, Quest]] = {}
    for quest in mall.quests_of(mall.active):
        if quest.objective == "arsenal" and not quest.done:
            rooms.setdefault(CENTRE, {})["crate"] = quest
        for each in quest.tokens:
            if each.holder is None:
                rooms.setdefault(each.room, {})[each.kind] = quest
    found = []
    for room, kinds in rooms.items():
        x, y = rooms_of(mall.plan)[room].spot
        step = 34 if len(kinds) < 3 else 22
        for n, (kind, quest) in enumerate(kinds.items()):
            found.append(Marker(kind, room, quest, (x + step * (n - (len(kinds) - 1) / 2), y)))
    return found


def chips(mall: Mall) -> Iterator[Chip]:
    """Along each store's bottom edge, by name for as long as the names fit."""
    for store in RING:
        designs = [SEARCH_CARDS[card].design for card in mall.waiting[store]]
        counts = {id: f" x{designs.count(id)}" * (designs.count(id) > 1) for id in designs}
        labels = {id: DESIGNS[id].short + n for id, n in counts.items()}
        x, y, w, h = CARDS[store]
        for design in labels:
            if sum(map(_chip_width, labels.values())) > w:
                labels[design] = counts[design].strip()
        squeeze = min(1, w / (sum(map(_chip_width, labels.values())) or 1))
        for design, label in labels.items():
            width = _chip_width(label)
            yield Chip(design, store, label, Area(x, y + h - 10, width - 2, 18))
            x += width * squeeze


def _chip_width(label: str) -> float:
    return 25 + (text_width(label, 13) + 3 if label else 0)


def chip(each: Chip, lit: bool) -> Iterator[Shape]:
    x, y, w, h = each.area
    yield Rect(x, y, w, h, LIT if lit else WHITE, INK, 1.5, 4)
    yield icon(CARD_ART[each.design], x + 11.5, y + h / 2, 16)
    yield Text(x + 22, y + h / 2, each.label, 13, INK, align="left", fit=max(w - 24, 1))


def equipment(mall: Mall) -> Iterator[Shape]:
    """The supply tokens, the vehicle and the traps."""
    rooms = rooms_of(mall.plan)
    for room, ability in mall.plan.abilities.items():
        home = {
            "supplies": supplies_at_home(mall, room),
            "police-car": mall.car == room,
            "motorcycle": not mall.turn.riding,
            "trap": len(mall.traps) < TRAPS,
        }
        if ability in MOVABLE and home[ability]:
            yield fixture_icon(ability, rooms[room].fixture)
    if mall.car is not None and mall.plan.abilities.get(mall.car) != "police-car":
        x, y, w, h = rooms[mall.car].spare or rooms[mall.car].cells[-1]
        yield icon(icons.CAR, x + w - 20, y + h - 15, 32)
    for room in mall.traps:
        x, y = standing(mall, room)
        yield icon(icons.TRAP, x, y - 12, 32)


def figures(mall: Mall) -> Iterator[Shape]:
    for room in sorted(mall.zombies):
        yield Group(ZOMBIE, *standing(mall, room), 1.05)
    for human in sorted(mall.humans, key=lambda each: each.number == mall.playing):
        x, y = standing(mall, human.room, human.number)
        if human.number == mall.playing and mall.stage == "moves":
            yield Ellipse(x, y - 1, 17, 6, LIT, INK, 1.5)
            if mall.turn.riding:
                yield icon(icons.ABILITIES["motorcycle"], x - 18, y - 12, 30)
        yield Group(human_figure(human.number, human.role), x, y)
        # The panel lists all that they carry.
        shown = 2 if len(mall.humans_in(human.room)) == 1 else 0
        for n, kind in enumerate(load(mall, human)[:shown]):
            yield token(kind, x + 16, y - 9 - 13 * n, 19)


def load(mall: Mall, human: Human) -> list[str]:
    held = [t.kind for quest in mall.quests for t in quest.tokens if t.holder == human.number]
    return held + ["crate"] * len(human.supplies)


def barricade(mall: Mall) -> Iterator[Shape]:
    """On the sign of the Courtyard."""
    x, y, w, _ = CARDS[COURTYARD]
    middle = y + SIGN_H / 2
    colour = WHITE if mall.barricade > 1 else "#ff8a7a"
    yield Text(x + 4, middle, f"Barricade {mall.barricade}", 14, colour, True, "left", 84)
    step = 126 / max(STRONGEST_BARRICADE, 6)
    for n in range(STRONGEST_BARRICADE):
        fill, edge = (icons.WOOD, INK) if n < mall.barricade else ("", STEEL)
        yield Rect(x + w - 128 + step * n, y + 4, step - 3, 13, fill, edge, 1.2, 2)
