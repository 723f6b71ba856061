"""Every character card, weapon and loot card does what its text says."""

import pytest

from tests.games.kit import ids, refused, state_after
from tests.games.zombie_mall.positions import (
    in_hall,
    in_mall,
    listing,
    mall,
    option,
    play,
    player,
    shown,
)
from zombie_nb.games.zombie_mall.content.cards import ARMS, CHARACTERS, LOOT, WEAPONS
from zombie_nb.games.zombie_mall.rules.details import total


def movement(card):
    return mall(in_hall(f"phase = Move; E5: Red; Red: {card}", dice=[3])).turn.left


def fight_bonus(card):
    game = in_hall(f"phase = Combat; E5: Red; Red: {card}; E6: zombie", dice=[9])
    return total(shown(play(game, "fight:E6"), "base.combat").bonuses)


def neighbours_bonus(card):
    game = in_hall(f"phase = Combat; E5: Red; G5: Blue; Blue: {card}; E6: zombie", 2, dice=[9])
    return total(shown(play(game, "fight:E6"), "base.combat").bonuses)


def shooting_bonus(card):
    text = f"phase = Move, moves left = 1; E5: Red; Red: {card}, Shotgun; E7: zombie"
    game = in_hall(text, dice=[9])
    return total(shown(play(game, "shoot:E7:shotgun"), "base.shoot").bonuses) - fight_bonus(card)


def recovery_bonus(card):
    game = in_mall(f"Red: {card}, bitten", dice=[9])
    return total(shown(game, "base.recover").bonuses)


def zombies_moved(card):
    return mall(in_hall(f"phase = Zombies; E5: Red; Red: {card}; K9: zombie", dice=[3])).turn.left


def at_the_start(card):
    game = play(in_mall(f"phase = Start; Red: {card}"), "start:N1")
    return state_after(game, "base.tokens").mall.players[0]


def loots(card, *draws):
    text = f"phase = Loot; E5: Red; Red: {card}; K9: zombie; E5: loot token"
    game = in_hall(text, draws=draws, dice=[3])
    return player(game)


def most_adrenaline(card):
    game = in_hall(
        f"phase = Move, moves left = 1; E5: Red; Red: {card}, Energy drink, adrenaline = 3"
    )
    return player(play(game, "use:energy-drink")).adrenaline


def clutter_cost(card):
    game = in_mall(f"phase = Move, moves left = 2; K7: Red; Red: {card}")
    return option(game, "step:L7").value.cost


def spawn_distance(card):
    game = in_hall(f"phase = Spawn; E5: Red; Red: {card}", dice=[1, 2, 1])
    return shown(game, "base.spawn", 1).distance


def keeps_a_weapon(card):
    game = in_hall(f"phase = Combat; E5: Red; Red: {card}, Baseball bat; E6: zombie", dice=[0])
    return "bat" in player(play(game, "fight:E6:bat")).loot


def kill_points(card):
    game = in_hall(f"phase = Move, moves left = 1; E5: Red; Red: {card}; E6: zombie", dice=[9])
    return player(play(game, "fight:E6")).points


def flight_points(card):
    game = in_hall(f"phase = Move, moves left = 1; E5: Red; Red: {card}; E6: zombie")
    return player(play(game, "flee:E4")).points


def final_points(card, loot="", points=0):
    game = in_mall(
        "phase = Move, moves left = 1, help called; N1: Red; "
        f"Red: {card}, {loot}, points = {points}"
    )
    return player(play(game, "escape")).points


def can_shove(card):
    game = in_hall(f"phase = Combat; E5: Red; Red: {card}, points = 5; H5: Blue; E6: zombie", 2)
    return "shove:E6:1" in ids(game)


def goes_into_labour(card):
    game = in_hall(f"E5: Red; Red: {card}; zombies = [E6, E4]", dice=[0])
    return player(game).baby == "labour"


def delivers(card):
    # There is only one Pregnant card.
    mother = "Red" if card == "pregnant" else "Blue"
    text = f"phase = End; E5: Red; E6: Blue; {mother}: Pregnant, in labour; zombies = [E7, F6]"
    game = in_hall(text if mother == "Red" else f"{text}; Red: {card}", 2, dice=[7])
    return any(each.baby == "born" for each in mall(game).players)


