"""What a save may weigh, and what becomes of the file that it replaces."""

import json
import os
import tracemalloc

import pytest

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.games import GAMES, starter_pack
from zombie_nb.sharing import stored
from zombie_nb.storage import saves
from zombie_nb.storage.files import decode
from zombie_nb.storage.loading import loads


@pytest.fixture(scope="module")
def game():
    game = znb.new_game("mall-of-horror", seed=7)
    while game.moves < 200:
        bots.move(game, game.prompt.seat, game.rules.sensible)
    return game


def is_the_end_of(short, game):
    told = [event.text for event in short.events(0)]
    assert 0 < len(told) < len(game.events(0))
    assert told == [event.text for event in game.events(0)[-len(told) :]]
    assert (short.prompts, short.describe(0)) == (game.prompts, game.describe(0))
    short.undo()
    assert short.moves == game.moves - 1


def test_a_game_too_long_to_load_is_saved_without_its_start(game, tmp_path, monkeypatch):
    monkeypatch.setattr(saves, "MOST_VALUES", 1500)
    with pytest.warns(UserWarning, match="too long to save whole"):
        game.save(tmp_path / "long.json")
    with pytest.warns(UserWarning, match="lacks its earliest moves"):
        is_the_end_of(znb.load(tmp_path / "long.json"), game)


def test_what_a_table_saves_can_be_uploaded_again(game, monkeypatch):
    monkeypatch.setattr(stored, "LARGEST_UPLOAD_MB", 0.015)
    text = stored.scribe_of(game).draft().text
    assert len(text) <= 0.015 * 2**20
    is_the_end_of(loads(text, "the save", GAMES)[0], game)


def test_a_released_save_over_5_mb_opens(game, tmp_path):
    game.save(path := tmp_path / "game.json")
    path.write_bytes(path.read_bytes() + b" " * 6 * 2**20)
    assert znb.load(path).moves == game.moves


def test_a_link_and_a_mode_outlive_a_save(game, tmp_path):
    file, link = tmp_path / "real.json", tmp_path / "link.json"
    file.touch(mode=0o600)
    link.symlink_to(file)
    game.save(link)
    assert link.is_symlink() and file.stat().st_mode & 0o777 == 0o600
    assert znb.load(file).moves == game.moves


def test_a_read_only_file_or_a_pipe_is_not_replaced(game, tmp_path, monkeypatch):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(znb.ZombieError, match="not an ordinary file"):
        game.save(tmp_path / "pipe")
    (tmp_path / "kept.json").write_text("mine")
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anything
    with pytest.raises(znb.ZombieError, match="read-only"):
        game.save(tmp_path / "kept.json")
    assert (tmp_path / "kept.json").read_text() == "mine"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda d: d.update(history=[[]] * 30_000), "damaged at history.0"),
        (lambda d: d.update(log=[{}] * 30_000), "damaged at log.0"),
        (lambda d: d["log"][0].update(audience=[""] * 30_000), "damaged at log.0.audience"),
        (lambda d: d["snapshot"].update(state=[{}] * 30_000), "over 50,000 values"),
        (lambda d: d.update(game="a" + "\u0301\u0323" * 30_000), "over 5,000 letters"),
    ],
)
def test_a_malformed_save_is_refused_in_little_memory(game, tmp_path, change, cause):
    game.save(path := tmp_path / "game.json")
    change(data := json.loads(path.read_bytes()))
    path.write_text(json.dumps(data))
    decode(b"", "the library's import")
    tracemalloc.start()
    try:
        with pytest.raises(znb.ZombieError, match=cause):
            znb.load(path)
        # Reading reserves room for the largest file.
        assert tracemalloc.get_traced_memory()[1] < 24 * 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "José Müller", "Åse Ørn", "ß"])
def test_a_short_name_does_not_mislead_the_reading_of_a_long_file(name, encoding):
    text = starter_pack("zombie-plague").replace("My box", name)
    assert decode(text.encode(encoding), "pack") == text


def test_a_save_is_ascii_whatever_the_names(tmp_path):
    names = (
        "\u00d7\u2192",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "\U0001f469\u200d\U0001f52c",
    )
    znb.new_game("mall-of-horror", names=names).save(tmp_path / "game.json")
    assert (tmp_path / "game.json").read_bytes().isascii()
    assert znb.load(tmp_path / "game.json").setup.names == names


def test_unseen_marks_make_no_name_and_no_difference():
    names = ["\u200fAnn\u200b", "\u200d", "Cy"]
    assert znb.new_game("mall-of-horror", names=names).setup.names == ("Ann", "Blue", "Cy")
    with pytest.raises(znb.ZombieError, match="Two players"):
        znb.new_game("mall-of-horror", names=["Ann", "A\u200cnn", "Cy"])
