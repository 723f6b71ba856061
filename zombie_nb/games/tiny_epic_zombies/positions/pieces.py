"""The words for the mall: its stores, the zombies in them, the barricade, the traps and the car."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.kit.positions.names import find
from zombie_nb.kit.positions.syntax import bracketed, members, quoted, unquoted
from zombie_nb.kit.positions.values import Several
from zombie_nb.kit.positions.words import Field, Piece, Setting, Thing, Word, require

from ..content.parts import STORES
from ..content.plan import RING
from ..state import Mall, State
from .names import Room, Rooms, in_a_store, one_room, store_of
from .objectives import set_progress
from .search import hear_again
from .stock import MALL

_MENU = "Barricade and pieces"


def zombie(mall: Mall) -> Word:
    """At a store, it takes the first room that has none."""

    def put(rooms: Rooms) -> None:
        free = [room for room in rooms if mall.empty(room)]
        require(free, "No room holds two zombies, and that place is full.")
        mall.zombies.add(free[0])

    def remove(rooms: Rooms) -> bool:
        there = [room for room in rooms if room in mall.zombies]
        mall.zombies.difference_update(there[-1:])
        return bool(there)

    thing = Thing("zombie", put, remove, where=partial(in_a_store, "A zombie"))
    return thing.toggle_button("zombie", "Add or remove a zombie")


def zombies(mall: Mall) -> Word:
    def stand(rooms: set[int]) -> None:
        mall.zombies = {in_a_store("A zombie", (room,))[0] for room in rooms}

    return Field("zombies", mall, change=stand, kind=Several(Room(mall), set))


def defences(mall: Mall) -> Iterator[Word]:
    def barricade(strength: int) -> None:
        require(strength > 0, "The barricade never stays at 0: it falls, and is rebuilt to 2.")
        mall.barricade = strength

    def set_trap(room: int) -> None:
        require(room not in mall.traps, "That room has its trap already.")
        mall.traps += (room,)

    def lift_trap(room: int) -> bool:
        before, mall.traps = mall.traps, tuple(trap for trap in mall.traps if trap != room)
        return room in before

    def store_room(what: str, rooms: Rooms) -> int:
        return one_room(mall, in_a_store(what, rooms))

    yield Field("barricade", mall, change=barricade).step_buttons("barricade", "Barricade", _MENU)
    if not mall.competitive:
        yield Field("survivors", mall).step_buttons("survivors", "Survivors", _MENU)
    trap = Thing("trap", set_trap, lift_trap, where=partial(store_room, "A trap"))
    yield trap.toggle_button("trap", _MENU, "Set or remove a trap")
    if mall.car is not None:
        park, where = partial(setattr, mall, "car"), partial(store_room, "The car")
        car = Thing("police car", park, where=where, unique=True)
        yield car.put_button("car", _MENU, "Park the police car")


def pieces(mall: Mall) -> Iterator[Piece]:
    yield from (Piece("trap", mall.plan.names[room]) for room in mall.traps)
    if mall.car is not None:
        yield Piece("police car", mall.plan.names[mall.car])


def _cards_of(faces: tuple[str, ...]) -> list[str]:
    return [STORES[id].card for id in faces]


def _rebuild(state: State, faces: tuple[str, ...]) -> None:
    """Every token starts afresh."""
    mall = state.mall
    mall.stores = faces
    mall.car = next(iter(mall.plan.rooms_with("police-car")), None)
    for human in mall.humans:
        human.supplies = ()
    for quest in mall.quests:
        set_progress(mall, quest, quest.progress)
    hear_again(state)


class _Faces:
    """All eight, clockwise from the top left. Fewer are turned up where their cards lie."""

    def __init__(self, mall: Mall) -> None:
        self._now = mall.stores

    def read(self, name: str, typed: object) -> tuple[str, ...]:
        named = [((face.short, face.name, id), id) for id, face in STORES.items()]
        faces = tuple(find("store", unquoted(str(each)), named) for each in members(typed))
        up = dict(zip(_cards_of(faces), faces, strict=True))
        require(len(up) == len(faces), "Two of those stores are the same card, or its two sides.")
        if len(faces) == len(RING):
            return faces
        return tuple(up.get(STORES[id].card, id) for id in self._now)

    def write(self, value: tuple[str, ...]) -> str:
        usual = MALL if _cards_of(value) == _cards_of(MALL) else ()
        return bracketed(quoted(STORES[id].short) for id in value if id not in usual)


def layout(state: State) -> Word:
    return Setting(
        "stores", _Faces(state.mall), state.mall.stores, partial(_rebuild, state)
    ).first()


def stores(state: State) -> Iterator[Word]:
    def lay(face: str, store: int) -> None:
        """Its card changes places with the one that is there."""
        faces = list(state.mall.stores)
        faces[_cards_of(state.mall.stores).index(STORES[face].card)] = faces[store]
        faces[store] = face
        _rebuild(state, tuple(faces))

    for id, face in STORES.items():
        where = partial(store_of, "A store")
        store = Thing(face.name, partial(lay, id), id=id, where=where, unique=True)
        yield store.put_button(f"store:{id}", "Lay a store", face.symbol.title(), face.name)
