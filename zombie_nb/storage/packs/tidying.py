"""Reads a pack's keys and values as they were meant, going by the schema's annotations."""

from collections.abc import Iterable, Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin
from unicodedata import normalize

from zombie_nb.engine import typed
from zombie_nb.engine.content import KeyPath, Mistake
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.words import folded, listed
from zombie_nb.storage.packs.schema import FOLDED, PROSE, Table


def tidy(value: Any, hint: Any, place: KeyPath = ()) -> Any:
    """The value in the schema's own spelling. One of the wrong type is left for pydantic."""
    if value is None:  # only JSON can say so
        raise Mistake(place, "It has no value.")
    kind, marks = _bare(hint)
    origin, args = get_origin(kind), get_args(kind)
    if isinstance(value, dict) and (origin is dict or _is_table(kind)):
        table = {}
        for written, each in value.items():
            key, inner = _key(written, kind, place)
            if key in table:
                raise Mistake((*place, written), f"{brief(key)} is given twice. Keep one of them.")
            table[key] = tidy(each, inner, (*place, key))
        return table
    if isinstance(value, list) and origin in (list, tuple):
        hints = args[:1] * len(value) if origin is list or args[-1] is ... else args
        if len(hints) != len(value):
            raise Mistake(place, f"It must have {len(hints)} items, not {len(value)}.")
        return [tidy(each, hints[n], (*place, n)) for n, each in enumerate(value)]
    if kind in (int, float) and isinstance(value, bool | str):
        return _number(value, kind, place)
    if origin is Literal:
        return _one_of(value, args, "choice", place)
    return _text(value, kind, marks, place) if isinstance(value, str) else value


def path_in(schema: type[Table], written: str, place: KeyPath) -> tuple[str, ...]:
    """The keys of a dotted path, such as "Cards.Baseball Bat", in the schema's own spelling."""
    keys: list[str] = []
    hint: Any = schema
    for part in written.split("."):
        kind, _ = _bare(hint)
        if not (get_origin(kind) is dict or _is_table(kind)):
            raise Mistake(place, f"{'.'.join(keys)} is not a table, so it has no {brief(part)}.")
        try:
            key, hint = _key(part, kind, place)
        except Mistake as mistake:
            raise Mistake(place, str(mistake)) from None
        keys.append(key)
    return tuple(keys)


def collections(table: type[Table]) -> Iterator[str]:
    """The dotted paths of the outermost tables of entries."""
    for name, hint in _fields(table).items():
        kind, _ = _bare(hint)
        if get_origin(kind) is dict:
            yield name
        elif _is_table(kind):
            yield from (f"{name}.{path}" for path in collections(kind))


def _key(written: str, kind: Any, place: KeyPath) -> tuple[str, Any]:
    """A key of a table, and the annotation of its value."""
    if _is_table(kind):
        fields = _fields(kind)
        key = _one_of(
            written, fields, "table" if kind.__name__ == "Schema" else "key", (*place, written)
        )
        return key, fields[key]
    key_hint, inner = get_args(kind)
    return str(tidy(written.strip(), key_hint, (*place, written))), inner


def _one_of(value: object, choices: Iterable[Any], what: str, place: KeyPath) -> Any:
    known = {str(choice): choice for choice in choices}
    if not isinstance(value, str):
        if brief(value) not in known:
            raise Mistake(
                place, f"It must be {listed(map(repr, choices), 'or')}, not {brief(value)}."
            )
        value = brief(value)
    try:
        return typed.one_of(what, value, known)
    except ZombieError as error:
        raise Mistake(place, str(error)) from None


def _number(value: bool | str, kind: Any, place: KeyPath) -> float:
    """Pydantic would take true for 1, and "1.000" too."""
    if isinstance(value, bool):
        raise Mistake(place, f"It must be a number, not {str(value).lower()}.")
    number = typed.whole(value) if kind is int else typed.number(value)
    if number is None or not -(10**30) < number < 10**30:
        raise Mistake(place, f"It must be a {'whole ' * (kind is int)}number, not {brief(value)}.")
    return number if isinstance(number, int) else float(number)


def _text(text: str, kind: Any, marks: list[Any], place: KeyPath) -> str:
    text = normalize("NFC", text)
    if FOLDED in marks:
        return folded(text)
    if PROSE in marks or kind is not str:
        text = " ".join(text.split())
    if odd := [each for each in text if not typed.can_be_shown(each)]:
        raise Mistake(place, f"It has a character that cannot be shown, {odd[0]!r}. Retype it.")
    return text


def _fields(table: type[Table]) -> dict[str, Any]:
    return {
        field.alias or name: Annotated[(field.annotation, None, *field.metadata)]
        for name, field in table.model_fields.items()
    }


def _bare(hint: Any) -> tuple[Any, list[Any]]:
    """An annotation without `Annotated` and `| None`, and the marks that were on it."""
    marks: list[Any] = []
    while True:
        args = get_args(hint)
        if get_origin(hint) is Annotated:
            hint, marks = args[0], [*marks, *args[1:]]
        elif get_origin(hint) in (Union, UnionType) and args[1:] == (NoneType,):
            hint = args[0]
        else:
            return hint, marks


def _is_table(kind: Any) -> bool:
    return get_origin(kind) is None and isinstance(kind, type) and issubclass(kind, Table)
