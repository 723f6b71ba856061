"""The sensible bot, for the humans and for the zombie player."""

from collections.abc import Callable
from typing import Any

from zombie_nb.engine.bots import Advice
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.streams import Stream

from ..view import View
from . import asides, horde, moves

_CHOOSERS: dict[str, Callable[[View, Prompt[Any]], moves.Pick]] = {
    "turn.moves": moves.take_turn,
    "setup.humans": asides.role,
    "search.reveal": asides.quiet_store,
    "collect.drop": asides.quiet_store,
    "eaten.courtyard": asides.quiet_store,
    "room.supplies": asides.supply_weapon,
    "spawn.bleeding": asides.weakest,
    "human.doctor": asides.weakest,
    "human.teenager": asides.run_off,
    "card.explosion": asides.explosion,
    "card.fireworks": asides.crowded_store,
    "card.revolver": asides.revolver,
    "card.skateboard": asides.destination,
    "ability.police-car": asides.destination,
    "ability.clearance-sale": asides.trade,
    "ability.loud-crash": asides.zombie_to_shift,
    "ability.searchlight": asides.zombie_to_shift,
    "ability.trap": asides.trap,
    "setup.zombie": horde.leader,
    "setup.hand": horde.deal,
    "zombie.deal": horde.deal,
    "noise.horde": horde.answer_noise,
    "spawn.two": horde.place,
    "horde.gather": horde.place,
    "horde.swarm": horde.place,
    "horde.scavenge": horde.scavenge,
}


def advise(view: View, prompt: Prompt[Any], luck: Stream) -> Advice:
    option, reason = _CHOOSERS[prompt.rule](view, prompt)
    return Advice(option, f"{option.label}: {reason}.")
