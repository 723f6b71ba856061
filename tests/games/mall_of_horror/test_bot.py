from dataclasses import replace

import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import GUARDS, game_at
from zombie_nb.engine import bots
from zombie_nb.engine.game import Game
from zombie_nb.engine.imagining import Knowledge

BOX = znb.GAMES["mall-of-horror"]


def advice(game, seat):
    return bots.advice(game, seat, BOX.sensible)


def wins_among_random_bots(games):
    wins = 0
    for seed in range(games):
        game = znb.new_game("mall-of-horror", players=4, seed=seed)
        bots.play_out(game, dict.fromkeys(range(4), bots.RANDOM) | {seed % 4: BOX.sensible})
        wins += game.result.winners == (seed % 4,)
    return wins / games


def test_it_beats_random_bots():
    assert wins_among_random_bots(24) >= 0.45


@pytest.mark.full
def test_its_win_rate_over_400_games():
    rate = wins_among_random_bots(400)
    print(f"One sensible bot among three random ones wins {rate:.1%} outright.")
    assert rate >= 0.45


def test_every_choice_comes_with_one_sentence():
    game = znb.new_game("mall-of-horror", players=5, seed=1)
    while game.prompt:
        option, reason = advice(game, game.prompt.seat)
        assert reason.startswith(f"{option.label}: ")
        assert reason.endswith(".") and reason.count(". ") == 0
        game.play(option)


def test_it_avoids_the_room_that_it_has_seen_the_zombies_head_for():
    for doomed in 1, 3, 5:
        game = game_at(
            "phase = approach, elected, closed = []",
            "Cachou: Blue Pin-Up, Blue Tough Guy, Green Pin-Up, Green Tough Guy",
            "Parking Lot: Red Pin-Up",
            "Supermarket: Yellow Tough Guy, Yellow Pin-Up, Yellow Gunman",
            "Supermarket: Blue Gunman, Green Gunman",
            dice=[(doomed,) * 4],
        )
        option, reason = advice(game, 0)
        assert option.id != f"go:{doomed}"
        assert "dice that you saw" in reason


def test_it_believes_an_honest_chief_and_not_a_known_liar():
    def destination(claim, kept, broken):
        game = game_at(
            "phase = approach, elected, closed = [Megatoys]",
            "Cachou: Red Pin-Up, Green Pin-Up",
            "Parking Lot: Blue Pin-Up",
            "Supermarket: Red Tough Guy, Green Tough Guy, Yellow Tough Guy",
            f"Red: word kept = {kept}, word broken = {broken}",
        )
        game.play("go:4")
        if claim:
            game.say(claim, 0)
        return advice(game, 1).option.value

    usual = destination(None, 0, 0)
    assert destination(f"claim:{usual}:4", kept=5, broken=0) != usual
    assert destination(f"claim:{usual}:4", kept=0, broken=200) == usual


def test_it_joins_an_offer_and_otherwise_pays_back_a_grudge():
    game = game_at(
        "phase = attack",
        "Megatoys: Red Pin-Up, Blue Pin-Up, Green Pin-Up, 3 zombies",
        GUARDS,
        "Green: grudges = [Red]",
    )
    assert advice(game, 2).option.id == "vote:0"
    assert "crossed you" in advice(game, 2).reason
    game.say("offer:1", 0)
    assert bots.next_remark(game, {2: BOX.sensible}) == ("deal:1", 2)


def test_among_themselves_bots_make_keep_and_break_their_word():
    told = []
    for seed in range(6):
        game = znb.new_game("mall-of-horror", players=5, seed=seed)
        bots.play_out(game, dict.fromkeys(range(5), BOX.sensible))
        told += [event.text for event in game.events()]
    for deed in "Vote with me", "Deal", "told the truth", "did not tell the truth", "promised":
        assert any(deed in text for text in told), deed


@pytest.mark.parametrize(
    ("hand", "zombies", "card"),
    [
        ("Hardware, Big Weapon", 2, "play:hardware"),
        ("Small Weapon, Big Weapon", 2, "play:small-weapon"),
        ("Small Weapon, Hidden", 5, "play:hidden:pin-up"),
        ("Small Weapon", 5, "pass"),
    ],
)
def test_it_spends_the_least_card_that_saves_it(hand, zombies, card):
    game = game_at(
        "phase = attack",
        f"Restroom: Red Pin-Up, Blue Gunman, {zombies} zombies",
        GUARDS,
        f"Red: {hand}",
    )
    assert advice(game, 0).option.id == card


def test_the_thoughtful_bot_gives_its_figures_from_what_its_seat_knows():
    game = znb.new_game("mall-of-horror", 4, seed=1)
    game.play_out(until=lambda now: now.prompt and now.prompt.rule == "destination.secret")
    option, reason = game.hint(bot="thoughtful")
    assert option in game.prompt.options and reason.count("% after") == 4
    # With the same luck, a game that differs only in others' secrets gets the same advice.
    setup, world = Knowledge(game.runner, game.prompt.seat).imagine(5)
    assert Game(BOX, replace(setup, seed=1), world).hint(bot="thoughtful") == (option, reason)
