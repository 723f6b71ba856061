"""What the walkthrough's pages share: their positions, their lights and their answers."""

from collections.abc import Callable, Sequence
from typing import Any

from zombie_nb.engine.events import Event
from zombie_nb.kit.grid.squares import Square
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import Area

from ..board import plan
from ..content.layout import OUTER
from ..view import View
from .positions import SEARCHES, E, N, OnASquare, S, Whereabouts, position

#: Humans with no part in a page wait in the study.
ONLOOKERS: tuple[OnASquare, ...] = ((3, 17, E), (4, 16, E), (5, 18, S))
#: Face to face on the drive, where nothing else is in the way.
FIGHTER, FOE = (16, 11, S), (16, 12, N)
#: The first human stands here, and needs only to barricade the front door.
AT_THE_DOOR = (7, 8, N)
NEARLY_SEALED: dict[str, Any] = {
    "barricades": [id for id in OUTER if id != "front-door"],
    "first": {"searched": SEARCHES},
}


ROSTER, GOALS, SUPPLIES = plan.ROSTER, plan.GOALS, plan.SUPPLIES


def around(*places: Square | OnASquare) -> Area:
    """The block that holds these squares, with room for the figures on them."""
    columns, rows = [each[0] for each in places], [each[1] for each in places]
    return plan.area((min(columns), min(rows)), (max(columns), max(rows)), inset=-6)


def stage(
    tour: Director,
    humans: Sequence[Whereabouts],
    zombies: Sequence[OnASquare] = (),
    /,
    *,
    dice: Sequence[object] = (),
    draws: Sequence[str] = (),
    players: int = 1,
    seat: int = 0,
    **details: Any,
) -> None:
    """Begin at a position with four humans, of whom those not listed look on."""
    cast = [*humans, *ONLOOKERS[len(humans) - 1 :]]
    state = position(cast, zombies, players=players, **details)
    tour.start(state, players, dice=dice, draws=draws, seat=seat, **details.get("options", {}))


def as_zombies(
    tour: Director, humans: Sequence[Whereabouts], zombies: Sequence[OnASquare], **details: Any
) -> None:
    """The learner is about to move the zombies."""
    stage(tour, humans, zombies, players=2, seat=1, stage="shamble", **details)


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
