"""An edition is a game's folder imported again, under another name, with a pack as its content.

A game keeps its content in module constants, so its rules, caches, bots, boards and odds all follow
a pack without knowing of it.
"""

import re
import sys
from collections import deque
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from importlib.util import module_from_spec, spec_from_file_location
from threading import RLock
from types import MappingProxyType
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from zombie_nb.engine.content import EDITIONS, Mistake, Pack
from zombie_nb.engine.rules import Rule
from zombie_nb.engine.ruleset import Ruleset

R = TypeVar("R", bound=Ruleset[Any, Any])

#: How many editions stay imported once nothing uses them.
KEPT = 8

_lock = RLock()
_in_use: WeakValueDictionary[Pack, Any] = WeakValueDictionary()
_recent: deque[Any] = deque(maxlen=KEPT)


def edition(built_in: R, pack: Pack) -> R:
    """The game with a checked pack as its content. Equal packs share one edition."""
    with _lock:
        box: R | None = _in_use.get(pack)
        if box is None:
            for package in [name for name, each in EDITIONS.items() if each not in _in_use]:
                _forget(package)
            box = _in_use[pack] = _imported(built_in, pack)
        if box in _recent:
            _recent.remove(box)
        _recent.append(box)
        return box


def built_in_package(rules: Ruleset[Any, Any]) -> str:
    """The package of the game that this is, or is an edition of."""
    return type(rules).__module__.partition("@")[0]


def content_package(rules: Ruleset[Any, Any]) -> str:
    """Where the built-in game has its content, and beside that its schema and its printings."""
    if not rules.content:
        return built_in_package(rules)
    return re.sub(r"@\w+", "", rules.content.package)


def _imported(built_in: R, pack: Pack) -> R:
    original = sys.modules[built_in_package(built_in)]
    digest = sha256(f"{pack.name}\n{pack.tables}".encode()).hexdigest()
    package = f"{original.__name__}@{digest[:16]}"
    spec = spec_from_file_location(package, original.__file__)
    assert spec and spec.loader
    EDITIONS[package] = pack
    try:
        module = sys.modules[package] = module_from_spec(spec)
        spec.loader.exec_module(module)
        kind: type[R] = type(module.BOX)
        if pack.printing:
            kind.old_printing = pack.printing
        else:
            kind.pack, kind.rules = pack, _marked(module.BOX, built_in)
        module.BOX.vet()
    except BaseException as error:
        _forget(package)
        if isinstance(error, Mistake) or not isinstance(error, Exception):
            raise
        cause = f"{type(error).__name__}: {error}"
        raise Mistake(
            (), f"No game can be built from it ({cause}). Undo your last change."
        ) from error
    # Not the module's own BOX: this one lives only while something outside the edition holds it.
    return kind()


def _marked(box: Ruleset[Any, Any], built_in: Ruleset[Any, Any]) -> Mapping[str, Rule]:
    """The edition's rules, with those that the pack changed credited to it."""
    theirs, ours = box.content, built_in.content
    assert theirs and ours

    def changed(rule: Rule) -> bool:
        moved = any(theirs.at(path) != ours.at(path) for path in rule.about)
        return moved or rule != built_in.rules.get(rule.id)

    return MappingProxyType(
        {
            id: replace(rule, source="pack") if changed(rule) else rule
            for id, rule in box.rules.items()
        }
    )


def _forget(package: str) -> None:
    del EDITIONS[package]
    for name in list(sys.modules):
        if name == package or name.startswith(f"{package}."):
            del sys.modules[name]
