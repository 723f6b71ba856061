"""The draft. While it lasts, a player's `cards` are those that a scenario gave them."""

from collections.abc import Iterator
from itertools import permutations

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import listed, spelled
from zombie_nb.kit.actions import Menu, Offer, unlisted

from ...content.cards import CHARACTERS, cancelled, title_of
from ...content.numbers import HAND
from ...state import Draw, MallPlay, State
from ..hands import (
    NOT_A_HAND,
    Cards,
    best_sets,
    character,
    complete,
    full_stop,
    stuck,
    why_not,
    without,
)

#: What to do, and the drawn cards to hold on to.
Choice = tuple[str, Cards]

#: The hands on offer are the `best_sets`. This says what is wrong with any other answer.
DRAFT = Menu[State]()
DRAFT.forbid("keep", *NOT_A_HAND)
DRAFT.forbid("redraw", "draft.redraw", f"A draw of {spelled(HAND)} cards must be kept.")


def _drawn(play: MallPlay) -> dict[str, Cards]:
    cards = (play.state.mall.draw or Draw()).cards
    return {"+".join(kept): kept for size in range(HAND) for kept in permutations(cards, size + 1)}


@DRAFT.action("keep", _drawn, among=unlisted)
def other_hand(play: MallPlay, seat: int, kept: Cards) -> Offer:
    mall = play.state.mall
    return why_not(mall.player.cards, (mall.draw or Draw()).cards, kept)


def draft(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    if complete(mall.player.cards, ()):
        _keep(play, ())
    elif mall.draw is None:
        yield from _fill(play, Draw(), "draft.keep", f"{play.names[mall.active]} draws")
    else:
        yield from _choose(play, mall.draw)


def _choose(play: MallPlay, draw: Draw) -> Steps[None]:
    mall, who = play.state.mall, play.names[play.state.mall.active]
    rule, text, options = _question(play, draw)
    if draw.size > HAND:
        fewer = f"with {draw.size - 1} cards"
        label, again = f"Start again {fewer}", ("redraw", ())
        options.append(Option("redraw", label, again, short="Start again", note=fewer))
    verb, kept = (yield from DRAFT.ask(play, mall.active, rule, text, options)).value
    rest = without(draw.cards, kept)
    aside = draw.aside + rest
    if verb == "keep":
        _keep(play, kept)
    elif verb == "redraw":
        smaller = Draw(draw.size - 1, (), aside)
        yield from _fill(play, smaller, "draft.redraw", f"{who} starts again, with")
        _shuffle_back(play, aside)
        mall.draw = (mall.draw or smaller)._replace(aside=())
    else:
        lead = f"{who} sets aside {_titles(rest)}, and draws"
        yield from _fill(play, Draw(draw.size, kept, aside), rule, lead)


def _question(play: MallPlay, draw: Draw) -> tuple[str, str, list[Option[Choice]]]:
    """The rule that applies to a draw, what it asks, and the cards that may be held on to."""
    given, three = play.state.mall.player.cards, spelled(HAND)
    sets = best_sets(given, draw.cards)
    if complete(given, sets[0]):
        text = f"Keep {three} cards as your character."
    elif _no_way_on(play, draw, sets):
        text = "The deck may not be able to complete your hand. Keep what goes together."
    elif draw.size > HAND:
        text = f"No {three} of these go together. Keep some, and draw more."
        names = {kept: _titles(given + kept) for kept in sets}
        return "draft.refill", text, _options("refill", names)
    else:
        text = f"These {three} don't go together. Swap one."
        return "draft.redraw", text, list(_swaps(draw.cards, sets))
    names = {kept: f"the {character(given + kept)}" for kept in sets}
    return "draft.keep", text, _options("keep", names)


def _no_way_on(play: MallPlay, draw: Draw, sets: list[Cards]) -> bool:
    left = {*play.state.characters.cards(), *draw.aside}
    return any(stuck(play.state.mall.player.cards + kept, left) for kept in sets)


def _options(verb: str, names: dict[Cards, str]) -> list[Option[Choice]]:
    return [
        Option(f"{verb}:{'+'.join(kept)}", f"Keep {name}", (verb, kept), (), _short(kept))
        for kept, name in names.items()
    ]


def _short(kept: Cards) -> str:
    return ", ".join(map(title_of, kept))


def _swaps(drawn: Cards, sets: list[Cards]) -> Iterator[Option[Choice]]:
    for card in dict.fromkeys(card for kept in sets for card in without(drawn, kept)):
        yield Option(f"swap:{card}", f"Swap {title_of(card)}", ("swap", without(drawn, (card,))))


def _fill(play: MallPlay, draw: Draw, rule: str, lead: str) -> Steps[None]:
    """Draw back up to the size of the draw."""
    mall, deck, held = play.state.mall, play.state.characters, len(draw.cards)
    mall.draw = draw
    while len(mall.player.cards + draw.cards) < draw.size:
        if not len(deck):
            _shuffle_back(play, draw.aside)
            draw = draw._replace(aside=())
        card = yield from play.draw(
            deck, "card.parts", mall.active, "Draw a character.", label=title_of
        )
        mall.draw = draw = Draw(draw.size, (*draw.cards, card), draw.aside)
    _tell_draw(play, rule, lead, draw.cards[held:])


@narration
def _tell_draw(play: MallPlay, rule: str, lead: str, cards: Cards) -> None:
    play.tell(rule, full_stop(f"{lead} {_titles(cards)}"), also=("card.parts",))


def _keep(play: MallPlay, kept: Cards) -> None:
    mall = play.state.mall
    draw, mall.draw = mall.draw or Draw(), None
    mall.player.cards += kept
    _shuffle_back(play, without(draw.cards, kept) + draw.aside)
    _tell_hand(play, draw.cards, kept)
    if mall.active + 1 < len(mall.players):
        mall.active += 1
    else:
        mall.begin("start")


@narration
def _tell_hand(play: MallPlay, drawn: Cards, kept: Cards) -> None:
    mall, cards = play.state.mall, play.state.mall.player.cards
    text = full_stop(f"{play.names[mall.active]} is the {character(cards)}")
    also = ["draft.forced"] if any(CHARACTERS[card].forced for card in kept) else []
    if any(CHARACTERS[card].forced and card not in cards for card in drawn):
        also.append("draft.priority")
    for card in cancelled(cards):
        text += f" The points bonus of {title_of(card)} is cancelled."
    play.tell("draft.keep", text, also=tuple(also))


def _shuffle_back(play: MallPlay, cards: Cards) -> None:
    for card in cards:
        play.state.characters.shuffle_in(card)


def _titles(cards: Cards) -> str:
    return listed(map(title_of, cards))
