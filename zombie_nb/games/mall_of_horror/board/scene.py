"""Puts the board together, and says what each click on it means."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from zombie_nb.drawing.art import arrow, halo, pill
from zombie_nb.drawing.palette import ALARM, DANGER, INK, LIT, MIST, SEATS, WHITE
from zombie_nb.drawing.scene import Hotspot, Scene
from zombie_nb.drawing.shapes import Area, Group, Path, Rect, Shape, Text
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Moment

from ..content.parts import KINDS, LOCATIONS, LOT
from ..rules.details import Ballots, Eaten, Moved, Spot
from ..state import UNPLACED, Character
from ..view import View, describe_location
from .doors import door
from .figures import figure
from .plan import HEIGHT, ROOMS, STAGE, WIDTH, places
from .scenery import backdrop
from .stage import desk, stage


class Standee(NamedTuple):
    character: Character
    x: float
    y: float
    scale: float

    @property
    def area(self) -> Area:
        s = self.scale
        return Area(self.x - 29 * s, self.y - 81 * s, 58 * s, 105 * s)


def scene(moment: Moment[View]) -> Scene:
    view, prompt = moment.view, moment.prompt
    if prompt and prompt.rule == "setup.place" and not prompt.chance and not moment.picked:
        # One character is ready in the hand, so that a single click on a room places it.
        moment = replace(moment, picked=(KINDS[prompt.options[0].value[0]].name,))
    standees = list(_standees(moment))
    rooms = [_room_click(moment, location) for location in LOCATIONS]
    clicks = [spot for each in standees if (spot := _figure_click(moment, each))]
    truck = ROOMS[LOT]
    shapes: list[Shape] = [
        Text(truck.x + 84, truck.y + 92, counted(view.deck, "card"), 20, INK, bold=True),
        *desk(view),
        *stage(moment),
    ]
    here = _scene_of_event(moment)
    if here and not any(_legal(moment, spot) for spot in rooms):
        attacked = view.mall.stage == "attack" and view.mall.breached(here)
        shapes.append(halo(*ROOMS[here], colour=ALARM if attacked else WHITE))
    shapes += (halo(*spot[:4]) for spot in rooms if _legal(moment, spot))
    for each in standees:
        shapes += _figure(moment, each)
    for location in LOCATIONS:
        shapes += door(moment, location)
    shapes += _aftermath(moment, standees)
    focus = ROOMS[here].centre if here else None
    return Scene(WIDTH, HEIGHT, backdrop(), tuple(shapes), (*rooms, *clicks), focus=focus)


def _standees(moment: Moment[View]) -> Iterator[Standee]:
    mall, detail = moment.view.mall, moment.event and moment.event.detail
    for location in LOCATIONS:
        inside = mall.inside(location)
        if isinstance(detail, Eaten) and detail.at == location:
            # The victim stays in view for a moment, in the place where they stood.
            inside.append(_find(moment, detail))
            inside.sort(key=mall.characters.index)
        spots, scale = places(location, len(inside))
        yield from (Standee(each, *at, scale) for each, at in zip(inside, spots, strict=False))
    if mall.stage == "place":
        seat = mall.lap()[mall.turn % len(mall.players)]
        waiting = [each for each in mall.inside(UNPLACED) if each.seat == seat]
        for n, each in enumerate(waiting):
            x = STAGE.centre[0] + 72 * (n - (len(waiting) - 1) / 2)
            yield Standee(each, x, STAGE.y + 66, 0.82)


def _find(moment: Moment[View], who: Eaten | Moved) -> Character:
    everyone = moment.view.mall.characters
    return next(each for each in everyone if (each.seat, each.kind) == (who.seat, who.kind))


def _figure(moment: Moment[View], standee: Standee) -> Iterator[Shape]:
    character, x, y, scale = standee
    spot = _figure_click(moment, standee)
    own = moment.prompt and moment.prompt.seat == character.seat
    if own and moment.picked[-1:] == (character.name,):
        yield Rect(*standee.area, LIT, INK, 2, 8)
    elif spot and _legal(moment, spot):
        yield Rect(*standee.area, "#fff0bd", "#c98a00", 3, 8)
    faded = character.hidden or character.at < UNPLACED
    yield Group(figure(character.seat, character.kind), x, y, scale, alpha=0.45 if faded else 1)
    if character.hidden:
        yield pill(x, y - 40 * scale, "hidden", 12 * scale)


def _scene_of_event(moment: Moment[View]) -> int | None:
    if vote := moment.view.mall.vote:
        return vote.at
    detail = moment.event and moment.event.detail
    return detail.at if isinstance(detail, Spot | Ballots | Eaten) else None


def _aftermath(moment: Moment[View], standees: list[Standee]) -> Iterator[Shape]:
    """Who is waiting to be placed, who has just moved, and who has just been eaten."""
    if waiting := [each for each in standees if each.character.at == UNPLACED]:
        y, left, right = STAGE.centre[1], waiting[0].x - 44, waiting[-1].x + 44
        text = f"{moment.view.names[waiting[0].character.seat]} places one:"
        yield Text(left, y, text, 18, MIST, bold=True, align="right")
        for kind in KINDS.values():
            if moment.picked == (kind.name,):
                yield Text(right, y - 11, kind.name, 18, LIT, bold=True, align="left")
                yield Text(right, y + 12, kind.summary, 16, WHITE, align="left")
    detail = moment.event and moment.event.detail
    if not isinstance(detail, Moved | Eaten):
        return
    _, x, y, scale = next(each for each in standees if each.character is _find(moment, detail))
    if isinstance(detail, Eaten):
        slashes = "M-20 -62L-4 -14M-7 -68L9 -18M7 -68L21 -26"
        yield Group((Path(slashes, "", INK, 8), Path(slashes, "", "#ff4b3e", 5)), x, y, scale)
        yield pill(x, y - 88 * scale, "EATEN", 14, DANGER)
    elif detail.start in (UNPLACED, detail.end):
        yield arrow((x, y - 112 * scale), (x, y - 88 * scale), SEATS[detail.seat], bend=0)
    else:
        yield arrow(ROOMS[detail.start].centre, (x, y - 84 * scale), SEATS[detail.seat], 0.2)


def _legal(moment: Moment[View], spot: Hotspot) -> bool:
    options = moment.prompt.options if moment.prompt else ()
    if spot.pick:
        return any(option.path[: len(spot.pick)] == spot.pick for option in options)
    return any((option.id,) == spot.play for option in options)


def _room_click(moment: Moment[View], location: int) -> Hotspot:
    prompt, picked, area = moment.prompt, moment.picked, ROOMS[location]
    chosen = next((id for id, kind in KINDS.items() if (kind.name,) == picked[-1:]), None)
    match prompt.rule if prompt and not prompt.chance else None:
        case "setup.place":
            return Hotspot(*area, play=(f"place:{chosen}:{location}",))
        case "destination.chief" | "destination.secret":
            return Hotspot(*area, play=(f"go:{location}",))
        case "destination.revenant":
            return Hotspot(*area, play=(f"zombie:{location}",))
        case "move.character" if chosen:
            return Hotspot(*area, play=(f"sprint:{chosen}:{location}",))
    return Hotspot(*area, info=describe_location(moment.view, location))


def _figure_click(moment: Moment[View], standee: Standee) -> Hotspot | None:
    """None lets the click through to the room."""
    prompt, character, area = moment.prompt, standee.character, standee.area
    if not prompt or prompt.chance or character.at < UNPLACED:
        return None
    own, vote = character.seat == prompt.seat, moment.view.mall.vote
    match prompt.rule:
        case "setup.place" if character.at == UNPLACED:
            return Hotspot(*area, pick=(character.name,))
        case "vote.ballot" | "vote.revote" if vote and character.at != vote.at:
            return Hotspot(*area, info=f"This vote is among those in {LOCATIONS[vote.at]}.")
        case "vote.ballot" | "vote.revote":
            return Hotspot(*area, play=(f"vote:{character.seat}",))
        case "move.character" if own and len(moment.picked) == 1:
            return Hotspot(*area, pick=(*moment.picked, character.name))
        case "move.character" if own and not moment.picked:
            return Hotspot(*area, play=(f"move:{character.kind}",))
        case "attack.victim" if own:
            return Hotspot(*area, play=(f"lose:{character.kind}",))
    return None
