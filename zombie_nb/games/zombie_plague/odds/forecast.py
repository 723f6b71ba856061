"""For the Odds switch: the active human's next attack, card and bite, and whose dice were kind."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.words import counted
from zombie_nb.kit.grid.squares import turned
from zombie_nb.probability.forecasts import Forecast, Forecaster, Measure, Throw

from ..content.cards import CARDS, KEYS, WEAPONS, fights_as, with_effect
from ..content.layout import CAR
from ..state import NOWHERE, Human, State, shown_by, zombie_seat
from ..view import View
from .chances import bite_chance, card_odds, fight_odds, start_chance, turn_chance
from .sequels import sequel
from .stakes import stakes

Chances = Iterator[tuple[str, Fraction]]


def _ahead(view: View, prompt: Prompt[Any] | None) -> Iterator[Forecast]:
    state = view.state
    if state.stage in ("ready", "act") and state.active.at != NOWHERE:
        human = state.active
        title = f"{human.name}'s next roll or card"
        if human.at == CAR:
            yield Forecast(title, tuple(_car(state)))
        else:
            run = "A run of attacks ends at a push or a fumble." if state.ap > 1 else ""
            yield Forecast(title, tuple(_on_foot(state, human)), run)
    elif state.round and (humans := state.on_foot()):
        bites = tuple(row for human in humans for row in _bite(human, f"It bites {human.name}"))
        yield Forecast("Each time that a zombie tries a bite", bites)


def _car(state: State) -> Chances:
    yield "The car starts at one try", start_chance(1)
    if state.ap > 1:
        yield f"It starts within {state.ap} AP", start_chance(state.ap)


def _on_foot(state: State, human: Human) -> Chances:
    card, once = fights_as(human.weapon), fight_odds(human.weapon)
    yield "An attack kills", once["kill"]
    yield f"An attack {'turns it' if card.spins else 'pushes'}", once["push"]
    if state.ap > 1:
        yield f"A kill in {counted(state.ap, 'attack')}", fight_odds(human.weapon, state.ap)["kill"]
    if any(state.deck.bag.values()):
        drawn = card_odds(state.deck)
        yield "A card is a weapon", sum((drawn[id] for id in WEAPONS), Fraction(0))
        if not state.keys_found:
            yield f"A card is the {CARDS[KEYS].name}", drawn[KEYS]
    yield from _bite(human, "A zombie's bite lands")
    unless = ", if not cancelled" if with_effect("cancel-bite", human.items) else ""
    yield f"A landed bite turns {human.name}{unless}", turn_chance(human)


def _bite(human: Human, label: str) -> Chances:
    behind, in_front = (bite_chance(human, turned(human.facing, quarters)) for quarters in (0, 2))
    yield label, behind
    if in_front != behind:
        yield f"{label} from in front", in_front


def _hits(throw: Throw[State]) -> dict[int, int]:
    return {throw.seat: shown_by(throw.event).outcome in ("kill", "push")}


def _bites_taken(throw: Throw[State]) -> dict[int, int]:
    shown = shown_by(throw.event)
    return {
        each.seat: shown.outcome == "bite" for each in throw.before.humans if each.name == shown.who
    }


def _bites_given(throw: Throw[State]) -> dict[int, int]:
    played = zombie_seat(throw.setup) is not None
    return {throw.seat: shown_by(throw.event).outcome == "bite"} if played else {}


def _weapons(throw: Throw[State]) -> dict[int, int]:
    return {throw.seat: CARDS[shown_by(throw.event).card].kind == "weapon"}


FORECASTER = Forecaster(
    _ahead,
    (
        Measure("Attacks that hit", "hits", ("attack.chart", "attack.unarmed"), _hits),
        Measure("Weapons among the cards drawn", "weapons", ("human.search",), _weapons),
        Measure("Bites on your humans", "bites", ("zombie.bite",), _bites_taken, welcome=False),
        Measure("Bites by your zombies", "bites", ("zombie.bite",), _bites_given),
    ),
    stakes,
    sequel,
)
