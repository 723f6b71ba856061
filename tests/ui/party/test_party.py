"""Shared tables and kept games, through their widgets."""

import gc
import json
import random
from pathlib import Path

import ipywidgets as widgets
import pytest

import zombie_nb as znb
from tests.ui.driver import walk
from tests.ui.test_undo import click_a_route
from zombie_nb.engine import bots
from zombie_nb.sharing import participant
from zombie_nb.sharing.classes.store import Classes
from zombie_nb.sharing.resuming import resumable
from zombie_nb.teaching.lessons.library import entries
from zombie_nb.ui.party import model as party_model
from zombie_nb.ui.party import screen
from zombie_nb.ui.party.doors import Continue, Join

NASTY = "<img src=x>=1+1"


def settle(*pages):
    while any(page.screen.participant.behind or page.screen._due() for page in pages):
        for page in pages:
            page.screen.look()


def party(visit, game, *names):
    """The host's page, which only watches, and one for each name."""
    host = visit("host", game=game, bots={})
    host.press("Invite")
    host.screen.participant.put(game, {})  # inviting deals again
    guests = []
    for name in names:
        guests.append(guest := visit(name, Join, f"table={host.screen.participant.record.code}"))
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
    assert [each.screen.model.viewer for each in pages] == [None, 0, 1]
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
    assert ann.labels("menu") == ["Odds: off", "Talk: on", "How to play", "Seats"]
    assert "Undo" not in ann.labels("extras")
    next(
        b for b in ann.screen.sheets.menu.children if getattr(b, "description", "") == "Save"
    ).click()
    assert "Only the host" in ann.text("notice")
    for party_screen in ann.screen, host.screen:
        assert not party_screen.autosave.widget._draft and not party_screen._save_sheet._draft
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


def test_the_host_undoes_and_redoes_a_guests_whole_route(visit, monkeypatch):
    monkeypatch.setattr(participant, "STALE_SECONDS", 0)
    host, ann = party(visit, znb.new_game("zombie-plague", seed=0), "Ann")
    before = click_a_route(ann)
    for button, moves in ("Undo", before), ("Redo", before + 2), ("Undo", before):
        settle(host, ann)
        host.press(button)
        settle(host, ann)
        assert ann.game.moves == moves
    assert "The host put back a move." in ann.text("lines")


def test_a_useless_hand_is_not_betrayed_by_an_instant_pass(visit, monkeypatch):
    monkeypatch.setattr(party_model, "PASS_AFTER_SECONDS", (1000,))
    host, *guests = pages = party(visit, horror(), "Ann", "Bo")
    play(pages, 100)
    prompt = host.game.prompt
    assert prompt.idle and guests[prompt.seat].text("ask").startswith("Passing for you")
    assert host.text("ask").startswith(f"Waiting for {host.game.setup.names[prompt.seat]}")


def test_a_page_returns_to_its_seat_by_its_address_or_by_its_browser(visit):
    host, ann = party(visit, horror(), "Ann")
    play([host, ann], 3)
    code, key = ann.screen.participant.record.code, ann.screen.participant.key
    assert ann.reloads_to() == f"../play/join.ipynb?table={code}&key={key}"
    for who, query in ("tablet", f"table={code}&key={key}"), ("Ann", f"table={code.lower()}"):
        assert visit(who, Join, query).text("ask") == ann.text("ask")
    assert visit("stranger", Join, f"table={code}").screen.model.viewer is None
    back = visit("Ann", Continue)
    back.press("Continue")
    assert back.screen.model.viewer == 0


def test_a_bot_plays_on_for_someone_who_left(visit):
    host, _ = party(visit, horror(), "Ann")
    host.press("Seats")
    host.press("Let a bot play")
    host.press("Close")
    settle(host)
    assert host.mode == "over"
    host.press("Rematch")
    assert "Start the game" in host.labels("lobby") and "Ann" in host.text("chair")


def test_a_page_without_a_seat_shows_the_code_and_the_way_to_one(visit):
    host, ann = party(visit, horror(), "Ann")
    code = host.screen.participant.record.code
    late = visit("Cy", Join, f"table={code}")
    assert code in late.text("standing") and not ann.find("standing")
    host.screen.participant.free(1)
    settle(host, ann, late)
    late.press("Take a seat")
    late.press("Sit here")
    assert late.screen.model.viewer == 1 and not late.screen.sheets.is_open
    host.screen.participant.leave_to_bot(1)
    settle(late)
    assert "A bot is playing for you" in late.text("standing")
    late.press("Back to my seat")
    assert late.screen.model.viewer == 1


def test_the_opening_note_leaves_the_projector_once_play_begins(visit):
    host, _ = pages = party(visit, horror(), "Ann")
    assert host.text("notice")
    play(pages, 1)
    assert not host.text("notice")


