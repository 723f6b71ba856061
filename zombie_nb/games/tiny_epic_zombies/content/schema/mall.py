"""Whether a pack's stores make a mall, whichever way up they lie."""

import re
from typing import get_args

from zombie_nb.engine.content import KeyPath
from zombie_nb.engine.words import listed
from zombie_nb.storage.packs.schema import Mistake, must_name

from ..effects import FIXTURES, split
from .tables import Content, Courtyard, MallCard

_NUMBERED_SPOTS = [f"{kind}-{n}" for kind in ("gear", "hazard") for n in (1, 2, 3, 4)]
_COURTYARD_PLANS = [["112", "452", "433"], ["411", "452", "332"]]


def check_mall(content: Content) -> None:
    _check_fixtures(content)
    _check_courtyards(content)
    _check_stores(content)
    _check_spots(content)


def _check_fixtures(content: Content) -> None:
    for id in FIXTURES:
        if id not in content.abilities:
            raise Mistake(("abilities",), f"Keep [abilities.{id}], even if no room has it.")
        if [split(each)[0] for each in content.abilities[id].effects] != [id]:
            raise Mistake(("abilities", id, "effects"), f"Its effect must stay {id}.")
        if content.abilities[id].stopping:
            raise Mistake(("abilities", id, "stopping"), "This one cannot stop. Remove that.")


def _check_abilities(content: Content, place: KeyPath, face: Courtyard, rooms: str) -> None:
    for room, ability in face.abilities.items():
        must_name((*place, "abilities", room), room, "room", rooms)
        must_name((*place, "abilities", room), ability, "ability", content.abilities)


def _check_courtyards(content: Content) -> None:
    for side, face in content.courtyards:
        place = "courtyards", side
        if face.plan not in _COURTYARD_PLANS:
            raise Mistake((*place, "plan"), f"Use {listed(_COURTYARD_PLANS, 'or')}.")
        _check_abilities(content, place, face, "12345")
        for room, ability in face.abilities.items():
            if ability in (*FIXTURES, "trap"):
                text = f"Only a store can have {ability}. Choose another ability."
                raise Mistake((*place, "abilities", room), text)
        for id, store in content.stores.items():
            if store.short == face.short:
                raise Mistake(("stores", id, "short"), "The Courtyard has that. Change it.")


def _check_stores(content: Content) -> None:
    for card in get_args(MallCard):
        if all(store.card != card for store in content.stores.values()):
            raise Mistake(("stores",), f"No store has card = '{card}'. Each needs a face.")
    garage = None
    for id, store in content.stores.items():
        _check_floor(("stores", id, "plan"), store.plan)
        _check_abilities(content, ("stores", id), store, "123")
        cars = list(store.abilities.values()).count("police-car")
        if cars > 1 or (cars and garage not in (None, store.card)):
            text = "There is one police car. Keep it to one room of one card."
            raise Mistake(("stores", id, "abilities"), text)
        garage = store.card if cars else garage


def _check_floor(place: KeyPath, rows: list[str]) -> None:
    for n, row in enumerate(rows):
        if not re.fullmatch("[123]{3}", row):
            raise Mistake((*place, n), "A row is three room numbers from 1 to 3, such as '112'.")
    if rows[0][1] != "1":
        raise Mistake((*place, 0), "The door is in the middle of the top row. Make that room 1.")
    for room in "123":
        cells = {(x, y) for y in range(3) for x in range(3) if rows[y][x] == room}
        if len(cells) < 2:
            raise Mistake(place, f"Room {room} is too small. Give it two squares or more.")
        joined = [min(cells)]
        for x, y in joined:
            joined += cells & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - {*joined}
        if len(joined) < len(cells):
            raise Mistake(place, f"Room {room} is in two pieces. Join its squares edge to edge.")


def _check_spots(content: Content) -> None:
    """Whichever faces are up, the mall has gear and hazard spots 1 to 4, and eight flasks."""
    first: dict[str, str] = {}
    for id, store in content.stores.items():
        place, twin = ("stores", id, "spots"), first.setdefault(store.card, id)
        for spot in store.spots:
            must_name((*place, spot), spot, "spot", ["flask", *_NUMBERED_SPOTS])
        if "flask" not in store.spots:
            raise Mistake(place, "Every store has a flask spot. Add one, as in flask = 3.")
        if len(set(store.spots.values())) < len(store.spots):
            raise Mistake(place, "Two spots share a room. Give each its own.")
        if set(store.spots) != set(spots := content.stores[twin].spots):
            text = f"{twin} is on the same card, and has {listed(spots)}. Give both the same."
            raise Mistake(place, text)
    for spot in _NUMBERED_SPOTS:
        if len(on := [id for id in first.values() if spot in content.stores[id].spots]) != 1:
            where = listed(on) or "no store"
            raise Mistake(("stores",), f"{spot} is on {where}. Put it on exactly one card.")
