"""What has just happened: its marks on the map, its cues, and where to look."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from zombie_nb.drawing.art import halo
from zombie_nb.drawing.palette import ALARM, DANGER, INK, LIT, SAFE, SEATS, WHITE, ZOMBIE
from zombie_nb.drawing.scene import Cue, Drawn, Hotspot
from zombie_nb.drawing.shapes import Area, Point, Shape, line, piece, polygon
from zombie_nb.engine.events import Event
from zombie_nb.engine.words import counted

from ..content.parts import FACE_NAMES, POWERS
from ..content.plan import COURTYARD, ROOMS_OF, STORE_OF
from ..rules.details import Breach, Completed, Eaten, Flow, Here, Hurt, Killed, Moved, Rolled
from ..state import Mall
from .arrangement import Placed
from .figures import melee_die
from .layout import CARDS, FLOORS, SIGNS, doorway, rooms_of, width_of
from .packing import free_place
from .signs import plate

_DIE, _LABEL_H = 36, 20


def corpses(mall: Mall, event: Event | None) -> tuple[int, ...]:
    """The rooms where a zombie has just died."""
    match event and event.detail:
        case Killed(rooms):
            return rooms
        case Flow(_, int(room)) if room not in mall.zombies:  # it walked into a trap
            return (room,)
    return ()


class Aftermath:
    """One event, among the things on the map."""

    def __init__(self, mall: Mall, event: Event | None, placed: Sequence[Placed]) -> None:
        self.mall, self.event, self.placed = mall, event, placed
        self.detail = event.detail if event else None
        self._labels: list[Area] = []

    def human(self, number: int) -> Point:
        return self._human(number).centre

    def _human(self, number: int) -> Area:
        there = (p.area for p in self.placed if p.thing[:2] == ("human", number))
        return next(there, self._stage(self.mall.humans[number].room))

    def _zombie(self, room: int) -> Point:
        there = (p for p in self.placed if p.room == room and p.thing.kind in ("zombie", "corpse"))
        return next((each.area for each in there), self._stage(room)).centre

    def _stage(self, room: int) -> Area:
        return rooms_of(self.mall.plan)[room].stage

    def trails(self) -> Iterator[Shape]:
        """The ways that things went, and outlines of what was hit. They lie under the pieces."""
        match self.detail:
            case Moved(human, start, end):
                colour = WHITE if human is None else SEATS[human]
                to = self._zombie(end) if human is None else self.human(human)
                yield from _arrow(self._stage(start).centre, to, colour)
            case Killed(rooms, int(start)):
                for room in (room for room in rooms if room != start):
                    ends = self.human(self.mall.playing), self._zombie(room)
                    yield from (line(ends, INK, 5), line(ends, LIT, 2.5, 7))
            case Flow(stores, into):
                passed = stores if into is None else stores[:-1]
                stops = [doorway(store) for store in stores[:1]]
                stops += [FLOORS[store].centre for store in passed]
                stops.append(SIGNS[COURTYARD].centre if into is None else self._zombie(into))
                yield from (halo(*CARDS[store], 4, ALARM) for store in passed)
                for start_at, end_at in pairwise(stops):
                    yield from _arrow(start_at, end_at, ZOMBIE)
                if into is None:
                    yield halo(*SIGNS[COURTYARD], 4, ALARM)
            case Breach():
                yield halo(*CARDS[COURTYARD], 4, ALARM)
            case Hurt(_, victim, _) | Eaten(_, victim):
                yield halo(*self._human(victim).inset(-2, -1), 8, ALARM)

    def die(self) -> Iterator[Drawn]:
        match self.detail:
            case Killed((room, *_), face=face) | Rolled(room, face) | Hurt(room, face=face) if face:
                x, y = self._stage(room).centre
                if area := self._place(_DIE, _DIE, (x + _DIE, y), room):
                    yield piece("die", melee_die(face, *area.centre, _DIE - 5), "tumble")
                    yield Hotspot(*area, info=f"The melee die shows: {FACE_NAMES[face]}.")

    def label(self) -> Iterator[Shape]:
        """A word or two, as near to its subject as there is room."""
        match self.detail:
            case Here(room, words, good) if words:
                pass
            case Completed(room):
                words, good = "COMPLETE", True
            case _:
                return
        width = width_of(words, bold=False) + 10
        if area := self._place(width, _LABEL_H, self._stage(room).centre, room):
            yield plate(area, words, SAFE if good else DANGER, WHITE)

    def _place(self, w: float, h: float, near: Point, room: int) -> Area | None:
        """In the room if it can be, and otherwise in its store."""
        store, places = STORE_OF[room], rooms_of(self.mall.plan)
        taken = [area for each in ROOMS_OF[store] for area in places[each].printed]
        taken += [each.area for each in self.placed if STORE_OF[each.room] == store] + self._labels
        for floors in places[room].floors, [FLOORS[store]]:
            if area := free_place(w, h, near, floors, taken):
                self._labels.append(area)
                return area
        return None

    def cues(self) -> Iterator[Cue]:
        gate = SIGNS[COURTYARD].centre
        match self.detail:
            case Killed(wounds=wounds) if wounds:
                # The two stand too close for a cue each.
                word = f"Kill, {counted(wounds, 'wound')}!"
                yield Cue("bite", *self.human(self.mall.playing), word)
            case Hurt(_, human, wounds) if wounds:
                yield Cue("bite", *self.human(human), f"{counted(wounds, 'wound')}!")
            case Eaten(_, human):
                yield Cue("bite", *self.human(human), "Eaten alive!", 70)
            case Flow(_, None):
                yield Cue("break-in", *gate, "Barricade hit!", 50)
            case Breach():
                yield Cue("break-in", *FLOORS[COURTYARD].centre, "Survivor lost!", 90)
            case _:
                for room in corpses(self.mall, self.event):
                    yield Cue("kill", *self._zombie(room), self._death())

    def _death(self) -> str:
        power = POWERS.get(self.event.rule) if self.event else None
        if power and (power.has("lure-from-entrance") or power.has("lure-from-store")):
            return "Lured away!"
        return "Trapped!" if isinstance(self.detail, Flow) else "Killed!"

    def focus(self) -> Point | None:
        match self.detail:
            case Flow(_, None) | Breach():
                return FLOORS[COURTYARD].centre
            case Flow(_, int(room)) | Killed((room, *_)) | Moved(None, _, room):
                return self._zombie(room)
            case Moved(int(human)) | Hurt(_, human) | Eaten(_, human):
                return self.human(human)
            case Here(room) | Rolled(room) | Completed(room):
                return self._stage(room).centre
        return None


def _arrow(start: Point, end: Point, colour: str) -> Iterator[Shape]:
    """It stops short, to leave in view whoever stands at its end."""
    tail, way = complex(*start), complex(*end) - complex(*start)
    if (length := abs(way)) < 30:
        return
    tip, unit = tail + way * (1 - 18 / length), way / length
    neck, left, right = (tip + unit * each for each in (-10, -13 + 8j, -13 - 8j))
    shaft = start, (neck.real, neck.imag)
    yield from (line(shaft, INK, 6.5), line(shaft, colour, 4))
    yield polygon([(each.real, each.imag) for each in (tip, left, right)], colour, INK, 1.5)
