"""The mall's spaces and layout, and the zombies and tokens on them."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from zombie_nb.kit.grid.squares import FACINGS, Square
from zombie_nb.kit.positions.names import bare, find
from zombie_nb.kit.positions.values import Named, Several, YesOrNo
from zombie_nb.kit.positions.words import Field, Marker, Piece, Place, Setting, Thing, Word, require

from ..content.dealing import random_layout
from ..content.plan import COLUMNS, LAYOUTS, ROWS, TILES, FloorPlan, flaw, is_layout, name, plan_of
from ..state import Mall, State
from . import radio

#: Up to this many zombies, or loot tokens, are written a space at a time, and more as a list.
_FEW = 2


@cache
def layout_of(mall: str) -> str:
    """A position keeps no seed, so its random mall is always the same until `layout` is set."""
    return LAYOUTS.get(mall) or random_layout(0)


def places(state: State) -> Iterable[Place]:
    return _places(state.mall.plan).values()


@lru_cache(maxsize=16)
def _places(plan: FloorPlan) -> dict[str, Place]:
    def place(at: Square) -> Place:
        barred = "" if at in plan.floor else f"A marker blocks {name(at)}: nothing can be there."
        return Place(f"{at[0]},{at[1]}", name(at), at, f"{name(at)}, {plan.areas[at]}", barred)

    return {name(at): place(at) for at in sorted(plan.marks)}


class Space:
    def __init__(self, mall: Mall) -> None:
        self._mall = mall

    def read(self, setting: str, typed: object, /) -> Square:
        named = (((each.name, each.id), each) for each in _places(self._mall.plan).values())
        at: Square = find("space", typed, named).usable()
        return at

    def write(self, value: Square) -> str:
        return name(value)


class _Tokens(Several):
    """Spaces, or "all" for those that are marked for a loot token."""

    def __init__(self, mall: Mall) -> None:
        super().__init__(Space(mall), frozenset)
        self._all = mall.plan.loot

    def read(self, name: str, typed: object) -> object:
        return self._all if bare(str(typed)) == "all" else super().read(name, typed)

    def write(self, value: Iterable[Square]) -> str:
        return "all" if value == self._all else super().write(value)


class _Layout:
    """Rows of tiles, each with the degrees by which it is turned clockwise."""

    _ROW = Several(
        Named(
            {
                f"{id}:{turns}": f"{title} {turns * 90}" if turns else title
                for turns in FACINGS
                for id, title in TILES.items()
            }
        )
    )

    def read(self, name: str, typed: object) -> str:
        rows = Several(self._ROW).read("tile", typed)
        layout = " / ".join(map(" ".join, rows))
        require(is_layout(layout), f"A layout is up to {ROWS} equal rows of up to {COLUMNS} tiles.")
        require(not (fault := flaw(plan_of(layout))), f"That mall cannot be played in. {fault}")
        # A pack may space its rows in its own way.
        return next((each for each in LAYOUTS.values() if each.split() == layout.split()), layout)

    def write(self, value: str) -> str:
        rows = (self._ROW.write(row.split()) for row in value.split("/"))
        return "[\n  " + ",\n  ".join(rows) + "]"


def zombies(mall: Mall) -> Iterator[Word]:
    def remove(at: Square) -> bool:
        if there := at in mall.zombies:
            mall.zombies.remove(at)
        return there

    zombie = Thing("zombie", mall.zombies.append, remove).put_button("zombie", "Add a zombie")
    yield zombie.remove_button("no-zombie", "Remove a zombie")
    yield Field("zombies", mall, kind=Several(Space(mall), list))


def fittings(state: State) -> Iterator[Word]:
    mall = state.mall

    def lay_out(layout: str) -> None:
        mall.layout = layout
        mall.radio = mall.radio and mall.plan.radio

    def call_or_hang_up(called: bool) -> None:
        if called and not mall.called:
            radio.call(mall)
        elif mall.called and not called:
            radio.put(mall, mall.plan.radio)

    token = Marker("loot token", mall, "tokens")
    yield token.toggle_button("token", "Tokens", "Loot token, on or off")
    yield Field("loot tokens", mall, kind=_Tokens(mall), field="tokens")
    if radio.in_play(mall):
        thing = Thing("radio", lambda at: radio.put(mall, at), unique=True)
        yield thing.put_button("radio", "Tokens", "Put the radio")
        called = Setting("help called", YesOrNo(), mall.called, call_or_hang_up).first()
        yield called.button("called", True, "Tokens", "Help is called")
        yield Field("help comes", mall)
    yield Setting("layout", _Layout(), mall.layout, lay_out).first()


def pieces(mall: Mall) -> Iterator[Piece]:
    for thing, spaces in ("zombie", mall.zombies), ("loot token", sorted(mall.tokens)):
        if len(spaces) <= _FEW:
            yield from (Piece(thing, name(at)) for at in spaces)
    if mall.radio:
        yield Piece("radio", name(mall.radio))
