"""The effects that only a room can have: supplies, vehicles, traps and the like."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted

from ...content.effects import WEAPONS, Effect
from ...content.parts import CARDS, DIE, FACE_WOUNDS, TRAPS, card_name
from ...content.plan import (
    COURTYARD,
    ENTRANCES,
    RING,
    ROOMS_OF,
    STORE_OF,
    adjacent_stores,
    round_the_mall,
)
from ...state import Human, Mall, TinyPlay, who, without
from .. import hooks
from ..details import Here
from ..phases import fighting, harm
from ..phases.asking import ask_room
from .aids import ask_destination, extra_moves, hurt


def supplies_at_home(mall: Mall, room: int) -> bool:
    return not any(room in human.supplies for human in mall.humans)


@hooks.EFFECT.of("supplies", needs=lambda mall, human, room: supplies_at_home(mall, room))
def _supplies(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    human.supplies += (room,)
    text = f"{who(play, human)} picks up supplies for the barricade."
    play.tell(effect.rule, text, detail=Here(room, "supplies"), beat=0.7)


@hooks.EFFECT.of("gamble", helps=hurt)
def _gamble(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    rule, name = effect.rule, effect.name
    face = yield from play.roll(DIE, rule, human.seat, f"Roll the melee die for the {name}.")
    if wounds := FACE_WOUNDS[face]:
        yield from harm.wound(play, human, wounds, f"Bad {name}", rule, face=face)
    else:
        harm.heal(play, human, effect.amount, f"Good {name}", *effect.rules)


def _won_here(mall: Mall, human: Human, room: int) -> bool:
    return mall.turn.melee and not mall.turn.riding and human.number == mall.playing


hooks.EFFECT.of("melee-bonus", needs=_won_here)(extra_moves)


@hooks.EFFECT.of("motorcycle")
def _motorcycle(effect: Effect, play: TinyPlay, human: Human, room: int) -> None:
    turn, moves = play.state.mall.turn, counted(effect.amount, "move")
    turn.moves, turn.spare, turn.riding = effect.amount, 0, True
    text = f"{who(play, human)} starts the {effect.name}, and has {moves} on it."
    play.tell(effect.rule, text, also=("room.details",), detail=Here(room, moves))


def drives(store: int, furthest: int) -> list[int]:
    return [ENTRANCES[other] for other in round_the_mall(store, furthest)]


@hooks.EFFECT.of("police-car")
def _police_car(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    ends = drives(human.store, effect.amount)
    end = play.state.mall.car = yield from ask_destination(play, human, effect.rule, ends)
    yield from fighting.enter(play, human, end, (effect.rule, "room.details"))


def _bargains(mall: Mall, human: Human) -> dict[str, tuple[str, str, int]]:
    """By its option's id: a weapon carried, one that it could be traded for, and where that is."""
    mine = [card for card in human.cards if CARDS[card].power.kind in WEAPONS]
    return {
        f"trade:{CARDS[old].design}:{CARDS[new].design}": (old, new, store)
        for old in mine
        for store in RING
        for new in mall.waiting[store]
        if (kind := CARDS[new].power.kind) in WEAPONS
        and human.weapon(kind) in (None, old)
        and CARDS[new].design != CARDS[old].design
    }


@hooks.EFFECT.of("trade-weapon", needs=lambda mall, human, room: bool(_bargains(mall, human)))
def _trade_weapon(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule = play.state.mall, effect.rule
    options = [
        Option(
            id,
            f"Trade {card_name(old)} for {card_name(new)}",
            (old, new, store),
            note=CARDS[new].power.text,
        )
        for id, (old, new, store) in _bargains(mall, human).items()
    ]
    old, new, store = yield from play.choose(human.seat, rule, "Which trade?", options)
    human.cards = (*without(human.cards, old), new)
    mall.waiting[store] = (*without(mall.waiting[store], new), old)
    play.tell(rule, f"{who(play, human)} trades the {card_name(old)} for the {card_name(new)}.")


def trap_sites(mall: Mall, room: int) -> list[int]:
    stores = [STORE_OF[room], *adjacent_stores(STORE_OF[room])] if len(mall.traps) < TRAPS else []
    rooms = (each for store in stores if store != COURTYARD for each in ROOMS_OF[store])
    return [each for each in rooms if mall.empty(each) and each not in mall.traps]


@hooks.EFFECT.of("set-trap", needs=lambda mall, human, room: bool(trap_sites(mall, room)))
def _set_trap(effect: Effect, play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, ask = play.state.mall, "Where is the trap?"
    site = yield from ask_room(play, human.seat, effect.rule, ask, trap_sites(mall, room))
    mall.traps += (site,)
    text = f"{who(play, human)} sets a trap in {mall.plan.names[site]}."
    play.tell(effect.rule, text, also=(*effect.rules[1:], "room.empty"), detail=Here(site, "trap"))
