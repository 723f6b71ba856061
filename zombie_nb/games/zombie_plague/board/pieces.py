"""What stands on the map: figures, barricades, flares, and the search squares' markers."""

from collections.abc import Iterator

from zombie_nb.drawing import tokens
from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import DANGER, INK, PAPER, SAFE, WHITE
from zombie_nb.drawing.shapes import Group, Path, Point, Rect, Shape, Text, circle, line

from ..content.layout import CAR, CAR_BLOCK, CELLAR_DOOR, SPOTS, Pose, ways_for
from ..state import Human, State
from .card_art import CARD_ART
from .plan import SIZE, USUAL, ZOOM, area, centre, on_screen, sill
from .scenery import hidden_cellar

_PLANKS: tuple[Shape, ...] = tuple(
    Group((Rect(-15, -3.2, 30, 6.4, "#e0a04a", INK, 1.3, 1),), angle=angle) for angle in (-17, 17)
)
#: Pale against the lawn, and pointed like a human's.
_ZOMBIE_BASE = (Path("M0 -15L11.5 -7L11.5 12L-11.5 12L-11.5 -7Z", "#e4dcec", "#3d3350", 1.2),)
_STAIRS: tuple[Shape, ...] = (
    Rect(-12, -12, 24, 24, INK, PAPER, 1.5),
    *(
        Rect(-9 + n, 5 - 6 * n, 18 - 2 * n, 4.5, fill)
        for n, fill in enumerate(("#d8d0c0", "#a09888", "#686258"))
    ),
)


def human_token(state: State, human: Human, at: Point, size: float, facing: int | None) -> Shape:
    shared = sum(each.seat == human.seat for each in state.humans) > 1
    return tokens.human(*at, human.seat, size, facing, human.name[0] * shared)


def seats_in_car(state: State) -> list[tuple[Human, Point]]:
    x, y = area(*CAR_BLOCK).centre
    aboard = [human for human in state.humans if human.at == CAR]
    return [
        (human, (x + 22 - 25 * (n // 2), y - 14 + 28 * (n % 2))) for n, human in enumerate(aboard)
    ]


@kept
def _zombie(pose: Pose, seat: int | None, reward: bool) -> Iterator[Shape]:
    (x, y), way = centre(pose[0]), on_screen(pose[1])
    yield Group(_ZOMBIE_BASE, x, y, ZOOM, 90 * way)
    yield tokens.zombie(x, y, SIZE - 2, way, seat)
    if reward:
        yield Rect(x + 5, y + 2, 8, 11, PAPER, INK, 1, 1.5)


def figures(state: State) -> Iterator[Shape]:
    for zombie in state.zombies:
        seat = None if zombie.was is None else state.humans[zombie.was].seat
        yield from _zombie(zombie.pose, seat, zombie.origin == "surprise")
    for human in state.on_foot():
        yield human_token(state, human, centre(human.at), SIZE + 2, on_screen(human.facing))
    for human, at in seats_in_car(state):
        yield human_token(state, human, at, SIZE - 2, 1)


def _on_sill(shapes: tuple[Shape, ...], pose: Pose) -> Shape:
    x, y, angle = sill(pose)
    return Group(shapes, x, y, ZOOM, angle)


def barricades(state: State) -> Iterator[Shape]:
    for id in state.barricades:
        opening = state.ways.openings[id]
        yield _on_sill(_PLANKS, opening.inside)
        if id == CELLAR_DOOR:
            yield _on_sill(_PLANKS, opening.outside)


@kept
def _searches(waiting: tuple[str, ...], cellar: str) -> Iterator[Shape]:
    """The search squares, numbered as in the roster, and the cellar's stairs."""
    for number, (id, spot) in enumerate(SPOTS.items(), 1):
        if id == cellar:
            yield Group(_STAIRS, *centre(spot.square), ZOOM, 90 * on_screen(spot.pose[1]))
        else:
            yield Group(tuple(_marker(number, id in waiting)), *centre(spot.square), ZOOM)
    if cellar:
        stairs = ways_for(cellar, ()).openings[CELLAR_DOOR].inside
        yield _on_sill((Group(_STAIRS, y=USUAL / 2),), stairs)
    else:
        yield from hidden_cellar()


def _marker(number: int, waiting: bool) -> Iterator[Shape]:
    yield Rect(-11.5, -11.5, 23, 23, DANGER if waiting else SAFE, INK, 1.3, 4)
    if waiting:
        yield line([(4, 4), (9, 9)], PAPER, 3.5)
        yield circle(-1.5, -1.5, 8.5, PAPER)
    yield Text(-1.5, -1.5, str(number), 14, INK if waiting else WHITE, bold=True)
    if not waiting:
        yield Path("M2.4 6L4.8 8.8L9.6 2.8", "", WHITE, 1.9)


def fixtures(state: State) -> Iterator[Shape]:
    yield from _searches(tuple(state.unsearched()), state.cellar)
    for square in sorted(state.lit()):
        yield Rect(*area(square), "#ff5a3c66")
    for flare in state.flares:
        yield Group(CARD_ART["flare"], *centre(flare.at), 0.65 * ZOOM)
