"""Puts the board together, and says what each click on it means."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from zombie_nb.drawing.art import halo
from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import DANGER, INK, LIT, WHITE, ZOMBIE
from zombie_nb.drawing.scene import Drawn, Hotspot, Scene, separate
from zombie_nb.drawing.shapes import Area, Point, Rect, Shape, polygon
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
from ..view import View
from . import pieces, reading, signs
from .arrangement import Placed, arrange
from .layout import CARDS, HEIGHT, SIGNS, WIDTH, inset, rooms_of
from .missing import asked, missing
from .moments import Aftermath, corpses
from .packing import overlap
from .scenery import backdrop, fixture


def scene(moment: Moment[View]) -> Scene:
    mall, board = moment.view.mall, _Board(moment)
    after = Aftermath(mall, moment.event, board.placed)
    # Once a person is asked something, all of the last event but its die would be in their way.
    telling = not moment.prompt
    drawn = [
        *board.rooms(),
        *(after.trails() if telling else ()),
        *board.store_signs(),
        *board.printed(),
        *pieces.equipment(mall),
        *board.things(),
        *(each for each in after.die() if not board.would_block(each)),
        *(after.label() if telling else ()),
    ]
    human = asked(moment) or mall.active
    focus = after.focus() if telling else board.choices_centre()
    return Scene(
        WIDTH,
        HEIGHT,
        backdrop(mall.stores, mall.side),
        *separate(drawn),
        focus=focus or after.human((mall.active if telling else human).number),
        cues=tuple(after.cues()),
        signs=signs.stand_ins(mall.plan, mall.barricade),
    )


@kept
def _lit(corners: tuple[Point, ...], chosen: bool) -> Iterator[Shape]:
    outline = inset(corners, 1.5)
    yield polygon(outline, LIT + "a0" if chosen else "", INK, 6)
    yield polygon(outline, "", WHITE if chosen else LIT, 3.5)


@kept
def _dimmed(corners: tuple[Point, ...]) -> Iterator[Shape]:
    yield polygon(corners, INK + "26")


@kept
def _clicks(areas: tuple[Area, ...], *meaning: Any) -> Iterator[Hotspot]:
    return (Hotspot(*area, *meaning) for area in areas)


class _Board:
    """The map at one moment, with what the prompt allows there."""

    def __init__(self, moment: Moment[View]) -> None:
        self.moment, self.view, self.options = moment, moment.view, moment.options
        self.mall = mall = moment.view.mall
        self.places = rooms_of(mall.plan)
        turn = moment.decision and moment.decision.rule == "turn.moves"
        self.acts: list[Choice] = [*self.options.values()] if turn else []
        #: The ways to move to each room or shoot into it, or to answer with it.
        self.ways: dict[int, list[Option[Any]]] = {}
        for id, option in self.options.items():
            if id.startswith(("go:", "shoot:", "room:")):
                self.ways.setdefault(ROOM_IDS.index(id.split(":")[1]), []).append(option)
        self.stores = [store for store in RING if f"store:{STORE_IDS[store]}" in self.options]
        #: The rooms where a click answers the question, whatever it lands on.
        self.lit = {*self.ways, *(room for store in self.stores for room in ROOMS_OF[store])}
        #: The attack on each zombie whose risk is shown: the melee, or else the shot.
        self.attacks = {
            each.value.room: each
            for each in sorted(self.acts, key=lambda each: each.value.kind == "go")
            if each.value.kind in ("go", "shoot") and not each.value.entry and not moment.riddle
            if each.value.room in mall.zombies
        }
        dead = () if moment.prompt else corpses(mall, moment.event)
        self.placed = arrange(mall, dead, tuple(self.attacks))

    @cached_property
    def _refused(self) -> dict[str, str]:
        return {each.id: each.why for each in missing(self.moment)}

    def _read(self, area: Area, about: str, id: str = "") -> Hotspot:
        """What a thing is, and why the action with this id is not on offer."""
        why = self._refused.get(id)
        return Hotspot(*area, info=f"{about} Not now: {why}" if why else about)

    def would_block(self, drawn: Drawn) -> bool:
        """Whether this is a hotspot in the way of a click on a lit room."""
        if not isinstance(drawn, Hotspot):
            return False
        middle = Area(*Area(*drawn[:4]).centre, 1, 1)
        return any(overlap(middle, each) for room in self.lit for each in self.places[room].spans)

    def choices_centre(self) -> Point | None:
        """The middle of the places to choose among, unless they lie round a human."""
        if self.acts or not self.lit:
            return None
        xs, ys = zip(*(self.places[room].stage.centre for room in self.lit), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def rooms(self) -> Iterator[Drawn]:
        for room, place in enumerate(self.places):
            if ways := self.ways.get(room, []):
                yield from _lit(place.corners, len(ways) > 1 and self.moment.picked == ways[0].path)
            elif self.lit and room not in self.lit and room != self.mall.active.room:
                yield from _dimmed(place.corners)
            yield from _clicks(place.spans, *self._click(room, ways))
        for store in RING if self.stores else ():
            yield Hotspot(*CARDS[store], play=(f"store:{STORE_IDS[store]}",))
        yield from (halo(*CARDS[store].inset(-1, -1), 4) for store in self.stores)

    def _click(self, room: int, ways: list[Option[Any]]) -> tuple[Any, ...]:
        """What to play, what to pick, what to tell, and what to show before a tap plays."""
        says = " ".join(reading.with_cost(self.mall, way) for way in ways)
        if len(ways) > 1:
            return (), ways[0].path, "", says
        if ways:
            ends = (self.places[each].stage.centre for each in (self.mall.active.room, room))
            return (ways[0].id,), None, "", says, tuple(ends) if self.acts else ()
        if self.acts or self.ways:
            return (f"{'go' if self.acts else 'room'}:{ROOM_IDS[room]}",), None
        return (), None, self._about_stores[STORE_OF[room]]

    @cached_property
    def _about_stores(self) -> list[str]:
        return [reading.store(self.view, store) for store in range(COURTYARD + 1)]

    def store_signs(self) -> Iterator[Drawn]:
        mall = self.mall
        due = mall.plan.stores_with(SEARCH_CARDS[mall.search.card].symbol) if mall.search else ()
        yield from signs.planks(mall.barricade)
        yield Hotspot(*SIGNS[COURTYARD], info=reading.barricade(self.view))
        for store in RING:
            clicks: list[Hotspot] = [Hotspot(*SIGNS[store], info=self._about_stores[store])]
            if store in due and store not in self.stores:
                yield Rect(*SIGNS[store], "", ZOMBIE, 2, 4)
            text, about, fill, ink = self._warning(store)
            area = signs.warning_area(mall.plan.faces[store], store, text)
            if area:
                yield signs.plate(area, text, fill, ink)
                clicks.append(Hotspot(*area, info=about))
            for chip in signs.chips(mall, store, area):
                clicks.append(self._chip(store, chip))
                yield signs.chip(chip, lit=not clicks[-1].info)
            yield from () if store in self.stores else clicks

    def _warning(self, store: int) -> tuple[str, str, str, str]:
        """What a sign says, what that means, and its colours."""
        mall = self.mall
        if store in self.stores and (note := self.options[f"store:{STORE_IDS[store]}"].note):
            return note, "", LIT, INK
        if store in self._last_stops:
            chance = percent(noise_chance(mall, mall.active, ROOMS_OF[store][0]))
            return f"noise {chance}", reading.noise(chance), WHITE, INK
        return "FULL" * mall.full(store), reading.FULL, DANGER, WHITE

    @cached_property
    def _last_stops(self) -> set[int]:
        """The stores where the turn could end with a search, if the odds may be shown."""
        if self.moment.riddle or self.mall.last_turns:
            return set()
        kinds = ("go", "end") if could_be_last(self.mall.turn) else ("end",)
        return {STORE_OF[each.value.room] for each in self.acts if each.value.kind in kinds}

    def _chip(self, store: int, chip: signs.Chip) -> Hotspot:
        design, here = chip.designs[0], store == self.mall.active.store
        take = f"take:{design}" * here
        for id in (take, f"discard:{STORE_IDS[store]}:{design}") if not chip.designs[1:] else ():
            if id in self.options:
                return Hotspot(*chip.area, play=(id,))
        return self._read(chip.area, " ".join(sourced(DESIGNS[id]) for id in chip.designs), take)

    def _offered(self, room: int, ids: Iterable[str]) -> list[str]:
        return [id for id in ids if id in self.options and room == self.mall.active.room]

    def printed(self) -> Iterator[Drawn]:
        """In a lit room a click is for the room. Elsewhere it uses the thing, or explains it."""
        plan = self.mall.plan
        for room, place in enumerate(self.places):
            if room in self.lit:
                continue
            if place.scenery:
                yield Hotspot(
                    *place.scenery, info=f"Only scenery. {self._about_stores[STORE_OF[room]]}"
                )
            if place.spot:
                yield Hotspot(*place.spot, info=reading.spot(plan, room))
            if area := place.fixture:
                ability = plan.abilities[room]
                use = f"use:{ability}" * (room == self.mall.active.room)
                if ids := self._offered(room, ["deliver", use]):
                    yield Rect(*area.inset(-1, -2), LIT, INK, 1.5, 6)
                    yield from fixture(ability, area)
                    yield Hotspot(*area.inset(-1, -2), play=(ids[0],))
                else:
                    yield self._read(area, sourced(ABILITIES[ability]), use)

    def things(self) -> Iterator[Drawn]:
        for placed in self.placed:
            thing, room, area = placed
            ids = self._uses(placed)
            if thing.kind == "odds":
                risk = risk_of(self.mall, self.attacks[room])
                yield pieces.odds(area, percent(risk), bool(risk))
                continue
            yield pieces.drawn(self.mall, placed, lit=bool(ids))
            shot = thing.kind == "zombie" and f"shoot:{ROOM_IDS[room]}" in self.options
            if shot and not self.moment.riddle:
                yield pieces.sight(area)
            if len(ids) == 1:
                yield Hotspot(*area, play=(ids[0],))
            elif room not in self.lit:
                yield self._read(area, reading.thing(self.view, placed), self._wish(placed))

    def _wish(self, placed: Placed) -> str:
        """The id of what someone who clicks a thing in their own room would have liked to do."""
        thing, room, _ = placed
        if room != self.mall.active.room or thing.kind not in ("token", "car"):
            return ""
        if thing.kind == "car":
            return "use:police-car"
        start = f"objective:{self.mall.quests[thing.number].objective}:"
        return next((id for id in self._refused if id.startswith(start)), "")

    def _uses(self, placed: Placed) -> list[str]:
        """The options that are this thing's to offer."""
        if placed.thing.kind == "car":
            return self._offered(placed.room, ["use:police-car"])
        if placed.thing.kind != "token":
            return []
        objective = self.mall.quests[placed.thing.number].objective
        tasks = [(each.id, each.value.task) for each in self.acts if each.value.what == objective]
        return [id for id, task in tasks if task and task.room == placed.room]
