"""Who is away, switching games, and turning talk off."""

import pytest

import zombie_nb as znb
from tests.ui.driver import walk
from tests.ui.party.test_party import horror, party, play, settle
from zombie_nb.sharing.resuming import resumable
from zombie_nb.sharing.tables import Tables
from zombie_nb.ui.party import screen
from zombie_nb.ui.party.doors import Continue
from zombie_nb.ui.table.remembered import Remembered


@pytest.fixture(autouse=True)
def _always_looking_round(monkeypatch):
    monkeypatch.setattr(screen, "ROUND_SECONDS", 0)


def falls_silent(page, *others):
    Tables().write("UPDATE sightings SET seen = 0 WHERE key = ?", page.screen.participant.key)
    for each in others:
        each.screen.look()


def remembered(page, name):
    return next(e for e in walk(page.table) if isinstance(e, Remembered) and e.name == name)


def remarks(game):
    return sum(e.kind == "remark" for step in game.history().forwards() for e in step.entries)


def test_the_host_is_offered_a_bot_for_whoever_is_away_and_they_get_their_seat_back(visit):
    host, ann, bo = pages = party(visit, horror(), "Ann", "Bo")
    assert not host.find("away")
    falls_silent(ann, *pages)
    assert host.text("absent") == "Ann is away." and not ann.find("away")
    assert "The host can let a bot play" in bo.text("absent") and not bo.buttons("away")
    assert bo.find("away-1")
    host.press("Let a bot play for Ann")
    settle(*pages)
    assert bo.mode == "asking" and not host.find("away") and not bo.find("away-1")
    ann.screen.away.presence._handle_custom_msg({}, [])
    ann.press("Back to my seat")
    settle(*pages)
    assert ann.screen.model.viewer == 0 and not host.find("away")


def test_a_kernel_that_plays_on_without_its_page_is_still_away_until_the_page_speaks(visit):
    host, ann, bo = pages = party(visit, horror(), "Ann", "Bo")
    falls_silent(bo, *pages)
    play([host, ann], 1)
    settle(bo)
    host.press("Seats")
    assert "away" in host.text("chair") and host.text("absent") == "Bo is away."
    bo.screen.away.presence._handle_custom_msg({}, [])
    host.screen.look()
    assert "away" not in host.text("chair") and not host.find("away")


def test_a_free_seat_that_holds_up_the_game_is_offered_a_bot_too(visit):
    host, ann, bo = party(visit, horror(), "Ann", "Bo")
    host.screen.guard(lambda: host.screen.participant.free(0))
    assert host.text("absent") == "Ann's seat is free."
    host.press("Let a bot play for Ann")
    settle(host, ann, bo)
    assert bo.mode == "asking"


def test_the_host_switches_games_in_one_step_and_can_continue_the_old_one(visit):
    host, ann, bo, cy = pages = party(visit, horror(), "Ann", "Bo", "Cy")
    play(pages, 2)
    host.screen.participant.leave_to_bot(2)
    settle(*pages)
    before = host.game.events()
    host.press("Switch game")
    host.press("Zombie Plague")
    settle(*pages)
    assert {each.game.rules.id for each in pages} == {"zombie-plague"}
    assert not any(each.screen.sheets.is_open for each in pages)
    assert [each.screen.model.viewer for each in (ann, bo, cy)] == [0, 1, None]
    assert host.game.setup.names[:3] == ("Ann", "Bo", "Cy") and "Back to my seat" in cy.labels(None)
    (kept,) = (each for each in resumable("host") if not each.shared)
    assert visit("host", Continue, f"game={kept.key}").game.events() == before
    with pytest.raises(znb.ZombieError, match="Only the host"):
        ann.screen.participant.switch(znb.GAMES["zombie-mall"])


def test_a_game_with_too_few_seats_says_so_before_it_is_chosen(visit):
    names = "Ann", "Bo", "Cy", "Di", "Ed", "Flo"
    host, *_ = party(visit, znb.new_game("mall-of-horror", 6), *names)
    host.press("Switch game")
    tiny = next(b for b in host.buttons("others") if b.description.startswith("Tiny"))
    assert "5 seats, so 1 player would watch" in tiny.description


def test_the_host_turns_all_talk_off_for_everyone(visit):
    host, ann = pages = party(visit, horror(), "Ann")
    ann.screen.talk.message.value = "Hello"
    host.press("Talk: on")
    ann.screen.talk.message.value = "Too late"
    assert "Hello" not in ann.text("lines") and "turned talk off" in ann.text("lines")
    assert "Send" not in ann.labels("talk")
    assert not any(line.text == "Too late" for line in ann.screen.participant.record.talk)
    for _ in range(10):
        play(pages, 1)
        assert "Talk" not in ann.labels("extras")
    assert not remarks(host.game)
    host.press("Talk: off")
    play(pages, 10)
    assert remarks(host.game) and "Hello" in ann.text("lines")


def test_a_guest_turns_messages_off_for_their_own_page_and_still_hears_of_an_undo(visit):
    host, ann, bo = pages = party(visit, horror(), "Ann", "Bo")
    ann.press("Talk: on")
    bo.screen.talk.message.value = "Hello"
    play(pages, 1)
    host.press("Undo")
    settle(*pages)
    assert "Hello" in host.text("lines") and "Hello" not in ann.page()[0]
    assert "took back" in ann.text("lines") and remembered(ann, "messages").choice == "false"


def test_talk_is_turned_off_on_one_screen_for_this_game_and_the_next(visit):
    page = visit("ann")
    remembered(page, "talk").choice = "false"
    page.screen.guard(lambda: page.screen._sit_down(horror(), None))
    for _ in range(10):
        page.follow_hint()
        assert "Talk" not in page.labels("extras")
    assert not remarks(page.game)
    page.press("Talk: off")
    while not remarks(page.game):
        page.follow_hint()
    assert remembered(page, "talk").choice == "true"


@pytest.mark.parametrize("game", [{"game": "zombie-plague"}, {"talk": False}])
def test_a_game_without_talk_has_no_switch_on_one_screen(visit, game):
    options = {"game": "mall-of-horror"} | game
    page = visit("ann", game=znb.new_game(options.pop("game"), **options), bots={})
    assert not any(label.startswith("Talk") for label in page.labels("menu"))


def test_a_remembered_speed_is_taken_only_if_it_is_one(visit):
    page = visit("ann")
    for choice in '"Fast"', '"Warp"', "[":
        remembered(page, "speed").choice = choice
        assert page.screen.playback.speed.value == "Fast"
