"""The words for Zombie Plague's positions. tests/games checks that real ones are read back."""

import random

import pytest

import zombie_nb as znb
from tests.games.kit import state_of
from tests.games.zombie_plague.positions import play, position
from zombie_nb.engine import bots
from zombie_nb.games.zombie_plague.board.status import PHASES
from zombie_nb.kit.positions.draft import Draft
from zombie_nb.kit.positions.values import Named
from zombie_nb.kit.positions.words import Setting, Thing

TEXT = """\
Zombie Plague: 3 players
phase = Zombies move, round = 7, order = [Dev, Ada, Ben, Cleo], house barricaded
(10, 14): cellar door
car: Dev (wounds = 1, fever)
Dev: empty Rifle, Car Keys
(7, 7): zombie (number = 4, facing = south, AP = 1)
(3, 9): zombie (was = Ada)
(4, 9): burning flare (turns = 1)
discards: 2 Surprise!"""


def test_a_text_is_written_as_it_was_read():
    found = TEXT.replace("barricaded\n", "barricaded\nDev: searched = [bedroom wardrobe]\n")
    assert str(znb.position(found)) == found
    state = znb.position(TEXT).state
    assert state.humans[0].searched == ("bedroom",), "somebody found the cellar"
    assert (state.zombies[1].seat, state.converts) == (0, (0,))
    assert state.discards == ("cellar", "surprise", "surprise")


def test_the_phases_are_those_of_the_strip():
    for name in PHASES.values():
        here = position("(7, 9): Ada", phase=name)
        assert here.box.status(here.view()).phase == name


def test_pieces_go_by_the_names_in_the_log():
    here = position("7,7: ZOMBIE 1; (7, 6): zombie 2; the front door: barricade; (3, 8): flare")
    moved = here.put("zombie 2", (1, 1)).remove("zombie 1").set("Zombie 2", facing="East")
    assert [(each.number, each.pose) for each in moved.state.zombies] == [(2, ((1, 1), 1))]
    assert here.put("flare", "Ada").state.humans[0].items == ("flare",)


def test_a_turn_can_be_joined_halfway():
    game = position("(7, 9): Ada; (7, 8): Ben; front door: barricade; Ben: AP = 3").game()
    assert game.prompt.text.startswith("Ben has 3")
    assert "unbarricade" not in [option.id for option in game.prompt.options]


def test_the_setup_can_be_joined_halfway():
    game = position("phase = Setup; (5, 1): zombie; (7, 24): Ada").game()
    assert game.prompt.text.startswith("Place Ben on the south edge")


def test_a_stench_still_to_come_starts_the_zombies_turn_afresh():
    here = position("(7, 9): Ada; (7, 1): zombie; double AP, phase = Zombies move")
    assert here == position("(7, 9): Ada; (7, 1): zombie; phase = Zombies arrive, double AP")


def test_a_new_order_keeps_who_was_who():
    here = position("(3, 9): Ben; (3, 8): Cleo; (4, 9): zombie (was = Ada); Cleo: AP = 1")
    game = here.set(order=["Cleo", "Ben"]).game()
    assert "It was Ada" in game.describe(0) and state_of(game).active.name == "Cleo"
    assert play(game, "end").active.name == "Ben"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("(23, 3): Ada", "Put the cellar door on a search square first"),
        ("(30, 3): Ada", "no place called"),
        ("(2, 9): Ada", "obstacle"),
        ("car: zombie", "No zombie can be in the car"),
        ("(7, 7): 2 zombies", "cannot share a square"),
        ("(7, 7): zombie (facing = up)", "'north', 'east', 'south' or 'west'"),
        ("(7, 7): zombie; (7, 6): zombie (number = 1)", "zombie 1 already"),
        ("(7, 7): zombie (was = Ada); (7, 6): zombie (was = Ada)", "Another zombie was Ada"),
        ("(7, 9): Ada; (7, 7): zombie (player = Red)", "must play Ada"),
        ("Ada: AP = 2", "Put Ada on a square first"),
        ("Ada: Pistol; Ben: Pistol", "no Pistol left"),
        ("Ada: Pistol, fumbles = 2", "empty at fumbles = 1"),
        ("Ada: Pistol; cards left = [Pistol]", "no other Pistol"),
        ("(7, 9): Ada; phase = Setup", "before any human"),
        ("phase = Setup; (7, 24): Ben", "Ada is the next"),
        ("phase = Setup; (7, 24): zombie; (6, 24): zombie", "only one zombie"),
        ("phase = Setup, everything searched", "nobody searches during the setup"),
        ("refuge = house", "Add the option aftermath"),
        ("fighting", "only in a refuge"),
        ("order = [Ben, Ben]", "only once"),
    ],
)
def test_a_mistake_is_told_in_a_sentence(text, reason):
    with pytest.raises(znb.ZombieError, match=reason):
        position(text)


def random_change(here, rng):
    draft = Draft(here.box.vocabulary, here.setup, here.state)
    if rng.random() < 0.5:
        setting = rng.choice([*draft.words(Setting)])
        names = [*setting.kind.names.values()] if isinstance(setting.kind, Named) else []
        others = [0, 1, 2, 4, "yes", "no", "none", "Red", "Ben", "[]", "[Blue]", "[study desk]"]
        return here.set(setting.holder, **{setting.name: rng.choice(names or others)})
    held = rng.random() < 0.3
    thing = rng.choice([each for each in draft.words(Thing) if bool(each.holder) == held])
    places = [*draft.vocabulary.places(draft.state)]
    near = [each.name for each in (*places[:14], *places[-7:])]
    place = thing.holder or rng.choice([*near, *(rng.choice(places).name for _ in range(30))])
    if rng.random() < 0.2:
        return here.remove(thing.name, None if thing.unique else place)
    return here.put(thing.name, place)


@pytest.mark.parametrize("seed", range(6))
def test_any_change_is_refused_or_gives_a_position_that_is_read_back_and_plays(seed):
    rng, changed = random.Random(seed), 0
    here = position("phase = Setup" * (seed % 3 == 2), seed % 6 + 1, aftermath=seed % 2 == 0)
    for change in range(1, 121):
        try:
            before, here = here, random_change(here, rng)
            changed += here != before
        except znb.ZombieError:
            pass
        if change % 15:
            continue
        assert znb.position(str(here)) == here and here._repr_svg_()
        try:
            game = here.game(seed=change)
        except znb.ZombieError as refusal:
            assert "left alive" in str(refusal) or "Car Keys" in str(refusal)
            continue
        while game.prompt and game.moves < 15:
            bots.move(game, game.prompt.seat, rng.choice([*game.rules.bots.values()]))
    assert changed > 15
