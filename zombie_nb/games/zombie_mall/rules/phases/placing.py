"""Putting the active player on the map: at the start, after a bite, or as a zombie."""

from collections.abc import Sequence

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.kit.actions import Menu
from zombie_nb.kit.grid.squares import Square

from ...content.parts import RULES
from ...content.plan import name
from ...state import MallPlay, State


def choose_space(
    play: MallPlay, rule: str, text: str, verb: str, spaces: Sequence[Square]
) -> Steps[Square]:
    mall, plan = play.state.mall, play.state.mall.plan
    ways_in = set(spaces) <= set(plan.entrances)

    def option(at: Square) -> Option[Square]:
        id, area = f"{verb}:{name(at)}", plan.areas[at]
        if ways_in:
            return Option(id, f"{area.title} entrance, {name(at)}", at)
        if verb == "return":
            return Option(id, f"{area}, {name(at)}", at)
        # A start may have many spaces to choose from, so they are grouped by area.
        return Option(id, f"{area}, {name(at)}", at, (str(area),), name(at))

    elsewhere = Menu[State]()
    elsewhere.forbid(verb, rule, f"Choose a lit space. {RULES[rule].text}")
    elsewhere.explain(play, mall.active, rule)
    return play.choose(mall.active, rule, text, [option(at) for at in spaces])
