"""A seed gives the same moves and events on every machine, and after any change of structure.

After a change that is meant to alter play or its wording: `REWRITE_SEEDED=1 pytest` on this file.
"""

import json
import os
from hashlib import sha256
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.kit import profile
from zombie_nb.engine import bots

PINNED = Path(__file__).with_name("seeded.json")


def fingerprint(game_id, setup, bot):
    game = znb.new_game(game_id, seed=14, **setup)
    bots.play_out(game, dict.fromkeys(range(game.setup.players), game.rules.bots[bot]))
    steps = game.history().forwards()
    entries = [entry for step in steps for entry in step.entries]
    events = [(e.rule, e.text, e.audience, e.also, e.beat) for step in steps for e in step.events]
    digest = sha256(json.dumps([entries, events]).encode()).hexdigest()[:16]
    return f"{game.moves} moves, {game.told} events, {game.result.ending}, {digest}"


@pytest.mark.parametrize("game_id", znb.GAMES)
def test_seeded_games_are_as_they_were(game_id):
    quick = profile(game_id).QUICK
    cases = [(quick[0], "sensible"), *((setup, "random") for setup in quick)]
    now = [fingerprint(game_id, *case) for case in cases]
    pinned = json.loads(PINNED.read_text("utf-8"))
    if os.environ.get("REWRITE_SEEDED"):
        pinned[game_id] = now
        PINNED.write_text(json.dumps(pinned, indent=1) + "\n", "utf-8")
    assert now == pinned[game_id]
