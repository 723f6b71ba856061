"""The zombies' turn: the answer to a noise, the new arrivals, and the next face-down card."""

from collections.abc import Iterable, Set

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted, listed

from ...content.parts import (
    ABILITIES,
    CARDS,
    NEXT_HAND,
    NUMBERS,
    PLAYER_CARDS,
    TRACK_SPACES,
    card_and_symbol,
)
from ...content.plan import CORNER_STORES, ENTRANCES, ROOMS_OF
from ...state import Human, TinyPlay, Zombie, who
from .. import hooks
from ..decks import draw_from
from ..details import Flow
from .asking import ask_store
from .ending import next_turn
from .harm import healthiest, hit_barricade, wound

#: A trap doesn't remember which room it came from.
TRAP_RULE = next((power.rule for power in ABILITIES.values() if power.has("set-trap")), "")


def answer_noise(play: TinyPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.zombie_seat
    assert mall.search
    entrance = ENTRANCES[mall.search.store]
    yield from hooks.NOISE.fire(play, mall.active, entrance)
    if seat is not None:
        options = [_horde_option(zombie) for zombie in mall.horde]
        chosen = yield from play.choose(seat, "noise.horde", "A noise! Who answers it?", options)
        name = PLAYER_CARDS[chosen.role].zombie.name
        play.tell("noise.horde", f"The {name} answers the noise with {chosen.action.name}.")
        yield from hooks.EFFECT.perform(chosen.action.rule, play, mall.active, entrance)
        advanced = Zombie(chosen.role, min(chosen.marker + 1, TRACK_SPACES))
        mall.horde = tuple(advanced if each == chosen else each for each in mall.horde)
    mall.stage = "spawn"


def _horde_option(zombie: Zombie) -> Option[Zombie]:
    label = f"{PLAYER_CARDS[zombie.role].zombie.name}: {zombie.action.name}"
    return Option(f"horde:{zombie.role}", label, zombie, note=zombie.action.text)


def spawn(play: TinyPlay) -> Steps[None]:
    mall = play.state.mall
    assert mall.search
    stores = mall.plan.stores_with(CARDS[mall.search.card].symbol)
    if mall.zombie_seat is None:
        count = NUMBERS["noisy_arrivals" if mall.search.noise else "arrivals"]
        for store in stores:
            yield from add_zombies(play, store, count, "auto.spawn")
        next_turn(play)
        return
    for which in "first", "second":
        ask = f"Where does the {which} zombie go?"
        store = yield from pick_store(play, "spawn.two", ask, stores)
        yield from add_zombies(play, store, 1, "spawn.two")
    mall.stage = "deal"


def pick_store(play: TinyPlay, rule: str, text: str, stores: Iterable[int]) -> Steps[int]:
    """Ask the zombie player, and say what a zombie would do in each."""
    mall = play.state.mall
    assert mall.zombie_seat is not None
    return ask_store(play, mall.zombie_seat, rule, text, stores, _outlook)


def _outlook(play: TinyPlay, store: int) -> str:
    mall = play.state.mall
    room = flow(mall.zombies, store).room
    if room is None:
        return "hits the barricade"
    if not mall.supply:
        return "the supply is empty: a human bleeds"
    if room in mall.traps:
        return "dies in a trap"
    return overruns(play, room) or f"to {mall.plan.names[room]}"


def overruns(play: TinyPlay, room: int) -> str:
    """Whom a zombie would overrun there, as a note."""
    names = listed(who(play, human) for human in play.state.mall.humans_in(room))
    return names and f"overruns {names}"


def flow(zombies: Set[int], store: int) -> Flow:
    """A zombie takes the first free room. From a full corner store it goes on clockwise."""
    for room in ROOMS_OF[store]:
        if room not in zombies:
            return Flow((store,), room)
    if store in CORNER_STORES:
        return Flow((store, store + 1), flow(zombies, store + 1).room)
    return Flow((store,), None)


def add_zombies(play: TinyPlay, store: int, count: int, rule: str) -> Steps[None]:
    mall, plan = play.state.mall, play.state.mall.plan
    for _ in range(count):
        stores, room = way = flow(mall.zombies, store)
        if room is None:
            full = f"{listed(map(plan.store_name, stores))} {'are' if stores[1:] else 'is'} full"
            hit_barricade(play, full, "spawn.overflow", rule, "spawn.details", stores=stores)
        elif not mall.supply:
            yield from _bleed(play, rule)
        elif room in mall.traps:
            mall.traps = tuple(trap for trap in mall.traps if trap != room)
            text = f"A zombie walks into the trap in {plan.names[room]}, and dies."
            play.tell(TRAP_RULE, text, also=(rule,), detail=way)
        else:
            mall.zombies.add(room)
            _tell_arrival(play, way, plan.names[room], rule)
            yield from overrun(play, room)


@narration
def _tell_arrival(play: TinyPlay, way: Flow, room: str, rule: str) -> None:
    if len(way.stores) > 1:
        full = play.state.mall.plan.store_name(way.stores[0])
        text = f"{full} is full, so a zombie goes on to {room}."
        play.tell("spawn.overflow", text, also=(rule, "spawn.room"), detail=way)
    else:
        play.tell("spawn.room", f"A zombie enters {room}.", also=(rule,), detail=way, beat=0.6)


def overrun(play: TinyPlay, room: int) -> Steps[None]:
    """A zombie has come into this room, on whoever is there."""
    mall = play.state.mall
    humans = mall.humans_in(room)
    for human in humans:
        if room in mall.zombies:
            yield from hooks.ZOMBIE_COMING.fire(play, human, room)
    if room not in mall.zombies:
        return
    for human in humans:
        role = human.role
        wounds, causes = hooks.OVERRUN_WOUNDS.apply(mall, human, 1, room)
        yield from wound(play, human, wounds, "Overrun", "spawn.overrun", *causes)
        if human.role == role:
            yield from hooks.OVERRUN.fire(play, human, room)


def _bleed(play: TinyPlay, rule: str) -> Steps[None]:
    mall = play.state.mall
    ask = "There are no zombies left to add, so someone takes a wound. Who?"
    human = yield from pick_human(play, mall.active, "spawn.bleeding", ask, healthiest(mall.humans))
    yield from wound(play, human, 1, "No zombie is left to add", "spawn.bleeding", rule)


def pick_human(
    play: TinyPlay, chooser: Human, rule: str, text: str, humans: Iterable[Human]
) -> Steps[Human]:
    options = [Option(f"human:{each.number}", who(play, each), each.number) for each in humans]
    return play.state.mall.humans[(yield from play.choose(chooser.seat, rule, text, options))]


def draw_hand(play: TinyPlay, seat: int, cards: int, rule: str) -> Steps[None]:
    state = play.state
    count = min(cards, len(state.search))
    for number in range(1, count + 1):
        ask = f"Which search card did you draw? Card {number} of {count}:"
        state.hand.append((yield from draw_from(play, state.search, rule, seat, ask, secret=True)))
    if count:
        play.tell(rule, f"{play.names[seat]} draws {counted(count, 'search card')}.", beat=0.5)


def deal_to(play: TinyPlay, seat: int, human: Human, rule: str) -> Steps[None]:
    state, plan, name = play.state, play.state.mall.plan, who(play, human)
    options = []
    for card in sorted(set(state.hand)):
        stores = listed(plan.faces[store].short for store in plan.stores_with(CARDS[card].symbol))
        options.append(Option(f"deal:{card}", card_and_symbol(card), card, note=f"fills {stores}"))
    ask = f"Deal {name} a face-down card, for the end of their next turn."
    card = yield from play.choose(seat, rule, ask, options, always=len(state.hand) > 1, secret=True)
    state.hand.remove(card)
    state.dealt[human.number] = card
    play.tell(rule, f"{play.names[seat]} deals {name} a face-down card.", beat=0.5)
    play.tell(rule, f"That card is: {card_and_symbol(card)}.", to=(seat,), beat=0.2)


def deal(play: TinyPlay) -> Steps[None]:
    state, seat = play.state, play.state.mall.zombie_seat
    assert seat is not None
    if state.hand:
        yield from deal_to(play, seat, state.mall.active, "zombie.deal")
    if not state.hand:
        yield from draw_hand(play, seat, NEXT_HAND, "zombie.deal")
    next_turn(play)
