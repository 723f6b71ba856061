"""Lays out a mall from the seed."""

from itertools import combinations, islice

from zombie_nb.engine.streams import Stream
from zombie_nb.kit.grid.paths import steps_from
from zombie_nb.kit.grid.squares import FACINGS, SOUTH, Square, ahead, apart, block, turned

from . import CONTENT
from .plan import COLUMNS, LAYOUTS, ROWS, FloorPlan, flaw

ENTRANCES_APART = 15
RADIO_FROM_ENTRANCES = range(10, 24)
#: The built-in tiles need about 60 deals, of which 4 are worth laying out. A pack's may never fit.
MOST_DEALS, MOST_LAID = 3000, 60

_PLACES = block((0, 0), (COLUMNS - 1, ROWS - 1))
_TILES = CONTENT["tiles"]
_ENTRANCES = [id for id, tile in _TILES.items() if "E" in tile["rows"][0]]
_ALWAYS = [id for id, tile in _TILES.items() if tile.get("always") and id not in _ENTRANCES]
_OTHERS = [id for id in _TILES if id not in (*_ENTRANCES, *_ALWAYS)]
CAN_DEAL = 1 <= len(_ENTRANCES) <= 4 and len(_ENTRANCES + _ALWAYS) <= len(_PLACES) <= len(_TILES)


def random_layout(seed: int) -> str:
    """Deal and turn tiles until they make a fair mall. Failing that, pick a listed one."""
    luck = Stream(seed, "mall")
    deals = (_deal(luck) for _ in range(MOST_DEALS))
    for layout in islice(filter(None, deals), MOST_LAID):
        if _fair(FloorPlan(layout)):
            return layout
    return luck.choice(list(LAYOUTS.values()))


def _deal(luck: Stream) -> str | None:
    free, laid = list(_PLACES), {}
    for tile in _ENTRANCES:
        place = luck.choice([each for each in free if _outward(each)])
        laid[place] = f"{tile}:{luck.choice(_outward(place))}"
        free.remove(place)
    if any(apart(*pair) < 3 for pair in combinations(laid, 2)):
        return None
    spare = list(_OTHERS)
    fillers = [spare.pop(luck.below(len(spare))) for _ in free[len(_ALWAYS) :]]
    for tile in _ALWAYS + fillers:
        place = free.pop(luck.below(len(free)))
        # A tile's walkway runs along its south side, and should face into the mall.
        inward = [turns for turns in FACINGS if turned(SOUTH, turns) not in _outward(place)]
        laid[place] = f"{tile}:{luck.choice(inward)}"
    return " / ".join(" ".join(laid[x, y] for x in range(COLUMNS)) for y in range(ROWS))


def _outward(place: Square) -> list[int]:
    return [facing for facing in FACINGS if ahead(place, facing) not in _PLACES]


def _fair(plan: FloorPlan) -> bool:
    """Whether a mall's walkways all join, and it has the room that the scenarios need."""
    walkway = {square for square in plan.floor.squares if not plan.areas[square].store}
    strolled = steps_from(plan.entrances[:1], lambda at: walkway.intersection(plan.neighbours[at]))
    if len(strolled) < len(walkway) or not plan.radio or flaw(plan):
        return False
    doors = combinations(plan.entrances, 2)
    return all(plan.steps(one)[other] >= ENTRANCES_APART for one, other in doors) and all(
        plan.steps(door)[plan.radio] in RADIO_FROM_ENTRANCES for door in plan.entrances
    )
