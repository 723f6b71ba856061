"""Puts the board together, and says what each click on it means."""

from collections.abc import Iterator
from typing import Any

from zombie_nb.drawing import art
from zombie_nb.drawing.art import halo, pill
from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import DANGER, INK, LIT, WHITE, ZOMBIE
from zombie_nb.drawing.scene import Drawn, Hotspot, Scene, separate
from zombie_nb.drawing.shapes import (
    Area,
    Group,
    Path,
    Point,
    Rect,
    Shape,
    Text,
    circle,
    polygon,
)
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import percent
from zombie_nb.kit.box import Moment

from ..content.parts import ABILITIES, DESIGNS, sourced
from ..content.parts import CARDS as SEARCH_CARDS
from ..content.plan import COURTYARD, RING, ROOM_IDS, ROOMS_OF, STORE_IDS, STORE_OF
from ..odds.buttons import could_be_last
from ..odds.noise import noise_chance
from ..odds.risk import risk_of
from ..rules.phases.choices import Choice
from ..view import View, describe_store
from . import figures, icons, moments, pieces
from .layout import (
    CARDS,
    CELL_H,
    HEIGHT,
    SIGN_H,
    WIDTH,
    inset,
    rooms_of,
)
from .scenery import backdrop

_SIGHT = "M-19 0L-9 0M19 0L9 0M0 -19L0 -9M0 19L0 9"


def scene(moment: Moment[View]) -> Scene:
    mall = moment.view.mall
    # Once a person is asked something, the last event would only be in their way.
    detail = moment.event.detail if moment.event and not moment.prompt else None
    board = _Board(moment)
    drawn = [
        *board.rooms(),
        *board.signs(with_odds=not moment.riddle),
        *pieces.barricade(mall),
        *pieces.equipment(mall),
        *board.fixtures(),
        *board.markers(),
        *pieces.figures(mall),
        *board.chips(),
        *moments.aftermath(mall, detail),
        *(() if moment.riddle else board.odds()),
        *board.stores(),
    ]
    shapes, hotspots = separate(drawn)
    scenery = backdrop(mall.stores, mall.side)
    return Scene(WIDTH, HEIGHT, scenery, shapes, hotspots, focus=moments.focus(mall, detail))


@kept
def _lit(corners: tuple[Point, ...], chosen: bool) -> Iterator[Shape]:
    outline = inset(corners, 3)
    yield polygon(outline, LIT + "a0" if chosen else "", INK, 7)
    yield polygon(outline, "", WHITE if chosen else LIT, 4)


@kept
def _dimmed(corners: tuple[Point, ...]) -> Iterator[Shape]:
    yield polygon(corners, INK + "38")


@kept
def _clicks(cells: tuple[Area, ...], *meaning: Any) -> Iterator[Hotspot]:
    return (Hotspot(*area, *meaning) for area in cells)


