"""The rule reference and its search, from the same rules that the log cites."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from zombie_nb.classroom import neutral
from zombie_nb.engine.setup import Setup
from zombie_nb.teaching.guides import BoxOrId, box_for, guide_of

#: The static site's search gets these two, so that it splits a question in the same way.
ENDINGS = r"(?<=...)(ing|ed|es|e|s)$"
_FILLER = """a an and any are at be can do does for from get happen happens has have how i if in is
it many me much my of on or that the their there they to we what when where which who with you
your"""
FILLER = frozenset(_FILLER.split())
# How much a word counts in each part of an entry.
_TITLE, _KEYWORD, _TEXT = 3.0, 4.0, 1.0


@dataclass(frozen=True)
class Entry:
    """A rule, or a card, whose `rule` is then empty."""

    title: str
    text: str
    source: str
    rule: str = ""
    keywords: str = ""


def entries(game: BoxOrId, setup: Setup) -> list[Entry]:
    """The rules in force, in the order of play, then the cards."""
    guide = guide_of(game)
    rules = [
        Entry(rule.title, rule.text, rule.source, id, guide.keywords.get(id, ""))
        for id, rule in box_for(game).rules.items()
        if guide.applies(id, setup)
    ]
    cards = (Entry(card.title, card.text, card.source) for card in guide.cards(setup))
    return rules + list(dict.fromkeys(cards))


def stems(text: str) -> list[str]:
    words = re.findall(r"[a-z0-9]+", re.sub(r"['\u2019]s?", "", neutral(text).lower()))
    return [re.sub(ENDINGS, "", word) for word in words if word not in FILLER]


def index(listed: Sequence[Entry]) -> list[dict[str, float]]:
    """What each word is worth to each entry: more in its title, and more if few entries have it."""
    counted = []
    for entry in listed:
        counts: dict[str, float] = {}
        # An entry whose whole title is one word is the one about that word.
        title = _TITLE * (2 if len(stems(entry.title)) == 1 else 1)
        for text, worth in (entry.title, title), (entry.keywords, _KEYWORD), (entry.text, _TEXT):
            for stem in dict.fromkeys(stems(text)):
                counts[stem] = counts.get(stem, 0) + worth
        counted.append(counts)
    spread = Counter(stem for counts in counted for stem in counts)
    # The square root lets an entry with all of a question's words beat one that dwells on one.
    return [
        {stem: round(n**0.5 * log(1 + len(listed) / spread[stem]), 2) for stem, n in counts.items()}
        for counts in counted
    ]


def search(listed: Sequence[Entry], question: str) -> list[Entry]:
    """The entries that match, best first. With no question, all of them."""
    asked = list(dict.fromkeys(stems(question)))
    if not asked:
        return list(listed)
    worths = index(listed)
    known = {stem for worth in worths for stem in worth}
    # A word that is still being typed matches the words that it begins.
    asked += [
        stem for stem in sorted(known) if asked[-1] not in known and stem.startswith(asked[-1])
    ]
    scores = [sum(worth.get(stem, 0) for stem in asked) for worth in worths]
    return [listed[n] for n in sorted(range(len(listed)), key=lambda n: -scores[n]) if scores[n]]
