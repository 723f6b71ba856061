from fractions import Fraction

import pytest

from tests.games.kit import cited, ids, refused, state_after, state_of
from tests.games.mall_of_horror.positions import game_at, position, start, vote, where
from zombie_nb.games.mall_of_horror.state import EATEN

#: Out of harm's way, and enough of them that the game goes on.
SAFE = {2: "0T 1T 2T 3T", 5: "3P"}


def attack(rooms, zombies, **details):
    return game_at("attack", {**SAFE, **rooms}, turn=1, zombies=zombies, **details)


def dead(game):
    first = game.history().forwards()[0].snapshot.state
    return len(first.mall.alive()) - len(state_of(game).mall.alive())


@pytest.mark.rules("attack.crowd")
@pytest.mark.parametrize(
    ("rooms", "drawn"),
    [
        ({6: "0T 1T 2T 3T", 1: "0P 1P", 3: "2P"}, {6: 1, 1: 1}),
        ({6: "0T 1T 2T 3T 0P"}, {6: 2}),
        ({6: "0T 1T 0P 2P", 3: "2T 3T 1P 1G"}, {6: 1}),
        ({6: "0T 1T 0P", 3: "2T 3T 1P 1G"}, {3: 1}),
        ({6: "0T 1T 2T", 3: "3T 1G"}, {6: 1}),
    ],
)
def test_crowds_and_pin_ups_draw_zombies_unless_tied(rooms, drawn):
    game = game_at("crowd", rooms)
    after = game.history().forwards()[1].snapshot.state.mall
    assert {at: zombies for at, zombies in after.zombies.items() if zombies} == drawn


@pytest.mark.rules("attack.break-in", "attack.victim", "attack.fed")
def test_zombies_equal_to_the_strength_get_in_eat_one_and_leave():
    game = attack({1: "0P 0G 1G"}, {1: 3})
    vote(game, {0: 0, 1: 0})
    assert ids(game) == ["lose:pin-up", "lose:gunman"]
    assert refused(game, "lose:tough-guy") == "attack.victim"
    game.play("lose:gunman")
    assert (where(game.view(), "0G"), dead(game), game.view().mall.zombies[1]) == (EATEN, 1, 0)


def test_one_zombie_too_few_or_an_empty_room_leaves_them_outside():
    game = attack({1: "0P 0G 1G"}, {1: 2, 3: 5, 2: 7})
    assert dead(game) == 0
    assert [game.view().mall.zombies[n] for n in (1, 2, 3)] == [2, 7, 5]


def test_locations_are_attacked_in_order():
    game = attack({6: "0P", 1: "1P", 3: "2P"}, {6: 1, 1: 1, 3: 1})
    eaten = [event.detail.at for event in game.events() if event.rule == "attack.victim"]
    assert eaten == [1, 3, 6]


MARKET = {6: "0P 0G 1P 1G 2P 2G"}


@pytest.mark.rules("attack.supermarket", "card.hardware")
def test_exactly_four_get_into_the_supermarket_despite_hardware():
    assert dead(attack(MARKET, {6: 3})) == 0
    game = attack(MARKET, {6: 4}, hands={0: "hardware"})
    assert game.prompt.options[1].warning
    game.play("play:hardware")
    assert game.prompt.rule == "vote.ballot"


@pytest.mark.rules("card.weapon", "attack.cards")
def test_a_weapon_that_takes_four_to_three_saves_the_supermarket():
    game = attack(MARKET, {6: 4}, hands={1: "small-weapon", 3: "big-weapon"})
    assert game.prompt.lap == (1,)
    game.play("play:small-weapon")
    assert (dead(game), game.view().mall.zombies[6], game.view().mall.round) == (0, 3, 2)


def test_a_weak_supermarket_falls_to_fewer_than_four():
    assert dead(attack({6: "0P"}, {6: 1})) == 1


@pytest.mark.rules("card.hardware", "card.hardware-lasts")
def test_hardware_adds_up_and_lasts_for_one_attack():
    game = attack({1: "0P", 3: "0G"}, {1: 2, 3: 1}, hands={0: "hardware hardware"})
    game.play("play:hardware")
    game.play("play:hardware")
    assert (where(game.view(), "0P"), where(game.view(), "0G")) == (1, EATEN)
    assert (game.view().mall.zombies[1], game.view().mall.strength(1)) == (2, 1)


def test_a_big_weapon_kills_two_or_what_there_is():
    game = attack({1: "0P"}, {1: 3}, hands={0: "big-weapon big-weapon small-weapon"})
    game.play("play:big-weapon")
    assert game.view().mall.zombies[1] == 1
    game.play("play:big-weapon")
    assert game.view().mall.zombies[1] == 0
    assert refused(game, "play:small-weapon") == "card.weapon"


