"""The zombie sides of the player cards, and the actions on their tracks."""

from collections.abc import Mapping

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option

from .. import hooks
from ..parts import CARDS, SUPPLY_REPAIR, card_name
from ..phases import harm, rooms
from ..phases.zombies import add_zombie, pick_store
from ..plan import (
    CENTRE_STORES,
    COURTYARD,
    ENTRANCES,
    RING,
    STORE_IDS,
    STORE_OF,
)
from ..state import Human, Mall, TinyPlay

Rooms = Mapping[int, str]
ALWAYS_ON = "zombie.passive"
EVENTS = frozenset(id for id, card in CARDS.items() if card.power.kind == "event")


@hooks.MELEE_FACE.of("passive.athlete")
def _athlete(mall: Mall, human: Human, face: str, room: int) -> str:
    return "blank" if face == "overkill" and room in ENTRANCES else face


@hooks.HEALING.of("passive.doctor")
def _doctor(mall: Mall, human: Human, wounds: int, room: int) -> int:
    return min(wounds, 1)


@hooks.MELEE_WOUNDS.of("passive.fry-cook")
def _fry_cook(mall: Mall, human: Human, wounds: int, room: int) -> int:
    return wounds + (wounds > 0 and mall.crowd(STORE_OF[room]) == 3)


@hooks.OVERRUN.of("passive.greaser")
def _zombie_greaser(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return harm.lose_ammo(play, human, "Zombie Greaser", "passive.greaser", ALWAYS_ON)


@hooks.REACH.of("passive.hippie")
def _hippie(mall: Mall, human: Human, reach: Rooms, room: int) -> Rooms:
    if mall.zombies.isdisjoint(mall.plan.passages):
        return reach
    return {end: rule for end, rule in reach.items() if rule != "room.passage"}


@hooks.NOISE.of("passive.janitor")
def _janitor(play: TinyPlay, human: Human, room: int) -> None:
    mall, store = play.state.mall, STORE_OF[room]
    assert mall.search
    if len(mall.waiting[store]) > (mall.search.card not in EVENTS):
        card = mall.waiting[store][0]
        rooms.sweep(mall, store, card)
        text = f"The Zombie Janitor sweeps away: {card_name(card)}."
        play.tell("passive.janitor", text, also=(ALWAYS_ON,))


@hooks.SHOT_COST.of("passive.mall-cop")
def _mall_cop(mall: Mall, human: Human, cost: int, room: int) -> int:
    return cost + (room in ENTRANCES)


@hooks.REPAIR.of("passive.mechanic")
def _mechanic(mall: Mall, human: Human, amount: int, room: int) -> int:
    return min(amount, SUPPLY_REPAIR - 1)


@hooks.NOISE.of("passive.photographer")
def _zombie_photographer(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return harm.lose_ammo(play, human, "Zombie Photographer", "passive.photographer", ALWAYS_ON)


@hooks.NOISY_CARDS.of("passive.popstar")
def _popstar(mall: Mall, human: Human, cards: frozenset[str], room: int) -> frozenset[str]:
    return cards if STORE_OF[room] == COURTYARD else cards | EVENTS


@hooks.REPLACED.of("passive.scientist")
def _scientist(play: TinyPlay, human: Human, room: int) -> None:
    harm.hit_barricade(play, "Zombie Scientist", "passive.scientist", ALWAYS_ON)


@hooks.AMMO_GAIN.of("passive.survivalist")
def _survivalist(mall: Mall, human: Human, ammo: int, room: int) -> int:
    return min(ammo, 2)


@hooks.RANGE.of("passive.teacher")
def _teacher(mall: Mall, human: Human, targets: Rooms, room: int) -> Rooms:
    if human.store == COURTYARD:
        return targets
    return {end: rule for end, rule in targets.items() if STORE_OF[end] == human.store}


@hooks.OVERRUN_WOUNDS.of("passive.teenager")
def _teenager(mall: Mall, human: Human, wounds: int, room: int) -> int:
    return wounds + (room in ENTRANCES)


@hooks.EFFECT.of("horde.snatch")
def _snatch(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return harm.lose_ammo(play, human, "Snatch", "horde.snatch")


@hooks.EFFECT.of("horde.scavenge")
def _scavenge(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule, seat = play.state.mall, "horde.scavenge", play.state.mall.zombie_seat
    lying = {(store, CARDS[card].design): card for store in RING for card in mall.waiting[store]}
    options = [
        Option(
            f"discard:{STORE_IDS[store]}:{design}",
            f"{card_name(card)} at {mall.plan.store_name(store)}",
            (store, card),
            path=(mall.plan.store_name(store),),
            short=card_name(card),
        )
        for (store, design), card in lying.items()
    ]
    if seat is None or not options:
        play.tell(rule, "There is no card to scavenge.")
        return
    store, card = yield from play.choose(seat, rule, "Which card do you discard?", options)
    rooms.sweep(mall, store, card)
    play.tell(
        rule, f"The zombies scavenge {mall.plan.store_name(store)}: {card_name(card)} is lost."
    )


@hooks.EFFECT.of("horde.lurch")
def _lurch(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return add_zombie(play, STORE_OF[room], "horde.lurch")


@hooks.EFFECT.of("horde.bite")
def _bite(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return harm.wound(play, human, 1, "Bite", "horde.bite")


@hooks.EFFECT.of("horde.gather")
def _gather(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    store = yield from pick_store(play, "horde.gather", "Where does the extra zombie go?", RING)
    yield from add_zombie(play, store, "horde.gather")


@hooks.EFFECT.of("horde.batter")
def _batter(play: TinyPlay, human: Human, room: int) -> None:
    harm.hit_barricade(play, "Batter", "horde.batter")


@hooks.EFFECT.of("horde.maul")
def _maul(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return harm.wound(play, human, 2, "Maul", "horde.maul")


@hooks.EFFECT.of("horde.swarm")
def _swarm(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    store = yield from pick_store(play, "horde.swarm", "Where do both extra zombies go?", RING)
    for _ in range(2):
        yield from add_zombie(play, store, "horde.swarm")


@hooks.EFFECT.of("horde.siege")
def _siege(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    for store in CENTRE_STORES:
        yield from add_zombie(play, store, "horde.siege")
