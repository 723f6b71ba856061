"""The end screen: who flew out, and which events decided it."""

from collections.abc import Iterator

from zombie_nb.drawing.palette import GOOD, INK, PAPER
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Group, Path, Rect, Shape, circle, line
from zombie_nb.engine.events import Event, Result
from zombie_nb.engine.words import listed
from zombie_nb.kit.box import Ending
from zombie_nb.kit.panels.parts import Heading, Line, Marks, Panel, Part, Row, Stack

from ..content.parts import KINDS
from ..rules.details import Betrayal, Eaten
from ..view import View
from .figures import HELICOPTER, figure, likeness, zombie

WIDTH, HEIGHT, ROOF = 480, 150, 108
_DAWN = ("#33406b", "#5c5585", "#a56f8c", "#e39a7d", "#f7c987")
_NIGHT = ("#141824", "#241d30", "#3d2233", "#612a33", "#8c3a32")
#: Beside a character's death, which counts for 10 and its points.
_TURNING_POINTS = {"end.eliminated": 18, "attack.cards": 16, "move.condemn": 12, "attack.lots": 11}


def ending(view: View, result: Result) -> Ending:
    return Ending(
        _headline(view, result.winners), _picture(view, result), (_survivors(view, result),)
    )


def importance(event: Event) -> int:
    match event.detail:
        case Eaten(kind=kind):
            return 10 + KINDS[kind].points
        case Betrayal():
            return 5
    return _TURNING_POINTS.get(event.rule, 0)


def _headline(view: View, winners: tuple[int, ...]) -> str:
    if not winners:
        return "The zombies take the mall"
    others = [view.names[seat] for seat in winners if seat != view.seat]
    if view.seat in winners:
        if others:
            return f"{listed(['You', *others])} fly out and share the win"
        return "You fly out of the mall, and win"
    wins = f"{listed(others)} {'wins' if len(others) == 1 else 'share the win'}"
    if view.seat is None:
        return f"The helicopter lifts off, and {wins}"
    if view.mall.alive(view.seat):
        return f"You escape, but {wins}"
    return f"The zombies got you, and {wins}"


def _survivors(view: View, result: Result) -> Panel:
    mall = view.mall
    parts: list[Part] = [Heading("Get the most points out alive")]
    for seat in sorted(
        range(len(view.names)), key=lambda s: (s not in result.winners, -mall.points(s))
    ):
        alive, ink = mall.alive(seat), GOOD if seat in result.winners else PAPER
        arts = tuple(
            likeness(seat, each.kind) if each in alive else _crossed(likeness(seat, each.kind))
            for each in mall.team(seat)
        )
        saved = listed(f"the {each.name}" for each in alive) or "nobody"
        team = Marks(arts, 28, f"{len(alive)} of {len(arts)} saved")
        parts.append(Row((team, Stack((Line(f"{view.names[seat]} saved {saved}.", ink),)))))
    return Panel(tuple(parts), name="survivors")


def _crossed(art: tuple[Shape, ...]) -> tuple[Shape, ...]:
    return Group(art, alpha=0.3), Path("M-11 -13L11 13M11 -13L-11 13", "", "#ff6b5e", 3)


def _picture(view: View, result: Result) -> Scene:
    rescued = bool(result.winners)
    shapes = [*_sky(_DAWN if rescued else _NIGHT), *_roof()]
    if rescued:
        # The winners are nearest to the helicopter.
        alive = sorted(view.mall.alive(), key=lambda each: each.seat not in result.winners)
        pitch = min(40, 190 / len(alive))
        shapes.append(Group(HELICOPTER, 392, ROOF - 47, 3.2))
        for n, each in reversed(list(enumerate(alive))):
            scale = 0.92 if each.seat in result.winners else 0.72
            shapes.append(Group(figure(each.seat, each.kind), 300 - pitch * n, ROOF + 2, scale))
        shapes += (Group(zombie(n), 20 + 30 * n, ROOF + 2, 0.8) for n in range(3))
    else:
        shapes.append(Group(HELICOPTER, 420, 26, 0.9, angle=-12))
        shapes += (Group(zombie(n), 30 + 42 * n, ROOF + 2, 1 + n % 3 / 8) for n in range(9))
    shapes += (Group(zombie(n), 20 + 40 * n, HEIGHT + 16 + n % 2 * 6, 0.8) for n in range(12))
    return Scene(WIDTH, HEIGHT, tuple(shapes))


def _sky(bands: tuple[str, ...]) -> Iterator[Shape]:
    high = ROOF / len(bands)
    yield from (Rect(0, high * n, WIDTH, high + 1, band) for n, band in enumerate(bands))
    yield circle(92, 62, 26, "#fdeec2")
    for n in range(12):
        tall = 14 + n * 7 % 5 * 6
        yield Rect(40 * n, ROOF - tall, 34, tall, "#1d2333aa")


def _roof() -> Iterator[Shape]:
    yield Rect(0, ROOF, WIDTH, HEIGHT - ROOF, "#3a4456")
    yield line([(0, ROOF + 2), (WIDTH, ROOF + 2)], "#8f99a8", 5)
    yield from (Rect(10 + 47 * n, ROOF + 12, 37, 30, "#e9d9a0", INK) for n in range(10))
