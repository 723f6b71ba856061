"""Fills the panels round the board. What seldom changes from move to move is cached."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing import art, palette, svg
from zombie_nb.drawing.html import common
from zombie_nb.engine.events import ROUTINE, Event
from zombie_nb.engine.rules import Rule
from zombie_nb.kit.box import Box, Card, Status
from zombie_nb.templates import Macros

LOG_LINES = 50

_html = Macros("ui/table/panels.html")


@cache
def emblem(seat: int, size: int = 18) -> Markup:
    return svg.icon([art.emblem(0, 0, seat)], 26, size)


def phase_strip(status: Status) -> Markup:
    return _html.phase_strip(status)


def players(
    status: Status, names: Sequence[str], roles: Sequence[str], active: Iterable[int]
) -> Markup:
    return Markup().join(
        _html.seat(standing, names[n], roles[n], palette.SEATS[n], emblem(n), n in active)
        for n, standing in enumerate(status.seats)
    )


def hand(status: Status) -> Markup:
    return _html.hand(status.hand_title, [_card(*each) for each in Counter(status.hand).items()])


@lru_cache(maxsize=256)
def _card(card: Card, copies: int) -> Markup:
    return _html.card(card, copies, svg.icon(card.art, 44, 34) if card.art else "")


def log(
    box: Box[Any, Any], events: Iterable[tuple[Event, bool]], *, oldest_first: bool = False
) -> Markup:
    """The events come newest first, each with whether it is news since the person's last move."""
    lines: list[tuple[list[Event], bool]] = []
    for event, news in events:
        run, run_is_news = lines[-1] if lines else ([], False)
        if run and run_is_news == news and _routine(event) and _routine(run[0]):
            run.append(event)
        elif len(lines) < LOG_LINES:
            lines.append(([event], news))
    rows = []
    for run, news in lines:
        ids = dict.fromkeys(id for event in run for id in (event.rule, *event.also))
        # A game opened from an old save may cite a rule that has since been renamed.
        cited = tuple(box.rules[id] for id in ids if id in box.rules)
        rows.append(_entry(tuple(e.text for e in run), cited, news, run[0].audience is not None))
    return Markup().join(reversed(rows) if oldest_first else rows)


def _routine(event: Event) -> bool:
    return event.beat <= ROUTINE and event.audience is None


@lru_cache(maxsize=512)
def _entry(texts: tuple[str, ...], cited: tuple[Rule, ...], news: bool, secret: bool) -> Markup:
    return _html.entry(texts, [_rule(each) for each in cited], news, secret)


@lru_cache(maxsize=512)
def _rule(cited: Rule) -> Markup:
    return common.rule(cited)
