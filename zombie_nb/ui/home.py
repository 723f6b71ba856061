"""The shelf of games on the front page.

It is plain HTML and not a widget, because only in plain output does JupyterLab follow a relative
link to another notebook.
"""

from typing import Any

from markupsafe import Markup

from zombie_nb.drawing import art, svg
from zombie_nb.drawing.html import Html
from zombie_nb.drawing.palette import LIT, LOOK_HERE
from zombie_nb.drawing.scene import Scene
from zombie_nb.drawing.shapes import Group, Rect, Shape
from zombie_nb.engine import bots
from zombie_nb.engine.game import Game
from zombie_nb.engine.words import counted
from zombie_nb.games import GAMES
from zombie_nb.kit.box import Box, Moment
from zombie_nb.sharing.links import in_app, on_site, whoever
from zombie_nb.sharing.resuming import resumable
from zombie_nb.templates import render

#: Enough to get past each game's setup, so that its picture has figures in it.
_MOVES_FOR_A_PICTURE = 45


def shelf() -> Markup:
    """Every game, as a picture of it in play with links to its notebooks, and the lessons."""
    boards = [(box, _board(box)) for box in GAMES.values()]
    games = [(box, svg.picture(board, ""), board.width / board.height) for box, board in boards]
    return Html(render("ui/home.html", doors=_doors(), games=games, dice=_two_dice()))


def _doors() -> list[tuple[str, str, str]]:
    """The ways to a game that has already begun: each one's address, label and small print."""
    problems: list[str] = []
    games = resumable(whoever(), problems)
    # Only Voila hands a link's query on to the notebook.
    named = games[:1] if in_app() else []
    doors = [(game.link, f"Continue {game.title}", game.about) for game in named]
    if on_site():
        doors.append(("plain/index.html", "Read", "Rules and worksheets to print"))
    else:
        doors.append(("play/join.ipynb", "Join", "A table or a class, by its code"))
    if problems:
        doors.append(("play/continue.ipynb", "Some games cannot be continued", problems[0]))
    else:
        about = counted(len(games), "unfinished game") if games else "Your games are kept here"
        doors.append(("play/continue.ipynb", "All your games" if named else "Continue", about))
    return doors


def _board(box: Box[Any, Any]) -> Scene:
    game = Game(box, box.prepare(None, 1, None, "auto", {}))
    while game.prompt and game.moves < _MOVES_FOR_A_PICTURE:
        bots.move(game, game.prompt.seat, box.sensible)
    return box.scene(Moment(game.view()))


def _two_dice() -> Markup:
    """The ways to roll each total, with a zombie climbing them."""
    shapes: list[Shape] = [Group((art.die(0, 0, 3),), 176, 26, angle=-14)]
    shapes.append(Group((art.die(0, 0, 4),), 214, 46, angle=12))
    for n in range(11):
        height = 15 * (6 - abs(n - 5))
        shapes.append(
            Rect(11 + 20 * n, 122 - height, 18, height, LIT if n == 5 else LOOK_HERE, radius=3)
        )
    shapes.append(Group(art.ZOMBIE_FIGURE, 58, 77, 1.5))
    return svg.picture(Scene(240, 130, tuple(shapes)), "")
