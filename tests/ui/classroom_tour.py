"""Prints all that a game's pages show. Run as a process of its own: the switch is read once."""

import json
import random
import re
import sys
from base64 import b64decode
from functools import partial

from ipycanvas.canvas import _CANVAS_MANAGER, COMMANDS

import zombie_nb as znb
from tests.ui.driver import Driver, walk
from tests.ui.test_guide import GuideDriver
from zombie_nb.teaching.guides import modes_of, pages_of
from zombie_nb.ui.guide.app import RULES, TABS
from zombie_nb.ui.odds.lab import Lab

WORDY = {
    "description",
    "tooltip",
    "value",
    "_options_labels",
    "spoken",
    "alternative",
    "text",
    "game",
}
shown = set()


def read_canvas(batch, _=()):
    # Joined, to catch a label that is wrapped over two lines.
    shown.add(" ".join(each[1][0] for each in batch if each[0] == COMMANDS["fillText"]))


def look(root):
    for widget in walk(root):
        if "znb-style" not in widget._dom_classes:
            for name in WORDY & set(widget.keys):
                text = str(getattr(widget, name))
                for file in re.findall(r'data:(?:text/html|image/svg\+xml);base64,([^"]*)', text):
                    shown.add(b64decode(file).decode())
                shown.add(text)


def play(game, moves):
    bots = dict.fromkeys(range(1, game.setup.players), "random")
    table, rng = Driver(game, bots), random.Random(1)
    for label in "How to play", "Close", "New game", "Close", "Odds: off":
        table.press(label)
        look(table.table)
    for _ in range(moves):
        if table.mode == "over":
            break
        if "Hint" in table.labels("extras"):
            table.press("Hint")
            look(table.table)
        rng.choice(table.buttons("choices")).click()
        look(table.table)


def learn(game):
    guide = GuideDriver(game)
    for page in pages_of(game, guide.table._players.value):
        guide.table._guard(partial(guide.walk.show, page))
        look(guide.table)
        if page.task:
            guide.press("Show me")
            look(guide.table)
    for mode in guide.table._mode.options:
        guide.table._mode.value = mode
        for tab in TABS[1:-1]:
            guide.press(tab)
            look(guide.table)
            while tab == RULES and not guide.table._lookup._later.disabled:
                guide.press("More")
                look(guide.table)


def ask(game):
    for question in znb.GAMES[game].questions:
        look(Lab(f"{game}/{question.name}"))


if __name__ == "__main__":
    _CANVAS_MANAGER._send_custom = read_canvas
    depth, *games = sys.argv[1:]
    for game in games:
        setups = list(modes_of(game, znb.GAMES[game].usual_players).values())
        for setup in setups if depth == "full" else setups[:1]:
            play(znb.new_game(game, seed=1, **setup.options), 400 if depth == "full" else 8)
        if depth == "full":
            learn(game)
            ask(game)
    print(json.dumps(sorted(shown)))
