"""What "What if?" weighs, and how "What happens here?" sums a turn up."""

from fractions import Fraction

import pytest

import zombie_nb as znb
from tests.games.tiny_epic_zombies.positions import GAME, VERSUS, option, play
from tests.games.tiny_epic_zombies.profile import QUICK
from zombie_nb.engine import bots
from zombie_nb.engine.words import percent
from zombie_nb.probability.futures.weighing import Weighing

BOX = znb.GAMES[GAME]


def at(text, **options):
    return znb.position(GAME, **options).change(text)


def weighed(game, id):
    """Each concern's exact chance after an option."""
    seat = game.prompt.seat
    stakes = BOX.forecaster.stakes(game.view(seat), game.prompt)
    return {
        concern.label: game.odds(concern.happens, after=id, until=stakes.until, exact=True)[True]
        for concern in stakes.concerns
    }


def summed_up(here):
    sequel = BOX.forecaster.sequel(here.view(None))
    return dict(here.odds(sequel.says, until=sequel.until, exact=True))


@pytest.mark.parametrize("survivors", [0, 2])
def test_a_human_in_danger_weighs_being_eaten(survivors):
    text = f"north: Red; n3: zombie; Red: ammo = 2; turns left = 2; survivors = {survivors}"
    game = at(f"{text}; moves left = 1").game(seed=1)
    assert weighed(game, "go:n3")["Eaten alive"] == Fraction(1, 6)
    assert weighed(game, "go:centre")["Eaten alive"] == 0


def test_a_task_in_reach_is_weighed():
    game = at("north: Red; Red: part; moves left = 1", objectives=["helicopter"]).game(seed=1)
    assert weighed(game, "go:centre")["Objective advances"] == 1
    assert weighed(game, "go:n3")["Objective advances"] == 0


def test_with_no_task_in_reach_the_noise_is_weighed():
    game = play(at("n3: Red; Red: Axe; moves left = 1", objectives=["cure"]).game(seed=1), "go:n2")
    note = option(game, "end").note
    assert f"{percent(weighed(game, 'end')['A noise'])} noise" == note != "0% noise"


def test_the_zombie_player_weighs_the_barricade():
    text = "Sporting: 3 zombies; turns left = 3; turned up = leaf"
    game = at(text, **VERSUS).game(seed=1)
    assert game.prompt.rule == "spawn.two"
    assert weighed(game, "store:n")["Barricade hit"] == 1


def test_nothing_hangs_on_setting_up():
    game = znb.new_game(GAME, seed=1)
    assert BOX.forecaster.stakes(game.view(), game.prompt) is None


def test_a_ride_shows_every_store_among_the_first_rows():
    game = play(at("Red: Skateboard").game(seed=1), "play:skateboard")
    rows = BOX.forecaster.stakes(game.view(), game.prompt).distinct(game.prompt.options)
    assert len({option.path for option in rows[:9]}) == 9


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("turned up = sun", "No harm is done"),
        ("n1: Red; turned up = leaf", "Red is wounded"),
        ("n1: Red; Red: ammo = 1; turned up = leaf", "Red is eaten"),
        ("n1: Red; Red: ammo = 1; survivors = 0; turned up = leaf", "The zombies win"),
        ("Sporting: 3 zombies; turned up = leaf", "The barricade is hit"),
        ("Sporting: 3 zombies; barricade = 1; turned up = leaf", "The barricade falls"),
    ],
)
def test_a_turn_is_summed_up(text, outcome):
    assert summed_up(at(text)) == {outcome: 1}


def test_a_search_may_be_noisy():
    odds = summed_up(at("nw3: Red; phase = Search"))
    assert 0 < odds["There is a noise"] < odds["No harm is done"]


@pytest.mark.parametrize("setup", QUICK, ids=lambda setup: setup["mode"])
def test_every_kind_of_prompt_can_be_weighed_and_summed_up(setup):
    game, seen = znb.new_game(GAME, seed=2, **setup), set()
    while not game.result:
        seat, prompt = next(iter(game.prompts.items()))
        stakes = BOX.forecaster.stakes(game.view(None), prompt)
        if (kind := (prompt.rule, stakes and stakes.concerns[1].label)) not in seen:
            seen.add(kind)
            here = BOX.position(game.setup, game.history().snapshot.state)
            sequel = BOX.forecaster.sequel(here.view(None))
            assert all(here.odds(sequel.says, until=sequel.until, exact=False, trials=2, seed=1))
            if stakes:
                assert all(len(each.label.split()) <= 3 for each in stakes.concerns)
                options = stakes.distinct(prompt.options)[:2]
                job = Weighing(
                    stakes.inquiries(game, seat if prompt.secret else None, seat, options)
                )
                while not all(job.answers):
                    assert not job.finished
                    job.work_for(0.01)
        bots.move(game, seat, BOX.bots["sensible"])
    assert any(label for _, label in seen)
