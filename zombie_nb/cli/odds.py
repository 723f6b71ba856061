"""The `zombie-nb odds` command."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from zombie_nb.api import experiment_of, questions
from zombie_nb.engine.errors import ZombieError, brief
from zombie_nb.engine.inquiry import TRIALS
from zombie_nb.engine.parameters import Choices, Parameter, Probability, Whole
from zombie_nb.engine.ruleset import SEED
from zombie_nb.engine.setup import new_seed
from zombie_nb.engine.typed import match
from zombie_nb.games import GAMES, open_pack
from zombie_nb.probability.study import Study, as_csv, numeric, outcomes_of
from zombie_nb.storage.files import read_bytes

#: A question too large for exact odds is estimated from so many trials, or seconds of them.
ESTIMATE_TRIALS, ESTIMATE_SECONDS = 10_000, 1.0

PackOption = Annotated[Path | None, typer.Option(help="A content pack to use.")]


def number(help: str) -> Any:
    """An option that comes as text, for its parameter to read: typer would refuse 10,000."""
    return typer.Option(help=help, metavar="INTEGER")


def odds(
    question: Annotated[
        str | None,
        typer.Argument(help="Such as zombie-plague/start-car. A game's id lists its questions."),
    ] = None,
    settings: Annotated[
        list[str] | None, typer.Argument(help="The question's parameters, such as tries=4.")
    ] = None,
    trials: Annotated[str | None, number("Simulate so many trials too.")] = None,
    seed: Annotated[str | None, number("Makes a simulation repeatable.")] = None,
    pack: PackOption = None,
    csv: Annotated[bool, typer.Option("--csv", help="Write CSV in place of a table.")] = False,
) -> None:
    """Work out the exact odds of a question about a game. With none, list the questions."""
    game = match(question, GAMES)
    if question is None or game:
        typer.echo("\n".join(_catalogue(game, pack)))
        return
    experiment = experiment_of(question, by_name(settings or ()), pack)
    count = None if trials is None else TRIALS.check(trials)
    study = Study(experiment, new_seed() if seed is None else SEED.check(seed))
    if count:
        study.run(count)
    elif not study.odds:
        study.run(ESTIMATE_TRIALS, ESTIMATE_SECONDS)
    typer.echo(as_csv([study]).rstrip("\n") if csv else "\n".join(_answer(study)))


def by_name(settings: Sequence[str]) -> dict[str, Any]:
    values = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise ZombieError(f"Write name=value, such as tries=4, not {brief(setting)}.")
        if name in values:
            raise ZombieError(f"{name} is given twice. Give it once.")
        values[name] = value.strip()
    return values


def _catalogue(game: str | None, pack: Path | None) -> Iterator[str]:
    if pack and not game:
        game = open_pack(read_bytes(pack), str(pack)).id
    for name, question in questions(game, pack).items():
        yield f"{name}: {question.title}"
        yield from _columns([_described(each) for each in question.parameters])
    yield "\nFor example: zombie-nb odds zombie-plague/start-car tries=4"


def _described(parameter: Parameter) -> tuple[str, ...]:
    return "", f"{parameter.name}={parameter.default}", f"{parameter.label}: {_range(parameter)}"


def _range(parameter: Parameter) -> str:
    if isinstance(parameter, Whole):
        return f"{parameter.low} to {parameter.high}"
    if isinstance(parameter, Choices):
        return ", ".join(parameter.choices)
    return "0 to 1" if isinstance(parameter, Probability) else "True or False"


def _answer(study: Study) -> Iterator[str]:
    yield study.experiment.title
    if study.experiment.assumes:
        yield f"Assuming {study.experiment.assumes}."
    if not study.odds:
        yield "Estimate: this can go too many ways to work out exactly."
    if study.trials:
        yield f"Simulated {study.trials:,} times with seed {study.seed}; ranges are 95% intervals."
    outcomes = outcomes_of([study])
    wanted = {
        "Outcome": "outcome",
        "Exactly" if study.odds else "Estimated": "exactly",
        **({"At least": "at_least", "At most": "at_most"} if numeric(outcomes) else {}),
        **({"Times": "times"} if study.trials else {}),
        **({"Simulated": "simulated"} if study.trials and study.odds else {}),
    }
    rows = [[str(getattr(row, field)) for field in wanted.values()] for row in study.rows(outcomes)]
    yield from ["", *_columns([list(wanted), *rows])]
    if lines := study.summary():
        yield from ["", *lines]


def _columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
