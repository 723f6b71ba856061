"""The draft. While it lasts, a player's `cards` are those that a scenario gave them."""

from collections.abc import Iterator

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import listed

from ...content.cards import CHARACTERS, cancelled, title_of
from ...content.numbers import HAND
from ...state import Draw, MallPlay
from ..hands import (
    Cards,
    best_sets,
    character,
    complete,
    full_stop,
    stuck,
    without,
)

#: What to do, and the drawn cards to hold on to.
Choice = tuple[str, Cards]


def draft(play: MallPlay) -> Steps[None]:
    mall, who = play.state.mall, play.names[play.state.mall.active]
    given = mall.player.cards
    if complete(given, ()):
        _keep(play, ())
        return
    if mall.draw is None:
        yield from _fill(play, Draw(), "draft.keep", f"{who} draws")
        return

    draw = mall.draw
    sets = best_sets(given, draw.cards)
    if complete(given, sets[0]) or _no_way_on(play, draw, sets):
        rule, text = "draft.keep", "Keep three cards as your character."
        if not complete(given, sets[0]):
            text = "The deck may not be able to complete your hand. Keep what goes together."
        options = _options("keep", {kept: f"the {character(given + kept)}" for kept in sets})
    elif draw.size > HAND:
        rule, text = "draft.refill", "No three of these go together. Keep some, and draw more."
        options = _options("refill", {kept: _titles(given + kept) for kept in sets})
    else:
        rule, text = "draft.redraw", "These three don't go together. Swap one."
        options = list(_swaps(draw.cards, sets))
    if draw.size > HAND:
        fewer = f"with {draw.size - 1} cards"
        label, again = f"Start again {fewer}", ("redraw", ())
        options.append(Option("redraw", label, again, short="Start again", note=fewer))
    action, kept = yield from play.choose(mall.active, rule, text, options)

    rest = without(draw.cards, kept)
    smaller = Draw(draw.size - (action == "redraw"), kept, draw.aside + rest)
    if action == "keep":
        _keep(play, kept)
    elif action == "redraw":
        yield from _fill(play, smaller, "draft.redraw", f"{who} starts again, with")
        _shuffle_back(play, smaller.aside)
        mall.draw = mall.draw._replace(aside=())
    else:
        yield from _fill(play, smaller, rule, f"{who} sets aside {_titles(rest)}, and draws")


def _no_way_on(play: MallPlay, draw: Draw, sets: list[Cards]) -> bool:
    left = {*play.state.characters.cards(), *draw.aside}
    return any(stuck(play.state.mall.player.cards + kept, left) for kept in sets)


def _options(action: str, names: dict[Cards, str]) -> list[Option[Choice]]:
    return [
        Option(f"{action}:{'+'.join(kept)}", f"Keep {name}", (action, kept), (), f"Hand {n}", name)
        for n, (kept, name) in enumerate(names.items(), start=1)
    ]


def _swaps(drawn: Cards, sets: list[Cards]) -> Iterator[Option[Choice]]:
    for card in dict.fromkeys(card for kept in sets for card in without(drawn, kept)):
        yield Option(f"swap:{card}", f"Swap {title_of(card)}", ("swap", without(drawn, (card,))))


def draw_card(play: MallPlay) -> Steps[str]:
    deck, seat = play.state.characters, play.state.mall.active
    return play.draw(deck, "card.parts", seat, "Draw a character.", label=title_of)


def _fill(play: MallPlay, draw: Draw, rule: str, lead: str) -> Steps[None]:
    """Draw back up to the size of the draw."""
    mall, held = play.state.mall, len(draw.cards)
    mall.draw = draw
    while len(mall.player.cards + draw.cards) < draw.size:
        if not len(play.state.characters):
            _shuffle_back(play, draw.aside)
            draw = draw._replace(aside=())
        card = yield from draw_card(play)
        mall.draw = draw = Draw(draw.size, (*draw.cards, card), draw.aside)
    play.tell(rule, full_stop(f"{lead} {_titles(draw.cards[held:])}"), also=("card.parts",))


def _keep(play: MallPlay, kept: Cards) -> None:
    mall = play.state.mall
    given, draw = mall.player.cards, mall.draw or Draw()
    mall.player.cards = cards = given + kept
    _shuffle_back(play, without(draw.cards, kept) + draw.aside)
    mall.draw = None
    text = full_stop(f"{play.names[mall.active]} is the {character(cards)}")
    also = ["draft.forced"] if any(CHARACTERS[card].forced for card in kept) else []
    if any(CHARACTERS[card].forced and card not in cards for card in draw.cards):
        also.append("draft.priority")
    for card in cancelled(cards):
        text += f" The points bonus of {title_of(card)} is cancelled."
    play.tell("draft.keep", text, also=tuple(also))
    if mall.active + 1 < len(mall.players):
        mall.active += 1
    else:
        mall.begin("start")


def _shuffle_back(play: MallPlay, cards: Cards) -> None:
    for card in cards:
        play.state.characters.shuffle_in(card)


def _titles(cards: Cards) -> str:
    return listed(map(title_of, cards))
