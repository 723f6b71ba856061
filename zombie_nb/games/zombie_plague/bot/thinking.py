"""The thoughtful bot thinks when a mob nears the car, which the sensible one never sees coming."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from zombie_nb.engine.bots import Advice, Bot
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.streams import Stream
from zombie_nb.kit.grid.squares import Square, turned
from zombie_nb.kit.thinking import Thinking

from ..content.cards import KEYS
from ..content.layout import CAR_DOORS
from ..state import MOB, State
from ..view import View
from .maps import steps

#: The verbs that decide where a human, and so the zombies that chase them, will stand.
_MOVES = ("forward", "back", "left", "right", "end", "attack", "get-in", "get-out")
_DOORS = [door for door, _ in CAR_DOORS.values()]
_JUST_OUT = {(door, turned(inward, 2)) for door, inward in CAR_DOORS.values()}
#: A human who is more steps than this from the car's doors has little say in what happens there.
NEAR = 8
#: Rough chances of a win: with everyone aboard and the keys, and otherwise for each human.
ABOARD, EACH = 0.6, 0.08


def _mob_nears(state: State, door: Square) -> bool:
    """Whether one zombie could reach a door this round, with enough others in a file behind it."""
    short = sorted(steps(state, zombie.at, door) - state.zombie_ap for zombie in state.zombies)
    return len(short) >= MOB and short[0] <= 0 and short[MOB - 1] < MOB


def _at_risk(state: State) -> bool:
    return state.keys_found and any(_mob_nears(state, door) for door in _DOORS)


def rivals(view: View, prompt: Prompt[Any], usual: Option[Any]) -> Sequence[Option[Any]]:
    state = view.state
    if prompt.rule != "human.points" or not (state.in_car() or usual.id == "get-in"):
        return ()
    near = min(steps(state, state.active.at, door) for door in _DOORS) <= NEAR
    if not (near and usual.id.startswith(_MOVES) and _at_risk(state)):
        return ()
    return [each for each in prompt.options if each.id.startswith(_MOVES) and each.id != usual.id]


def worth(state: State, setup: Setup, seat: int) -> float:
    """It ignores wounds and ground gained, so that only a life or the game outweighs good sense."""
    living = state.living()
    if all(human.seat != seat for human in living):
        return 0
    if not any(KEYS in human.items for human in living):
        return EACH * len(living) / 2
    return EACH * len(living) if state.on_foot() else ABOARD


def better(setup: Setup) -> bool:
    options = setup.options
    plain = options["deck"] == "standard" and not (options["short"] or options["aftermath"])
    return plain and options["zombies"] == "auto" and setup.players <= 2


class _StayingOut(Thinking[State, View]):
    """The sensible bot would climb straight back in, and then getting out could never pay."""

    def bot(self, sensible: Bot[View]) -> Bot[View]:
        def advise(view: View, prompt: Prompt[Any], luck: Stream) -> Advice:
            state = view.state
            acted = prompt.rule == "human.points" and not state.fresh
            if acted and state.active.pose in _JUST_OUT and _at_risk(state):
                options = {option.id: option for option in prompt.options}
                attack = options.get("attack")
                option = attack if attack and not attack.warning else options["end"]
                return Advice(option, "Stay out of the car: a mob is closing on it.")
            return sensible.advise(view, prompt, luck)

        return super().bot(replace(sensible, advise=advise))


THINKING = _StayingOut(
    rivals,
    clock=lambda state: state.round,
    ahead=1,
    how_far="to the end of the round",
    worth=worth,
    budget=150,
    better=better,
)
