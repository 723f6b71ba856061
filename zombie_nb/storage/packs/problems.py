"""Puts pydantic's complaints in an owner's words."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from zombie_nb.engine.content import KeyPath, Mistake
from zombie_nb.engine.errors import brief

_WANTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "a text in quotes",
    "list": "a list in [square brackets]",
    "tuple": "a list in [square brackets]",
    "dict": "a table",
    "model": "a table",
}
_BOUNDS = {
    "greater_than_equal": "It must be at least {ge:g}, not {value}.",
    "less_than_equal": "It must be at most {le:g}, not {value}.",
    "too_short": "It has {actual_length} entries, and needs at least {min_length}. Add some.",
    "too_long": "It has too many entries. Keep {max_length} at most.",
    "string_too_short": "It is too short. Write {min_length} or more characters.",
    "string_too_long": "It is too long. Shorten it to {max_length} characters.",
}


def first_mistake(error: ValidationError, ours: Mapping[str, Any], *within: str) -> Mistake:
    """`ours` is the built-in content."""
    problem = error.errors()[0]
    place = (*within, *(key for key in problem["loc"] if key != "[key]"))
    kind, value, bounds = problem["type"], brief(problem["input"]), problem.get("ctx", {})
    if kind == "missing":
        fix = _misspelt(place[:-1], ours) or "Add that, as the starter pack has it."
        return Mistake(place[:-1], f"It lacks {place[-1]!r}. {fix}")
    if kind in _BOUNDS:
        return Mistake(place, _BOUNDS[kind].format(value=value, **bounds))
    if kind == "string_pattern_mismatch":
        if bounds["pattern"].startswith("^[a-z0-9-]"):
            return Mistake(place, f"{value} cannot be an id. Use up to 32 of a-z, 0-9 and '-'.")
        return Mistake(place, f"{value} is not of the right form. See the starter pack's comments.")
    if wanted := _WANTED.get(kind.partition("_")[0]):
        return Mistake(place, f"It must be {wanted}, not {value}.")
    return Mistake(place, f"{problem['msg'].removeprefix('Value error, ').rstrip('.')}.")


def _misspelt(place: KeyPath, ours: Any) -> str:
    """A misspelt id makes a new entry, which then lacks most of its keys."""
    for key in place:
        if not isinstance(ours, dict):
            break
        if key not in ours and (close := get_close_matches(str(key), ours, n=1)):
            return f"A new entry needs that. Did you mean {close[0]!r}, which is built in?"
        ours = ours.get(key)
    return ""
