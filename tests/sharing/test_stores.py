"""The SQLite files: their versions, their faults, and kept games."""

import pytest

import zombie_nb as znb
from zombie_nb.sharing import kept
from zombie_nb.sharing.codes import ALPHABET, tidy_code
from zombie_nb.sharing.database import Database
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.resuming import resumable
from zombie_nb.sharing.stored import packed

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


def test_a_stale_page_keeps_its_game_beside_the_newer_one(data):
    store, game = KeptGames(), znb.new_game("mall-of-horror")
    first = store.keep(None, "ann", game, b"0")
    newer, stale = (store.keep(first, "ann", game, save) for save in (b"1", b"2"))
    assert [store.fetch(slot.key)[1] for slot in (newer, stale)] == [b"1", b"2"]


def test_each_browser_has_its_own_latest_games(data, monkeypatch):
    monkeypatch.setattr(kept, "MOST_EACH", 2)
    store, game = KeptGames(), znb.new_game("mall-of-horror")
    keys = [store.keep(None, who, game, packed(game)).key for who in ("bo", "ann", "ann", "ann")]
    assert [each.key for each in resumable("ann")] == [keys[3], keys[2]]
    assert [each.key for each in resumable("bo")] == keys[:1]


def test_a_typed_code_is_forgiven():
    assert tidy_code(" b-ç z\u00a0s\n") == "BC25"
    assert tidy_code(ALPHABET.lower()) == ALPHABET
