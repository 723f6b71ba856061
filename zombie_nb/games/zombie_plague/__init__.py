"""Zombie Plague: search a house and barricade it, square by square, while the zombies close in."""

from functools import cached_property
from typing import Any

from zombie_nb.engine.bots import Bot
from zombie_nb.engine.errors import Mismatch
from zombie_nb.engine.parameters import OneOf, Switch, Whole
from zombie_nb.kit.box import Box

from .board.ending import ending, importance
from .board.panels import panels
from .board.scene import scene
from .board.status import status
from .board.tips import TIPS
from .bot import choices
from .bot.thinking import THINKING
from .content import CONTENT, survey
from .content.cards import DECKS
from .content.layout import SEALABLE
from .odds import chances, forecast, notes, questions
from .positions import VOCABULARY
from .rules import checks, rulebook
from .rules.phases import opening, order
from .state import State
from .view import View, describe, glance, view_of

_RUNNERS = {"player": "The last seat", "auto": "Nobody: they are automatic"}

_ENDINGS = {
    "house": "The house is barricaded",
    "cellar": "The cellar is barricaded",
    "room": "A room is barricaded",
    "car": "The humans drive away",
    "last-alive": "One human outlives the rest",
    "zombies": "No human is left",
    "stalemate": "It is a draw",
}


class ZombiePlague(Box[State, View]):
    id = "zombie-plague"
    title = "Zombie Plague"
    tagline = "Search the house, board up the windows and count your steps as the dead close in."
    credit = "Designed by Brian S. Roe and Skott Kilander; revised rules by Kwanchai Moriya."
    players = range(1, 7)
    usual_players = 1
    rules = rulebook.RULES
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
    thinking = THINKING
    forecaster = forecast.FORECASTER
    questions = questions.QUESTIONS
    content = CONTENT
    vocabulary = VOCABULARY
    tips = TIPS
    endings = _ENDINGS

    start = staticmethod(opening.unbox)
    step = staticmethod(order.step)
    check = staticmethod(checks.check)
    vet = staticmethod(survey.vet)
    view = staticmethod(view_of)
    glance = staticmethod(glance)
    describe = staticmethod(describe)
    with_odds = staticmethod(notes.with_odds)
    scene = staticmethod(scene)
    panels = staticmethod(panels)
    status = staticmethod(status)
    ending = staticmethod(ending)
    importance = staticmethod(importance)
    goal = staticmethod(rulebook.goal)

    @cached_property
    def primer(self) -> tuple[tuple[str, str], ...]:  # type: ignore[override]
        """It quotes odds, which are not worth working out at every import."""
        return rulebook.primer(punch=chances.fight_odds(None)["kill"])

    def settle(self, players: int, options: dict[str, Any]) -> dict[str, Any]:
        if players == 1 and options["zombies"] == "player":
            fault = "A lone player takes the humans, so nobody is left to run the zombies."
            raise Mismatch(
                f"{fault} Use zombies='auto', or two players with a bot in the first seat.",
                "zombies",
                f"{fault} Choose “{_RUNNERS['auto']}”, or add a player.",
            )
        if options["short"] and not SEALABLE:
            raise Mismatch("Every room on this map has a gap, so there is no short game.", "short")
        if options["rise"] and not options["aftermath"]:
            raise Mismatch(
                "rise=True is part of 28 Days Later. Add aftermath=True.",
                "rise",
                "The killed rise only in 28 Days Later. Tick that too, or untick this.",
            )
        return options | {"zombies": options["zombies"] or ("player" if players > 1 else "auto")}


BOX = ZombiePlague()
