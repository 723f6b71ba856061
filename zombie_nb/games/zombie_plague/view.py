"""What a seat knows: everything, since cards are held face up."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from zombie_nb.engine.plain import freeze
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted, listed, sentence
from zombie_nb.kit.grid.squares import COMPASS
from zombie_nb.kit.views import Facts, SeatView, viewer

from .content.cards import card_name
from .content.layout import CAR, SPOTS, Spot
from .content.whereabouts import where
from .state import NOWHERE, Human, State, Zombie, zombie_seat


@dataclass(frozen=True, slots=True)
class View(SeatView):
    zombie_seat: int | None
    short: bool
    aftermath: bool
    rounds: int
    #: The deck in it is a bag with no order, so it tells nothing that counting cards would not.
    state: State

    @property
    def clock(self) -> str:
        return f"Round {self.state.round} of {self.rounds}" if self.state.round else "Setup"


def _public(state: State, setup: Setup, copy: Callable[[State], State] = freeze) -> Facts:
    return {
        "zombie_seat": zombie_seat(setup),
        "short": setup.options["short"],
        "aftermath": setup.options["aftermath"],
        "rounds": setup.options["rounds"],
        "state": copy(state),
    }


view_of = viewer(View, _public)
glance = viewer(View, partial(_public, copy=lambda state: state))


def describe(view: View) -> str:
    state = view.state
    acting = f" {state.active.name} has {state.ap} AP." if state.stage == "act" else ""
    lines = [f"{view.clock}.{acting}"]
    if state.sealed:
        lines.append(f"28 days later: {'all fight' if state.fighting else 'the truce holds'}.")
    lines += [describe_human(view, human) for human in state.humans]
    lines += [describe_zombie(state, zombie) for zombie in state.zombies]
    barricades = listed(state.ways.openings[id].name for id in state.barricades)
    lines.append(f"Barricaded: {barricades or 'nothing'}.")
    lines.append(
        f"Not yet searched: {listed(SPOTS[id].name for id in state.unsearched()) or 'nothing'}."
    )
    if state.cellar:
        lines.append(f"The cellar door is at {SPOTS[state.cellar].square}.")
    lines += [f"A flare burns at {at} for {counted(turns, 'turn')}." for at, turns in state.flares]
    if state.stench:
        lines.append("The zombies will have double AP.")
    lines.append(f"The deck holds {counted(len(state.deck), 'card')}.")
    return "\n".join(lines)


def holding(human: Human) -> list[str]:
    return [*([human.weapon.name] if human.weapon else []), *map(card_name, human.items)]


def describe_human(view: View, human: Human) -> str:
    owner = view.names[human.seat]
    name = human.name if human.name == owner else f"{human.name} ({owner})"
    if human.at == NOWHERE:
        fates = {"alive": "is not placed yet", "turned": "has turned", "dead": "is dead"}
        return f"{name} {fates[human.fate]}."
    pose = "" if human.at == CAR else f" at {human.at}, facing {COMPASS[human.facing]}"
    health = f"{counted(human.wounds, 'wound')}{', a fever' * human.feverish}"
    cards = listed(holding(human)) or "nothing"
    return f"{name} is {where(human.at)}{pose}, with {health}, and holds {cards}."


def describe_zombie(state: State, zombie: Zombie) -> str:
    pose = f"{where(zombie.at)} at {zombie.at}, facing {COMPASS[zombie.facing]}"
    text = f"{sentence(zombie.name)} is {pose}."
    if zombie.was is not None:
        was = state.humans[zombie.was]
        return f"{text} It was {was.name}, and carries {listed(holding(was)) or 'nothing'}."
    return text + " Killing it earns a card." * (zombie.origin == "surprise")


def describe_spot(state: State, spot: Spot) -> str:
    searchers = listed(human.name for human in state.humans if spot.id in human.searched)
    return f"The {spot.name} has been searched by {searchers or 'nobody yet'}."
