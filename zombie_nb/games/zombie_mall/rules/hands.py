"""Which character cards go together, and who they make."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from zombie_nb.engine.prompts import Refusal
from zombie_nb.engine.words import listed, spelled

from ..content.cards import CHARACTERS, title_of
from ..content.numbers import HAND

Cards = tuple[str, ...]

NOT_A_HAND = Refusal(
    "draft.keep", f"Keep {spelled(HAND)} cards in all, from those in front of you."
)


@cache
def clash(one: str, other: str) -> Refusal | None:
    """Why two cards cannot be in one hand."""
    first, second = CHARACTERS[one], CHARACTERS[other]
    if one == other:
        return Refusal("hand.title", f"You cannot keep two {first.title} cards.")
    if {first.age, second.age} == {"Adult", "Child"}:
        child, adult = (first, second) if first.age == "Child" else (second, first)
        return Refusal("hand.age", f"{child.title} is a Child, but {adult.title} is an Adult.")
    if first.career and first.career == second.career:
        text = f"{first.title} and {second.title} share the {first.career} career."
        return Refusal("hand.career", text)
    return None


def first_clash(given: Cards, kept: Sequence[str]) -> Refusal | None:
    """`given` are scenario cards, which are kept even if they clash with each other."""
    for card in kept:
        for other in given:
            if refusal := clash(other, card):
                return refusal
        given += (card,)
    return None


def best_sets(given: Cards, drawn: Cards) -> list[Cards]:
    """The choices of what to keep: legal, as near a full hand as can be, and then most forced."""
    for size in range(HAND - len(given), 0, -1):
        sets = combinations(sorted(drawn), size)
        legal = [kept for kept in sets if not first_clash(given, kept)]
        if legal:
            most = max(map(_forced, legal))
            return [kept for kept in dict.fromkeys(legal) if _forced(kept) == most]
    return [()]


def complete(given: Cards, kept: Cards) -> bool:
    return len(given) + len(kept) >= HAND


def stuck(hand: Cards, left: Iterable[str]) -> bool:
    """Whether none of the cards left could join a hand. The built-in deck is never so thin."""
    return all(first_clash(hand, [card]) for card in left)


def why_not(given: Cards, drawn: Cards, kept: Cards) -> Refusal | None:
    """Why these drawn cards cannot be kept as the hand."""
    if refusal := first_clash(given, kept):
        return refusal
    if not set(kept) <= set(drawn) or len(given) + len(kept) != HAND:
        return NOT_A_HAND
    best = best_sets(given, drawn)
    if tuple(sorted(kept)) in best:
        return None
    owed = min(
        ([card for card in each if CHARACTERS[card].forced and card not in kept] for each in best),
        key=len,
    )
    verb = "is forced: you must keep it" if len(owed) == 1 else "are forced: you must keep them"
    return Refusal("draft.forced", f"{listed(map(title_of, owed))} {verb}.")


def without(cards: Cards, taken: Cards) -> Cards:
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)


def character(cards: Cards) -> str:
    """'Lazy Nurse and Army Officer'."""
    adjectives = [title_of(card) for card in cards if CHARACTERS[card].adjective]
    nouns = [title_of(card) for card in cards if not CHARACTERS[card].adjective]
    return f"{', '.join(adjectives)} {listed(nouns) or 'Shopper'}".strip()


def full_stop(text: str) -> str:
    """One title ends in a full stop already."""
    return text.removesuffix(".") + "."


def _forced(cards: Cards) -> int:
    return sum([CHARACTERS[card].forced for card in cards])
