import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import GUARDS, SPREAD, game_at, vote


def said(game, seat):
    return [remark.id for remark in game.remarks(seat)]


def records(game):
    return [(player.kept, player.broken) for player in game.view().mall.players]


@pytest.mark.rules("vote.talk", "talk.word")
def test_claims_are_judged_when_the_cover_comes_off():
    game = game_at("phase = destinations", SPREAD, dice=[(1, 1, 3, 6)])
    prompts = game.prompts
    game.say("claim:1:2", 0)
    game.say("claim:1:2", 1)
    game.say("claim:6:0", 1)
    assert game.events()[0].text == "Red: “Two are coming to the Restroom.”"
    assert game.prompts == prompts
    assert said(game, 1) == []
    with pytest.raises(znb.IllegalMove, match="Red cannot say"):
        game.say("claim:1:0", 0)
    for seat in range(4):
        game.play("go:5", seat)
    assert records(game) == [(1, 0), (0, 1), (0, 0), (0, 0)]


def test_a_broken_deal_is_remembered_by_the_one_it_was_made_with():
    game = game_at(
        "phase = attack", "Restroom: Red Pin-Up, Blue Pin-Up, Green Pin-Up, 3 zombies", GUARDS
    )
    assert said(game, 3) == []
    game.say("offer:1", 0)
    assert game.events()[-1].text == "Red: “Vote with me against Blue.”"
    assert {"deal:1", "no-deal:1"} <= set(said(game, 2))
    game.say("deal:1", 2)
    vote(game, {0: 1, 1: 0, 2: 0})
    assert records(game)[:3] == [(1, 0), (0, 0), (0, 1)]
    assert game.view().mall.players[0].grudges.count(2) == 2


@pytest.mark.parametrize(
    ("ballot", "given_to", "record"), [(0, 1, (1, 0)), (0, 2, (0, 1)), (1, 2, (0, 0))]
)
def test_the_gift_is_owed_only_to_a_voter_who_did_their_part(ballot, given_to, record):
    game = game_at(
        "phase = truck", "Parking Lot: Red Gunman, Blue Pin-Up", GUARDS, draws=["threat"] * 3
    )
    game.say("bribe:1", 0)
    vote(game, {0: 0, 1: ballot})
    game.play("keep:threat")
    game.play(f"give:threat:{given_to}")
    assert records(game)[0] == record


def test_talk_can_be_undone_and_switched_off():
    game = game_at("phase = destinations", SPREAD)
    before = game.view()
    game.say("claim:1:2", 0)
    game.undo()
    assert game.view() == before
    assert said(game_at("phase = destinations", SPREAD, talk=False), 0) == []
