"""The rooms' abilities, the vehicles and the traps. None is offered when it would do nothing."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option

from .. import hooks
from ..details import Here, Killed, Moved, Rolled
from ..parts import (
    CARDS,
    DIE,
    FACE_WOUNDS,
    FULL_AMMO,
    MOVES,
    TRAPS,
    WEAPONS,
    card_name,
    sourced,
)
from ..phases import fighting, harm
from ..phases.asking import ask_room
from ..plan import (
    ENTRANCES,
    RING,
    ROOMS_OF,
    STORE_OF,
    adjacent_stores,
    round_the_mall,
)
from ..state import Human, Mall, TinyPlay, who, without
from .cards import ask_destination, can_repair

RUNNING = "room.running"


def _hurt(mall: Mall, human: Human, room: int) -> bool:
    return human.wounds > 0


@hooks.EFFECT.of("ability.ammo", when=lambda mall, human, room: human.ammo < FULL_AMMO)
def _ammo(play: TinyPlay, human: Human, room: int) -> None:
    harm.gain_ammo(play, human, 1, "Spare Ammo", "ability.ammo", RUNNING)


@hooks.EFFECT.of("ability.rest", when=_hurt)
def _rest(play: TinyPlay, human: Human, room: int) -> None:
    harm.heal(play, human, 2, "Rest", "ability.rest", "room.deliver", RUNNING)


@hooks.EFFECT.of("ability.medicine", when=_hurt)
def _medicine(play: TinyPlay, human: Human, room: int) -> None:
    harm.heal(play, human, 1, "Medicine", "ability.medicine", RUNNING)


@hooks.EFFECT.of("ability.quiet-corner")
def _quiet_corner(play: TinyPlay, human: Human, room: int) -> None:
    play.state.mall.turn.noise = False
    harm.heal(play, human, 1, "Quiet Corner", "ability.quiet-corner")


@hooks.EFFECT.of("ability.lumber", when=can_repair)
def _lumber(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return harm.repair(play, human, 1, "Lumber", "ability.lumber")


def supplies_at_home(mall: Mall, room: int) -> bool:
    return not any(room in human.supplies for human in mall.humans)


@hooks.EFFECT.of("ability.supplies", when=lambda mall, human, room: supplies_at_home(mall, room))
def _supplies(play: TinyPlay, human: Human, room: int) -> None:
    human.supplies += (room,)
    text = f"{who(play, human)} picks up supplies for the barricade."
    play.tell("ability.supplies", text, detail=Here(room, "supplies"), beat=0.7)


@hooks.EFFECT.of("ability.leftovers", when=_hurt, risk=harm.die_risk)
def _leftovers(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    rule = "ability.leftovers"
    face = yield from play.roll(DIE, rule, human.seat, "Roll the melee die for the Leftovers.")
    if wounds := FACE_WOUNDS[face]:
        yield from harm.wound(play, human, wounds, "Bad Leftovers", rule, detail=Rolled(room, face))
    else:
        harm.heal(play, human, 1, "Good Leftovers", rule, RUNNING)


def _won_here(mall: Mall, human: Human, room: int) -> bool:
    return mall.turn.melee and not mall.turn.riding


@hooks.EFFECT.of("ability.bonus-round", when=_won_here)
def _bonus_round(play: TinyPlay, human: Human, room: int) -> None:
    play.state.mall.turn.spare += 1
    text = f"Bonus Round: {who(play, human)} may make one more move."
    play.tell("ability.bonus-round", text, also=(RUNNING,), detail=Here(room, "+1 move"))


@hooks.EFFECT.of("ability.motorcycle")
def _motorcycle(play: TinyPlay, human: Human, room: int) -> None:
    turn = play.state.mall.turn
    turn.moves, turn.spare, turn.riding = MOVES, 0, True
    text = f"{who(play, human)} starts the motorcycle, and has three moves on it."
    play.tell("ability.motorcycle", text, also=("room.details",), detail=Here(room, "3 moves"))


@hooks.EFFECT.of("ability.police-car")
def _police_car(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    rule, ends = "ability.police-car", [ENTRANCES[n] for n in round_the_mall(human.store, 3)]
    end = play.state.mall.car = yield from ask_destination(play, human, rule, ends)
    yield from fighting.enter(play, human, end, (rule, "room.details"))


def _bargains(mall: Mall, human: Human) -> list[tuple[str, str, int]]:
    """Each weapon carried, with each that it could be traded for, and where that lies."""
    mine = [card for card in human.cards if CARDS[card].power.kind in WEAPONS]
    return [
        (old, new, store)
        for old in mine
        for store in RING
        for new in mall.waiting[store]
        if (kind := CARDS[new].power.kind) in WEAPONS and human.weapon(kind) in (None, old)
    ]


@hooks.EFFECT.of("ability.clearance-sale", when=lambda mall, human, _: bool(_bargains(mall, human)))
def _clearance_sale(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule = play.state.mall, "ability.clearance-sale"
    options = [
        Option(
            f"trade:{CARDS[old].design}:{CARDS[new].design}",
            f"Trade {card_name(old)} for {card_name(new)}",
            (old, new, store),
            note=sourced(CARDS[new].power),
        )
        for old, new, store in _bargains(mall, human)
    ]
    old, new, store = yield from play.choose(human.seat, rule, "Which trade?", options)
    human.cards = (*without(human.cards, old), new)
    mall.waiting[store] = (*without(mall.waiting[store], new), old)
    play.tell(rule, f"{who(play, human)} trades the {card_name(old)} for the {card_name(new)}.")


def _pushes(mall: Mall, room: int) -> dict[int, list[int]]:
    """Each zombie within earshot, with the rooms that it could be pushed to."""
    near = [each for store in adjacent_stores(STORE_OF[room]) for each in ROOMS_OF[store]]
    ends = {
        zombie: [end for end in mall.plan.adjacent[zombie] if mall.open_to_zombie(end)]
        for zombie in near
        if zombie in mall.zombies
    }
    return {zombie: rooms for zombie, rooms in ends.items() if rooms}


@hooks.EFFECT.of("ability.loud-crash", when=lambda mall, human, room: bool(_pushes(mall, room)))
def _loud_crash(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule = play.state.mall, "ability.loud-crash"
    pushes, names = _pushes(mall, room), mall.plan.names
    start = yield from ask_room(play, human.seat, rule, "Which zombie hears the crash?", pushes)
    end = yield from ask_room(play, human.seat, rule, "Where does it go?", pushes[start])
    mall.zombies ^= {start, end}
    text = f"A Loud Crash draws the zombie from {names[start]} to {names[end]}."
    play.tell(rule, text, also=(RUNNING, "move.far"), detail=Moved(None, start, end))


def _trap_sites(mall: Mall, room: int) -> list[int]:
    stores = [STORE_OF[room], *adjacent_stores(STORE_OF[room])] if len(mall.traps) < TRAPS else []
    rooms = (each for store in stores for each in ROOMS_OF[store])
    return [each for each in rooms if mall.empty(each) and each not in mall.traps]


@hooks.EFFECT.of("ability.trap", when=lambda mall, human, room: bool(_trap_sites(mall, room)))
def _trap(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule = play.state.mall, "ability.trap"
    site = yield from ask_room(
        play, human.seat, rule, "Where is the trap?", _trap_sites(mall, room)
    )
    mall.traps += (site,)
    text = f"{who(play, human)} sets a trap in {mall.plan.names[site]}."
    play.tell(rule, text, also=(RUNNING,), detail=Here(site, "trap"))


def _at_the_doors(mall: Mall) -> list[int]:
    return [room for room in ENTRANCES if room in mall.zombies]


@hooks.EFFECT.of("ability.searchlight", when=lambda mall, human, room: bool(_at_the_doors(mall)))
def _searchlight(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule = play.state.mall, "ability.searchlight"
    door = yield from ask_room(
        play, human.seat, rule, "Which zombie follows it?", _at_the_doors(mall)
    )
    mall.zombies.remove(door)
    text = f"The Searchlight lures the zombie out of {mall.plan.names[door]}."
    play.tell(rule, text, also=(RUNNING,), detail=Killed((door,)))
