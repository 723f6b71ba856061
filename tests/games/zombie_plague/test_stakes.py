"""What "What if?" weighs, and what "What happens here?" says."""

from fractions import Fraction as F

import pytest

import zombie_nb as znb
from tests.games.zombie_plague.positions import AWAY, game_at, horde_at, position
from zombie_nb.engine import bots
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.probability.futures.weighing import Weighing

#: Ada is far from the edges, where zombies arrive.
FACE_TO_FACE = "(14, 10): Ada; (14, 9): zombie (facing = south)"
CORNERED = "(9, 14): Ada (facing = south); (9, 15): zombie"
SHUT_IN = "house barricaded; everything searched"


def stakes_of(game):
    return BOX.forecaster.stakes(game.view(None), game.prompt)


def table(game, *ids):
    """Each option's exact chances, by the concerns' labels."""
    stakes, rows = stakes_of(game), []
    for id in ids:

        def outcome(end):
            return tuple(bool(concern.happens(end)) for concern in stakes.concerns)

        odds = game.odds(outcome, after=id, until=stakes.until, exact=True, progress=False)
        chances = zip(stakes.concerns, stakes.chances(odds), strict=True)
        rows.append({concern.label: chance[True] for concern, chance in chances})
    return rows


def test_an_attack_is_weighed_against_the_bites_that_follow():
    no_arrivals = "(20, 1): zombie; (20, 2): zombie; (20, 3): zombie"
    game = game_at(f"{CORNERED}; {no_arrivals}; Ada: bat, AP = 1")
    attack, wait = table(game, "attack", "end")
    assert wait == {"Bitten": F(5, 9), "Kills a zombie": 0}
    assert attack == {"Bitten": F(2, 3) * F(5, 9), "Kills a zombie": F(1, 3)}


def test_only_the_acting_humans_own_bites_count():
    text = "(9, 14): Ben (facing = south); (9, 15): zombie; (7, 9): Ada; (7, 8): zombie"
    game = game_at(f"{text}; order = [Ben, Ada]; Ada: AP = 1")
    assert table(game, "end")[0]["Bitten"] == 0


@pytest.mark.parametrize(
    ("text", "move", "label", "chance"),
    [
        ("car: Ada; Ada: Car Keys", "start-car", "Car starts", F(1, 6)),
        ("(15, 7): Ada (facing = east); Ada: Car Keys", "get-in", "In the car", 1),
        ("(3, 8): Ada (facing = west); cards left = [Ammo]", "search", "Searches", 1),
        ("(7, 8): Ada", "barricade", "Barricades", 1),
        (f"(7, 8): Ada; {SHUT_IN}; front door: no barricade", "barricade", "Safe inside", 1),
    ],
)
def test_progress_is_what_lies_in_reach(text, move, label, chance):
    done, idle = table(game_at(f"{text}; Ada: AP = 1"), move, "end")
    assert (done[label], idle[label]) == (chance, 0)


def test_a_card_that_cancels_a_bite():
    game = game_at(f"phase = zombies; {FACE_TO_FACE} ; zombie 1: AP = 1; Ada: Med Pak", dice=[6])
    assert table(game, "use:med-pak", "keep") == [
        {"Bitten": 0, "Turned": 0},
        {"Bitten": 1, "Turned": F(1, 6)},
    ]


def test_the_zombies_weigh_the_nearest_orders_first():
    game = horde_at(f"(1, 20): zombie; {FACE_TO_FACE}; zombie 2: AP = 1; {AWAY}")
    ids = [option.id for option in stakes_of(game).distinct(game.prompt.options)]
    assert ids[:3] == ["auto", "end", "zombie:2:bite"]
    assert table(game, "zombie:2:bite", "zombie:2:left") == [
        {"A bite lands": F(1, 3), "A human turns": F(1, 18)},
        {"A bite lands": 0, "A human turns": 0},
    ]


def test_a_mob_weighs_the_barricade():
    mob = "; ".join(f"(7, {row}): zombie (facing = south)" for row in (7, 6, 5, 4))
    rows = table(horde_at(f"(9, 15): Ada; house barricaded; {mob}"), "zombie:1:forward", "end")
    assert [row["A barricade breaks"] for row in rows] == [1, 0]


