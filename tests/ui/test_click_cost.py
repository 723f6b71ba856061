"""A click does no more work in a long game than in a short one."""

import sqlite3
import sys
from collections import Counter

import ipywidgets as widgets
import pytest

from tests.ui.long_games import at_a_shared_table, long_game, on_one_screen
from zombie_nb.sharing import stored
from zombie_nb.storage import scribe
from zombie_nb.ui.party import screen as party
from zombie_nb.ui.table import screen

#: A round of `long_game` has 17 moves, and here so has a chapter.
ROUND = 17


@pytest.fixture
def work(data, monkeypatch):
    """Counts lines of Python, SQLite's own steps, and the letters packed, unpacked and sent."""
    done = Counter()
    monkeypatch.setattr(scribe, "MOVES_A_CHAPTER", ROUND)
    monkeypatch.setattr(screen, "LOG_EVENTS", 20)
    monkeypatch.setattr(party, "ROUND_SECONDS", 0)

    def weigh(owner, name, size):
        real = getattr(owner, name)

        def weighed(*arguments, **named):
            done[name] += size(*arguments)
            return real(*arguments, **named)

        monkeypatch.setattr(owner, name, weighed)

    weigh(stored.gzip, "compress", len)
    weigh(stored.gzip, "decompress", len)
    weigh(widgets.Widget, "_send", lambda _, message, *__: len(str(message)))

    def connect(*arguments, real=sqlite3.connect, **named):
        connection = real(*arguments, **named)
        connection.set_progress_handler(lambda: done.update(["sqlite"]), 1)
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect)

    def in_a_line(frame, event, argument):
        done["lines"] += 1
        return in_a_line

    def in_a_call(frame, event, argument):
        # What draws the position is given no past, and would make the count slow.
        own = any(f"zombie_nb/{part}" in frame.f_code.co_filename for part in _WITH_A_PAST)
        return in_a_line if own else None

    def measure(click):
        done.clear()
        before = sys.gettrace()
        sys.settrace(in_a_call)
        try:
            for _ in range(ROUND):
                click()
        finally:
            sys.settrace(before)
        return +done

    return measure


_WITH_A_PAST = "engine", "storage", "sharing", "ui"


@pytest.mark.parametrize("table", [on_one_screen, at_a_shared_table])
@pytest.mark.parametrize("rounds", [100, pytest.param(880, marks=pytest.mark.full)])
def test_a_click_costs_the_same_however_long_the_game(work, table, rounds):
    # The first run fills the caches.
    _, short, long = (work(table(long_game(each * ROUND))) for each in (12, 12, rounds))
    assert {"lines", "sqlite", "compress", "_send"} <= set(short)
    # Larger numbers take more letters.
    assert dict(long) == pytest.approx(dict(short), rel=0.03)
