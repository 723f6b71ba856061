"""Data out of a simulation, and games and packs into it."""

import subprocess
import sys

import numpy as np
import pytest

import zombie_nb as znb
from docs.supply_run import BOX
from tests.ui.driver import Driver
from zombie_nb import ZombieError
from zombie_nb.sharing.database import data_folder


def first(view, prompt):
    return prompt.options[0]


def simulate(**more):
    return znb.simulate("mall-of-horror", 8, 4, bots=[first, *["random"] * 3], seed=1, **more)


def test_a_frame_has_each_games_bots_scores_and_length():
    run = simulate()
    frame = run.to_frame()
    for number, row in frame.iterrows():
        game = run.game(number)
        assert (row.seed, row.ending) == (game.setup.seed, game.result.ending)
        assert row.seat_2_score == game.view().mall.points(2)
        assert row.seat_2_won == (2 in game.result.winners)
        assert row.decisions == game.moves
    assert set(frame.seat_0_bot) == {"first"} and len(frame) == 8


def test_rotating_takes_each_bot_round_the_seats_and_counts_its_wins():
    run = simulate(rotate=True)
    frame = run.to_frame()
    assert [frame.loc[n, f"seat_{n % 4}_bot"] for n in range(8)] == ["first"] * 8
    won = [n % 4 in result.winners for n, result in enumerate(run.results)]
    assert list(frame.bot_0_won) == won
    assert run.wins()["Bot 0 (first)"].value * 8 == sum(won)
    assert run.game(5).result == run.results[5]
    other = znb.simulate("mall-of-horror", 8, 4, bots="random", seed=1, rotate=True)
    gain = other.to_frame().bot_0_won.mean() - frame.bot_0_won.mean()
    assert run.compare(other).differences[0][0] == gain
    with pytest.raises(ZombieError, match="both or to neither"):
        run.compare(simulate())


def test_a_record_is_of_the_same_games_here_and_on_workers():
    def record(game):
        return {"rounds": game.view().mall.round, "seed": "mine"}

    run = simulate(record=record)
    assert run.results == simulate().results and run.steps == simulate().steps
    assert run.records == [record(run.game(n)) for n in range(8)]
    assert run.to_frame().equals(simulate(record=record, workers=2).to_frame())
    assert set(run.to_frame().record_seed) == {"mine"}
    assert list(simulate(record=lambda game: 7).to_frame().record) == [7] * 8
    with pytest.raises(ZombieError, match="record must be a function"):
        simulate(record="rounds")


@pytest.mark.parametrize(
    "pack",
    [
        {"numbers": {"wakes_on": 5}},
        {"numbers.wakes_on": np.int64(5)},
        {"Numbers": {"Wakes on": "5"}, "pack": {"name": "Loud"}},
    ],
)
def test_a_mapping_is_the_same_pack_as_its_file(pack, tmp_path):
    path = tmp_path / "loud.toml"
    path.write_text('[pack]\nformat = 1\ngame = "supply-run"\nname = "L"\n[numbers]\nwakes_on = 5')
    results = [znb.simulate(BOX, 9, seed=1, pack=each).to_frame() for each in (pack, path, None)]
    assert results[0].equals(results[1]) and not results[0].equals(results[2])


def test_a_game_with_a_mapping_is_named_by_it_and_saves_whole(tmp_path):
    game = znb.new_game(BOX, seed=1, pack={"numbers.wakes_on": 5})
    game.save(tmp_path / "game.json")
    assert znb.load(tmp_path / "game.json", BOX).rules.full_title == "Supply Run (wakes_on = 5)"


@pytest.mark.parametrize(
    ("pack", "why"),
    [
        ({"numbers.wakes_on": 99}, "at numbers.wakes_on"),
        ({"numbers.wake": 1}, "wakes_on"),
        ({"numbers.wakes_on": None}, "no value"),
        ({"numbers.wakes_on": object()}, "at numbers.wakes_on"),
        ({"numbers": {"wakes_on": 1}, "numbers.wakes_on": 2}, "twice"),
        ({"numbers": 1, "numbers.wakes_on": 2}, "twice"),
        ({"pack": {"game": "zombie-mall"}}, "is for Zombie Mall"),
    ],
)
def test_a_wrong_mapping_is_refused_at_its_key(pack, why):
    with pytest.raises(ZombieError, match=why):
        znb.new_game(BOX, pack=pack)


def test_a_game_of_ones_own_plays_at_a_table_and_is_not_listed(data):
    table = Driver(door=znb.Table(znb.new_game(BOX, seed=1), bots={1: "sensible"}))
    table.press("Hint")
    table.press(table.table.game.hint().option.label)
    table.press("New game")
    table.press("Start the game")
    assert table.table.game.rules is BOX
    assert "supply-run" not in znb.GAMES
    assert not (data_folder() / "games.sqlite").exists()


def test_a_game_of_ones_own_cannot_take_a_built_in_id():
    class Mine(type(BOX)):
        id = "zombie-mall"

    with pytest.raises(ZombieError, match="an id of its own"):
        znb.new_game(Mine())


SCRIPT = """
import sys
import zombie_nb as znb
from docs.supply_run import SupplyRun

class Mine(SupplyRun):
    id, title, content = "mine", "Mine", None

here, there = (znb.simulate(Mine(), 6, seed=1, workers=n).results for n in (1, 2))
game = znb.new_game(Mine(), seed=1)
game.play_out(until="end")
game.save(sys.argv[1])
print(here == there, znb.load(sys.argv[1]).result == game.result)
"""


def test_a_game_written_in_a_notebook_reaches_workers_and_saves(tmp_path):
    command = [sys.executable, "-c", SCRIPT, tmp_path / "game.json"]
    assert subprocess.check_output(command, text=True).split() == ["True", "True"]
