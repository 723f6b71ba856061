"""The kit for positions, on Mall of Horror. Each game's own words are tested with that game."""

from types import SimpleNamespace

import pytest

import zombie_nb as znb
from tests.games.packed import packed
from zombie_nb import classroom
from zombie_nb.kit.positions import syntax
from zombie_nb.kit.positions.position import Position
from zombie_nb.kit.positions.words import Marker, Place

BOX = znb.GAMES["mall-of-horror"]
EMPTY = Position.empty(BOX, 4, phase="attack")
RESTROOM = EMPTY.put("Red Gunman", "Restroom").put("Blue Tough Guy", "Restroom")


def test_it_starts_empty_and_takes_the_games_options_beside_its_settings():
    here = Position.empty(BOX, 5, talk=False, round=3)
    assert (here.state.mall.alive(), sum(here.state.mall.zombies.values())) == ([], 0)
    assert (here.setup.players, here.setup.options["talk"], here.state.mall.round) == (5, False, 3)


def test_a_position_is_played_by_the_real_rules():
    game = RESTROOM.put("zombie", "Restroom", count=3).game(seed=1)
    assert "break into the Restroom: 3 zombies against strength 3" in game.events()[0].text
    assert game.setup.seed == 1


def test_nothing_changes_a_position():
    before = RESTROOM.state
    RESTROOM.put("zombie", 1).set(chief="Blue").remove("Red Gunman")
    RESTROOM.put("zombie", 1, count=3).game(seed=1)
    RESTROOM.state.mall.zombies[1] = 9
    assert RESTROOM.state == before


def test_removing_undoes_putting_and_equal_positions_are_one_key():
    more = RESTROOM.put("zombie", 5, count=2).put("Threat", "Blue").put("Green Pin-Up", 3)
    less = more.remove("zombie", 5, count=2).remove("Threat", "Blue").remove("Green Pin-Up")
    assert len({RESTROOM, more, less.put("shutter", 5).remove("shutter", 5)}) == 2
    assert less == RESTROOM != more


@pytest.mark.parametrize("thing", ["red pin up", "Red's Pin-Up", "RED\u2019S PIN_UP"])
@pytest.mark.parametrize("place", [5, "5", "the Security HQ", "security hq", "5 Security HQ"])
def test_a_name_may_be_typed_as_the_board_or_the_log_has_it(thing, place):
    assert [(c.seat, c.kind) for c in EMPTY.put(thing, place).state.mall.inside(5)] == [
        (0, "pin-up")
    ]


def test_a_classrooms_names_are_taken_and_offered(monkeypatch):
    monkeypatch.setattr(classroom, "is_on", lambda: True)
    name = classroom.neutral("Red Pin-Up")
    assert name != "Red Pin-Up" and EMPTY.put(name, 1) == EMPTY.put("Red Pin-Up", 1)
    with pytest.raises(znb.ZombieError, match=f"Did you mean '{name}'"):
        EMPTY.put(f"{name}x", 1)


def test_a_packs_names_are_taken():
    box = packed(BOX.id, '[locations.restroom]\nname = "Attic"')
    assert Position.empty(box).put("zombie", "attic").state.mall.zombies[1] == 1


def test_settings_are_the_games_or_one_holders():
    here = RESTROOM.set(chief="blue", round="4").set("Red Gunman", hidden=True)
    mall = here.set("Blue", destination="Megatoys").state.mall
    assert (mall.chief, mall.round, mall.players[1].heading) == (1, 4, 3)
    assert [each.seat for each in mall.exposed(1)] == [1]


def test_it_shows_only_what_a_seat_knows_and_draws_itself():
    here = RESTROOM.put("Security Camera", "Blue")
    assert (list(here.view(1).hand), list(here.view(0).hand)) == (["camera"], [])
    assert here._repr_svg_() == BOX.picture(here.view()) != EMPTY._repr_svg_()
    assert here.describe() == BOX.describe(here.view())


