from fractions import Fraction

import pytest

from tests.games.kit import cited, ids, refused, state_after, state_of
from tests.games.mall_of_horror.positions import GUARDS, game_at, vote, where
from zombie_nb.games.mall_of_horror.state import EATEN

#: Out of harm's way, and enough of them that the game goes on.
SAFE = """
closed = []
Cachou: Red Tough Guy, Blue Tough Guy, Green Tough Guy, Yellow Tough Guy
Security HQ: Yellow Pin-Up
"""


def attack(*lines, **script):
    return game_at("phase = attack", SAFE, *lines, **script)


def dead(game):
    first = game.history().forwards()[0].snapshot.state
    return len(first.mall.alive()) - len(state_of(game).mall.alive())


@pytest.mark.rules("attack.crowd")
@pytest.mark.parametrize(
    ("rooms", "drawn"),
    [
        (f"{GUARDS}; Restroom: Red Pin-Up, Blue Pin-Up; Megatoys: Green Pin-Up", {6: 1, 1: 1}),
        (f"{GUARDS}, Red Pin-Up", {6: 2}),
        (
            "Supermarket: Red Tough Guy, Blue Tough Guy, Red Pin-Up, Green Pin-Up; "
            "Megatoys: Green Tough Guy, Yellow Tough Guy, Blue Pin-Up, Blue Gunman",
            {6: 1},
        ),
        (
            "Supermarket: Red Tough Guy, Blue Tough Guy, Red Pin-Up; "
            "Megatoys: Green Tough Guy, Yellow Tough Guy, Blue Pin-Up, Blue Gunman",
            {3: 1},
        ),
        (
            "Supermarket: Red Tough Guy, Blue Tough Guy, Green Tough Guy; "
            "Megatoys: Yellow Tough Guy, Blue Gunman",
            {6: 1},
        ),
    ],
)
def test_crowds_and_pin_ups_draw_zombies_unless_tied(rooms, drawn):
    game = game_at("phase = crowds", rooms)
    after = game.history().forwards()[1].snapshot.state.mall
    assert {at: zombies for at, zombies in after.zombies.items() if zombies} == drawn


@pytest.mark.rules("attack.break-in", "attack.victim", "attack.fed")
def test_zombies_equal_to_the_strength_get_in_eat_one_and_leave():
    game = attack("Restroom: Red Pin-Up, Red Gunman, Blue Gunman, 3 zombies")
    vote(game, {0: 0, 1: 0})
    assert ids(game) == ["lose:pin-up", "lose:gunman"]
    assert refused(game, "lose:tough-guy") == "attack.victim"
    game.play("lose:gunman")
    assert (where(game.view(), "Red Gunman"), dead(game), game.view().mall.zombies[1]) == (
        EATEN,
        1,
        0,
    )


def test_one_zombie_too_few_or_an_empty_room_leaves_them_outside():
    game = attack(
        "Restroom: Red Pin-Up, Red Gunman, Blue Gunman, 2 zombies",
        "Cachou: 7 zombies",
        "Megatoys: 5 zombies",
    )
    assert dead(game) == 0
    assert [game.view().mall.zombies[n] for n in (1, 2, 3)] == [2, 7, 5]


def test_locations_are_attacked_in_order():
    game = attack(
        "Restroom: Blue Pin-Up, 1 zombie",
        "Megatoys: Green Pin-Up, 1 zombie",
        "Supermarket: Red Pin-Up, 1 zombie",
    )
    eaten = [event.detail.at for event in game.events() if event.rule == "attack.victim"]
    assert eaten == [1, 3, 6]


MARKET = """
Supermarket: Red Pin-Up, Red Gunman, Blue Pin-Up, Blue Gunman, Green Pin-Up, Green Gunman
"""


@pytest.mark.rules("attack.supermarket", "card.hardware")
def test_exactly_four_get_into_the_supermarket_despite_hardware():
    assert dead(attack(MARKET, "Supermarket: 3 zombies")) == 0
    game = attack(MARKET, "Supermarket: 4 zombies", "Red: Hardware")
    assert game.prompt.options[1].warning
    game.play("play:hardware")
    assert game.prompt.rule == "vote.ballot"


@pytest.mark.rules("card.weapon", "attack.cards")
def test_a_weapon_that_takes_four_to_three_saves_the_supermarket():
    game = attack(MARKET, "Supermarket: 4 zombies", "Blue: Small Weapon; Yellow: Big Weapon")
    assert game.prompt.lap == (1,)
    game.play("play:small-weapon")
    assert (dead(game), game.view().mall.zombies[6], game.view().mall.round) == (0, 3, 2)


def test_a_weak_supermarket_falls_to_fewer_than_four():
    assert dead(attack("Supermarket: Red Pin-Up, 1 zombie")) == 1


@pytest.mark.rules("card.hardware", "card.hardware-lasts")
def test_hardware_adds_up_and_lasts_for_one_attack():
    game = attack(
        "Restroom: Red Pin-Up, 2 zombies", "Megatoys: Red Gunman, 1 zombie", "Red: 2 Hardware"
    )
    game.play("play:hardware")
    game.play("play:hardware")
    assert (where(game.view(), "Red Pin-Up"), where(game.view(), "Red Gunman")) == (1, EATEN)
    assert (game.view().mall.zombies[1], game.view().mall.strength(1)) == (2, 1)


def test_a_big_weapon_kills_two_or_what_there_is():
    game = attack("Restroom: Red Pin-Up, 3 zombies", "Red: 2 Big Weapons, Small Weapon")
    game.play("play:big-weapon")
    assert game.view().mall.zombies[1] == 1
    game.play("play:big-weapon")
    assert game.view().mall.zombies[1] == 0
    assert refused(game, "play:small-weapon") == "card.weapon"


