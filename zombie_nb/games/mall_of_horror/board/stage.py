"""The dice, and the middle of the concourse, where ballots, destinations and cards are laid."""

from collections.abc import Iterator

from zombie_nb.drawing.art import die, emblem, label
from zombie_nb.drawing.palette import INK, LIT, MIST, PAPER, SEATS, STEEL, WHITE
from zombie_nb.drawing.shapes import WIDER, Area, Group, Path, Rect, Shape, Text, piece, text_width
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Moment

from ..content.parts import ARRIVAL_DICE, CARDS, LOCATIONS
from ..rules.buttons import WAYS
from ..rules.details import Ballots, Played
from ..view import View
from .figures import WOOD, card_art

_WIDEST_CARD = 150


def stage(moment: Moment[View], area: Area) -> Iterator[Shape]:
    view, mall = moment.view, moment.view.mall
    detail = moment.event and moment.event.detail
    if mall.vote and mall.vote.weights:
        yield from _ballots(view, area, mall.vote.weights, {})
    elif isinstance(detail, Played):
        yield _played(view, area, detail)
    elif isinstance(detail, Ballots):
        weights = {seat: votes for seat, _, votes in detail.cast}
        yield from _ballots(view, area, weights, {seat: named for seat, named, _ in detail.cast})
    elif mall.stage in ("destinations", "arrive", "move"):
        yield from _destinations(view, area)


def heading(view: View, seat: int) -> int | None:
    """A seat's destination, if this view knows it."""
    return view.mall.players[seat].heading or (view.destination if seat == view.seat else None)


def _slots(area: Area, count: int) -> list[Area]:
    spare = max(0, area.w - count * _WIDEST_CARD)
    return area.inset(spare / 2 + 2, 2).columns(count, 3)


def _ballots(
    view: View, area: Area, weights: dict[int, int], named: dict[int, int]
) -> Iterator[Shape]:
    voters = [seat for seat in view.mall.clockwise() if seat in weights]
    for seat, slot in zip(voters, _slots(area, len(voters)), strict=True):
        votes = counted(weights[seat], "vote")
        if seat in named:
            count, name = weights[seat], view.names[named[seat]]
            way = WAYS[view.mall.vote.purpose] if view.mall.vote else "to"
            mark = emblem(0, 0, named[seat], 17)
            face = _face(slot, mark, f"{count} {way} {name}", f"{count} {way}", str(count))
        else:
            face = _back(slot, votes)
        yield _card(f"ballot {seat}", slot, view, seat, face)


def _destinations(view: View, area: Area) -> Iterator[Shape]:
    lap = view.mall.lap()
    for seat, slot in zip(lap, _slots(area, len(lap)), strict=True):
        if to := heading(view, seat):
            face = _face(slot, die(0, 0, to, 19), LOCATIONS[to].name)
        elif view.mall.stage == "move":
            continue
        else:
            face = _back(slot, "secret")
        yield _card(f"destination {seat}", slot, view, seat, face)


def _card(name: str, slot: Area, view: View, seat: int, face: tuple[Shape, ...]) -> Shape:
    """A seat's card, with its owner above and `face` below. It turns over when that changes."""
    _, _, w, h = slot
    owner: tuple[Shape, ...] = (emblem(0, 0, seat, 14, INK),)
    if w >= 64:
        words = label(20 - w / 2, 1, view.names[seat], 13, INK, w - 23, bold=True, align="left")
        owner = emblem(11 - w / 2, 0, seat, 13, INK), words
    shapes = (
        Rect(-w / 2, -h / 2, w, h, SEATS[seat], INK, 1.5, 5),
        Group(owner, 0, -0.29 * h),
        Group(face, 0, 0.2 * h - 1),
    )
    return piece(name, Group(shapes, *slot.centre), "flip")


def _window(slot: Area, fill: str) -> Shape:
    return Rect(2 - slot.w / 2, 1 - 0.3 * slot.h, slot.w - 4, 0.6 * slot.h - 2, fill, radius=4)


def _back(slot: Area, words: str) -> tuple[Shape, ...]:
    return _window(slot, STEEL), Text(0, 0.5, words, 13, WHITE, fit=slot.w - 6)


def _face(slot: Area, mark: Shape, *wordings: str) -> tuple[Shape, ...]:
    """The first of these wordings that fits, if any does, and then a mark."""
    room = slot.w - 28
    words = next((each for each in wordings if text_width(each, 13) <= room), "")
    width = min(text_width(words, 13) * WIDER + 3, room) if words else 0
    right = (width + 20) / 2
    beside = [Text(right - 22, 0.5, words, 13, INK, align="right", fit=room)] if words else []
    return _window(slot, PAPER), *beside, Group((mark,), right - 10)


def _played(view: View, area: Area, played: Played) -> Shape:
    w, h = 250, area.h - 6
    left, name = h + 6 - w / 2, CARDS[played.card].name
    shapes = (
        Rect(-w / 2, -h / 2, w, h, PAPER, SEATS[played.seat], 3, 7),
        Group(card_art(played.card), (h - w) / 2 + 3, 0, h / 50),
        label(left, -9, f"{view.names[played.seat]} plays", 13, INK, w - h - 14, align="left"),
        label(left, 9, name, 17, INK, w - h - 14, bold=True, align="left"),
    )
    return piece("played card", Group(shapes, *area.centre), "flip")


def desk(view: View, area: Area) -> Iterator[Shape]:
    mall, x, y = view.mall, area.centre[0], area.y + (area.h + 16) / 2
    caption, size = "The dice", area.h - 22
    if dice := view.dice or mall.shown:
        caption = "Only you see these" if view.dice else caption
        pitch = min(size + 3, (area.w - 6) / len(dice))
        # Each placing has dice of its own, so that a repeated face tumbles too.
        roll = mall.turn if mall.stage == "place" else "zombies"
        for n, face in enumerate(dice):
            thrown = die(x + pitch * (n - (len(dice) - 1) / 2), y, face, pitch - 3)
            yield piece(f"die {n} for {roll}", thrown, "tumble")
    elif mall.stage in ("approach", "destinations", "arrive"):
        caption, top = "Under the cover", size / 2
        lid = Path(f"M-46 {-top}L46 {-top}L56 {top}L-56 {top}Z", WOOD, INK, 1.5)
        marks = Text(0, 1, " ".join("?" * ARRIVAL_DICE), 17, INK, bold=True, fit=90)
        yield piece("cover", Group((lid, marks), x, y))
    yield Text(x, area.y + 10, caption, 13, LIT if view.dice else MIST, fit=area.w - 6)
