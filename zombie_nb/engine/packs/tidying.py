"""Reads a pack's keys and values as they were meant, going by the schema's annotations."""

from collections.abc import Iterable, Iterator
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin
from unicodedata import normalize

from zombie_nb.engine.content import Mistake, Place
from zombie_nb.engine.errors import brief, unknown
from zombie_nb.engine.packs.schema import FOLDED, PROSE, Table
from zombie_nb.engine.words import folded


def tidy(value: Any, hint: Any, place: Place = ()) -> Any:
    """The value in the schema's own spelling. One of the wrong type is left for pydantic."""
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
    if isinstance(value, bool) and kind in (int, float):
        raise Mistake(place, f"It must be a number, not {str(value).lower()}.")
    if origin is Literal:
        return _one_of(value, args, "choice", place)
    return _text(value, kind, marks, place) if isinstance(value, str) else value


def path_in(schema: type[Table], written: str, place: Place) -> tuple[str, ...]:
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


def _key(written: str, kind: Any, place: Place) -> tuple[str, Any]:
    """A key of a table, and the annotation of its value."""
    if _is_table(kind):
        fields = _fields(kind)
        key = _one_of(written, fields, "key" if place else "table", (*place, written))
        return key, fields[key]
    key_hint, inner = get_args(kind)
    return str(tidy(written.strip(), key_hint, (*place, written))), inner


def _one_of(value: object, choices: Iterable[Any], what: str, place: Place) -> Any:
    known = {folded(str(choice)): choice for choice in choices}
    if value in list(choices) and not isinstance(value, bool):
        return value
    if (name := folded(str(value))) not in known:
        raise Mistake(place, str(unknown(what, value, map(str, choices))))
    return known[name]


def _text(text: str, kind: Any, marks: list[Any], place: Place) -> str:
    text = normalize("NFC", text)
    if FOLDED in marks:
        return folded(text)
    if PROSE in marks or kind is not str:
        text = " ".join(text.split())
    if odd := [each for each in text if not each.isprintable()]:
        raise Mistake(place, f"It has a character that cannot be shown, {odd[0]!r}. Retype it.")
    return text.replace(",", ".") if kind is float else text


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
