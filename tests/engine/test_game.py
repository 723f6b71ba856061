import gc
import os
import subprocess
import sys

import pytest

import zombie_nb as znb
from tests.engine.pasts import without_its_past
from zombie_nb.engine import bots
from zombie_nb.games.mall_of_horror.rules.phases import opening


def new(**setup):
    return znb.new_game("mall-of-horror", **{"players": 4, "seed": 7, **setup})


def played(game, moves=10**6):
    while game.prompt and game.moves < moves:
        game.play(game.prompt.options[-1])
    return game


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"players": 2}, "players must be a whole number from 3 to 6, not 2"),
        ({"players": "4.5"}, "not '4.5'"),
        ({"players": True}, "not True"),
        ({"seed": 1.5}, "seed must be a whole number"),
        ({"dice": "real"}, "dice must be 'auto' or 'manual'"),
        ({"tlak": True}, "no option of Mall of Horror called 'tlak'. Did you mean 'talk'"),
        ({"talk": "perhaps"}, "talk must be True or False"),
        ({"talk": None}, "talk must be True or False"),
        ({"names": "Ann"}, "names must be a list"),
        ({"names": ["Ann"]}, "4 players but 1 names"),
        ({"names": ["Ann", "ann", "", ""]}, "Two players are called"),
        ({"names": ["x" * 17, "", "", ""]}, "over 16 letters"),
        ({"names": ["a\0", "", "", ""]}, "cannot be shown"),
    ],
)
def test_a_bad_setup_names_its_cause(setup, cause):
    with pytest.raises(znb.ZombieError, match=cause):
        new(**setup)


def test_an_unknown_game_is_a_zombie_error_and_the_registry_is_a_true_mapping():
    with pytest.raises(znb.ZombieError, match="Did you mean 'mall-of-horror'"):
        znb.new_game("mall of horrors")
    assert "chess" not in znb.GAMES
    assert znb.GAMES.get("chess") is None
    assert znb.GAMES["mall-of-horror"].players == range(3, 7)


def test_names_set_the_player_count_and_blanks_become_colours():
    game = znb.new_game("mall-of-horror", names=[" Zoë  B ", "", "Cy"])
    assert game.setup.names == ("Zoë B", "Blue", "Cy")


@pytest.mark.parametrize("move", ["nonsense", "", None, 3.5, ["pass"], 0])
def test_a_bad_move_is_illegal_and_changes_nothing(move):
    game = new()
    before = game.describe(0), game.prompt
    with pytest.raises(znb.IllegalMove):
        game.play(move)
    assert (game.describe(0), game.prompt) == before


def test_bad_seats_and_moves_out_of_turn_say_so():
    game = new()
    for ask in game.view, game.events, game.describe, lambda seat: game.play("pass", seat):
        for seat in -1, 4, "Red":
            with pytest.raises(znb.ZombieError, match="seat must be a whole number from 0 to 3"):
                ask(seat)
    with pytest.raises(znb.IllegalMove, match=r"Green has nothing to answer.*Red \(seat 0\)"):
        game.play("pass", seat=2)
    with pytest.raises(znb.IllegalMove, match="game is over"):
        played(game).play("pass")


def test_undo_goes_back_to_the_start_and_redo_to_the_end():
    game, seen = new(), []
    while game.prompt:
        seen.append((game.prompts, game.describe(0)))
        game.play(game.prompt.options[0])
    result, log = game.result, game.events(1)
    with pytest.raises(znb.ZombieError, match="no move to redo"):
        game.redo()
    for earlier in reversed(seen):
        game.undo()
        assert (game.prompts, game.describe(0)) == earlier
    with pytest.raises(znb.ZombieError, match="no move to undo"):
        game.undo()
    for _ in seen:
        game.redo()
    assert (game.result, game.events(1)) == (result, log)


