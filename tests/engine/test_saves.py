import json
import warnings
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given, settings

import zombie_nb as znb
from tests.engine.damage import damaged_bytes, damaged_save
from zombie_nb.engine import bots
from zombie_nb.games.mall_of_horror.rules.phases import attack

SAMPLES = Path(__file__).parent / "saves"


def mid_game(moves=70):
    game = znb.new_game("mall-of-horror", seed=7, names=["Zoë", "Ben", "Cy", "Di"])
    while game.moves < moves or len(game.prompts) < 2:
        bots.move(game, game.prompt.seat, game.rules.sensible)
    game.play(game.prompts[max(game.prompts)].options[0], max(game.prompts))
    return game


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "game.json"
    mid_game().save(path)
    return path


def edit(file, change):
    data = json.loads(file.read_text("utf-8"))
    change(data)
    file.write_text(json.dumps(data), "utf-8")


def looks(game):
    return game.prompts, game.describe(0), [(e.rule, e.text) for e in game.events(0)]


def finish(game):
    while game.prompt:
        game.play(game.prompt.options[0])
    return game.result


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_every_released_format_still_opens_whole(sample):
    saved = json.loads(sample.read_text("utf-8"))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a corrected rule may stop the moves replaying
        game = znb.load(sample)
    assert game.setup.names == tuple(saved["setup"]["names"])
    assert game.moves >= saved["snapshot"]["moves"] > 0
    assert game.events()
    assert finish(game)


def test_a_half_answered_ballot_and_the_whole_history_come_back(file):
    game, loaded = mid_game(), znb.load(file)
    assert looks(loaded) == looks(game)
    for _ in range(game.moves):
        loaded.undo()
    assert loaded.prompt.rule == "setup.place"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_save_survives_an_editor(file, encoding):
    text = json.dumps(json.loads(file.read_text("utf-8")), indent=2, ensure_ascii=False)
    file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert looks(znb.load(file)) == looks(mid_game())


def test_case_spaces_and_the_storing_of_accents_make_no_difference(file):
    text = json.dumps(json.loads(file.read_text("utf-8")), ensure_ascii=False)
    for word in "zombie-nb", "mall-of-horror", "answer", "auto":
        text = text.replace(f'"{word}"', f'" {word.upper()} "')
    file.write_text(normalize("NFD", text), "utf-8")
    assert looks(znb.load(file)) == looks(mid_game())


def test_after_a_corrected_rule_the_game_opens_from_its_last_position(file, monkeypatch, tmp_path):
    before = mid_game()
    monkeypatch.setattr(attack, "lures", lambda mall: [(1, "luck"), (6, "luck"), (6, "luck")])
    with pytest.warns(UserWarning, match="no longer replay.*last position"):
        game = znb.load(file)
    assert looks(game) == looks(before)
    game.undo()
    with pytest.raises(znb.ZombieError, match="no move to undo"):
        for _ in range(before.moves):
            game.undo()

    game.play(game.prompt.options[0])
    game.save(tmp_path / "again.json")
    again = znb.load(tmp_path / "again.json")
    assert (again.notice, looks(again)) == ("", looks(game))
    assert finish(again) == finish(game)


def test_a_damaged_last_position_is_rebuilt_from_the_moves(file):
    edit(file, lambda data: data["snapshot"].update(state={"mall": 3}))
    with pytest.warns(UserWarning, match="last position is damaged"):
        assert looks(znb.load(file)) == looks(mid_game())


def break_both(data):
    data["history"][20][2] = "nonsense"
    data["snapshot"]["state"]["hands"][0] += ["threat"] * 4


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda d: d.update(version=99), "format version 99.*Upgrade"),
        (lambda d: d.update(printing=99), "printing 99 of Mall of Horror.*Upgrade"),
        (lambda d: d.pop("version"), "version is missing"),
        (lambda d: d.update(format="other"), "not a zombie-nb save"),
        (lambda d: d.update(game="chess"), "no game called 'chess'"),
        (lambda d: d.pop("history"), "damaged at history"),
        (lambda d: d["setup"].update(seed="x"), "damaged at setup.seed"),
        (lambda d: d["setup"].update(names=["A"]), "players must be"),
        (lambda d: d["setup"]["options"].update(talk=3), "talk must be"),
        (lambda d: d["snapshot"].update(state="\ud800"), "broken character"),
        (break_both, "moves don't replay.*cards are not the 21"),
    ],
)
def test_a_broken_save_names_its_cause(file, change, cause):
    edit(file, change)
    with pytest.raises(znb.ZombieError, match=f"Cannot open .*game.json: .*{cause}"):
        znb.load(file)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'{"format": "zombie-nb", "ver', "cut short"),
        (b"[1]", "not a zombie-nb save"),
        (b"\x89PNG\x81\x8d\0", "not a text file"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" * 33 + b"]" * 33, "limit is 32 levels"),
        (b"9" * 5000, "thousands of digits"),
        (b"# Mine\r\n[pack]\r\n", "a content pack, not a save"),
        (b" " * (20 * 2**20 + 1), "over the limit of 20 MB"),
        (b"[" + b"0," * 10**6 + b"0]", "over 1,000,000 values"),
    ],
    ids=range(10),
)
def test_another_kind_of_file_is_refused(file, content, cause):
    file.write_bytes(content)
    with pytest.raises(znb.ZombieError, match=cause):
        znb.load(file)


def test_a_bad_place_is_refused_and_a_failed_save_keeps_the_old_one(file, tmp_path, monkeypatch):
    game, before = mid_game(20), file.read_bytes()
    for path in tmp_path / "missing" / "game.json", tmp_path, None:
        for act in game.save, znb.load:
            with pytest.raises(znb.ZombieError):
                act(path)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(znb.ZombieError, match="no space left"):
        game.save(file)
    assert file.read_bytes() == before
    assert list(tmp_path.iterdir()) == [file]


def opens_or_is_refused(sample, folder, examples, moves):
    whole = sample.read_bytes()

    @settings(max_examples=examples, derandomize=True, deadline=None)
    @given(damaged_save(whole) | damaged_bytes(whole))
    def check(data):
        path = folder / "damaged.json"
        path.write_bytes(data)
        try:
            with warnings.catch_warnings(action="ignore"):
                game = znb.load(path)
        except znb.ZombieError as error:
            assert "damaged.json" in str(error)
            assert str(error).encode()
            return
        assert game._repr_svg_()
        game.save(path)
        with warnings.catch_warnings(action="error"):
            assert znb.load(path).prompts == game.prompts
        for _ in range(moves):
            if game.prompt:
                bots.move(game, game.prompt.seat, game.rules.sensible)
        assert game.describe(0)

    check()


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_a_damaged_save_gives_a_playable_game_or_a_zombie_error(sample, tmp_path):
    opens_or_is_refused(sample, tmp_path, 15, moves=10)


@pytest.mark.full
@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.name)
def test_much_more_damage(sample, tmp_path):
    opens_or_is_refused(sample, tmp_path, 60, moves=20)
