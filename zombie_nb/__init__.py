"""Play zombie board games, learn their rules and work out their odds, in Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from zombie_nb import pages
from zombie_nb.api import load, new_game, odds, position, sample
from zombie_nb.engine.errors import IllegalMove, ZombieError
from zombie_nb.games import GAMES
from zombie_nb.simulation.simulating import simulate

if TYPE_CHECKING:
    from zombie_nb.teaching.lessons import pictures
    from zombie_nb.teaching.lessons.question import Question
    from zombie_nb.ui.lessons.lesson import Lesson
    from zombie_nb.ui.table.widget import Table

__all__ = [
    "GAMES",
    "IllegalMove",
    "Lesson",
    "Question",
    "Table",
    "ZombieError",
    "load",
    "new_game",
    "odds",
    "pages",
    "pictures",
    "position",
    "sample",
    "simulate",
]

# These load only when asked for, so that scripts and workers start quickly.
_LATER = {
    "Lesson": "ui.lessons.lesson",
    "Question": "teaching.lessons.question",
    "Table": "ui.table.widget",
}


def __getattr__(name: str) -> Any:
    if name == "pictures":
        return import_module("zombie_nb.teaching.lessons.pictures")
    if name in _LATER:
        return getattr(import_module(f"zombie_nb.{_LATER[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
