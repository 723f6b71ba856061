"""Writes a position as the changes that make it from an empty one."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields
from itertools import groupby
from typing import Any, TypeVar

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import listed
from zombie_nb.kit.positions.draft import Draft
from zombie_nb.kit.positions.syntax import quoted
from zombie_nb.kit.positions.values import YesOrNo
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import Piece, Setting, Thing

S = TypeVar("S")

#: One setting may disturb another, which is then given again.
_PASSES = 3


def changes(vocabulary: Vocabulary[S], setup: Setup, state: S) -> Iterator[tuple[str, str]]:
    """Each is a subject and an item. They are read back on the way, so the text cannot be wrong."""
    draft, goal = Draft(vocabulary, setup), Draft(vocabulary, setup, state)
    late = (_settings(draft, goal, "last") for _ in range(_PASSES) if draft.state != state)
    for part in _settings(draft, goal, "first"), _pieces(draft, goal), (c for p in late for c in p):
        for subject, item in part:
            draft.take(subject, item)
            yield subject, item
    if draft.state != state:
        missed = listed(_differences(draft.state, state))
        raise ZombieError(f"This position cannot be written: the game has no words for {missed}.")


def _settings(draft: Draft[S], goal: Draft[S], when: str) -> Iterator[tuple[str, str]]:
    def values() -> dict[tuple[str, str], Any]:
        return {(each.holder, each.name): each.value for each in draft.words(Setting)}

    now = values()
    for wanted in goal.words(Setting):
        holder, name, value = wanted.holder, wanted.name, wanted.value
        if wanted.written == when and now.get((holder, name), value) != value:
            on = value is True and isinstance(wanted.kind, YesOrNo)
            yield holder, name if on else f"{quoted(name)} = {wanted.kind.write(value)}"
            now = values()


def _pieces(draft: Draft[S], goal: Draft[S]) -> Iterator[tuple[str, str]]:
    there = Counter(each[:2] for each in draft.vocabulary.pieces(draft.state, draft.setup))
    missing = []
    for piece in goal.vocabulary.pieces(goal.state, goal.setup):
        if there[piece[:2]]:
            there[piece[:2]] -= 1
        else:
            missing.append(piece)
    for thing, place in there.elements():
        word, _ = draft.thing(thing, place)
        if not word.unique:
            yield place, f"no {_name(draft, Piece(thing, place))}"
        elif all(piece.thing != thing for piece in missing):
            yield "", f"no {_name(draft, Piece(thing, place))}"
    for piece, alike in groupby(missing):
        name, count = _name(draft, piece), len(list(alike))
        plural = "s" * (name.islower() and name[-1] not in 's"')
        own = ", ".join(key if v is True else f"{key} = {v}" for key, v in piece.settings.items())
        item = f"{count} {name}{plural}" if count > 1 else name
        yield piece.place, f"{item} ({own})" if own else item


def _name(draft: Draft[S], piece: Piece) -> str:
    """Its id, where a pack has given two things one name."""
    word: Thing = draft.thing(piece.thing, piece.place)[0]
    return quoted(word.name if draft.thing(word.name, piece.place)[0].id == word.id else word.id)


def _differences(one: Any, other: Any, path: str = "state") -> Iterator[str]:
    if one == other:
        return
    if hasattr(one, "__dataclass_fields__") and type(one) is type(other):
        for name in (field.name for field in fields(one)):
            yield from _differences(getattr(one, name), getattr(other, name), f"{path}.{name}")
    elif isinstance(one, list) and len(one) == len(other):
        for index, pair in enumerate(zip(one, other, strict=True)):
            yield from _differences(*pair, path=f"{path}[{index}]")
    else:
        yield path