@pytest.mark.parametrize(
    ("mistake", "answer"),
    [
        (lambda here: here.put("zombi", 1), "no thing called 'zombi'. Did you mean 'zombie'?"),
        (lambda here: here.put("xyz", 1), "Try one such as 'zombie', 'shutter' or 'Red Pin-Up'."),
        (lambda here: here.put("zombie", 9), "no place called 9. Choose 'the Restroom', 'Cachou'"),
        (lambda here: here.put("zombie", None), "Say where to put 'zombie'."),
        (lambda here: here.put("zombie", "Red"), "'zombie' belongs to no player."),
        (lambda here: here.put("zombie", 1, count=0), "count must be a whole number from 1"),
        (lambda here: here.put("zombie", "Cachou"), "Cachou is closed, not empty"),
        (lambda here: here.put("Red Gunman", 3, count=2), "There is only one Red Gunman."),
        (lambda here: here.put("Threat", "Restroom"), "Choose 'Red', 'Blue', 'Green' or 'Yellow'"),
        (lambda here: here.put("Threat", "Red", count=4), "The deck has only 3 of Threat."),
        (lambda here: here.remove("zombie", 1), "There is no zombie at the Restroom to remove."),
        (lambda here: here.remove("zombie"), "Say where to remove 'zombie' from."),
        (lambda here: here.remove("Red Gunman", 1), "so name no place"),
        (lambda here: here.remove("Red Pin-Up"), "There is no Red Pin-Up on the board to remove."),
        (lambda here: here.remove("Threat", "Red"), "Red has no Threat to remove."),
        (lambda here: here.remove("Threat"), "Say whose 'Threat' you mean, such as 'Red'."),
        (lambda here: here.set(fase="truck"), "no setting called 'fase'. Did you mean 'phase'?"),
        (lambda here: here.set(phase="truk"), "no phase called 'truk'. Did you mean 'truck'?"),
        (lambda here: here.set(round=-1), "round must be a whole number from 0"),
        (lambda here: here.set(elected=2), "elected must be True or False"),
        (lambda here: here.set(phase="move").game(), "Someone must have a destination."),
        (lambda here: here.remove("Red Gunman").game(), "The Chief must have a character."),
        (lambda here: EMPTY.set(phase="move").game(), "Someone must be left alive"),
    ],
)
def test_a_mistake_is_answered_in_a_sentence(mistake, answer):
    with pytest.raises(znb.ZombieError) as refusal:
        mistake(RESTROOM)
    assert answer in str(refusal.value)


def test_a_game_with_no_vocabulary_says_so(monkeypatch):
    monkeypatch.setattr(type(BOX), "vocabulary", None)
    with pytest.raises(znb.ZombieError, match="has no vocabulary"):
        Position.empty(BOX)


def test_a_name_that_ends_in_brackets_is_not_taken_for_another_things_settings():
    box = packed(BOX.id, '[weapons.old]\nname = "Threat (old)"\nkills = 1')
    here = Position.empty(box)
    assert here.change("Red: Threat (old)") == here.put("Threat (old)", "Red")


def test_a_long_list_goes_on_over_several_lines():
    names = [f"Player number {n}" for n in range(6)]
    here = Position.empty(BOX, 6, names=names)
    assert max(map(len, str(here).splitlines())) <= 88
    assert Position.read(BOX, str(here)) == here


def test_a_place_has_one_marker_at_most():
    board, cellar = SimpleNamespace(lit=[]), Place("cellar", "the cellar", 1)
    lamp = Marker("lamp", board, "lit")
    lamp.put(cellar)
    with pytest.raises(znb.ZombieError, match="has its lamp already"):
        lamp.put(cellar)
    assert board.lit == [1]


TEXT = """\
Mall of Horror: 4 players, talk = no
phase = attack, chief = Blue, elected
Restroom: Red Gunman (hidden), Blue Pin-Up, 3 zombies
Blue: Threat, grudges = [Red, Red]"""


def each_line(form):
    return "\n".join(form.format(line) for line in TEXT.splitlines())


