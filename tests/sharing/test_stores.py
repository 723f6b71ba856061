"""The SQLite files: their versions, their faults, and kept games."""

import os
from unittest import mock

import pytest

import zombie_nb as znb
from zombie_nb.sharing import kept
from zombie_nb.sharing.codes import ALPHABET, tidy_code
from zombie_nb.sharing.database import Database
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.resuming import resumable
from zombie_nb.sharing.stored import scribe_of, unpacked
from zombie_nb.sharing.tables import Tables
from zombie_nb.ui import home

FIRST, SECOND = ["CREATE TABLE a (x)"], ["ALTER TABLE a ADD y DEFAULT 2"]


def test_an_old_file_is_migrated_and_a_newer_one_refused(data):
    Database("d", [FIRST]).write("INSERT INTO a VALUES (1)")
    assert tuple(Database("d", [FIRST, SECOND]).read("SELECT * FROM a")[0]) == (1, 2)
    with pytest.raises(znb.ZombieError, match=r"schema version 2.*Upgrade"):
        Database("d", [FIRST])


def test_a_damaged_file_is_named_and_left_alone(data):
    data.mkdir()
    (data / "d.sqlite").write_text("my essay " * 100)
    with pytest.raises(znb.ZombieError, match=r"d\.sqlite.*not a database"):
        Database("d", [FIRST])
    assert (data / "d.sqlite").read_text() == "my essay " * 100


@pytest.mark.parametrize(("folder", "file"), [(0o755, 0o600), (0o2770, 0o660)])
def test_the_file_is_private_unless_the_folder_is_a_groups(data, folder, file):
    data.mkdir()
    data.chmod(folder)
    assert Database("d", [FIRST]).path.stat().st_mode & 0o777 == file


def keep(store, owner, game=None, slot=None):
    game = game or znb.new_game("mall-of-horror")
    return store.keep(slot, owner, game, scribe_of(game).draft())


def test_a_stale_page_cannot_write_over_a_newer_game(data):
    store, game = KeptGames(), znb.new_game("mall-of-horror")
    first, stale = keep(store, "ann", game), game.fork()
    game.play(game.prompt.options[0])
    keep(store, "ann", game, first)
    with pytest.raises(kept.Overtaken):
        keep(store, "ann", stale, first)
    assert unpacked(store.fetch(first.key)[1])[0].moves == 1


def test_each_browser_has_its_own_latest_games(data, monkeypatch):
    monkeypatch.setattr(kept, "MOST_EACH", 2)
    store = KeptGames()
    keys = [keep(store, who).key for who in ("bo", "ann", "ann", "ann")]
    assert [each.key for each in resumable("ann")] == [keys[3], keys[2]]
    assert [each.key for each in resumable("bo")] == keys[:1]
    assert not store.chapters(keys[1])


def test_a_typed_code_is_forgiven():
    assert tidy_code(" b-ç z\u00a0s\n") == "BC25"
    assert tidy_code(ALPHABET.lower()) == ALPHABET


@pytest.mark.parametrize("damage", [b"my essay " * 100, None], ids=["another file", "pages lost"])
def test_a_damaged_file_gets_advice_on_damage_and_hides_nothing_else(data, damage):
    game = znb.new_game("mall-of-horror")
    keep(KeptGames(), "ann")
    table = Participant.open(Tables(), "ann", game, {})
    table.tables.close()
    file = data / "tables.sqlite"
    file.write_bytes(damage or file.read_bytes()[:4096].ljust(file.stat().st_size, b"\xff"))
    problems = []
    assert [each.shared for each in resumable("ann", problems)] == [False]
    assert "The file is damaged" in problems[0] and "can be written to" not in problems[0]


@pytest.mark.parametrize(
    "damage",
    [
        "facts = '{'",
        "facts = '[]'",
        "facts = '{}'",
        "facts = json_set(facts, '$.chairs[0].age', 3)",
        "facts = CAST(x'ff' AS TEXT)",
        "touched = 'noon'",
    ],
)
def test_a_damaged_table_is_named_to_its_own_people_alone(data, damage):
    game = znb.new_game("mall-of-horror")
    bad, good = (Participant.open(Tables(), who, game, {}).record.code for who in ("bo", "ann"))
    Tables().write(f"UPDATE tables SET {damage} WHERE code = ?", bad)
    assert [each.key for each in resumable("ann")] == [good]
    assert good in shelf_for("ann")
    with pytest.raises(znb.ZombieError, match=f"table {bad} is damaged"):
        Participant(Tables(), bad, "bo")


def shelf_for(visitor):
    with mock.patch.dict(os.environ, ZOMBIE_NB_VISITOR=visitor, VOILA_KERNEL_ID="1"):
        return " ".join(part for door in home._doors() for part in door)


@pytest.mark.parametrize(
    "damage", ["save = x'1f8b00'", "save = 'text'", "save = substr(save, 1, 99)"]
)
def test_a_damaged_kept_game_is_listed_and_then_refused_in_words(data, damage):
    store = KeptGames()
    key = keep(store, "ann").key
    store.write(f"UPDATE games SET {damage}, touched = 'noon', title = CAST(x'ff' AS TEXT)")
    assert key in shelf_for("ann")
    with pytest.raises(znb.ZombieError, match="stored copy of that game is damaged"):
        unpacked(store.fetch(key)[1])


def test_a_data_folder_under_an_unknown_home_is_just_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("ZOMBIE_NB_DATA", "~nouser/x")
    assert Database("d", [FIRST]).path.resolve() == tmp_path / "~nouser/x/d.sqlite"
