"""A simulation keeps what is done. Each process that is ended here was started here."""

import os
import signal
import subprocess
import sys
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context

import psutil
import pytest
from typer.testing import CliRunner

import zombie_nb as znb
from tests.hosting.servers import PATIENCE_SECONDS, wait_for
from tests.simulation.test_simulate import facts, simulate
from zombie_nb.cli import cli

posix = pytest.mark.skipif(os.name != "posix", reason="Windows ends a process without a signal")


def fatal(mark, *, once):
    """Bots that end their own worker at a position of game 7, as a lack of memory would."""
    views, tester = [], os.getpid()
    noting = [lambda view, prompt: views.append(repr(view)) or prompt.options[0], *["random"] * 3]
    simulate(8, bots=noting)
    last = views[-1]
    assert views.count(last) == 1

    def bot(view, prompt):
        if os.getpid() != tester and repr(view) == last and not (once and mark.exists()):
            mark.touch()
            psutil.Process().kill()
        return prompt.options[0]

    return [bot, *["random"] * 3]


def test_a_killed_workers_games_are_played_again(tmp_path, recwarn):
    bots = fatal(tmp_path / "killed", once=True)
    assert facts(simulate(bots=bots, workers=2)) == facts(simulate(bots=bots))
    assert (tmp_path / "killed").exists()
    assert not [each for each in recwarn if "run holds" in str(each.message)]


@pytest.mark.full
def test_a_game_that_always_kills_its_worker_ends_the_run_there(tmp_path):
    bots = fatal(tmp_path / "killed", once=False)
    with pytest.warns(UserWarning, match="workers were lost.*first [1-7] of 12"):
        run = simulate(bots=bots, workers=2)
    assert run.interrupted and facts(run) == facts(simulate(len(run.results), bots=bots))


def test_an_executor_that_breaks_leaves_the_games_so_far(tmp_path):
    bots = fatal(tmp_path / "killed", once=True)
    with (
        ProcessPoolExecutor(1, get_context("spawn")) as executor,
        pytest.warns(UserWarning, match="BrokenProcessPool.*first 7 of 12"),
    ):
        run = simulate(bots=bots, executor=executor)
    assert facts(run) == facts(simulate(7, bots=bots))


def test_an_executor_that_never_worked_is_an_error():
    executor = ThreadPoolExecutor(1)
    executor.shutdown()
    with pytest.raises(znb.ZombieError, match=r"after shutdown.*No game was finished"):
        simulate(executor=executor)


def test_a_bots_own_error_is_not_taken_for_a_lost_worker():
    with ThreadPoolExecutor(1) as executor, pytest.raises(ZeroDivisionError):
        simulate(bots=lambda view, prompt: 1 / 0, executor=executor)


@pytest.mark.full
def test_on_a_dask_cluster(tmp_path):
    distributed = pytest.importorskip("distributed")
    local = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with (
        distributed.LocalCluster(n_workers=2, **local) as cluster,
        distributed.Client(cluster) as client,
    ):
        bots = fatal(tmp_path / "killed", once=True)
        assert facts(simulate(bots=bots, executor=client.get_executor())) == facts(
            simulate(bots=bots)
        )
        bots = fatal(tmp_path / "killed", once=False)
        with pytest.warns(UserWarning, match="KilledWorker.*first [1-7] of 12"):
            run = simulate(bots=bots, executor=client.get_executor())
        assert facts(run) == facts(simulate(len(run.results), bots=bots))


#: The command, saying when it has some games.
COMMAND = """
from zombie_nb.cli import main
from zombie_nb.simulation.run import Run

def add(run, games, add=Run.add):
    add(run, games)
    if len(run.results) == 3:
        print(flush=True)

Run.add = add
main()
"""


def alive(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            found += [process] * (process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    return found


@pytest.fixture
def command(tmp_path):
    """A long simulation under way, and the processes that it has started."""
    words = "simulate mall-of-horror --games 1000000 --bots random --seed 1 --workers 2 --csv"
    arguments = [sys.executable, "-c", COMMAND, *words.split(), tmp_path / "games.csv"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        family = [psutil.Process(process.pid)]
        try:
            process.stdout.readline()
            family += family[0].children(recursive=True)
            assert len(family) >= 3
            yield process, family[1:]
        finally:
            for each in alive(family):
                each.kill()


@posix
def test_sigterm_keeps_the_games_so_far_and_ends_the_workers(command, tmp_path):
    process, workers = command
    process.terminate()
    assert process.wait(PATIENCE_SECONDS) == 0
    rows = (tmp_path / "games.csv").read_text().splitlines()
    assert rows[:4] == simulate(3).csv().splitlines()
    wait_for(lambda: not alive(workers), "the workers to end")
    assert f"{len(rows) - 1:,} of 1,000,000 games" in process.stdout.read()


def test_no_batch_is_cancelled_before_our_own_pool_is_shut_down(monkeypatch):
    """loky never finishes shutting down if a cancelled batch is still in its queue."""
    waiting, cancelled = [], []

    class Busy(ThreadPoolExecutor):
        def submit(self, play, parcel, numbers):
            if numbers.start == 0:
                return super().submit(play, parcel, numbers)
            waiting.append(Future())
            return waiting[-1]

        def shutdown(self, wait):
            cancelled.extend(batch for batch in waiting if batch.cancelled())
            super().shutdown(wait)

    def interrupt(run, games):
        raise KeyboardInterrupt

    monkeypatch.setattr("zombie_nb.simulation.processes.processes", Busy)
    monkeypatch.setattr("zombie_nb.simulation.run.Run.add", interrupt)
    with pytest.warns(UserWarning, match="Interrupted"):
        simulate(50, workers=2)
    assert waiting
    assert not cancelled


def test_workers_do_not_outlive_a_parent_that_is_killed_outright(command):
    process, workers = command
    process.kill()
    wait_for(lambda: not alive(workers), "the workers to end")
    assert not alive(workers)


def test_the_command_writes_its_csv_and_fails_when_the_workers_are_lost(tmp_path, monkeypatch):
    class Failing(ThreadPoolExecutor):
        def submit(self, play, parcel, numbers):
            return super().submit(play if numbers.start < 4 else os.getpid, parcel, numbers)

    monkeypatch.setattr("zombie_nb.simulation.processes.processes", Failing)
    words = "simulate mall-of-horror --games 9 --bots random --seed 1 --workers 2 --csv"
    done = CliRunner().invoke(cli, [*words.split(), str(tmp_path / "games.csv")])
    assert "first 4 of 9 games" in str(done.exception)
    assert (tmp_path / "games.csv").read_text() == simulate(4).csv()


def test_a_programs_own_handler_is_left_alone_and_the_default_comes_back():
    seen = set()

    def bot(view, prompt):
        seen.add(signal.getsignal(signal.SIGTERM))
        return prompt.options[0]

    before = signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        simulate(1)
        assert signal.signal(signal.SIGTERM, print) == signal.SIG_DFL
        simulate(1, bots=bot)
        assert seen == {print} and signal.getsignal(signal.SIGTERM) is print
    finally:
        signal.signal(signal.SIGTERM, before)


def test_a_simulation_runs_on_any_thread():
    with ThreadPoolExecutor(1) as pool:
        assert facts(pool.submit(simulate, 2).result()) == facts(simulate(2))
