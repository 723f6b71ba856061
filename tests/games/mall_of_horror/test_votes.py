import pytest

from tests.games.kit import cited, ids, refused, state_after, state_of
from tests.games.mall_of_horror.positions import GUARDS, game_at, vote


def election(*lines):
    return game_at("phase = chief", GUARDS, *lines)


def weights(game):
    return dict(game.view().mall.vote.weights)


@pytest.mark.rules("vote.weight", "vote.ballot", "chief.vote")
def test_a_gunman_outvotes_one_other_and_ballots_are_secret_until_all_are_in():
    game = election("Security HQ: Red Pin-Up, Blue Gunman")
    assert weights(game) == {0: 1, 1: 2}
    before = game.view(0), game.events(0), game.prompts[0]
    game.play("vote:1", 1)
    assert (game.view(0), game.events(0), game.prompts[0]) == before
    assert refused(game, "vote:2") == "vote.ballot"
    assert refused(game, "vote:0", 1) is None
    game.play("vote:0")
    assert (game.view().mall.chief, game.view().mall.elected) == (1, True)


@pytest.mark.rules("vote.unopposed")
def test_nobody_abstains_and_a_sole_candidate_needs_no_ballot():
    assert refused(election("Security HQ: Red Pin-Up, Blue Gunman"), "pass") == "vote.unopposed"
    game = election("Security HQ: Green Pin-Up, Green Gunman")
    assert game.view().mall.chief == 2
    assert "vote.ballot" not in cited(game)


@pytest.mark.rules("vote.revote")
def test_a_revote_is_among_the_tied_and_outsiders_count_even_when_out():
    game = game_at(
        "phase = truck",
        "Parking Lot: Red Gunman, Blue Gunman, Green Pin-Up",
        "Supermarket: Red Tough Guy, Blue Tough Guy, Yellow Tough Guy",
        players=5,
    )
    vote(game, {0: 0, 1: 1, 2: 2})
    assert game.view().mall.players[4].out
    assert weights(game) == {0: 2, 1: 2, 2: 1, 3: 1, 4: 1}
    assert refused(game, "vote:2", 2) == "vote.revote"
    vote(game, {0: 0, 1: 1, 2: 0, 3: 1, 4: 1})
    assert game.view().searcher == 1


@pytest.mark.rules("vote.cards", "card.threat", "card.spent")
def test_the_lap_starts_with_the_chief_and_allows_any_number_of_cards():
    game = election(
        "chief = Blue",
        "Security HQ: Red Pin-Up, Blue Gunman",
        "Red: 2 Threats, Sprint; Blue: Security Camera; Yellow: Security Camera",
    )
    assert game.prompt.lap == (1, 3, 0)
    assert ids(game) == ["pass"]
    game.play("pass")
    game.play("pass")
    game.play("play:threat")
    game.play("play:threat")
    assert refused(game, "play:sprint") == "card.sprint"
    assert refused(game, "play:hidden:pin-up") == "card.hidden"
    game.play("pass")
    assert weights(game) == {0: 3, 1: 2}
    assert state_of(game).mall.spent == ["threat", "threat"]
    assert len(state_of(game).deck) == 16


@pytest.mark.rules("vote.cards-who")
def test_an_outsiders_threat_counts_only_in_the_revote_and_no_cards_come_between():
    game = election("Security HQ: Red Pin-Up, Blue Pin-Up", "Green: 2 Threats")
    game.play("play:threat")
    game.play("pass")
    assert weights(game) == {0: 1, 1: 1}
    vote(game, {0: 0, 1: 1})
    assert weights(game) == {0: 1, 1: 1, 2: 2, 3: 1}


def test_a_threat_lasts_through_the_revote_and_no_further():
    game = game_at(
        "phase = truck",
        "Parking Lot: Red Pin-Up, Blue Gunman",
        "Security HQ: Red Gunman, Blue Pin-Up",
        GUARDS,
        "Red: Threat",
    )
    game.play("play:threat")
    vote(game, {0: 0, 1: 1})
    assert weights(game)[0] == 2
    vote(game, {0: 0, 1: 1, 2: 0, 3: 1})
    assert weights(game) == {0: 2, 1: 1}


@pytest.mark.rules("card.hidden", "vote.hidden-outsider")
def test_a_player_who_is_all_hidden_neither_votes_nor_stands():
    game = election("Security HQ: Red Pin-Up, Blue Pin-Up, Green Gunman", "Green: Hidden, Threat")
    game.play("play:hidden:gunman")
    game.play("play:threat")
    assert weights(game) == {0: 1, 1: 1}
    assert refused(game, "vote:2") == "card.hidden"
    vote(game, {0: 0, 1: 1})
    assert weights(game) == {0: 1, 1: 1, 3: 1}


