"""The code cells that do what a run of pages did, in public names only.

Each cell forks the game that the last one left, under a name of its own, so any can be run again.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from textwrap import indent
from typing import Any, NamedTuple

from zombie_nb.engine.game import Game
from zombie_nb.kit.guides.pages import Page, Prediction
from zombie_nb.kit.guides.takes import Act, Opening, Played, PlayedOut

#: As the project's formatter has it. `_SKIP` keeps it from spreading out a long list.
_WIDTH = 100
_SKIP = "  # fmt: skip"
#: More moves than this that lead up to a page are written as a list.
_MOST_LINES = 4
#: So many moments that lead up to a page, or follow the last, are shown with it.
_MOST_EXTRA = 2


class Cells(NamedTuple):
    """A page's code: any that sets the scene before its question, and any that answers it."""

    scene: str
    action: str


def keywords_of(opening: Opening) -> dict[str, Any]:
    """What the game is started with, besides its seed. Cards that never came up are left out."""
    script, chosen = opening.game.script, dict(opening.options)
    luck = {"rolls": script["dice"].given, "draws": list(script["deck"].printed.values())}
    players = {} if opening.here else {"players": opening.game.setup.players}
    return players | chosen | {name: given for name, given in luck.items() if given}


def literal(value: object) -> str:
    if isinstance(value, list | tuple):
        members = ", ".join(map(literal, value))
        return f"[{members}]" if isinstance(value, list) else f"({members})"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def cells_of(pages: Sequence[Page]) -> list[Cells]:
    """For pages that share one game."""
    writer = _Writer(pages)
    return [writer.cells(page) for page in pages]


