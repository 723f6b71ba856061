"""The lasting effects of the melee and ranged weapons."""

from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Steps

from ...content.effects import Effect
from ...content.parts import DIE, FULL_AMMO, SHOT_AMMO
from ...content.plan import ENTRANCES, STORE_OF, Reach, adjacent_stores
from ...state import KILL, Human, Mall, TinyPlay, who
from .. import hooks
from ..details import Killed, Rolled
from ..phases import fighting
from ..phases.asking import ask_whether
from ..phases.harm import check_track, fatal, gain_ammo


@hooks.REACH.of("melee-leap")
def _melee_leap(effect: Effect, mall: Mall, human: Human, reach: Reach, room: int) -> Reach:
    if not mall.turn.melee:
        return reach
    return {**{ENTRANCES[n]: effect.rule for n in adjacent_stores(human.store)}, **reach}


@hooks.SHOTS.of("overkill-shot")
def _overkill_shot(effect: Effect, mall: Mall, human: Human, shots: int, room: int) -> int:
    return shots + 1 if mall.turn.overkill else shots


@hooks.SHOT_COST.of("overkill-shot")
def _overkill_cost(effect: Effect, mall: Mall, human: Human, cost: int, room: int) -> int:
    return 0 if mall.turn.overkill else cost


@hooks.MELEE_FACE.of("blank-overkills")
def _blank_overkills(effect: Effect, mall: Mall, human: Human, face: str, room: int) -> str:
    return "overkill" if face == "blank" else face


@hooks.SHOTS.of("shoot-after-melee")
def _shoot_after_melee(effect: Effect, mall: Mall, human: Human, shots: int, room: int) -> int:
    return shots + 1 if mall.turn.melee else shots


@hooks.MELEE_FACE.of("ignore-one-wound")
def _ignore_one_wound(effect: Effect, mall: Mall, human: Human, face: str, room: int) -> str:
    return "blank" if face == "wound" else face


@hooks.ZOMBIE_COMING.of("shoot-intruder")
def _shoot_intruder(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    if room not in play.state.mall.zombies:
        return
    rule, ask = effect.rule, f"A zombie bursts in on you. Do you shoot it ({effect.name})?"
    note = f"{SHOT_AMMO} ammo, and no wound"
    if fatal(human, SHOT_AMMO):
        note = "Your last shot: you will be eaten."
    if (yield from ask_whether(play, human.seat, rule, ask, "Fire", "Take the wound", note)):
        play.state.mall.zombies.remove(room)
        human.ammo -= SHOT_AMMO
        text = f"{who(play, human)} shoots it ({effect.name}), for {SHOT_AMMO} ammo."
        play.tell(rule, text, detail=Killed((room,)))
        yield from check_track(play, human)


def _on_arrival(mall: Mall) -> Mall:
    """The mall as it will be once a move is made, which spends any Overkill."""
    after = clone(mall)
    after.turn.begin_move(KILL)
    return after


def _can_blast(mall: Mall, human: Human, room: int) -> bool:
    if room not in mall.zombies:
        return False
    after = _on_arrival(mall)
    affordable = fighting.shot_cost(after, human, room) <= human.ammo
    return affordable and fighting.shots_allowed(after, human)[0] > 0


@hooks.ENTRY.of("point-blank", helps=_can_blast)
def _point_blank(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return fighting.shoot(play, human, room, effect.rule)


@hooks.SHOTS.of("extra-shots")
def _extra_shots(effect: Effect, mall: Mall, human: Human, shots: int, room: int) -> int:
    return shots if mall.turn.melee else shots + effect.amount


@hooks.SHOT_FIRED.of("lucky-ammo")
def _lucky_ammo(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    if human.ammo == FULL_AMMO:
        return
    rule, name = effect.rule, effect.name
    face = yield from play.roll(DIE, rule, human.seat, f"Roll the melee die for the {name}.")
    if face == "overkill":
        gain_ammo(play, human, effect.amount, f"An Overkill for the {name}", rule)
    else:
        play.tell(rule, f"The {name} saves no ammo.", detail=Rolled(human.room, face), beat=0.4)


@hooks.RANGE.of("long-range")
def _long_range(effect: Effect, mall: Mall, human: Human, rooms: Reach, room: int) -> Reach:
    further = {far for near in rooms for far in mall.plan.adjacent[near]} - {room}
    return {**dict.fromkeys(sorted(further), effect.rule), **rooms}


@hooks.SHOT_COST.of("free-shots-in-store")
def _free_shots_in_store(effect: Effect, mall: Mall, human: Human, cost: int, room: int) -> int:
    return 0 if STORE_OF[room] == human.store else cost
