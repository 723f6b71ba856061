"""The editor's buttons. `edits` carries each out, by the words of its id."""

from collections.abc import Iterator, Sequence

from zombie_nb.kit.guides.guide import Tool

from ..content.effects import WEAPONS
from ..content.parts import (
    CARDS,
    DESIGNS,
    OBJECTIVE_NAMES,
    PLAYER_CARDS,
    STORES,
    SYMBOLS,
    card_name,
)
from ..state import Human, Mall, name_of

KINDS = {
    "melee": "Melee weapons",
    "ranged": "Ranged weapons",
    "backpack": "Backpack items",
    "pickup": "Pickups",
    "event": "Events",
}


def tools(mall: Mall, names: Sequence[str]) -> Iterator[Tool]:
    yield Tool("zombie", "Add or remove a zombie")
    for human in mall.humans:
        yield from _human(mall, human, name_of(names, human))
    for id, design in DESIGNS.items():
        if design.kind != "event":
            yield Tool(f"lay:{id}", design.name, ("Cards at a store", KINDS[design.kind]))
    yield Tool("sweep", "Take them all away", ("Cards at a store",))
    yield from _counter("barricade", "Barricade", "Barricade and pieces")
    if not mall.competitive:
        yield from _counter("survivors", "Survivors", "Barricade and pieces")
    yield Tool("trap", "Set or remove a trap", ("Barricade and pieces",))
    if mall.car is not None:
        yield Tool("car", "Park the police car", ("Barricade and pieces",))
    yield from _objectives(mall, names)
    yield from _horde(mall)
    for id, face in STORES.items():
        yield Tool(f"store:{id}", face.name, ("Lay a store", face.symbol.title()))
    yield from _phases(mall)
    yield from _counter("turns", "Turns left", "Clock")
    yield _button("clock:last-search", "The last search card", "Clock")
    yield _button("clock:last-turns", "The last turns", "Clock")


def _button(id: str, label: str, *path: str) -> Tool:
    return Tool(id, label, path, placed=False)


def _counter(id: str, label: str, *path: str) -> Iterator[Tool]:
    return (_button(f"{id}:{step}", f"{label} {step}", *path) for step in ("+1", "-1"))


def _human(mall: Mall, human: Human, name: str) -> Iterator[Tool]:
    number, path = human.number, ("Humans", name)
    yield Tool(f"put:{number}", f"Place {name}", path)
    yield _button(f"turn:{number}", "Make it their turn", *path)
    yield from _counter(f"wounds:{number}", "Wounds", *path)
    yield from _counter(f"ammo:{number}", "Ammo", *path)
    if mall.competitive:
        yield from _counter(f"survivors:{number}", "Survivors", *path)
    for id, design in DESIGNS.items():
        if design.kind in (*WEAPONS, "backpack"):
            yield _button(f"give:{number}:{id}", design.name, *path, "Carry", KINDS[design.kind])
    yield _button(f"supplies:{number}", "A supply token", *path, "Carry")
    yield Tool(f"token:{number}", "An objective's token", (*path, "Carry"))
    yield _button(f"empty:{number}", "Nothing", *path, "Carry")
    for id, card in PLAYER_CARDS.items():
        yield _button(f"role:{number}:{id}", card.name, *path, "Player card")


def _objectives(mall: Mall, names: Sequence[str]) -> Iterator[Tool]:
    """In a race, the progress is that of the human whose turn it is."""
    label = f"{name_of(names, mall.active)}'s progress" if mall.competitive else "Progress"
    for slot, objective in enumerate(mall.objectives):
        path = "Objectives", f"Objective {slot + 1}"
        yield from _counter(f"progress:{objective}", label, *path)
        for id, name in OBJECTIVE_NAMES.items():
            if id not in mall.objectives:
                yield _button(f"objective:{slot + 1}:{id}", name, *path, "Change it")


def _horde(mall: Mall) -> Iterator[Tool]:
    group, played = "Zombie cards", mall.zombie_seat is not None
    for id, card in PLAYER_CARDS.items():
        if played:
            yield _button(f"horde:{id}", card.zombie.name, group, "Add or remove one")
        else:
            yield _button(f"leader:{id}", card.zombie.name, group)
    for zombie in mall.horde if played else ():
        yield from _counter(
            f"marker:{zombie.role}", PLAYER_CARDS[zombie.role].name + "'s marker", group
        )


def _phases(mall: Mall) -> Iterator[Tool]:
    yield _button("moves:3", "Start of the turn", "Phase")
    for left, move in (2, "first"), (1, "second"), (0, "third"):
        yield _button(f"moves:{left}", f"After the {move} move", "Phase")
    yield _button("search", "About to search", "Phase")
    for symbol in SYMBOLS:
        yield _button(f"finds:{symbol}", f"Has turned up a {symbol}", "Phase")
    for id, card in CARDS.items() if mall.zombie_seat is not None else ():
        path = "Phase", "About to turn up", card.symbol.title()
        yield _button(f"dealt:{id}", card_name(id), *path)
