"""The kinds of value that a setting has. Each reads what a person typed, and writes it back."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.parameters import Switch, Whole
from zombie_nb.kit.positions.names import bare, find
from zombie_nb.kit.positions.syntax import bracketed, members, quoted, unquoted

MOST = 999


class Kind(Protocol):
    def read(self, name: str, typed: object) -> Any:
        """Takes text or a Python value. `name` is the setting's, for the error."""

    def write(self, value: Any) -> str: ...


class Count:
    def __init__(self, least: int = 0, most: int = MOST) -> None:
        self._range = least, most

    def read(self, name: str, typed: object) -> int:
        return Whole(name, name, None, *self._range).check(typed)

    def write(self, value: int) -> str:
        return str(value)


class YesOrNo:
    def read(self, name: str, typed: object) -> bool:
        return Switch(name, name, None).check(typed)

    def write(self, value: bool) -> str:
        return "yes" if value else "no"


class Text:
    """Any words. The game's `check` must refuse those that it cannot use."""

    def read(self, name: str, typed: object) -> str:
        return unquoted(str(typed))

    def write(self, value: str) -> str:
        return quoted(value)


class Named:
    """One of `names`, which gives each value's name. The value's own text will do as well.

    An error calls it `what`, such as "card", where the setting's name would not do.
    """

    def __init__(self, names: Mapping[Any, str], what: str = "") -> None:
        self.names, self._what = names, what

    def read(self, name: str, typed: object) -> Any:
        typed = unquoted(typed) if isinstance(typed, str) else typed
        named = (((own, str(value)), value) for value, own in self.names.items())
        return find(self._what or name, typed, named)

    def write(self, value: Any) -> str:
        name = quoted(self.names[value])
        return name if self.read("", name) == value else quoted(str(value))


class OrNone:
    def __init__(self, kind: Kind) -> None:
        self._kind = kind

    def read(self, name: str, typed: object) -> Any:
        return None if bare(str(typed)) == "none" else self._kind.read(name, typed)

    def write(self, value: Any) -> str:
        if value is None:
            return "none"
        text = self._kind.write(value)
        return f'"{text}"' if bare(text) == "none" else text


class Several:
    """A list, such as "[Red, Blue]". `keep` makes what the position holds of it."""

    def __init__(self, kind: Kind, keep: Callable[[Iterable[Any]], Any] = tuple) -> None:
        self._kind, self._keep = kind, keep

    def read(self, name: str, typed: object) -> Any:
        return self._keep(self._kind.read(name, each) for each in members(typed))

    def write(self, value: Iterable[Any]) -> str:
        in_order = sorted(value) if isinstance(value, set | frozenset) else value
        return bracketed(map(self._kind.write, in_order))


class Parts:
    """A tuple, such as "[Restroom, 3]", with a kind for each part. `make` is given the parts."""

    def __init__(self, *kinds: Kind, make: Callable[..., Any] = lambda *parts: parts) -> None:
        self._kinds, self._make = kinds, make

    def read(self, name: str, typed: object) -> Any:
        if len(parts := members(typed)) != len(self._kinds):
            wanted = f"{len(self._kinds)} values in square brackets"
            raise ZombieError(f"{name} must be {wanted}, not {brief(typed)}.")
        return self._make(*(k.read(name, part) for k, part in zip(self._kinds, parts, strict=True)))

    def write(self, value: Iterable[Any]) -> str:
        return bracketed(kind.write(part) for kind, part in zip(self._kinds, value, strict=True))
