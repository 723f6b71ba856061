"""The human sides of the player cards."""

from collections.abc import Mapping

from zombie_nb.engine.play import Steps

from .. import hooks
from ..details import Moved
from ..parts import ABILITIES, FULL_AMMO, sourced
from ..phases.asking import ask_room, ask_whether
from ..phases.harm import gain_ammo, heal
from ..phases.rooms import usable
from ..phases.zombies import pick_human
from ..plan import CORNER_STORES, COURTYARD, ROOMS, STORE_OF
from ..state import Human, Mall, TinyPlay, who

Rooms = Mapping[int, str]


def _two_rooms(mall: Mall, reach: Rooms, start: int, rule: str) -> Rooms:
    exits = mall.plan.adjacent
    further = {far for near in reach if near not in mall.zombies for far in exits[near]}
    return {**dict.fromkeys(sorted(further - {start}), rule), **reach}


@hooks.REACH.of("human.athlete")
def _athlete(mall: Mall, human: Human, reach: Rooms, room: int) -> Rooms:
    fresh = not mall.turn.made and room not in mall.zombies
    return _two_rooms(mall, reach, room, "human.athlete") if fresh else reach


@hooks.REACH.of("human.popstar")
def _popstar(mall: Mall, human: Human, reach: Rooms, room: int) -> Rooms:
    return _two_rooms(mall, reach, room, "human.popstar") if mall.turn.overkill else reach


@hooks.REPAIRED.of("human.doctor")
def _doctor(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall = play.state.mall
    if any(each.wounds for each in mall.humans):
        # In a race, an unhurt Doctor need not heal a rival.
        ward = [e for e in mall.humans if e.wounds or (mall.competitive and e is human)]
        patient = yield from pick_human(play, human, "human.doctor", "Whom do you heal?", ward)
        heal(play, patient, 1, "Doctor", "human.doctor")


@hooks.HEALING.of("human.fry-cook")
@hooks.AMMO_GAIN.of("human.survivalist")
@hooks.REPAIR.of("human.mechanic")
def _one_more(mall: Mall, human: Human, amount: int, room: int) -> int:
    return amount + 1


@hooks.OVERKILL.of("human.greaser")
def _greaser(play: TinyPlay, human: Human, room: int) -> None:
    if human.ammo < FULL_AMMO:
        gain_ammo(play, human, 1, "Greaser", "human.greaser")


@hooks.MOVES_OVER.of("human.hippie")
def _hippie(play: TinyPlay, human: Human, room: int) -> None:
    if human.wounds and not play.state.mall.turn.fired:
        heal(play, human, 1, "A turn without a shot", "human.hippie")


@hooks.MAY_COLLECT.of("human.janitor")
def _janitor(mall: Mall, human: Human, allowed: bool, room: int) -> bool:
    return True


@hooks.SHOT_COST.of("human.mall-cop")
def _mall_cop(mall: Mall, human: Human, cost: int, room: int) -> int:
    return cost if mall.turn.fired else 0


@hooks.NOISY_CARDS.of("human.photographer")
def _photographer(mall: Mall, human: Human, cards: frozenset[str], room: int) -> frozenset[str]:
    return frozenset() if STORE_OF[room] in CORNER_STORES else cards


@hooks.ADVANCED.of("human.scientist")
def _scientist(play: TinyPlay, human: Human, room: int) -> None:
    if human.ammo < FULL_AMMO:
        gain_ammo(play, human, 1, "Scientist", "human.scientist")


@hooks.SPARE_MOVES.of("human.teacher")
def _teacher(mall: Mall, human: Human, moves: int, room: int) -> int:
    together = sum(each.store == human.store for each in mall.humans) > 1
    return moves + (together and human.store != COURTYARD)


@hooks.OVERRUN.of("human.teenager")
def _teenager(play: TinyPlay, human: Human, start: int) -> Steps[None]:
    mall, rule = play.state.mall, "human.teenager"
    far = mall.plan.distances_from(start)
    near = [room for room in ROOMS if far[room] <= 3 and mall.empty(room)]
    ask = "You may run to an empty room up to three away. To stay, pick your own."
    room = yield from ask_room(play, human.seat, rule, ask, [start, *near])
    if room == start:
        return
    yield from hooks.LEAVING.fire(play, human, room)
    human.room = room
    text = f"{who(play, human)} runs off to {mall.plan.names[room]}."
    play.tell(
        rule, text, also=("move.far", "room.details"), detail=Moved(human.number, start, room)
    )
    for ability in usable(mall, human) if mall.clear(human.store) else ():
        power = ABILITIES[ability]
        # The others act on a turn, and this isn't the Teenager's.
        if power.kind in ("running", "token"):
            ask, note = f"Do you use {power.name}?", sourced(power)
            if (yield from ask_whether(play, human.seat, rule, ask, "Use it", "Leave it", note)):
                yield from hooks.EFFECT.perform(power.rule, play, human, room)