def test_a_player_is_called_to_their_turn_even_while_reading(visit):
    host, ann, bo = pages = party(visit, horror(), "Ann", "Bo")
    assert [page.screen.title.called for page in pages] == [False, True, False]
    bo.press("How to play")
    play([host, ann], 1)
    bo.screen.look()
    assert bo.screen.title.called and "Your move" in bo.labels("sheet")
    assert not ann.screen.title.called


def test_a_page_that_falls_behind_plays_faster(visit, monkeypatch):
    host, ann, bo = party(visit, horror(), "Ann", "Bo")
    slow = host.screen.model
    for page in ann, bo:
        page.follow_hint()
        settle(ann, bo)
        slow.participant.game.unfollow(host.screen._follow)
        slow.participant.pull(), slow.refresh()
    start = slow.reel.shown
    usual = slow.advance()
    slow.reel.shown = start
    monkeypatch.setattr(party_model, "MOST_LAG_SECONDS", -1)
    assert slow.advance().beat < usual.beat


def test_a_half_made_choice_goes_with_its_question_however_the_page_learns_of_that(visit):
    host, ann = party(visit, horror(), "Ann")
    play([host, ann], 1)
    ann.press("Hint")
    host.press("Undo")
    ann.screen.talk.message.value = "Hello"
    assert "Hint." not in ann.text("notice")


def test_a_refused_message_can_be_sent_again(visit, monkeypatch):
    _, ann = party(visit, horror(), "Ann")
    with monkeypatch.context() as patch:
        patch.setattr(participant, "MOST_IN_A_BURST", 0)
        ann.screen.talk.message.value = "Hello"
    ann.press("Send")
    assert ann.text("lines").count("Hello") == 1


def test_a_double_click_on_continue_keeps_one_game(visit):
    visit("ann").follow_hint()
    door = visit("ann", Continue)
    button = door.buttons("kept")[0]
    button.click(), button.click()
    assert len(resumable("ann")) == 1


def test_a_bots_fault_does_not_stop_a_page_looking(visit, monkeypatch, faults):
    host, _ = party(visit, horror(), "Ann")
    host.screen.model._forget_remark()
    monkeypatch.setattr(bots, "next_remark", lambda *_: 1 / 0)
    host.screen.look()
    assert faults.pop() and "Something went wrong" in host.text("notice")
    faults.clear()


@pytest.mark.full
@pytest.mark.parametrize("dice", ["auto", "manual"])
@pytest.mark.parametrize("game", znb.GAMES)
def test_no_order_of_clicks_on_stale_pages_splits_or_stalls_a_table(visit, monkeypatch, game, dice):
    monkeypatch.setattr(participant, "STALE_SECONDS", 0)
    monkeypatch.setattr(screen, "RETRY_SECONDS", 0)
    luck = random.Random(f"{game} {dice}")
    pages = party(visit, znb.new_game(game, 3, seed=3, dice=dice), "Ann", "Bo")
    avoided = {
        "Close the table",
        "Let a bot play for Ann",
        "Let a bot play for Bo",
        "Let a bot play",
        "New game",
        "Players and options",
        "Rematch",
    }
    for turn in range(300):
        page = luck.choice(pages)
        within = "sheet" if page.screen.sheets.is_open else luck.choice(["question"] * 4 + [None])
        live = [b for b in page.buttons(within) if not b.disabled and b.description not in avoided]
        if live and luck.random() < 0.7:
            luck.choice(live).click()
        else:
            page.screen.look()
        if turn % 50 == 49:
            for page in pages:
                page.screen.guard(page.screen.sheets.close)
                page.screen.guard(page.screen.model.reset)
            settle(*pages)
            table = pages[0].screen.participant
            assert all(each.game.events() == table.game.events() for each in pages)
            free = any(table.record.chairs[each].free for each in table.game.prompts)
            assert free or {"asking", "over"} & {each.mode for each in pages}


def test_the_same_people_go_on_to_another_game(visit):
    host, ann = pages = party(visit, horror(), "Ann")
    host.screen.guard(host.screen.play_again)
    for label in "Zombie Plague", "Start the game":
        host.press(label)
    settle(*pages)
    assert ann.game.rules.id == "zombie-plague" and ann.text("ask").startswith("Your move, Ann")


def test_a_game_that_was_shared_is_offered_once_to_continue(visit):
    host = visit("host")
    host.follow_hint()
    host.press("Invite")
    assert [each.shared for each in resumable("host")] == [True]


