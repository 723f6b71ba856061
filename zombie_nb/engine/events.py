"""What a rule reports."""

from dataclasses import dataclass
from typing import Any, NamedTuple

#: The log folds a run of events with no more than this beat into one line.
ROUTINE = 0.3


class Event(NamedTuple):
    """Something that happened, in a plain sentence, with the rule behind it."""

    rule: str
    text: str
    #: The seats that saw it; None for everyone, spectators included.
    audience: tuple[int, ...] | None = None
    #: Further rules that shaped it.
    also: tuple[str, ...] = ()
    #: Immutable data for the board to draw this moment with. Known to the whole audience.
    detail: Any = None
    #: How long playback dwells on it: 1 for a sentence to read, 0.1 for one step of a horde.
    beat: float = 1.0

    def seen_by(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience

    def __repr__(self) -> str:
        return f"[{self.rule}] {self.text}"


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. `winners` are seats, and may be empty; `ending` is a stable id."""

    winners: tuple[int, ...]
    ending: str
    reason: str
