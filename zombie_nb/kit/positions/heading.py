"""The first line of a position's text: the game, the players, the options and the pack."""

import re
from collections.abc import Iterator
from typing import Any

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import COLOURS, Setup
from zombie_nb.engine.typed import match
from zombie_nb.engine.words import counted
from zombie_nb.kit.positions import syntax
from zombie_nb.kit.positions.values import Several, Text, YesOrNo

_PLAYERS = re.compile(r"(\S+)\s+players?", re.IGNORECASE)
_TEXTS = Several(Text())


def short_title(rules: Ruleset[Any, Any]) -> str:
    return rules.title.partition(":")[0]


def write(rules: Ruleset[Any, Any], setup: Setup) -> Iterator[tuple[str, str]]:
    title, usual = short_title(rules), rules.prepare(setup.players, 0, None, "auto", {})
    yield title, counted(setup.players, "player")
    if setup.names != COLOURS[: setup.players]:
        yield title, f"names = {_TEXTS.write(setup.names)}"
    if rules.pack:
        yield title, f"pack = {syntax.quoted(rules.pack.name)}"
    for name, value in setup.options.items():
        if value != usual.options[name]:
            yield title, f"{name.replace('_', ' ')} = {_written(value)}"


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return _TEXTS.write(value) if value[1:] else _written(value[0])
    return YesOrNo().write(value) if isinstance(value, bool) else syntax.quoted(str(value))


def heads(rules: Ruleset[Any, Any], line: syntax.Line) -> bool:
    return bool(match(line.subject or line.typed, [rules.id, short_title(rules)]))


def read(rules: Ruleset[Any, Any], line: syntax.Line) -> tuple[dict[str, Any], syntax.Line]:
    """What a heading chooses, and a line of any settings that it has besides."""
    chosen: dict[str, Any] = {}
    others = []
    known = ["players", "names", "pack", *(option.name for option in rules.options)]
    for item in line.items if line.subject else ():
        name, value = syntax.setting(item) or (item, "yes")
        if players := _PLAYERS.fullmatch(item):
            name, value = "players", players[1]
        if not (id := match(name, known)):
            others.append(item)
        elif id in chosen:
            raise ZombieError(f"{id} is given twice. Give it once.")
        else:
            values = _TEXTS.read(id, value)
            chosen[id] = list(values) if id == "names" or len(values) != 1 else values[0]
    if (pack := chosen.pop("pack", None)) and not (rules.pack and rules.pack.name == pack):
        raise ZombieError(f"This position needs the pack {pack!r}. Give its file as pack=.")
    return chosen, syntax.Line("", others, line.typed)
