"""Play zombie board games, learn their rules and work out their odds, in Jupyter."""

from typing import TYPE_CHECKING, Any

from zombie_nb import pages
from zombie_nb.api import load, new_game, odds, position, sample
from zombie_nb.engine.errors import IllegalMove, ZombieError
from zombie_nb.games import GAMES
from zombie_nb.simulation.simulating import simulate

if TYPE_CHECKING:
    from zombie_nb.ui.table.widget import Table

__all__ = [
    "GAMES",
    "IllegalMove",
    "Table",
    "ZombieError",
    "load",
    "new_game",
    "odds",
    "pages",
    "position",
    "sample",
    "simulate",
]


def __getattr__(name: str) -> Any:
    # The widgets load only when asked for, so that scripts and workers start quickly.
    if name == "Table":
        from zombie_nb.ui.table.widget import Table

        return Table
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
