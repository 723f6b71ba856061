"""What earlier releases wrote. Never make these files again: they stand for what users hold."""

import gzip
import json
import shutil
import warnings
from pathlib import Path

import pytest

import zombie_nb as znb
from zombie_nb.engine import bots
from zombie_nb.games import open_pack
from zombie_nb.sharing.kept import KeptGames
from zombie_nb.sharing.kept_packs import kept_pack
from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.resuming import listing, resumable
from zombie_nb.sharing.stored import unpacked
from zombie_nb.sharing.tables import Tables

HERE = Path(__file__).parent
#: Whom the release was waiting for in each save, and the first of its options.
ASKED = {
    name: asked
    for file in sorted(HERE.glob("saves/asked*.json"))
    for name, asked in json.loads(file.read_text("utf-8")).items()
}
POSITIONS = (HERE / "positions-2.txt").read_text("utf-8").split("\n\n")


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


@pytest.mark.parametrize("text", POSITIONS, ids=lambda text: text.partition(":")[0])
def test_a_released_positions_text_opens_and_plays(text):
    game = znb.position(text).game(seed=1)
    play_on(game, 5)
    assert game.moves == 5


def test_a_pack_that_was_kept_for_a_reload_opens(data):
    data.mkdir()
    shutil.copy(HERE / "packs-v1.sqlite", data / "packs.sqlite")
    assert open_pack(kept_pack("fcf4b235fc58e46558c6a526"), "kept").pack.name == "Zoë's box"


def stored(data, version):
    data.mkdir()
    for name in "games", "tables":
        shutil.copy(HERE / f"{name}-{version}.sqlite", data / f"{name}.sqlite")
    return resumable("ann")


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_every_games_kept_game_and_shared_table_open_whole(data, version):
    found = stored(data, version)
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
    table, alone = stored(data, "v1-horror")
    game, seated = unpacked(KeptGames().fetch(alone.key)[1])
    assert (game.moves, seated) == (5, {1: "sensible", 2: "random"})
    participant = Participant(Tables(), table.key, "ann")
    participant.sit(0)
    assert (participant.game.moves, participant.names[participant.seat]) == (1, "Ann")


def test_what_was_removed_or_turned_off_stays_so(data):
    stored(data, "v2")
    (game,), (table,), (quiet,) = listing("ann").put_away, listing("ben").put_away, resumable("cy")
    assert unpacked(KeptGames().fetch(game.key)[1])[1] == {1: "thoughtful"}
    assert table.title == "Tiny Epic Zombies"
    assert Tables().fetch(quiet.key).quiet
