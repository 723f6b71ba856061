"""A guide, the odds lab and a running chart come back as they were, from their address."""

import asyncio
import json
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import urlencode

import pytest

import zombie_nb as znb
from tests.games.packed import pack_text
from tests.ui.driver import Driver, walk
from tests.ui.lessons.driver import upload
from tests.ui.odds.test_lab import Page
from tests.ui.test_guide import PACK, GuideDriver
from zombie_nb.sharing import kept_packs
from zombie_nb.ui.bookmark import Bookmark
from zombie_nb.ui.guide import RulesGuide
from zombie_nb.ui.odds.lab import Lab, Simulation

pytestmark = pytest.mark.usefixtures("data")


@pytest.fixture
def reload(monkeypatch):
    """The next page opens at the address that these pages have set."""

    def reload(*pages):
        shown = [each for page in pages for each in walk(page.table)]
        query = [(each.parameter, each.packed) for each in shown if isinstance(each, Bookmark)]
        monkeypatch.setenv("QUERY_STRING", urlencode(query))

    return reload


def written(text):
    return urlsafe_b64encode(zlib.compress(text.encode())).decode()


def edited(*changes, game="mall-of-horror", players=5):
    guide = GuideDriver(game, players=players)
    guide.press("What happens here?")
    sandbox = guide.table._sandbox
    for tool, place in changes:
        guide.table._guard(lambda tool=tool: sandbox._take(sandbox.position.tools[tool]))
        if place:
            guide.table._guard(lambda place=place: sandbox._use_tool(place))
    return guide


def position(guide):
    return guide.table._sandbox.position


def test_a_position_outlasts_a_change_of_players_and_says_what_does_not_fit():
    guide = edited(("zombie", "5"), ("put:4:gunman", "4"), ("zombie", "5"))
    whole = position(guide).state
    guide.table._players.value = 4
    assert position(guide).state.mall.zombies[5] == whole.mall.zombies[5]
    assert "leaves out 1 change" in guide.text("notice")
    guide.table._players.value = 5
    assert position(guide).state == whole and not guide.text("notice")
    guide.press("Undo")
    guide.table._players.value = 6
    assert position(guide).state.mall.zombies[5] == whole.mall.zombies[5] - 1


@pytest.mark.parametrize("game", znb.GAMES)
def test_every_games_position_outlasts_other_players_another_mode_and_a_reload(game, reload):
    guide = edited(game=game, players=4)
    sandbox, first = guide.table._sandbox, position(guide).state
    for tool in [*position(guide).tools.values()][:6]:
        guide.table._guard(lambda tool=tool: sandbox._take(tool))
        guide.table._guard(lambda: sandbox._use_tool([*position(guide).places][2]))
    made, mode = position(guide).state, guide.table._mode.value
    assert made != first
    guide.table._players.value, guide.table._mode.index = 3, len(guide.table._mode.options) // 2
    guide.table._players.value, guide.table._mode.value = 4, mode
    assert position(guide).state == made
    reload(guide)
    again = GuideDriver(game)
    assert "What happens here?" in again.text("page") and position(again).state == made


def test_a_walkthrough_comes_back_at_its_page_with_its_players_and_its_score(reload):
    guide = GuideDriver()
    guide.table._players.value = 6
    first, *_, last = guide.walk._quiz
    for page in first, last:
        guide.turn_to(page.title)
        guide.press(page.task.answer)
    reload(guide)
    again = GuideDriver()
    assert last.title in again.text("page") and again.table._players.value == 6
    assert "You got 2 of" in again.text("outcome")


def test_a_search_and_its_example_outlast_other_players_and_a_reload(reload):
    guide = GuideDriver()
    guide.press("Next")
    guide.press("Rules")
    guide.table._lookup.question.value = "what if the room is full"
    guide.press("Show me")
    guide.table._players.value = 5
    assert "No room" in guide.text("page")
    reload(guide)
    again = GuideDriver()
    assert "No room" in again.text("page")
    again.press("Back to the rules")
    assert again.table._lookup.question.value == "what if the room is full"
    again.press("Walkthrough")
    assert again.text("count").startswith("2 of")


def test_a_refereed_game_comes_back_at_its_table(reload):
    guide = GuideDriver()
    guide.press("Referee")
    guide.press("Start refereeing")
    reload(guide)
    assert "Referee a boxed game" in GuideDriver().text("page")
    while not guide.game.moves:
        guide.buttons("choices")[0].click()
    reload(guide)
    again = GuideDriver()
    assert again.game.events() == guide.game.events() and again.find("question")


