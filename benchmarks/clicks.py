"""The kernel's processor time for a click, early and late in one game."""

import os
import tempfile
from statistics import median
from time import process_time
from unittest import mock

from tests.ui.long_games import at_a_shared_table, long_game, on_one_screen
from zombie_nb.sharing.database import FOLDER_VARIABLE

LENGTHS = 100, 15_000
CLICKS = 68


def milliseconds(click) -> float:
    start = process_time()
    click()
    return (process_time() - start) * 1000


def main() -> None:
    tables = {"One screen": on_one_screen, "Shared, both pages": at_a_shared_table}
    with (
        tempfile.TemporaryDirectory() as data,
        mock.patch.dict(os.environ, {FOLDER_VARIABLE: data}),
    ):
        for name, table in tables.items():
            for moves in LENGTHS:
                click = table(long_game(moves))
                times = [milliseconds(click) for _ in range(CLICKS)]
                print(
                    f"{name:18} at {moves:6,} moves of Zombie Plague: {median(times):.1f} ms at "
                    f"the median, and {max(times):.1f} ms at most, to play, store and repaint"
                )
