"""What "What if?" weighs, and what "What happens here?" says."""

from fractions import Fraction as F

import pytest

import zombie_nb as znb
from tests.games.zombie_mall.positions import HALL, in_hall, in_mall
from tests.games.zombie_mall.profile import QUICK, SETUPS
from zombie_nb.engine import bots
from zombie_nb.kit.positions.position import Position
from zombie_nb.probability.futures.weighing import Weighing

BOX = znb.GAMES["zombie-mall"]
FORECASTER = BOX.forecaster
LAST_PHASE = "phase = Zombies, phase over"


def weighed(game, *ids):
    """Each concern's chance, for each of these options."""
    stakes, prompt = FORECASTER.stakes(game.view(), game.prompt), game.prompt
    options = [next(option for option in prompt.options if option.id == id) for id in ids]
    job = Weighing(stakes.inquiries(game, None, prompt.seat, options))
    job.work_for(60)
    columns = zip(*map(stakes.chances, job.answers), strict=True)
    return {
        concern.label: [odds[True] for odds in column]
        for concern, column in zip(stakes.concerns, columns, strict=True)
    }


def test_fighting_is_set_against_running():
    game = in_hall(f"{LAST_PHASE}; K5: Red; Red: Crowbar, bandages = 0; L5: zombie")
    assert weighed(game, "fight:L5:crowbar", "fight:L5", "flee:J5") == {
        "Bitten": [F(2, 5), F(1, 2), 0],
        "Kill a zombie": [F(3, 5), F(1, 2), 0],
    }


def test_a_bandage_is_set_against_a_bite():
    game = in_hall(
        f"{LAST_PHASE}; K5: Red; Red: bandages = 2, adrenaline = 0; L5: zombie", dice=[0]
    )
    assert weighed(game, "bandage", "bitten")["Bitten"] == [F(1, 4), 1]


def test_a_step_is_weighed_by_where_it_leads():
    game = in_hall("phase = Move, moves left = 1; K5: Red; Red: adrenaline = 0; N5: radio")
    assert weighed(game, "step:L5", "step:J5", "stop")["Radio within 2"] == [1, 0, 0]
    game = in_hall("phase = Move, moves left = 2; K5: Red; Red: adrenaline = 0; L5: radio")
    assert weighed(game, "step:L5", "step:J5")["Call for help"] == [1, 0]


def test_an_attack_is_weighed_by_what_each_side_may_lose():
    game = in_hall("phase = Move; K5: Red; Red: Crowbar, adrenaline = 1; L5: Blue", 2)
    assert weighed(game, "attack:1", "roll")["Hurt a player"] == [F(55, 100), 0]


def test_a_pick_is_weighed_by_whom_it_nears():
    game = in_hall("phase = Zombies, moves left = 1; A1: Red; T1: Blue; zombies = [G1, N1]", 2)
    assert weighed(game, "zombie:G1:F1", "zombie:N1:O1") == {
        "Nearer to me": [1, 0],
        "Nearer to another": [0, 1],
    }


def test_a_zombie_player_hopes_for_what_a_human_fears():
    text = "K5: Red; Red: adrenaline = 0; M5: Blue (zombie player); turn = Blue, phase = Move"
    assert weighed(in_hall(text, 2, zombie_players=True), "step:L5", "stop") == {
        "Human is hurt": [F(3, 5), 0],
        "I am killed": [1 - F(3, 5) ** 4, 0],
    }


def test_nothing_hangs_on_setup_or_on_a_real_die():
    rolling = znb.position("Zombie Mall; phase = Spawn; K8: Red", 1).game(dice="manual")
    for game in in_mall("phase = Start"), rolling:
        assert FORECASTER.stakes(game.view(), game.prompt) is None


def sequels(text, players=1):
    position = znb.position(f"Zombie Mall; {HALL}; {text}", players)
    sequel = FORECASTER.sequel(position.view(None))
    return dict(position.odds(sequel.says, until=sequel.until, exact=True))


def test_what_comes_of_a_fight():
    assert sequels("phase = Combat; K5: Red; Red: bandages = 1, adrenaline = 0; L5: zombie") == {
        "Red kills 1 zombie": F(1, 2),
        "Red loses 1 bandage": F(1, 4),
        "Red is bitten": F(1, 4),
    }


def test_what_comes_of_a_turn():
    assert sequels("phase = Loot; K5: Red, radio") == {"Red calls for help": 1}
    assert sequels("phase = End; K5: Red") == {"Nobody is hurt": 1}


def check_mode(setup, seed, every):
    game = znb.new_game("zombie-mall", seed=seed, **setup)
    while prompt := game.prompt:
        stakes = FORECASTER.stakes(game.view(), prompt)
        assert stakes or not game.view().mall.round or not game.view().mall.humans()
        if stakes:
            assert 0 < len(stakes.concerns) <= 2
            assert all(len(concern.label.split()) <= 3 for concern in stakes.concerns)
            assert {*stakes.distinct(prompt.options)} == {*prompt.options}
        if game.moves % every == 0:
            position = Position(BOX, game.setup, game.history().snapshot.state)
            sequel = FORECASTER.sequel(position.view(None))
            said = position.odds(sequel.says, until=sequel.until, exact=False, trials=2, seed=1)
            assert all(0 < len(phrase) < 100 for phrase in said)
        if stakes and game.moves % every == 0:
            job = Weighing(stakes.inquiries(game, None, prompt.seat, prompt.options[:2]))
            while None in job.answers:
                job.work_for(0.01)
            assert all(len(each) == len(stakes.concerns) for odds in job.answers for each in odds)
        bots.move(game, prompt.seat, BOX.bots["random" if prompt.seat == 1 else "sensible"])


@pytest.mark.parametrize("setup", QUICK)
def test_every_prompt_has_its_stakes(setup):
    check_mode({**setup, "rounds": 4}, 1, every=15)


@pytest.mark.full
@pytest.mark.parametrize("setup", SETUPS)
def test_every_modes_prompts_can_be_weighed(setup):
    check_mode({"rounds": 20, **setup, "zombie_players": True}, 2, every=4)
