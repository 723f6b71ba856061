"""What stands on the map: figures, barricades, flares, and the search squares' markers."""

from collections.abc import Iterator

from zombie_nb.drawing.kept import kept
from zombie_nb.drawing.palette import INK, PAPER
from zombie_nb.drawing.shapes import Art, Group, Point, Rect, Shape, circle, piece

from ..content.layout import CAR_BLOCK, CELLAR_DOOR, SPOTS, Pose
from ..state import Human, State
from .card_art import CARD_ART
from .figures import human_art, look_of, search_art, zombie_art
from .plan import SIZE, STAIRS, ZOOM, area, centre, on_screen, sill

PLANKS: Art = tuple(
    Group((Rect(-15, -3.2, 30, 6.4, "#e0a04a", INK, 1.3, 1),), angle=angle) for angle in (-17, 17)
)
_STAIRS: Art = (
    Rect(-12, -12, 24, 24, INK, PAPER, 1.5),
    *(
        Rect(-9 + n, 5 - 6 * n, 18 - 2 * n, 4.5, fill)
        for n, fill in enumerate(("#d8d0c0", "#a09888", "#686258"))
    ),
)
#: Behind the human whose turn it is.
_GLOW: Art = (circle(0, 0, 23, "#ffffffb3", INK, 1.2),)


def _standing(name: str, art: Art, at: Point, way: int | None) -> Shape:
    return piece(name, Group(art, *at, SIZE / 40, 90 * (way or 0)))


def seats_in_car(state: State) -> list[tuple[Human, Point]]:
    x, y, w, h = area(*CAR_BLOCK)
    seats = [(SIZE * (0.8 - row), SIZE * side) for row in range(3) for side in (-0.52, 0.52)]
    if h > w:
        seats = [(across, along) for along, across in seats]
    return [
        (human, (x + w / 2 + dx, y + h / 2 + dy))
        for human, (dx, dy) in zip(state.in_car(), seats, strict=False)
    ]


def figures(state: State) -> Iterator[Shape]:
    for zombie in state.zombies:
        look = None if zombie.was is None else look_of(state, state.humans[zombie.was])
        facing = on_screen(zombie.facing)
        art = zombie_art(look, facing, zombie.origin == "surprise")
        yield _standing(zombie.name, art, centre(zombie.at), facing)
    acting = state.active if state.stage == "act" else None
    places: list[tuple[Human, Point, int | None]] = [
        *((human, centre(human.at), on_screen(human.facing)) for human in state.on_foot()),
        *((human, at, None) for human, at in seats_in_car(state)),
    ]
    for human, at, way in sorted(places, key=lambda place: place[0] is acting):
        art = human_art(look_of(state, human), way)
        yield _standing(
            f"human {human.name}",
            (Group((*_GLOW, *art), scale=1.1),) if human is acting else art,
            at,
            way,
        )


def _on_sill(shapes: Art, pose: Pose) -> Shape:
    x, y, angle = sill(pose)
    return Group(shapes, x, y, ZOOM, angle)


def barricades(state: State) -> Iterator[Shape]:
    for id in state.barricades:
        opening = state.ways.openings[id]
        yield piece(f"barricade {id}", _on_sill(PLANKS, opening.inside))
        if id == CELLAR_DOOR:
            yield piece(f"barricade {id} above", _on_sill(PLANKS, opening.outside))


@kept
def _searches(
    searchable: tuple[str, ...], waiting: tuple[str, ...], cellar: str
) -> Iterator[Shape]:
    """The search squares, and both ends of the cellar's stairs."""
    for id in searchable:
        yield Group(search_art(id in waiting), *centre(SPOTS[id].square), SIZE / 40)
    if cellar:
        spot = SPOTS[cellar]
        yield Group(_STAIRS, *centre(spot.square), ZOOM, 90 * on_screen(spot.pose[1]))
        yield Group(_STAIRS, *centre(STAIRS[cellar]), ZOOM, 90 * on_screen(spot.pose[1]))


def fixtures(state: State) -> Iterator[Shape]:
    yield from _searches(tuple(state.searchable()), tuple(state.unsearched()), state.cellar)
    for square in sorted(state.lit()):
        yield Rect(*area(square), "#ff5a3c66")
    for flare in state.flares:
        yield Group(CARD_ART["flare"], *centre(flare.at), 0.65 * ZOOM)
