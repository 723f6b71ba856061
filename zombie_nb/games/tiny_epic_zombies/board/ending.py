"""How the game ended, in the terms of whoever is looking, and the events that led there."""

from zombie_nb.engine.events import Event, Result
from zombie_nb.kit.box import Ending

from ..rules.details import Breach, Completed, Eaten, Flow
from ..state import Human
from ..view import View
from .finale import dawn, night
from .panels import objective

#: By how the humans lost: for one of them, for the zombie player, and for an onlooker.
_DEFEATS = {
    "time": ("Your time ran out", "Your horde outlasts them", "The humans run out of time"),
    "barricade": (
        "The zombies break into the Courtyard",
        "Your horde breaks into the Courtyard",
        "The zombies break into the Courtyard",
    ),
    "eaten": (
        "Eaten alive, with nobody left to step in",
        "Your horde eats its fill",
        "Eaten alive, with nobody left to step in",
    ),
    "survivors": (
        "The zombies take the last survivor",
        "Your horde takes the last survivor",
        "The zombies take the last survivor",
    ),
}


def ending(view: View, result: Result) -> Ending:
    mall = view.mall
    winners = [human for human in mall.humans if human.seat in result.winners]
    own = [human for human in mall.humans if human.seat == view.seat]
    quests = mall.quests_of((winners or own or mall.humans)[0])
    return Ending(
        _victory(view, winners) if winners else _defeat(view, result.ending),
        dawn(winners) if winners else night(breached=result.ending != "time"),
        tuple(objective(mall, quest) for quest in quests),
    )


def _plays_zombies(view: View) -> bool:
    return view.seat is not None and view.seat == view.mall.zombie_seat


def _victory(view: View, winners: list[Human]) -> str:
    yours, name = view.seat == winners[0].seat, view.name(winners[0])
    if view.mall.competitive:
        if _plays_zombies(view):
            return f"{name} gets past your horde"
        return "You win the race" if yours else f"{name} wins the race"
    if _plays_zombies(view):
        return "The humans beat your horde"
    if view.seat is None:
        return "The humans survive the mall"
    return f"Your {'two humans survive' if view.mall.mode == 'solo' else 'team survives'} the mall"


def _defeat(view: View, how: str) -> str:
    human, zombie, onlooker = _DEFEATS[how]
    return zombie if _plays_zombies(view) else onlooker if view.seat is None else human


def importance(event: Event) -> int:
    match event.detail:
        case Completed():
            return 5
        case Eaten() | Breach():
            return 4
        case Flow(_, None):
            return 1
    return 2 * (event.rule == "end.deck")
