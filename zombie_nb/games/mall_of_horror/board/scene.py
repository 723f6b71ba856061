"""Puts the board together."""

from collections.abc import Iterator

from zombie_nb.drawing.art import halo
from zombie_nb.drawing.palette import ALARM, INK, LIT, PAPER, STEEL, WHITE
from zombie_nb.drawing.scene import Cue, Hotspot, Scene
from zombie_nb.drawing.shapes import Area, Rect, Shape, Text
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Moment

from ..content.parts import CARDS, LOCATIONS
from ..rules.details import Ballots, Eaten, Played, Spot
from ..state import UNPLACED
from ..view import View
from .clicks import in_hand, is_lit, on_character, on_location
from .doors import door, under_attack
from .plan import MOVED, UPRIGHT, WIDE, Plan
from .scenery import CAB, backdrop
from .stage import desk, stage
from .standees import Standee, aftermath, draw, standees, subject

_BREAK_INS = ("attack.break-in", "attack.supermarket")


def scene(moment: Moment[View]) -> Scene:
    view, plan = moment.view, UPRIGHT if moment.portrait else WIDE
    everyone = list(standees(moment, plan))
    rooms = [on_location(moment, plan, location) for location in LOCATIONS]
    clicks = [on_character(moment, plan, each) for each in everyone]
    x, y, w, h = plan.truck
    shapes: list[Shape] = [
        Text(x + (w - CAB) / 2, y + h * 0.42, counted(view.deck, "card"), 14, INK, bold=True),
        *desk(view, plan.desk),
        *stage(moment, plan.stage),
    ]
    for location, site in plan.sites.items():
        shapes += door(moment, site, location)
    here = _scene_of_event(moment)
    if lit := [n for n, spot in zip(LOCATIONS, rooms, strict=True) if is_lit(moment, spot)]:
        shapes += (halo(*plan.sites[n].whole.inset(2, 2), radius=4) for n in lit)
    elif here:
        colour = ALARM if under_attack(view.mall) == here and not moment.riddle else WHITE
        shapes.append(halo(*plan.sites[here].whole.inset(1, 1), 4, colour))
    for each, spot in zip(everyone, clicks, strict=True):
        shapes += _mat(moment, each, spot)
    for each in everyone:
        shapes += draw(each)
    if latest := subject(moment, everyone):
        shapes += aftermath(moment, plan, latest)
    return Scene(
        plan.width,
        plan.height,
        backdrop(plan),
        tuple(shapes),
        (*rooms, *filter(None, clicks)),
        focus=plan.sites[here].whole.centre if here else latest and latest.footing.middle,
        cues=tuple(_cues(moment, plan, latest)),
        moved=MOVED if moment.portrait else {},
    )


def _mat(moment: Moment[View], standee: Standee, spot: Hotspot | None) -> Iterator[Shape]:
    """What a character stands on, if it is chosen, can be, or waits to be placed."""
    character, area = standee.character, standee.footing.area.inset(1, 0)
    own = moment.decision and moment.decision.seat == character.seat
    if own and in_hand(moment) == character.kind:
        yield Rect(*area, LIT, INK, 3, 6)
    elif spot and is_lit(moment, spot):
        yield Rect(*area, "#fff0bd", "#c98a00", 2.5, 6)
    elif character.at == UNPLACED:
        yield Rect(*area, PAPER, STEEL, 1, 6)


def _scene_of_event(moment: Moment[View]) -> int | None:
    if vote := moment.view.mall.vote:
        return vote.at
    detail = moment.event and moment.event.detail
    return detail.at if isinstance(detail, Spot | Ballots | Eaten) else None


def _cues(moment: Moment[View], plan: Plan, latest: Standee | None) -> Iterator[Cue]:
    event, mall = moment.event, moment.view.mall
    if not event or moment.riddle:
        return
    match event.detail:
        case Eaten() if latest:
            yield Cue("bite", *latest.footing.middle, "Eaten!", 60 * latest.footing.scale)
        case Played(card=card) if CARDS[card].kills and mall.vote:
            x, y, _, h = plan.sites[mall.vote.at].doorstep
            yield Cue("kill", x + 50, y + h / 2, "Killed!", 48)
        case Spot(at) if event.rule == "move.condemn":
            yield _crash(plan.sites[at].floor, "Overrun!")
        case Spot(at) if event.rule in _BREAK_INS and under_attack(mall) == at:
            yield _crash(plan.sites[at].floor, "Break-in!")


def _crash(floor: Area, word: str) -> Cue:
    return Cue("break-in", *floor.centre, word, 0.75 * floor.h)
