"""The words for one human: where they are, their markers, and what they carry."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.errors import ZombieError
from zombie_nb.kit.positions.words import Button, Choice, Field, Thing, Word, on_place, require

from ..content.effects import WEAPONS
from ..content.parts import CARDS, DESIGNS, PLAYER_CARDS
from ..rules.objectives import OBJECTIVES
from ..rules.objectives.base import swap
from ..rules.objectives.errands import Errand
from ..rules.phases.rooms import replaced_by
from ..rules.powers.abilities import supplies_at_home
from ..state import Human, Mall, Token
from .stock import KINDS, set_progress, spare


def words(mall: Mall, human: Human, name: str) -> Iterator[Word | Button]:
    def mark(marker: str, value: int) -> None:
        setattr(human, marker, value)
        require(
            human.margin > 0, "Wounds must stay below ammo, or that human would have been eaten."
        )

    n, path = human.number, ("Humans", name)
    figure = Thing(name, partial(setattr, human, "room"), unique=True)
    yield figure.put_button(f"put:{n}", *path, f"Place {name}")
    yield Button(f"turn:{n}", (*path, "Make it their turn"), partial(setattr, mall, "playing", n))
    for marker in "wounds", "ammo", *["survivors"] * mall.competitive:
        field = Field(marker, human, name, partial(mark, marker))
        yield field.step_buttons(f"{marker}:{n}", marker.title(), *path)
    yield from _load(mall, human, name)
    roles = {id: card.name for id, card in PLAYER_CARDS.items()}
    role = Choice("player card", roles, partial(setattr, human, "role"), name)
    yield role.choice_buttons(f"role:{n}", *path, "Player card")


def _load(mall: Mall, human: Human, name: str) -> Iterator[Word | Button]:
    def give(design: str) -> None:
        card = spare(mall, design)
        if old := replaced_by(human, card):
            human.give_up(old)
        human.cards += (card,)

    def take_back(design: str) -> bool:
        held = [card for card in human.cards if CARDS[card].design == design]
        if held:
            human.give_up(held[0])
        return bool(held)

    def supply() -> None:
        homes = [at for at in mall.plan.rooms_with("supplies") if supplies_at_home(mall, at)]
        require(homes, "Both supply tokens are already being carried.")
        human.supplies += (homes[0],)

    def unload() -> None:
        human.cards, human.supplies = (), ()
        for quest in mall.quests:
            if any(token.holder == human.number for token in quest.tokens):
                set_progress(mall, quest, quest.progress)

    n, path = human.number, ("Humans", name, "Carry")
    for id, design in DESIGNS.items():
        if design.kind in (*WEAPONS, "backpack"):
            card = Thing(design.name, partial(give, id), partial(take_back, id), holder=name, id=id)
            yield card.put_button(f"give:{n}:{id}", *path, KINDS[design.kind], design.name)
    token = Thing("supply token", supply, holder=name)
    yield token.put_button(f"supplies:{n}", *path, "A supply token")
    yield on_place(partial(_take_token, mall, human), f"token:{n}", *path, "An objective's token")
    yield Button(f"empty:{n}", (*path, "Nothing"), unload)


def _take_token(mall: Mall, human: Human, room: int) -> None:
    for quest in mall.quests_of(human):
        errand = OBJECTIVES[quest.objective]
        if isinstance(errand, Errand) and any(
            (task.verb, task.room) == ("take", room) for task in errand.tasks(mall, quest, human)
        ):
            swap(quest, Token(errand.cargo, room), Token(errand.cargo, room, human.number))
            return
    raise ZombieError(
        f"{mall.plan.names[room]} has no part, fuel or shopper that this human has room to carry."
    )
