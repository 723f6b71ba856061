import pytest

from zombie_nb.engine.errors import ZombieError
from zombie_nb.hosting.copies import BOOKKEEPING, refresh_copy

GAME = "play/game.ipynb"


@pytest.fixture
def source(tmp_path):
    (tmp_path / "source/play").mkdir(parents=True)
    (tmp_path / "source" / GAME).write_text("first")
    return tmp_path / "source"


@pytest.fixture
def copy(source, tmp_path):
    refresh_copy(source, tmp_path / "copy")
    return tmp_path / "copy"


def test_an_upgrade_refreshes_an_unchanged_copy(source, copy):
    for version in ("second", "third"):
        (source / GAME).write_text(version)
        assert refresh_copy(source, copy) == []
        assert (copy / GAME).read_text() == version


def test_a_changed_copy_is_kept_and_named_only_when_it_misses_an_upgrade(source, copy):
    (copy / GAME).write_text("mine")
    assert refresh_copy(source, copy) == []
    (source / GAME).write_text("second")
    assert refresh_copy(source, copy) == [GAME]
    assert refresh_copy(source, copy) == [GAME]
    assert (copy / GAME).read_text() == "mine"


def test_a_renamed_copy_stays_and_the_original_returns(source, copy):
    (copy / GAME).rename(copy / "mine.ipynb")
    refresh_copy(source, copy)
    assert (copy / GAME).read_text() == (copy / "mine.ipynb").read_text() == "first"


def test_a_file_that_was_there_first_is_kept(source, tmp_path):
    (tmp_path / "old/play").mkdir(parents=True)
    (tmp_path / "old" / GAME).write_text("mine")
    for _ in range(2):
        assert refresh_copy(source, tmp_path / "old") == [GAME]
    assert (tmp_path / "old" / GAME).read_text() == "mine"


@pytest.mark.parametrize("damage", [b"", b"[1]", b"\xff"])
def test_a_damaged_record_overwrites_nothing(source, copy, damage):
    (copy / GAME).write_text("mine")
    (copy / BOOKKEEPING / "copied.json").write_bytes(damage)
    assert refresh_copy(source, copy) == [GAME]
    assert (copy / GAME).read_text() == "mine"


def test_checkpoints_are_not_copied(source, copy):
    (source / ".ipynb_checkpoints").mkdir()
    (source / ".ipynb_checkpoints/game.ipynb").write_text("old")
    refresh_copy(source, copy)
    assert not (copy / ".ipynb_checkpoints").exists()


def test_the_copy_cannot_go_among_the_originals(source):
    with pytest.raises(ZombieError, match="among the original notebooks"):
        refresh_copy(source, source / "play")


def test_a_file_in_place_of_the_folder_is_an_error(source, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ZombieError, match="Cannot copy the notebooks"):
        refresh_copy(source, tmp_path / "file")
