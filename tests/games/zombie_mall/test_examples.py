"""The seven published examples. Their (3,4) is our D5."""

import pytest

from tests.games.kit import ids, refused, state_after
from tests.games.zombie_mall.positions import drafting, in_hall, mall, option, play, player, shown
from zombie_nb.engine.setup import COLOURS
from zombie_nb.games.zombie_mall.content.plan import name
from zombie_nb.games.zombie_mall.rules.details import total

BLUE, YELLOW = 0, 1


def example_two(active, dice):
    cornered = "E5: Red (adrenaline = 1, bandages = 1); D5: Blue (adrenaline = 0, bandages = 1)"
    text = f"turn = {COLOURS[active]}, phase = Move; {cornered}; zombies = [C6, B5, C3]"
    return in_hall(text, 2, dice=dice)


@pytest.mark.rules("pvp.when", "pvp.roll")
def test_1_each_attacks_once_in_their_own_turn():
    blue_rolls, far_spawn = [6, 2, 3], [1, 2, 9]
    game = in_hall("phase = Move; E5: Red; D5: Blue", 2, dice=[*blue_rolls, *far_spawn, 7, 9])
    game.play("attack:1")
    assert (player(game, YELLOW).bandages, player(game, BLUE).adrenaline) == (2, 3)
    assert refused(game, "attack:1") == "pvp.when"

    game.play("stop")
    assert (game.prompt.seat, len(mall(game).zombies)) == (YELLOW, 1)
    assert ids(game) == ["roll", "attack:0"]
    game.play("attack:0")
    assert (player(game, YELLOW).adrenaline, player(game, BLUE).bandages) == (2, 3)


@pytest.mark.rules("pvp.when", "base.move-through", "base.engage")
def test_2_yellow_cannot_attack_but_may_walk_through_blue():
    game = example_two(YELLOW, dice=[3])
    assert refused(game, "attack:0") == "pvp.when"
    through = play(game.fork(), f"step:{name((4, 4))} step:{name((5, 4))}")
    assert player(through, YELLOW).at == (5, 4)

    game.play(f"step:{name((2, 4))}")
    assert {each.value.zombie for each in game.prompt.options} == {(2, 5), (1, 4)}


@pytest.mark.rules("pvp.knockout", "base.zombies", "out.combat", "out.retreat", "base.bitten")
def test_3_yellow_is_knocked_out_and_left_to_the_zombies():
    game = example_two(BLUE, dice=[5, 0, 2, 3, 5, 2])
    game.play("attack:1")
    assert player(game, YELLOW).knocked_out
    play(game, f"step:{name((5, 4))} step:{name((6, 4))}")
    assert (player(game, BLUE).at, mall(game).turn.left) == ((6, 4), 0)
    game.play("stop")
    for start, to in ((2, 5), (3, 5)), ((1, 4), (2, 4)), ((2, 2), (2, 3)):
        game.play(f"zombie:{name(start)}:{name(to)}")

    assert (game.prompt.seat, mall(game).stage) == (YELLOW, "left-over")
    game.play(f"fight:{name((3, 5))}")
    after = state_after(game, "base.bitten").mall
    assert set(after.zombies) == {(3, 6), (2, 4), (2, 3)}
    yellow = after.players[YELLOW]
    assert (yellow.fate, yellow.at, yellow.marker, yellow.kills) == ("bitten", None, (3, 4), 0)


@pytest.mark.rules("pvp.bonus")
def test_4_five_and_six_become_eight_and_seven():
    text = (
        "phase = Move; E5: Red; Red: Police Officer, Gang Banger, Jewel Thief; D5: Blue; "
        "Blue: Lazy, Nurse, Army Officer"
    )
    game = in_hall(text, 2, dice=[5, 6])
    assert option(game, "attack:1").note == (
        "win 64%, tie 8%, lose 28%. You: +1 Police Officer, +1 Pistol, +1 Pistol. Blue: +1 Pistol."
    )
    game.play("attack:1")
    clash = shown(game, "pvp.roll")
    assert [die + total(each) for die, each in zip(clash.dice, clash.bonuses, strict=True)] == [
        8,
        7,
    ]
    assert player(game, 1).bandages == 4 - 1, "a Nurse has four"


@pytest.mark.rules("draft.keep", "draft.forced", "hand.age")
def test_5_exactly_two_hands():
    game = drafting("Cat Burglar, Jr High Student, Lazy, Sleazy Exec., Video Store Clerk")
    assert ids(game) == [
        "keep:cat-burglar+lazy+sleazy-exec",
        "keep:lazy+sleazy-exec+video-store-clerk",
        "redraw",
    ]
    assert refused(game, "keep:jr-high-student+lazy+sleazy-exec") == "hand.age"
    assert refused(game, "keep:cat-burglar+lazy+video-store-clerk") == "draft.forced"


@pytest.mark.rules("draft.refill")
def test_6_the_lost_kid_refills():
    drawn = "Handicapped, Bounty Hunter, Army Officer, Enlisted Army Soldier"
    game = drafting(drawn, "Lost Kid", draws="local-politician thief stoner")
    assert ids(game) == ["refill:handicapped", "redraw"]
    game.play("refill:handicapped")
    assert mall(game).draw.aside == ("bounty-hunter", "army-officer", "enlisted-army-soldier")
    assert ids(game) == ["keep:handicapped+stoner", "redraw"]
    game.play("keep:handicapped+stoner")
    assert player(game).cards == ("lost-kid", "handicapped", "stoner")


@pytest.mark.rules("draft.keep")
def test_7_the_gang_banger_cancels_the_police_bonus():
    game = drafting("Police Officer, Gang Banger, Lamaze Coach, Thief, Nurse")
    game.play("keep:gang-banger+lamaze-coach+police-officer")
    assert "The points bonus of Police Officer is cancelled." in game.events()[0].text

    for cards, points in ("Police Officer, Lamaze Coach", 2), (", ".join(player(game).cards), 1):
        fight = in_hall(f"phase = Combat; E5: Red; Red: {cards}; E6: zombie", dice=[9])
        fight.play("fight:E6")
        assert state_after(fight, "base.spawn").mall.players[0].points == points