def test_a_text_and_the_calls_that_it_stands_for_give_the_same_position():
    here = (
        znb.position("mall-of-horror", 4, talk=False, phase="attack", chief="Blue", elected=True)
        .put("Red Gunman", "Restroom", hidden=True)
        .put("Blue Pin-Up", "Restroom")
        .put("zombie", "Restroom", count=3)
        .put("Threat", "Blue")
        .set("Blue", grudges=["Red", "Red"])
    )
    assert (str(here), znb.position(TEXT)) == (TEXT, here)


PASTED = {
    "capitals": TEXT.upper(),
    "small letters": TEXT.lower(),
    "CRLF": TEXT.replace("\n", "\r\n") + "\r\n",
    "CR": TEXT.replace("\n", "\r"),
    "BOM": f"\ufeff{TEXT}",
    "unseen marks": "\u200e" + TEXT.replace("Restroom", "Rest\xadroom\u200b"),
    "curly quotes": TEXT.replace("Red Gunman", "“Red Gunman”"),
    "German quotes": TEXT.replace("Red Gunman", "„Red Gunman“"),
    "apostrophe": TEXT.replace("Red Gunman", "Red\u2019s Gunman"),
    "non-breaking hyphen": TEXT.replace("-", "\u2011"),
    "en dash": TEXT.replace("-", "\u2013"),
    "fence": f"```\n{TEXT}\n```",
    "fence with a language and CRLF": f"```text\n{TEXT}\n```\n".replace("\n", "\r\n"),
    "fence of tildes": f"~~~\n{TEXT}\n~~~",
    "Python's quotes": f'"""\n{TEXT}\n"""',
    "inline code": "`" + TEXT.replace("\n", "; ") + "`",
    "non-breaking spaces": TEXT.replace(" ", "\xa0"),
    "tabs": TEXT.replace(" ", "\t"),
    "no spaces": TEXT.replace(", ", ",").replace(" = ", "=").replace(": ", ":").replace(" (", "("),
    "indented": each_line("    {}  "),
    "blank lines": each_line("\n{}\n"),
    "full stops": each_line("{}."),
    "commas": each_line("{},"),
    "quoted in a reply": each_line("> > {}"),
    "bullets": each_line("  • {}"),
    "wrapped": TEXT.replace("Pin-Up, ", "Pin-Up,\n").replace("[Red, ", "[Red,\n"),
    "things under their place": TEXT.replace("Restroom: ", "Restroom:\n  "),
    "an article": TEXT.replace("Threat", "a Threat"),
    "none of something": f"{TEXT}\nMegatoys: 0 zombies",
    "a switch on its own line": TEXT.replace(" (hidden)", "") + "\nRed Gunman: hidden",
    "settings in the heading": TEXT.replace("no\n", "no, "),
}


@pytest.mark.parametrize("way", PASTED)
def test_a_text_is_read_as_people_paste_or_type_it(way):
    assert str(znb.position(PASTED[way])) == TEXT


@pytest.mark.parametrize(
    "name", ["“Z”", "„Z“", '"', "> Z", "- Z", "`Z`", "Z.", "2 Z", "no Z", "a Z", "Z: [y]", "none"]
)
def test_a_name_that_looks_like_part_of_the_text_is_read_back(name):
    here = Position.empty(BOX, 3, names=["Al", name, "Cy"]).put(f"{name} Gunman", 1)
    here = here.put("Threat", name).set(chief=name).set("Al", grudges=[name])
    assert znb.position(str(here)) == here


def test_a_text_can_be_varied_and_keywords_win():
    less = znb.position(TEXT).change("no Red Gunman; Restroom: no zombie; Blue: no Threat")
    assert "\nRestroom: Blue Pin-Up, 2 zombies\nBlue: grudges" in str(less)
    more = znb.position(TEXT, 5, talk=True, round=2)
    assert str(more).startswith("Mall of Horror: 5 players\nphase = attack, round = 2,")


