"""A game's past, in immutable pieces that forks share."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from zombie_nb.engine.events import Event, Result


class Entry(NamedTuple):
    """One thing that the rules were given. A chance's entry names the seat that rolled."""

    kind: Literal["answer", "remark", "chance"]
    seat: int
    id: str


class Snapshot(NamedTuple):
    """The whole position between two steps. Nothing ever changes `state`."""

    state: Any
    #: How many numbers each random stream has given.
    drawn: Mapping[str, int]
    #: How many events, and how many answers and remarks, came before.
    told: int = 0
    moves: int = 0
    result: Result | None = None


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Step:
    """A step, finished or so far, and through `earlier` all that led to it."""

    earlier: "Step | None"
    snapshot: Snapshot
    entries: tuple[Entry, ...] = ()
    events: tuple[Event, ...] = ()
    #: All that is left of a past that no longer replays: its log, and the position that it led to.
    log_only: bool = False

    def backwards(self) -> Iterator["Step"]:
        step: Step | None = self
        while step:
            yield step
            step = step.earlier

    def forwards(self) -> list["Step"]:
        return list(self.backwards())[::-1]

    def since(self, told: int) -> list["Step"]:
        """The steps that hold all but the first `told` events, in order."""
        steps = []
        for step in self.backwards():
            steps.append(step)
            if step.snapshot.told <= told:
                break
        return steps[::-1]

    def seen(self, seat: int | None, told: int = 0) -> list[Event]:
        """Of all but the first `told` events, those that a seat saw."""
        steps = self.since(told)
        events = [event for step in steps for event in step.events]
        return [each for each in events[told - steps[0].snapshot.told :] if each.seen_by(seat)]

    def before_last_move(self) -> "Step | None":
        """The history up to the latest answer or remark, or None if there has been none."""
        for step in self.backwards():
            for index in reversed(range(len(step.entries))):
                if step.entries[index].kind != "chance":
                    return Step(step.earlier, step.snapshot, step.entries[:index])
        return None