def test_another_move_after_undo_meets_the_same_roll_and_ends_the_redo():
    game = new()
    game.play(game.prompt.options[0])
    roll = game.events()[-1]
    game.undo()
    game.play(game.prompt.options[-1])
    assert game.events()[-1] == roll
    with pytest.raises(znb.ZombieError):
        game.redo()


def test_hints_and_odds_change_no_later_roll():
    quiet, curious = new(), new()
    while quiet.prompt:
        bots.advice(curious, curious.prompt.seat, curious.rules.bots["random"])
        znb.sample("mall-of-horror/arrivals", trials=1)
        for game in quiet, curious:
            game.play(game.prompt.options[0])
    assert quiet.events(0) == curious.events(0)


def test_a_view_is_read_only_and_stays_as_it_was():
    game = played(new(), 20)
    view, description = game.view(0), game.describe(0)
    with pytest.raises(AttributeError):
        view.hand = ()
    with pytest.raises(AttributeError, match="read-only"):
        view.mall.characters[0].at = 3
    with pytest.raises(TypeError):
        view.mall.zombies[1] = 9
    played(game)
    assert description.startswith(game.rules.describe(view))


def test_a_rule_that_raises_leaves_the_game_as_it_was(monkeypatch):
    game = new()
    before = game.describe(0), game.prompt, game.events(0)
    with monkeypatch.context() as patch:
        patch.setattr(opening, "whose", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            game.play(game.prompt.options[0])
    assert (game.describe(0), game.prompt, game.events(0)) == before
    assert played(game).result


def test_manual_dice_ask_for_every_card_and_die():
    game = new(dice="manual")
    assert (game.prompt.seat, game.prompt.secret) == (0, True)
    for _ in range(3):
        game.play("threat")
    assert [option.id for option in game.prompt.decoys] == ["threat"]
    with pytest.raises(znb.IllegalMove, match="No Threat is left"):
        game.play("threat")
    game.play("sprint")
    with pytest.raises(znb.IllegalMove, match="'7' is not an answer"):
        game.play(7)
    game.play(6)
    game.play("1")
    assert game.view(3).hand == ("sprint",)
    assert "You rolled 1 and 6" in game.prompt.text


def run(code, **env):
    command = [sys.executable, "-c", f"import sys, zombie_nb as znb\n{code}"]
    return subprocess.check_output(command, env={**os.environ, **env}, text=True)


def test_games_and_bots_are_the_same_whatever_the_hash_seed():
    code = """
import hashlib
from zombie_nb.engine import bots
for id, box in znb.GAMES.items():
    game = znb.new_game(id, seed=3)
    while game.prompt and game.moves < 300:
        bots.move(game, game.prompt.seat, box.sensible)
    print(hashlib.sha256(repr(game.events(0)).encode()).hexdigest())
"""
    assert run(code, PYTHONHASHSEED="1") == run(code, PYTHONHASHSEED="2")


def test_importing_and_playing_loads_no_widgets():
    code = "znb.new_game('mall-of-horror'); print({'ipywidgets', 'matplotlib'} & set(sys.modules))"
    assert run(code).strip() == "set()"


def test_a_name_stays_text_in_the_picture():
    picture = new(names=["<b>&\"'", "", "", ""])._repr_svg_()
    assert "<b>" not in picture
    assert "&lt;b&gt;&amp;" in picture


@pytest.mark.parametrize("id", znb.GAMES)
def test_a_long_past_adds_no_work_to_a_fork_or_an_undo(id):
    def calls(game):
        made = []
        gc.collect()  # or it might call something in the middle
        sys.setprofile(lambda frame, event, _: made.append(event) if event == "call" else None)
        try:
            game.fork(), game.undo(), game.redo()
        finally:
            sys.setprofile(None)
        return len(made)

    game = znb.new_game(id, seed=1)
    bots.play_out(game, dict.fromkeys(range(game.setup.players), bots.RANDOM))
    game.undo()
    short = without_its_past(game)
    assert len(game.history().forwards()) > 10 * len(short.history().forwards())
    calls(game)  # fills the rules' caches
    assert calls(game) == calls(short)
