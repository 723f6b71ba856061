"""What stands on the map: figures, barricades, flares, and the search squares' markers."""

from collections.abc import Iterator

from zombie_nb.drawing import tokens
from zombie_nb.drawing.palette import DANGER, INK, PAPER, SAFE, WHITE
from zombie_nb.drawing.shapes import Group, Path, Point, Rect, Shape, Text, circle, line

from ..layout import CAR, CELLAR_DOOR, SPOTS, Pose
from ..state import Human, State, Zombie
from .card_art import CARD_ART
from .plan import SIZE, area, centre, on_screen, sill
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


def tick(x: float, y: float, colour: str, size: float = 1) -> Shape:
    return Group((Path("M-4.5 0L-1.5 3.5L4.5 -4", "", colour, 2.4),), x, y, size)


def human_token(state: State, human: Human, at: Point, size: float, facing: int | None) -> Shape:
    shared = sum(each.seat == human.seat for each in state.humans) > 1
    return tokens.human(*at, human.seat, size, facing, human.name[0] * shared)


def seats_in_car(state: State) -> list[tuple[Human, Point]]:
    x, y = centre(CAR)
    aboard = [human for human in state.humans if human.at == CAR]
    return [
        (human, (x + 22 - 25 * (n // 2), y - 14 + 28 * (n % 2))) for n, human in enumerate(aboard)
    ]


def _zombie(state: State, zombie: Zombie) -> Iterator[Shape]:
    x, y = centre(zombie.at)
    seat = None if zombie.was is None else state.humans[zombie.was].seat
    yield Group(_ZOMBIE_BASE, x, y, angle=90 * on_screen(zombie.facing))
    yield tokens.zombie(x, y, SIZE - 2, on_screen(zombie.facing), seat)
    if zombie.origin == "surprise":
        yield Rect(x + 5, y + 2, 8, 11, PAPER, INK, 1, 1.5)


def figures(state: State) -> Iterator[Shape]:
    for zombie in state.zombies:
        yield from _zombie(state, zombie)
    for human in state.on_foot():
        yield human_token(state, human, centre(human.at), SIZE + 2, on_screen(human.facing))
    for human, at in seats_in_car(state):
        yield human_token(state, human, at, SIZE - 2, 1)


def _on_sill(shapes: tuple[Shape, ...], pose: Pose) -> Shape:
    x, y, angle = sill(pose)
    return Group(shapes, x, y, angle=angle)


def barricades(state: State) -> Iterator[Shape]:
    for id in state.barricades:
        opening = state.ways.openings[id]
        yield _on_sill(_PLANKS, opening.inside)
        if id == CELLAR_DOOR:
            yield _on_sill(_PLANKS, opening.outside)


def fixtures(state: State) -> Iterator[Shape]:
    """The search squares, numbered as in the roster, and whatever else lies on the floor."""
    waiting = state.unsearched()
    for number, (id, spot) in enumerate(SPOTS.items(), 1):
        x, y = centre(spot.square)
        if id == state.cellar:
            yield Group(_STAIRS, x, y, angle=90 * on_screen(spot.pose[1]))
            continue
        fill, ink = (PAPER, INK) if id in waiting else (SAFE, WHITE)
        yield Rect(*area(spot.square, inset=2), DANGER if id in waiting else SAFE, INK, 1.3, 4)
        if id in waiting:
            yield line([(x + 4, y + 4), (x + 9, y + 9)], PAPER, 3.5)
        yield circle(x - 1.5, y - 1.5, 8.5, fill)
        yield Text(x - 1.5, y - 1.5, str(number), 14, ink, bold=True)
        if id not in waiting:
            yield tick(x + 6, y + 6, WHITE, 0.8)
    if state.cellar:
        yield _on_sill((Group(_STAIRS, y=SIZE / 2),), state.ways.openings[CELLAR_DOOR].inside)
    else:
        yield from hidden_cellar()
    for square in sorted(state.lit()):
        yield Rect(*area(square), "#ff5a3c66")
    for flare in state.flares:
        yield Group(CARD_ART["flare"], *centre(flare.at), 0.65)
