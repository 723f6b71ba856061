"""Continue: its cards, the doubles that it must not have, and removing a game."""

import base64
import re
from datetime import UTC, datetime

import pytest

import zombie_nb as znb
from tests.released.test_saves import stored
from tests.ui.party.test_party import horror, party, play
from zombie_nb.drawing import svg
from zombie_nb.kit.box import Moment
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.resuming import listing, resumable
from zombie_nb.ui.party import cards
from zombie_nb.ui.party.doors import Continue, Join

PUT_AWAY = "Removed games and earlier copies (1)"


def played(visit, moves=1, **table):
    page = visit("ann", **table)
    for _ in range(moves):
        page.follow_hint()
    return page


def load(page, save):
    page.press("Load")
    page.screen.guard(lambda: page.screen.sheets._load._load(save, "game.json"))


def pictures(door):
    return [
        base64.b64decode(e).decode() for e in re.findall(r'base64,([^"]+)', door.html("glimpse"))
    ]


@pytest.mark.parametrize("id", znb.GAMES)
def test_a_card_has_a_spectators_picture_the_round_and_the_date(visit, id):
    game = played(visit, 6, game=znb.new_game(id, 3, seed=1), bots={1: "random", 2: "random"}).game
    door, view = visit("ann", Continue), game.view()
    assert pictures(door) == [svg.picture(game.rules.scene(Moment(view)), "")]
    assert game.rules.status(view).clock in door.text("facts")
    touched = datetime.fromtimestamp(resumable("ann")[0].touched, UTC)
    assert f'datetime="{touched:%Y-%m-%dT%H:%M}' in door.html("facts")


def test_the_first_releases_games_have_pictures_and_are_kept_in_their_own_place(
    visit, data, monkeypatch
):
    monkeypatch.setattr(cards, "AT_A_TIME", 5)
    before = stored(data, "v1")
    door = visit("ann", Continue)
    door.press("Show more (3)")
    assert len(pictures(door)) == 8
    key = next(each.key for each in before if not each.shared)
    page = visit("ann", Continue, f"game={key}")
    page.follow_hint()
    assert {each.key for each in resumable("ann")} == {each.key for each in before}
    assert visit("ann", Continue, f"game={key}").game.events() == page.game.events()


def test_a_damaged_game_has_a_card_that_can_be_removed(visit):
    played(visit)
    KeptGames().write("UPDATE games SET save = x'1f8b00'")
    door = visit("ann", Continue)
    door.press("Continue")
    assert "No picture" in door.text("glimpse") and "damaged" in door.text("notice")
    door.press("Remove")
    assert not resumable("ann")


def test_a_page_that_has_been_overtaken_catches_up_and_makes_no_double(visit):
    stale = played(visit)
    ahead = visit("ann", Continue, f"game={resumable('ann')[0].key}")
    ahead.follow_hint(), ahead.follow_hint()
    stale.buttons("choices")[-1].click()
    assert "gone on in another page" in stale.text("notice")
    assert stale.game.events(0) == ahead.game.events(0) and stale.held_save() == ahead.held_save()
    stale.follow_hint()
    assert stale.game.moves > ahead.game.moves and len(KeptGames().unfinished("ann")) == 1


def test_loading_an_older_save_lists_one_game_and_loses_neither(visit):
    page = played(visit)
    save = page.held_save()
    page.follow_hint()
    furthest = page.game.moves
    load(page, save)
    door = visit("ann", Continue)
    assert len(door.find("kept")) == 1
    door.press(PUT_AWAY)
    [b for b in door.buttons() if b.description == "Continue"][1].click()
    assert door.game.moves == furthest


def test_running_a_seeded_notebook_again_lists_one_game(visit):
    played(visit), played(visit)
    assert len(resumable("ann")) == 1
    played(visit, game=znb.new_game("mall-of-horror", 4, seed=8))
    assert len(resumable("ann")) == 2


def test_new_games_that_nobody_begins_do_not_pile_up(visit):
    page = played(visit)
    for _ in range(3):
        page.screen.guard(page.screen.play_again)
    current, put_away = listing("ann")
    assert (len(current), put_away) == (2, []) and current[0].key in page.reloads_to()
    visit("ann", Continue).press("Remove")
    assert [len(each) for each in listing("ann")] == [1, 1]


def test_a_game_shared_from_a_stale_page_is_listed_once(visit):
    stale = played(visit)
    visit("ann", Continue, f"game={resumable('ann')[0].key}").follow_hint()
    stale.press("Invite")
    current, put_away = listing("ann")
    assert [each.shared for each in (*current, *put_away)] == [True, False]


def test_a_removed_game_can_be_put_back_at_once_or_on_another_day(visit):
    moves = played(visit), played(visit, 2)
    door = visit("ann", Continue)
    door.press("Remove")
    assert not resumable("ann") and "Removed" in door.text("facts")
    door.press("Put it back")
    assert len(resumable("ann")) == 1
    door.press("Remove")
    door = visit("ann", Continue)
    assert "no unfinished game" in door.text("none")
    for label in PUT_AWAY.replace("1", "2"), "Put it back", "Continue":
        door.press(label)
    assert door.game.moves == moves[1].game.moves


def test_removing_a_shared_table_leaves_it_to_the_others_and_its_code_brings_it_back(visit):
    host, ann = pages = party(visit, horror(), "Ann")
    visit("host", Continue).press("Remove")
    play(pages, 1)
    assert ann.game.moves and not resumable("host") and len(resumable("Ann")) == 1
    visit("host", Join, f"table={host.screen.participant.record.code}")
    assert len(resumable("host")) == 1
