"""A human's choice at each step of their turn."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf
from typing import Any, TypeVar

from zombie_nb.engine.prompts import Option, Prompt

from ..content.parts import ABILITIES, CARDS, FACE_WOUNDS, POWERS
from ..content.plan import RING, ROOMS, ROOMS_OF, STORE_OF, adjacent_stores
from ..odds.risk import is_attack, risk_of
from ..rules import hooks
from ..rules.objectives.base import quest_of
from ..rules.phases.choices import Act, Choice
from ..rules.phases.fighting import shot_cost
from ..rules.powers.abilities import drives
from ..rules.powers.aids import pushes
from ..state import Human, Mall
from ..view import View
from .planner import LOOKAHEAD, MARCH, Planner
from .worth import MOVE, TASK, WORTH, Wants, point

T = TypeVar("T")
#: An option, and the reason for it as the end of a sentence, or a function that words it.
Pick = tuple[Option[Any], str | Callable[[], str]]
#: No one action can cost more of a margin than the die's worst, and what these effects add to it.
_WORST = max(FACE_WOUNDS.values())
_DEARER = "full-store-wounds", "entrance-shots-cost"


def take_turn(view: View, prompt: Prompt[Any]) -> Pick:
    mall, human = view.mall, view.mall.active
    shots, deeds, ways = _sort(prompt.options)
    if not shots and not deeds and len(ways) == 1:
        return ways[0], lambda: _purpose(Planner(Wants(mall, human)), ways[0].value)
    wants, planner = Wants(mall, human), None
    if shots := [shot for shot in shots if not _risk(mall, shot)]:
        planner = Planner(wants)
        if shot := _shot(planner, shots):
            return shot
    gains = [(_gain(wants, option), option) for option in deeds]
    # Stopping to do anything here gives up an Overkill's free move.
    if wanted := [(gain, o) for gain, o in gains if gain > MOVE * mall.turn.overkill]:
        _, best = min(wanted, key=lambda each: (_order(each[1].value), -each[0]))
        return best, partial(_why, mall, human, best.value)
    best = ways[0]
    if len(ways) > 1:
        planner = planner or Planner(wants)
        _, best = best_of(ways, partial(_prospect, planner, _moves_after(mall)))
    return best, lambda: _purpose(planner or Planner(wants), best.value)


def prospects(mall: Mall, options: Iterable[Choice]) -> list[tuple[float, Choice]]:
    """The ways to go on, each with its worth, best first."""
    planner, moves = Planner(Wants(mall, mall.active)), _moves_after(mall)
    ranked = [(_prospect(planner, moves, way), way) for way in _sort(options)[2]]
    return sorted(ranked, key=lambda each: -each[0])


def best_of(options: Sequence[T], rate: Callable[[T, float], float]) -> tuple[float, T]:
    """The first of the best, and its worth. `rate` is told the floor that an option must beat."""
    floor, best = -inf, options[0]
    for option in options:
        if (worth := rate(option, floor)) > floor:
            floor, best = worth, option
    return floor, best


def _sort(options: Iterable[Choice]) -> tuple[list[Choice], list[Choice], list[Choice]]:
    """The shots, the things to do on the spot, and the ways to go on. A bot drops nothing."""
    shots, deeds, moves, others = [], [], [], []
    for option in options:
        act = option.value
        if act.kind == "go":
            moves.append(option)
        elif act.kind == "shoot":
            shots.append(option)
        elif act.kind in ("travel", "end") or (act.task and act.task.needs == "move"):
            others.append(option)
        elif act.kind != "drop":
            deeds.append(option)
    return shots, deeds, moves + others


def _risk(mall: Mall, option: Choice) -> float:
    if option.value.kind != "use" and not is_attack(mall, option):
        return 0
    human = mall.active
    effects = hooks.MELEE_WOUNDS.in_force(mall, human) + hooks.SHOT_COST.in_force(mall, human)
    worst = _WORST + sum([effect.amount for effect in effects if effect.id in _DEARER])
    return 0 if human.margin > worst else float(risk_of(mall, option))


def _order(act: Act) -> int:
    """What ends the turn comes after the other uses, and collecting rules out any more uses."""
    stops = act.kind == "use" and ABILITIES[act.what].kind in ("stopping", "vehicle")
    if stops or (act.task and act.task.verb in ("test", "name")):
        return 1
    return 2 if act.kind == "take" else 0


def _moves(mall: Mall) -> int:
    turn = mall.turn
    return min(turn.left + turn.overkill, LOOKAHEAD)


def _moves_after(mall: Mall) -> int:
    return max(_moves(mall) - 1, 0)


def _shot(planner: Planner, shots: list[Choice]) -> Pick | None:
    mall, human = planner.mall, planner.human
    moves = min(mall.turn.left, LOOKAHEAD)

    def value(shot: Choice, floor: float) -> float:
        target = shot.value.room
        return planner.shoot(human.room, target, shot_cost(mall, human, target), moves, floor)

    worth, best = best_of(shots, value)
    if worth <= planner.stay(human.room, planner.zombies, human.margin, _moves(mall), 0, worth):
        return None
    store = STORE_OF[best.value.room]
    crowded = mall.crowd(store) > 1 and store != human.store
    return best, "that store is filling up" if crowded else "it is in the way, and worth the ammo"


def _gain(wants: Wants, option: Choice) -> float:
    """The worth of something done on the spot."""
    mall, human, turn = wants.mall, wants.human, wants.mall.turn
    act = option.value
    match act.kind:
        case "work" if act.task and act.task.verb == "capture":
            quest = quest_of(mall, human, act.what)
            return TASK * (len(quest.carried()) < quest.left)
        case "work" if act.task:
            value = wants.task(quest_of(mall, human, act.what), act.task)
            if act.task.verb == "test":
                return _if_worth_stopping(wants, value)
            return value * (value > 2) - WORTH.get(f"card.{act.task.which}", 0) / 10
        case "deliver":
            return TASK
        case "use":
            return 0 if _risk(mall, option) else _ability(wants, act.what)
        case "take":
            radio = wants.quests.get("cdc")
            if radio and CARDS[act.what].design == "frequency":
                # They are the radio's, unless life depends on it.
                return TASK if radio.carried(human) else 3 * (human.margin <= 3)
            return wants.card(act.what)
        case "play" if POWERS[act.what].has("lure-from-store"):
            return any(map(mall.full, RING)) or wants.turns_left <= len(mall.humans)
        case "play":
            return not POWERS[act.what].has("extra-moves") or not turn.moves
    return 0


def _if_worth_stopping(wants: Wants, value: float) -> float:
    moves = _moves(wants.mall)
    return value if not value or not moves or Planner(wants).worth_stopping(value, moves) else 0


def _ability(wants: Wants, ability: str) -> float:
    mall, human, turn = wants.mall, wants.human, wants.mall.turn
    power = ABILITIES[ability]
    value = wants.use(power)
    if power.kind == "stopping":
        return _if_worth_stopping(wants, value)
    match ability:
        case "motorcycle":
            return MOVE * (power.amount(ability) - turn.left)
        case "police-car":
            planner, ends = Planner(wants), drives(human.store, power.amount(ability))
            moves = min(_moves(mall) - turn.overkill, 2)
            stay = planner.stay(human.room, planner.zombies, human.margin, moves, 0)
            return max(landing(planner, end, moves) for end in ends) - stay
    if power.has("push-zombie"):
        if not harmless_pushes(mall, human.room):
            return 0
        return value + 0.1 * any(map(mall.full, adjacent_stores(human.store)))
    return value


def harmless_pushes(mall: Mall, room: int) -> list[int]:
    """The zombies that can be pushed from here without overrunning anyone."""
    ways = pushes(mall, room).items()
    return [zombie for zombie, ends in ways if not all(map(mall.humans_in, ends))]


def landing(planner: Planner, room: int, moves: int, floor: float = -inf) -> float:
    return planner.go(room, planner.zombies, planner.human.margin, moves, 0, floor)


def _prospect(planner: Planner, moves: int, option: Choice, floor: float = -inf) -> float:
    """The worth of the rest of the turn, if it goes on with this."""
    mall, human, zombies = planner.mall, planner.human, planner.zombies
    act = option.value
    if act.kind == "end":
        return planner.rest(human.room, human.margin, 0)
    if act.kind == "work":
        onward = planner.onward(human.room, zombies, human.margin, moves, 0)
        return MARCH + 0.1 + onward - MOVE * mall.turn.overkill
    if act.kind == "travel":
        far = [room for room in ROOMS if any(room in g.rooms for g in planner.goals[:3])]
        best = max((landing(planner, room, moves) for room in far if room != human.room), default=0)
        return best - 5 * (not planner.final)
    risk = _risk(mall, option) * planner.death
    if act.entry and POWERS[act.entry].has("blast"):
        gain = -2.5 - point(human.margin) * planner.wounds * planner.caution - risk
        for room in ROOMS_OF[STORE_OF[act.room]]:
            if zombies >> room & 1:
                gain, zombies = gain + planner.kill(room, zombies), zombies ^ 1 << room
        return gain + planner.stay(act.room, zombies, human.margin - planner.wounds, moves, 0)
    if act.entry:
        return planner.shoot(act.room, act.room, 1, moves, floor) - risk
    # The planner knows the plain risk of a melee, but not what the cards add to it.
    return landing(planner, act.room, moves, floor) - risk * (human.margin > 2)


def _why(mall: Mall, human: Human, act: Act) -> str:
    if act.kind == "work":
        return f"it advances {quest_of(mall, human, act.what).side.name.rstrip('.')}"
    if act.kind == "deliver":
        return "the barricade will need it"
    if act.kind == "use" and ABILITIES[act.what].kind == "stopping":
        return "it ends your turn, but is worth that"
    return "it will help, and takes no move" if act.kind != "play" else "this is a good time for it"


def _purpose(planner: Planner, act: Act) -> str:
    mall = planner.mall
    if act.kind == "end":
        return "there is nothing more worth doing from here"
    if act.kind == "work":
        return "a move does more for the soldier than for you"
    if act.kind == "travel":
        return "it saves a long walk"
    goal = planner.aim(act.room)
    aim = (
        f"you are on your way to {goal.verb} {goal.noun.rstrip('.')}"
        if goal
        else "it is as safe as any"
    )
    return f"it is one zombie fewer, and {aim}" if act.room in mall.zombies else aim
