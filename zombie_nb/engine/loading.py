"""Turns a save back into a game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.files import decode
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Snapshot, Step
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.saves import Save, entries, parse
from zombie_nb.engine.setup import Setup


def loads(
    data: bytes, name: str, games: Mapping[str, Ruleset[Any, Any]]
) -> tuple[Game[Any, Any], dict[int, str] | None]:
    """The game in a file's bytes, and its bots if it names any. `name` is for messages."""
    text = decode(data, name)
    try:
        save = parse(text)
        rules, asked = save.ruleset(games), save.setup
        setup = rules.prepare(None, asked.seed, asked.names, asked.dice, asked.options)
        return _open(save, rules, setup), save.bots
    except ZombieError as error:
        cause = str(error).rstrip(".")
        raise ZombieError(f"Cannot open {name}: {cause}. Or choose another file.") from None


def _open(save: Save, rules: Ruleset[Any, Any], setup: Setup) -> Game[Any, Any]:
    # A damaged file can send the rules anywhere, so any exception counts as "doesn't replay".
    replayed, why = None, "they lead to another position"
    try:
        start = Step(None, Snapshot(rules.start(setup), {}))
        if save.start:
            start = save.step_at(save.start, rules, setup)
        replayed = Game(rules, setup, replace(start, entries=entries(save.history)))
    except Exception as error:
        why = str(error).rstrip(".")

    try:
        latest = save.step_at(save.snapshot, rules, setup)
        if replayed and _agree(replayed.history(), latest.snapshot, save):
            return replayed
        game = _resume(save, rules, setup, latest)
    except Exception as error:
        if replayed and replayed.moves == _moves(save):
            replayed.notice = "This save's last position is damaged, so its moves were replayed."
            return replayed
        raise ZombieError(
            f"its moves don't replay ({why}), and its last position is broken: {error}"
        ) from None
    game.notice = (
        f"This save's moves no longer replay ({why}). The game was opened from its last position, "
        "with its log; earlier moves cannot be undone."
    )
    return game


def _agree(replayed: Step, saved: Snapshot, save: Save) -> bool:
    # Not `told`: a later release may word the same moves in more or fewer events.
    same_position = (replayed.snapshot.state, replayed.snapshot.moves) == (saved.state, saved.moves)
    return same_position and replayed.entries == entries(save.pending)


def _moves(save: Save) -> int:
    return save.snapshot.moves + sum(kind != "chance" for kind, _, _ in save.pending)


def _resume(save: Save, rules: Ruleset[Any, Any], setup: Setup, latest: Step) -> Game[Any, Any]:
    """The saved position, with as much of its unfinished step as still replays."""
    pending = entries(save.pending)
    while True:
        try:
            game = Game(rules, setup, replace(latest, entries=pending))
        except (ZombieError, ValueError):
            if not pending:
                raise
            pending = pending[: len(pending) // 2 if len(pending) > 100 else -1]
        else:
            for seat in range(setup.players):
                game.describe(seat)  # a position that cannot be shown is refused now, not later
            return game