#: Each thing that a card can change, measured by playing, and what it is with no card.
MEASURES = {
    "movement": (movement, 3),
    "fight": (fight_bonus, 0),
    "neighbours": (neighbours_bonus, 0),
    "shooting": (shooting_bonus, 2),
    "recovery": (recovery_bonus, 0),
    "zombies moved": (zombies_moved, 3),
    "bandages": (lambda card: at_the_start(card).bandages, 3),
    "adrenaline": (lambda card: at_the_start(card).adrenaline, 3),
    "most adrenaline": (most_adrenaline, 5),
    "cards looted": (lambda card: len(loots(card, "bat", "axe").loot), 1),
    "clutter": (clutter_cost, 2),
    "spawn": (spawn_distance, 1),
    "keeps weapon": (keeps_a_weapon, False),
    "shoves": (can_shove, False),
    "labour": (goes_into_labour, False),
    "delivers": (delivers, False),
    "kill": (kill_points, 1),
    "flight": (flight_points, 0),
    "looting": (lambda card: loots(card, "bat", "axe").points, 0),
    "human": (final_points, 0),
    "survivor": (lambda card: final_points(card, "shopper") - final_points(card, points=2), 0),
    "times": (lambda card: final_points(card, points=1) - final_points(card), 1),
}
#: From the cards' text, not from their data.
EFFECTS = {
    "lazy": {"most adrenaline": 4, "flight": 3},
    "sleazy-exec": {"shoves": True},
    "video-store-clerk": {"spawn": 2, "human": 10},
    "police-officer": {"kill": 2},
    "police-chief": {"survivor": 2},
    "gang-banger": {"looting": 2},
    "gang-leader": {"adrenaline": 4},
    "army-officer": {"neighbours": 1},
    "enlisted-army-soldier": {"shooting": 3},
    "lamaze-coach": {"delivers": True},
    "pregnant": {"labour": True, "times": 2},
    "athletic": {"movement": 5},
    "handicapped": {"movement": 2, "times": 3},
    "stoner": {"fight": -1, "times": 2},
    "jr-high-student": {"adrenaline": 4},
    "lost-kid": {"clutter": 1, "human": 5},
    "bounty-hunter": {"kill": 2},
    "local-politician": {"survivor": 3},
    "thief": {"looting": 1},
    "jewel-thief": {"looting": 3},
    "nurse": {"bandages": 4},
    "cat-burglar": {"clutter": 1},
    "terrorist": {"adrenaline": 5},
    "escaped-convict": {"movement": 4},
    "lost-kids-mother": {"movement": 4},
    "dept-store-santa": {"cards looted": 2},
    "teacher": {"neighbours": 1},
    "retired": {"recovery": -3, "human": 5},
    "obnoxious": {"zombies moved": 4, "kill": 2},
    "firefighter": {"survivor": 1},
    "fire-marshal": {"zombies moved": 2},
    "paramedic": {"recovery": 2},
    "janitor": {"keeps weapon": True},
    "little-leaguer": {"movement": 4},
    "scout": {"bandages": 4},
    "black-belt": {"fight": 1},
    "bargain-hunter": {"cards looted": 2},
    "lucky": {"recovery": 1, "human": 3},
    "caffeinated": {"adrenaline": 5},
}


@pytest.mark.parametrize("card", CHARACTERS)
def test_a_card_has_its_effects_and_no_others(card):
    measured = {name: measure(card) for name, (measure, _) in MEASURES.items()}
    assert measured == {name: usual for name, (_, usual) in MEASURES.items()} | EFFECTS[card]


def test_the_deck_has_72_cards_and_about_half_are_armed():
    assert sum(card.copies for card in CHARACTERS.values()) == 72
    assert 33 <= sum(card.copies for card in CHARACTERS.values() if card.weapon) <= 39
    careers = {card.career for card in CHARACTERS.values()}
    assert careers == {"", "Criminal", "Fire", "Gangster", "Medical", "Military", "Police"}
    forced = {id for id, card in CHARACTERS.items() if card.forced}
    assert forced == {"lazy", "sleazy-exec", "handicapped", "stoner"}


@pytest.mark.rules("base.weapon", "weapon.starting")
@pytest.mark.parametrize("card", [card for card, weapon in ARMS.items() if weapon.bonus])
def test_a_weapon_adds_its_bonus_and_wears_out(card):
    weapon = ARMS[card]
    for die in range(4):
        text = f"phase = Move, moves left = 1; E5: Red; Red: {card}; E6: zombie"
        game = in_hall(text, dice=[die])
        game.play(f"fight:E6:{card}")
        assert (not mall(game).zombies) == (die + weapon.bonus >= 5)
        assert (card in player(game).weapons()) == (die >= weapon.wears or card == "janitor")
    spent = in_hall("phase = Move; E5: Red; Red: Police Officer, used up = [Pistol]; E6: zombie")
    assert refused(spent, "fight:E6:police-officer") == "weapon.starting"
    assert refused(spent, "fight:E6:chainsaw") == "base.weapon"


@pytest.mark.rules("base.shoot")
@pytest.mark.parametrize("card", [card for card, weapon in ARMS.items() if weapon.reach])
def test_a_ranged_weapon_shoots_once_within_its_range(card):
    reach = ARMS[card].reach
    zombies = [(0, reach), (reach, 0), (reach + 1, 0)]
    text = f"phase = Move, moves left = 1; A1: Red; Red: {card}; zombies = {listing(zombies)}"
    game = in_hall(text, dice=[9])
    shots = [each for each in game.prompt.options if each.id.startswith("shoot")]
    assert [each.value.at for each in shots] == zombies[:2]
    game.play(shots[0])
    assert mall(game).zombies == tuple(zombies[1:])
    assert refused(game, shots[1].id) == "base.shoot"


def test_every_weapon_is_on_some_card():
    assert set(ARMS.values()) == set(WEAPONS.values())


