import csv
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest
from typer.testing import CliRunner

import zombie_nb as znb
from zombie_nb.cli import cli

PACK = Path(__file__).parents[1] / "games/zombie_plague/packs/cottage.toml"


def simulate(games=12, **more):
    return znb.simulate("mall-of-horror", games, **{"bots": "random", "seed": 1, **more})


def facts(run):
    return run.results, run.steps, list(run.lengths)


@pytest.mark.parametrize("bots", ["random", "sensible"])
@pytest.mark.parametrize("game_id", znb.GAMES)
def test_a_simulated_game_is_the_game_that_the_table_replays(game_id, bots):
    run = znb.simulate(game_id, games=1, bots=bots, seed=5)
    game = run.game(0)
    entries = [entry.kind for step in game.history().forwards() for entry in step.entries]
    assert game.result == run.results[0]
    assert (run.lengths[0], run.steps) == (
        entries.count("answer"),
        len(entries) - entries.count("remark"),
    )


def test_a_longer_run_begins_with_the_shorter_and_seeds_differ():
    assert simulate(12).results[:5] == simulate(5).results != simulate(5, seed=2).results


def test_results_are_the_same_whatever_runs_them():
    last = -1
    bots = {0: lambda view, prompt: prompt.options[last], 1: "random", 2: "random"}
    expected = facts(simulate(bots=bots))
    assert facts(simulate(bots=bots, workers=2)) == expected
    for executor in ThreadPoolExecutor(3), ProcessPoolExecutor(1, get_context("spawn")):
        with executor:
            assert facts(simulate(bots=bots, executor=executor)) == expected


def test_on_a_dask_cluster():
    distributed = pytest.importorskip("distributed")
    local = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with distributed.LocalCluster(**local) as cluster, distributed.Client(cluster) as client:
        assert facts(simulate(40, executor=client.get_executor())) == facts(simulate(40))
        packed = {"games": 3, "bots": "random", "seed": 1, "rounds": 5, "pack": PACK}
        there = znb.simulate("zombie-plague", executor=client.get_executor(), **packed)
        assert facts(there) == facts(znb.simulate("zombie-plague", **packed))
        assert facts(there) != facts(znb.simulate("zombie-plague", **packed | {"pack": None}))
        with pytest.raises(znb.ZombieError, match="get_executor"):
            simulate(executor=client)


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import zombie_nb as znb\n"
        "def first(view, prompt): return prompt.options[0]\n"
        "print(len(znb.simulate('mall-of-horror', 6, bots=first, workers=2).results))\n"
    )
    assert subprocess.check_output([sys.executable, script], text=True, timeout=120) == "6\n"


def test_an_interrupt_keeps_the_games_so_far():
    openings = []

    def impatient(view, prompt):
        if prompt.rule == "setup.place" and view.mall.turn == 0:
            openings.append(view)
            if len(openings) == 4:
                raise KeyboardInterrupt
        return prompt.options[0]

    with pytest.warns(UserWarning, match="first 3 of 12"):
        run = simulate(bots=impatient)
    assert (len(run.results), run.interrupted) == (3, True)
    assert "3 of 12 games" in repr(run)
    assert run.game(2).result == run.results[2]


def test_the_report_and_the_csv_agree_with_the_results(tmp_path):
    def bot(view, prompt):
        return prompt.options[0]

    bot.__name__ = "<b>=1+1"
    run = simulate(20, bots=[bot, "random", "random"], players=3)
    run.to_csv(tmp_path / "games.csv")
    rows = list(csv.DictReader((tmp_path / "games.csv").read_text().splitlines()))
    wins = sum(1 in result.winners for result in run.results)
    assert sum(int(row["seat_1_won"]) for row in rows) == wins
    assert [row["ending"] for row in rows] == [result.ending for result in run.results]
    assert int(rows[3]["seed"]) == run.game(3).setup.seed
    assert f"{wins / 20:.1%}" in repr(run).split("Blue (random)")[1].split("\n")[0]
    assert "&lt;b&gt;=1+1" in run._repr_html_()


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"games": 0}, "games must be"),
        ({"workers": 0}, "workers must be"),
        ({"bots": "clever"}, "no bot called 'clever'"),
        ({"bots": ["random"]}, "4 seats, but bots lists 1"),
        ({"bots": {7: "random"}}, "seat must be"),
        ({"bots": lambda view, prompt: None}, "must return one of prompt.options"),
        ({"bots": lambda view, prompt: "x", "workers": 2}, "must return one of prompt.options"),
        ({"bots": lambda v, p, lock=threading.Lock(): lock, "workers": 2}, "cannot be sent"),  # noqa: B008
        ({"executor": "dask"}, "concurrent.futures executor"),
        ({"executor": ThreadPoolExecutor(1), "workers": 2}, "not both"),
        ({"tlak": True}, "Did you mean 'talk'"),
    ],
)
def test_a_bad_request_names_its_cause(wrong, cause):
    with pytest.raises(znb.ZombieError, match=cause):
        simulate(**wrong)


def test_a_bad_replay_or_comparison_names_its_cause():
    run = simulate(3)
    with pytest.raises(znb.ZombieError, match="from 0 to 2"):
        run.game(3)
    with pytest.raises(znb.ZombieError, match="same seed"):
        run.compare(simulate(3, seed=2))
    picks = [0]
    fickle = simulate(1, bots=lambda view, prompt: prompt.options[picks[0]])
    picks[0] = -1
    with pytest.raises(znb.ZombieError, match="went another way"):
        fickle.game(0)


def test_a_median_length_rounds_its_half_up():
    run = simulate(2)
    run.lengths[0], run.lengths[1] = 12, 13
    assert "A game takes 13 decisions" in repr(run)


def test_the_command(tmp_path, monkeypatch):
    file = tmp_path / "out.csv"
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    words = "simulate mall-of-horror talk=false --games 6 --seed 1 --players 3"
    words += " --bots random,random,sensible"
    done = CliRunner().invoke(cli, [*words.split(), "--csv=~/out.csv"])
    run = simulate(6, players=3, bots=["random", "random", "sensible"], talk=False)
    assert (done.output, file.read_text()) == (f"{run!r}\nSeed 1.\n", run.csv())
    done = CliRunner().invoke(cli, ["simulate", "mall-of-horror", "players=3"])
    assert "no option of Mall of Horror called 'players'" in str(done.exception)
