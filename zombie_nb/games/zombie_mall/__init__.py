"""Zombie Mall: Dead On Your Feet. The expansion's rules, on a base game that we rebuilt."""

from typing import Any

from zombie_nb.engine.bots import Bot
from zombie_nb.engine.errors import Mismatch
from zombie_nb.engine.parameters import OneOf, SomeOf, Switch, Whole
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import listed
from zombie_nb.kit.box import Box

from .board.ending import ending, importance
from .board.panels import panels
from .board.scene import scene
from .board.status import status
from .board.tips import TIPS
from .bot import choices
from .bot.thinking import THINKING
from .content import CONTENT
from .content.cards import CHARACTERS, title_of
from .content.dealing import CAN_DEAL, random_layout
from .content.parts import BLANKS, RULES, SCENARIOS, lacks
from .content.plan import LAYOUTS, MALLS
from .odds import forecast, questions
from .odds.notes import with_odds
from .positions import VOCABULARY
from .rules.checks import check, vet
from .rules.phases import casting
from .rules.phases.order import about_to_step, step
from .state import State
from .view import View, describe, glance, goal, view_of

_SCENARIOS = {
    id: each.title + f" ({len(each.roles)}+ players)" * (len(each.roles) > 1)
    for id, each in SCENARIOS.items()
}
_PITCHES = {id: each.pitch for id, each in SCENARIOS.items()}
_MALLS = MALLS | ({"random": "A random one"} if CAN_DEAL else {})
_SPAWNS = {"dice": "Where the dice say", "entrances": "At the entrances"}
_PRIMER = (
    (
        "The goal",
        "Call for help on the radio, hold out until it comes, and escape by an entrance; or play "
        "out your scenario. The expansion's rules are the published ones; the base game is our "
        "reconstruction.",
    ),
    (
        "Your character",
        "Draw {draw:word} cards and keep {hand:word}. You must keep forced cards, and cannot mix "
        "Adult with Child, or have a title or a career twice.",
    ),
    (
        "A turn",
        "Zombies spawn near you, and more as the rounds go by. Roll a {move_die} and walk; stop "
        "on a loot token to draw a card. Then roll again, and move that many zombies toward "
        "whoever is nearest to them.",
    ),
    (
        "Zombies",
        "You must fight any zombie next to you: {numbers.kill_on} or more on a {fight_die}. "
        "A d10 reads 0 to 9. A bandage buys another roll, and adrenaline buys a step. If you are "
        "bitten, your chance of coming back is {come_back}.",
    ),
    (
        "Other players",
        "Once a turn you may attack a neighbour. Take their last bandage and they lie "
        "knocked out for a turn, to be robbed, or left for the zombies.",
    ),
)
_ENDINGS = {
    "escaped": "Someone escapes",
    "no-escape": "Nobody escapes",
    "scenario-won": "The scenario is won",
    "scenario-lost": "The scenario is lost",
    "last-stand": "The last stand is over",
    "zombies-win": "The zombie players win",
    "round-limit": "The rounds run out",
}


class ZombieMall(Box[State, View]):
    id = "zombie-mall"
    title = "Zombie Mall: Dead On Your Feet"
    tagline = "Draft an unlikely shopper, loot the stores, and get out, if the others let you."
    credit = "Published by Workshop Games. The base game here is our reconstruction."
    players = range(1, 7)
    usual_players = 3
    rules = RULES
    options = (
        SomeOf("scenario", "Scenarios", "escape", tuple(SCENARIOS), _SCENARIOS, _PITCHES),
        OneOf("mall", "Mall", next(iter(MALLS)), tuple(_MALLS), labels=_MALLS),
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
    thinking = THINKING
    forecaster = forecast.FORECASTER
    questions = (questions.PVP, questions.DUEL, questions.FIGHT, questions.LEGAL_HAND)
    content = CONTENT
    vocabulary = VOCABULARY
    primer = tuple((title, CONTENT.fill(text, **BLANKS)) for title, text in _PRIMER)
    tips = TIPS
    endings = _ENDINGS

    step = staticmethod(step)
    about_to_step = staticmethod(about_to_step)
    check = staticmethod(check)
    vet = staticmethod(vet)
    view = staticmethod(view_of)
    glance = staticmethod(glance)
    describe = staticmethod(describe)
    goal = staticmethod(goal)
    with_odds = staticmethod(with_odds)
    scene = staticmethod(scene)
    panels = staticmethod(panels)
    ending = staticmethod(ending)
    importance = staticmethod(importance)
    status = staticmethod(status)

    def settle(self, players: int, options: dict[str, Any]) -> dict[str, Any]:
        for id in options["scenario"]:
            if players < (needed := len(SCENARIOS[id].roles)):
                fault = (
                    f"needs at least {needed} players, not {players}. "
                    "Add players, or choose another scenario."
                )
                in_words = f"{SCENARIOS[id].title} {fault}"
                raise Mismatch(f"The scenario {id!r} {fault}", "scenario", in_words)
        if short := lacks([SCENARIOS[id] for id in options["scenario"]]):
            cards = listed((title_of(card) for card in short if card in CHARACTERS), "or")
            raise Mismatch(
                f"The deck has too few {cards} cards for these scenarios together. "
                "Choose fewer, or add copies in the pack.",
                "scenario",
            )
        return options

    def start(self, setup: Setup) -> State:
        layout = LAYOUTS.get(setup.options["mall"]) or random_layout(setup.seed)
        return casting.unbox(layout, setup.players, setup.options["scenario"])


BOX = ZombieMall()
