"""What one seat knows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from zombie_nb.engine.plain import freeze
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.views import Facts, SeatView, viewer

from .content.parts import LOCATIONS, LOT, card_name
from .state import Mall, Stage, State

PHASES: dict[Stage, str] = {
    "truck": "Truck",
    "chief": "Chief",
    "approach": "Approach",
    "destinations": "Destinations",
    "arrive": "Move",
    "move": "Move",
    "crowd": "Attack",
    "attack": "Attack",
    "round-end": "Attack",
}


@dataclass(frozen=True, slots=True)
class View(SeatView):
    talk: bool
    mall: Mall
    #: How many cards each player holds, and how many are in the deck.
    held: tuple[int, ...]
    deck: int
    searcher: int | None
    hand: tuple[str, ...] = ()
    found: tuple[str, ...] = ()
    dice: tuple[int, ...] | None = None
    destination: int | None = None

    @property
    def clock(self) -> str:
        return f"Round {self.mall.round}" if self.mall.round else "Setup"


def _public(state: State, setup: Setup, copy: Callable[[Mall], Mall] = freeze) -> Facts:
    return {
        "talk": setup.options["talk"],
        "mall": copy(state.mall),
        "held": tuple(map(len, state.hands)),
        "deck": len(state.deck),
        "searcher": state.searcher,
    }


def _private(state: State, seat: int) -> Facts:
    return {
        "hand": tuple(state.hands[seat]),
        "found": tuple(state.found) if state.searcher == seat else (),
        "dice": state.dice if state.mall.players[seat].looked else None,
        "destination": state.destinations.get(seat),
    }


view_of = viewer(View, _public, _private)
glance = viewer(View, partial(_public, copy=lambda mall: mall), _private)


def describe(view: View) -> str:
    mall, names = view.mall, view.names
    phase = f", {PHASES[mall.stage]} phase" if mall.round else ""
    elected = "elected" if mall.elected else "not elected"
    lines = [f"{view.clock}{phase}. {names[mall.chief]} is Chief ({elected})."]
    lines += [describe_location(view, location) for location in LOCATIONS]
    for seat, player in enumerate(mall.players):
        standing = f"{counted(mall.points(seat), 'point')}, {counted(view.held[seat], 'card')}"
        heading = f", going to {LOCATIONS[player.heading]}" if player.heading else ""
        lines.append(f"{names[seat]}: {'out' if player.out else standing}{heading}.")
    lines.append(f"The truck holds {counted(view.deck, 'card')}.")
    if view.hand:
        lines.append(f"You hold {listed(map(card_name, view.hand))}.")
    if view.found:
        lines.append(f"In the truck you found {listed(map(card_name, view.found))}.")
    if view.dice:
        lines.append(f"The dice under the cover show {listed(view.dice)}.")
    if view.destination:
        lines.append(f"You chose {LOCATIONS[view.destination]}.")
    return "\n".join(lines)


def describe_location(view: View, location: int) -> str:
    mall, title = view.mall, f"{location} {LOCATIONS[location].name}"
    if location in mall.closed:
        return f"{title}: closed."
    inside = listed(
        f"{view.names[each.seat]}'s {each.name}{' (hidden)' if each.hidden else ''}"
        for each in mall.inside(location)
    )
    strength = f"; strength {mall.strength(location)}" if inside and location != LOT else ""
    return f"{title}: {inside or 'empty'}{strength}; {counted(mall.zombies[location], 'zombie')}."
