"""The zombies move: by a player's orders, or by instinct."""

from collections.abc import Iterable
from itertools import product
from typing import TypeAlias

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.words import counted, sentence, spelled
from zombie_nb.kit.actions import Menu, Offer, button, ids
from zombie_nb.kit.grid.squares import COMPASS, Square, turned

from ...content.layout import HOUSE
from ...content.whereabouts import whither
from ...state import MOB, Flare, PlaguePlay, Shown, State, Zombie, roller, zombie_seat
from .. import instinct
from ..moves import TURNS, prey, zombie_step
from .bites import bite
from .car import swarm_car, swarmed_door
from .winning import end_round, judge

#: Playback's pause on one zombie's move, so that sixteen take about two seconds.
LURCH = 0.12

#: A zombie's number and its action; the number is 0 for an order to all the rest.
Order: TypeAlias = tuple[int, str]
#: A zombie's square after each step or turn that is yet to be told, from where it began.
Trail: TypeAlias = list[Square]

ORDERS = Menu[State]()
_LABELS = {"bite": "Bite", "forward": "Step forward", "left": "Turn left", "right": "Turn right"}
_NO_PREY = Refusal("zombie.bite", "A zombie bites only a human on the square that it faces.")


def shamble(play: PlaguePlay) -> Steps[None]:
    """One order from a player, the whole turn of the automatic zombies, or the round's end."""
    state = play.state
    waiting = [zombie for zombie in state.zombies if zombie.ap]
    if players := [seat for zombie in waiting if (seat := _master(play, zombie)) is not None]:
        seat = min(players)  # converts go before the zombie player, who has the last seat
        text = f"{_how_many(_pack(play, seat))} can still act. Go for the humans."
        yield from ORDERS.take(play, seat, "zombie.points", text)
    elif waiting:
        yield from _follow_instinct(play, waiting)
    else:
        state.flares = tuple(Flare(at, turns - 1) for at, turns in state.flares if turns > 1)
        end_round(play)


def _master(play: PlaguePlay, zombie: Zombie) -> int | None:
    """The seat that moves a zombie; None if it moves itself."""
    if zombie.seat is not None:
        return zombie.seat
    return None if play.state.aftermath else zombie_seat(play.setup)


def _follow_instinct(play: PlaguePlay, pack: list[Zombie]) -> Steps[None]:
    """The nearest move first, and clear the way. Any that had to wait then try once more."""
    in_order = instinct.nearest_first(play.state, pack)
    for zombie in in_order:
        yield from _hunt(play, zombie)
    for zombie in in_order:
        if zombie.ap:
            yield from _hunt(play, zombie)
    for zombie in pack:
        zombie.ap = 0


def _hunt(play: PlaguePlay, zombie: Zombie) -> Steps[None]:
    trail = [zombie.at]
    while zombie.ap and (verb := instinct.next_action(play.state, zombie)):
        yield from _act(play, zombie, verb, trail)
    _tell_trail(play, zombie, trail, "zombie.auto")


def _act(play: PlaguePlay, zombie: Zombie, verb: str, trail: Trail) -> Steps[None]:
    """A bite, a quarter turn and a step forward cost 1 AP each."""
    if verb == "bite":
        _tell_trail(play, zombie, trail, "zombie.auto")
        yield from _bite(play, zombie)
    elif verb in TURNS:
        _turn(zombie, verb, trail)
    elif play.state.ways.barricaded(zombie.pose):
        _break_through(play, zombie, trail)
    else:
        _step(play, zombie, trail)


def _bite(play: PlaguePlay, zombie: Zombie) -> Steps[None]:
    zombie.ap -= 1
    human, seat = prey(play.state, zombie), _master(play, zombie)
    assert human
    yield from bite(play, zombie, human, roller(play.setup) if seat is None else seat)
    swarm_car(play)
    judge(play)


def _turn(zombie: Zombie, verb: str, trail: Trail) -> None:
    zombie.ap -= 1
    zombie.facing = turned(zombie.facing, TURNS[verb])
    trail.append(zombie.at)


def _step(play: PlaguePlay, zombie: Zombie, trail: Trail) -> None:
    state, start = play.state, zombie.at
    onward = state.ways.steps[start][zombie.facing]
    assert onward
    zombie.ap -= 1
    zombie.at = onward
    trail.append(onward)
    # Such a step may win the short game for the humans.
    clears_house = start in HOUSE and onward not in HOUSE and state.may_hold_out()
    if clears_house or swarmed_door(state):
        _tell_trail(play, zombie, trail, "zombie.points")
        swarm_car(play)
        judge(play)


