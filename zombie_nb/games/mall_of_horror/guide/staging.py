"""What the prepared positions of the walkthrough and the quiz share."""

from collections.abc import Sequence

from zombie_nb.engine.events import Event
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.positions.position import Position

from ..rules.details import Eaten, Moved
from ..view import View

#: Bystanders, so that nobody is out and the game goes on.
GUARDS = "Supermarket: Red Tough Guy, Blue Tough Guy, Green Tough Guy, Yellow Tough Guy"
SIEGE = """
phase = attack
Megatoys: Yellow Pin-Up, Yellow Tough Guy
Supermarket: Red Tough Guy, Red Gunman, Blue Pin-Up, Blue Tough Guy, Green Tough Guy
Supermarket: 4 zombies
"""
YES_OR_NO = [True, False]


def set_up(tour: Director, *lines: str, dice: Sequence[object] = ()) -> None:
    """Start from a position for four players."""
    tour.start(Position.read(tour.box, "\n".join(lines), 4), dice=dice)


def eaten(view: View, events: Sequence[Event]) -> int:
    return sum(isinstance(event.detail, Eaten) for event in events)


def is_move(event: Event) -> bool:
    return isinstance(event.detail, Moved)
