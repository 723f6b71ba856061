"""The search, the zombies' turn, and the end."""

import pytest

from tests.games.kit import cited, ids, refused, state_after, state_of
from tests.games.tiny_epic_zombies.positions import (
    VERSUS,
    game_at,
    lying_at,
    mall_of,
    me,
    option,
    play,
    room,
    rooms,
    searching,
)

SUN_STORES = "sw: 3 zombies; w: 3 zombies"
EIGHTEEN = "; ".join(f"{store}: 3 zombies" for store in ("nw", "n", "ne", "e", "se"))
EIGHTEEN += "; s: 2 zombies; sw: zombie"


@pytest.mark.rules("search.reveal", "auto.spawn", "spawn.room")
def test_a_quiet_search_adds_a_zombie_to_each_store_of_its_symbol():
    game = searching("n2: Red; zombies = [w1, sw2]", finds="axe-sun")
    assert lying_at(game, "n") == ["axe"]
    assert mall_of(game).zombies == rooms("w1 w2 sw1 sw2")
    assert "noise.check" not in cited(game) and game.prompt.seat == 1


@pytest.mark.rules("noise.check")
def test_a_noise_doubles_the_automatic_zombies():
    assert mall_of(searching("w3: Red", finds="axe-sun")).zombies == rooms("w1 w2 sw1 sw2")


@pytest.mark.parametrize(("wounds", "zombies"), [(3, "n1 n2 nw1 nw2"), (4, "n1 nw1")])
def test_a_human_eaten_by_an_event_makes_no_noise_from_the_courtyard(wounds, zombies):
    game = searching(
        f"n3: Red; Red: wounds = {wounds}, ammo = 5", finds="explosion-leaf", draws=["athlete"]
    )
    assert mall_of(game).zombies == rooms(zombies)
    assert ("noise.check" in cited(game)) == (wounds == 3)


def test_a_noise_is_told_after_the_event():
    told = cited(searching("n3: Red", finds="explosion-leaf"))
    assert told.index("card.explosion") < told.index("noise.check")


@pytest.mark.parametrize(
    ("start", "end", "noise"), [("e1", "east", False), ("e1", "e2", True), ("se1", "e1", True)]
)
def test_one_who_runs_from_an_event_is_heard_where_they_stop(start, end, noise):
    game = play(
        searching(f"{start}: Red; Red: player card = Teenager", finds="zombie-moon"), f"room:{end}"
    )
    if "no" in ids(game):
        play(game, "no")
    assert state_after(game, "auto.spawn").mall.search.noise == noise


def test_the_courtyard_is_never_noisy():
    game = play(searching("west: Red", finds="axe-sun"), "store:w")
    assert (lying_at(game, "w"), mall_of(game).zombies) == (["axe"], rooms("w1 sw1"))


def test_the_last_move_shows_the_chance_of_a_noise_from_the_cards_seen():
    game = game_at("west: Red; moves left = 1")
    assert (option(game, "go:w3").note, option(game, "go:centre").note) == ("25% noise", "0% noise")
    seen = "Frequency (sun), Frequency (sun), Zombie (sun)"
    # Left: no sun among 9 staples, and 5 of the 20 items, 12 of which are in the deck.
    game = game_at(f"west: Red; moves left = 1; revealed = [{seen}]")
    assert option(game, "go:w3").note == "14% noise"


@pytest.mark.rules("spawn.overflow", "spawn.barricade", "spawn.details")
def test_zombies_flow_from_a_full_corner_to_the_next_store_and_then_to_the_barricade():
    game = searching("n2: Red; zombies = [sw1, sw2, sw3, w1, w2]; barricade = 4")
    assert (mall_of(game).zombies, mall_of(game).barricade) == (rooms("sw1 sw2 sw3 w1 w2 w3"), 3)
    flows = [event.detail for event in game.events() if event.rule == "spawn.overflow"]
    assert flows == [((6, 7), room("w3")), ((7,), None)]


def test_a_fallen_barricade_costs_a_survivor_and_the_last_one_is_not_yet_the_end():
    game = searching(f"n2: Red; {SUN_STORES}; survivors = 1")
    assert (mall_of(game).barricade, mall_of(game).survivors, game.result) == (2, 0, None)
    assert searching(f"n2: Red; {SUN_STORES}; survivors = 0").result.ending == "barricade"


@pytest.mark.rules("competitive.breach")
@pytest.mark.parametrize(
    ("tracks", "left"),
    [
        ([(0, 9, 1), (1, 9, 1), (1, 9, 1)], [0, 1, 1]),
        ([(1, 7, 1), (1, 7, 1), (1, 8, 1)], [1, 1, 0]),
        ([(0, 9, 1), (0, 9, 1), (0, 9, 1)], [1, 0, 1]),
        ([(0, 9, 0), (3, 9, 1), (2, 9, 1)], [0, 1, 0]),
    ],
)
def test_a_breach_in_a_race_costs_the_healthiest_human_who_can_pay(tracks, left):
    own = [
        f"{name}: wounds = {wounds}, ammo = {ammo}, survivors = {survivors}"
        for name, (wounds, ammo, survivors) in zip(("Red", "Blue", "Green"), tracks, strict=True)
    ]
    text = "; ".join(["n2: Red", SUN_STORES, *own])
    mall = mall_of(searching(text, players=3, mode="competitive"))
    assert [human.survivors for human in mall.humans] == left and mall.barricade == 2