@pytest.mark.rules("card.hidden")
def test_a_hidden_character_defends_but_neither_votes_nor_dies():
    assert dead(attack("Restroom: Red Gunman (hidden), Blue Pin-Up, 1 zombie")) == 0
    game = attack(
        "Megatoys: Red Gunman, Red Pin-Up, Blue Gunman, Blue Pin-Up, 4 zombies", "Red: Hidden"
    )
    game.play("play:hidden:gunman")
    assert dict(game.view().mall.vote.weights) == {0: 1, 1: 3}
    vote(game, {0: 1, 1: 0})
    assert (where(game.view(), "Red Pin-Up"), where(game.view(), "Red Gunman")) == (EATEN, 3)


def test_where_all_are_hidden_nobody_is_eaten_and_the_zombies_stay():
    game = attack("Restroom: Red Pin-Up, 2 zombies", "Red: Hidden")
    game.play("play:hidden:pin-up")
    assert (dead(game), game.view().mall.zombies[1]) == (0, 2)


@pytest.mark.rules("attack.lots")
def test_lots_treat_tied_players_alike_however_many_characters_they_have():
    game = attack("Megatoys: Red Pin-Up, Red Tough Guy, Blue Gunman, 4 zombies", manual=True)
    vote(game, {0: 1, 1: 0})
    vote(game, {0: 1, 1: 0, 2: 0, 3: 1})
    spread = game.runner._request.spread
    assert {seat: Fraction(w, spread.total) for seat, w in spread.weighted()} == {0: 0.5, 1: 0.5}
    game.play("1")
    assert where(game.view(), "Blue Gunman") == EATEN


@pytest.mark.rules("attack.parking", "attack.parking-cards")
def test_in_the_lot_each_zombie_eats_with_cards_and_a_vote_for_each():
    game = attack(
        "Parking Lot: Red Pin-Up, Red Gunman, Blue Pin-Up, Blue Gunman, Green Gunman, 3 zombies",
        "Green: Hardware, Small Weapon",
    )
    assert refused(game, "play:hardware") == "card.hardware"
    game.play("pass")
    vote(game, {0: 1, 1: 0, 2: 1})
    game.play("lose:gunman")
    assert (game.prompt.rule, game.view().mall.zombies[4]) == ("attack.parking-cards", 2)
    game.play("play:small-weapon")
    assert game.events()[-1].also == ("attack.parking-cards", "card.spent")
    game.play("pass")
    vote(game, {0: 1, 1: 0, 2: 1})
    assert (dead(game), game.view().mall.zombies[4], game.view().mall.round) == (2, 0, 2)


@pytest.mark.rules("attack.parking-empty")
def test_the_lots_zombies_leave_fed_or_not():
    for there, eaten in ("", 0), ("Red Pin-Up", 1), ("Red Pin-Up (hidden)", 0):
        game = attack(f"Parking Lot: 3 zombies, {there}")
        assert (dead(game), game.view().mall.zombies[4]) == (eaten, 0)


@pytest.mark.rules("end.eliminated", "chief.eliminated")
def test_the_badge_of_a_chief_who_goes_out_skips_those_already_out():
    game = game_at(
        "phase = attack, elected",
        "Restroom: Red Pin-Up, 1 zombie",
        "Megatoys: Yellow Pin-Up, Yellow Tough Guy",
        "Supermarket: Green Pin-Up, Green Tough Guy, Green Gunman",
    )
    mall = state_after(game, "chief.eliminated").mall
    assert (mall.players[0].out, mall.players[0].revenant) == (True, True)
    assert not mall.players[1].revenant
    assert (mall.chief, mall.elected) == (2, False)


@pytest.mark.rules("end.helicopter", "end.score")
def test_the_game_ends_only_when_the_round_does():
    game = game_at(
        "phase = attack",
        "Restroom: Red Gunman, 1 zombie",
        "Megatoys: Red Tough Guy, Blue Tough Guy, Green Gunman",
        "Supermarket: Blue Pin-Up, 1 zombie",
        "Blue: Sprint",
    )
    assert (len(game.view().mall.alive()), game.result) == (4, None)
    game.play("pass")
    assert (game.result.ending, game.result.winners) == ("few-left", (1,))
    assert "more unplayed cards" in game.result.reason


FOUR = "Red Pin-Up, Blue Tough Guy, Green Tough Guy, Yellow Tough Guy"


@pytest.mark.parametrize(
    ("players", "rooms", "ending"),
    [
        (4, f"Supermarket: {FOUR}, Red Gunman", "together"),
        (4, f"Parking Lot: {FOUR}, Red Gunman", None),
        (5, f"Supermarket: {FOUR}; Restroom: Red Gunman", None),
        (6, f"Supermarket: {FOUR}; Restroom: Red Gunman, White Gunman", "few-left"),
        (6, f"Supermarket: {FOUR}; Restroom: Red Gunman, White Gunman, Pink Gunman", None),
    ],
)
def test_when_the_helicopter_comes(players, rooms, ending):
    result = game_at("phase = end of round", rooms, players=players).result
    assert (result and result.ending) == ending
    assert not result or result.winners == (0,)


@pytest.mark.rules("end.shared")
def test_a_full_tie_is_shared_and_with_everyone_dead_nobody_wins():
    tied = game_at(
        "phase = end of round",
        "Restroom: Red Pin-Up, Green Pin-Up",
        "Megatoys: Blue Gunman",
        "Blue: 2 Threats",
    )
    assert tied.result.winners == (0, 2)
    game = game_at("phase = attack", "Parking Lot: Red Pin-Up, Red Tough Guy, 5 zombies")
    game.play("lose:pin-up")
    assert (game.result.winners, game.result.ending) == ((), "no-survivors")
    assert "end.shared" in cited(game)
