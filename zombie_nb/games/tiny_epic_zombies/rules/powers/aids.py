"""The effects that help a human there and then: of pickups, backpack items and most rooms."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import counted, spelled

from ...content.effects import Effect
from ...content.parts import DIE, FACE_WOUNDS, FULL_AMMO, STRONGEST_BARRICADE
from ...content.plan import CENTRE, ENTRANCES, RING, ROOMS, ROOMS_OF, STORE_OF, adjacent_stores
from ...state import USE, Human, Mall, TinyPlay, who
from .. import hooks
from ..details import Here, Killed, Moved
from ..phases import fighting, harm, rooms
from ..phases.asking import ask_room, ask_store
from ..phases.zombies import overrun, overruns


def hurt(mall: Mall, human: Human, room: int) -> bool:
    return human.wounds > 0


@hooks.EFFECT.of("heal", helps=hurt)
def _heal(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    rules = effect.rules
    if room == CENTRE and effect.rule.startswith("ability."):
        rules += ("room.deliver",)
    harm.heal(play, human, effect.amount, effect.name, *rules)


@hooks.EFFECT.of("gain-ammo", helps=lambda mall, human, room: human.ammo < FULL_AMMO)
def _gain_ammo(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    harm.gain_ammo(play, human, effect.amount, effect.name, *effect.rules)


@hooks.EFFECT.of("repair", helps=lambda mall, human, room: mall.barricade < STRONGEST_BARRICADE)
def _repair(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    cause = f"{who(play, human)}'s {effect.name}" if effect.kind == "backpack" else effect.name
    return harm.repair(play, human, effect.amount, cause, *effect.rules)


@hooks.EFFECT.of("extra-moves", needs=lambda mall, human, room: not mall.turn.riding)
def extra_moves(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    play.state.mall.turn.spare += effect.amount
    more = f"{spelled(effect.amount)} more move{'s' if effect.amount > 1 else ''}"
    text = f"{effect.name}: {who(play, human)} may make {more}."
    detail = Here(room, f"+{counted(effect.amount, 'move')}")
    play.tell(effect.rule, text, also=effect.rules[1:], detail=detail)


@hooks.EFFECT.of("quiet")
def _quiet(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    play.state.mall.turn.noise = False
    text = f"{effect.name}: {who(play, human)}'s search will make no noise."
    play.tell(effect.rule, text, also=effect.rules[1:], detail=Here(room, "quiet"), beat=0.7)


def _at_the_doors(mall: Mall) -> list[int]:
    return [room for room in ENTRANCES if room in mall.zombies]


@hooks.EFFECT.of("lure-from-entrance", needs=lambda mall, human, room: bool(_at_the_doors(mall)))
def _lure_from_entrance(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, ask = play.state.mall, f"{effect.name}: which zombie do you lure away?"
    door = yield from ask_room(play, human.seat, effect.rule, ask, _at_the_doors(mall))
    mall.zombies.remove(door)
    text = f"{effect.name}: the zombie is lured out of {mall.plan.names[door]}."
    play.tell(effect.rule, text, also=effect.rules[1:], detail=Killed((door,)))


def _inner_zombies(mall: Mall, store: int) -> tuple[int, ...]:
    return tuple(room for room in ROOMS_OF[store][1:] if room in mall.zombies)


@hooks.EFFECT.of("lure-from-store", needs=lambda mall, *_: not mall.zombies.issubset(ENTRANCES))
def _lure_from_store(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, ask = play.state.mall, f"{effect.name}: which store do you aim at?"
    stores = [store for store in RING if _inner_zombies(mall, store)]
    store = yield from ask_store(play, human.seat, effect.rule, ask, stores)
    gone = _inner_zombies(mall, store)
    mall.zombies -= set(gone)
    text = f"{effect.name}: {counted(len(gone), 'zombie')} lured out of "
    text += f"{mall.plan.store_name(store)}."
    play.tell(effect.rule, text, also=effect.rules[1:], detail=Killed(gone))


def pushes(mall: Mall, room: int) -> dict[int, list[int]]:
    """Each zombie within earshot, with the rooms that it could be pushed to."""
    near = [each for store in adjacent_stores(STORE_OF[room]) for each in ROOMS_OF[store]]
    ends = {
        zombie: [end for end in mall.plan.adjacent[zombie] if mall.open_to_zombie(end)]
        for zombie in near
        if zombie in mall.zombies
    }
    return {zombie: rooms for zombie, rooms in ends.items() if rooms}


@hooks.EFFECT.of("push-zombie", needs=lambda mall, human, room: bool(pushes(mall, room)))
def _push_zombie(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule, ask = play.state.mall, effect.rule, f"{effect.name}: which zombie do you move?"
    ends, names = pushes(mall, room), mall.plan.names

    def harm_done(end: int) -> tuple[str, str]:
        note = overruns(play, end)
        return note, note and f"A zombie pushed in there {note}."

    start = yield from ask_room(play, human.seat, rule, ask, ends)
    end = yield from ask_room(play, human.seat, rule, "Where does it go?", ends[start], harm_done)
    mall.zombies.remove(start)
    mall.zombies.add(end)
    text = f"{effect.name}: the zombie goes from {names[start]} to {names[end]}."
    also = (*effect.rules[1:], "room.empty", "move.far")
    if mall.humans_in(end):
        also += ("room.details",)
    play.tell(rule, text, also=also, detail=Moved(None, start, end))
    yield from overrun(play, end)


def _entering_a_crowd(mall: Mall, human: Human, room: int) -> bool:
    return STORE_OF[room] != human.store and not mall.clear(STORE_OF[room])


@hooks.ENTRY.of("blast", helps=_entering_a_crowd)
def _blast(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule = play.state.mall, effect.rule
    dead = tuple(each for each in ROOMS_OF[human.store] if each in mall.zombies)
    rooms.spend(mall, human, rule)
    mall.zombies -= set(dead)
    mall.turn.go_on_to(USE)
    text = f"{who(play, human)}'s {effect.name} kills {counted(len(dead), 'zombie')}."
    play.tell(rule, text, also=("kill.supply",), detail=Killed(dead))
    face = yield from play.roll(DIE, rule, human.seat, "Roll the melee die for the blast.")
    yield from harm.wound(play, human, FACE_WOUNDS[face], "The blast", rule, face=face)


def ask_destination(play: TinyPlay, human: Human, rule: str, ends: list[int]) -> Steps[int]:
    return ask_room(play, human.seat, rule, "Where to?", ends)


@hooks.TRAVEL.of("go-anywhere")
def _go_anywhere(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    others = [each for each in ROOMS if each != room]
    end = yield from ask_destination(play, human, effect.rule, others)
    yield from fighting.move(play, human, end, effect.rule)
