"""A reel of trials as drawings and timings, which the page plays with no more messages."""

from collections.abc import Iterator, Sequence
from typing import Any, TypedDict

from zombie_nb.drawing import svg
from zombie_nb.drawing.palette import PAPER
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Art, Group, Rect, Shape
from zombie_nb.teaching.axes import Plot
from zombie_nb.teaching.charts import NARROW, WIDE, either
from zombie_nb.teaching.lessons.building.builder import FEW, Builder, Landing, Moment, Reel
from zombie_nb.teaching.lessons.building.margins import TALL, TRAY, faces_of, meter, tray

#: In milliseconds: for one slow trial, the time of a die and of a move; for a few trials and for
#: many, the time from one to the next and that of a whole flight.
_DIE, _MOVE = 260, 600
_FEW, _MANY = (430, 650), (60, 520)


class Change(TypedDict):
    """From this time the picture has so many shapes, and those at `places` are those in `svg`."""

    at: int
    size: int
    places: list[int]
    svg: str


class Flight(TypedDict):
    at: int
    lasts: int
    #: Its place in the film's `tokens`.
    token: int
    route: list[tuple[float, float]]


class Track(TypedDict):
    changes: list[Change]
    flights: list[Flight]


class Film(TypedDict):
    #: The picture as the film begins, in both layouts; and what then happens in each.
    html: str
    tracks: list[Track]
    #: Drawings of what flies.
    tokens: list[str]
    #: Whether it waits for the last film's trials to set out, and does not cut them short.
    follows: bool
    #: When the next film of the same run may begin.
    lasts: int


def film(builder: Builder, exact: bool) -> Film:
    """Of all that has happened since the last film. Only if `exact` does it hold the answer."""
    reel = builder.reel()
    tokens = list(dict.fromkeys(tuple(builder.target.token(each.place)) for each in reel.landings))
    wide, narrow = (_Layout(builder, reel, tokens, exact, plot) for plot in (WIDE, NARROW))
    html, tracks = either(wide.opening, narrow.opening), [wide.track, narrow.track]
    drawn = [str(svg.sprite(token)) for token in tokens]
    return Film(html=str(html), tracks=tracks, tokens=drawn, follows=reel.follows, lasts=wide.clock)


class _Layout:
    """The paper and the tray are a picture's first two shapes."""

    def __init__(
        self, builder: Builder, reel: Reel, tokens: list[Art], exact: bool, plot: Plot
    ) -> None:
        self._tokens = tokens
        self._builder, self._reel, self._exact, self._plot = builder, reel, exact, plot
        self.track, self.clock = Track(changes=[], flights=[]), 0
        resting = builder.latest if reel.follows or not reel.landings else None
        dice = tray(faces_of(resting), plot) if resting else []
        paper = Rect(0, 0, plot.width, TALL, PAPER, radius=10)
        self._shown: list[Shape] = [paper, Group(tuple(dice)), *self._body(reel.start)]
        about = builder.target.words(reel.seen(reel.end, exact))
        self.opening = svg.picture(Scene(plot.width, TALL, tuple(self._shown)), about)
        cues = [cue for n, each in enumerate(reel.landings) for cue in self._cues(n, each)]
        if reel.end != reel.start:
            cues.append((max([self.clock, *(at for at, _ in cues)]), reel.end))
        for at, new in sorted(cues, key=lambda cue: cue[0]):
            if isinstance(new, Moment):
                self._change(at, [*self._shown[:2], *self._body(new)])
            else:
                self._change(at, [paper, Group(tuple(new)), *self._shown[2:]])

    def _body(self, moment: Moment) -> Iterator[Shape]:
        builder, plot = self._builder, self._plot
        # The meter comes first, so that its shapes keep their places and can slide.
        yield from meter(builder.question, moment.tally, self._exact, plot)
        yield from builder.target.shapes(self._reel.seen(moment, self._exact), plot)

    def _cues(self, n: int, landing: Landing) -> Iterator[tuple[int, Any]]:
        """Sends it on its way, and gives the time of each new tray of dice, and of its moment."""
        reel, target, plot = self._reel, self._builder.target, self._plot
        then = next((each.then for each in reel.landings[n:] if each.then), reel.end)
        way = target.route(landing.place, reel.seen(then, self._exact), plot)
        gap, lasts = _FEW if reel.size <= FEW else _MANY
        start = self.clock
        if reel.size == 1:
            dice = tray(faces_of(landing.attempt), plot)
            lasts = max(_MOVE * len(way), 2 * _MOVE) // (1 if landing.attempt.counts else 2)
            throwing = lasts if target.stepwise else min(_DIE * len(dice), 4 * _DIE)
            for shown in range(1, len(dice) + 1):
                yield start + throwing * shown // (len(dice) + 1), dice[:shown]
            start += throwing * (not target.stepwise)
            gap = start + lasts - self.clock
        elif reel.size <= FEW or landing.then:
            yield start, tray(faces_of(landing.attempt), plot)
        if reel.size > 1 and not landing.attempt.counts:
            gap //= 3
        route = [(round(x, 1), round(y, 1)) for x, y in [(plot.width / 2, TRAY + 32), *way]]
        token = self._tokens.index(tuple(target.token(landing.place)))
        self.track["flights"].append(Flight(at=start, lasts=lasts, token=token, route=route))
        self.clock += gap
        if landing.then:
            yield start + lasts, landing.then

    def _change(self, at: int, shapes: Sequence[Shape]) -> None:
        was, self._shown = self._shown, list(shapes)
        places = [n for n, shape in enumerate(shapes) if was[n : n + 1] != [shape]]
        if places or len(was) != len(shapes):
            drawn = str(svg.sprite(shapes[n] for n in places))
            self.track["changes"].append(Change(at=at, size=len(shapes), places=places, svg=drawn))
