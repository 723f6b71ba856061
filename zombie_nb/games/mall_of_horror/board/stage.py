"""The middle of the concourse and the desk, where each phase shows its own business."""

from collections.abc import Iterator, Sequence

from zombie_nb.drawing.art import die, emblem
from zombie_nb.drawing.palette import INK, LIT, MIST, NIGHT, PAPER, SEATS, STEEL, WHITE
from zombie_nb.drawing.shapes import Group, Path, Rect, Shape, Text
from zombie_nb.engine.words import counted
from zombie_nb.kit.box import Moment

from ..content.parts import ARRIVAL_DICE, CARDS, HQ, LOCATIONS, LOT, PLACES, seats_on_helicopter
from ..rules.details import Ballots, Played, Said
from ..rules.talk import pledge
from ..state import Vote
from ..view import PHASES, View
from .figures import HELICOPTER, WOOD, card_art
from .plan import DESK, STAGE

#: A seat, what to say beside its name, what to say below that, and a seat to mark that with.
Tile = tuple[int, str, str, int | None]

_CAPTIONS = {
    "Truck": ("Search the truck", f"Those in {PLACES[LOT]} vote on who draws cards."),
    "Chief": ("Elect the Chief", f"Those in {PLACES[HQ]} vote on who sees the dice."),
    "Approach": ("Zombies approach", "The dice under the cover say where they are heading."),
    "Destinations": ("Choose destinations", "Everyone must move one character."),
    "Move": ("Move", "First the zombies arrive, then one character of each player moves."),
    "Attack": ("Zombies attack", "They break in where they match the strength inside."),
}
_ENDINGS = ("end.helicopter", "end.score", "end.shared")


def stage(moment: Moment[View]) -> Iterator[Shape]:
    view, mall = moment.view, moment.view.mall
    detail = moment.event and moment.event.detail
    if isinstance(detail, Played):
        yield from _played(view, detail)
    elif mall.vote and mall.vote.weights and not (isinstance(detail, Said) and not moment.prompt):
        yield from _tiles(view, _sealed_ballots(view, mall.vote))
    elif isinstance(detail, Ballots):
        cast = [(s, counted(n, "vote"), view.names[named], named) for s, named, n in detail.cast]
        yield from _tiles(view, cast, face_up=True)
    elif isinstance(detail, Said) and not moment.prompt:
        yield from _speech(view, detail)
    elif any(player.heading for player in mall.players) or view.destination:
        yield from _tiles(view, [_destination(view, seat) for seat in mall.lap()])
    elif mall.round:
        title, gist = _CAPTIONS[PHASES[mall.stage]]
        if mall.stage == "round-end":
            over = moment.event and moment.event.rule in _ENDINGS
            title = "The helicopter lands" if over else "The round ends"
            gist = "The most points among the survivors wins." if over else ""
        x, y = STAGE.centre
        yield Text(x, y - 13, title, 26, WHITE, bold=True)
        if gist:
            yield Text(x, y + 18, gist, 16, MIST, fit=STAGE.w)


def _sealed_ballots(view: View, vote: Vote) -> list[Tile]:
    tiles: list[Tile] = []
    for seat, votes in vote.weights.items():
        promised = pledge(view.mall, seat)
        says = "secret ballot" if promised is None else f"says {view.names[promised]}"
        tiles.append((seat, counted(votes, "vote"), says, promised))
    return tiles


def _destination(view: View, seat: int) -> Tile:
    mall = view.mall
    if heading := mall.players[seat].heading or (seat == view.seat and view.destination):
        return seat, "goes to", f"{heading} {LOCATIONS[heading].name}", None
    return seat, "", "has moved" if mall.stage == "move" else "secret", None


def _tiles(view: View, tiles: Sequence[Tile], face_up: bool = False) -> Iterator[Shape]:
    pitch = min(168, STAGE.w / len(tiles))
    w, (middle, _) = pitch - 8, STAGE.centre
    for n, (seat, note, text, marked) in enumerate(tiles):
        inset = 0 if marked is None else 22
        shapes = [
            Rect(0, 0, w, 80, NIGHT, SEATS[seat], 2, 8),
            emblem(17, 16, seat, 17),
            Text(31, 17, view.names[seat], 15, WHITE, bold=True, align="left", fit=w - 37),
            Text(w / 2, 36, note, 14, MIST),
            Rect(5, 47, w - 10, 28, PAPER if face_up else STEEL, radius=5),
            Text(
                (w + inset) / 2, 62, text, 15, INK if face_up else WHITE, True, fit=w - 16 - inset
            ),
        ]
        if marked is not None:
            shapes.append(emblem(19, 61, marked, 17))
        yield Group(tuple(shapes), middle + pitch * (n - len(tiles) / 2) + 4, STAGE.y + 2)


def _played(view: View, played: Played) -> Iterator[Shape]:
    (x, y), card = STAGE.centre, CARDS[played.card]
    yield Rect(x - 230, y - 38, 460, 76, PAPER, SEATS[played.seat], 4, 10)
    yield Group(card_art(played.card), x - 186, y, 1.4)
    title = f"{view.names[played.seat]} plays {card.name}"
    yield Text(x - 142, y - 13, title, 20, INK, bold=True, align="left", fit=360)
    yield Text(x - 142, y + 15, card.text, 15, INK, align="left", fit=360)


def _speech(view: View, said: Said) -> Iterator[Shape]:
    x, y = STAGE.centre
    yield emblem(x - 280, y - 10, said.seat, 34)
    yield Text(x - 280, y + 24, view.names[said.seat], 15, WHITE, bold=True, fit=100)
    yield Rect(x - 220, y - 28, 520, 56, PAPER, radius=22)
    yield Path(f"M{x - 218} {y - 12}L{x - 246} {y - 4}L{x - 218} {y + 8}Z", PAPER)
    yield Text(x + 40, y + 1, f"“{said.words}.”", 20, INK, bold=True, fit=490)


def desk(view: View) -> Iterator[Shape]:
    mall, (x, _), top = view.mall, DESK.centre, DESK.y
    dice = view.dice or mall.shown
    if dice:
        caption = "Only you see these" if view.dice else "The dice"
        pitch = min(38, (DESK.w - 12) / len(dice))
        for n, face in enumerate(dice):
            yield die(x + pitch * (n - (len(dice) - 1) / 2), top + 62, face, pitch - 5)
    elif mall.stage in ("approach", "destinations", "arrive"):
        caption = "Dice under the cover"
        yield Path(
            f"M{x - 52} {top + 36}L{x + 52} {top + 36}L{x + 66} {top + 90}L{x - 66} {top + 90}Z",
            WOOD,
            INK,
            2,
        )
        yield Text(x, top + 65, " ".join("?" * ARRIVAL_DICE), 26, INK, bold=True, fit=104)
    else:
        caption = "The dice"
    yield Text(x, top + 19, caption, 15, LIT if view.dice else WHITE, bold=True, fit=DESK.w - 10)
    yield Group(HELICOPTER, x - 46, top + 123)
    yield Text(x - 12, top + 124, f"{len(mall.alive())} alive", 20, WHITE, bold=True, align="left")
    seats = seats_on_helicopter(len(mall.players))
    yield Text(x, top + 153, f"Rescue comes at {seats}", 15, MIST)
