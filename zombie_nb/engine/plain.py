"""Copy, freeze and hash a position, with code written from its type annotations.

A position is a tree of dataclasses, lists, dicts and sets. Anything else in it (numbers, text,
tuples, frozen dataclasses) must be immutable all the way down, and is shared between copies.
Writing the copier out once a class, as `dataclasses` does for `__init__`, is far faster than
`deepcopy`, and unlike a hand-written one it cannot miss a field.
"""

from collections.abc import Callable, Hashable
from dataclasses import fields, is_dataclass
from functools import lru_cache
from types import MappingProxyType, NoneType, UnionType
from typing import (
    Any,
    Literal,
    NoReturn,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

T = TypeVar("T")
Mode = Literal["clone", "freeze", "key"]

# How each mode rebuilds a container from an iterable of its items, or of its pairs.
_BUILD: dict[Mode, dict[type, str]] = {
    "clone": {list: "[*{}]", set: "set({})", dict: "dict({})"},
    "freeze": {list: "tuple({})", set: "frozenset({})", dict: "MappingProxyType(dict({}))"},
    "key": {list: "tuple({})", set: "frozenset({})", dict: "frozenset({})"},
}


def clone(value: T) -> T:
    """A copy that shares nothing mutable. The clone of a frozen copy can be changed again."""
    copy: T = _copier(value.__class__, "clone")(value)
    return copy


def freeze(value: T) -> T:
    """A read-only copy with the same methods, for a view. Its lists become tuples."""
    copy: T = _copier(value.__class__, "freeze")(value)
    return copy


def key(value: object) -> Hashable:
    """A hashable value that is equal for equal positions."""
    return cast(Hashable, _copier(value.__class__, "key")(value))


def _write_copier(cls: Any, mode: Mode) -> Callable[[Any], Any]:
    cls = getattr(cls, "_writable", cls)
    if not _mutable(cls):
        return lambda value: value
    scope: dict[str, Any] = {"MappingProxyType": MappingProxyType, "cls": cls}
    hints = get_type_hints(cls)
    parts = "".join(f"{_code(hints[f.name], f'x.{f.name}', mode, scope)}, " for f in fields(cls))
    if mode == "freeze":
        members = {
            "__slots__": (),
            "_writable": cls,
            "__setattr__": _refuse,
            "__delattr__": _refuse,
            "__copy__": clone,
            "__deepcopy__": lambda self, memo: clone(self),
        }
        scope["read_only"] = type(cls.__name__, (cls,), members)
        body = f"y = cls({parts}); y.__class__ = read_only; return y"
    else:
        body = f"return cls({parts})" if mode == "clone" else f"return ({parts})"
    exec(f"def copy(x): {body}", scope)
    return cast(Callable[[Any], Any], scope["copy"])


# Bounded, since each pack brings classes of its own.
_copier: Callable[[Any, Mode], Callable[[Any], Any]] = lru_cache(maxsize=512)(_write_copier)


def _code(hint: Any, source: str, mode: Mode, scope: dict[str, Any]) -> str:
    """An expression that copies `source`, whose type is `hint`."""
    if not _mutable(hint):
        return source
    origin, args = get_origin(hint), get_args(hint)
    item = f"v{len(scope)}"
    scope[item] = None
    if origin is None and is_dataclass(hint):
        scope[item] = _copier(hint, mode)
        return f"{item}({source})"
    if origin in (Union, UnionType) and len(args) == 2 and args[1] is NoneType:
        return f"(None if {source} is None else {_code(args[0], source, mode, scope)})"
    if origin not in _BUILD[mode]:
        raise TypeError(f"A position cannot hold {hint}: use a typed list, dict, set or dataclass.")
    inner = _code(args[-1], item, mode, scope)
    if origin is not dict:
        items = source if inner == item else f"[{inner} for {item} in {source}]"
    elif inner != item:
        items = f"[(k{item}, {inner}) for k{item}, {item} in {source}.items()]"
    else:
        items = f"{source}.items()" if mode == "key" else source
    return _BUILD[mode][origin].format(items)


def _mutable(hint: Any) -> bool:
    if (get_origin(hint) or hint) in (list, dict, set):
        return True
    if is_dataclass(hint) and not cast(Any, hint).__dataclass_params__.frozen:
        return True
    if is_dataclass(hint) or hasattr(hint, "_fields"):
        if any(_mutable(part) for part in get_type_hints(hint).values()):
            raise TypeError(f"{hint} is shared between copies, so it cannot have a mutable field.")
        return False
    return any(_mutable(arg) for arg in get_args(hint))


def _refuse(self: object, name: str, value: object = None) -> NoReturn:
    raise AttributeError(f"A view is read-only, so {name!r} cannot be changed.")
