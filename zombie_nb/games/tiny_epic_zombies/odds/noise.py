"""The chance of a noise, to someone who counts cards, for the board, the buttons and the bots."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from zombie_nb.engine.prompts import Prompt
from zombie_nb.engine.words import percent

from ..content.parts import BEARING, ITEMS, STAPLES, SUPPLY_ITEMS
from ..rules.decks import weights
from ..rules.phases.choices import Choice
from ..rules.phases.search import noisy_cards
from ..state import Human, Mall, Pile, Turn
from ..view import View


@lru_cache(maxsize=64)
def _next_search(revealed: tuple[str, ...], supplied: tuple[str, ...]) -> Mapping[str, int]:
    seen = Counter(revealed + supplied)
    staples, items = Counter(STAPLES) - seen, Counter(ITEMS) - seen
    in_supplies = SUPPLY_ITEMS - len(supplied)
    return weights(Pile(staples, items.total() - in_supplies), items)


@lru_cache(maxsize=256)
def chance_of(
    cards: frozenset[str], revealed: tuple[str, ...], supplied: tuple[str, ...]
) -> Fraction:
    """That the next search is one of these cards. It takes a zombie player to deal at random."""
    chances = _next_search(revealed, supplied)
    return Fraction(sum(chances.get(card, 0) for card in cards), sum(chances.values()) or 1)


def symbol_chance(mall: Mall, symbol: str) -> Fraction:
    return chance_of(BEARING[symbol], mall.revealed, mall.supplied)


def noise_chance(mall: Mall, human: Human, room: int) -> Fraction:
    """For a human who ends their turn in that room, and is still there after any event."""
    return chance_of(noisy_cards(mall, human, room)[0], mall.revealed, mall.supplied)


def could_be_last(turn: Turn) -> bool:
    """Whether the turn may end after the next move."""
    return turn.moves <= (0 if turn.overkill else 1)


def with_odds(view: View, prompt: Prompt[Any]) -> Prompt[Any]:
    """Note the chance of a noise on each option after which the turn could end."""
    if prompt.rule != "turn.moves" or view.mall.last_turns:
        return prompt
    return prompt._replace(options=tuple(_noted(view.mall, each) for each in prompt.options))


def _noted(mall: Mall, option: Choice) -> Choice:
    act = option.value
    if act.kind == "end" or (act.kind == "go" and could_be_last(mall.turn)):
        noise = f"{percent(noise_chance(mall, mall.active, act.room))} noise"
        return option._replace(note=f"{option.note}, {noise}" if option.note else noise)
    return option
