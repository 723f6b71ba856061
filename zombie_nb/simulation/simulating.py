"""`znb.simulate`."""

import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing, contextmanager
from typing import Any, TypeAlias

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.game import Game
from zombie_nb.engine.parameters import Switch, Whole
from zombie_nb.games import GameSource, PackSource
from zombie_nb.simulation.matchup import Matchup
from zombie_nb.simulation.run import Run

_Bot: TypeAlias = str | Callable[..., Any]
_WORKERS = Whole("workers", "Workers", 1, 1, 256)


def simulate(
    game: GameSource,
    games: int = 100,
    players: int | None = None,
    *,
    bots: _Bot | Sequence[_Bot] | Mapping[int, _Bot] = "sensible",
    seed: int | None = None,
    pack: PackSource = None,
    workers: int = 1,
    executor: Executor | None = None,
    progress: bool = True,
    rotate: bool = False,
    record: Callable[[Game[Any, Any]], Any] | None = None,
    **options: Any,
) -> Run:
    """Play many games between bots. The same seed gives the same games, whatever runs them.

    `bots` is a name or a function of a view and a prompt, for every seat; or a list of those; or a
    mapping from some seats, the rest being sensible. `workers` starts local processes; `executor`
    uses yours. A lost worker's games are played again. An interrupt or SIGTERM returns the games so
    far. `pack` is a content pack's path, or its tables. `rotate` moves the bots one seat along with
    each game. `record` is given each finished game, and what it returns is kept. Further keywords
    are the game's own options.
    """
    # Slow to import, and most programs never simulate.
    from tqdm.auto import tqdm

    from zombie_nb.simulation.workers import WorkersLost, here, on_executor, on_processes

    plan = Matchup.checked(game, games, players, bots, seed, options, pack, rotate, record)
    workers = _WORKERS.check(workers)
    quiet = not Switch("progress", "", True).check(progress) or sys.stderr is None
    if executor is None:
        batches = here(plan) if workers == 1 else on_processes(plan, workers)
    elif workers != 1:
        raise ZombieError("Give workers= or executor=, not both: an executor has its own workers.")
    elif not isinstance(executor, Executor):
        raise ZombieError(
            f"executor must be a concurrent.futures executor, not {brief(executor)}. "
            "With Dask, pass client.get_executor()."
        )
    else:
        batches = on_executor(plan, executor)

    if sys.platform == "emscripten":
        tqdm.monitor_interval = 0  # or it warns that it cannot start a thread
    run = Run(plan)
    try:
        with (
            _sigterm_interrupts(),
            closing(batches),
            tqdm(total=plan.games, unit="game", delay=1, leave=False, disable=quiet) as bar,
        ):
            for batch in batches:
                run.add(batch)
                bar.update(len(batch))
    except KeyboardInterrupt:
        warnings.warn(f"Interrupted: {_holds(run)}", stacklevel=2)
    except WorkersLost as lost:
        why = f"The workers were lost, and trying again did not help ({lost})."
        if not run.results:
            raise ZombieError(f"{why} No game was finished. Try workers=1.") from lost.__cause__
        run.trouble = f"{why} So {_holds(run)}"
        warnings.warn(run.trouble, stacklevel=2)
    return run


def _holds(run: Run) -> str:
    return f"this run holds the first {len(run.results):,} of {run.plan.games:,} games."


@contextmanager
def _sigterm_interrupts() -> Iterator[None]:
    """A program's own handler is left alone, and only the main thread may set one."""
    here = os.getpid()

    def interrupt(*_: object) -> None:
        if os.getpid() == here:
            raise KeyboardInterrupt
        os._exit(1)  # a worker that an executor has forked from here

    main = threading.current_thread() is threading.main_thread()
    if ours := main and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
        signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    finally:
        if ours:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
