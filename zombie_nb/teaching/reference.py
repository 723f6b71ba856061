"""The rule reference and its search, from the same rules that the log cites."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from zombie_nb import classroom
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.guides.pages import Page
from zombie_nb.teaching.guides import BoxOrId, box_for, guide_of, modes_of, page_showing, page_with
from zombie_nb.teaching.search import Document, Index, index


@dataclass(frozen=True)
class Entry:
    """A rule, or a card, whose `rule` is then empty."""

    title: str
    text: str
    source: str
    rule: str = ""
    keywords: str = ""
    #: Whether the player aid has it.
    main: bool = False

    @property
    def name(self) -> str:
        return self.rule or self.title

    def example(self, pages: tuple[Page, ...]) -> Page | None:
        """Where "Show me" leads."""
        if self.source == "pack":  # the pages play the built-in game, and would contradict it
            return None
        return page_showing(pages, self.rule) if self.rule else page_with(pages, self.title)


def entries(game: BoxOrId, setup: Setup) -> list[Entry]:
    """The rules in force, in the order of play, then the cards."""
    guide = guide_of(game)
    aid = set(chain(*guide.aid.values()))
    rules = [
        Entry(rule.title, rule.text, rule.source, id, guide.keywords.get(id, ""), id in aid)
        for id, rule in box_for(game).rules.items()
        if guide.applies(id, setup)
    ]
    cards = (Entry(card.title, card.text, card.source) for card in guide.cards(setup))
    return rules + list(dict.fromkeys(cards))


def every_entry(game: BoxOrId) -> list[Entry]:
    """Those of every player count and mode."""
    box = box_for(game)
    setups = (setup for players in box.players for setup in modes_of(box, players).values())
    every = dict.fromkeys(each for setup in setups for each in entries(box, setup))
    order = {id: n for n, id in enumerate(box.rules)}
    return sorted(every, key=lambda each: order.get(each.rule, len(order)))


def index_of(listed: Sequence[Entry]) -> Index:
    """Of the words as they are shown. In a classroom the box's own labels still find them."""
    neutral = classroom.neutral
    documents = (
        Document(neutral(e.title), e.rule, e.keywords, neutral(e.text), e.main) for e in listed
    )
    labels = classroom.labels() if classroom.is_on() else {}
    return index([*documents], [(new, old.replace(" ", "-")) for old, new in labels.items()])


class Reference:
    """What is in force in one setup. It ranks over the whole game, as the static site does."""

    def __init__(self, game: BoxOrId, setup: Setup) -> None:
        self._game, self._entries = game, entries(game, setup)

    @cached_property
    def _indexed(self) -> tuple[list[Entry], Index]:
        every = list(dict.fromkeys(every_entry(self._game) + self._entries))
        return every, index_of(every)

    def search(self, question: str) -> list[Entry]:
        """The entries that match, best first. With no question, all of them."""
        if not question:
            return self._entries
        every, words = self._indexed
        if (scores := words.scores(question)) is None:
            return self._entries
        ranked = (every[n] for n in sorted(scores, key=lambda n: (-scores[n], n)))
        return [each for each in ranked if each in self._entries]
