"""For the Odds switch: the melee die and the next search, and whom they have favoured."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from zombie_nb.engine.prompts import Prompt
from zombie_nb.probability.forecasts import Forecast, Forecaster, Measure, Throw

from ..rules.phases.fighting import reach
from ..rules.phases.harm import fatal
from ..state import Mall, State
from ..view import View
from .noise import noise_chance, noisy
from .risk import melee_in
from .stakes import sequel, stakes

Chances = tuple[tuple[str, Fraction], ...]


def _ahead(view: View, prompt: Prompt[Any] | None) -> Iterator[Forecast]:
    mall = view.mall
    if mall.stage not in ("moves", "search") or fatal(mall.active):
        return
    human, name = mall.active, view.name(mall.active)
    if mall.stage == "moves" and mall.turn.can_move:
        # A card or a zombie's power can make one room's melee differ from another's.
        rooms: dict[Chances, list[int]] = {}
        near = [room for room in reach(mall, human) if room in mall.zombies]
        for room in near or [human.room]:
            rooms.setdefault(_melee(mall, room), []).append(room)
        for chances, (room, *alike) in rooms.items():
            where = f" in {mall.plan.names[room]}{' and others' * bool(alike)}"
            yield Forecast(f"{name}'s next melee{where * (len(rooms) > 1)}", chances)
    if not mall.last_turns:
        yield _search(view, name)


def _melee(mall: Mall, room: int) -> Chances:
    blows = melee_in(mall, room).items()
    return tuple(
        (label, sum((chance for blow, chance in blows if blow[index]), Fraction(0)))
        for index, label in enumerate(("An Overkill", "A wound or more", "Eaten alive"))
    )


def _search(view: View, name: str) -> Forecast:
    mall, human = view.mall, view.mall.active
    if card := view.dealt.get(human.number):
        chance = Fraction(card in noisy(mall, human, human.room))
        basis = "You dealt the card"
    else:
        chance, dealt = noise_chance(mall, human, human.room), mall.zombie_seat is not None
        basis = f"From the cards seen so far{', if dealt at random' * dealt}"
    basis += f". Assumes that no event on it has {name} eaten or sent running."
    return Forecast(f"If {name}'s turn ends here", (("The search makes a noise", chance),), basis)


def _wounds(throw: Throw[State]) -> dict[int, int]:
    pairs = zip(throw.before.mall.humans, throw.after.mall.humans, strict=True)
    return {throw.seat: sum(after.wounds - before.wounds for before, after in pairs)}


def _overkills(throw: Throw[State]) -> dict[int, int]:
    return {throw.seat: throw.event.detail.face == "overkill"}


def _noises(throw: Throw[State]) -> dict[int, int]:
    # A zombie player chooses the card, so their noises are not luck.
    search = throw.after.mall.search if throw.before.mall.stage == "search" else None
    return {throw.seat: search.noise} if search and throw.after.mall.zombie_seat is None else {}


FORECASTER = Forecaster(
    _ahead,
    (
        Measure("Wounds from melee", "wounds", ("kill.melee",), _wounds, welcome=False),
        Measure("Overkills rolled", "Overkills", ("kill.melee",), _overkills),
        Measure("Noisy cards turned up", "noises", ("search.reveal",), _noises, welcome=False),
    ),
    stakes,
    sequel,
)
