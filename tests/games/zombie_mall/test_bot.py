"""The sensible bot pursues its role."""

from fractions import Fraction

import pytest

from tests.games.zombie_mall.positions import drafting, in_hall, in_mall, listing, mall, player
from zombie_nb.engine import bots
from zombie_nb.engine.setup import COLOURS
from zombie_nb.engine.words import percent
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.content.plan import SQUARES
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
    text = f"turn = {COLOURS[active]}, phase = Move, moves left = 4; F8: Red; N8: Blue, Green"
    game = in_hall(text, 3, scenario=scenario)
    assert apart(walks_to(game), player(game, 1 - active).at) == gap


def test_it_spends_adrenaline_to_make_an_arrest():
    text = "phase = Move, moves left = 2; F8: Red; I8: Blue; T1: Green"
    game = in_hall(text, 3, scenario="manhunt")
    assert walks_to(game) != SQUARES["I8"], "that is the other officer"
    text = "phase = Move, moves left = 2; F8: Red; T1: Blue; I8: Green"
    game = in_hall(text, 3, scenario="manhunt")
    assert walks_to(game) == SQUARES["I8"]


def test_it_goes_for_the_radio_and_then_out():
    assert walks_to(in_mall("phase = Move, moves left = 6; H12: Red")) == SQUARES["H15"]
    game = in_mall("phase = Move, moves left = 4, help called; N4: Red")
    assert (walks_to(game), advised(game)) == (SQUARES["N1"], "escape")


def test_it_stays_in_range_rather_than_run_ahead():
    game = in_mall("phase = Move, moves left = 6; N6: Red; N9: Blue", 2, scenario="field-trip")
    assert mall(game).plan.steps(walks_to(game))[SQUARES["N9"]] <= 5


def test_cut_off_from_the_way_out_it_waits_at_first_but_not_for_ever():
    def advice_in(round):
        game = in_mall(
            f"phase = Move, round = {round}, moves left = 4, help called; "
            "N4: Red (bandages = 0, adrenaline = 0); zombies = [N2, M2, O2]"
        )
        return advised(game)

    assert advice_in(5) != "step:N3" == advice_in(60)


def test_it_holds_the_bomb_until_there_are_ten():
    def bomber(zombies):
        text = f"phase = Move; E5: Red; zombies = {listing(zombies)}"
        return in_hall(text, scenario="broken-arrow")

    ten = block((2, 6), (6, 7))
    assert advised(bomber(ten)) == "bomb" != advised(bomber(ten[1:]))


def test_it_fights_with_its_best_weapon_but_runs_when_out_of_bandages():
    game = in_hall("phase = Move; E5: Red; Red: Thief, Fire axe; E6: zombie")
    assert advised(game) == "fight:E6:axe"
    hurt = in_mall("phase = Move; K8: Red (bandages = 0); K9: zombie")
    assert advised(hurt).startswith("flee")


@pytest.mark.parametrize(("cards", "verb"), [("", "flee"), ("Janitor", "fight")])
def test_it_runs_if_its_weapon_may_break_before_its_last_bandage(cards, verb):
    game = in_hall(f"phase = Move; E5: Red; Red: {cards}, Chainsaw, bandages = 1; E6: zombie")
    assert advised(game).startswith(verb)


def test_it_drafts_the_stronger_hand():
    game = drafting("Black Belt, Firefighter, Nurse, Pregnant, Jewel Thief")
    assert advised(game) == "keep:black-belt+firefighter+nurse"


@pytest.mark.parametrize(("cards", "chance"), [("", "19/20"), ("janitor", "124/125")])
def test_the_odds_of_a_whole_fight_allow_for_the_weapon_breaking(cards, chance):
    # Every miss breaks the Chainsaw: 1 - 2/10 * 1/2 * 1/2. A Janitor's lasts: 1 - (2/10)^3.
    game = in_hall(f"phase = Move; E5: Red; Red: {cards}, Chainsaw, bandages = 2; E6: zombie")
    fights, *_ = BOX.forecaster.ahead(game.view(), game.prompt)
    assert dict(fights.chances)["With 2 bandages"] == Fraction(chance)
    assert percent(Fraction(chance)) in bots.advice(game, 0, BOX.sensible).words
