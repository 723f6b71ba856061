"""What earlier releases wrote. Never make these files again: they stand for what users hold."""

import gzip
import json
import shutil
import warnings
from pathlib import Path

import pytest

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.resuming import resumable
from zombie_nb.sharing.stored import unpacked
from zombie_nb.sharing.tables import Tables

HERE = Path(__file__).parent
#: Whom the release was waiting for in each save, and the first of its options.
ASKED = json.loads((HERE / "saves/asked.json").read_text("utf-8"))


def opened(path):
    with warnings.catch_warnings(action="error"):
        return znb.load(path)


def play_on(game, moves):
    for _ in range(moves):
        if game.prompt:
            bots.move(game, game.prompt.seat, game.rules.sensible)


@pytest.mark.parametrize("name", ASKED)
def test_a_released_save_opens_whole(name, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(gzip.decompress((HERE / f"saves/{name}.json.gz").read_bytes()))
    saved, game = json.loads(path.read_bytes()), opened(path)
    assert game.setup.names == tuple(saved["setup"]["names"])
    assert list(game.prompts) == ASKED[name]["waiting"]
    if game.result:
        assert list(game.result.winners) == saved["snapshot"]["result"]["winners"]
    else:
        assert set(ASKED[name]["options"]) <= {option.id for option in game.prompt.options}
    entries = [list(entry) for step in game.history().forwards() for entry in step.entries]
    luck = sorted(entry for entry in entries if entry[0] == "chance")
    assert luck == sorted(entry for entry in saved["history"] if entry[0] == "chance")

    game.save(path)
    again = opened(path)
    assert (again.describe(0), again.moves) == (game.describe(0), game.moves)
    for _ in range(again.moves):
        again.undo()
    assert again.moves == 0
    play_on(game, 10)
    assert game.describe(0)


@pytest.mark.parametrize("pack", sorted((HERE / "packs").iterdir()), ids=lambda path: path.stem)
def test_a_released_pack_opens_and_plays(pack):
    game = znb.new_game(next(id for id in znb.GAMES if pack.name.startswith(id)), pack=pack, seed=1)
    play_on(game, 20)
    assert game.rules.pack and (game.moves == 20 or game.result)


def stored(data, suffix=""):
    data.mkdir()
    for name in "games", "tables":
        shutil.copy(HERE / f"{name}-v1{suffix}.sqlite", data / f"{name}.sqlite")
    return resumable("ann")


def test_every_games_kept_game_and_shared_table_open_whole(data):
    found = stored(data)
    assert sorted(each.title for each in found) == sorted([b.title for b in znb.GAMES.values()] * 2)
    for each in found:
        if not each.shared:
            game, seated = unpacked(KeptGames().fetch(each.key)[1])
            assert (game.notice, seated) == ("", {1: "sensible", 2: "random"})
            assert game.moves >= 25
            continue
        host, guest = (Participant(Tables(), each.key, who) for who in ("ann", "ben"))
        assert (host.game.notice, host.names[:2]) == ("", ("Ann", "Ben"))
        assert host.record.talk[-1].text == "Good luck"
        with host.changing():
            play_on(host.game, 1)
        guest.pull()
        assert guest.game.describe() == host.game.describe()
        assert guest.game.moves == host.game.moves > 25


def test_a_released_seat_is_still_its_holders(data):
    table, alone = stored(data, "-horror")
    game, seated = unpacked(KeptGames().fetch(alone.key)[1])
    assert (game.moves, seated) == (5, {1: "sensible", 2: "random"})
    participant = Participant(Tables(), table.key, "ann")
    participant.sit(0)
    assert (participant.game.moves, participant.names[participant.seat]) == (1, "Ann")