def test_rivals_weigh_who_dies_before_their_next_turn():
    text = f"(9, 14): Ada (facing = south); (9, 15): Ben; {SHUT_IN}; refuge = house; fighting"
    game = game_at(f"{text}; Ada: bat, AP = 1; Ben: knife, wounds = 3", aftermath=True)
    attack, wait = table(game, "attack", "end")
    assert (attack["A rival dies"], wait["A rival dies"]) == (F(1, 3), 0)
    assert attack["Killed"] == F(2, 3) * wait["Killed"] > 0


def test_nothing_is_weighed_in_the_setup_or_far_from_everything():
    assert stakes_of(znb.new_game(BOX.id, seed=1)) is None
    assert stakes_of(game_at("(14, 10): Ada; Ada: AP = 1")) is None
    assert stakes_of(horde_at("(14, 10): Ada; (1, 20): zombie")) is None


def sequel_of(here):
    sequel = BOX.forecaster.sequel(here.view(None))
    return dict(here.odds(sequel.says, until=sequel.until, exact=True, progress=False))


def test_what_a_bite_leads_to():
    text = f"phase = zombies; {FACE_TO_FACE}; zombie 1: AP = 1"
    hurt = {"Nobody is hurt": F(2, 3), "Ada is wounded": F(5, 18)}
    assert sequel_of(position(text)) == hurt | {"The zombies win": F(1, 18)}
    assert sequel_of(position(f"{text}; {AWAY}")) == hurt | {"Ada turns": F(1, 18)}
    treated = sequel_of(position(f"{text}; Ada: First Aid Kit"))
    assert treated == hurt | {"Someone is bitten but treated": F(1, 18)}


def test_what_other_positions_lead_to():
    assert sequel_of(position("car: Ada; Ada: Car Keys, AP = 1"))["The humans drive away"] == F(
        1, 6
    )
    swing = sequel_of(position(f"{CORNERED}; Ada: chainsaw, AP = 1"))
    assert swing["Nobody is hurt, and a zombie is destroyed"] == F(2, 3)
    door = f"(7, 8): Ada; {SHUT_IN}; front door: no barricade"
    assert sequel_of(position(door)) == {"The humans win, barricaded in": 1}
    assert sequel_of(position("phase = Setup"))["The zombies start in the east"] >= F(1, 6)


@pytest.mark.parametrize(
    "setup",
    [
        {"players": 1, "deck": "realistic"},
        {"players": 2, "dice": "manual"},
        {"players": 4, "short": True, "aftermath": True, "rise": True},
        {"players": 6, "zombies": "auto"},
    ],
    ids=str,
)
def test_every_kind_of_prompt_in_a_game_is_weighed_and_summed_up(setup):
    game, kinds = znb.new_game(BOX.id, seed=3, rounds=12, **setup), set()
    while not game.result:
        seat, prompt = next(iter(game.prompts.items()))
        stakes = BOX.forecaster.stakes(game.view(None), prompt)
        labels = tuple(concern.label for concern in stakes.concerns) if stakes else ()
        if stakes and (prompt.rule, labels) not in kinds:
            kinds.add((prompt.rule, labels))
            assert len(labels) == 2 and all(len(label.split()) <= 3 for label in labels)
            options = stakes.distinct(prompt.options)
            assert sorted(each.id for each in options) == sorted(each.id for each in prompt.options)
            here = BOX.position(game.setup, game.history().snapshot.state)
            sequel = BOX.forecaster.sequel(here.view(None))
            inquiries = stakes.inquiries(game, None, seat, options[:2])
            job = Weighing([*inquiries, here.inquiry(sequel.says, until=sequel.until)])
            while None in job.answers:
                job.work_for(0.01)
            assert all(len(phrase) < 70 for phrase in job.answers[-1])
        if prompt.chance:
            game.play(game.runner.luck())
        else:
            bots.move(game, seat, BOX.sensible)
    assert len(kinds) > 1
