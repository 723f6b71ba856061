"""Legal hands, the draft, and casting."""

import random
from itertools import combinations

import pytest

import zombie_nb as znb
from tests.games.kit import cited, ids, refused, state_after, state_of
from tests.games.zombie_mall.positions import drafting, mall, player
from zombie_nb.games.zombie_mall.content.cards import CHARACTERS
from zombie_nb.games.zombie_mall.rules import hands


@pytest.mark.rules("card.parts", "draft.keep")
def test_each_player_draws_five_keeps_three_and_returns_the_rest():
    game = znb.new_game("zombie-mall", 2, seed=4)
    assert (len(mall(game).draw.cards), len(state_of(game).characters)) == (5, 67)
    while mall(game).stage == "draft":
        game.play(game.prompt.options[0])
    assert [len(each.cards) for each in mall(game).players] == [3, 3]
    assert len(state_of(game).characters) == 66


@pytest.mark.rules("hand.title", "hand.career", "draft.keep")
def test_illegal_hands_are_refused_with_their_reason():
    game = drafting("Athletic, Athletic, Police Officer, Police Chief, Firefighter")
    assert refused(game, "keep:athletic+athletic+firefighter") == "hand.title"
    assert refused(game, "keep:athletic+police-chief+police-officer") == "hand.career"
    assert refused(game, "keep:athletic+firefighter") == "draft.keep"
    assert refused(game, "keep:athletic+firefighter+nurse") == "draft.keep"
    assert ids(game) == [
        "keep:athletic+firefighter+police-chief",
        "keep:athletic+firefighter+police-officer",
        "redraw",
    ]


@pytest.mark.rules("draft.forced")
def test_with_four_forced_cards_the_player_picks_among_them():
    game = drafting("Lazy, Stoner, Handicapped, Sleazy Exec., Nurse")
    assert len(ids(game)) == 4 + 1
    assert not any("nurse" in id for id in ids(game))
    assert refused(game, "keep:lazy+nurse+stoner") == "draft.forced"


@pytest.mark.rules("draft.priority")
def test_a_forced_card_gives_way_to_a_scenario_card():
    game = drafting("Sleazy Exec., Thief, Athletic, Teacher", "Lost Kid")
    assert ids(game) == ["keep:athletic+thief", "redraw"]
    game.play("keep:athletic+thief")
    assert "draft.priority" in cited(game)


def test_a_forced_card_gives_way_to_a_legal_hand():
    game = drafting("Sleazy Exec., Scout, Lost Kid, Little Leaguer, Teacher")
    assert ids(game) == ["keep:little-leaguer+lost-kid+scout", "redraw"]


@pytest.mark.rules("draft.redraw")
def test_a_redraw_is_taken_before_the_old_cards_go_back():
    game = drafting("Terrorist, Thief, Nurse, Lucky, Scout", draws="lazy janitor athletic teacher")
    game.play("redraw")
    during = state_after(game, "draft.redraw")
    assert (during.characters.bag["terrorist"], len(during.characters)) == (0, 72 - 9)
    assert mall(game).draw.cards == ("lazy", "janitor", "athletic", "teacher")
    assert len(state_of(game).characters) == 72 - 4


@pytest.mark.rules("draft.redraw")
def test_at_three_cards_a_player_swaps_until_the_hand_is_legal():
    game = drafting("Lucky, Thief, Nurse, Lazy", draws="scout teacher lucky retired janitor")
    game.play("redraw")
    assert set(ids(game)) == {"swap:scout", "swap:teacher"}
    assert refused(game, "redraw") == "draft.redraw"
    game.play("swap:teacher")
    game.play("swap:retired")
    assert set(player(game).cards) == {"scout", "lucky", "janitor"}


def test_a_refill_after_a_redraw_goes_back_up_to_four():
    game = drafting("Thief, Thief, Thief, Lucky", draws="nurse scout")
    game.play("refill:lucky+thief")
    assert mall(game).draw.cards == ("lucky", "thief", "nurse", "scout")


def test_without_the_draft_players_hold_their_scenario_cards_alone():
    game = znb.new_game("zombie-mall", 3, scenario="push", draft=False)
    game.play("cast:mother")
    game.play("cast:coach")
    assert [each.cards for each in mall(game).players] == [("pregnant",), ("lamaze-coach",), ()]


def test_a_hand_is_refused_exactly_when_it_is_not_offered():
    deck = [id for id, card in CHARACTERS.items() for _ in range(card.copies)]
    rng = random.Random(1)
    for _ in range(300):
        drawn = tuple(rng.sample(deck, 5))
        offered = hands.best_sets((), drawn)
        for kept in combinations(sorted(drawn), 3):
            assert (hands.why_not((), drawn, kept) is None) == (kept in offered)


@pytest.mark.parametrize(
    ("cards", "who"),
    [
        ("nurse lazy army-officer", "Lazy Nurse and Army Officer"),
        ("retired handicapped obnoxious", "Retired, Handicapped, Obnoxious Shopper"),
        ("", "Shopper"),
    ],
)
def test_a_hand_names_a_character(cards, who):
    assert hands.character(tuple(cards.split())) == who
