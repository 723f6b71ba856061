"""The sensible bot."""

from typing import Any

from zombie_nb.engine.bots import Advice
from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.streams import Stream

from .view import View


def advise(view: View, prompt: Prompt[Any], luck: Stream) -> Advice:
    options = {option.id: option for option in prompt.options}
    if "search" in options and view.haul < 4:
        return Advice(options["search"], "There is little to lose.")
    return Advice(options["run"], "There is more to lose than to gain.")
