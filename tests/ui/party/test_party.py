"""Shared tables and kept games, through their widgets."""

import gc
import json

import ipywidgets as widgets
import pytest

import zombie_nb as znb
from tests.ui.driver import Driver, walk
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.sharing.resuming import resumable
from zombie_nb.teaching.lessons import ENTRIES
from zombie_nb.ui.party import seat
from zombie_nb.ui.party.doors import Continue, Join

NASTY = "<img src=x>=1+1"


@pytest.fixture
def visit(data, monkeypatch):
    """Opens a page as some browser would."""
    monkeypatch.setattr(seat, "PASS_AFTER_SECONDS", (0,))

    def page(visitor, door=None, query="", **table):
        monkeypatch.setenv("ZOMBIE_NB_VISITOR", visitor)
        monkeypatch.setenv("QUERY_STRING", query)
        return Driver(door=door()) if door else Driver(**table)

    return page


def settle(*pages):
    while any(page.screen.place.behind or page.screen._due() for page in pages):
        for page in pages:
            page.screen.look()


def party(visit, game, *names):
    """The host's page, which only watches, and one for each name."""
    host = visit("host", game=game, bots={})
    host.press("Invite")
    host.screen.place.put(game, {})  # inviting deals again
    guests = []
    for name in names:
        guests.append(guest := visit(name, Join, f"table={host.screen.place.record.code}"))
        guest.screen.lobby.name.value = name
        guest.press("Sit here")
    settle(host)
    host.press("Start the game")
    settle(host, *guests)
    return host, *guests


def play(pages, moves):
    for _ in range(moves):
        if not (asked := [page for page in pages if page.mode == "asking"]):
            return
        asked[0].follow_hint()
        settle(*pages)


def horror():
    return znb.new_game("mall-of-horror", 4, seed=7)


@pytest.mark.parametrize("game", znb.GAMES)
@pytest.mark.parametrize("moves", [12, pytest.param(5000, marks=pytest.mark.full)])
def test_every_game_is_played_from_two_devices_and_watched_from_a_third(visit, game, moves):
    host, *_ = pages = party(visit, znb.new_game(game, 3, seed=3), "Ann", "Bo")
    play(pages, moves)
    assert host.game.moves >= 12 and all(each.game.events() == host.game.events() for each in pages)
    assert [each.screen.sitting.viewer for each in pages] == [None, 0, 1]
    assert {each.mode for each in pages} == ({"asking", "waiting"} if moves == 12 else {"over"})


def test_ballots_are_asked_together_and_the_others_see_only_who_is_left(visit):
    host, *guests = pages = party(visit, horror(), "Ann", "Bo", "Cy", "Di")
    while len(host.game.prompts) < 2:
        play(pages, 1)
    first, *rest = (guests[each] for each in host.game.prompts)
    assert {page.mode for page in (first, *rest)} == {"asking"}
    log = host.text("log")
    first.follow_hint()
    settle(*pages)
    assert first.text("ask").startswith("Waiting for") and host.text("log") == log


def test_a_guests_page_has_no_save_and_its_hidden_buttons_are_refused(visit):
    host, ann = party(visit, horror(), "Ann")
    play([host, ann], 2)
    assert ann.labels("menu") == ["Odds: off", "How to play", "Seats"]
    assert "Undo" not in ann.labels("extras")
    next(b for b in ann.screen.sheets.menu.children if b.description == "Save").click()
    assert "Only the host" in ann.text("notice")
    for party_screen in ann.screen, host.screen:
        assert not party_screen.keeper._held.value and not party_screen._save.value
    host.press("Save")
    assert json.loads(host.held_save())["bots"] == dict.fromkeys("123", "sensible")
    host.press("Close")
    assert not host.screen._save.value


def test_the_hosts_undo_goes_back_to_the_last_persons_question(visit):
    host, ann = party(visit, horror(), "Ann")
    question = ann.text("ask")
    play([host, ann], 1)
    host.press("Undo")
    settle(host, ann)
    assert ann.text("ask") == question and "took back" in ann.text("lines")


def test_a_useless_hand_is_not_betrayed_by_an_instant_pass(visit, monkeypatch):
    monkeypatch.setattr(seat, "PASS_AFTER_SECONDS", (1000,))
    host, *guests = pages = party(visit, horror(), "Ann", "Bo")
    play(pages, 100)
    prompt = host.game.prompt
    assert prompt.idle and guests[prompt.seat].text("ask").startswith("Passing for you")
    assert host.text("ask").startswith(f"Waiting for {host.game.setup.names[prompt.seat]}")


