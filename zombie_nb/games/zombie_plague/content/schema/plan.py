"""The map of a pack, and what must hold for it to be built. `survey.vet` then walks it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from zombie_nb.engine.content import KeyPath
from zombie_nb.engine.words import listed
from zombie_nb.kit.grid.squares import FACINGS, Edge, Square, ahead, apart, block, edge
from zombie_nb.storage.packs.schema import (
    Id,
    Mistake,
    Name,
    Source,
    Table,
    between,
    must_name,
    sized,
)

from .. import CONTENT

At = Annotated[list[Annotated[int, between(1, 30)]], sized(2, 2)]
#: An edge, or a block.
Pair = Annotated[list[At], sized(2, 2)]
Pairs = Annotated[list[Pair], sized(0, 200)]


class Board(Table):
    source: Source = "house"
    rows: Annotated[list[Annotated[str, sized(8, 24)]], sized(8, 30)]
    walls: Pairs | None = None
    gaps: Pairs | None = None


class Cellar(Table):
    source: Source = "house"
    search: Name
    rows: Annotated[list[Annotated[str, sized(1, 5)]], sized(2, 7)]


class Car(Table):
    doors: Annotated[dict[Id, At], sized(1, 4)]


class Room(Table):
    name: Name
    blocks: Annotated[list[Pair], sized(1, 20)]
    house: bool = True


class Opening(Table):
    name: Name
    kind: Literal["door", "window"]
    edge: Pair


class Search(Table):
    name: Name
    square: At


class HouseMap(Table):
    board: Board
    cellar: Cellar
    car: Car
    rooms: Annotated[dict[Id, Room], sized(1, 10)]
    openings: Annotated[dict[Id, Opening], sized(1, 30)]
    searches: Annotated[dict[Id, Search], sized(1, 8)]
    scenery: Annotated[dict[Id, Pairs], sized(0, 30)]


Marks = dict[Square, str]


def check_plan(plan: HouseMap) -> None:
    marks, width = _marks("board", plan.board.rows, ".#XC"), len(plan.board.rows[0])
    for index, row in enumerate(plan.board.rows):
        if len(row) != width:
            text = f"Row {index + 1} has {len(row)} squares, and row 1 has {width}. Even them up."
            raise Mistake(("board", "rows", index), text)
    below = list(_marks("cellar", plan.cellar.rows, ".#XE ").values())
    for mark in "XE":
        if below.count(mark) != 1:
            text = f"The cellar needs exactly one {mark}, and has {below.count(mark)}."
            raise Mistake(("cellar", "rows"), text)
    for table, id in ("rooms", "cellar"), ("searches", "cellar"), ("openings", "cellar-door"):
        if id in getattr(plan, table):
            raise Mistake((table, id), f"The cellar has the id {id!r} already. Choose another.")
    _check_edges(plan, marks, _rooms(plan, marks))
    _check_searches(plan, marks)
    _check_car(plan, marks)
    for kind in plan.scenery:  # our own map shows every kind that the board can draw
        must_name(("scenery", kind), kind, "scenery", CONTENT["scenery"])


def _marks(table: str, rows: list[str], known: str) -> Marks:
    marks = {}
    for row, text in enumerate(rows, 1):
        for column, mark in enumerate(text, 1):
            if mark not in known + known.lower():
                use = listed(map(repr, known), "or")
                text = f"Row {row} has {mark!r} in column {column}. Use {use}."
                raise Mistake((table, "rows", row - 1), text)
            marks[column, row] = mark.upper()
    return marks


def _on_board(place: KeyPath, at: list[int], marks: Marks) -> Square:
    if (square := (at[0], at[1])) not in marks:
        text = f"{at} is off the board, which ends at {list(max(marks))}. Give [column, row]."
        raise Mistake(place, text)
    return square


def _rooms(plan: HouseMap, marks: Marks) -> dict[Square, str]:
    """Each indoor square's room."""
    room_at: dict[Square, str] = {}
    for id, room in plan.rooms.items():
        for index, pair in enumerate(room.blocks):
            place = "rooms", id, "blocks", index
            squares = block(*(_on_board(place, at, marks) for at in pair))
            if not squares:
                raise Mistake(place, "Give a block's north-west corner first, then its south-east.")
            for square in squares:
                if any(ahead(square, way) not in marks for way in FACINGS):
                    text = f"{list(square)} is on the board's edge, where figures arrive."
                    raise Mistake(place, f"{text} Leave a strip of ground outside the room.")
                if room_at.setdefault(square, id) != id:
                    text = f"{list(square)} is in the room {room_at[square]!r} too. Trim one."
                    raise Mistake(place, text)
        if not any(marks[at] == "." for at in room_at if room_at[at] == id):
            raise Mistake(("rooms", id), "This room has no open square. Mark some with '.'.")
    if not any(room.house for room in plan.rooms.values()):
        raise Mistake(("rooms",), "No room is part of the house. Remove house = false from one.")
    return room_at


