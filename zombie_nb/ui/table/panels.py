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


def home() -> Markup:
    return _html.home()


def ours(box: Box[Any, Any]) -> Markup:
    titles = [rule.title for rule in box.rules.values() if rule.source == "house"]
    return _html.ours(titles) if titles else Markup()


def phase_strip(status: Status) -> Markup:
    return _html.phase_strip(status)


def players(
    status: Status, names: Sequence[str], roles: Sequence[str], active: Iterable[int]
) -> Markup:
    return Markup().join(
        _html.seat(standing, names[n], roles[n], palette.SEATS[n], emblem(n), n in active)
        for n, standing in enumerate(status.seats)
    )


def hand(status: Status, *, in_guide: bool = False) -> Markup:
    cards = [_card(*each, in_guide) for each in Counter(status.hand).items()]
    return _html.hand(status.hand_title, cards)


@lru_cache(maxsize=256)
def _card(card: Card, copies: int, sourced: bool) -> Markup:
    return _html.card(card, copies, svg.icon(card.art, 44, 34) if card.art else "", sourced)


def log(
    box: Box[Any, Any], events: Iterable[tuple[Event, bool]], *, in_guide: bool = False
) -> Markup:
    """The events come newest first, each with whether it is news since the person's last move.

    A guide shows them oldest first, and their rules as the reference does.
    """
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
        texts, secret = tuple(e.text for e in run), run[0].audience is not None
        rows.append(_entry(texts, cited, news, secret, in_guide))
    return Markup().join(reversed(rows) if in_guide else rows)


def _routine(event: Event) -> bool:
    return event.beat <= ROUTINE and event.audience is None


@lru_cache(maxsize=512)
def _entry(
    texts: tuple[str, ...], cited: tuple[Rule, ...], news: bool, secret: bool, in_guide: bool
) -> Markup:
    return _html.entry(texts, [_rule(each, in_guide) for each in cited], news, secret)


@lru_cache(maxsize=512)
def _rule(cited: Rule, in_guide: bool) -> Markup:
    return common.rule(cited) if in_guide else _html.rule(cited)
