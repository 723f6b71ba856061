"""Putting the active player on the map: at the start, after a bite, or as a zombie."""

from collections.abc import Sequence
from functools import cache

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.kit.actions import Menu, button
from zombie_nb.kit.grid.squares import Square

from ...content.parts import RULES
from ...content.plan import Area, name
from ...state import MallPlay, State


def choose_space(
    play: MallPlay, rule: str, text: str, verb: str, spaces: Sequence[Square]
) -> Steps[Square]:
    mall = play.state.mall
    _elsewhere(rule, verb).explain(play, mall.active, rule)
    ways_in = set(spaces) <= set(mall.plan.entrances)
    options = [_button(verb, at, mall.plan.areas[at], ways_in) for at in spaces]
    return play.choose(mall.active, rule, text, options)


@cache
def _elsewhere(rule: str, verb: str) -> Menu[State]:
    menu = Menu[State]()
    menu.forbid(verb, rule, f"Choose a lit space. {RULES[rule].text}")
    return menu


@button
def _button(verb: str, at: Square, area: Area, way_in: bool) -> Option[Square]:
    id = f"{verb}:{name(at)}"
    if way_in:
        return Option(id, f"{area.title} entrance, {name(at)}", at)
    if verb == "return":
        return Option(id, f"{area}, {name(at)}", at)
    # A start may have many spaces to choose from, so they are grouped by area.
    return Option(id, f"{area}, {name(at)}", at, (str(area),), name(at))
