"""Shared tables without widgets: rights, limits, and moves that cross."""

import subprocess
import sys

import pytest

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.sharing import participant as places
from zombie_nb.sharing import tables
from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.tables import Tables
from zombie_nb.storage import scribe

pytestmark = pytest.mark.usefixtures("data")


def opened(players=3):
    host = Participant.open(Tables(), "host", znb.new_game("mall-of-horror", players), {})
    host.put(znb.new_game("mall-of-horror", players, seed=7), {})
    return host


def join(host, visitor, key=""):
    return Participant(Tables(), host.record.code, visitor, key)


def started(*names):
    host = opened()
    guests = [join(host, name) for name in names]
    for seat, guest in enumerate(guests):
        guest.sit(seat, names[seat])
    host.start()
    for guest in guests:
        guest.pull()
    return host, *guests


def move(participant):
    with participant.moving():
        bots.move(participant.game, participant.seat, participant.game.rules.sensible)


def to_a_ballot(*guests):
    while True:
        for guest in guests:
            guest.pull()
        if len(guests[0].game.prompts) > 1:
            return [guests[seat] for seat in guests[0].game.prompts]
        move(guests[guests[0].game.prompt.seat])


def test_people_get_their_names_and_bots_the_empty_seats():
    host, zoe = started("Zoë")
    assert (zoe.seat, host.seat, zoe.bots) == (0, None, {1: "sensible", 2: "sensible"})
    assert zoe.game.setup.names == ("Zoë", "Blue", "Green")


def test_nobody_has_a_seats_view_before_the_start_or_without_its_key():
    host = opened()
    ann = join(host, "ann")
    ann.sit(0, "Ann")
    assert ann.seat is None
    host.start()
    assert len(ann.key) == 32 and join(host, "phone", ann.key).seat == 0
    assert [join(host, "bo", key).seat for key in ("", "é", ann.key[:-1])] == [None] * 3


def test_of_two_who_reach_for_one_seat_the_second_is_told():
    host = opened()
    ann, bo = join(host, "ann"), join(host, "bo")
    ann.sit(1, "Ann")
    with pytest.raises(znb.ZombieError, match="Ann has that seat"):
        bo.sit(1, "Bo")
    assert bo.held is None


@pytest.mark.parametrize(
    ("name", "cause"),
    [("x" * 17, "over 16 letters"), ("ann", "Two players"), ("Pink", "another seat")],
)
def test_a_bad_name_takes_no_seat(name, cause):
    host = opened()
    host.sit(0, "Ann")
    bo = join(host, "bo")
    with pytest.raises(znb.ZombieError, match=cause):
        bo.sit(1, name)
    assert bo.record.chairs[1].free and bo.names == ("Ann", "Blue", "Green")


def test_no_name_can_clash_later_when_its_colours_seat_falls_empty():
    bo = opened()
    bo.sit(1, "Bo")
    ann = join(bo, "ann")
    with pytest.raises(znb.ZombieError, match="Blue is the name of another seat"):
        ann.sit(0, "blue")
    ann.sit(0, "Red")
    bo.free(1)
    ann.sit(1)
    assert ann.names == ("Red", "Blue", "Green")


def test_a_smaller_game_moves_people_to_its_free_seats_and_names_who_is_left_out():
    host = opened(6)
    guests = {
        seat: join(host, name) for seat, name in ((1, "Ann"), (3, "Bo"), (4, "Cy"), (5, "Di"))
    }
    for seat, guest in guests.items():
        guest.sit(seat, guest.visitor)
    host.put(znb.new_game("mall-of-horror", 3), {2: "random"})
    for guest in guests.values():
        guest.pull()
    assert [guest.held for guest in guests.values()] == [1, 0, 2, None]
    assert host.record.chairs[2].bot == "random" and "no seat for Di" in host.record.talk[-1].text


def test_a_latecomers_name_is_told_and_serves_in_the_next_game():
    host, _ = started("Ann")
    host.free(1)
    join(host, "cy").sit(1, "Cy")
    host.pull()
    assert host.record.talk[-1].text == "Cy has taken Blue's seat." and host.names[1] == "Blue"
    host.put(znb.new_game("mall-of-horror", 3), {})
    assert host.names == ("Ann", "Cy", "Green")


def test_two_ballots_cast_at_once_both_count():
    host, *guests = started("Ann", "Bo", "Cy")
    first, second, *_ = to_a_ballot(*guests)
    before = first.game.moves
    move(first)
    assert second.behind
    move(second)
    host.pull()
    assert host.game.moves == before + 2
    assert host.game.events(second.seat) == second.game.events(second.seat)


def test_the_same_move_from_two_pages_of_one_seat_is_made_once():
    host, ann = started("Ann")
    laptop = join(host, "ann", ann.key)
    move(ann)
    with pytest.raises(znb.ZombieError, match="had moved on"):
        move(laptop)
    assert join(host, "host").game.moves == laptop.game.moves == 1


def test_a_click_meant_for_a_question_that_the_host_took_back_is_refused(monkeypatch):
    monkeypatch.setattr(places, "STALE_SECONDS", 1000)
    host, ann, bo = started("Ann", "Bo")
    move(ann)
    host.pull(), bo.pull()
    with host.undoing():
        host.game.undo()
    bo.pull(), ann.pull()
    move(ann)
    with pytest.raises(znb.ZombieError, match="had moved on"):
        move(bo)
    monkeypatch.setattr(places, "STALE_SECONDS", 0)
    move(bo)
    assert bo.game.moves == 2


