import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import where
from tests.ui.driver import Driver
from zombie_nb.teaching.guides import guide_of, page_called
from zombie_nb.teaching.positions import Position
from zombie_nb.ui.guide import RulesGuide
from zombie_nb.ui.guide.app import TABS


class GuideDriver(Driver):
    def __init__(self, game="mall-of-horror"):
        self.table = RulesGuide(game)
        self.walk = self.table._walk

    def turn_to(self, title):
        page = page_called(self.walk.pages, title)
        self.table._guard(lambda: self.table._show_me(page))


@pytest.mark.parametrize("game", znb.GAMES)
def test_every_tab_opens_at_every_count_and_mode(game):
    guide = GuideDriver(game)
    for players in znb.GAMES[game].players:
        guide.table._players.value = players
        for mode in guide.table._mode.options:
            guide.table._mode.value = mode
            for tab in TABS[1:-1]:
                guide.press(tab)
                assert guide.text("notice") == "", (players, mode, tab)
    assert (guide_of(game).stand_ins or "Nowhere") in guide.text("page")
    guide.press("Start refereeing")
    assert guide.table._screen.sitting.game.setup.manual
    assert "Referee mode" in guide.text("notice")


def test_a_wrong_move_gets_its_rule_and_the_outcome_waits_for_the_right_one():
    guide = GuideDriver()
    guide.turn_to("Place a character")
    guide.press("Gunman: Restroom")
    assert "not the move" in guide.text("notice") and "setup.place" in guide.text("notice")
    guide.walk.board._guard(lambda: guide.walk.board._click((700, 100)))
    assert "Cachou is closed" in guide.text("notice")
    assert guide.text("outcome") == ""
    guide.press("Pin-Up: Security HQ")
    assert "Red's Pin-Up starts in the Security HQ" in guide.text("outcome")


def test_the_board_does_not_give_a_prediction_away():
    guide = GuideDriver()
    guide.turn_to("Three against three")
    assert "BREAK-IN" not in str(guide.walk.board.scene.shapes)
    guide.press("Show me")
    assert "BREAK-IN" in str(guide.walk.board.scene.shapes)


def test_changing_the_player_count_keeps_the_place():
    guide = GuideDriver()
    guide.press("A round")
    title = guide.walk.page.title
    guide.table._players.value = 6
    assert guide.walk.page.title == title
    assert "White" in guide.text("players")


def test_play_on_opens_a_free_game_and_the_walkthrough_keeps_its_place():
    guide = GuideDriver()
    guide.turn_to("Then everyone moves")
    guide.press("Play on from here")
    assert "Who goes to the Security HQ?" in guide.text("ask")
    guide.press("Move your Pin-Up")
    guide.press("Walkthrough")
    assert "Then everyone moves" in guide.text("page")
    assert "Move your Pin-Up" in guide.labels()


def test_a_position_from_code_is_checked_and_resolves_with_typed_dice():
    position = Position("mall-of-horror", players=5).put("put:4:gunman", at=2).put("zombie", at=2)
    for tool, at, cause in [
        ("put:3:gunman", 1, "Restroom holds only 3"),
        ("close", 2, "Cachou is closed, not empty"),
        ("close", 4, "only locations with doors"),
        ("zombie", 9, "no place called 9"),
        ("zombi", 1, "Did you mean 'zombie'"),
        ("deal:0:threat", 1, "needs no place"),
    ]:
        with pytest.raises(znb.ZombieError, match=cause):
            position.put(tool, at)
    game = position.put("no-zombie", at=1).game(seed=1)
    assert "Pink's Gunman is eaten in Cachou." in [event.text for event in game.events()]
    assert where(position.state, "4G") == 2
    typed = position.put("phase:approach").put("chief:1").game(dice="manual")
    assert (typed.prompt.seat, typed.prompt.chance, typed.prompt.secret) == (1, True, True)