def test_a_packs_text_names_the_pack_and_needs_it():
    box = packed(BOX.id, '[locations.restroom]\nname = "Attic"')
    here = Position.empty(box).put("zombie", "Attic")
    assert str(here) == "Mall of Horror: 4 players, pack = Test\nAttic: zombie"
    assert znb.position(str(here), pack=box.pack) == here
    with pytest.raises(znb.ZombieError, match="needs the pack 'Test'"):
        znb.position(str(here))


def test_only_a_long_run_of_short_lines_is_packed():
    horde = [(f"({x}, 1)", "zombie") for x in range(20)]
    assert syntax.written(horde[:3]) == "(0, 1): zombie\n(1, 1): zombie\n(2, 1): zombie"
    text = syntax.written(horde)
    assert len(text.splitlines()) == 4
    assert [(line.subject, *line.items) for line in syntax.lines(text)] == horde


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("Megatoys: zombie Blue: Threat", "has two colons. Put a semicolon between its parts."),
        ("round = 2 chief = Red", "has two settings. Put a comma between them."),
        ('Megatoys: "zombie', "A quotation mark is not closed, after 'Megatoys:'."),
        ("Megatoys: zombie)", "A ')' closes nothing, after 'Megatoys: zombie'."),
        ("dice = [1, 2", "A ']' is missing from 'dice = [1, 2'."),
        ("Megatoys: 2 zombis", "There is no thing called 'zombis'. Did you mean 'zombie'?"),
        ("Megatoy: zombie", "There is no place called 'Megatoy'. Did you mean 'Megatoys'?"),
        ("Megatoy: 0 zombies", "Did you mean 'Megatoys'?"),
        ("Megatoys: 5000 zombies", "count must be a whole number from 1 to 999, not 5000."),
        ("Megatoys: zombie and Red Pin-Up", "Put a comma between things, and leave out the 'and'."),
        ("3 zombies", "In '3 zombies': Say where to put 'zombie'."),
        ("round", "Give 'round' a value, as in 'round = ...'."),
        ("round 3", "Write a setting as 'round = 3'."),
        ("round: 3", "Write a setting as 'round = 3'."),
        ("attack", "Write a setting as 'phase = attack'."),
        ("Blue: chief", "Write a setting as 'chief = Blue'."),
        ("round =", "round must be a whole number from 0 to 999, not ''."),
        ("Red: round = 2", "'round' belongs to no player."),
        ("grudges = [Red]", "Say whose 'grudges' you mean, such as 'Red'."),
        ("Red: grudges = Blue, Green", "square brackets, as in 'grudges = [Blue, Green]'."),
        ("Red: grudges = [Blu]", "There is no player called 'Blu'. Did you mean 'Blue'?"),
        ("Mall of Horror: talk = no, talk = yes", "talk is given twice. Give it once."),
        ("Mall of Horror: 5 players", "players is given twice. Give it once."),
    ],
)
def test_a_mistake_in_a_text_is_answered_in_a_sentence(line, answer):
    with pytest.raises(znb.ZombieError) as refusal:
        znb.position(f"{TEXT}\n{line}")
    assert str(refusal.value).endswith(answer)


def test_a_text_has_a_greatest_size():
    longest = TEXT.ljust(syntax.LONGEST, "\n")
    assert str(znb.position(longest)) == TEXT
    with pytest.raises(znb.ZombieError, match="can have up to 20,000 letters"):
        znb.position(f"{longest}\n")


def test_help_gives_the_first_names_in_a_few_lines_and_the_rest_when_asked():
    few, every = (" ".join(EMPTY.help(all=each).split()) for each in (False, True))
    assert len(EMPTY.help().splitlines()) < 15
    assert "Put at a place: zombie, shutter, Red Pin-Up," in few
    assert "Give to Red and the like: Threat," in few and "Phases: truck, chief," in few
    assert "Yellow Gunman" not in few and few.endswith("help(all=True) lists every name.")
    assert "Yellow Gunman" in every and " more" not in every
