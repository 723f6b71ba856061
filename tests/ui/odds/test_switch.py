import pytest

import zombie_nb as znb
from tests.ui.driver import Driver
from zombie_nb.engine import bots


def table_of(id, seed=3):
    game = znb.new_game(id, seed=seed)
    return Driver(game, dict.fromkeys(range(1, game.setup.players), "sensible"))


@pytest.mark.parametrize("id", znb.GAMES)
def test_the_switch_starts_off_shows_odds_and_changes_no_roll(id):
    plain, table = table_of(id), table_of(id)
    assert not table.find("ahead")
    table.press("Odds: off")
    shown = ""
    for _ in range(12):
        for each in plain, table:
            each.screen.guard(each.screen.resume)
            each.follow_hint()
        shown += table.text("ahead")
        assert not table.html("luck")
    assert "%" in shown
    assert table.game.events(0) == plain.game.events(0)
    table.press("Odds: on")
    assert "%" not in table.screen.odds.chances._ahead.value


@pytest.mark.parametrize("id", znb.GAMES)
def test_luck_shows_only_while_the_end_is_on_the_screen(id):
    table = table_of(id)
    game = table.game.fork()
    while game.prompt:
        bots.move(game, game.prompt.seat, game.rules.sensible)
    table = Driver(game, {})
    assert not table.html("luck")
    table.press("Show luck")
    assert f"{game.setup.names[0]}: " in table.html("luck") and "is luckier" in table.text("luck")
    table.press("Back")
    assert not table.html("luck")
    table.press("Skip")
    assert table.html("luck")
    game.undo()
    assert not table.html("luck")


def test_a_shared_screen_shows_the_dice_only_to_whoever_has_uncovered_them():
    game = znb.new_game("mall-of-horror", 4, seed=7)
    while not (game.view().mall.stage == "destinations" and game.view(game.prompt.seat).dice):
        bots.move(game, game.prompt.seat, game.rules.sensible)
    table = Driver(game, {})
    table.press("Odds: off")
    assert "Dice unseen" in table.text("ahead")
    table.screen.guard(lambda: table.screen.model.uncover(game.prompt.seat))
    assert "You saw the dice" in table.text("ahead")
    table.screen.guard(lambda: table.screen.model.uncover(None))
    assert "Dice unseen" in table.text("ahead")


def test_what_if_names_a_half_made_choices_options_as_their_buttons_do():
    table = table_of("tiny-epic-zombies")
    table.screen.guard(table.screen.resume)
    while "Move…" not in table.labels():
        table.follow_hint()
    table.press("Move…")
    table.press("Odds: off")
    table.press("What if?")
    assert f'<th scope="row">{table.labels()[0]}</th>' in table.html("what-if")
