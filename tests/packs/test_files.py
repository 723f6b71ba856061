"""Packs as people save them, get them wrong, and damage them."""

from unicodedata import normalize

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import zombie_nb as znb
from tests.engine.damage import damaged_bytes
from tests.games.packed import mistake, pack_text, plays_out
from zombie_nb.games import open_pack, starter_pack
from zombie_nb.storage.packs.syntax import parse

pytestmark = pytest.mark.usefixtures("supply_run")
GAME = "supply-run"
TEXT = """\
[pack]
format = 1
game = "supply-run"
name = "Zoë's box"
remove = ["cards.torch"]

[numbers]
wakes_on = 3

[dice]
noise = [1, 4, 8]

[cards.creme-brulee]
name = "Crème brûlée; 1,5"
points = 9
copies = 3
source = "house"
"""
HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "decomposed": lambda text: normalize("NFD", text.replace("creme-brulee", "crème-brûlée")),
    "accented id": lambda text: text.replace("creme-brulee", "Crème_Brûlée"),
    "quoted id": lambda text: text.replace("creme-brulee", '" Crème Brûlée"'),
    "spaces": lambda text: text.replace("\n", " \t\n\n  ").replace('= "', '=\xa0"  '),
    "curly quotes": lambda text: text.replace(' "', " “").replace('["', "[“").replace('"', "”"),
    "semicolons": lambda text: text.replace("1, 4, 8", "1; 4; 8"),
    "numbers": lambda text: text.replace("= 9", "= 9,0").replace("= 3", '= " 3"'),
    "case": lambda text: (
        text.replace("[pack]", "[Pack]")
        .replace("supply-run", "Supply Run")
        .replace("cards", "CARDS")
        .replace("wakes_on", "Wakes-On")
        .replace("torch", "Torch")
        .replace("house", "House")
    ),
}


def pack_of(data):
    return open_pack(data, "mine.toml").pack


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_encoding_gives_the_same_pack(encoding):
    assert pack_of(TEXT.replace("\n", "\r\n").encode(encoding)) == pack_of(TEXT.encode())
    assert pack_of(TEXT.encode(encoding)).name == "Zoë's box"


@pytest.mark.parametrize("habit", HABITS)
def test_any_habit_gives_the_same_pack(habit):
    assert HABITS[habit](TEXT) != TEXT
    assert pack_of(HABITS[habit](TEXT).encode()) == pack_of(TEXT.encode())


def test_an_emoji_of_several_parts_is_a_name():
    zombie = "\U0001f9df\u200d\u2640\ufe0f"
    assert pack_of(pack_text(GAME, "", name=zombie).encode()).name == zombie


