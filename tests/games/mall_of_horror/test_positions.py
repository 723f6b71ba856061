"""The game's own words for a position."""

import random
from contextlib import suppress

import pytest

import zombie_nb as znb
from tests.games.kit import cited
from tests.games.mall_of_horror.positions import GUARDS, SPREAD, game_at, position
from zombie_nb.engine import bots
from zombie_nb.kit.positions.draft import Draft
from zombie_nb.kit.positions.values import Named
from zombie_nb.kit.positions.words import Setting, Thing

BOX = znb.GAMES["mall-of-horror"]


def body(here):
    return str(here).splitlines()[1:]


def out(here):
    return [player.out for player in here.state.mall.players]


@pytest.mark.parametrize("phase", BOX.status(position().view()).phases)
def test_a_phase_has_its_name_on_the_strip(phase):
    assert BOX.status(position(phase=phase).view()).phase == phase


def test_a_player_with_nobody_is_out_unless_the_round_has_yet_to_say_so():
    here = position("phase = attack", "Restroom: Red Pin-Up, Green Gunman")
    assert out(here) == [False, True, False, True]
    assert "end.eliminated" not in cited(here.game(seed=1))
    late = here.set("Blue", out=False).put("Yellow Gunman", "Supermarket")
    assert body(late)[-1] == "Blue: out = no"
    assert "Blue has nobody left, and is out." in [each.text for each in late.game(seed=1).events()]
    assert here.remove("Red Pin-Up").remove("Green Gunman") == position("phase = attack")


def test_a_destination_is_secret_until_the_zombies_arrive_unless_an_elected_chief_chose_it():
    here = position("Red: destination = 5; Blue: destination = Megatoys", SPREAD)
    known = [
        [player.heading for player in here.change(text).view(2).mall.players[:2]]
        for text in ("phase = zombies arrive", "phase = zombies arrive, elected", "phase = move")
    ]
    assert known == [[None, None], [5, None], [5, 3]]
    assert here.set(phase="attack") == position("phase = attack", SPREAD)


def test_the_first_player_with_a_destination_is_next_to_move():
    assert game_at("phase = move", "Green: destination = Security HQ", SPREAD).prompt.seat == 2


def test_the_deck_holds_whatever_is_not_elsewhere():
    here = position("Red: Threat", "played = [Threat, Sprint]", "under the deck = [Hidden]")
    assert (len(here.state.deck), here.state.deck.bag["threat"]) == (18, 1)
    short = position("deck = [Sprint]", "Red: Threat")
    assert (short.state.deck.cards(), len(short.state.mall.spent)) == (["sprint"], 19)
    assert body(short) == ["Red: Threat", "deck = [Sprint]"]


def test_a_location_is_closed_as_the_board_describes_it_and_can_be_opened():
    here = position("2 Cachou: closed.", "3 Megatoys: closed.")
    assert body(here) == ["closed = [Cachou, Megatoys]"]
    assert here.remove("shutter", "Cachou") == position("closed = [Megatoys, Megatoys]")


def test_a_claim_is_judged_against_the_dice_that_are_given():
    lines = "phase = zombies arrive, dice = [3, 1, 6, 3]", "Blue: claims = [2 to Megatoys]"
    told = [event.text for event in game_at(*lines, SPREAD).events()]
    assert "Blue told the truth about the dice." in told


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Red Gunman: hidden", "Put Red Gunman on the board first."),
        ("next attack = Megatoys", "Set 'phase = attack' before 'next attack'."),
        ("dice = [1, 2]", "the cover hides 4 dice, not 2."),
        ("dice = []", "the cover hides 4 dice, not 0."),
        ("closed = [Attic]", "There is no location called 'Attic'."),
        ("played = [Axe]", "There is no card called 'Axe'."),
        ("Red: out", "a player who is out has a character."),
        ("Red: last zombie", "a player with a character has a last zombie."),
        ("Red: claims = [2 to Megatoys]", "claims stand only in the Destinations phase."),
        ("Red: claims = [Megatoys]", "claims must be such as [1 to Restroom], not 'Megatoys'."),
        ("Red: saw dice", "Someone saw the dice, so give them"),
        ("elected", "Nobody counts as elected until the Chief phase is over."),
        ("Red: destination = Megatoys", "A destination needs the phase"),
        ("phase = move; Red: destination = Supermarket", "needs a character elsewhere."),
        ("phase = deal", "Nothing can be set up before the deal."),
        ("phase = placing, round = 2", "no round begins until the setup is over."),
        ("phase = placing; Restroom: Blue Gunman", "placed one each in turn, from the Chief."),
    ],
)
def test_what_cannot_be_played_is_refused_in_a_sentence(text, answer):
    with pytest.raises(znb.ZombieError) as refusal:
        game_at(GUARDS, text)
    assert answer in str(refusal.value)


def any_change(here, rng):
    draft = Draft(BOX.vocabulary, here.setup, here.state)
    place = rng.choice(list(BOX.vocabulary.places(draft.state))).name
    if rng.random() < 0.4:
        thing = rng.choice(list(draft.words(Thing)))
        if rng.random() < 0.7:
            return here.put(thing.name, thing.holder or place, count=rng.choice([1, 1, 1, 3]))
        return here.remove(thing.name, None if thing.unique else thing.holder or place)
    settings = list(draft.words(Setting))
    name = rng.choice([*dict.fromkeys(each.name for each in settings), "phase", "destination"])
    setting = rng.choice([each for each in settings if each.name == name])
    values = [True, False, "none", 0, 2, place, [], [place], [1, 3, 3, 6], ["Blue"], ["Sprint"]]
    values = list(setting.kind.names.values()) if isinstance(setting.kind, Named) else values
    for value in rng.sample([*values, [f"1 to {place}"]], len(values) + 1):
        with suppress(znb.ZombieError):
            return here.set(setting.holder, **{name: value})
    return here


@pytest.mark.parametrize("seed", range(8))
def test_any_change_is_refused_or_gives_a_position_that_reads_back_and_plays(seed):
    rng, played = random.Random(seed), 0
    here = position("Restroom: Red Pin-Up, Blue Gunman, Green Tough Guy", players=3 + seed % 4)
    for _ in range(50):
        try:
            changed = any_change(here, rng)
        except znb.ZombieError:
            continue
        assert znb.position(str(changed)) == changed and changed._repr_svg_() and changed.describe()
        try:
            game = changed.game(seed=seed)
        except znb.ZombieError:
            continue
        here, played = changed, played + 1
        while game.prompt and game.moves < 12:
            bots.move(game, game.prompt.seat, rng.choice(list(BOX.bots.values())))
    assert played > 15
