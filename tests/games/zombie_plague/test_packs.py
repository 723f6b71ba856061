"""What a pack changes in Zombie Plague, and the mistakes that it is told of."""

from fractions import Fraction
from pathlib import Path

import pytest

import zombie_nb as znb
from tests.games.packed import mistake, module
from tests.games.zombie_plague.positions import (
    E,
    N,
    S,
    W,
    game_at,
    placed,
    play,
)
from zombie_nb.games import open_pack
from zombie_nb.games.zombie_plague.content import CONTENT

ID = "zombie-plague"


def sample(name):
    path = Path(__file__).with_name("packs") / f"{name}.toml"
    return open_pack(path.read_bytes(), path.name)


@pytest.fixture(scope="module")
def armoury():
    return sample("armoury")


@pytest.fixture(scope="module")
def cottage():
    return sample("cottage")


def test_odds_and_words_follow_the_numbers_and_dice(armoury):
    assert znb.odds(f"{ID}/attack", weapon="crossbow", pack=armoury.pack)["kill"] == Fraction(2, 3)
    assert znb.odds(f"{ID}/start-car", tries=1, pack=armoury.pack)[True] == Fraction(1, 2)
    assert znb.odds(f"{ID}/bites", pack=armoury.pack)[5] == Fraction(2, 3) ** 4
    assert armoury.rules["card.bat"].text == "A 4 or more kills."
    assert "bites on a 4 or more" in armoury.rules["zombie.bite"].text
    assert "5 action points" in dict(armoury.primer)["Your turn"]


def test_new_items_have_their_effects(armoury):
    game = game_at(
        "(14, 10): Ada; (14, 4): zombie (facing = south); Ada: crossbow, bolts, coffee",
        pack=armoury.pack,
        dice=[1] * 3,
    )
    state = play(game, "use:coffee attack attack attack use:bolts")
    assert (state.ap, state.active.weapon.empty, state.active.items) == (9, False, ())


def test_a_new_event_has_its_amount(armoury):
    draws = ["jackpot", "teddy", "bolts", "bolts", "coffee", "knife"]
    state = play(game_at("(3, 8): Ada (facing = west)", pack=armoury.pack, draws=draws), "search")
    assert state.active.cards == ("knife", "teddy", "bolts", "bolts", "coffee")


def test_the_best_armour_counts_and_a_new_card_cancels_a_bite(armoury):
    def bitten(cards):
        bite = "phase = Zombies move; (14, 10): Ada; (14, 9): zombie (facing = south)"
        game = game_at(f"{bite}; Ada: {cards}", dice=[5, 1, 1], pack=armoury.pack)
        return game.prompt.rule == "card.antidote"

    assert bitten("antidote, oven-glove")
    assert not bitten("antidote, oven-glove, chainmail")


def test_every_card_has_a_picture(armoury):
    art = module(armoury, "board.card_art")
    assert art.art_for("crossbow") == art.CARD_ART["rifle"]
    assert all(map(art.art_for, module(armoury, "content.cards").CARDS))


@pytest.mark.parametrize("stand", [(5, 5, S), (6, 6, W), (5, 7, N), (4, 6, E)])
def test_a_square_in_the_open_is_searched_from_any_side(cottage, stand):
    state = play(game_at(placed("Ada", stand), pack=cottage.pack, draws=["knife"]), "search")
    assert state.active.searched == ("table",)


@pytest.mark.parametrize(("spot", "stand"), [("table", (5, 5, S)), ("dresser", (9, 5, N))])
def test_the_cellar_stairs_lead_both_ways_whichever_way_they_face(cottage, spot, stand):
    square = module(cottage, "content.layout").SPOTS[spot].square
    game = game_at(f"{placed('Ada', stand)}; {square}: cellar door", pack=cottage.pack)
    assert play(game, "forward").active.at in module(cottage, "content.layout").CELLAR
    assert play(game, "back").active.pose == (stand[:2], stand[2])


def test_the_editor_starts_on_a_new_map(cottage):
    setup = cottage.prepare(1, 1, None, "auto", {})
    example = module(cottage, "guide.editor").EDITOR.example(setup)
    assert len(example.state.figures()) == 8 and example.game(seed=1).prompt


def rows_with(*changes):
    rows = [list(row) for row in CONTENT["board"]["rows"]]
    for column, row, mark in changes:
        rows[row - 1][column - 1] = mark
    return f"[board]\nrows = {[''.join(row) for row in rows]}"


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("[cards.cellar]\ncopies = { standard = 2 }", "exactly one of this card"),
        ("[cards.ammo]\nrange = 3", "Only a weapon has range"),
        ("[cards.ammo]\neffect = 'smash'", "needs one of these as its effect"),
        ("[cards.ammo]\neffect = 'keys'", "needs one of these as its effect"),
        ("[cards.power-drink]\namount = 4", "from 5 to 12"),
        ("[cards.bat]\nspare = 1", "is for a gun"),
        ("[cards.rifle]\nwhen_empty = 'batt'", "'bat'"),
        ("[cards.pistol]\nonce = true", "uses this weapon up"),
        (rows_with((4, 4, "o")), "Row 4 has 'o' in column 4"),
        (rows_with((4, 4, "")), "Row 4 has 19 squares"),
        (rows_with((4, 4, "X")), "has no name"),
        (rows_with((4, 4, "C")), "one rectangle"),
        (rows_with((7, 7, "#")), "is blocked"),
        (rows_with((3, 8, "."), (6, 14, "#")), "No way leads from the north edge to [3, 13]"),
        (rows_with((17, 4, "#")), "Nobody can get at the car's boot"),
        ("[board]\ngaps = [[[5, 7], [5, 8]]]", "could never be sealed"),
        ("[board]\nwalls = [[[5, 5], [7, 5]]]", "side by side"),
        ("[rooms.hut]\nname = 'hut'\nblocks = [[[12, 8], [13, 9]]]", "'living-room' too"),
        ("[rooms.hut]\nname = 'hut'\nblocks = [[[19, 22], [20, 23]]]", "board's edge"),
        ("[openings.front-door]\nedge = [[7, 6], [7, 7]]", "not in the wall"),
        ("[searches.study]\nsquare = [3, 16]", "Use [2, 16]"),
        ("[car.doors]\nwest = [14, 7]", "beside a C"),
        ("[cellar]\nrows = ['X..', '...']", "exactly one E"),
        ("[scenery]\nsofas = []", "'sofa'"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_named(body, said):
    assert said in mistake(ID, body)
