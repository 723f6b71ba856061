"""What the walkthrough's pages share: their positions, their lights and their answers."""

from collections.abc import Callable, Sequence
from typing import Any

from zombie_nb.engine.events import Event
from zombie_nb.kit.grid.squares import Square
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import Area
from zombie_nb.kit.positions.position import Position

from .. import BOX
from ..board import plan
from ..content.cards import CARDS, DECKS
from ..view import View

#: Humans with no part in a page wait in the study.
_ONLOOKERS = {
    "Ben": "(3, 17): Ben (facing = east)",
    "Cleo": "(4, 16): Cleo (facing = east)",
    "Dev": "(5, 18): Dev (facing = south)",
}
#: Face to face on the drive, where nothing else is in the way.
DUEL = "(16, 11): Ada (facing = south); (16, 12): zombie"
#: Ada needs only to barricade the front door.
NEARLY_SEALED = "(7, 8): Ada; everything searched, house barricaded; front door: no barricade"


def around(*squares: Square) -> Area:
    """The block that holds these squares, with room for the figures on them."""
    columns, rows = zip(*squares, strict=True)
    return plan.area((min(columns), min(rows)), (max(columns), max(rows)), inset=-6)


def stage(
    tour: Director,
    text: str,
    players: int = 1,
    *,
    dice: Sequence[object] = (),
    draws: Sequence[str] = (),
    seat: int = 0,
    **options: Any,
) -> list[Area]:
    """Begin at a position in which the other humans look on, and give a light on its figures."""
    here = Position.read(BOX, text, players, **options)
    state = here.state
    absent = (human.name for human in state.humans if human.fate == "dead")
    here = here.change("; ".join(_ONLOOKERS[name] for name in absent))
    tour.start(here, dice=dice, draws=draws, seat=seat)
    return [around(*state.figures())] if state.figures() else []


def as_zombies(tour: Director, text: str, dice: Sequence[object] = ()) -> list[Area]:
    """The learner is about to move the zombies."""
    return stage(tour, f"phase = Zombies move; {text}", 2, dice=dice, seat=1)


def deck_list(kind: str, deck: str = "standard") -> str:
    """The title of the reference's list of a deck's weapons, items or events."""
    count = sum(copies for id, copies in DECKS[deck].items() if CARDS[id].kind == kind)
    return f"The deck's {count} {kind}s"


YES_OR_NO = (True, False)
BLOWS = "Nothing", "It is pushed back", "It is destroyed"
BITES = "Nothing", "A wound", "Becomes a zombie"


def happens(rule: str) -> Callable[[View, Sequence[Event]], bool]:
    return lambda _, events: any(event.rule == rule for event in events)


def blow(_: View, events: Sequence[Event]) -> str:
    """One of `BLOWS`."""
    rules = {event.rule for event in events}
    return BLOWS[2 if "attack.kill" in rules else "attack.push" in rules]


def bitten(index: int) -> Callable[[View, Sequence[Event]], str]:
    """One of `BITES`, for a human."""

    def answer(view: View, _: Sequence[Event]) -> str:
        human = view.state.humans[index]
        return BITES[2 if human.fate == "turned" else human.wounds > 0]

    return answer


def ap_left(index: int) -> Callable[[View, Sequence[Event]], int]:
    """A human has none once the turn has passed on."""
    return lambda view, _: view.state.ap if view.state.turn == index else 0
