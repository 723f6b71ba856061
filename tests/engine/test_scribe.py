"""A save that is kept up to date in pieces is the save that would be written whole."""

import json
import random

import pytest

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.games import GAMES
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.stored import glimpsed, unpacked
from zombie_nb.storage import scribe
from zombie_nb.storage.loading import loads
from zombie_nb.storage.saves import parse
from zombie_nb.storage.scribe import Scribe


@pytest.mark.parametrize("id", znb.GAMES)
def test_moves_undos_and_redos_leave_the_same_save_here_and_in_the_store(id, data, monkeypatch):
    monkeypatch.setattr(scribe, "MOVES_A_CHAPTER", 3)
    game, luck = znb.new_game(id, 3, seed=2), random.Random(id)
    writer, store, slot = Scribe(game), KeptGames(), None
    for _ in range(40):
        deed = luck.choice(["play", "play", "play", "undo", "redo"])
        for n in range(luck.randrange(1, 6)):
            if deed == "undo" and game.moves:
                game.undo()
            elif deed == "redo" and game.can_redo:
                game.redo()
            elif game.prompt:
                game.play(luck.choice(game.prompt.options))
                game.mid_click += [game.moves - 1] * bool(n and game.moves > 1)
        draft = writer.draft({1: "random"})
        assert draft.text == Scribe(game).draft({1: "random"}).text
        slot = store.keep(slot, "ann", game, draft)
    save = store.fetch(slot.key)[1]
    again, seated = unpacked(save)
    assert Scribe(again).draft(seated).text == draft.text and not again.notice
    assert glimpsed(save.cover).view() == game.view()
    steps = game.history().forwards()
    assert parse(draft.text).history == [entry for step in steps for entry in step.entries]


def test_a_game_that_outgrows_its_limit_opens_after_every_move(monkeypatch):
    monkeypatch.setattr(scribe, "MOVES_A_CHAPTER", 4)
    game = znb.new_game("mall-of-horror", seed=7)
    writer, starts = Scribe(game, 0.008), set()
    while game.moves < 70:
        bots.move(game, game.prompt.seat, game.rules.sensible)
        text = writer.draft().text
        again, _ = loads(text, "the save", GAMES)
        assert len(text) <= 0.008 * 2**20 and again.prompts == game.prompts
        assert "no longer replay" not in again.notice
        starts.add(json.loads(text).get("start", {}).get("moves", 0))
    assert len(starts) > 3
