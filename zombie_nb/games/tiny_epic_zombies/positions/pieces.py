"""The words for what lies on the table: zombies, cards, stores, objectives and the horde."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombie_nb.kit.positions.words import (
    Button,
    Choice,
    Field,
    Marker,
    Thing,
    Word,
    on_place,
    require,
)

from ..content.parts import DESIGNS, OBJECTIVE_NAMES, PLAYER_CARDS, STORES
from ..content.plan import COURTYARD, STORE_OF
from ..rules.objectives import new_quests
from ..rules.objectives.base import quest_of
from ..state import Mall, Quest, Zombie, name_of
from .stock import KINDS, set_progress, spare

_PIECES, _CARDS, _HORDE = "Barricade and pieces", "Cards at a store", "Zombie cards"


def _in_a_store(what: str, room: int) -> int:
    require(STORE_OF[room] != COURTYARD, f"{what} cannot go in the Courtyard. Pick a store.")
    return room


def zombie(mall: Mall) -> Thing:
    thing = Marker("zombie", mall, "zombies", partial(_in_a_store, "A zombie"))
    return thing.toggle_button("zombie", "Add or remove a zombie")


def words(mall: Mall, names: Sequence[str]) -> Iterator[Word | Button]:
    def lay(design: str, room: int) -> None:
        mall.waiting[STORE_OF[_in_a_store("A card", room)]] += (spare(mall, design),)

    def sweep(room: int) -> None:
        if STORE_OF[room] != COURTYARD:
            mall.waiting[STORE_OF[room]] = ()

    def barricade(strength: int) -> None:
        require(strength > 0, "The barricade never stays at 0: it falls, and is rebuilt to 2.")
        mall.barricade = strength

    for id, design in DESIGNS.items():
        if design.kind != "event":
            card = Thing(design.name, partial(lay, id), id=id)
            yield card.put_button(f"lay:{id}", _CARDS, KINDS[design.kind], design.name)
    yield on_place(sweep, "sweep", _CARDS, "Take them all away")
    yield Field("barricade", mall, change=barricade).step_buttons("barricade", "Barricade", _PIECES)
    if not mall.competitive:
        yield Field("survivors", mall).step_buttons("survivors", "Survivors", _PIECES)
    trap = Marker("trap", mall, "traps", partial(_in_a_store, "A trap"))
    yield trap.toggle_button("trap", _PIECES, "Set or remove a trap")
    if mall.car is not None:
        park, where = partial(setattr, mall, "car"), partial(_in_a_store, "The car")
        car = Thing("police car", park, where=where, unique=True)
        yield car.put_button("car", _PIECES, "Park the police car")
    yield from _objectives(mall, names)
    yield from _horde(mall)
    for id, face in STORES.items():
        store = Thing(face.name, partial(_lay_store, mall, id), id=id, unique=True)
        yield store.put_button(f"store:{id}", "Lay a store", face.symbol.title(), face.name)


def _lay_store(mall: Mall, face: str, room: int) -> None:
    """Its card changes places with the one that is there, and every token starts afresh."""
    faces, store = list(mall.stores), STORE_OF[_in_a_store("A store", room)]
    was = [STORES[id].card for id in faces].index(STORES[face].card)
    faces[was] = faces[store]
    faces[store] = face
    mall.stores = tuple(faces)
    mall.car = next(iter(mall.plan.rooms_with("police-car")), None)
    for human in mall.humans:
        human.supplies = ()
    for quest in mall.quests:
        set_progress(mall, quest, quest.progress)


def _objectives(mall: Mall, names: Sequence[str]) -> Iterator[Word]:
    """In a race, the progress is that of the human whose turn it is."""

    def advance(quest: Quest, progress: int) -> None:
        limits = f"Progress on {quest.side.name} runs from 0 to {quest.need}."
        require(0 <= progress <= quest.need, limits)
        set_progress(mall, quest, progress)

    def replace(old: str, new: str) -> None:
        mall.objectives = tuple(new if id == old else id for id in mall.objectives)
        kept = {(quest.objective, quest.owner): quest for quest in mall.quests}
        mall.quests = [kept.get((q.objective, q.owner), q) for q in new_quests(mall)]

    label = f"{name_of(names, mall.active)}'s progress" if mall.competitive else "Progress"
    others = {id: name for id, name in OBJECTIVE_NAMES.items() if id not in mall.objectives}
    for slot, id in enumerate(mall.objectives, start=1):
        quest, path = quest_of(mall, mall.active, id), ("Objectives", f"Objective {slot}")
        progress = Field("progress", quest, OBJECTIVE_NAMES[id], partial(advance, quest))
        yield progress.step_buttons(f"progress:{id}", label, *path)
        choice = Choice(
            f"objective {slot}", others | {id: OBJECTIVE_NAMES[id]}, partial(replace, id)
        )
        yield choice.choice_buttons(f"objective:{slot}", *path, "Change it", only=others)


def _horde(mall: Mall) -> Iterator[Word | Button]:
    def lead(role: str) -> None:
        mall.horde = (Zombie(role),)

    def join_or_leave(role: str) -> None:
        others = tuple(each for each in mall.horde if each.role != role)
        mall.horde = others if others != mall.horde else (*others, Zombie(role))

    def mark(role: str, at: int) -> None:
        mall.horde = tuple(Zombie(role, at) if each.role == role else each for each in mall.horde)

    names = {id: card.zombie.name for id, card in PLAYER_CARDS.items()}
    leader = Choice("leader", names, lead)
    if mall.zombie_seat is None:
        yield leader.choice_buttons("leader", _HORDE)
        return
    yield leader
    for id, name in names.items():
        yield Button(f"horde:{id}", (_HORDE, "Add or remove one", name), partial(join_or_leave, id))
    for each in mall.horde:
        marker = Field("marker", each, names[each.role], partial(mark, each.role))
        label = f"{PLAYER_CARDS[each.role].name}'s marker"
        yield marker.step_buttons(f"marker:{each.role}", label, _HORDE)
