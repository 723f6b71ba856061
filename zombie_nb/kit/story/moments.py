"""A game's events as moments, each of which draws itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, takewhile
from typing import Any, overload

from zombie_nb.classroom import neutral
from zombie_nb.drawing import svg
from zombie_nb.drawing.changes import marked
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.events import ROUTINE, Event
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Step
from zombie_nb.engine.typed import id_among
from zombie_nb.kit.box import Box, Moment
from zombie_nb.templates import Macros

#: A picture takes about 100 kB of a saved notebook, so a longer story is shown in words.
MOST_PICTURES = 24

_html = Macros("kit/story/moments.html")


@dataclass(frozen=True)
class _Scene:
    """One step, as a seat saw it. It is replayed only if a picture is wanted."""

    box: Box[Any, Any]
    game: Game[Any, Any]
    seat: int | None
    step: Step

    @cached_property
    def clock(self) -> tuple[str, str]:
        return self.box.clock_of_step(self.step.snapshot.state, self.game.setup)

    @cached_property
    def _states(self) -> list[Any]:
        return self.game.moments(self.step)

    def view(self, events: int) -> Any:
        """After so many of the step's events."""
        state = self._states[events - 1] if events else self.step.snapshot.state
        return self.box.view(state, self.game.setup, self.seat)

    def standing(self) -> Any:
        """The view where a game's latest step had got to, even if the game has since gone on."""
        return Game(self.box, self.game.setup, self.step).view(self.seat)


class Told:
    """A moment: one event, with the board as it was just then."""

    def __init__(self, scene: _Scene, index: int) -> None:
        self._scene, self._index = scene, index
        self.event: Event = scene.step.events[index]
        self.rule, self.text = self.event.rule, self.event.text
        #: How many events there had been by then, secret ones included.
        self.told = scene.step.snapshot.told + index + 1

    @property
    def phase(self) -> str:
        return self._scene.clock[1] or self._scene.clock[0]

    @property
    def view(self) -> Any:
        """What the seat knew just then."""
        return self._scene.view(self._index + 1)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Told) and (self.told, self.event) == (other.told, other.event)

    def __hash__(self) -> int:
        return hash((self.told, self.text))

    def __repr__(self) -> str:
        return neutral(repr(self.event))

    def _repr_html_(self) -> str:
        return _html.moment(_Frame([self]))


class _Frame:
    """The picture of some moments: the board at the last, marked with all that they changed."""

    def __init__(self, moments: Sequence[Told]) -> None:
        self._first, self._last = moments[0], moments[-1]
        self.when = neutral(", ".join(filter(None, self._last._scene.clock)))
        self.texts = [neutral(each.text) for each in moments]
        rule = self._last._scene.box.rules[self._last.rule]
        self.rule, self.title, self.says = rule.id, neutral(rule.title), neutral(rule.text)

    @cached_property
    def picture(self) -> str:
        box, now = self._last._scene.box, self._last.view
        before = box.poster(Moment(self._first._scene.view(self._first._index)))
        scene = marked(box.poster(Moment(now, self._last.event)), before, box.poster(Moment(now)))
        return svg.picture(scene, "")

    @property
    def clock(self) -> str:
        """As in the picture. A step may pass through several phases, and `when` has its first."""
        return neutral(", ".join(filter(None, self._last._scene.box.clock(self._last.view))))

    @property
    def alt(self) -> str:
        return neutral(self._last._scene.box.describe(self._last.view))


class Story(Sequence[Told]):
    """Moments in order. It shows as a strip of pictures, or as a log if it is long.

    With no moments, it shows the board as the game stood.
    """

    def __init__(self, moments: Sequence[Told], last: _Scene) -> None:
        self._moments, self._last = moments, last

    @overload
    def __getitem__(self, index: int) -> Told: ...
    @overload
    def __getitem__(self, index: slice) -> "Story": ...
    def __getitem__(self, index: int | slice) -> "Told | Story":
        if isinstance(index, slice):
            return Story(self._moments[index], self._last)
        return self._moments[index]

    def __len__(self) -> int:
        return len(self._moments)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Story | list | tuple) and list(self) == list(other)

    def since(self, earlier: Game[Any, Any]) -> "Story":
        """The moments that an earlier fork of the game has not come to."""
        if not isinstance(earlier, Game):
            raise ZombieError(f"since takes an earlier fork of the game, not {brief(earlier)}.")
        return Story([each for each in self if each.told > earlier.told], self._last)

    def until(self, rule: str) -> "Story":
        """The moments as far as the first that cites a rule. If none does, all of them."""
        id = id_among("rule", rule, self._last.box.rules)
        citing = (n for n, each in enumerate(self, 1) if id in (each.rule, *each.event.also))
        return self[: next(citing, None)]

    def first_phase(self) -> "Story":
        alike = takewhile(lambda each: each._scene.clock == self[0]._scene.clock, self)
        return Story([*alike], self._last)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self)) or "Nothing is left to show."

    def _repr_html_(self) -> str:
        frames = list(self._frames())
        if not frames:
            box, view = self._last.box, self._last.standing()
            picture = svg.picture(box.poster(Moment(view)), "")
            return _html.still({"picture": picture, "alt": neutral(box.describe(view))})
        if len(frames) == 1:
            return _html.moment(frames[0])
        if len(frames) <= MOST_PICTURES:
            return _html.strip(frames)
        phases = groupby(frames, lambda frame: frame.when)
        return _html.log([(when, [*each]) for when, each in phases], len(self), MOST_PICTURES)

    def _frames(self) -> Iterator[_Frame]:
        """A run of routine events, such as a horde's steps, shares one picture."""

        def run(moment: Told) -> object:
            return moment._scene.clock if moment.event.beat <= ROUTINE else moment.told

        return (_Frame(list(moments)) for _, moments in groupby(self, run))


def story_of(box: Box[Any, Any], game: Game[Any, Any], seat: int | None, told: int) -> Story:
    scenes = [_Scene(box, game, seat, step) for step in game.history().since(told)]
    every = (Told(scene, n) for scene in scenes for n in range(len(scene.step.events)))
    seen = [each for each in every if each.told > told and each.event.seen_by(seat)]
    return Story(seen, scenes[-1])