def _break_through(play: PlaguePlay, zombie: Zombie, trail: Trail) -> None:
    state = play.state
    opening = state.ways.faced[zombie.pose]
    zombie.ap -= 1
    zombie.at = state.ways.beyond[zombie.pose]
    state.set_barricade(opening.id, False)
    trail[:] = [zombie.at]
    mob = f"{sentence(spelled(MOB))} zombies"
    text = f"{mob} break the barricade on the {opening.name}, and one comes through."
    shown = Shown((zombie.at,), opening=opening.id, upshot="break-in")
    play.tell("zombie.break", text, detail=shown, beat=1.5)
    swarm_car(play)
    judge(play)


@narration
def _tell_trail(play: PlaguePlay, zombie: Zombie, trail: Trail, rule: str) -> None:
    if len(trail) > 1:
        squares = tuple(dict.fromkeys(trail))
        did = f"turns {COMPASS[zombie.facing]}"
        if len(squares) > 1:
            did = f"shambles {whither(squares[0], zombie.at)}"
        play.tell(rule, f"Zombie {zombie.number} {did}.", detail=Shown(trail=squares), beat=LURCH)
        trail[:] = [zombie.at]


def _pack(play: PlaguePlay, seat: int) -> list[Zombie]:
    """A player's zombies that can still act, by number."""
    pack = [each for each in play.state.zombies if each.ap and _master(play, each) == seat]
    return sorted(pack, key=lambda zombie: zombie.number)


def _how_many(pack: list[Zombie]) -> str:
    return sentence(counted(len(pack), "zombie"))


@ORDERS.allow(Option("auto", "Let the rest move themselves", (0, "auto"))).does
def _let_loose(play: PlaguePlay, seat: int, order: Order) -> Steps[None]:
    yield from _follow_instinct(play, _pack(play, seat))


def _zombies(play: PlaguePlay) -> dict[str, Zombie]:
    return {str(zombie.number): zombie for zombie in play.state.zombies}


def _orders(play: PlaguePlay, seat: int) -> Iterable[tuple[Zombie, str]]:
    return product(_pack(play, seat), _LABELS)


@ORDERS.action("zombie", _zombies, ids([*_LABELS, "back", "go"]), among=_orders)
def may_order(play: PlaguePlay, seat: int, zombie: Zombie, verb: str) -> Offer:
    """The board sends "go" for a click on a square that is out of reach."""
    state, number = play.state, zombie.number
    if not zombie.ap:
        return Refusal("zombie.points", f"Zombie {number} has no AP left.")
    if _master(play, zombie) != seat:
        return Refusal("zombie.turned", f"Zombie {number} is not yours to move.")
    match verb:
        case "go":
            text = f"Zombie {number} cannot get there with {zombie.ap} AP."
            return Refusal("zombie.points", text)
        case "back":
            return Refusal("zombie.details", "Zombies don't step back.")
        case "bite" if not prey(state, zombie):
            return _NO_PREY
        case "forward":
            if isinstance(step := zombie_step(state, zombie), Refusal):
                return step
            if state.ways.barricaded(zombie.pose):
                return _order(number, verb, "Breaks the barricade")
    return _order(number, verb)


@button
def _order(number: int, verb: str, note: str = "") -> Option[Order]:
    id, label = f"zombie:{number}:{verb}", f"Zombie {number}: {_LABELS[verb].lower()}"
    return Option(id, label, (number, verb), path_to(number), _LABELS[verb], note)


def path_to(number: int) -> tuple[str, ...]:
    """The buttons that select a zombie."""
    first = number - (number - 1) % 8
    return f"Zombies {first} to {first + 7}", f"Zombie {number}"


@may_order.does
def _obey(play: PlaguePlay, seat: int, order: Order) -> Steps[None]:
    number, verb = order
    zombie = play.state.zombie(number)
    trail = [zombie.at]
    yield from _act(play, zombie, verb, trail)
    _tell_trail(play, zombie, trail, "zombie.points")


@ORDERS.allow(Option("end", "Leave the rest standing", (0, "end"))).does
def _stand(play: PlaguePlay, seat: int, order: Order) -> None:
    pack = _pack(play, seat)
    play.tell("zombie.hunger", f"{_how_many(pack)} stood still.", beat=0.4)
    for zombie in pack:
        zombie.ap = 0
