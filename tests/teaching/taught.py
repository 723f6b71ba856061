"""The games that have a guide."""

from importlib import import_module
from importlib.util import find_spec

import zombie_nb as znb
from tests.games.kit import folder

TAUGHT = [game for game in znb.GAMES if find_spec(f"zombie_nb.games.{folder(game)}.guide")]


def searches(game):
    return import_module(f"tests.games.{folder(game)}.searches").SEARCHES
