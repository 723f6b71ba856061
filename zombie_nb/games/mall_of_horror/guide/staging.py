"""What the prepared positions of the walkthrough and the quiz share."""

from collections.abc import Mapping, Sequence
from typing import Any

from zombie_nb.engine.events import Event
from zombie_nb.kit.guides.director import Director

from ..content.parts import MEGATOYS, SUPERMARKET
from ..rules.details import Eaten, Moved
from ..state import Stage
from ..view import View
from .positions import position

#: Bystanders, so that nobody is out and the game goes on.
GUARDS = {SUPERMARKET: "0T 1T 2T 3T"}
CROWD = {SUPERMARKET: "0T 0G 1T 1P 2T", MEGATOYS: "3T 3P"}
YES_OR_NO = [True, False]


def set_up(
    tour: Director,
    stage: Stage,
    rooms: Mapping[int, str],
    dice: Sequence[object] = (),
    headings: Sequence[int] = (),
    **details: Any,
) -> None:
    state = position(stage, rooms, **{"closed": [2], "turn": int(stage == "attack"), **details})
    for player, heading in zip(state.mall.players, headings, strict=False):
        player.heading = heading
    tour.start(state, 4, dice=dice)


def eaten(view: View, events: Sequence[Event]) -> int:
    return sum(isinstance(event.detail, Eaten) for event in events)


def is_move(event: Event) -> bool:
    return isinstance(event.detail, Moved)
