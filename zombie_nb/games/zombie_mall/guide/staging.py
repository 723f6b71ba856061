"""What the walkthrough's parts share: starting a case, lighting it, and reading its outcome."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from zombie_nb.engine.events import Event
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import Area

from ..board.drafting import card_box
from ..board.layout import box
from ..content.numbers import DRAW
from ..content.plan import plan_of
from ..state import Draw, Player, Stage
from ..view import View
from .positions import GALLERIA, human, position, spaces

YES_OR_NO = (True, False)
#: The cases are played in the Food Court, whose own token would be in their way.
_STORE_TOKENS = plan_of(GALLERIA).marked("L")


def case(
    tour: Director,
    stage: Stage,
    *players: Player,
    dice: Sequence[int] = (),
    draws: str = "",
    scenario: str = "escape",
    options: Mapping[str, Any] | None = None,
    **details: Any,
) -> None:
    """Start a prepared position, with the learner as the player whose turn it is."""
    state = position(stage, *players, scenario=(scenario,), **{"tokens": _STORE_TOKENS, **details})
    chosen = {"scenario": scenario, "seat": state.mall.active, **(options or {})}
    tour.start(state, len(players), dice=dice, draws=draws.split(), **chosen)


def drawn(tour: Director, cards: str, given: str = "", draws: str = "") -> None:
    """Start with the learner looking at a draw."""
    draw = Draw(DRAW, tuple(cards.split()))
    case(tour, "draft", human(None, given), human(None), draw=draw, draws=draws)


def lit(names: str) -> list[Area]:
    return [box(at) for at in spaces(names)]


def lit_cards(*places: int) -> list[Area]:
    return [card_box(place, DRAW) for place in places]


def shows(kind: type) -> Callable[[Event], bool]:
    return lambda event: isinstance(event.detail, kind)


def read(seat: int, answer: Callable[[Player], object]) -> Callable[[View, object], object]:
    """An answer that is a fact about one player."""
    return lambda view, _: answer(view.mall.players[seat])


def detail(events: Sequence[Event], kind: type) -> Any:
    return next(event.detail for event in events if isinstance(event.detail, kind))
