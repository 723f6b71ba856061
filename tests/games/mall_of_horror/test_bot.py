import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import game_at, position, start
from zombie_nb.engine import bots

BOX = znb.GAMES["mall-of-horror"]
REST = {6: "0T 1T 2T 3T"}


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
        rooms = {4: "0P", 2: "1P 1T 2P 2T", 6: "3T 3P 3G 1G 2G"}
        game = game_at("approach", rooms, elected=True, dice=[(doomed,) * 4])
        option, reason = advice(game, 0)
        assert option.id != f"go:{doomed}"
        assert "dice that you saw" in reason


def test_it_believes_an_honest_chief_and_not_a_known_liar():
    def destination(claim, kept, broken):
        state = position("approach", {4: "1P", 2: "0P 2P", 6: "0T 2T 3T"}, elected=True, closed=[3])
        state.mall.players[0].kept, state.mall.players[0].broken = kept, broken
        game = start(state)
        game.play("go:4")
        if claim:
            game.say(claim, 0)
        return advice(game, 1).option.value

    usual = destination(None, 0, 0)
    assert destination(f"claim:{usual}:4", kept=5, broken=0) != usual
    assert destination(f"claim:{usual}:4", kept=0, broken=200) == usual


def test_it_joins_an_offer_and_otherwise_pays_back_a_grudge():
    state = position("attack", {3: "0P 1P 2P", **REST}, turn=1, zombies={3: 3})
    state.mall.players[2].grudges = [0]
    game = start(state)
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
        ("hardware big-weapon", 2, "play:hardware"),
        ("small-weapon big-weapon", 2, "play:small-weapon"),
        ("small-weapon hidden", 5, "play:hidden:pin-up"),
        ("small-weapon", 5, "pass"),
    ],
)
def test_it_spends_the_least_card_that_saves_it(hand, zombies, card):
    game = game_at("attack", {1: "0P 1G", **REST}, turn=1, zombies={1: zombies}, hands={0: hand})
    assert advice(game, 0).option.id == card
