"""Zombie Plague: search a house and barricade it, square by square, while the zombies close in."""

from collections.abc import Callable
from typing import Any

from zombie_nb.box import Box, Moment, Status
from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.bots import Bot
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.parameters import OneOf, Switch, Whole
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Prompt, Refusal
from zombie_nb.engine.setup import Setup

from . import checks, forecast, odds, refusals
from .board import scene, status
from .bot import choices
from .cards import DECKS, RULES
from .phases import humans, opening, zombies
from .state import PlaguePlay, Stage, State
from .view import View, describe, view_of

STAGES: dict[Stage, Callable[[PlaguePlay], Steps[None]]] = {
    "edge": opening.first_zombie,
    "place": opening.place_human,
    "ready": humans.ready,
    "act": humans.act,
    "direction": zombies.direction,
    "spawn": zombies.spawn,
    "shamble": zombies.shamble,
}
_RUNNERS = {"player": "The last seat", "auto": "Nobody: they are automatic"}


class ZombiePlague(Box[State, View]):
    id = "zombie-plague"
    title = "Zombie Plague"
    tagline = "Search the house, board up the windows and count your steps as the dead close in."
    credit = "Designed by Brian S. Roe and Skott Kilander; revised rules by Kwanchai Moriya."
    players = range(1, 7)
    usual_players = 1
    rules = RULES
    options = (
        OneOf("zombies", "Who runs the zombies", None, ("player", "auto"), labels=_RUNNERS),
        OneOf("deck", "Deck", "standard", tuple(DECKS)),
        Switch("short", "Short game: barricade one room", False),
        Switch("aftermath", "28 Days Later: the survivors fight", False),
        Switch("rise", "In 28 Days Later, the killed may rise", False),
        Whole("rounds", "Rounds before a draw", 100, 1, 1000),
    )
    state_type = State
    has_secrets = False
    sensible = Bot("sensible", choices.advise)
    forecaster = forecast.FORECASTER
    questions = odds.QUESTIONS
    primer = (
        (
            "The goal",
            "Search every marked square and barricade yourselves in, or find the keys and drive "
            "away, before the zombies turn you all.",
        ),
        (
            "Your turn",
            "Each human has 4 action points (AP). A step, a quarter turn, a search, a barricade or "
            "an attack costs 1, and you act on whatever you face. Click a lit square to walk "
            "there, or a lit search square, door, window or zombie to deal with it. The arrow "
            "keys turn and step too.",
        ),
        (
            "The zombies",
            "Two arrive each round, and each has 2 AP to step, turn or bite. A bite lands on a 5 "
            "or 6; then a 1 turns you, and anything else costs you 1 AP for good. Four zombies "
            "together break a barricade.",
        ),
        (
            "Fighting",
            "With a plain weapon a 6 kills, a 5 pushes and a 1 ends your turn. Bare hands kill "
            "once in 36 tries, so search before you fight.",
        ),
        (
            "Three ways to win",
            "Seal the house's eight doors and windows with everyone in and no zombie. Or find the "
            "cellar and seal that. Both need every search done. Or find the Car Keys, get everyone "
            "into the car, and roll a 6.",
        ),
    )

    def settle(self, players: int, options: dict[str, Any]) -> dict[str, Any]:
        if players == 1 and options["zombies"] == "player":
            raise ZombieError(
                "A lone player takes the humans, so nobody is left to run the zombies. "
                "Use zombies='auto', or two players with a bot in the first seat."
            )
        if options["rise"] and not options["aftermath"]:
            raise ZombieError("rise=True is part of 28 Days Later. Add aftermath=True.")
        return options | {"zombies": options["zombies"] or ("player" if players > 1 else "auto")}

    def start(self, setup: Setup) -> State:
        return opening.unbox(setup)

    def step(self, play: PlaguePlay) -> Steps[None]:
        return STAGES[play.state.stage](play)

    def check(self, state: State, setup: Setup) -> None:
        checks.check(state, setup)

    def view(self, state: State, setup: Setup, seat: int | None) -> View:
        return view_of(state, setup, seat)

    def describe(self, view: View) -> str:
        return describe(view)

    def refusal(self, view: View, prompt: Prompt[Any], option_id: str) -> Refusal | None:
        return refusals.refusal(view, prompt, option_id)

    def scene(self, moment: Moment[View]) -> Scene:
        return scene.scene(moment)

    def status(self, view: View) -> Status:
        return status.status(view)


BOX = ZombiePlague()
