"""The shelf of games on the front page.

It is plain HTML and not a widget, because only in plain output does JupyterLab follow a relative
link to another notebook.
"""

from typing import Any

from markupsafe import Markup

from zombie_nb.drawing.html import Html
from zombie_nb.engine import bots
from zombie_nb.engine.game import Game
from zombie_nb.engine.words import counted
from zombie_nb.games import GAMES
from zombie_nb.kit.box import Box
from zombie_nb.sharing.links import under_voila, whoever
from zombie_nb.sharing.resuming import resumable
from zombie_nb.templates import render

#: Enough to get past each game's setup, so that its picture has figures in it.
_MOVES_FOR_A_PICTURE = 45
#: How many unfinished games the home page names. The Continue page has the rest.
_NAMED = 2


def shelf() -> Markup:
    """Every game, as a picture of it in play with links to its notebooks."""
    games = [(box, _picture(box)) for box in GAMES.values()]
    return Html(render("ui/home.html", doors=_doors(), games=games))


def _doors() -> list[tuple[str, str, str]]:
    """The ways to a game that has already begun: each one's address, label and small print."""
    doors = [("play/join.ipynb", "Join", "A table or a class, by its code")]
    problems: list[str] = []
    games = resumable(whoever(), problems)
    if problems:
        doors.append(("play/continue.ipynb", "Some games cannot be continued", problems[0]))
    # Only Voila hands a link's query on to the notebook.
    named = games[:_NAMED] if under_voila() else []
    doors += [(game.link, f"Continue {game.title}", game.about) for game in named]
    if len(games) > len(named):
        label = "Continue another" if named else "Continue"
        doors.append(("play/continue.ipynb", label, counted(len(games), "unfinished game")))
    return doors


def _picture(box: Box[Any, Any]) -> Markup:
    game = Game(box, box.prepare(None, 1, None, "auto", {}))
    while game.prompt and game.moves < _MOVES_FOR_A_PICTURE:
        bots.move(game, game.prompt.seat, box.sensible)
    return Markup(box.picture(game.view()))
