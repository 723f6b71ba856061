"""What stands and lies in each room, and where. In a crowded room everything is smaller."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from zombie_nb.drawing.shapes import Area

from ..content.plan import CENTRE
from ..state import Human, Mall, Quest
from .layout import Room, rooms_of
from .packing import free_place

#: A figure at its full size, what a load adds to its width, and the odds against a zombie.
FIGURE_W, FIGURE_H, LOAD_W = 28, 50, 18
_ODDS = 35, 31
#: The figures' scale, whether they show their loads, and the tokens' size: the first that fits.
_SIZES = (
    *((1, True, size) for size in (32, 28, 24)),
    (0.84, True, 28),
    *((scale / 100, False, min(scale * 0.3, 24)) for scale in (84, 74, 66, 58, 50, 42, 34, 26)),
)


class Thing(NamedTuple):
    kind: Literal["human", "zombie", "corpse", "token", "trap", "car", "odds"]
    #: A human's number, or the place of a token's quest among the mall's.
    number: int = 0
    #: A token's kind.
    name: str = ""
    laden: bool = False


class Placed(NamedTuple):
    thing: Thing
    room: int
    area: Area


def load(mall: Mall, human: Human) -> list[str]:
    held = [t.kind for quest in mall.quests for t in quest.tokens if t.holder == human.number]
    return held + ["crate"] * len(human.supplies)


def rides(mall: Mall, human: Human) -> bool:
    return mall.turn.riding and human.number == mall.playing


def arrange(mall: Mall, corpses: tuple[int, ...] = (), odds: tuple[int, ...] = ()) -> list[Placed]:
    """`corpses` and `odds` are the rooms that need a place for one of those as well."""
    rooms: dict[int, dict[Thing, None]] = {}
    for room, thing in _things(mall, corpses):
        rooms.setdefault(room, {})[thing] = None
    places = rooms_of(mall.plan)
    return [
        Placed(thing, room, area)
        for room, things in sorted(rooms.items())
        for thing, area in _room(places[room], tuple(things), room in odds)
    ]


def _things(mall: Mall, corpses: tuple[int, ...]) -> Iterator[tuple[int, Thing]]:
    for human in mall.humans:
        laden = bool(load(mall, human)) or rides(mall, human)
        yield human.room, Thing("human", human.number, laden=laden)
    yield from ((room, Thing("zombie")) for room in mall.zombies)
    yield from ((room, Thing("corpse")) for room in corpses)
    yield from ((room, Thing("trap")) for room in mall.traps)
    if mall.car is not None and mall.plan.abilities.get(mall.car) != "police-car":
        yield mall.car, Thing("car")
    # In a race, only the tokens of the human whose turn it is.
    for number, quest in enumerate(mall.quests):
        if quest.owner in (None, mall.playing):
            yield from ((room, Thing("token", number, kind)) for room, kind in _tokens(quest))


def _tokens(quest: Quest) -> list[tuple[int, str]]:
    crate = [(CENTRE, "crate")] * (quest.objective == "arsenal" and not quest.done)
    return crate + [(each.room, each.kind) for each in quest.tokens if each.holder is None]


@lru_cache(maxsize=1024)
def _room(room: Room, things: tuple[Thing, ...], odds: bool) -> tuple[tuple[Thing, Area], ...]:
    if not odds:
        return _fit(room, things, room.printed)
    # The odds come and go with each question, so they move nothing unless they must.
    placed, near = _room(room, things, False), (room.stage.x - 6, room.stage.y + room.stage.h)
    zombie = next(area for thing, area in placed if thing.kind == "zombie")
    taken = [*room.printed, *(area for _, area in placed)]
    if area := free_place(*_ODDS, (zombie.x - 10, near[1] - 10), room.floors, taken):
        return *placed, (Thing("odds"), area)
    if area := free_place(*_ODDS, near, room.floors, room.printed):
        return *_fit(room, things, (*room.printed, area)), (Thing("odds"), area)
    return placed


def _fit(
    room: Room, things: tuple[Thing, ...], fixed: tuple[Area, ...]
) -> tuple[tuple[Thing, Area], ...]:
    """If even the smallest are too many, the last are left out. The words still tell of them."""
    figures = [each for each in things if each.kind in ("human", "zombie", "corpse")]
    for scale, loads, size in _SIZES:
        placed: dict[Thing, Area] = {}
        shown = [each._replace(laden=each.laden and loads) for each in figures]
        widths = [scale * (FIGURE_W + LOAD_W * each.laden) for each in shown]
        (x, y, w, h), height = room.stage, scale * FIGURE_H
        left = min(x + (w - sum(widths)) / 2, x + w - sum(widths))
        if (scale, size) != (1, 32) and len(things) > len(figures):
            left = min(left, x)  # to one side, which leaves the most room for tokens
        wanted = []
        for each, width in zip(shown, widths, strict=True):
            wanted.append((each, width, height, (left + width / 2, y + h - height / 2)))
            left += width
        wanted += [(each, size, size, room.heap) for each in things[len(figures) :]]
        for each, width, height, near in wanted:
            area = free_place(width, height, near, room.floors, [*fixed, *placed.values()])
            if not area:
                break
            placed[each] = area
        else:
            break
    return tuple(placed.items())
