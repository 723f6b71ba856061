"""The words in which a position is set up."""

import random
from contextlib import suppress

import pytest

import zombie_nb as znb
from tests.games.kit import cited
from tests.games.zombie_mall.profile import QUICK
from zombie_nb.engine import bots
from zombie_nb.games.zombie_mall.content.cards import CARDS
from zombie_nb.games.zombie_mall.content.plan import SQUARES
from zombie_nb.kit.positions.position import Position
from zombie_nb.kit.positions.words import Setting, Thing


def position(text="", players=2, **options):
    return znb.position("zombie-mall", players, **options).change(text)


def red(here):
    return here.state.mall.players[0]


@pytest.mark.parametrize("place", ["L8", "l8", "L8, Food Court", "L8 (Food Court)", "11,7"])
def test_a_space_is_named_as_the_board_or_the_log_prints_it(place):
    assert position().put("zombie", place).state.mall.zombies == [SQUARES["L8"]]


def test_a_position_is_written_in_a_few_words():
    here = position().put("Red", "K8").put("fire axe", "red").put("zombie", "L8")
    here = here.put("Blue", "K9", knocked_out=True).set(phase="move", moves_left=2, round=3)
    assert str(here).splitlines() == [
        "Zombie Mall: 2 players",
        "phase = Move, round = 3, moves left = 2",
        "K8: Red",
        "Red: Fire axe",
        "K9: Blue",
        "L8: zombie",
        "Blue: knocked out",
    ]


def test_the_text_carries_a_random_malls_layout():
    layouts = set()
    for seed in range(4):
        game = znb.new_game("zombie-mall", seed=seed, mall="random")
        start = next(iter(game.history().forwards())).snapshot.state
        again = znb.position(str(Position(game.rules, game.setup, start)))
        assert again.game(seed=99).view().mall.layout == start.mall.layout
        layouts.add(start.mall.layout)
    assert len(layouts) == 4


def test_a_roles_cards_follow_the_role_and_its_other_card_can_be_given():
    here = position("Red: Lucky; The Long Arm of the Law: roles = [Blue, Red]", scenario="long-arm")
    assert red(here).cards == ("gang-banger", "lucky")
    leader = red(here.put("Gang Leader", "Red"))
    assert (leader.cards, leader.adrenaline) == (("gang-leader", "lucky"), 4)
    assert here.put("Gang Banger", "Red") == here


def test_supplies_follow_the_cards_unless_they_have_been_set():
    assert red(position("Red: Nurse")).bandages == 4
    assert red(position("Red: bandages = 1, Nurse")).bandages == 1


def test_turns_follow_the_round_so_that_labour_starts_in_the_third():
    for round, starts in (2, False), (3, True):
        here = position("K8: Red, Blue", scenario="push").set(round=round)
        assert ("scenario.push" in cited(here.game(seed=1))) == starts


def test_the_order_of_the_words_for_a_turn_does_not_matter():
    words = ["moves left = 1", "phase = Move", "turn = Blue", "L8: Blue (zombie player)", "K1: Red"]
    one, other = position("; ".join(words)), position("; ".join(reversed(words)))
    assert one.game(seed=1).prompt.text == other.game(seed=1).prompt.text == "You have 1 step left."


def test_whoever_is_given_the_radios_card_has_called_for_help():
    called = position("A9: Red; Red: Emergency radio")
    assert (called.state.mall.called, called.state.mall.radio) == (True, None)
    assert called.set(help_called=False) == position("A9: Red")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Z9: zombie", "no place called 'Z9'"),
        ("H8: Red", "A marker blocks H8"),
        ("zombies = [A1, H8]", "A marker blocks H8"),
        ("L8: 2 zombies", "two zombies share a space"),
        ("Red: Fire ax", "Did you mean 'Fire axe'"),
        ("Red: bandages = 9", "only 3 bandages"),
        ("Red: used up = [Pistol]", "no used up called 'Pistol'"),
        ("phase = Fight", "no phase called 'Fight'"),
        ("layout = [[Plaza, Cafe]]", "It has no radios"),
        ("layout = [[Plaza, Cafe], [Toys]]", "equal rows"),
        ("drawn = [Lucky, Lazy, Nurse]", "only in the phase Draft"),
        ("phase = Draft, drawn = [Lucky]", "a draw has 3 to 5 cards"),
        ("phase = Draft, round = 2", "Draft comes before round 1"),
        ("spawns due = 1", "a human on the map"),
        ("K8: Red; Red: fighting = [L8, bare hands]", "a zombie alongside"),
        ("K8: Blue", "whose turn it is must be on the map"),
        ("K8: Red; phase = Return", "Only a zombie player's turn"),
        ("phase = Start; A9: Red, Blue", "still be waiting"),
    ],
)
def test_a_mistake_gets_a_sentence(text, reason):
    with pytest.raises(znb.ZombieError, match=reason):
        position(text).game()


def test_a_scenario_cannot_be_played_without_a_role_that_it_needs():
    with pytest.raises(znb.ZombieError, match="Push needs its Pregnant"):
        position("K8: Blue; turn = Blue", scenario="push").game()
    assert position("K8: Red", scenario="push").game(seed=1).prompt


def changed_at_random(here, rng):
    words = [*here.box.vocabulary.words(here.state, here.setup)]
    spaces = rng.sample(["K8", "L8", "K9", "J8", "A9", "H15", "M8", "C3"], 3)
    if rng.random() < 0.4:
        things = [word for word in words if isinstance(word, Thing)]
        # The many cards would crowd out the few figures.
        thing = rng.choice(rng.choice([things, things[: here.setup.players + 3]]))
        if rng.random() < 0.8:
            return here.put(thing.name, thing.holder or spaces[0])
        return here.remove(thing.name, None if thing.unique else thing.holder or spaces[0])
    settings = [word for word in words if isinstance(word, Setting)]
    setting = rng.choice(rng.choice([settings, settings[:5]]))
    names, cards = list(here.setup.names), rng.sample(list(CARDS), rng.randint(1, 5))
    rng.shuffle(names)
    values = [True, False, None, *range(4), *getattr(setting.kind, "names", ()), "all"]
    values += [spaces, [spaces[0], "bare hands"], cards, ["Pistol"], names[0], names[:2], names[:3]]
    for value in rng.sample(values, len(values)):
        with suppress(znb.ZombieError):
            return here.set(setting.holder, **{setting.name: value})
    return here


@pytest.mark.parametrize("seed", range(len(QUICK)))
def test_any_change_is_refused_or_reads_back_and_plays_on(seed):
    rng, played = random.Random(seed), 0
    start = znb.position("zombie-mall", **QUICK[seed % len(QUICK)])
    for who in start.setup.names:
        start = start.put(who, "K8")
    for _ in range(8):
        here = start
        for _ in range(12):
            with suppress(znb.ZombieError):
                here = changed_at_random(here, rng)
        assert znb.position(str(here)) == here
        assert here._repr_svg_() and here.describe()
        try:
            game = here.game(seed=seed)
        except znb.ZombieError:
            continue
        played += 1
        while game.prompt and game.moves < 30:
            bots.move(game, game.prompt.seat, rng.choice(list(game.rules.bots.values())))
    assert played > 2