class _Writer:
    """It plays the game as it writes, to find the slice of the story that each page shows."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self._pages, self._opening = pages, pages[0].take.opening
        acts = [act for page in pages for act in (*page.take.lead, *page.take.acts)]
        self._by_seat = len({act.seat for act in acts if isinstance(act, Played)}) > 1
        self._position = f"before_{_name(pages[0])}"
        #: The game that the cells so far have left, and its name.
        self._game: Game[Any, Any] | None = None
        self._name = ""
        self._shown = 0

    def cells(self, page: Page) -> Cells:
        take, scene = page.take, ""
        lead, idle = take.lead, not (take.acts or page.events)
        if page is self._pages[0] and (lead or take.seen):
            scene, lead = self._scene(page), ()
        elif page is self._pages[0] and self._opening.here:
            scene = f"{self._set_up(self._position)}\n{self._position}"
        elif isinstance(page.task, Prediction):
            scene, lead = self._scene(page) if self._game or lead else self._position, ()
        if idle and (scene or (not self._game and self._opening.here and not lead)):
            return Cells(scene or self._position, "")
        return Cells(scene, self._action(page, lead))

    def _set_up(self, name: str) -> str:
        text = indent(str(self._opening.here), "    ")
        return f'{name} = znb.position("""\n{text}\n""")'

    def _scene(self, page: Page) -> str:
        """The game as far as the page's question, from its position if it is only beginning."""
        lines = [self._set_up("here")] if self._opening.here and not self._game else []
        game = self._name
        if page.take.lead or not self._game:
            game, name = "game", f"before_{_name(page)}"
            lines += self._go_on(
                f"game = {name}", "here" if lines else self._position, page.take.lead, ()
            )
            self._name = name
        self._shown = page.take.seen
        return "\n".join([*lines, f"{game}.{self._last_seen(page)}"])

    def _action(self, page: Page, lead: Sequence[Act]) -> str:
        earlier, name, last = self._game, self._name, page is self._pages[-1]
        lines, game = [], name
        if lead or page.take.acts or not earlier:
            game, kept = "game", f"after_{_name(page)}"
            target = "game" if last else f"game = {kept}"
            lines = self._go_on(target, self._position, lead, page.take.acts)
            self._name = kept
        if page.events or page.take.acts:
            lines.append(f"{game}.{self._moments(page, earlier if lines else None, name)}")
        elif not (lead and isinstance(lead[-1], PlayedOut)):  # which shows the board at its stop
            lines.append(f"{game}.{self._last_seen(page)}")
        self._shown = page.take.seen + len(page.events)
        return "\n".join(lines)

    def _go_on(self, target: str, here: str, lead: Sequence[Act], acts: Sequence[Act]) -> list[str]:
        start = f"{target} = {self._name}.fork()" if self._game else self._start(target, here)
        self._game = game = (self._game or self._opening.game).fork()
        for act in (*lead, *acts):
            if isinstance(act, PlayedOut):
                game.play_out(until=act.until)
            elif act.label:
                game.play(act.id, act.seat)
        return [start, *self._lines(lead, listed=True), *self._lines(acts, listed=False)]

    def _start(self, target: str, here: str) -> str:
        given = keywords_of(self._opening)
        call = f"{here}.game" if self._opening.here else "znb.new_game"
        first = [] if self._opening.here else [literal(self._opening.game.rules.id)]
        return _call(f"{target} = {call}", first, given | {"seed": 1, "strict": False})

    def _lines(self, acts: Sequence[Act], listed: bool) -> Iterator[str]:
        plain = [act for act in acts if isinstance(act, Played) and act.id != "pass"]
        if listed and len(plain) == len(acts) > _MOST_LINES:
            moves = _list([act.id for act in plain], "")
            yield f"moves = {moves}" + _SKIP * ("\n" in moves)
            yield "for move in moves:\n    game.play(move)"
            return
        for _, run in groupby(acts, lambda act: act.id if isinstance(act, Played) else act):
            yield from self._run([*run])

    def _run(self, acts: Sequence[Act]) -> Iterator[str]:
        """The same move, made once or several times."""
        seats = [act.seat for act in acts if isinstance(act, Played)]
        for act in acts:
            if isinstance(act, PlayedOut):
                yield f"game.play_out(until={literal(act.until)})"
            elif act.id == "pass" and len(set(seats)) > 1:
                yield f'for seat in {seats}:\n    game.play("pass", seat)  # No card is played'
                return
            else:
                seat = f", seat={act.seat}" if self._by_seat else ""
                who = f"{self._opening.game.setup.names[act.seat]}: " * self._by_seat
                line = f"game.play({literal(act.id)}{seat})"
                noted = f"{line}  # {who}{act.label}"
                yield noted if act.label and len(noted) <= _WIDTH else line

    def _last_seen(self, page: Page) -> str:
        assert self._game
        seen, story = page.take.seen, f"story(seat={page.seat})"
        if seen == len(self._game.story(page.seat)):
            return story if seen <= _MOST_EXTRA else f"{story}[-1:]"
        return f"{story}[{max(seen - 1, 0)}:{seen}]"

    def _moments(self, page: Page, earlier: Game[Any, Any] | None, name: str) -> str:
        """Said by a rule or a fork where it can be, since a changed position moves the numbers."""
        assert self._game
        story, seat = self._game.story(page.seat), f"(seat={page.seat})"
        start, end = page.take.seen, page.take.seen + len(page.events)
        if page.events and 0 <= start - self._shown <= _MOST_EXTRA:
            start = self._shown
        wanted, cut = story[start:end], f"[{start}:]" if start else ""
        if earlier and story.since(earlier) == story[start:]:
            cut = f".since({name})"
        if end == len(story):
            return f"story{seat}{cut}"
        if not start and wanted == story.first_phase():
            return f"next_phase{seat}"
        if (start, end) == (0, 1) and not page.take.acts:
            return f"step{seat}"
        if wanted and story[start:].until(wanted[-1].rule) == wanted:
            return f"story{seat}{cut}.until({literal(wanted[-1].rule)})"
        if page is self._pages[-1] and len(story) - end <= _MOST_EXTRA:
            return f"story{seat}{cut}"
        return f"story{seat}[{start or ''}:{end}]"


def _name(page: Page) -> str:
    """Such as `keep_a_card`, without an article or a number in front."""
    return re.sub(r"^(?:[a-f]|an|the|(?:phase|mode)-\d)-", "", page.slug).replace("-", "_")


def _call(start: str, first: Sequence[str], keywords: Mapping[str, Any]) -> str:
    short = ", ".join([*first, *(f"{name}={literal(value)}" for name, value in keywords.items())])
    if len(start) + len(short) + 2 <= _WIDTH:
        return f"{start}({short})"
    if len(short) + 4 <= _WIDTH:
        return f"{start}(\n    {short}\n)"
    lists = {name: value for name, value in keywords.items() if isinstance(value, list)}
    rest = [f"{name}={literal(value)}" for name, value in keywords.items() if name not in lists]
    rows = [", ".join([*first, *rest]), *(f"{k}={_list(v, '    ')}" for k, v in lists.items())]
    return f"{start}(\n" + "".join(f"    {row},\n" for row in rows) + ")" + _SKIP


def _list(values: list[Any], margin: str) -> str:
    """On one line if it fits, and else on full ones."""
    if len(literal(values)) <= _WIDTH - 13:
        return literal(values)
    rows = [""]
    for each in map(literal, values):
        if len(margin + rows[-1] + each) + 6 > _WIDTH:
            rows.append("")
        rows[-1] += f" {each},"
    return "[\n" + "".join(f"{margin}   {row}\n" for row in rows) + f"{margin}]"