def test_slips_are_mended_outside_texts_only():
    text = 'a = TRUE\nb = { c = 0,5, d = [1,5] }\ne = """\nTrue; “é” = 0,5\n""" # “\nf = \'É;\''
    assert parse(text, "") == {
        "a": True,
        "b": {"c": 0.5, "d": [1, 5]},
        "e": "True; “é” = 0,5\n",
        "f": "É;",
    }


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("[numbers]\nwake_on = 3", "line 7, at numbers.wake_on: .* Did you mean 'wakes_on'"),
        ("[card.axe]", "line 6, at card: There is no table .* Did you mean 'cards'"),
        ("[numbers]\n\nwakes_on = 30", "line 8, at numbers.wakes_on: .* at most 20, not 30"),
        ("[numbers]\nwakes_on = true", "line 7, .* must be a number, not true"),
        ("[numbers]\nwakes_on = 2,5", "line 7, .* must be a whole number, not 2.5"),
        ("[numbers]\nwakes_on = 1,000", "line 7: .* 1000 for 1,000"),
        ('[dice]\nnoise = [1, "x"]', "line 7, at dice.noise, item 2: .* whole number"),
        ("[dice]\nnoise = [1]", "line 7, .* needs at least 2"),
        ("[dice]\nnoise = 6", "line 7, .* a list in"),
        ('[cards.Bëanz]\nname = "B"\ncopies = 1', "line 6, at cards.beanz: It lacks 'points'"),
        ("[cards.beanz]\ncopies = 1", "line 6, at cards.beanz: .* Did you mean 'beans'"),
        ('[cards]\nbeans = { source = "hous" }', "line 7, at cards.beans.source: .* mean 'house'"),
        ("[cards]\nbeans = 3", "line 7, at cards.beans: It must be a table"),
        ('[cards."a:b"]', "line 6, .* cannot be an id"),
        ('[cards.beans]\nname = "\\u0007"', "line 7, .* cannot be shown"),
        ("[cards.beans]\n[cards.Beans]", "'beans' is given twice"),
        ("[cards.beans]\n[cards.beans]", "line 7: .* given twice"),
        ("[cards.beans]\nname = Peas", "line 7: 'name = Peas' cannot be read. Put text in"),
        ('[cards.beans]\nname = "Peas\n', "line 7: .* closing quote"),
        ("[dice]\nnoise = [1, 2", "cut short"),
        ("[cards]\nbeans.copies = 0\ntorch.copies = 0\nradio.copies = 0", "line 6, .* is empty"),
    ],
)
def test_a_mistake_is_given_its_place_and_its_fix(body, message):
    with pytest.raises(znb.ZombieError, match=f"^mine.toml.*{message}"):
        pack_of(pack_text(GAME, body).encode())


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ({"remove": ["cards.tourch"]}, "line 5, at pack.remove, item 1: .* mean 'torch'"),
        ({"remove": ["torch"]}, "line 5, .* no table called 'torch'"),
        ({"remove": ["numbers.wakes_on"]}, "at numbers: It lacks 'wakes_on'"),
        ({"remove": ["dice.noise.1"]}, "dice.noise is not a table"),
        ({"replace": ["card"]}, "line 5, at pack.replace, item 1: .* mean 'cards'"),
    ],
)
def test_a_mistake_in_what_is_removed_or_replaced(header, message):
    with pytest.raises(znb.ZombieError, match=message):
        pack_of(pack_text(GAME, "", **header).encode())


def test_removing_from_what_is_no_table_is_refused():
    assert "cards.beans: It must be" in mistake(
        GAME, "[cards]\nbeans = 3", remove=["cards.beans.name"]
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", r"no \[pack\] table"),
        (TEXT.replace("format = 1", "format = 2\nnew = 1"), "line 2, .* Upgrade"),
        (TEXT.replace("supply-run", "suply-run"), "line 3, .* mean 'supply-run'"),
        ('{"format": "zombie-nb"}', "saved game"),
        ("#" * 400_000, "limit of 300 KB"),
        ("a = " + "[" * 200_000, "nested more than 32"),
        ("a = " + "[" * 33 + "]" * 33, "nested more than 32"),
        ("a" + '."\\""' * 50_000 + " = 1", "nested more than 32"),
        ("a = " + "9" * 5000, "thousands of digits"),
        (TEXT.replace("= 9", "= 0x" + "f" * 5000), "line 15, at cards.creme-brulee.points"),
        ('"\\' * 100_000, "cannot be read|cut short"),
    ],
    ids=range(11),
)
def test_another_kind_of_file_is_refused(text, message):
    with pytest.raises(znb.ZombieError, match=message):
        pack_of(text.encode())


def test_a_pack_is_for_one_game(tmp_path):
    (tmp_path / "mine.toml").write_text(TEXT, "utf-8")
    with pytest.raises(znb.ZombieError, match="is for Supply Run, not Mall of Horror"):
        znb.new_game("mall-of-horror", pack=tmp_path / "mine.toml")
    with pytest.raises(znb.ZombieError, match="Leave out pack="):
        znb.odds(lambda dice: dice.roll(6), pack=tmp_path / "mine.toml")
    for path in tmp_path / "missing.toml", tmp_path, 3:
        with pytest.raises(znb.ZombieError):
            znb.new_game(GAME, pack=path)


@settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.data())
def test_a_damaged_pack_gives_a_game_that_plays_or_a_zombie_error(data):
    whole = data.draw(st.sampled_from([TEXT, starter_pack(GAME)]))
    try:
        box = open_pack(data.draw(damaged_bytes(whole.encode())), "mine.toml")
    except znb.ZombieError as error:
        assert str(error).startswith("mine.toml")
        assert error.__cause__ is None
    else:
        assert plays_out(box, {}, "sensible").result
