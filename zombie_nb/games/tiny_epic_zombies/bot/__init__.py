"""The sensible bot, for the humans and for the zombie player."""

from collections.abc import Callable
from typing import Any

from zombie_nb.engine.bots import Advice
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.streams import Stream

from ..content.parts import POWERS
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
    "setup.zombie": horde.leader,
    "setup.hand": horde.deal,
    "zombie.deal": horde.deal,
    "noise.horde": horde.answer_noise,
    "spawn.two": horde.place,
}
_FOR_EFFECTS = {
    "heal-on-repair": asides.weakest,
    "run-when-overrun": asides.run_off,
    "card-or-wound": asides.card_or_wound,
    "lure-from-store": asides.crowded_store,
    "shoot-intruder": asides.shoot_intruder,
    "go-anywhere": asides.destination,
    "police-car": asides.destination,
    "trade-weapon": asides.trade,
    "push-zombie": asides.zombie_to_shift,
    "lure-from-entrance": asides.zombie_to_shift,
    "set-trap": asides.trap,
    "add-zombies-anywhere": horde.place,
    "scavenge": horde.scavenge,
}
_CHOOSERS |= {
    rule: _FOR_EFFECTS[effect.id]
    for rule, power in POWERS.items()
    for effect in power.effects
    if effect.id in _FOR_EFFECTS
}


def advise(view: View, prompt: Prompt[Any], luck: Stream) -> Advice:
    option, reason = _CHOOSERS[prompt.rule](view, prompt)
    return Advice(option, lambda: f"{option.label}: {reason() if callable(reason) else reason}.")
