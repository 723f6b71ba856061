import pytest

from tests.games.kit import cited, ids, refused, state_after, state_of
from tests.games.mall_of_horror.positions import GUARDS, SPREAD, game_at, position, where
from zombie_nb.engine.setup import COLOURS


def go(game, *destinations):
    for seat, location in enumerate(destinations):
        if location:
            game.play(f"go:{location}", seat)


def moving(destinations, *lines):
    here = position("phase = move", *lines)
    for player, location in zip(COLOURS, destinations, strict=False):
        here = here.set(player, destination=location)
    return here.game(seed=1)


@pytest.mark.rules("arrival.roll", "arrival.peek")
@pytest.mark.parametrize("elected", [True, False])
def test_only_an_elected_chief_sees_the_dice(elected):
    game = game_at("phase = approach, chief = Green", SPREAD, dice=[(1, 1, 3, 6)], elected=elected)
    seen = [game.view(seat).dice for seat in (None, 0, 1, 2, 3)]
    assert seen == [None, None, None, (1, 1, 3, 6) if elected else None, None]
    assert ("1, 1, 3 and 6" in game.describe(2)) == elected
    assert not any("1, 1" in event.text for event in game.events(0))


@pytest.mark.rules("card.camera")
def test_a_camera_shows_the_same_dice_and_everyone_with_a_card_is_asked():
    hands = "Red: Security Camera; Blue: Threat; Yellow: Security Camera"
    game = game_at("phase = approach, elected", SPREAD, hands, dice=[(1, 1, 3, 6)])
    assert (game.prompt.seat, ids(game)) == (1, ["pass"])
    assert refused(game, "play:camera") == "card.camera"
    game.play("pass")
    game.play("play:camera")
    assert [game.view(seat).dice for seat in range(4)] == [(1, 1, 3, 6), None, None, (1, 1, 3, 6)]
    assert game.view(3).hand == ()


@pytest.mark.rules("destination.chief", "destination.secret", "destination.none")
def test_an_elected_chief_announces_first_and_the_rest_choose_unseen():
    game = game_at("phase = destinations, chief = Blue, elected", SPREAD)
    assert list(game.prompts) == [1]
    game.play("go:5")
    assert game.view(0).mall.players[1].heading == 5
    assert list(game.prompts) == [0, 2, 3]
    assert refused(game, "go:2") == "destination.secret"
    before = game.view(0)
    game.play("go:1", 3)
    assert game.view(0) == before


def test_an_unelected_chief_chooses_in_secret_like_the_rest():
    assert list(game_at("phase = destinations", SPREAD).prompts) == [0, 1, 2, 3]


@pytest.mark.rules("destination.elsewhere")
def test_a_full_room_may_be_chosen_but_not_the_one_that_holds_all_of_yours():
    game = game_at(
        "phase = destinations",
        "Restroom: Red Pin-Up, Red Tough Guy, Blue Pin-Up",
        "Supermarket: Blue Tough Guy, Green Tough Guy, Yellow Tough Guy",
    )
    assert refused(game, "go:1", 0) == "destination.elsewhere"
    assert "go:1" in ids(game, 1)


@pytest.mark.rules("destination.none")
def test_with_every_room_closed_everyone_stays_in_the_lot():
    rooms = "Parking Lot: Red Pin-Up, Blue Pin-Up, Green Pin-Up, Yellow Pin-Up, Red Gunman"
    game = game_at(
        "phase = destinations, closed = [Restroom, Cachou, Megatoys, Security HQ, Supermarket]",
        rooms,
        dice=[(1, 2, 3, 5)],
    )
    assert cited(game).count("destination.none") == 4
    assert game.prompt.rule == "vote.ballot"
    while not game.result:
        game.play(game.prompt.options[0])
    assert game.result.ending == "few-left"


@pytest.mark.rules("destination.revenant")
def test_a_player_who_just_went_out_places_one_zombie_before_the_reveal():
    game = game_at(
        "phase = destinations",
        "Restroom: Red Pin-Up, Blue Pin-Up",
        "Supermarket: Red Tough Guy, Blue Tough Guy, Green Tough Guy",
        "Yellow: last zombie",
        dice=[(4, 4, 4, 4)],
    )
    go(game, 3, 3, 3)
    assert game.prompt.seat == 3
    assert not any(player.heading for player in game.view(3).mall.players)
    assert refused(game, "zombie:2") == "destination.none"
    declined = game.fork()
    declined.play("pass")
    game.play("zombie:5")
    assert (game.view().mall.zombies[5], declined.view().mall.zombies[5]) == (1, 0)
    assert not game.view().mall.players[3].revenant
    assert not declined.view().mall.players[3].revenant