class _Board:
    """The map at one moment, with what the prompt allows there."""

    def __init__(self, moment: Moment[View]) -> None:
        prompt = moment.prompt if moment.prompt and not moment.prompt.chance else None
        self.view, self.mall, self.picked = moment.view, moment.view.mall, moment.picked
        self.places = rooms_of(self.mall.plan)
        self.about = [describe_store(self.view, store) for store in range(COURTYARD + 1)]
        self.options: dict[str, Option[Any]] = {o.id: o for o in prompt.options} if prompt else {}
        self.acts: list[Choice] = (
            [*prompt.options] if prompt and prompt.rule == "turn.moves" else []
        )
        #: The ways to move to each room or shoot into it, or to answer with it.
        self.ways: dict[int, list[Option[Any]]] = {}
        for id, option in self.options.items():
            if id.startswith(("go:", "shoot:", "room:")):
                self.ways.setdefault(ROOM_IDS.index(id.split(":")[1]), []).append(option)

    def rooms(self) -> Iterator[Drawn]:
        for room, place in enumerate(self.places):
            ways = self.ways.get(room, [])
            if ways:
                yield from _lit(place.corners, len(ways) > 1 and self.picked == ways[0].path)
            elif self.ways and room != self.mall.active.room:
                yield from _dimmed(place.corners)
            yield from _clicks(place.cells, *self._click(room, ways))

    def _click(self, room: int, ways: list[Option[Any]]) -> tuple[Any, ...]:
        """What to play, what to pick, and what to say."""
        if len(ways) > 1:
            return (), ways[0].path, ""
        if ways:
            return (ways[0].id,), None, ""
        if self.acts or self.ways:
            return (f"{'go' if self.acts else 'room'}:{ROOM_IDS[room]}",), None, ""
        return (), None, self.about[STORE_OF[room]]

    def signs(self, with_odds: bool) -> Iterator[Drawn]:
        """Each store's sign says how likely a noise is, when the turn could end there."""
        mall, human = self.mall, self.mall.active
        kinds = ("go", "end") if could_be_last(mall.turn) else ("end",)
        ends = [o.value.room for o in self.acts if o.value.kind in kinds and not mall.last_turns]
        due = mall.plan.stores_with(SEARCH_CARDS[mall.search.card].symbol) if mall.search else ()
        for store in range(COURTYARD + 1):
            (x, y, w, _), face = CARDS[store], mall.plan.faces[store]
            plan = "" if face.source in ("house", "pack") else "; its floor plan is house"
            about = f"{self.about[store]} ({face.source}{plan})"
            yield Hotspot(x, y, w, SIGN_H, info=about)
            if store != COURTYARD and f"store:{STORE_IDS[store]}" in self.options:
                yield halo(*CARDS[store], 4)
            elif store in due:
                yield Rect(x, y, w, SIGN_H - 1, "", ZOMBIE, 2.5, 4)
            if store == COURTYARD:
                continue
            if with_odds and any(STORE_OF[room] == store for room in ends):
                chance = percent(noise_chance(mall, human, ROOMS_OF[store][0]))
                yield pill(x + w - 39, y + SIGN_H / 2, f"noise {chance}", 13, WHITE, INK)
            elif mall.crowd(store) == len(ROOMS_OF[store]):
                yield pill(x + w - 25, y + SIGN_H / 2, "FULL", 13, DANGER)
            else:
                yield Text(
                    x + w - 4, y + SIGN_H / 2, face.source, 13, "#8794a8", align="right", fit=46
                )

    def _thing(self, room: int, area: Area, ids: list[str], about: str) -> Iterator[Hotspot]:
        """In a lit room a click is for the room. Elsewhere it uses the thing, or explains it."""
        if len(ids) == 1:
            yield Hotspot(*area, play=(ids[0],))
        elif room not in self.ways:
            yield Hotspot(*area, info=about)

    def fixtures(self) -> Iterator[Drawn]:
        for room, ability in self.mall.plan.abilities.items():
            area, power = self.places[room].fixture, ABILITIES[ability]
            here = room == self.mall.active.room
            ids = [id for id in ("deliver", f"use:{ability}") if here and id in self.options][:1]
            if ids:
                yield halo(area.x + 4, area.y + 3, area.w - 8, area.h - 6, 6)
            yield from self._thing(room, area, ids, sourced(power))

    def markers(self) -> Iterator[Drawn]:
        tasks = [(o.id, o.value) for o in self.acts if o.value.task]
        for kind, room, quest, (x, y) in pieces.markers(self.mall):
            ids = [
                id
                for id, act in tasks
                if act.what == quest.objective and act.task and act.task.room == room
            ]
            small = STORE_OF[room] == COURTYARD or self.places[room].stage.y == y - 17
            yield figures.token(kind, x, y, 26 if small else 34, lit=bool(ids))
            about = sourced(quest.side)
            yield from self._thing(room, Area(x - 17, y - 17, 34, 34), ids, about)

    def chips(self) -> Iterator[Drawn]:
        for chip in pieces.chips(self.mall):
            power, id = DESIGNS[chip.design], f"take:{chip.design}"
            lit = chip.store == self.mall.active.store and id in self.options
            yield from pieces.chip(chip, lit)
            about = sourced(power)
            yield Hotspot(*chip.area, play=(id,)) if lit else Hotspot(*chip.area, info=about)

    def odds(self) -> Iterator[Drawn]:
        """A sight on each zombie that can be shot, and the chance of being eaten in a melee."""
        for option in self.acts:
            act = option.value
            if act.room not in self.mall.zombies or act.entry or act.kind not in ("go", "shoot"):
                continue
            x, y = pieces.standing(self.mall, act.room)
            if act.kind == "shoot":
                sight = [
                    (circle(0, 0, 14, "", c, w), Path(_SIGHT, "", c, w))
                    for c, w in ((WHITE, 4.5), (DANGER, 2))
                ]
                yield Group((*sight[0], *sight[1]), x, y - 26)
            if act.kind == "go" or len(self.ways[act.room]) == 1:
                risk = risk_of(self.mall, option)
                yield Rect(x - 27, y - 11, 54, 18, DANGER if risk else INK, WHITE, 1, 9)
                yield art.icon(icons.SKULL, x - 16, y - 2, 15)
                yield Text(x + 8, y - 2, percent(risk), 13, WHITE, True, fit=32)

    def stores(self) -> Iterator[Drawn]:
        ids = [f"store:{STORE_IDS[store]}" for store in RING]
        for store, id in enumerate(ids if any(id in self.options for id in ids) else ()):
            if (option := self.options.get(id)) and option.note:
                x, y, w, _ = CARDS[store]
                yield pill(x + w / 2, y + SIGN_H + CELL_H, option.note, 14)
            yield Hotspot(*CARDS[store], play=(id,))
