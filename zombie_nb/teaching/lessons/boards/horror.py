"""The room of Mall of Horror that matters, beside the dice and what has come of them."""

from collections.abc import Iterator
from typing import Any

from zombie_nb.drawing.art import emblem, paragraph
from zombie_nb.drawing.palette import INK, LIT, NIGHT, PAPER, WHITE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text
from zombie_nb.engine.setup import Setup
from zombie_nb.games.mall_of_horror.board.figures import zombie
from zombie_nb.games.mall_of_horror.board.plan import UPRIGHT, WIDE
from zombie_nb.games.mall_of_horror.content.parts import ARRIVAL_DICE, LOCATIONS
from zombie_nb.games.mall_of_horror.rules.talk import wording
from zombie_nb.games.mall_of_horror.state import Mall, State
from zombie_nb.kit.box import Box
from zombie_nb.teaching.lessons import staging
from zombie_nb.teaching.lessons.staging import SHELF, TYPE, Draw, Frame, dice, heading

#: A location's pile of zombies has room for so many. Any more are given as a number.
_PILED = 4


def drawing(box: Box[Any, Any], setup: Setup, question: str, opening: State) -> Draw | None:
    home = _home(opening.mall)
    subject = home if question else _at_stake(opening.mall) or home

    def draw(frame: Frame) -> Scene:
        mall = frame.state.mall
        shown = [mall.vote.at] if mall.vote and mall.vote.at not in subject else subject
        # Several rooms lie closer together on the upright board, floor above floor.
        plan = UPRIGHT if shown[1:] else WIDE
        # Whether a door holds is the news of a trial, but may be what an author's own asks.
        riddle = not question and not frame.event
        board = staging.board_at(box, setup, frame, riddle=riddle, portrait=plan is UPRIGHT)
        window = staging.around([plan.sites[location].whole for location in shown])
        return staging.close_up(board, window, _tray(mall, setup, question))

    return draw


def _home(mall: Mall) -> list[int]:
    """Where the first player's first figure is, as for the game's questions."""
    return [each.at for each in mall.team(0) if each.at in LOCATIONS][:1] or list(LOCATIONS)


def _at_stake(mall: Mall) -> list[int]:
    """Where there is a vote, or else wherever zombies are at someone's door."""
    if mall.vote:
        return [mall.vote.at]
    return [location for location in LOCATIONS if mall.zombies[location] and mall.inside(location)]


def _tray(mall: Mall, setup: Setup, question: str) -> Iterator[Shape]:
    if not mall.shown and mall.stage in ("approach", "destinations", "arrive"):
        yield from dice(44, "?" * ARRIVAL_DICE, title="Hidden dice", room=130)
    else:
        yield from dice(44, mall.shown, room=130)
    said = [(seat, each) for seat, player in enumerate(mall.players) for each in player.said]
    if said:
        seat, remark = said[-1]
        words = f"{setup.names[seat]}: “{wording(mall, remark, setup.names, seat)}.”"
        yield from paragraph(SHELF.centre[0], 300, SHELF.w, words, TYPE, LIT, bold=True)
    elif question == "warning":
        yield emblem(SHELF.centre[0], 310, mall.chief, 64)
        yield heading(380, f"{setup.names[mall.chief]} is Chief", WHITE)
    else:
        yield from _zombies(mall)


def _zombies(mall: Mall) -> Iterator[Shape]:
    """The rest of the mall in brief: a pile for each location, over its number."""
    yield heading(236, "Zombies by location")
    for location, column in zip(LOCATIONS, SHELF.columns(len(LOCATIONS), 6), strict=True):
        x, count = column.centre[0], mall.zombies[location]
        yield Rect(column.x, 266, column.w, 260, NIGHT, radius=6)
        for n in range(count if count <= _PILED else 1):
            yield Group(zombie(n), x, 486 - 54 * n, 0.85)
        if count > _PILED:
            yield Text(x, 405, str(count), TYPE, LIT, bold=True)
        yield Rect(column.x, 492, column.w, 48, PAPER, radius=6)
        yield Text(x, 517, "-" if location in mall.closed else str(location), TYPE, INK, bold=True)
