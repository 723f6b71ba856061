"""What a human may do now. Each check gives the action, or the rule that forbids it."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.words import listed, percent
from zombie_nb.kit.grid.squares import Square, turned

from ...content import NUMBERS
from ...content.cards import CARDS, FISTS, KEYS, Weapon, card_name, fights_as
from ...content.layout import CAR, CAR_DOORS, SPOT_FACED, Pose, Ways
from ...odds.questions import attack_note, start_chance
from ...state import HUMAN_AP, Figure, Human, State
from ..aiming import aim
from ..moves import WINDOW_AP, in_the_way, step_cost
from .trading import partners

UNBARRICADE_AP = min(NUMBERS["unbarricade_ap"], HUMAN_AP)


class Action(NamedTuple):
    verb: str
    #: What it is done to or with, where the verb leaves that open.
    what: Any = None


Offer: TypeAlias = Option[Action] | Refusal
Names: TypeAlias = tuple[str, ...]
Figures: TypeAlias = dict[Square, Figure]
Check: TypeAlias = Callable[[State, Human, Figures], Offer]


def _plain(id: str, label: str, note: str = "") -> Option[Action]:
    return Option(id, label, Action(id), note=note)


_END = _plain("end", "End turn")
_LEFT, _RIGHT = _plain("left", "Turn left"), _plain("right", "Turn right")
_STEPS = {
    (id, cost): _plain(id, f"Step {id}", f"Through the window: {cost} AP" * (cost > 1))
    for id in ("forward", "back")
    for cost in (1, WINDOW_AP)
}
_TAKEN = Refusal("human.move", "Another figure is on that square.")
_SILL = Refusal(
    "human.window", f"Climbing through a window costs {WINDOW_AP} AP: more than is left."
)
_NO_SPOT = Refusal("human.search", "To search, stand next to a search square and face it.")
_NO_OPENING = Refusal("human.barricade", "To barricade, stand at a door or window and face it.")
_NO_BARRICADE = Refusal("human.unbarricade", "To take a barricade down, stand at it and face it.")
_NO_DOOR = Refusal("win.car-doors", "To get in, stand at a side door and face the car.")
LOCKED = Refusal("win.car", f"The car is locked until someone finds the {card_name(KEYS)}.")
_NO_PUNCH = Refusal("attack.unarmed", "Use “attack”, which fights with whatever is in hand.")


def _step(id: str, quarters: int) -> Check:
    def check(state: State, human: Human, figures: Figures) -> Offer:
        ways, direction = state.ways, turned(human.facing, quarters)
        onward = ways.steps[human.at][direction]
        if onward is None:
            blocker = in_the_way(ways, human.at, direction)
            rule = "human.barricade" if blocker == "a barricade" else "human.move"
            return Refusal(rule, f"{human.name} is stopped by {blocker}.")
        cost = step_cost(ways, human.at, direction)
        return _TAKEN if onward in figures else _SILL if cost > state.ap else _STEPS[id, cost]

    return check


def _attack(state: State, human: Human, figures: Figures) -> Offer:
    shot = aim(state, human.pose, fights_as(human.weapon), figures)
    if isinstance(shot, Refusal):
        return shot
    targets = tuple([each.name for each in shot.targets])
    return _attack_on(targets, tuple([each.name for each in shot.bystanders]), human.weapon)


@lru_cache(maxsize=256)
def _attack_on(targets: Names, friends: Names, weapon: Weapon | None) -> Option[Action]:
    return Option(
        "attack",
        f"Attack {listed(targets)}",
        Action("attack", fights_as(weapon)),
        short="Attack",
        note=attack_note(weapon),
        warning=f"That would hit {listed(friends)} too: a 6 kills, and a 5 pushes." * bool(friends),
    )


def _punch(state: State, human: Human, figures: Figures) -> Offer:
    """Worth asking only of one whose weapon cannot kill, or is too good to waste."""
    card = fights_as(human.weapon)
    if not (card.spins or card.once):
        return _NO_PUNCH
    shot = aim(state, human.pose, FISTS, figures)
    if isinstance(shot, Refusal):
        return shot
    return Option("punch", "Attack bare-handed", Action("attack", FISTS), note=attack_note(None))


def _search(state: State, human: Human, figures: Figures) -> Offer:
    spot = SPOT_FACED.get(human.pose)
    if spot is None:
        return _NO_SPOT
    if spot.id == state.cellar:
        return Refusal("win.cellar", "That is the cellar door now, and cannot be searched.")
    if spot.id in human.searched:
        return Refusal("human.search", f"{human.name} has already searched the {spot.name}.")
    return Option("search", f"Search the {spot.name}", Action("search", spot), short="Search")


def _barricade(state: State, human: Human, figures: Figures) -> Offer:
    opening = state.ways.faced.get(human.pose)
    if opening is None:
        return _NO_OPENING
    if opening.id in state.barricades:
        return Refusal("human.barricade", f"The {opening.name} is barricaded already.")
    label = f"Barricade the {opening.name}"
    return Option("barricade", label, Action("barricade", opening), short="Barricade")


def _unbarricade(state: State, human: Human, figures: Figures) -> Offer:
    opening = state.ways.faced.get(human.pose)
    if opening is None or opening.id not in state.barricades:
        return _NO_BARRICADE
    if opening.id in state.sealed:
        return Refusal("variant.aftermath", "Nobody may leave, so that barricade stays.")
    if state.ap < UNBARRICADE_AP and not state.fresh:
        rule = "human.unbarricade-wounded" if human.wounds else "human.unbarricade"
        text = f"Taking a barricade down needs {UNBARRICADE_AP} AP, or the whole of a turn."
        return Refusal(rule, text)
    return Option(
        "unbarricade",
        f"Take down the barricade on the {opening.name}",
        Action("unbarricade", opening),
        short="Take down the barricade",
        note=f"{min(state.ap, UNBARRICADE_AP)} AP",
    )


def _get_in(state: State, human: Human, figures: Figures) -> Offer:
    if human.pose not in CAR_DOORS.values():
        return _NO_DOOR
    if not state.keys_found:
        return LOCKED
    return _plain("get-in", "Get into the car")


def _get_out(side: str) -> Check:
    def check(state: State, human: Human, figures: Figures) -> Offer:
        if CAR_DOORS[side][0] in figures:
            return Refusal("win.car-doors", f"A figure is standing against the {side} door.")
        return Option(f"get-out:{side}", f"Get out by the {side} door", Action("get-out", side))

    return check


def _start_car(state: State, human: Human, figures: Figures) -> Offer:
    if KEYS not in human.items:
        return Refusal("win.car", f"Only the holder of the {card_name(KEYS)} can start the car.")
    if any(other.at != CAR for other in state.living()):
        return Refusal("win.car", "The car doesn't leave until every living human is in it.")
    note = f"{percent(start_chance(state.ap))} with all {state.ap} AP"
    return _plain("start-car", "Try to start the car", note)


ON_FOOT: dict[str, Check] = {
    "attack": _attack,
    "punch": _punch,
    "search": _search,
    "barricade": _barricade,
    "get-in": _get_in,
    "forward": _step("forward", 0),
    "left": lambda *_: _LEFT,
    "right": lambda *_: _RIGHT,
    "back": _step("back", 2),
    "unbarricade": _unbarricade,
}
IN_CAR: dict[str, Check] = {
    "start-car": _start_car,
    **{f"get-out:{side}": _get_out(side) for side in CAR_DOORS},
}

#: The effects that are used on one's own turn: when each can be, and what to say when it cannot.
USABLE: dict[str, tuple[Callable[[State, Human], object], str]] = {
    "reload": (
        lambda _, human: human.weapon and human.weapon.fumbles,
        "There is no gun to reload.",
    ),
    "boost": (
        lambda state, _: state.fresh and state.ap <= HUMAN_AP,
        "That comes first in a turn, and only one.",
    ),
    "flare": (lambda _, human: human.at != CAR, "That cannot be used in the car."),
    "heal": (lambda _, human: human.wounds, "There is no wound to heal."),
}
_USES = {
    id: Option(
        f"use:{id}",
        f"Use the {card.name}",
        Action("use", id),
        ("Use an item",),
        card.name,
        card.text,
    )
    for id, card in CARDS.items()
    if card.effect in USABLE
}


def _with_cards(state: State, human: Human) -> Iterator[Option[Action]]:
    for id in dict.fromkeys(human.items):
        if id in _USES and USABLE[CARDS[id].effect][0](state, human):
            yield _USES[id]
    for index in partners(state, human):
        name = state.humans[index].name
        for id in dict.fromkeys(human.cards):
            label, action = f"Give {name} the {card_name(id)}", Action("trade", (index, id))
            yield Option(
                f"give:{index}:{id}", label, action, ("Trade", name), f"Give the {card_name(id)}"
            )


@lru_cache(maxsize=64)
def _fixtures(ways: Ways) -> set[Pose]:
    return {*SPOT_FACED, *CAR_DOORS.values(), *ways.faced}


def options_for(state: State, human: Human) -> list[Option[Action]]:
    figures, ways = state.figures(), state.ways
    at, facing = human.at, human.facing
    if at == CAR or (at, facing) in _fixtures(ways) or (at, turned(facing, 2)) in ways.faced:
        checks = IN_CAR if at == CAR else ON_FOOT
        offers = [check(state, human, figures) for check in checks.values()]
        options = [offer for offer in offers if not isinstance(offer, Refusal)]
    else:
        options = _in_the_open(state, human, figures, ways.steps[at])
    if human.weapon or human.items:
        options += _with_cards(state, human)
    options.append(_END)
    return options


def _in_the_open(
    state: State, human: Human, figures: Figures, sides: tuple[Square | None, ...]
) -> list[Option[Action]]:
    """What is left of `ON_FOOT` away from every door, window and search square: most turns."""
    front, back = sides[human.facing], sides[human.facing - 2]
    options = []
    if human.weapon or front in figures:
        for check in _attack, _punch:
            if not isinstance(offer := check(state, human, figures), Refusal):
                options.append(offer)
    if front and front not in figures:
        options.append(_STEPS["forward", 1])
    options += _LEFT, _RIGHT
    if back and back not in figures:
        options.append(_STEPS["back", 1])
    return options
