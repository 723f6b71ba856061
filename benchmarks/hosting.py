"""A server's memory, and how long a class waits. Pages are opened without a browser.

python -m benchmarks.hosting [PUPILS]
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from unittest.mock import patch

import psutil

import zombie_nb as znb
from tests.hosting.servers import CLI, QUIETLY, Server, running, wait_for
from tests.hosting.visitors import Visitor
from zombie_nb.sharing.database import FOLDER_VARIABLE
from zombie_nb.sharing.participant import Participant
from zombie_nb.sharing.tables import Tables

LESSON = "probability/02-car.ipynb"
TARGET_MB = 400


def processes(server: Server) -> list[psutil.Process]:
    return [psutil.Process(server.process.pid), *server.kernels]


def megabytes(server: Server, kind: str) -> float:
    """`rss` counts shared libraries again in every process. `uss` leaves them out."""
    sleep(1)  # for the last page to paint
    return sum(getattr(each.memory_full_info(), kind) for each in processes(server)) / 1e6


def cpu_seconds(server: Server) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes(server))


def visit(tabs: ExitStack, server: Server, notebook: str, **query: str) -> None:
    """Open a page as a new visitor, and keep it connected until `tabs` closes."""
    tab = Visitor(server).open(notebook, **query)
    assert "ExecutionError" not in tab.text, server.log
    assert "widget-view" in tab.text, f"{notebook} came out blank"
    tabs.callback(tab.close)
    tabs.enter_context(tab.connect())


def one_game(server: Server) -> None:
    for game in znb.GAMES:
        with ExitStack() as tabs:
            visit(tabs, server, f"play/{game}.ipynb")
            total = megabytes(server, "rss")
            print(f"Server with {game} open: {total:.0f} MB resident (target: under {TARGET_MB})")
        wait_for(lambda: not server.kernels, "the kernel to stop")


def a_table(server: Server) -> None:
    tables, seats = Tables(), range(4)
    host = Participant.open(tables, "host", znb.new_game("mall-of-horror", players=len(seats)), {})
    code = host.record.code
    players = [Participant(tables, code, f"player {seat}") for seat in seats]
    for seat, player in enumerate(players):
        player.sit(seat)
    host.start()
    with ExitStack() as tabs:
        visit(tabs, server, "play/join.ipynb", table=code)
        before = megabytes(server, "uss")
        for player in players:
            visit(tabs, server, "play/join.ipynb", table=code, key=player.key)
        each = (megabytes(server, "uss") - before) / len(players)
        print(f"Each further player at a table: {each:.0f} MB")


def a_class(server: Server, pupils: int) -> None:
    def wait(_: int) -> float:
        visit(tabs, server, LESSON)
        return perf_counter() - began

    with ExitStack() as tabs:
        began = perf_counter()
        print(f"One pupil opens a lesson: {wait(0):.1f} s")
        memory, cpu = megabytes(server, "uss"), cpu_seconds(server)
        began = perf_counter()
        with ThreadPoolExecutor(pupils) as pool:
            waits = list(pool.map(wait, range(pupils)))
        print(
            f"{pupils} pupils at once: the first waits {min(waits):.1f} s, the median "
            f"{median(waits):.1f} s and the last {max(waits):.1f} s; "
            f"{(cpu_seconds(server) - cpu) / pupils:.2f} s of one core each"
        )
        each = (megabytes(server, "uss") - memory) / pupils
        print(f"Each further pupil on a lesson: {each:.0f} MB")


def main(pupils: int = 30) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, {FOLDER_VARIABLE: folder}),
        running([*CLI, *QUIETLY, "--token"], Path(folder)) as server,
    ):
        one_game(server)
        a_table(server)
        a_class(server, pupils)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
