"""Rolls and cards that are chosen beforehand, and games that are not strict."""

import pytest

import zombie_nb as znb

DUEL = znb.position("Zombie Plague: 1 player; (16, 11): Ada (facing = south); (16, 12): zombie")
TRUCK = znb.position("Mall of Horror: 3 players; Parking Lot: Red Gunman")


@pytest.mark.parametrize("name", ["Security Camera", "security camera", "camera"])
def test_a_card_goes_by_its_printed_name_or_its_id(name):
    game = znb.new_game("mall-of-horror", 3, draws=[name, "Hidden"], rolls=[[5, 1]])
    assert (game.view(0).hand, game.view(1).hand) == (("camera",), ("hidden",))
    assert game.events()[-1].text == "Red rolls 1 and 5."


def test_a_roll_of_zero_is_fixed_like_any_other():
    here = znb.position("Zombie Mall: 1 player; phase = Combat; K8: Red; L8: zombie")
    for seed in range(5):
        game = here.game(seed=seed, rolls=[0])
        game.play("fight:L8")
        assert game.story()[0].event.detail.die == 0


@pytest.mark.parametrize("roll", [6, (6, 7), (-6, 6), (6, 6, 6), None, ("", 6)])
def test_a_roll_that_cannot_come_up_says_what_can_and_changes_nothing(roll):
    game = DUEL.game(rolls=[roll])
    with pytest.raises(znb.ZombieError, match=r"number 1 of the rolls.*2 faces, each 1, .* or 6"):
        game.play("attack")
    assert game.position() == DUEL.game().position()


def test_a_card_that_is_no_longer_in_the_deck_cannot_come_up():
    with pytest.raises(znb.ZombieError, match=r"'Sprint', number 2 of the draws") as error:
        TRUCK.change("Red: 2 Sprint").game(draws=["Sprint", "Sprint"]).play_out(until="round")
    assert "Sprint" not in str(error.value).partition("That takes")[2]


@pytest.mark.parametrize(
    ("luck", "words"),
    [
        ({"rolls": 6}, "rolls must be a list"),
        ({"draws": "Threat"}, "draws must be a list"),
        ({"rolls": [6], "dice": "manual"}, "leave out rolls and draws"),
    ],
)
def test_luck_in_the_wrong_form_is_refused(luck, words):
    with pytest.raises(znb.ZombieError, match=words):
        DUEL.game(**luck)


def test_a_game_that_is_not_strict_says_what_does_not_fit_and_goes_on(capsys):
    game = DUEL.game(seed=1, rolls=[6, (6, 6)], strict=False).fork()
    for move in "search", "attack", "attack":
        game.play(move)
    assert game.story()[-1].rule == "attack.kill" and game.story()._repr_html_()
    said = capsys.readouterr().out.splitlines()
    assert [line.partition(":")[0] for line in said] == ["Refused", "Left to chance"]


def test_a_story_is_cut_at_a_fork_and_at_a_rule():
    before = DUEL.game(rolls=[(1, 2), (6, 6)])
    before.play("attack")
    game = before.fork()
    game.play("attack")
    new = game.story().since(before)
    assert [each.rule for each in new] == ["attack.chart", "attack.kill"]
    assert new.until("attack.chart") == new[:1] and new.until("win.car") == new
    with pytest.raises(znb.ZombieError, match=r"Did you mean 'attack\.kill'"):
        new.until("attack.kil")
    with pytest.raises(znb.ZombieError, match="earlier fork"):
        new.since(3)


def test_a_story_of_no_moments_shows_the_board_as_it_stood():
    game = DUEL.game(rolls=[(6, 6)])
    html, nothing = game.story()[:0]._repr_html_(), game.story()[:0]
    game.play("attack")
    assert "<img" in html and nothing._repr_html_() == html != game.story()[:0]._repr_html_()