@pytest.mark.rules("card.shove")
def test_the_sleazy_exec_pays_five_points_to_pass_a_zombie_on():
    def cornered(points, other):
        return in_hall(
            f"phase = Move, moves left = 1; E5: Red; Red: Sleazy Exec., points = {points}; "
            f"{other}: Blue; E6: zombie",
            2,
        )

    game = play(cornered(7, "H5"), "shove:E6:1")
    assert (mall(game).zombies, player(game).points) == ((player(game, 1).at,), 2)
    assert refused(cornered(4, "H5"), "shove:E6:1") == "card.shove"
    assert refused(cornered(7, "I5"), "shove:E6:1") == "card.shove"


def test_the_lazy_score_only_for_zombies_left_behind():
    game = in_hall("phase = Move; E5: Red; Red: Lazy; zombies = [E6, D5]")
    assert player(play(game, "flee:E4")).points == 6
    game = in_hall("phase = Move; E5: Red; Red: Lazy; E5: zombie")
    assert player(play(game, "flee:E4")).points == 0


@pytest.mark.rules("card.labour")
def test_labour_pins_the_mother_until_she_rolls_a_nine():
    mother = "E5: Red; Red: Pregnant, in labour"
    beset = in_hall(f"phase = Move; {mother}; zombies = [E6, E4]")
    assert refused(beset, "flee:D5") == "card.labour"
    assert ids(in_hall(f"phase = Move; {mother}; E6: Blue", 2)) == ["stop", "attack:1"]
    for die, baby in (8, "labour"), (9, "born"):
        after = state_after(in_hall(f"phase = End; {mother}", dice=[die]), "card.labour")
        assert after.mall.players[0].baby == baby


@pytest.mark.rules("points.bonus", "points.order")
def test_bonuses_are_added_and_then_the_multipliers_multiply():
    cards = "Video Store Clerk, Stoner, Handicapped"
    assert final_points(cards, "cashier", points=2) == (2 + 3 + 10) * 6


@pytest.mark.rules("base.loot")
@pytest.mark.parametrize("card", [id for id, card in LOOT.items() if card.kind != "objective"])
def test_a_loot_card_is_kept_or_happens(card):
    text = (
        "phase = Loot; E5: Red; Red: Crowbar, bandages = 1, adrenaline = 2, points = 4; "
        "K9: zombie; E5: loot token"
    )
    game = in_hall(text, draws=[card], dice=[2, 6, 3, 6])
    now = player(game)
    changes = {
        "second-wind": (1, 4, 4, 1),
        "quiet-corner": (2, 2, 4, 1),
        "open-till": (1, 2, 7, 1),
        "alarm": (1, 2, 4, 3),
        "wet-floor": (1, 1, 4, 1),
        "lost-wallet": (1, 2, 1, 1),
    }
    after = now.bandages, now.adrenaline, now.points, len(mall(game).zombies)
    assert after == changes.get(card, (1, 2, 4, 1))
    held = () if card == "butterfingers" else ("crowbar",) + (card,) * (card not in changes)
    assert (now.loot, mall(game).tokens) == (held, set())


@pytest.mark.parametrize(("card", "points"), [("shopper", 2), ("cashier", 3), ("twins", 5)])
def test_a_survivor_scores_at_the_end(card, points):
    assert final_points("", card) == points


def test_a_first_aid_kit_stops_at_the_allotment():
    for before, after in (0, 2), (2, 3):
        game = in_hall(
            f"phase = Move, moves left = 1; E5: Red; Red: First-aid kit, bandages = {before}"
        )
        assert (player(play(game, "use:first-aid")).bandages, player(game).loot) == (after, ())


@pytest.mark.rules("base.antidote")
def test_the_antidote_cancels_a_bite_and_the_zombie_remains():
    game = in_hall("phase = Move; E5: Red; Red: Antidote, bandages = 0; E6: zombie", dice=[0])
    play(game, "fight:E6 antidote")
    assert (player(game).fate, player(game).loot, ids(game)[0]) == ("human", (), "fight:E6")


@pytest.mark.rules("base.points")
def test_points_stop_at_zero():
    assert loots("", "lost-wallet").points == 0


@pytest.mark.rules("base.weapon-discard")
def test_a_starting_weapon_can_be_discarded_and_joins_no_pile():
    game = in_hall("phase = Move, moves left = 2; E5: Red; Red: Police Officer, Fire axe")
    assert "gone for the whole game" in option(game, "discard:police-officer").warning
    assert refused(game, "discard:axe") == "base.weapon-discard"
    play(game, "discard:police-officer")
    assert (player(game).cards, player(game).weapons()) == (("police-officer",), ["axe"])
    assert (mall(game).piles, mall(game).discards, mall(game).turn.left) == ((), (), 2)
    assert refused(game, "discard:police-officer") == "weapon.starting"


def test_discarding_the_bomb_loses_broken_arrow_after_a_warning():
    text = "phase = Move, moves left = 2; E5: Red; Red: Terrorist, Thief"
    game = in_hall(text, scenario="broken-arrow")
    assert "Broken Arrow is lost" in option(game, "discard:terrorist").warning
    assert not play(game, "discard:thief").result
    assert play(game, "discard:terrorist").result.ending == "scenario-lost"