@pytest.mark.full
@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("replays", [True, False])
def test_a_loaded_game_with_a_pack_plays_on_at_a_shared_table(visit, tmp_path, replays):
    pack = Path(__file__).parents[2] / "released/packs/zombie-plague-v1.toml"
    game = znb.new_game("zombie-plague", 3, seed=3, pack=pack)
    for _ in range(20):
        bots.move(game, game.prompt.seat, game.rules.sensible)
    game.save(path := tmp_path / "game.json")
    if not replays:
        save = json.loads(path.read_text())
        next(entry for entry in save["history"] if entry[0] == "answer")[2] = "gone"
        path.write_text(json.dumps(save))
    loaded = znb.load(path)
    assert bool(loaded.notice) != replays
    host, ann, _ = pages = party(visit, loaded, "Ann", "Bo")
    before, model = host.game.moves, ann.screen.model
    play(pages, 10)
    assert ann.game.moves == host.game.moves >= before + 10 and ann.screen.model is model
    assert ann.game.rules.pack.name == game.rules.pack.name


def test_closing_the_table_tells_the_guests_and_gives_the_host_the_game(visit):
    host, ann = party(visit, horror(), "Ann")
    play([host, ann], 2)
    moves = host.game.moves
    host = visit("host", Join, f"table={host.screen.participant.record.code}")
    for label in "Seats", "Close the table", "Close it for everyone":
        host.press(label)
    ann.screen.look()
    assert "closed this table" in ann.text("heading")
    assert not ann.buttons() and "Your move" not in ann.page()[0]
    assert host.game.moves == moves and "Invite" in host.labels("menu")
    assert [each.shared for each in resumable("host")] == [False]


def test_a_click_at_a_table_that_has_just_closed_says_so(visit):
    host, ann = party(visit, horror(), "Ann")
    ann.press("Hint")
    host.screen.participant.close_table()
    next(b for b in ann.buttons("choices") if "znb-primary" in b._dom_classes).click()
    assert "closed this table" in ann.text("heading")


def test_the_talk_names_the_game_that_is_on_the_table(visit):
    host, ann = party(visit, horror(), "Ann")
    host.screen.guard(host.screen.play_again)
    host.press("Zombie Plague")
    settle(ann)
    assert ann.text("lines").startswith("The host has set up a game of Zombie Plague.")


@pytest.mark.parametrize(("typed", "speaker"), [("Cy", "Cy"), ("", "Red")])
def test_a_newcomer_speaks_under_their_own_name(visit, typed, speaker):
    host, *_ = party(visit, horror(), "Ann", "Bo")
    host.screen.participant.free(0)
    new = visit("new", Join, f"table={host.screen.participant.record.code}")
    new.screen.lobby.name.value = typed
    new.press("Sit here")
    new.screen.talk.message.value = "Hello"
    new.screen.participant.leave_to_bot(0)
    said, left = new.screen.participant.record.talk[-2:]
    assert (said.speaker, left.text) == (speaker, f"A bot now plays for {speaker}.")


def test_joiners_stay_in_names_and_messages(visit):
    name, message = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "\U0001f469\u200d\U0001f52c"
    _, guest = party(visit, horror(), name)
    guest.screen.talk.message.value = message
    assert f"{name}: {message}" in guest.text("lines")


def test_a_refusal_stands_under_its_cause(visit):
    host = visit("host", game=horror(), bots={})
    host.press("Invite")
    ann, bo = (
        visit(e, Join, f"table={host.screen.participant.record.code}") for e in ("ann", "bo")
    )

    def under(page, row):
        rows = next(b for b in walk(page.table) if row in getattr(b, "children", ())).children
        return rows[rows.index(row) + 1].value

    ann.screen.lobby.name.value = "Blue"
    ann.press("Sit here")
    assert "name of another seat" in under(ann, ann.screen.lobby.name)
    ann.screen.lobby.name.value = "Ann"
    ann.press("Sit here")
    assert "another seat" not in ann.text("notice")
    bo.press("Sit here")
    assert "Ann has that seat" in under(bo, bo.screen.lobby._rows[0])
    host.screen.look()
    host.press("Start the game")
    host.screen.talk.message.value = "x" * 201
    assert "at most 200" in under(host, host.screen.talk._typing)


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
    assert f"continue.ipynb?game={kept.key}" in first.reloads_to() and not resumable("bo")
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
            host.press("Rematch")
            host.press("Start the game")
            settle(*pages)
        play(pages, 1)
    assert len(widgets.widgets.widget._instances) == before


def test_a_classs_code_leads_to_its_lesson(visit):
    page = visit("teacher", Join)
    lesson = entries()[0]
    page.table.code.value = (code := Classes().open(lesson).code).lower()
    assert f'href="../probability/{lesson.stem}.ipynb?class={code}"' in page.html("notice")


def test_the_invitation_can_be_typed_from_a_projector(visit, monkeypatch):
    monkeypatch.setenv("ZOMBIE_NB_ADDRESS", "http://127.0.0.1:8866/voila/home.ipynb?token=BCDF")
    host = visit("host")
    host.press("Invite")
    words = "Open 127.0.0.1:8866 with the token BCDF. Choose Join, and type"
    assert words + host.screen.participant.record.code in host.text("invite")
