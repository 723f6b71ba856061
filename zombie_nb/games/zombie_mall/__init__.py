"""Zombie Mall: Dead On Your Feet. The expansion's rules, on a base game that we rebuilt."""

from typing import Any

from zombie_nb.box import Box, Moment, Status
from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.bots import Bot
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.parameters import OneOf, SomeOf, Switch, Whole
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Prompt, Refusal
from zombie_nb.engine.setup import Setup

from . import checks, forecast, questions, refusals
from .board import scene, status
from .bot import choices
from .parts import RULES, SCENARIOS
from .phases import casting, order
from .plan import LAYOUTS, random_layout
from .state import MallPlay, State
from .view import View, describe, view_of

_SCENARIOS = {
    id: each.title + f" ({len(each.roles)}+ players)" * (len(each.roles) > 1)
    for id, each in SCENARIOS.items()
}
_MALLS = {id: f"The {id.title()}" for id in LAYOUTS} | {"random": "A random one"}
_SPAWNS = {"dice": "Where the dice say", "entrances": "At the entrances"}


class ZombieMall(Box[State, View]):
    id = "zombie-mall"
    title = "Zombie Mall: Dead On Your Feet"
    tagline = "Draft an unlikely shopper, loot the stores, and get out, if the others let you."
    credit = "Published by Workshop Games. The base game here is our reconstruction."
    players = range(1, 7)
    usual_players = 3
    rules = RULES
    options = (
        SomeOf("scenario", "Scenarios", "escape", tuple(SCENARIOS), labels=_SCENARIOS),
        OneOf("mall", "Mall", "galleria", tuple(_MALLS), labels=_MALLS),
        Switch("draft", "Draft characters", True),
        Switch("pvp", "Players may attack each other", True),
        Switch("zombie_players", "The fallen play on as zombies", False),
        Whole("rounds", "Round limit", 100, 1, 500),
        OneOf("spawn_at", "Zombies spawn", "dice", tuple(_SPAWNS), labels=_SPAWNS),
        Whole("most_kills", "Points for the most kills", 0, 0, 100),
    )
    state_type = State
    has_secrets = False
    sensible = Bot("sensible", choices.advise)
    forecaster = forecast.FORECASTER
    questions = (questions.PVP, questions.DUEL, questions.FIGHT, questions.LEGAL_HAND)
    primer = (
        (
            "The goal",
            "Call for help on the radio and escape by an entrance, or play out your scenario, in "
            "the published expansion on a base game that is our own reconstruction.",
        ),
        (
            "Your character",
            "Draw five cards and keep three. You must keep forced cards, and cannot mix Adult "
            "with Child, or have a title or a career twice.",
        ),
        (
            "A turn",
            "Zombies spawn near you. Roll a d6 and walk; stop on a loot token to draw a card. "
            "Then roll again, and move that many zombies toward whoever is nearest to them.",
        ),
        (
            "Zombies",
            "You must fight any zombie next to you: 5 or more on a d10, which reads 0 to 9. A "
            "bandage buys another roll, and adrenaline buys a step. If you are bitten, it is even "
            "odds that you come back.",
        ),
        (
            "Other players",
            "Once a turn you may attack a neighbour. Take their last bandage and they lie "
            "knocked out for a turn, to be robbed, or left for the zombies.",
        ),
    )

    def settle(self, players: int, options: dict[str, Any]) -> dict[str, Any]:
        for id in options["scenario"]:
            if players < (needed := len(SCENARIOS[id].roles)):
                raise ZombieError(
                    f"The scenario {id!r} needs at least {needed} players, not {players}. "
                    "Add players, or choose another scenario."
                )
        return options

    def start(self, setup: Setup) -> State:
        layout = LAYOUTS.get(setup.options["mall"]) or random_layout(setup.seed)
        return casting.unbox(layout, setup.players, setup.options["scenario"])

    def step(self, play: MallPlay) -> Steps[None]:
        return order.step(play)

    def check(self, state: State, setup: Setup) -> None:
        checks.check(state, setup.players)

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


BOX = ZombieMall()
