"""The save format. docs/saves.md describes it."""

import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, NonNegativeInt, TypeAdapter, ValidationError

from zombie_nb.engine.content import Mistake
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.events import Event, Result
from zombie_nb.engine.files import DEEPEST, too_deep
from zombie_nb.engine.history import Entry, Snapshot, Step
from zombie_nb.engine.packs.places import dotted
from zombie_nb.engine.packs.reading import edition_of
from zombie_nb.engine.packs.writing import pinned
from zombie_nb.engine.ruleset import Ruleset
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.typed import id_among, match

FORMAT = "zombie-nb"
VERSION = 1

_TOO_DEEP = f"it is nested too deeply: the limit is {DEEPEST} levels"
_KINDS = ("answer", "remark", "chance")
_Kind = Annotated[
    Literal["answer", "remark", "chance"], BeforeValidator(lambda kind: match(kind, _KINDS))
]
_Entry = tuple[_Kind, int, str]


class SavedSetup(BaseModel):
    names: list[str]
    seed: int
    dice: str
    options: dict[str, Any]


class SavedSnapshot(BaseModel):
    state: Any
    drawn: dict[str, NonNegativeInt]
    told: NonNegativeInt
    moves: NonNegativeInt
    result: Result | None = None


class SavedEvent(BaseModel):
    rule: str
    text: str
    audience: tuple[int, ...] | None = None
    also: tuple[str, ...] = ()


class Save(BaseModel):
    format: str
    version: int
    game: str
    #: A content pack that gives all of the game's content: see `pinned`.
    pack: dict[str, Any] | None = None
    setup: SavedSetup
    #: Where `history` begins, if not at the game's usual start.
    start: SavedSnapshot | None = None
    history: list[_Entry]
    snapshot: SavedSnapshot
    #: The entries at the end of `history` that came after `snapshot`.
    pending: list[_Entry]
    log: list[SavedEvent]
    #: Which bot played each seat, in a save made at a table. Other seats were people.
    bots: dict[int, str] | None = None

    def ruleset(self, games: Mapping[str, Ruleset[Any, Any]]) -> Ruleset[Any, Any]:
        game = id_among("game", self.game, games)
        if self.pack is None:
            return games[game]
        try:
            return edition_of(self.pack, games, game)
        except Mistake as mistake:
            raise ZombieError(
                f"its pack is damaged at {dotted(mistake.place)}: {mistake}"
            ) from None

    def step_at(self, saved: SavedSnapshot, rules: Ruleset[Any, Any], setup: Setup) -> Step:
        """One of the save's snapshots as the start of a history, with the log before it."""
        try:
            state = _adapter(rules.state_type).validate_python(saved.state)
        except ValidationError as error:
            raise ZombieError(_first_problem(error, "state")) from None
        if not saved.result:  # a game may end in mid-step
            rules.check(state, setup)
        if saved.told > len(self.log):
            raise ZombieError(f"its log has {len(self.log)} events, not {saved.told}")
        if saved.result and not set(saved.result.winners) <= set(range(setup.players)):
            raise ZombieError("a winner is not one of the players")
        snapshot = Snapshot(state, saved.drawn, saved.told, saved.moves, saved.result)
        events = tuple(Event(e.rule, e.text, e.audience, e.also) for e in self.log[: saved.told])
        log = Step(None, snapshot._replace(told=0), (), events, log_only=True)
        return Step(log if events else None, snapshot)


def entries(saved: list[_Entry]) -> tuple[Entry, ...]:
    return tuple(Entry(*entry) for entry in saved)


def dumps(
    rules: Ruleset[Any, Any], setup: Setup, now: Step, bots: dict[int, str] | None = None
) -> str:
    def saved(snapshot: Snapshot) -> SavedSnapshot:
        state = _adapter(rules.state_type).dump_python(snapshot.state, mode="json")
        return SavedSnapshot(**snapshot._asdict() | {"state": state})

    steps = now.forwards()
    first = next(step for step in steps if not step.log_only).snapshot
    save = Save(
        format=FORMAT,
        version=VERSION,
        game=rules.id,
        pack=pinned(rules) if rules.pack else None,
        setup=SavedSetup(
            names=list(setup.names),
            seed=setup.seed,
            dice="manual" if setup.manual else "auto",
            options=dict(setup.options),
        ),
        start=None if first == Snapshot(rules.start(setup), {}) else saved(first),
        history=[entry for step in steps for entry in step.entries],
        snapshot=saved(now.snapshot),
        pending=list(now.entries),
        log=[SavedEvent(**event._asdict()) for step in steps for event in step.events],
        bots=bots,
    )
    return save.model_dump_json(exclude_defaults=True) + "\n"


def parse(text: str) -> Save:
    """Check a save's outer form. Raises ZombieError with the cause."""
    if not text.strip():
        raise ZombieError("it is empty")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if re.search(r"^\[pack\]", text, re.MULTILINE):
            raise ZombieError(
                "it is a content pack, not a save. Start a new game with it"
            ) from None
        raise ZombieError(f"it is cut short or not JSON ({error.msg}: {place})") from None
    except ValueError:
        raise ZombieError("it holds a number of thousands of digits") from None
    except RecursionError:
        raise ZombieError(_TOO_DEEP) from None
    if too_deep(data):
        raise ZombieError(_TOO_DEEP)
    # JSON can spell half of a surrogate pair, which could be neither shown nor saved again.
    if "\\u" in text and re.search("[\ud800-\udfff]", json.dumps(data, ensure_ascii=False)):
        raise ZombieError("it holds a broken character")
    if not isinstance(data, dict) or not match(data.get("format"), [FORMAT]):
        raise ZombieError(f"it is JSON, but not a {FORMAT} save")
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ZombieError(
            f"it has format version {version}, and this {FORMAT} reads up to {VERSION}. "
            f"Upgrade {FORMAT}"
        )
    if version not in (VERSION, str(VERSION)):
        raise ZombieError("its format version is missing or unknown")
    try:
        return Save.model_validate(data)
    except ValidationError as error:
        raise ZombieError(_first_problem(error)) from None


_adapter: Callable[[Any], TypeAdapter[Any]] = lru_cache(maxsize=16)(TypeAdapter)


def _first_problem(error: ValidationError, *within: str) -> str:
    problem = error.errors()[0]
    place = ".".join(map(str, (*within, *problem["loc"])))
    return f"it is damaged at {place} ({problem['msg'].lower()})"
