"""The words for one human: where they are, their markers, and their supplies."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.kit.positions.values import Several
from zombie_nb.kit.positions.words import Button, Field, Thing, Word, require

from ..rules.powers.abilities import supplies_at_home
from ..state import Human, State
from . import objectives
from .names import Room, one_room
from .search import hear_again


def figure(state: State, human: Human, name: str) -> Word:
    def stand(room: int) -> None:
        human.room = room
        if human is state.mall.active:
            hear_again(state)

    thing = Thing(name, stand, where=partial(one_room, state.mall), unique=True)
    return thing.put_button(f"put:{human.number}", "Humans", name, f"Place {name}")


def words(state: State, human: Human, name: str) -> Iterator[Word | Button]:
    mall, n, path = state.mall, human.number, ("Humans", name)

    def mark(marker: str, value: int) -> None:
        setattr(human, marker, value)
        require(
            human.margin > 0, "Wounds must stay below ammo, or that human would have been eaten."
        )

    def supply() -> None:
        homes = [at for at in mall.plan.rooms_with("supplies") if supplies_at_home(mall, at)]
        require(homes, "Both supply tokens are already being carried.")
        human.supplies += (homes[0],)

    def supply_from(homes: tuple[int, ...]) -> None:
        real = set(homes) <= set(mall.plan.rooms_with("supplies"))
        require(real, "Name the rooms that the supply tokens came from, each of which shows one.")
        human.supplies = homes

    def return_supply() -> bool:
        had, human.supplies = human.supplies, human.supplies[:-1]
        return bool(had)

    def unload() -> None:
        human.cards, human.supplies = (), ()
        for quest in mall.quests:
            if quest.carried(human):
                objectives.set_progress(mall, quest, quest.progress)

    for marker in "wounds", "ammo", *["survivors"] * mall.competitive:
        field = Field(marker, human, name, partial(mark, marker))
        yield field.step_buttons(f"{marker}:{n}", marker.title(), *path)
    yield Field("supplies", human, name, supply_from, kind=Several(Room(mall)))
    token = Thing("supply token", supply, return_supply, holder=name)
    yield token.put_button(f"supplies:{n}", *path, "Carry", "A supply token")
    yield from objectives.carried(mall, human, name)
    yield Button(f"empty:{n}", (*path, "Carry", "Nothing"), unload)
