"""How each human, a zombie and a search square look, on the map and in the panels alike."""

from functools import cache

from zombie_nb.drawing import tokens
from zombie_nb.drawing.art import emblem
from zombie_nb.drawing.palette import DANGER, INK, PAPER, SAFE, SEATS, WHITE
from zombie_nb.drawing.shapes import Art, Group, Path, Rect, Shape, Text, circle, line

from ..rules.phases.opening import CAST
from ..state import Human, State

#: The colour of each of the cast, and of their initial. They differ in lightness as well as hue.
_CAST = dict(
    zip(CAST, (("#d92b1c", WHITE), (WHITE, INK), ("#5fc1ff", INK), ("#5a2bb0", WHITE)), strict=True)
)
_POINT = "M0 -27L15 -10L0 -5L-15 -10Z"
#: Square, where a human's is round, and pale, so that it is never taken for a bush.
_ZOMBIE_BASE = Path("M0 -22L17 -11L17 18L-17 18L-17 -11Z", "#dcd0ea", "#2c2438", 2)


def look_of(state: State, human: Human) -> str | int:
    """One of the cast goes by their name, and a player's only human by the player's seat."""
    return human.name if sum(each.seat == human.seat for each in state.humans) > 1 else human.seat


def colour_of(look: str | int) -> str:
    return SEATS[look] if isinstance(look, int) else _CAST[look][0]


@cache
def _disc(look: str | int) -> Art:
    mark: Shape
    if isinstance(look, int):
        mark = emblem(0, 0, look, 17, INK)
    else:
        mark = Text(0, 0.5, look[0], 23, _CAST[look][1], bold=True)
    return circle(0, 0, 15, colour_of(look), INK, 2), mark


@cache
def human_art(look: str | int, way: int | None) -> Art:
    """It points up. Its mark is upright once the whole is turned `way` quarters."""
    if way is None:
        return (Group(_disc(look), scale=1.2),)
    rim = circle(0, 0, 15, "", WHITE, 6), Path(_POINT, "", WHITE, 6)
    return *rim, Path(_POINT, INK, INK, 2), Group(_disc(look), angle=-90 * way)


@cache
def zombie_art(look: str | int | None, way: int, reward: bool) -> Art:
    """The same, for a zombie. One that was a human keeps their mark, and a reward is a card."""
    art = [_ZOMBIE_BASE, tokens.zombie(0, 0, 38, 0)]
    if look is not None:
        art.append(Group(_disc(look), -11, 13, 0.85, -90 * way))
    if reward:
        art.append(Rect(-18, 4, 12, 16, PAPER, INK, 1.5, 2))
    return tuple(art)


def likeness(state: State, human: Human) -> Art:
    return human_art(look_of(state, human), None)


@cache
def search_art(waiting: bool) -> Art:
    """A magnifying glass until someone has searched there, and then a tick."""
    plate = Rect(-17, -17, 34, 34, DANGER if waiting else SAFE, INK, 2, 5)
    if not waiting:
        return plate, Path("M-9 0L-3 8L10 -8", "", WHITE, 4.5)
    return plate, line([(3, 3), (10.5, 10.5)], WHITE, 5), circle(-3, -3, 8, "#ffffff55", WHITE, 3.2)
