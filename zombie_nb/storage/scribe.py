"""Writes a game's save, and after a move writes again only what the move changed."""

import json
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from itertools import groupby
from typing import Any, NamedTuple

from zombie_nb.engine.events import Event
from zombie_nb.engine.game import Game
from zombie_nb.engine.history import Snapshot, Step
from zombie_nb.storage import saves
from zombie_nb.storage.chapters import Chapter, Draft
from zombie_nb.storage.files import LARGEST_MB
from zombie_nb.storage.packs.printings import printing_of
from zombie_nb.storage.packs.writing import pinned

MOVES_A_CHAPTER = 32


class _Span(NamedTuple):
    """A chapter's first and last steps, and the size of the chapters up to its end."""

    first: Step
    last: Step
    letters: int
    values: int


class Scribe:
    """Its saves are ones that `parse` will take. If need be, they leave out the game's start."""

    def __init__(self, game: Game[Any, Any], largest_mb: float = LARGEST_MB) -> None:
        self.game, self._most_letters = game, largest_mb * 2**20
        self._chapters: list[Chapter] = []
        self._spans: list[_Span] = []
        rules, setup = game.rules, game.setup
        self._usual_start = Snapshot(rules.start(setup), {})
        self._heading = _members(
            format=saves.FORMAT,
            version=saves.VERSION,
            game=rules.id,
            pack=pinned(rules) if rules.pack else None,
            printing=printing_of(rules),
            setup={
                "names": setup.names,
                "seed": setup.seed,
                "dice": "manual" if setup.manual else "auto",
                "options": dict(setup.options),
            },
        )

    def draft(self, bots: Mapping[int, str] | None = None) -> Draft:
        self._catch_up()
        first, last = 0, len(self._spans) - 1
        opening = self._opening(first)
        identity = _digest(opening)
        while True:
            cover = self._cover(first, opening, bots)
            if (fitting := min(self._first_that_fits(cover), last)) <= first:
                return Draft(cover, self._chapters, identity, first > 0)
            first, opening = fitting, self._opening(fitting)

    def _catch_up(self) -> None:
        fresh: list[Step] = []
        spans = self._spans
        for step in self.game.history().backwards():
            while spans and _number(spans[-1].last) > _number(step):
                spans.pop()
            if spans and spans[-1].last is step and _number(step) < _number(fresh[-1]):
                break
            fresh.append(step)
        else:
            spans.clear()
        del self._chapters[len(spans) :]
        runs = [list(run) for _, run in groupby(reversed(fresh), _number)]
        ends = [*(run[0].snapshot.moves for run in runs[1:]), self.game.moves]
        for steps, end in zip(runs, ends, strict=True):
            self._add(steps, end)

    def _add(self, steps: Sequence[Step], end: int) -> None:
        start, clicks = steps[0].snapshot.moves, self.game.mid_click
        lists = (
            [entry for step in steps for entry in step.entries],
            [_saved_event(event) for step in steps for event in step.events],
            clicks[bisect_left(clicks, start) : bisect_left(clicks, end)],
        )
        text = "\n".join([str(start), *(_json(each)[1:-1] for each in lists)])
        mark, letters, values = "", len(text), saves.count_values(text) + len(lists)
        if self._spans:
            before = self._spans[-1]
            mark = self._chapters[-1].mark
            letters, values = letters + before.letters, values + before.values
        self._chapters.append(Chapter(_digest(mark + text), text))
        self._spans.append(_Span(steps[0], steps[-1], letters, values))

    def _first_that_fits(self, cover: str) -> int:
        whole = self._spans[-1]
        letters = whole.letters + len(cover) - self._most_letters
        values = whole.values + saves.count_values(cover) - saves.MOST_VALUES
        if letters <= 0 and values <= 0:
            return 0
        return 1 + bisect_left(
            self._spans, True, key=lambda span: span.letters >= letters and span.values >= values
        )

    def _opening(self, first: int) -> str:
        step = self._spans[first].first
        start = (self._spans[first + 1].first if step.log_only else step).snapshot
        saved = None if start == self._usual_start else self._saved(start, first)
        members = self._heading, _members(start=saved, shortened=first > 0 or None)
        return ",".join(filter(None, members))

    def _cover(self, first: int, opening: str, bots: Mapping[int, str] | None) -> str:
        now = self._spans[-1].last
        latest = _members(snapshot=self._saved(now.snapshot, first), pending=now.entries)
        seated = "" if bots is None else "," + _members(bots=dict(bots))
        lines = f'{{{opening},"history":[', f'],{latest},"log":[', '],"mid_click":[', f"]{seated}}}"
        return "\n".join([str(first), *lines])

    def _saved(self, snapshot: Snapshot, first: int) -> object:
        state = saves.adapter(self.game.rules.state_type).dump_python(snapshot.state, mode="json")
        told = snapshot.told - self._spans[first].first.snapshot.told
        saved = saves.SavedSnapshot(**snapshot._replace(state=state, told=told)._asdict())
        return saved.model_dump(mode="json", exclude_defaults=True)


def _number(step: Step) -> int:
    """Of its chapter. A past of which only the log is left has one to itself."""
    return -1 if step.log_only else step.snapshot.moves // MOVES_A_CHAPTER


def _saved_event(event: Event) -> dict[str, object]:
    saved: dict[str, object] = {"rule": event.rule, "text": event.text}
    if event.audience is not None:
        saved["audience"] = event.audience
    if event.also:
        saved["also"] = event.also
    return saved


def _members(**members: object) -> str:
    return _json({key: value for key, value in members.items() if value is not None})[1:-1]


def _json(value: object) -> str:
    """In ASCII, which reads the same in any encoding that it might be taken for."""
    return json.dumps(value, separators=(",", ":"))


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=12).hexdigest()
