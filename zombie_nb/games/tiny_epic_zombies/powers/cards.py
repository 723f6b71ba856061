"""The events, pickups and backpack items."""

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted

from .. import hooks
from ..details import Here, Killed, Rolled
from ..parts import (
    CARDS,
    DIE,
    FACE_WOUNDS,
    STRONGEST_BARRICADE,
    card_name,
)
from ..phases import fighting, harm, rooms
from ..phases.asking import ask_room, ask_store, risk_words
from ..phases.zombies import add_zombie
from ..plan import RING, ROOMS, ROOMS_OF, STORE_OF
from ..state import USE, Human, Mall, TinyPlay, who


@hooks.EFFECT.of("card.explosion")
def _explosion(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    rule, warning = "card.explosion", risk_words(DIE.total * harm.fatal(human, 1))[1]
    cards = {CARDS[card].design: card for card in human.cards}
    options = [Option("wound", "Take 1 wound", "", warning=warning)]
    options += [Option(f"lose:{id}", f"Lose {card_name(c)}", c) for id, c in cards.items()]
    if card := (
        yield from play.choose(human.seat, rule, "An explosion! What is the cost?", options)
    ):
        rooms.discard(play.state.mall, human, card)
        play.tell(rule, f"The explosion destroys {who(play, human)}'s {card_name(card)}.")
    else:
        yield from harm.wound(play, human, 1, "Explosion", rule)


@hooks.EFFECT.of("card.zombie")
def _zombie(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return add_zombie(play, STORE_OF[room], "card.zombie")


@hooks.EFFECT.of("card.frequency")
def _frequency(play: TinyPlay, human: Human, room: int) -> None:
    harm.gain_ammo(play, human, 3, "Frequency", "card.frequency")


@hooks.EFFECT.of("card.first-aid")
def _first_aid(play: TinyPlay, human: Human, room: int) -> None:
    harm.heal(play, human, 2, "First Aid", "card.first-aid")


def _entering_a_crowd(mall: Mall, human: Human, room: int) -> bool:
    return STORE_OF[room] != human.store and not mall.clear(STORE_OF[room])


@hooks.ENTRY.of("card.grenade", when=_entering_a_crowd, risk=harm.die_risk)
def _grenade(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule = play.state.mall, "card.grenade"
    dead = tuple(each for each in ROOMS_OF[human.store] if each in mall.zombies)
    rooms.spend(mall, human, rule)
    mall.zombies -= set(dead)
    mall.turn.next = USE
    text = f"{who(play, human)}'s Grenade kills {counted(len(dead), 'zombie')}."
    play.tell(rule, text, also=("kill.supply",), detail=Killed(dead))
    face = yield from play.roll(DIE, rule, human.seat, "Roll the melee die for the blast.")
    yield from harm.wound(
        play, human, FACE_WOUNDS[face], "The blast", rule, detail=Rolled(room, face)
    )


@hooks.EFFECT.of("card.adrenaline", when=lambda mall, human, room: not mall.turn.riding)
def _adrenaline(play: TinyPlay, human: Human, room: int) -> None:
    play.state.mall.turn.spare += 2
    text = f"Adrenaline: {who(play, human)} may make two more moves."
    play.tell("card.adrenaline", text, detail=Here(room, "+2 moves"))


def ask_destination(play: TinyPlay, human: Human, rule: str, ends: list[int]) -> Steps[int]:
    mall = play.state.mall

    def risk(room: int) -> int | None:
        return fighting.melee_risk(mall, human, room) if room in mall.zombies else None

    return ask_room(play, human.seat, rule, "Where to?", ends, risk)


@hooks.TRAVEL.of("card.skateboard")
def _skateboard(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    others = [each for each in ROOMS if each != room]
    end = yield from ask_destination(play, human, "card.skateboard", others)
    yield from fighting.move(play, human, end, "card.skateboard")


def _inner_zombies(mall: Mall, store: int) -> tuple[int, ...]:
    return tuple(room for room in ROOMS_OF[store][1:] if room in mall.zombies)


def _can_lure(mall: Mall, human: Human, room: int) -> bool:
    return any(_inner_zombies(mall, store) for store in RING)


@hooks.EFFECT.of("card.fireworks", when=_can_lure)
def _fireworks(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    mall, rule = play.state.mall, "card.fireworks"
    stores = [store for store in RING if _inner_zombies(mall, store)]
    store = yield from ask_store(play, human.seat, rule, "Where do you aim the Fireworks?", stores)
    gone = _inner_zombies(mall, store)
    mall.zombies -= set(gone)
    text = f"Fireworks lure {counted(len(gone), 'zombie')} out of {mall.plan.store_name(store)}."
    play.tell(rule, text, detail=Killed(gone))


def can_repair(mall: Mall, human: Human, room: int) -> bool:
    return mall.barricade < STRONGEST_BARRICADE


@hooks.EFFECT.of("card.toolbox", when=can_repair)
def _toolbox(play: TinyPlay, human: Human, room: int) -> Steps[None]:
    return harm.repair(play, human, 1, f"{who(play, human)}'s Toolbox", "card.toolbox")