def test_a_guide_keeps_its_pack_and_says_so_when_the_server_has_not(reload, monkeypatch):
    guide = GuideDriver("zombie-plague")
    guide.press("Player aid")
    upload(guide.table._pack.upload, "ours.toml", PACK.encode())
    reload(guide)
    assert "Our box" in GuideDriver("zombie-plague").text("pane")
    monkeypatch.setattr(kept_packs, "MOST", 1)
    kept_packs.keep_pack(b"another")
    again = GuideDriver("zombie-plague")
    assert "no longer has your pack" in again.text("notice") and "Setup" in again.text("pane")


def test_the_lab_comes_back_with_its_settings_and_the_very_same_trials(reload):
    page = Page(Lab())
    page.control("Game").value = "zombie-plague"
    page.control("Question").value = "zombie-plague/fight"
    page.control("Compare two settings").value = True
    page.control("Weapon (B)").value, page.control("Actions").value = "bat", "2"
    page.press("+100")
    page.control("Follow").label = "fumble"
    reload(page)
    again = Page(Lab())
    assert again.control("Weapon (B)").value == "bat" and again.trials == page.trials
    for name in "question-title", "figures", "charts", "code":
        assert again.text(name) == page.text(name)


def test_the_lab_keeps_its_pack(reload):
    page = Page(Lab())
    pack = pack_text("zombie-plague", "[cards.knife]\nkills_on = 4", "Our box")
    upload(page.table.upload, "ours.toml", pack.encode())
    page.control("Weapon").value = "knife"
    reload(page)
    again = Page(Lab())
    assert "kill50.0%" in again.text("figures")
    again.press("Stop using “Our box”")
    reload(again)
    assert "pack=" not in Page(Lab()).text("code")


def coin(dice):
    return dice.roll(2)


def die(dice):
    return dice.roll(6)


def test_two_running_charts_on_one_page_each_come_back(reload):
    pages = Page(Simulation(coin)), Page(Simulation(die))
    pages[0].press("Start again")
    pages[0].press("+100")
    reload(*pages)
    for rule, page in zip((coin, die), pages, strict=True):
        again = Page(Simulation(rule))
        assert (again.trials, again.text("figures")) == (page.trials, page.text("figures"))


def test_a_long_run_goes_on_after_a_reload_and_can_be_stopped(reload):
    async def session():
        page = Page(Lab())
        page.press("+1,000,000")
        reload(page)
        again = Page(Lab())
        assert again.text("count").split(" of ")[1] == page.text("count").split(" of ")[1]
        for each in page, again:
            each.press("Stop")

    asyncio.run(session())


GUIDE = {"tab": "Rules", "players": 4, "mode": "Standard"}
LAB = {"question": "zombie-plague/attack", "settings": [], "packs": {}}
TITLE = Lab().simulator.studies[0].experiment.title


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("lab", each) for each in ("é", "abc", "<img src=x>", written("[" * 10**6))),
        ("mall-of-horror", written("[]")),
        ("mall-of-horror", written(json.dumps(GUIDE | {"players": 99}))),
        ("mall-of-horror", written(json.dumps(GUIDE | {"players": "4"}))),
        ("mall-of-horror", written(json.dumps(GUIDE | {"tab": "<img src=x>"}))),
        ("mall-of-horror", written(json.dumps(GUIDE | {"mode": "<img src=x>"}))),
        ("lab", written(json.dumps(LAB | {"question": "<img src=x>"}))),
        ("lab", written(json.dumps(LAB | {"question": "zombie-plague/none"}))),
        ("lab", written(json.dumps(LAB | {"settings": [{"weapon": True}]}))),
        ("trials", written(json.dumps({"studies": [[TITLE, 10**30, 5]], "followed": ""}))),
        ("trials", written(json.dumps({"studies": [[TITLE, 1, 10**30]], "followed": ""}))),
    ],
    ids=lambda each: each[:14],
)
def test_a_damaged_address_is_owned_up_to_and_the_page_works(name, value, monkeypatch):
    monkeypatch.setenv("QUERY_STRING", urlencode({name: value}))
    page = Driver(door=RulesGuide(name) if name in znb.GAMES else Lab())
    assert "address is damaged" in page.text("notice") and "<img" not in page.html("notice")
    assert page.text("page") or page.text("figures")


def test_numbers_and_names_out_of_range_in_an_address_break_no_tab(monkeypatch):
    place = GUIDE | {
        "walk": {"page": 10**9},
        "lookup": {"search": "<img src=x>", "first": -3, "example": "none"},
        "sandbox": {"changes": [["<img src=x>", "1"], ["zombie", "99"]], "tool": "none"},
    }
    monkeypatch.setenv("QUERY_STRING", urlencode({"mall-of-horror": written(json.dumps(place))}))
    guide = GuideDriver()
    guide.press("Walkthrough")
    assert guide.walk.page is guide.walk.pages[-1]
    guide.press("What happens here?")
    assert "leaves out 2 changes" in guide.text("notice")