def test_a_page_returns_to_its_seat_by_its_address_or_by_its_browser(visit):
    host, ann = party(visit, horror(), "Ann")
    play([host, ann], 3)
    code, key = ann.screen.place.record.code, ann.screen.place.key
    assert f"join.ipynb?table={code}&amp;key={key}" in ann.html("unseen")
    for who, query in ("tablet", f"table={code}&key={key}"), ("Ann", f"table={code.lower()}"):
        assert visit(who, Join, query).text("ask") == ann.text("ask")
    assert visit("stranger", Join, f"table={code}").screen.sitting.viewer is None
    back = visit("Ann", Continue)
    back.press("Mall of Horror")
    assert back.screen.sitting.viewer == 0


def test_a_bot_plays_on_for_someone_who_left(visit):
    host, _ = party(visit, horror(), "Ann")
    host.press("Seats")
    host.press("Let a bot play")
    host.press("Close")
    settle(host)
    assert host.mode == "over"
    host.press("Play again")
    assert "Start the game" in host.labels("lobby") and "Ann" in host.text("chair")


def test_closing_the_table_tells_the_guests_and_gives_the_host_the_game(visit):
    host, ann = party(visit, horror(), "Ann")
    play([host, ann], 2)
    moves = host.game.moves
    host = visit("host", Join, f"table={host.screen.place.record.code}")
    for label in "Seats", "Close the table", "Close it for everyone":
        host.press(label)
    ann.screen.look()
    assert "closed this table" in ann.text("notice")
    assert host.game.moves == moves and "Invite" in host.labels("menu")
    assert [each.shared for each in resumable("host")] == [False]


def test_names_and_messages_stay_text(visit):
    host, ann = party(visit, horror(), NASTY)
    ann.screen.talk.message.value = "<img src=x onerror=alert(1)>"
    play([host, ann], 1)
    host.press("Seats")
    assert f"{NASTY}: <img src=x onerror=alert(1)>" in host.text("lines")
    assert NASTY in host.text("chair") and NASTY in host.text("log")
    panels = [each for each in walk(host.table) if isinstance(each, widgets.HTML)]
    assert not any("<img src=x" in each.value for each in panels)


@pytest.mark.parametrize(("code", "cause"), [("bcdf", "No table has the code 'BCDF'"), ("b", "4")])
def test_a_wrong_code_is_named(visit, code, cause):
    page = visit("ann", Join)
    page.table.code.value = code
    assert cause in page.text("notice")


def test_every_clicked_move_is_kept_and_continued(visit):
    first = visit("ann")
    first.game.play(first.game.prompt.options[0])
    assert not resumable("ann")
    first.press("Continue")
    first.follow_hint()
    (kept,) = resumable("ann")
    assert f"continue.ipynb?game={kept.key}" in first.html("unseen") and not resumable("bo")
    second = visit("ann", Continue, f"game={kept.key}")
    assert second.game.events(0) == first.game.events(0) and second.text("ask") == first.text("ask")
    second.follow_hint()
    assert [each.key for each in resumable("ann")] == [kept.key]
    assert "no longer has" in visit("ann", Continue, "game=0").text("notice")


def test_a_data_folder_that_cannot_be_used_does_not_stop_the_game(visit, data):
    data.write_text("a file in the way")
    page = visit("ann")
    page.follow_hint()
    assert "not being kept" in page.text("notice") and page.mode == "asking"
    assert len(json.loads(page.held_save())["history"]) > 4


@pytest.mark.parametrize("moves", [40, pytest.param(500, marks=pytest.mark.full)])
def test_no_widget_is_left_behind_by_moves_or_by_new_games(visit, moves):
    host, *_ = pages = party(visit, horror(), "Ann", "Bo")
    gc.collect()
    before = len(widgets.widgets.widget._instances)
    for _ in range(moves):
        if host.mode == "over":
            host.press("Play again")
            host.press("Start the game")
            settle(*pages)
        play(pages, 1)
    assert len(widgets.widgets.widget._instances) == before


def test_a_classs_code_leads_to_its_lesson(visit):
    page = visit("teacher", Join)
    lesson = next(iter(ENTRIES))
    page.table.code.value = (code := Classes().open(lesson).code).lower()
    assert f'href="../probability/{lesson.stem}.ipynb?class={code}"' in page.html("notice")
