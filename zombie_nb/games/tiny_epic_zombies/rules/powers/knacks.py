"""The lasting effects of the human sides of the player cards."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import spelled

from ...content.effects import Effect
from ...content.parts import ABILITIES, FULL_AMMO
from ...content.plan import CORNER_STORES, COURTYARD, STORE_OF, Reach
from ...state import Human, Mall, TinyPlay, who
from .. import hooks
from ..details import Moved
from ..phases.asking import ask_room, ask_whether
from ..phases.fighting import exits
from ..phases.harm import gain_ammo, heal
from ..phases.rooms import abilities_in, unusable
from ..phases.zombies import pick_human


def _two_rooms(mall: Mall, human: Human, reach: Reach, rule: str) -> Reach:
    further = {
        far for near in reach if near not in mall.zombies for far in exits(mall, human, near)
    }
    return {**dict.fromkeys(sorted(further - {human.room}), rule), **reach}


@hooks.REACH.of("long-first-move")
def _long_first_move(effect: Effect, mall: Mall, human: Human, reach: Reach, room: int) -> Reach:
    fresh = not mall.turn.made and mall.empty(room)
    return _two_rooms(mall, human, reach, effect.rule) if fresh else reach


@hooks.REACH.of("long-overkill")
def _long_overkill(effect: Effect, mall: Mall, human: Human, reach: Reach, room: int) -> Reach:
    return _two_rooms(mall, human, reach, effect.rule) if mall.turn.overkill else reach


@hooks.REPAIRED.of("heal-on-repair")
def _heal_on_repair(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall = play.state.mall
    if any(each.wounds for each in mall.humans):
        # In a race, one who is unhurt need not heal a rival.
        ward = [e for e in mall.humans if e.wounds or (mall.competitive and e is human)]
        patient = yield from pick_human(play, human, effect.rule, "Whom do you heal?", ward)
        heal(play, patient, effect.amount, effect.name, *effect.rules)


@hooks.HEALING.of("extra-healing")
@hooks.AMMO_GAIN.of("extra-ammo")
@hooks.REPAIR.of("extra-repair")
def _more(effect: Effect, mall: Mall, human: Human, amount: int, room: int) -> int:
    return amount + effect.amount


@hooks.OVERKILL.of("ammo-on-overkill")
@hooks.ADVANCED.of("ammo-on-progress")
def _find_ammo(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    if human.ammo < FULL_AMMO:
        gain_ammo(play, human, effect.amount, effect.name, *effect.rules)


@hooks.MOVES_OVER.of("heal-if-no-shot")
def _heal_if_no_shot(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    if human.wounds and not play.state.mall.turn.fired:
        heal(play, human, effect.amount, "A turn without a shot", *effect.rules)


@hooks.MAY_COLLECT.of("collect-among-zombies")
def _collect_among_zombies(
    effect: Effect, mall: Mall, human: Human, allowed: bool, room: int
) -> bool:
    return True


@hooks.SHOT_COST.of("free-first-shot")
def _free_first_shot(effect: Effect, mall: Mall, human: Human, cost: int, room: int) -> int:
    return cost if mall.turn.fired else 0


@hooks.NOISY_CARDS.of("quiet-in-corners")
def _quiet_in_corners(
    effect: Effect, mall: Mall, human: Human, cards: frozenset[str], room: int
) -> frozenset[str]:
    return frozenset() if STORE_OF[room] in CORNER_STORES else cards


@hooks.SPARE_MOVES.of("moves-in-company")
def _moves_in_company(effect: Effect, mall: Mall, human: Human, moves: int, room: int) -> int:
    together = sum(each.store == human.store for each in mall.humans) > 1
    return moves + effect.amount if together and human.store != COURTYARD else moves


@hooks.OVERRUN.of("run-when-overrun")
def _run_when_overrun(effect: Effect, play: TinyPlay, human: Human, start: int) -> Steps[None]:
    mall, rule = play.state.mall, effect.rule
    within = {start}
    for _ in range(effect.amount):
        within |= {end for room in within for end in exits(mall, human, room)}
    near = [room for room in within if mall.empty(room)]
    ask = (
        f"You may run to an empty room up to {spelled(effect.amount)} away. To stay, pick your own."
    )
    room = yield from ask_room(play, human.seat, rule, ask, [start, *near])
    if room == start:
        return
    yield from hooks.LEAVING.fire(play, human, room)
    human.room = room
    text = f"{who(play, human)} runs off to {mall.plan.names[room]}."
    also = ("room.empty", "move.far", "room.details")
    play.tell(rule, text, also=also, detail=Moved(human.number, start, room))
    if mall.clear(human.store):
        yield from _use_in_passing(play, human, rule)


def _use_in_passing(play: TinyPlay, human: Human, rule: str) -> Steps[None]:
    mall = play.state.mall
    for ability in abilities_in(mall, human.room):
        power = ABILITIES[ability]
        # The others act on a turn, and this isn't the runner's.
        on_a_turn = power.has("extra-moves") or power.has("quiet") or power.has("melee-bonus")
        if power.kind not in ("running", "token") or on_a_turn or unusable(mall, human, ability):
            continue
        ask, note = f"Do you use {power.name}?", power.text
        if (yield from ask_whether(play, human.seat, rule, ask, "Use it", "Leave it", note)):
            yield from hooks.EFFECT.perform(power.rule, play, human, human.room)