def test_a_bots_move_that_lost_the_race_is_taken_back():
    host, ann = started("Ann")
    move(ann)
    host.pull()
    ann.game.play(ann.game.prompt.options[0])
    host.game.play(host.game.prompt.options[-1])
    assert host.game.events() != ann.game.events()
    ann.offer(), host.offer()
    assert host.game.events() == ann.game.events() == join(host, "x").game.events()


def test_a_page_follows_moves_and_undos_across_chapters_without_loading_again(monkeypatch):
    monkeypatch.setattr(scribe, "MOVES_A_CHAPTER", 2)
    host, ann = started("Ann")
    copy = ann.game
    for back, on in (0, 9), (3, 0), (2, 5), (9, 1):
        with host.changing():
            for _ in range(back):
                host.game.undo()
            for _ in range(on):
                host.game.play(host.game.prompt.options[-back % len(host.game.prompt.options)])
        ann.pull()
        assert ann.game is copy and copy.events(0) == host.game.events(0)


def test_a_move_that_cannot_be_stored_is_not_made(monkeypatch):
    _, ann = started("Ann")

    def full(record, draft):
        raise znb.ZombieError("disk full")

    monkeypatch.setattr(ann.tables, "store", full)
    with pytest.raises(znb.ZombieError, match="disk full"):
        move(ann)
    assert ann.game.moves == 0


def test_only_the_host_may_undo_save_or_change_the_table():
    host, ann, _ = started("Ann", "Bo")
    move(ann)
    deeds = [
        ann.undoing().__enter__,
        ann.take_save,
        ann.start,
        ann.close_table,
        lambda: ann.put(ann.game.fork(), {}),
        lambda: ann.free(1),
        lambda: ann.free(0),
        lambda: ann.leave_to_bot(1),
    ]
    for deed in deeds:
        with pytest.raises(znb.ZombieError, match="Only the host"):
            deed()
    assert host.take_save()
    ann.pull()
    assert "asked for a save" in ann.record.talk[-1].text


def test_a_bot_takes_over_until_the_player_is_back_and_a_freed_seats_link_dies():
    host, ann, bo = started("Ann", "Bo")
    host.leave_to_bot(0)
    ann.pull()
    assert ann.seat is None and 0 in ann.bots
    with pytest.raises(znb.ZombieError, match="has that seat"):
        join(host, "cy").sit(0)
    ann.sit(0)
    assert ann.seat == 0 and 0 not in ann.bots
    host.free(0)
    ann.pull()
    assert ann.held is None
    with pytest.raises(znb.ZombieError, match="seen its secrets"):
        join(host, "Bo").sit(0)
    with pytest.raises(znb.ZombieError, match="seen its secrets"):
        bo.sit(0)


def test_a_move_made_just_before_the_table_closes_goes_with_the_host():
    host, ann = started("Ann")
    move(ann)
    host.close_table()
    assert host.game.moves == 1


def test_talk_has_limits(monkeypatch):
    monkeypatch.setattr(places, "time", lambda: 1000.0)
    host, ann = started("Ann")
    with pytest.raises(znb.ZombieError, match="at most 200"):
        ann.say("x" * 201)
    with pytest.raises(znb.ZombieError, match="Take a seat"):
        join(host, "passer-by").say("hello")
    for _ in range(5):
        ann.say("'; DROP TABLE tables; --\u202e\n")
    with pytest.raises(znb.ZombieError, match="over 5 messages"):
        ann.say("again")
    host.pull()
    assert [line.text for line in host.record.talk[-5:]] == ["'; DROP TABLE tables; --"] * 5


def test_a_full_server_drops_only_a_stale_table(monkeypatch):
    monkeypatch.setattr(tables, "MOST_TABLES", 2)
    old, new = opened(), opened()
    with pytest.raises(znb.ZombieError, match="2 unfinished tables"):
        opened()
    old.tables.write("UPDATE tables SET touched = 0 WHERE code = ?", old.record.code)
    opened()
    new.pull()
    with pytest.raises(znb.ZombieError, match="closed this table"):
        old.pull()


_PLAYER = """
import sys, time
import zombie_nb.sharing.participant
from zombie_nb import ZombieError
from zombie_nb.engine import bots
from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.tables import Tables

zombie_nb.sharing.participant.STALE_SECONDS = 0
place = Participant(Tables(), sys.argv[1], "", sys.argv[2])
while not place.game.result:
    if place.seat in place.game.prompts:
        try:
            with place.moving():
                bots.move(place.game, place.seat, place.game.rules.sensible)
                number = place.game.moves
            print(number, flush=True)
        except ZombieError:
            pass
    time.sleep(0.002)
    place.pull()
"""


def test_processes_racing_and_dying_lose_no_accepted_move_and_make_none_twice():
    host, *guests = started("Ann", "Bo", "Cy")

    def player(guest):
        command = [sys.executable, "-c", _PLAYER, host.record.code, guest.key]
        return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)

    doomed, *others = map(player, [guests[0], *guests[1:], guests[1]])
    try:
        accepted = [int(doomed.stdout.readline()) for _ in range(8)]
        doomed.kill()
        others.append(player(guests[0]))
        for each in (doomed, *others):
            accepted += map(int, each.communicate(timeout=120)[0].split())
    finally:
        for each in (doomed, *others):
            each.kill()
    host.pull()
    assert host.game.result and len(accepted) == len(set(accepted))
    # The killed one may have stored a move that it had no time to report.
    assert host.game.moves - len(accepted) in (0, 1) and max(accepted) == host.game.moves
