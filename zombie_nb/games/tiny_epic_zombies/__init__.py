"""Tiny Epic Zombies: three moves a turn, three objectives, and a deck that runs out."""

from typing import Any

from zombie_nb.engine.bots import Bot
from zombie_nb.engine.errors import Mismatch
from zombie_nb.engine.parameters import OneOf, SomeOf
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted, listed, spelled
from zombie_nb.kit.box import Box

from .board.ending import ending, importance
from .board.panels import panels
from .board.scene import scene
from .board.status import status
from .board.tips import TIPS
from .bot import advise
from .bot.thinking import THINKING
from .content import CONTENT
from .content.parts import (
    ALL_OBJECTIVES,
    MODES,
    MOVES,
    OBJECTIVE_NAMES,
    OBJECTIVE_SIDES,
    OBJECTIVES_DRAWN,
    SHOT_AMMO,
    SURVIVORS,
)
from .content.rulebook import RULES
from .odds import buttons, forecast, questions
from .positions import VOCABULARY
from .rules import checks
from .rules.objectives import NOTES
from .rules.phases import opening, order
from .secrets import forget
from .state import State
from .view import View, describe, glance, view_of


def _named(modes: list[str]) -> str:
    return listed((f"“{MODES[id].name}”" for id in modes), "or")


_ENDINGS = {
    "objectives": "The objectives are done",
    "time": "Time runs out",
    "eaten": "Someone is eaten, with no survivor to step in",
    "barricade": "The barricade falls, with no survivor behind it",
    "survivors": "Nobody has a survivor left",
}


class TinyEpicZombies(Box[State, View]):
    id = "tiny-epic-zombies"
    title = "Tiny Epic Zombies"
    tagline = "Run, swing and shoot through a mall, with three jobs to do before time runs out."
    credit = "Designed by Scott Almes, published by Gamelyn Games (2018)."
    players = range(1, 6)
    usual_players = 2
    rules = RULES
    content = CONTENT
    vocabulary = VOCABULARY
    options = (
        OneOf("mode", "Mode", None, tuple(MODES), labels={id: MODES[id].name for id in MODES}),
        OneOf("difficulty", "Difficulty", "normal", tuple(SURVIVORS)),
        SomeOf(
            "objectives",
            "Objectives (the rest are drawn)",
            None,
            tuple(OBJECTIVE_SIDES),
            labels=OBJECTIVE_NAMES,
            notes=NOTES,
        ),
    )
    state_type = State
    not_inferred = "which card the zombie player chose to deal"
    sensible = Bot("sensible", advise)
    thinking = THINKING
    forecaster = forecast.FORECASTER
    questions = questions.QUESTIONS
    tips = TIPS
    endings = _ENDINGS
    primer = (
        ("The goal", f"Complete {ALL_OBJECTIVES} before the turns, or the survivors, run out."),
        (
            "Your turn",
            f"Make {spelled(MOVES)} move{'s' * (MOVES > 1)}. After each you may kill one zombie; "
            "then, if the whole store is clear, use the room and collect the cards there.",
        ),
        (
            "Killing",
            "Walk into a zombie and it dies, but the die may wound you, or give a free move. Or "
            f"shoot one next door for {SHOT_AMMO} ammo. Wounds climb the track that ammo comes "
            "down, and if the two meet you are eaten.",
        ),
        (
            "The zombies",
            "Each turn ends with a search card, whose symbol says which two stores get zombies. "
            "If it is your store's symbol you made a noise, and they do worse. Full stores spill "
            "onto the barricade, and each time that it falls a survivor is lost.",
        ),
        (
            "The board",
            "A skull by a zombie is your chance of being eaten if you attack it, and a red sight "
            "means that you can shoot it. A red square marks an ability that ends your turn. "
            "Green arrowheads show where a full store spills, and the cards at a store lie on its "
            "sign. Click anything unlit to read it.",
        ),
        (
            "Modes",
            "The humans are a team, or race each other. The zombies run themselves, or the last "
            "seat plays them and deals the search cards.",
        ),
    )

    def settle(self, players: int, options: dict[str, Any]) -> dict[str, Any]:
        mode = options["mode"] or {1: "solo", 5: "coop-vs-zombie"}.get(players, "coop")
        if players not in MODES[mode].players:
            fitting = [id for id in MODES if players in MODES[id].players]
            fault = f"is not for {counted(players, 'player')}. Choose"
            raise Mismatch(
                f"The mode {mode!r} {fault} {listed(map(repr, fitting), 'or')}.",
                "mode",
                f"{_named([mode])} {fault} {_named(fitting)}, or change Players.",
            )
        if options["difficulty"] != "normal" and mode not in ("coop", "solo"):
            raise Mismatch(
                f"difficulty is for the modes 'coop' and 'solo'. In {mode!r} leave it at 'normal'.",
                "difficulty",
                f"The difficulty can be changed only in {_named(['coop', 'solo'])}. "
                f"In {_named([mode])}, leave it at normal.",
            )
        if len(options["objectives"] or ()) > OBJECTIVES_DRAWN:
            most = spelled(OBJECTIVES_DRAWN)
            raise Mismatch(
                f"Too many objectives are named. Name {most} at most.",
                "objectives",
                f"A game has only {counted(OBJECTIVES_DRAWN, 'objective')}. Choose {most} at most.",
            )
        return options | {"mode": mode}

    def goal(self, view: View) -> str:
        mall = view.mall
        task = f"complete {ALL_OBJECTIVES} before the turns, or the survivors, run out"
        if mall.zombie_seat is not None and view.seat in (None, mall.zombie_seat):
            humans = "The humans race each other to" if mall.competitive else "The humans must"
            if view.seat is None:
                return f"{humans} {task}. {view.names[-1]} plays the zombies, and must stop them."
            return f"You play the zombies, and win if you stop the humans. {humans} {task}."
        if mall.competitive:
            return f"Race the other humans: be the first to {task}."
        return f"{'With your two humans' if mall.mode == 'solo' else 'As a team'}, {task}."

    def holds_secrets(self, setup: Setup, seat: int) -> bool:
        return MODES[setup.options["mode"]].zombie_player and seat == setup.players - 1

    def start(self, setup: Setup) -> State:
        return opening.unbox(setup.options["mode"], setup.players, setup.options["difficulty"])

    step = staticmethod(order.step)
    check = staticmethod(checks.check)
    view = staticmethod(view_of)
    glance = staticmethod(glance)
    forget = staticmethod(forget)
    describe = staticmethod(describe)
    with_odds = staticmethod(buttons.with_odds)
    scene = staticmethod(scene)
    panels = staticmethod(panels)
    ending = staticmethod(ending)
    importance = staticmethod(importance)
    status = staticmethod(status)


BOX = TinyEpicZombies()
