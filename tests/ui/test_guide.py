from datetime import UTC, datetime

import pytest

import zombie_nb as znb
from tests.games.mall_of_horror.positions import where
from tests.games.packed import pack_text
from tests.ui.driver import Driver
from zombie_nb.teaching.guides import guide_of, page_called
from zombie_nb.teaching.positions import Position
from zombie_nb.ui.guide import RulesGuide
from zombie_nb.ui.guide.app import TABS


class GuideDriver(Driver):
    def __init__(self, game="mall-of-horror", **options):
        self.table = RulesGuide(game, **options)
        self.walk = self.table._walk

    def turn_to(self, title):
        at = self.walk.pages.index(page_called(self.walk.pages, title))
        self.table._guard(lambda: self.walk.open(at))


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
    assert guide.table._screen.model.game.setup.manual
    assert "Referee mode" in guide.text("notice")


def test_a_wrong_move_gets_its_rule_and_the_outcome_waits_for_the_right_one():
    guide = GuideDriver()
    guide.turn_to("Place a character")
    guide.press("Gunman: Restroom")
    assert "not the move" in guide.text("notice") and "setup.place" in guide.text("notice")
    guide.walk.board._hear({"click": (350, 50)})
    assert "Cachou is closed" in guide.text("notice")
    assert guide.text("outcome") == ""
    guide.press("Pin-Up: Restroom")
    assert "Red's Pin-Up starts in the Restroom" in guide.text("outcome")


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


def test_the_board_can_be_seen_as_it_was_before_and_says_so_in_words():
    guide = GuideDriver()
    guide.turn_to("Place a character")
    before = guide.walk.board.widget.alternative
    guide.press("Pin-Up: Restroom")
    after = guide.walk.board.widget.alternative
    assert after != before and "Restroom" in after
    guide.press("See the board before")
    assert guide.walk.board.widget.alternative == before
    assert "starts in the Restroom" in guide.text("outcome")
    guide.press("See the board after")
    assert guide.walk.board.widget.alternative == after


def test_an_example_shows_its_rule_and_loses_neither_the_search_nor_the_walkthroughs_place():
    guide = GuideDriver()
    guide.press("Next")
    title = guide.walk.page.title
    guide.press("Rules")
    guide.table._lookup.question.value = "what if the room is full"
    guide.press("Show me")
    assert "No room" in guide.text("page") and "Next" not in guide.labels(None)
    assert "move.full" in guide.text("outcome")
    assert "See the board after" in guide.labels("extras")
    guide.press("Back to the rules")
    assert "move.full" in guide.find("entry")[0].value
    guide.press("Walkthrough")
    assert title in guide.text("page")


@pytest.mark.parametrize("game", znb.GAMES)
def test_the_sandboxs_menu_names_places_that_a_click_reaches(game):
    position = Position(game)
    names = position.place_names
    assert len(set(names.values())) == len(names) >= min(len(position.places), 29)


def test_the_sandbox_can_be_used_with_no_click_on_the_board():
    guide = GuideDriver()
    guide.press("What happens here?")
    guide.press("Add a zombie")
    sandbox = guide.table._sandbox
    zombies = sandbox.position.state.mall.zombies[5]
    sandbox._place.label = "5 Security HQ"
    guide.press("Do it there")
    guide.press("Do it there")
    assert sandbox.position.state.mall.zombies[5] == zombies + 2


NOW = datetime.now(UTC)
PACK = pack_text("zombie-plague", '[cards.knife]\nname = "Bread <b>Saw"\nkills_on = 4', "Our box")


def test_the_rules_aid_and_referee_follow_a_pack_and_the_rest_says_that_it_does_not(tmp_path):
    (tmp_path / "ours.toml").write_text(PACK)
    guide = GuideDriver("zombie-plague", pack=tmp_path / "ours.toml")
    for tab in "What happens here?", "Walkthrough":
        guide.press(tab)
        assert "keeps to the built-in game" in guide.text("about")
    assert guide.walk.page.box is znb.GAMES["zombie-plague"]
    guide.press("Player aid")
    assert "Our box" in guide.text("pane")
    guide.press("Rules")
    guide.table._lookup.question.value = "bread"
    best, show_me = guide.find("result")[0].children
    assert "Bread &lt;b&gt;Saw" in best.value and "znb-source-pack" in best.value
    assert "znb-hidden" in show_me._dom_classes
    guide.press("Referee")
    guide.press("Start refereeing")
    assert guide.table._screen.model.box.pack.name == "Our box"
    guide.press("Rules")
    guide.press("Use no pack")
    assert "Bread" not in guide.text("entry") and not guide.find("packed")


def test_a_bad_upload_says_why_and_keeps_the_pack_in_use():
    guide = GuideDriver("zombie-plague")
    guide.press("Rules")
    for text in PACK, PACK.replace("kills_on", "kils_on"):
        file = {"name": "ours.toml", "content": memoryview(text.encode())}
        guide.table._pack.upload.value = (file | {"type": "", "size": 1, "last_modified": NOW},)
        assert "Following the pack “Our box”" in guide.text("about")
    assert "kills_on" in guide.text("notice")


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
    assert where(position.state, "Pink Gunman") == 2
    typed = position.put("phase:approach").put("chief:1").game(dice="manual")
    assert (typed.prompt.seat, typed.prompt.chance, typed.prompt.secret) == (1, True, True)


def test_on_a_phone_a_guide_lights_the_upright_board_and_its_pieces_move_only_for_a_task():
    guide = GuideDriver()
    board = guide.walk.board
    board.widget.portrait = True
    for page in guide.walk.pages:
        upright = page.scene(False, portrait=True)
        assert all(each in upright.moved for each in page.light if not isinstance(each, str))
    guide.turn_to("Place a character")
    assert board.scene.moved and not board.widget.sprites
    guide.press("Show me")
    assert "slide" in [each["how"] for each in board.widget.sprites]