@pytest.mark.rules("card.hidden")
def test_a_hidden_character_defends_but_neither_votes_nor_dies():
    assert dead(attack({1: "0G 1P"}, {1: 1}, hidden="0G")) == 0
    game = attack({3: "0G 0P 1G 1P"}, {3: 4}, hands={0: "hidden"})
    game.play("play:hidden:gunman")
    assert dict(game.view().mall.vote.weights) == {0: 1, 1: 3}
    vote(game, {0: 1, 1: 0})
    assert (where(game.view(), "0P"), where(game.view(), "0G")) == (EATEN, 3)


def test_where_all_are_hidden_nobody_is_eaten_and_the_zombies_stay():
    game = attack({1: "0P"}, {1: 2}, hands={0: "hidden"})
    game.play("play:hidden:pin-up")
    assert (dead(game), game.view().mall.zombies[1]) == (0, 2)


@pytest.mark.rules("attack.lots")
def test_lots_treat_tied_players_alike_however_many_characters_they_have():
    rooms = {**SAFE, 3: "0P 0T 1G", 2: "1T 2T 3T"}
    game = start(position("attack", rooms, turn=1, zombies={3: 4}), manual=True)
    vote(game, {0: 1, 1: 0})
    vote(game, {0: 1, 1: 0, 2: 0, 3: 1})
    spread = game.runner._request.spread
    assert {seat: Fraction(w, spread.total) for seat, w in spread.weighted()} == {0: 0.5, 1: 0.5}
    game.play("1")
    assert where(game.view(), "1G") == EATEN


@pytest.mark.rules("attack.parking", "attack.parking-cards")
def test_in_the_lot_each_zombie_eats_with_cards_and_a_vote_for_each():
    game = attack({4: "0P 0G 1P 1G 2G"}, {4: 3}, hands={2: "hardware small-weapon"})
    assert refused(game, "play:hardware") == "card.hardware"
    game.play("pass")
    vote(game, {0: 1, 1: 0, 2: 1})
    game.play("lose:gunman")
    assert (game.prompt.rule, game.view().mall.zombies[4]) == ("attack.parking-cards", 2)
    game.play("play:small-weapon")
    game.play("pass")
    vote(game, {0: 1, 1: 0, 2: 1})
    assert (dead(game), game.view().mall.zombies[4], game.view().mall.round) == (2, 0, 2)


@pytest.mark.rules("attack.parking-empty")
def test_the_lots_zombies_leave_fed_or_not():
    for rooms, hidden, eaten in ({}, "", 0), ({4: "0P"}, "", 1), ({4: "0P"}, "0P", 0):
        game = attack(rooms, {4: 3}, hidden=hidden)
        assert (dead(game), game.view().mall.zombies[4]) == (eaten, 0)


@pytest.mark.rules("end.eliminated", "chief.eliminated")
def test_the_badge_of_a_chief_who_goes_out_skips_those_already_out():
    rooms = {1: "0P", 6: "2P 2T 2G", 3: "3P 3T"}
    game = game_at("attack", rooms, turn=1, zombies={1: 1}, elected=True)
    mall = state_after(game, "chief.eliminated").mall
    assert (mall.players[0].out, mall.players[0].revenant) == (True, True)
    assert not mall.players[1].revenant
    assert (mall.chief, mall.elected) == (2, False)


@pytest.mark.rules("end.helicopter", "end.score")
def test_the_game_ends_only_when_the_round_does():
    rooms = {1: "0G", 3: "0T 1T 2G", 6: "1P"}
    game = game_at("attack", rooms, turn=1, zombies={1: 1, 6: 1}, hands={1: "sprint"})
    assert (len(game.view().mall.alive()), game.result) == (4, None)
    game.play("pass")
    assert (game.result.ending, game.result.winners) == ("few-left", (1,))
    assert "more unplayed cards" in game.result.reason


@pytest.mark.parametrize(
    ("players", "rooms", "ending"),
    [
        (4, {6: "0P 1T 2T 3T 0G"}, "together"),
        (4, {4: "0P 1T 2T 3T 0G"}, None),
        (5, {6: "0P 1T 2T 3T", 1: "0G"}, None),
        (6, {6: "0P 1T 2T 3T", 1: "0G 5G"}, "few-left"),
        (6, {6: "0P 1T 2T 3T", 1: "0G 5G 4G"}, None),
    ],
)
def test_when_the_helicopter_comes(players, rooms, ending):
    result = game_at("round-end", rooms, players=players).result
    assert (result and result.ending) == ending
    assert not result or result.winners == (0,)


@pytest.mark.rules("end.shared")
def test_a_full_tie_is_shared_and_with_everyone_dead_nobody_wins():
    tied = game_at("round-end", {1: "0P 2P", 3: "1G"}, hands={1: "threat threat"})
    assert tied.result.winners == (0, 2)
    game = game_at("attack", {4: "0P 0T"}, turn=1, zombies={4: 5})
    game.play("lose:pin-up")
    assert (game.result.winners, game.result.ending) == ((), "no-survivors")
    assert "end.shared" in cited(game)
