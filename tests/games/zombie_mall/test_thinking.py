"""What the thoughtful bot weighs."""

import zombie_nb as znb
from tests.games.zombie_mall.positions import drafting, in_mall
from zombie_nb.engine import bots
from zombie_nb.games.zombie_mall import BOX
from zombie_nb.games.zombie_mall.bot.thinking import worth


def chance(text):
    game = in_mall(f"phase = Move, moves left = 1, round = 8, help called, help comes = 12; {text}")
    return worth(game.position().state, game.setup, 0)


def test_supplies_and_an_early_rescue_raise_its_hopes():
    assert (
        0 < chance("K8: Red (bandages = 0)") < chance("K8: Red") < chance("K8: Red; Red: Fire axe")
    )
    assert chance("K8: Red") < chance("K8: Red; help comes = 10") < 1


def test_it_weighs_running_from_a_fight_but_leaves_a_role_to_the_sensible_bot():
    def hint(**options):
        game = in_mall("phase = Move; K8: Red (bandages = 1); K9: zombie", **options)
        return bots.advice(game, 0, BOX.bots["thoughtful"]).words

    assert "rough chance" in hint()
    assert "rough chance" not in hint(scenario="broken-arrow")


def moves(game):
    """The sensible one, and the thoughtful one."""
    return [bots.advice(game, 0, BOX.bots[each]).option.id for each in ("sensible", "thoughtful")]


def test_it_waits_for_help_away_from_the_edge_where_spawns_pile_up():
    text = "phase = Move, moves left = 1, round = 6, help called, help comes = 13; B9: Red"
    assert moves(in_mall(text)) == ["stop", "step:C9"]


def test_it_starts_a_weak_draft_again():
    usual, chosen = moves(drafting("Teacher, Jewel Thief, Cat Burglar, Lamaze Coach, Obnoxious"))
    assert (usual.partition(":")[0], chosen) == ("keep", "redraw")


def test_it_is_offered_only_where_it_was_measured_to_be_better():
    def offered(players, **options):
        return BOX.thinking.better(znb.new_game("zombie-mall", players, seed=1, **options).setup)

    assert offered(1)
    assert not (offered(3) or offered(1, draft=False) or offered(1, scenario="lawn"))
