"""What a user's function is given as a bot."""

import copy
import dataclasses

import pytest

import zombie_nb as znb

pytestmark = pytest.mark.parametrize("game", znb.GAMES)


def short(game):
    return {"rounds": 4} if game in ("zombie-plague", "zombie-mall") else {}


def simulate(game, bot):
    return znb.simulate(game, 1, bots=bot, seed=3, **short(game))


def test_no_view_is_made_for_a_bot_that_reads_none(game, monkeypatch):
    box, made = znb.GAMES[game], []
    real = box.view
    monkeypatch.setattr(box, "view", lambda *args: made.append(args) or real(*args))
    run = simulate(game, lambda view, prompt: prompt.options[-1])
    assert len(made) <= 2 < run.lengths[0]


def test_a_view_or_prompt_that_is_kept_unread_is_still_of_its_own_move(game):
    kept = []
    run = simulate(game, lambda view, prompt: kept.append((view, prompt)) or prompt.options[-1])
    seen, kept = kept[:40], []
    run.game(0)
    for (view, prompt), (real, noted) in zip(seen, kept, strict=False):
        assert view == real and real == view and repr(view) == repr(real)
        assert isinstance(view, type(real)) and dataclasses.replace(view) == real
        assert [o._asdict() for o in prompt.options] == [o._asdict() for o in noted.options]
        assert [o.note for o in copy.deepcopy(prompt).options] == [o.note for o in noted.options]


def test_a_bot_that_asks_the_sensible_one_plays_as_it_does(game):
    def echo(view, prompt, sensible):
        assert sensible() == sensible()
        return sensible()

    quiet = short(game) | ({"talk": False} if game == "mall-of-horror" else {})
    ours, theirs = (znb.simulate(game, 2, bots=b, seed=3, **quiet) for b in (echo, "sensible"))
    assert ours.results == theirs.results and ours.steps == theirs.steps


def test_a_bot_may_take_both_helps_and_keeps_a_default_of_its_own(game):
    played = znb.new_game(game, seed=1)

    def both(view, prompt, world, sensible):
        assert world().view(prompt.seat) == view
        return sensible()

    def own(view, prompt, sensible=-1):
        return prompt.options[sensible]

    assert played.hint(bot=both).option == played.hint().option
    assert played.hint(bot=own).option == played.prompt.options[-1]
    assert played.hint().reason and played.moves == 0


def test_games_and_views_can_be_copied(game):
    played = znb.new_game(game, seed=1)
    view = played.view(0)
    for duplicate in copy.copy, copy.deepcopy:
        other = duplicate(played)
        other.play(other.prompt.options[0])
        assert duplicate(view) == view == played.view(0) and played.moves == 0


def test_each_line_of_a_printed_view_is_what_a_bot_would_write(game):
    played = znb.new_game(game, seed=1)
    played.play_out(until="round")
    view = played.view(0)
    lines = str(view).splitlines()
    assert max(map(len, lines)) <= 100
    for line in (each for each in lines if each.startswith("view")):
        path, _, written = line.partition(" = ")
        value = eval(path, {"view": view})
        assert not isinstance(value, int | str) or written.startswith(repr(value)[:8])