def _edges(plan: HouseMap) -> Iterator[tuple[KeyPath, list[list[int]]]]:
    for key in "walls", "gaps":
        yield from (
            (("board", key, n), pair) for n, pair in enumerate(getattr(plan.board, key) or ())
        )
    yield from ((("openings", id, "edge"), each.edge) for id, each in plan.openings.items())


def _check_edges(plan: HouseMap, marks: Marks, room_at: dict[Square, str]) -> None:
    house = {at for at, id in room_at.items() if plan.rooms[id].house}
    seen: set[Edge] = set()
    for place, pair in _edges(plan):
        one, other = (_on_board(place, at, marks) for at in pair)
        if apart(one, other) != 1:
            raise Mistake(place, f"An edge lies between two squares side by side, unlike {pair}.")
        if edge(one, other) in seen:
            raise Mistake(place, f"{pair} is a wall, gap, door or window already. Remove one.")
        seen.add(edge(one, other))
        if place[:2] == ("board", "gaps") and (one in house) != (other in house):
            text = "With this gap the house could never be sealed. Make it a door, in [openings]."
            raise Mistake(place, text)
        if place[0] == "openings":
            if room_at.get(one) == room_at.get(other):
                raise Mistake(place, f"{pair} is not in the wall round a room. Move it there.")
            if marks[one] + marks[other] != "..":
                raise Mistake(place, f"{pair} is blocked: both squares must be open ground, '.'.")


def _check_searches(plan: HouseMap, marks: Marks) -> None:
    unnamed = [at for at, mark in marks.items() if mark == "X"]
    named = [search.square for search in plan.searches.values()]
    for id, search in plan.searches.items():
        place = "searches", id, "square"
        if (square := _on_board(place, search.square, marks)) not in unnamed:
            free = listed((list(at) for at in unnamed if list(at) not in named), "or")
            fix = f"Use {free}" if free else "Mark it in the board's rows"
            raise Mistake(place, f"{search.square} has no X of its own. {fix}.")
        unnamed.remove(square)
    for column, row in unnamed:
        text = f"The X at {[column, row]} has no name. Add it to [searches], or make it '#'."
        raise Mistake(("board", "rows", row - 1), text)


def _check_car(plan: HouseMap, marks: Marks) -> None:
    car = [at for at, mark in marks.items() if mark == "C"]
    columns, rows = {at[0] for at in car}, {at[1] for at in car}
    body = block((min(columns), min(rows)), (max(columns), max(rows))) if car else []
    if min(len(columns), len(rows)) < 2 or any(marks[at] not in "CX" for at in body):
        text = "The car must be one rectangle of C, at least 2 by 2. An X in it is its boot."
        raise Mistake(("board", "rows"), text)
    for id, at in plan.car.doors.items():
        door = _on_board(("car", "doors", id), at, marks)
        if marks[door] != "." or all(ahead(door, way) not in car for way in FACINGS):
            raise Mistake(("car", "doors", id), f"{at} must be an open square beside a C.")