@pytest.mark.rules("card.hidden-details")
def test_where_all_are_hidden_no_vote_chooses_anybody():
    game = election("Security HQ: Blue Pin-Up", "Blue: Hidden")
    game.play("play:hidden:pin-up")
    assert (game.view().mall.chief, game.view().mall.elected) == (0, False)


def test_weapons_and_hardware_wait_for_an_attack():
    game = election("Security HQ: Red Pin-Up, Blue Pin-Up, 1 zombie", "Red: Hardware, Big Weapon")
    assert refused(game, "play:hardware") == "card.hardware"
    assert refused(game, "play:big-weapon") == "card.weapon"


@pytest.mark.rules("chief.vote")
def test_after_a_second_tie_or_in_a_condemned_hq_nobody_is_elected():
    game = election("chief = Green", "Security HQ: Red Pin-Up, Blue Pin-Up")
    vote(game, {0: 0, 1: 1})
    vote(game, {0: 0, 1: 1, 2: 0, 3: 1})
    assert (game.view().mall.chief, game.view().mall.elected) == (2, False)
    assert not election("Security HQ: closed").view().mall.elected


@pytest.mark.rules("chief.empty")
def test_an_empty_hq_elects_nobody_but_an_unopposed_chief_is_elected():
    assert not election().view().mall.elected
    assert election("Security HQ: Red Pin-Up").view().mall.elected


@pytest.mark.rules("truck.vote", "truck.search")
def test_the_searcher_keeps_one_gives_one_and_buries_one():
    game = game_at(
        "phase = truck", "Parking Lot: Blue Pin-Up", GUARDS, draws=["threat", "sprint", "hidden"]
    )
    assert game.view(1).found == ("threat", "sprint", "hidden")
    assert game.view(0).found == ()
    game.play("keep:sprint")
    assert refused(game, "give:threat:1") == "truck.search"
    game.play("give:hidden:3")
    state = state_of(game)
    assert (state.hands, state.deck.under) == ([[], ["sprint"], [], ["hidden"]], ["threat"])
    told = [" ".join(event.text for event in game.events(seat)) for seat in (0, 3)]
    assert not any(card in told[0] for card in ("Threat", "Sprint", "Hidden"))
    assert "Hidden" in told[1] and "Sprint" not in told[1]


def test_three_of_a_kind_are_still_asked_about_since_skipping_would_tell():
    game = game_at("phase = truck", "Parking Lot: Blue Pin-Up", GUARDS, draws=["threat"] * 3)
    assert ids(game) == ["keep:threat"]


@pytest.mark.rules("truck.vote")
def test_nobody_searches_after_a_second_tie_or_with_an_empty_deck():
    game = game_at("phase = truck", "Parking Lot: Red Pin-Up, Blue Pin-Up", GUARDS)
    vote(game, {0: 0, 1: 1})
    vote(game, {0: 0, 1: 1, 2: 0, 3: 1})
    assert game.view().deck == 21
    game = game_at("phase = truck, deck = []", "Parking Lot: Red Pin-Up, Blue Pin-Up", GUARDS)
    assert game.prompt.rule == "destination.secret"


@pytest.mark.rules("truck.short")
def test_a_short_deck_gives_what_it_has():
    game = game_at(
        "phase = truck, deck = [Threat, Sprint]",
        "Parking Lot: Blue Pin-Up",
        "Supermarket: Red Tough Guy, Blue Tough Guy, Green Tough Guy",
    )
    game.play("keep:threat")
    assert refused(game, "give:sprint:3") == "truck.short"
    game.play("give:sprint:0")
    assert state_of(game).hands == [["sprint"], ["threat"], [], []]
    assert state_of(
        game_at("phase = truck, deck = [Sprint]", "Parking Lot: Blue Pin-Up", GUARDS)
    ).hands[1] == ["sprint"]
    assert "truck.short" in cited(game_at("phase = truck", GUARDS))


def test_with_nobody_to_give_to_the_gift_goes_under_the_deck():
    game = game_at(
        "phase = truck, chief = Blue",
        "Restroom: Blue Tough Guy",
        "Parking Lot: Blue Pin-Up",
        draws=["threat", "sprint", "hidden"],
    )
    game.play("keep:sprint")
    assert state_after(game, "truck.short", -1).deck.under == ["threat", "hidden"]
