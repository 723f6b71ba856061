"""Mall of Horror: a game of votes, bluffs and betrayal."""

from collections.abc import Callable, Sequence
from typing import Any

from zombie_nb.box import Box, Moment, Status
from zombie_nb.drawing.scene import Scene
from zombie_nb.engine.bots import Bot
from zombie_nb.engine.parameters import Switch
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Prompt, Refusal
from zombie_nb.engine.setup import Setup

from . import checks, forecast, questions, refusals, talk
from .board import scene, status
from .bot import chatter, choices
from .parts import RULES
from .phases import (
    approach,
    attack,
    chief,
    destinations,
    ending,
    move,
    opening,
    truck,
)
from .state import MallPlay, Stage, State
from .view import View, describe, view_of

#: A stage that asks for nothing is a plain function.
STAGES: dict[Stage, Callable[[MallPlay], Steps[None] | None]] = {
    "deal": opening.deal,
    "place": opening.place,
    "first-zombies": opening.first_zombies,
    "truck": truck.truck,
    "chief": chief.elect,
    "approach": approach.approach,
    "destinations": destinations.choose_destinations,
    "arrive": move.arrive,
    "move": move.move,
    "crowd": attack.crowd,
    "attack": attack.attack,
    "round-end": ending.end_round,
}


class MallOfHorror(Box[State, View]):
    id = "mall-of-horror"
    title = "Mall of Horror"
    tagline = "Zombies are at the doors, and the survivors vote on who gets eaten."
    credit = "Designed by Nicolas Normandon, published by Asmodee (2005)."
    players = range(3, 7)
    usual_players = 4
    rules = RULES
    options = (Switch("talk", "Claims and offers at the table", True),)
    state_type = State
    sensible = Bot("sensible", choices.advise, chatter.remark)
    forecaster = forecast.FORECASTER
    questions = (questions.ARRIVALS, questions.WORST, questions.WARNING)
    primer = (
        (
            "The goal",
            "Have the most points alive when the helicopter comes for the last few survivors.",
        ),
        (
            "Your characters",
            "The Pin-Up is worth 7 points, but draws zombies. The Tough Guy is worth 5 and has "
            "strength 2. The Gunman is worth 3 and has two votes.",
        ),
        (
            "The danger",
            "Zombies break in when they match the strength inside. The players there then vote on "
            "who loses a character. In the Parking Lot every zombie eats, and four always get "
            "into the Supermarket.",
        ),
        (
            "A round",
            "The Parking Lot votes on who takes cards from the truck. The Security HQ elects a "
            "Chief, who alone sees the dice that say where zombies are heading. Everyone secretly "
            "picks a destination, moves one character there, and the zombies attack.",
        ),
        (
            "Talk",
            "Make claims about the dice and offers about votes. Nothing binds you, but everyone "
            "remembers a broken word.",
        ),
    )

    def start(self, setup: Setup) -> State:
        return opening.unbox(setup.players)

    def step(self, play: MallPlay) -> Steps[None]:
        yield from STAGES[play.state.mall.stage](play) or ()

    def check(self, state: State, setup: Setup) -> None:
        checks.check(state, setup.players)

    def view(self, state: State, setup: Setup, seat: int | None) -> View:
        return view_of(state, setup, seat)

    def describe(self, view: View) -> str:
        return describe(view)

    def refusal(self, view: View, prompt: Prompt[Any], option_id: str) -> Refusal | None:
        return refusals.refusal(view, prompt, option_id)

    def remarks(self, view: View) -> Sequence[Option[Any]]:
        return talk.remarks(view)

    def say(self, play: MallPlay, seat: int, remark: Any) -> None:
        talk.say(play, seat, remark)

    def scene(self, moment: Moment[View]) -> Scene:
        return scene.scene(moment)

    def status(self, view: View) -> Status:
        return status.status(view)


BOX = MallOfHorror()
