"""Turns a pack's file into an edition of its game, or says what is wrong with it and where."""

import json
from collections.abc import Mapping
from numbers import Real
from typing import Annotated, Any, TypeVar

from pydantic import ValidationError

from zombie_nb.engine.content import KeyPath, Mistake, Pack
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.words import folded
from zombie_nb.storage.files import decode
from zombie_nb.storage.packs import merging
from zombie_nb.storage.packs.editions import R, edition
from zombie_nb.storage.packs.key_paths import dotted, line_of
from zombie_nb.storage.packs.problems import first_mistake
from zombie_nb.storage.packs.schema import Id, Name, Table, must_name, schema_of, sized
from zombie_nb.storage.packs.syntax import parse
from zombie_nb.storage.packs.tidying import path_in, tidy

T = TypeVar("T", bound=Table)

FORMAT = 1
_DEEPEST, _LONGEST_NAME = 12, 40

_Paths = Annotated[list[Annotated[str, sized(1, 200)]], sized(0, 500)]


class Header(Table):
    format: int
    game: Id
    name: Name
    replace: _Paths = []  # noqa: RUF012 (pydantic copies it)
    remove: _Paths = []  # noqa: RUF012


def read_pack(data: bytes, name: str, games: Mapping[str, R], game: str | None = None) -> R:
    """The edition in a file's bytes, which must be of `game` if that is given."""
    text = decode(data, name).replace("\r\n", "\n").replace("\r", "\n")
    tables = parse(text, name)
    try:
        return edition_of(tables, games, game)
    except Mistake as mistake:
        line = line_of(text, mistake.place)
        where = [name, line and f"line {line}", mistake.place and f"at {dotted(mistake.place)}"]
        place = ", ".join(str(part) for part in where if part)
        raise ZombieError(f"{place}: {mistake}") from mistake.__cause__


def typed_pack(tables: Mapping[str, Any], games: Mapping[str, R], game: str) -> R:
    """The edition in tables that a program gives. They need no header, and keys may be dotted."""
    try:
        body = _plain(tables, ())
        given = body.get("pack", {})
        usual = {"format": FORMAT, "game": game, "name": _name_for(tables)}
        header = usual | given if isinstance(given, dict) else given
        return edition_of(body | {"pack": header}, games, game)
    except Mistake as mistake:
        where = f", at {dotted(mistake.place)}" if mistake.place else ""
        raise ZombieError(f"The pack{where}: {mistake}") from mistake.__cause__


def _plain(value: Any, place: KeyPath) -> Any:
    """As TOML would give it. A sweep's numbers are often NumPy's."""
    if len(place) > _DEEPEST:
        raise Mistake(place[:2], "It is nested too deeply.")
    if isinstance(value, Mapping):
        table: dict[str, Any] = {}
        for key, each in value.items():
            *outer, last = str(key).split(".") if not place else [str(key)]
            inner = table
            for name in outer:
                inner = inner.setdefault(name, {})
                if not isinstance(inner, dict):
                    break
            if not isinstance(inner, dict) or last in inner:
                raise Mistake((*place, str(key)), "It is given twice. Keep one of them.")
            inner[last] = _plain(each, (*place, *outer, last))
        return table
    if isinstance(value, list | tuple | range):
        return [_plain(each, (*place, n)) for n, each in enumerate(value)]
    return value.tolist() if hasattr(value, "tolist") else value


def _name_for(tables: Mapping[str, Any]) -> str:
    """A single change names itself, so that a sweep's runs can be told apart."""
    name, value = "", tables
    while isinstance(value, Mapping) and len(value) == 1:
        ((name, value),) = value.items()
    named = f"{str(name).rpartition('.')[2]} = {value}"
    return named if isinstance(value, Real) and len(named) <= _LONGEST_NAME else "Your changes"


def edition_of(tables: Mapping[str, Any], games: Mapping[str, R], game: str | None) -> R:
    """The edition that a pack's tables make. Raises `Mistake`."""
    body = dict(tables)
    header = _header(body.pop(next((key for key in body if folded(key) == "pack"), ""), None))
    must_name(("pack", "game"), header.game, "game", games)
    built_in = games[header.game]
    if game not in (None, header.game):
        raise Mistake(
            ("pack", "game"),
            f"This pack is for {built_in.title}, not {games[game].title}. Use it with that game.",
        )
    if built_in.content is None:
        raise Mistake(("pack", "game"), f"{built_in.title} has nothing that a pack can change.")

    schema, ours = schema_of(built_in), built_in.content.tables
    whole, gone = (
        [path_in(schema, path, ("pack", key, n)) for n, path in enumerate(paths)]
        for key, paths in (("replace", header.replace), ("remove", header.remove))
    )
    content = merging.merged(ours, tidy(body, schema), whole)
    merging.remove(content, ours, gone)
    checked = _checked(schema, content, ours)
    checked.check()
    plain = merging.credited(checked, content, ours)
    return edition(built_in, Pack(header.game, header.name, json.dumps(plain)))


def _header(table: object) -> Header:
    if not isinstance(table, dict):
        raise Mistake(
            (),
            "It has no [pack] table with a format, a game and a name. Begin with a starter pack: "
            "the new-game form has one, and `zombie-nb pack GAME` writes one.",
        )
    # Before anything else, since a later format may have other keys.
    version = next((value for key, value in table.items() if folded(key) == "format"), None)
    if isinstance(version, int) and version > FORMAT:
        raise Mistake(
            ("pack", "format"), f"This zombie-nb reads formats up to {FORMAT}. Upgrade zombie-nb."
        )
    header = _checked(Header, tidy(table, Header, ("pack",)), {}, "pack")
    if header.format != FORMAT:
        raise Mistake(("pack", "format"), f"There is no such format. Write format = {FORMAT}.")
    return header


def _checked(schema: type[T], tables: object, ours: Mapping[str, Any], *within: str) -> T:
    try:
        return schema.model_validate(tables)
    except ValidationError as error:
        raise first_mistake(error, ours, *within) from None
