"""The public functions. They look names up in the registry, and leave the work to others."""

import os
import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.game import Game
from zombie_nb.engine.inquiry import TRIALS
from zombie_nb.engine.ruleset import seed_or_new
from zombie_nb.engine.typed import match, one_of
from zombie_nb.engine.words import listed
from zombie_nb.games import GAMES, KNOWN, GameSource, PackSource, box_of
from zombie_nb.kit.box import Box
from zombie_nb.kit.positions import syntax
from zombie_nb.kit.positions.position import Position
from zombie_nb.kit.story.rehearsal import begin
from zombie_nb.probability.asking import exactly, pose
from zombie_nb.probability.dice import from_function
from zombie_nb.probability.distributions import Odds, Sample
from zombie_nb.probability.questions import Experiment, Question
from zombie_nb.probability.sampling import count
from zombie_nb.storage.files import decode, read_bytes


def new_game(
    game: GameSource,
    players: int | None = None,
    *,
    seed: int | None = None,
    names: Sequence[str] | None = None,
    dice: str = "auto",
    pack: PackSource = None,
    rolls: Iterable[object] = (),
    draws: Iterable[str] = (),
    strict: bool = True,
    **options: Any,
) -> Game[Any, Any]:
    """Start one of `GAMES`, or the box of your own game, and run it to its first prompt.

    The same seed gives the same dice everywhere. `dice="manual"` turns each roll and draw into a
    prompt. `pack` is a content pack's path, or its tables. `rolls`, `draws` and `strict` are as for
    a position's `game`. Further keywords are the game's own options.
    """
    box = box_of(game, pack)
    return begin(box, box.prepare(players, seed, names, dice, options), None, rolls, draws, strict)


def position(
    game: GameSource, players: int | None = None, *, pack: PackSource = None, **chosen: Any
) -> Position[Any, Any]:
    """An empty position of one of `GAMES`, or the position that a text describes.

    Further keywords are `names`, the game's own options, and anything that `Position.set` takes.
    """
    if isinstance(game, Box):
        return Position.read(box_of(game, pack), "", players, **chosen)
    if not isinstance(game, str):
        raise ZombieError(f"Give a game's name or a position's text, not {brief(game)}.")
    first = next(syntax.lines(game), None)
    title = first.subject or first.typed if first else game
    if not match(title, GAMES) and any(mark in game.strip() for mark in ":;=\n"):
        names = listed(map(repr, GAMES), "or")
        raise ZombieError(f"Begin the text with a game's name, not {brief(title)}: {names}.")
    return Position.read(box_of(title, pack), game, players, **chosen)


def load(path: str | os.PathLike[str], game: GameSource | None = None) -> Game[Any, Any]:
    """Open a saved game. If its moves no longer replay, warn and open its last position.

    For a game of your own, give its box as `game`.
    """
    from zombie_nb.storage.loading import loads  # pydantic is slow to import

    games = KNOWN if game is None else {(box := box_of(game)).id: KNOWN[box.id]}
    opened, _ = loads(decode(read_bytes(path), str(path)), str(path), games)
    if opened.notice:
        warnings.warn(opened.notice, stacklevel=2)
    return opened


def odds(
    question: str | Callable[..., Any], /, *, pack: PackSource = None, **parameters: Any
) -> Odds:
    """The exact probability of each outcome of a named question, or of a function of dice."""
    return exactly(experiment_of(question, parameters, pack))


def sample(
    question: str | Callable[..., Any],
    /,
    trials: int = 1000,
    seed: int | None = None,
    *,
    pack: PackSource = None,
    **parameters: Any,
) -> Sample:
    """How often each outcome comes up in `trials` tries. Takes the same questions as `odds`."""
    experiment = experiment_of(question, parameters, pack)
    seed = seed_or_new(seed)
    trials = TRIALS.check(trials)
    counts = count(experiment, trials, seed)
    return Sample(experiment.title, counts, experiment.assumes)


def questions(game: str | None = None, pack: PackSource = None) -> dict[str, Question[Any]]:
    """One game's questions, or every game's, by their full names."""
    boxes = GAMES.values() if game is None else [box_of(game, pack)]
    return {f"{box.id}/{each.name}": each for box in boxes for each in box.questions}


def question_named(name: object, pack: PackSource = None) -> Question[Any]:
    typed_game, slash, rest = (part.strip() for part in str(name).partition("/"))
    game = match(typed_game, GAMES)
    return one_of("question", f"{game}{slash}{rest}" if game else name, questions(game, pack))


def experiment_of(
    question: str | Callable[..., Any], parameters: dict[str, Any], pack: PackSource = None
) -> Experiment:
    if not callable(question):
        return pose(question_named(question, pack), parameters)
    if pack is not None:
        raise ZombieError("A pack changes a game's questions, not your own rule. Leave out pack=.")
    return from_function(question, parameters)