@pytest.mark.rules("move.zombies", "move.condemn", "move.condemned")
def test_eight_zombies_condemn_an_empty_room_before_anyone_gets_there():
    zombies = "Restroom: 8 zombies; Parking Lot: 8 zombies; Security HQ: 7 zombies"
    game = game_at("phase = destinations", SPREAD, zombies, dice=[(2, 2, 5, 6)])
    go(game, 5, 3, 1, 1)
    mall = game.view().mall
    assert mall.closed == (2, 5)
    assert dict(mall.zombies) == {1: 8, 2: 0, 3: 0, 4: 8, 5: 0, 6: 1}
    game.play("move:pin-up")
    assert where(game.view(), "Red Pin-Up") == 4


def test_seven_zombies_do_not_condemn():
    game = game_at("phase = destinations", SPREAD, "Security HQ: 6 zombies", dice=[(4, 4, 4, 5)])
    go(game, 3, 3, 1, 1)
    assert game.view().mall.closed == (2,)


@pytest.mark.rules("move.character", "move.full")
def test_moves_go_round_from_the_chief_and_latecomers_end_in_the_lot():
    game = moving(["Security HQ", "Security HQ", "Restroom", "Restroom"], "chief = Yellow", SPREAD)
    assert (game.prompt.seat, ids(game)) == (3, ["move:pin-up", "move:tough-guy"])
    game.play("move:tough-guy")
    game.play("move:tough-guy")
    game.play("move:tough-guy")
    game.play("move:pin-up")
    after = state_after(game, "move.full")
    assert [
        where(after, name)
        for name in ("Yellow Tough Guy", "Red Tough Guy", "Blue Tough Guy", "Green Pin-Up")
    ] == [1, 5, 5, 4]


def test_the_character_must_come_from_elsewhere_and_one_in_the_lot_may_stay_there():
    game = moving(
        ["Restroom", "Megatoys", "Megatoys", "Megatoys"],
        "Restroom: Red Pin-Up, Blue Pin-Up, Green Pin-Up",
        "Parking Lot: Red Gunman",
        GUARDS,
    )
    assert refused(game, "move:pin-up") == "destination.elsewhere"
    game.play("move:gunman")
    assert where(game.view(), "Red Gunman") == 4


@pytest.mark.rules("card.sprint", "card.sprint-room")
def test_a_sprint_needs_room_but_may_go_back_into_a_full_room():
    game = moving(
        ["Megatoys"] * 4,
        "Restroom: Red Pin-Up, Blue Pin-Up, Green Pin-Up",
        "Security HQ: Blue Gunman, Green Gunman, Yellow Gunman",
        GUARDS,
        "Red: Sprint; Blue: Threat",
    )
    assert refused(game, "sprint:pin-up:5") == "card.sprint-room"
    assert refused(game, "sprint:pin-up:2") == "card.sprint-room"
    assert refused(game, "sprint:tough-guy:1") == "card.sprint-room"
    assert refused(game, "sprint:pin-up:3") == "card.sprint"
    game.play("sprint:pin-up:1")
    assert (where(game.view(), "Red Pin-Up"), game.view(0).hand) == (1, ())
    assert refused(game, "sprint:pin-up:6") == "card.sprint"


def test_one_possible_mover_is_asked_about_only_if_a_card_might_be_a_sprint():
    rooms = """
    Restroom: Red Pin-Up, Blue Pin-Up
    Supermarket: Green Tough Guy, Green Pin-Up, Yellow Tough Guy
    """
    assert moving(["Megatoys"] * 4, rooms).prompt.seat == 2
    assert moving(["Megatoys"] * 4, rooms, "Red: Threat").prompt.seat == 0


@pytest.mark.rules("card.hidden-details")
def test_a_hidden_character_may_move_and_stays_hidden_until_the_round_ends():
    game = moving(
        ["Security HQ", "Megatoys", "Restroom", "Restroom"],
        SPREAD,
        "Security HQ: 3 zombies",
        "Red Pin-Up: hidden",
    )
    game.play("move:pin-up")
    assert game.view().mall.inside(5)[0].hidden
    while state_of(game).mall.round == 1:
        game.play(game.prompt.options[0])
    assert where(game.view(), "Red Pin-Up") == 5
    assert not game.view().mall.inside(5)[0].hidden
