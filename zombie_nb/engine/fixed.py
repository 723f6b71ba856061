"""Luck that is chosen beforehand: a game's first rolls, and its first cards."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from zombie_nb.engine.chances import Chance, Pool, Weights
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.typed import match
from zombie_nb.engine.words import listed

_MOST_LISTED = 12


class Fixed:
    """What one stream gives before it turns random, each as a face, a printed name or an id.

    `excuse` is told of one that cannot come up, which is then left to the seed.
    """

    def __init__(
        self, keyword: str, given: object, excuse: Callable[[ZombieError], None] | None = None
    ) -> None:
        if isinstance(given, str | bytes | Mapping | set) or not isinstance(given, Iterable):
            raise ZombieError(f"{keyword} must be a list, not {brief(given)}.")
        self.given: list[object] = list(given)
        #: The printed name of each single one that has come up, by its place in `given`.
        self.printed: dict[int, str] = {}
        self._keyword, self._excuse = keyword, excuse

    def outcome(self, chance: Chance, place: int) -> Any:
        """None where it is left to the seed."""
        if place >= len(self.given):
            return None
        spread, given = chance.spread, self.given[place]
        die, count = (spread.die, spread.count) if isinstance(spread, Pool) else (spread, 1)
        assert isinstance(die, Weights), "a game rolls only dice whose faces are listed"
        names = given if isinstance(given, tuple | list) else [given]
        faces = [_face(die, str(name)) for name in names]
        if len(faces) == count and None not in faces:
            if isinstance(spread, Pool):
                return spread.in_order(faces)
            self.printed[place] = die.label(faces[0])
            return faces[0]
        error = ZombieError(
            f"{brief(given)}, number {place + 1} of the {self._keyword}, cannot come up for "
            f"“{chance.text}” That takes {_choices(die, count)}."
        )
        if not self._excuse:
            raise error
        self._excuse(error)
        return None


#: By the stream: "dice" or "deck".
Script: TypeAlias = Mapping[str, Fixed]


def _face(die: Weights[Any], name: str) -> Any:
    possible = [face for face, _ in die.weighted()]
    faces = {die.label(face): face for face in possible} | {str(face): face for face in possible}
    if name.startswith("-"):  # `match` would read it as a hyphen
        return faces.get(name)
    return faces.get(match(name, faces) or "")


def _choices(die: Weights[Any], count: int) -> str:
    names = list(dict.fromkeys(die.label(face) for face, _ in die.weighted()))
    if more := names[_MOST_LISTED + 1 :]:
        names[_MOST_LISTED:] = [f"one of {len(more) + 1} more"]
    each = listed(names, "or")
    return each if count == 1 else f"a tuple of {count} faces, each {each}"
