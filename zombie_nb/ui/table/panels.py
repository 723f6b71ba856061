"""The HTML of the panels round the board. `Markup.format` keeps every name and message as text."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup

from zombie_nb.drawing import art, palette, svg
from zombie_nb.drawing.html import rule, source, tag
from zombie_nb.engine.events import ROUTINE, Event, Result
from zombie_nb.engine.rules import SOURCES, Rule
from zombie_nb.engine.words import listed
from zombie_nb.kit.box import Box, Card, Status

LOG_LINES = 50


@cache
def emblem(seat: int, size: int = 18) -> Markup:
    return svg.icon([art.emblem(0, 0, seat)], 26, size)


def phase_strip(status: Status) -> Markup:
    now = Markup('<li class="znb-now" aria-current="step">{}</li>')
    phases = (now.format(p) if p == status.phase else tag("li", "", p) for p in status.phases)
    return tag("b", "znb-clock", status.clock) + tag("ol", "", *phases)


def players(
    status: Status, names: Sequence[str], roles: Sequence[str], active: Iterable[int]
) -> Markup:
    cards = []
    for seat, standing in enumerate(status.seats):
        score = (
            []
            if standing.score is None
            else [tag("span", "znb-score", standing.score, tag("small", "", " pts"))]
        )
        badge = [tag("span", "znb-badge", standing.badge)] if standing.badge else []
        top = emblem(seat), tag("b", "", names[seat]), tag("small", "", roles[seat]), *score
        lines = [tag("div", "znb-line", line) for line in standing.lines]
        looks = f"znb-seat {'znb-out' * standing.out} {'znb-active' * (seat in active)}"
        colour = Markup('<i style="background:{}"></i>').format(palette.SEATS[seat])
        cards.append(tag("div", looks, colour, tag("div", "znb-top", *top), *lines, *badge))
    return Markup().join(cards)


def hand(status: Status) -> Markup:
    if not status.hand_title and not status.hand:
        return Markup()
    title = tag("h3", "", status.hand_title, "" if status.hand else ": none")
    counts = {card: status.hand.count(card) for card in status.hand}
    return title + tag("div", "znb-cards", *(_card(*each) for each in counts.items()))


@lru_cache(maxsize=256)
def _card(card: Card, copies: int) -> Markup:
    picture = [svg.icon(card.art, 44, 34)] if card.art else []
    name = tag("b", "", f"{copies} x " if copies > 1 else "", card.title)
    return tag(
        "div",
        "znb-card",
        *picture,
        tag("div", "", name, " ", source(card.source), tag("p", "", card.text)),
    )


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
    mark = [tag("span", "znb-secret", "secret"), " "] if secret else []
    more = [tag("small", "", f" (and {len(texts) - 1} more)")] if texts[1:] else []
    summary = tag("summary", "", *mark, texts[0], *more)
    rest = (tag("p", "", text) for text in texts[1:])
    return tag("details", "znb-news" * news, summary, *rest, *map(rule, cited))


def ending(result: Result, status: Status, names: Sequence[str], person: int | None) -> Markup:
    winners = result.winners
    headline = f"{listed(names[seat] for seat in winners)} win{'s' * (len(winners) == 1)}!"
    if not winners:
        headline = "No player wins" if names[1:] else "Not this time"
    elif winners == (person,):
        headline = "You win!"
    order = sorted(
        range(len(names)), key=lambda s: (s not in winners, -(status.seats[s].score or 0))
    )
    rows = [
        tag(
            "tr",
            "znb-winner" * (seat in winners),
            tag("th", "", emblem(seat), " ", names[seat]),
            tag("td", "", "; ".join(status.seats[seat].lines)),
            tag("td", "znb-points", "" if (score := status.seats[seat].score) is None else score),
            tag("td", "", "winner" * (seat in winners)),
        )
        for seat in order
    ]
    content = tag("h2", "", headline), tag("p", "", result.reason), tag("table", "", *rows)
    return tag("div", "znb-verdict", *content)


def primer(box: Box[Any, Any]) -> Markup:
    parts = [
        tag("section", "", tag("h3", "", title), tag("p", "", text)) for title, text in box.primer
    ]
    parts.append(
        tag(
            "section",
            "",
            tag("h3", "", "At this table"),
            tag(
                "p",
                "",
                "Click whatever is lit on the board, or use the buttons under the question. Hint "
                "says what a sensible bot would do. Click a line of the log to read its rule.",
            ),
        )
    )
    used = {each.source for each in box.rules.values()}
    sources = (tag("p", "", source(name), " ", SOURCES[name]) for name in SOURCES if name in used)
    every_rule = tag("summary", "", f"All {len(box.rules)} rules"), *sources
    return Markup().join(
        [
            tag("h2", "", f"How to play {box.full_title}"),
            tag("div", "znb-columns", *parts),
            tag(
                "details",
                "",
                *every_rule,
                tag("div", "znb-columns", *map(rule, box.rules.values())),
            ),
            tag("p", "znb-small", f"{box.credit} This version is unofficial."),
        ]
    )
