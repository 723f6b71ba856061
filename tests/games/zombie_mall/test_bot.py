"""The sensible bot pursues its role."""

from fractions import Fraction

import pytest

from tests.games.zombie_mall.positions import drafting, game_at, mall, player
from zombie_nb.engine import bots
from zombie_nb.engine.words import percent
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.content.plan import SQUARES
from zombie_nb.games.zombie_mall.guide.positions import GALLERIA, human
from zombie_nb.kit.grid.squares import apart, block


def advised(game):
    return bots.advice(game, game.prompt.seat, BOX.sensible).option.id


def walks_to(game):
    while (move := advised(game)).startswith(("step", "rush")):
        game.play(move)
    return mall(game).player.at


@pytest.mark.parametrize(
    ("scenario", "active", "gap"),
    [("long-arm", 0, 4), ("long-arm", 1, 12), ("push", 1, 4), ("amber-alert", 0, 4)],
)
def test_it_closes_in_or_runs_away_as_its_role_asks(scenario, active, gap):
    players = human("F8"), human("N8"), human("N8")
    game = game_at("move", *players, scenario=scenario, active=active, left=4)
    assert apart(walks_to(game), player(game, 1 - active).at) == gap


def test_it_spends_adrenaline_to_make_an_arrest():
    game = game_at("move", human("F8"), human("I8"), human("T1"), scenario="manhunt", left=2)
    assert walks_to(game) != SQUARES["I8"], "that is the other officer"
    game = game_at("move", human("F8"), human("T1"), human("I8"), scenario="manhunt", left=2)
    assert walks_to(game) == SQUARES["I8"]


def test_it_goes_for_the_radio_and_then_out():
    assert walks_to(game_at("move", human("H12"), layout=GALLERIA, left=6)) == SQUARES["H15"]
    game = game_at("move", human("N4"), layout=GALLERIA, called=True, left=4)
    assert (walks_to(game), advised(game)) == (SQUARES["N1"], "escape")


def test_it_stays_in_range_rather_than_run_ahead():
    game = game_at("move", human("N6"), human("N9"), scenario="field-trip", layout=GALLERIA, left=6)
    assert mall(game).plan.steps(walks_to(game))[SQUARES["N9"]] <= 5


def test_cut_off_from_the_way_out_it_waits_at_first_but_not_for_ever():
    def advice_in(round):
        hurt = human("N4", bandages=0, adrenaline=0)
        cut_off = {"zombies": "N2 M2 O2", "called": True, "round": round}
        return advised(game_at("move", hurt, layout=GALLERIA, left=4, **cut_off))

    assert advice_in(5) != "step:N3" == advice_in(60)


def test_it_holds_the_bomb_until_there_are_ten():
    def bomber(zombies):
        return game_at("move", human("E5", "terrorist"), zombies=zombies, scenario="broken-arrow")

    ten = block((2, 6), (6, 7))
    assert advised(bomber(ten)) == "bomb" != advised(bomber(ten[1:]))


def test_it_fights_with_its_best_weapon_but_runs_when_out_of_bandages():
    assert advised(game_at("move", human("E5", "thief", "axe"), zombies="E6")) == "fight:E6:axe"
    hurt = game_at("move", human("K8", bandages=0), zombies="K9", layout=GALLERIA)
    assert advised(hurt).startswith("flee")


def test_it_drafts_the_stronger_hand():
    game = drafting("black-belt firefighter nurse pregnant jewel-thief")
    assert advised(game) == "keep:black-belt+firefighter+nurse"


@pytest.mark.parametrize(("cards", "chance"), [("", "19/20"), ("janitor", "124/125")])
def test_the_odds_of_a_whole_fight_allow_for_the_weapon_breaking(cards, chance):
    # Every miss breaks the Chainsaw: 1 - 2/10 * 1/2 * 1/2. A Janitor's lasts: 1 - (2/10)^3.
    game = game_at("move", human("E5", cards, "chainsaw", bandages=2), zombies="E6")
    fights, *_ = BOX.forecaster.ahead(game.view(), game.prompt)
    assert dict(fights.chances)["With 2 bandages"] == Fraction(chance)
    assert percent(Fraction(chance)) in bots.advice(game, 0, BOX.sensible).reason