@pytest.mark.rules("spawn.overrun")
def test_everyone_in_the_room_is_overrun_and_must_move_out_first():
    game = searching("n2: Red; w1: Blue, Green; Blue: Adrenaline", players=3)
    assert [human.wounds for human in mall_of(game).humans] == [0, 1, 1]
    assert refused(game, "play:adrenaline") == refused(game, "drop:adrenaline") == "spawn.overrun"
    assert {"shoot:w1", "play:adrenaline"} <= set(ids(play(game, "go:w2")))


def test_a_death_in_the_zombies_turn_does_not_stop_them():
    mall = mall_of(searching("n2: Red; sw1: Blue; Blue: ammo = 1"))
    assert (mall.zombies, mall.survivors, len(mall.revealed)) == (rooms("sw1 w1"), 1, 1)
    assert mall.turn.moves == 3 and mall.playing == 1


@pytest.mark.rules("spawn.bleeding")
def test_with_no_zombie_left_the_healthiest_human_bleeds():
    game = searching(f"s3: Red; {EIGHTEEN}")
    assert (game.prompt.seat, ids(game)) == (0, ["human:0", "human:1"])
    assert [human.wounds for human in mall_of(play(game, "human:1")).humans] == [1, 1]
    game = searching(f"s3: Red; {EIGHTEEN}; Red: ammo = 8")
    assert state_after(game, "spawn.bleeding").mall.humans[1].wounds == 1


@pytest.mark.rules("spawn.two", "zombie.deal")
def test_the_zombie_player_places_two_and_deals_the_next_card():
    game = searching("n2: Red", **VERSUS)
    assert (game.prompt.seat, ids(game)) == (2, ["store:sw", "store:w"])
    assert refused(game, "store:n") == "spawn.two"
    play(game, "store:w store:w")
    assert game.prompt.secret and mall_of(game).zombies == rooms("w1 w2")
    play(game, "deal:uzi-moon")
    assert (state_of(game).dealt[0], state_of(game).hand) == ("uzi-moon", ["axe-sun"])


def test_an_empty_hand_draws_four():
    game = play(searching("n2: Red; hand = [Axe]", **VERSUS), "store:w store:sw")
    assert len(state_of(game).hand) == 4 and game.prompt.seat == 1


@pytest.mark.rules("noise.horde")
def test_a_noise_is_answered_by_one_card_whose_marker_stops_at_five():
    text = "w3: Red; horde = [doctor, hippie]; Zombie Doctor: marker = 2; Zombie Hippie: marker = 5"
    game = play(searching(text, **VERSUS), "horde:doctor")
    assert me(game).wounds == 1 and mall_of(game).horde == (("doctor", 3), ("hippie", 5))
    game = play(searching(text, **VERSUS), "horde:hippie")
    assert mall_of(game).horde == (("doctor", 2), ("hippie", 5))


@pytest.mark.parametrize(
    ("zombie", "answers", "after"),
    [
        pytest.param(("doctor", 1), "", (0, 8, 2, ""), marks=pytest.mark.rules("horde.snatch")),
        pytest.param(("doctor", 2), "", (1, 9, 2, ""), marks=pytest.mark.rules("horde.bite")),
        pytest.param(("doctor", 4), "", (2, 9, 2, ""), marks=pytest.mark.rules("horde.maul")),
        pytest.param(("greaser", 5), "", (0, 9, 1, ""), marks=pytest.mark.rules("horde.batter")),
        pytest.param(("hippie", 1), "", (0, 9, 2, "w1"), marks=pytest.mark.rules("horde.lurch")),
        pytest.param(
            ("hippie", 4), "store:e", (0, 9, 2, "e1"), marks=pytest.mark.rules("horde.gather")
        ),
        pytest.param(
            ("hippie", 5), "store:e", (0, 9, 2, "e1 e2"), marks=pytest.mark.rules("horde.swarm")
        ),
        pytest.param(
            ("janitor", 5), "", (0, 9, 2, "n1 e1 s1 w1"), marks=pytest.mark.rules("horde.siege")
        ),
    ],
)
def test_horde_actions(zombie, answers, after):
    leader = "horde = [{0}]; Zombie {0}: marker = {1}".format(*zombie)
    game = play(searching(f"w3: Red; {leader}", **VERSUS), answers)
    mall = mall_of(game)
    assert (me(game).wounds, me(game).ammo, mall.barricade, mall.zombies) == (
        *after[:3],
        rooms(after[3]),
    )
    assert game.prompt.rule == "spawn.two"


@pytest.mark.rules("horde.scavenge")
def test_scavenging_discards_a_waiting_card():
    game = searching("w3: Red; e: Machete; horde = [Zombie Mechanic]", **VERSUS)
    assert lying_at(play(game, "discard:e:machete"), "e") == [] and lying_at(game, "w") == [
        "frequency"
    ]


@pytest.mark.rules("end.deck", "end.last-turns")
def test_after_the_last_card_each_human_has_one_turn_without_zombies():
    game = searching("n2: Red; turns left = 3")
    zombies = set(mall_of(game).zombies)
    play(game, "go:north go:centre go:north go:n1 go:nw2")
    assert game.result is None
    play(game, "go:n1 end")
    assert (game.result.winners, game.result.ending) == ((), "time")
    assert mall_of(game).zombies == zombies and len(mall_of(game).revealed) == 24
