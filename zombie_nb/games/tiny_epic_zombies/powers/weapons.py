"""The melee and ranged weapons."""

from collections.abc import Mapping

from zombie_nb.engine.plain import clone
from zombie_nb.engine.play import Steps

from .. import hooks
from ..details import Killed, Rolled
from ..parts import DIE, FULL_AMMO
from ..phases import fighting
from ..phases.asking import ask_whether
from ..phases.harm import check_track, fatal, gain_ammo
from ..plan import ENTRANCES, STORE_OF, adjacent_stores
from ..state import KILL, Human, Mall, TinyPlay, who

Rooms = Mapping[int, str]


@hooks.REACH.of("card.crowbar")
def _crowbar(mall: Mall, human: Human, reach: Rooms, room: int) -> Rooms:
    if not mall.turn.melee:
        return reach
    return {**{ENTRANCES[n]: "card.crowbar" for n in adjacent_stores(human.store)}, **reach}


@hooks.SHOTS.of("card.golf-club")
def _golf_shot(mall: Mall, human: Human, shots: int, room: int) -> int:
    return shots + mall.turn.overkill


@hooks.SHOT_COST.of("card.golf-club")
def _golf_cost(mall: Mall, human: Human, cost: int, room: int) -> int:
    return 0 if mall.turn.overkill else cost


@hooks.MELEE_FACE.of("card.machete")
def _machete(mall: Mall, human: Human, face: str, room: int) -> str:
    return "overkill" if face == "blank" else face


@hooks.MELEE_WOUNDS.of("card.axe")
def _axe(mall: Mall, human: Human, wounds: int, room: int) -> int:
    return min(wounds, 1)


@hooks.SHOTS.of("card.chainsaw")
def _chainsaw(mall: Mall, human: Human, shots: int, room: int) -> int:
    return shots + mall.turn.melee


@hooks.MELEE_FACE.of("card.barbed-bat")
def _barbed_bat(mall: Mall, human: Human, face: str, room: int) -> str:
    return "blank" if face == "wound" else face


@hooks.ZOMBIE_COMING.of("card.revolver")
def _revolver(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    rule, ask = "card.revolver", "A zombie bursts in on you. Do you fire the Revolver?"
    note = "Your last shot: you will be eaten." if fatal(human, 1) else "1 ammo, and no wound"
    if (yield from ask_whether(play, human.seat, rule, ask, "Fire", "Take the wound", note)):
        play.state.mall.zombies.remove(room)
        human.ammo -= 1
        text = f"{who(play, human)} shoots it with the Revolver, for 1 ammo."
        play.tell(rule, text, detail=Killed((room,)))
        yield from check_track(play, human)


def _on_arrival(mall: Mall) -> Mall:
    """The mall as it will be once a move is made, which spends any Overkill."""
    after = clone(mall)
    fighting.begin_move(after.turn, KILL)
    return after


def _can_blast(mall: Mall, human: Human, room: int) -> bool:
    if room not in mall.zombies:
        return False
    after = _on_arrival(mall)
    affordable = fighting.shot_cost(after, human, room) <= human.ammo
    return affordable and fighting.shots_allowed(after, human)[0] > 0


def _blast_risk(mall: Mall, human: Human, room: int) -> int:
    return fighting.shot_risk(_on_arrival(mall), human, room)


@hooks.ENTRY.of("card.shotgun", when=_can_blast, risk=_blast_risk)
def _shotgun(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return fighting.shoot(play, human, room, "card.shotgun")


@hooks.SHOTS.of("card.submachine-gun")
def _submachine_gun(mall: Mall, human: Human, shots: int, room: int) -> int:
    return shots + (not mall.turn.melee)


@hooks.SHOT_FIRED.of("card.uzi")
def _uzi(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    if human.ammo == FULL_AMMO:
        return
    face = yield from play.roll(DIE, "card.uzi", human.seat, "Roll the melee die for the Uzi.")
    if face == "overkill":
        gain_ammo(play, human, 1, "An Overkill for the Uzi", "card.uzi")
    else:
        play.tell("card.uzi", "The Uzi saves no ammo.", detail=Rolled(human.room, face), beat=0.4)


@hooks.RANGE.of("card.assault-rifle")
def _assault_rifle(mall: Mall, human: Human, rooms: Rooms, room: int) -> Rooms:
    further = {far for near in rooms for far in mall.plan.adjacent[near]} - {room}
    return {**dict.fromkeys(sorted(further), "card.assault-rifle"), **rooms}


@hooks.SHOT_COST.of("card.crossbow")
def _crossbow(mall: Mall, human: Human, cost: int, room: int) -> int:
    return 0 if STORE_OF[room] == human.store else cost
