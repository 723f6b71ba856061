"""Turns a save back into a game."""

from collections.abc import Mapping, Sequence
from typing import Any

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Entry, Snapshot, Step
from zombie_nb.engine.migration import Migration, migration_of
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.runner import Runner
from zombie_nb.storage.saves import SHORTENED, Save, SavedSnapshot, entries, parse


def loads(
    text: str, name: str, games: Mapping[str, Ruleset[Any, Any]]
) -> tuple[Game[Any, Any], dict[int, str] | None]:
    """The game in a save's text, and its bots if it names any. `name` is for messages."""
    try:
        save = parse(text)
        game = _Opening(save, save.ruleset(games)).game()
    except ZombieError as error:
        cause = str(error).rstrip(".")
        raise ZombieError(f"Cannot open {name}: {cause}. Or choose another file.") from None
    game.notice = game.notice or SHORTENED * save.shortened
    first = save.start.moves if save.start else 0
    game.mid_click = sorted({count for count in save.mid_click if first < count < game.moves})
    return game, save.bots


def glimpse(text: str, games: Mapping[str, Ruleset[Any, Any]]) -> Game[Any, Any]:
    """Where a save's game stands, with no past. Its history and its log may be empty."""
    save = parse(text)
    return _Opening(save, save.ruleset(games)).glimpse()


class _Opening:
    """A save gives its game twice: by its history, and by its last position."""

    def __init__(self, save: Save, rules: Ruleset[Any, Any]) -> None:
        self.save, self.rules = save, rules
        asked = save.setup
        self.setup = rules.prepare(None, asked.seed, asked.names, asked.dice, asked.options)
        self.migration = migration_of(rules, self.setup, save.version)

    def game(self) -> Game[Any, Any]:
        # A damaged file can send the rules anywhere, so any exception counts as "doesn't replay".
        replayed, why = None, "they lead to another position"
        try:
            replayed = self._from_history()
        except Exception as error:
            why = str(error).rstrip(".")

        try:
            latest = self._step_at(self.save.snapshot)
            if replayed and (latest is None or self._agree(replayed, latest)):
                return Game(self.rules, self.setup, replayed.history())
            if latest is None:
                raise ZombieError("it falls in a step that the rules no longer have")
            game = self._from_last_position(latest)
        except Exception as error:
            if not replayed or not self._has_every_move():
                raise ZombieError(
                    f"its moves don't replay ({why}), and its last position is broken: {error}"
                ) from None
            game = Game(self.rules, self.setup, replayed.history())
            game.notice = "This save's last position is damaged, so its moves were replayed."
            return game
        game.notice = (
            f"This save's moves no longer replay ({why}). The game was opened from its last "
            "position, with its log; earlier moves cannot be undone."
        )
        return game

    def glimpse(self) -> Game[Any, Any]:
        latest = self._step_at(self.save.snapshot.model_copy(update={"told": 0}))
        return self._from_last_position(latest) if latest else self.game()

    def _from_history(self) -> Runner[Any, Any]:
        history = entries(self.save.history)
        if start := self.save.start and self._step_at(self.save.start):
            return self._replayed(start, history)
        older = self.migration or Migration(self.setup)
        start = Step(None, Snapshot(older.start(self.rules.start(self.setup)), {}))
        return self._replayed(start, older.history(history))

    def _from_last_position(self, latest: Step) -> Game[Any, Any]:
        """With as much of its unfinished step as still replays."""
        pending = entries(self.save.pending)
        while True:
            try:
                game = Game(self.rules, self.setup, self._replayed(latest, pending).history())
            except (ZombieError, ValueError):
                if not pending:
                    raise
                pending = pending[: len(pending) // 2 if len(pending) > 100 else -1]
            else:
                for seat in range(self.setup.players):
                    game.describe(seat)  # a position that cannot be shown is refused now, not later
                return game

    def _agree(self, replayed: Runner[Any, Any], latest: Step) -> bool:
        """Whether both ways lead to the same question in the same position."""
        try:
            resumed = self._replayed(latest, entries(self.save.pending))
        except (ZombieError, ValueError):
            return False
        return _standing(replayed) == _standing(resumed) and self._has_every_move()

    def _has_every_move(self) -> bool:
        save = self.save
        first = save.start.moves if save.start else 0
        return first + _moves(save.history) == save.snapshot.moves + _moves(save.pending)

    def _step_at(self, saved: SavedSnapshot) -> Step | None:
        if self.migration and saved.state is not None:
            if (state := self.migration.position(saved.state)) is None:
                return None
            saved = saved.model_copy(update={"state": state})
        return self.save.step_at(saved, self.rules, self.setup)

    def _replayed(self, start: Step, history: Sequence[Entry]) -> Runner[Any, Any]:
        runner = Runner(self.rules, self.setup, start, {})
        runner.replay(history, migration=self.migration)
        return runner


def _standing(runner: Runner[Any, Any]) -> object:
    asked = {seat: [each.id for each in prompt.options] for seat, prompt in runner.prompts.items()}
    return runner.play.state, asked, runner.result and runner.result.winners


def _moves(saved: Sequence[tuple[str, int, str]]) -> int:
    return sum(kind != "chance" for kind, _, _ in saved)
