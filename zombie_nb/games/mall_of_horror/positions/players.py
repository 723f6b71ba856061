"""The players of a position: their characters, their plans and their record."""

from collections.abc import Iterator, Sequence
from functools import partial

from zombie_nb.engine.errors import brief
from zombie_nb.kit.positions.syntax import quoted, unquoted
from zombie_nb.kit.positions.values import Count, Named, OrNone, Several
from zombie_nb.kit.positions.words import Field, Setting, Thing, Word, require

from ..content.parts import ARRIVAL_DICE, LOCATIONS
from ..state import EATEN, UNPLACED, Character, Mall, Remark, State

LOCATION = Named({number: location.name for number, location in LOCATIONS.items()}, "location")


class _Claim:
    """Such as "2 to Megatoys": how many zombies are said to be coming, and where."""

    def read(self, name: str, typed: object) -> Remark:
        zombies, *rest = unquoted(str(typed)).split(maxsplit=2) or [""]
        example = f"[{self.write(Remark('claim', min(LOCATIONS), 1))}]"
        well_put = len(rest) == 2 and rest[0].lower() == "to"
        require(well_put, f"{name} must be such as {example}, not {brief(typed)}.")
        count = Count(most=ARRIVAL_DICE).read("A claim's zombies", zombies)
        return Remark("claim", LOCATION.read(name, rest[1]), count)

    def write(self, value: Remark) -> str:
        return f"{value.zombies} to {quoted(LOCATIONS[value.about].name)}"


def words(state: State, names: Sequence[str]) -> Iterator[Word]:
    mall, seats = state.mall, Several(Named(dict(enumerate(names)), "player"), list)
    for each in mall.characters:
        yield from _character(mall, each, names)
    for seat, (name, player) in enumerate(zip(names, mall.players, strict=True)):
        going = state.destinations.get(seat, player.heading)
        yield Setting("destination", OrNone(LOCATION), going, partial(_send, state, seat), name)
        yield Field("saw dice", player, name, field="looked")
        yield Field("claims", player, name, kind=Several(_Claim(), list), field="said")
        yield Field("out", player, name)
        yield Field("last zombie", player, name, field="revenant")
        yield Field("word kept", player, name, field="kept")
        yield Field("word broken", player, name, field="broken")
        yield Field("grudges", player, name, kind=seats)


def name_of(character: Character, names: Sequence[str]) -> str:
    return f"{names[character.seat]} {character.name}"


def placing(mall: Mall) -> bool:
    """Whether a character that is not on the board has yet to be placed, and was not eaten."""
    return mall.stage in ("deal", "place")


def count_out(mall: Mall, *seats: int) -> None:
    """Whoever has nobody left is out, but not on a board that is still empty."""
    for seat in seats or range(len(mall.players)):
        player = mall.players[seat]
        player.out = bool(mall.alive()) and not mall.alive(seat)
        player.revenant &= not mall.alive(seat)


def _character(mall: Mall, character: Character, names: Sequence[str]) -> Iterator[Word]:
    def go(at: int) -> None:
        was_empty, character.at = not mall.alive(), at
        count_out(mall, *() if was_empty or not mall.alive() else (character.seat,))

    def remove() -> bool:
        if there := character.at in LOCATIONS:
            character.hidden = False
            go(UNPLACED if placing(mall) else EATEN)
        return there

    def hide(hidden: bool) -> None:
        require(character.at in LOCATIONS, f"Put {thing.name} on the board first.")
        character.hidden = hidden

    id, labels = f"{character.seat}:{character.kind}", (names[character.seat], character.name)
    thing = Thing(name_of(character, names), go, remove, unique=True)
    thing.put_button(f"put:{id}", "Place a character", *labels)
    if character.at in LOCATIONS:
        thing.remove_button(f"remove:{id}", "Remove one", *labels)
    yield thing
    yield Field("hidden", character, thing.name, hide)


def _send(state: State, seat: int, location: int | None) -> None:
    """`settle` makes it a secret, if it is one."""
    state.destinations.pop(seat, None)
    state.mall.players[seat].heading = location
