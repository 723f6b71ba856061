"""Search in a player's own words.

Stems, synonyms, compounds and weights all go into an `Index`, which is plain data. To answer a
question is only to look its words up and add, so that is all that the static site's script does.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import log
from typing import NamedTuple

from zombie_nb.engine.rules import read_data

_DATA = read_data(__package__, "search.toml")
_FILLER = frozenset(_DATA["filler"].split())
# How much a word counts in each part of a document. A long title's words count for less.
_TITLE, _ID, _KEYWORD, _TEXT = 5.0, 1.5, 2.5, 1.0
#: As in BM25: the lower this is, the more a match of every word beats dwelling on one.
_SATURATION = 1.5
#: What a synonym counts, beside the word itself.
_SYNONYM = 0.8
#: A main rule comes before a detail that matches as well.
_MAIN = 1.15
#: Words that have fewer letters than this in common are not taken for each other.
_SHORTEST_SLIP = 4

#: How much each stem counts in each document that has it, by the document's number.
_Counts = dict[str, dict[int, float]]


class Document(NamedTuple):
    title: str
    id: str
    keywords: str
    text: str
    main: bool


@dataclass(frozen=True)
class Index:
    #: Each spelling's stems: none for a filler word, and two for words run together.
    words: dict[str, list[str]]
    #: The stems of the words that are spelt so, whole or with a letter left out.
    slips: dict[str, list[str]]
    #: What each stem is worth to each document, in whole numbers so that sums are exact.
    worths: dict[str, dict[int, int]]

    def scores(self, question: str) -> Counter[int] | None:
        """The score of each document that matches, by its number. None if nothing is asked."""
        words = _split(question)
        asked: list[list[str]] = []
        while words:
            word = words.pop(0)
            if words and word + words[0] in self.words:
                word += words.pop(0)
            asked += [[s] for s in self.words[word]] if word in self.words else [self._guess(word)]
        scores = Counter[int]()
        for stems in asked:
            best = Counter[int]()
            for stem in stems:
                best |= Counter(self.worths[stem])
            scores += best
        return scores if asked else None

    def _guess(self, word: str) -> list[str]:
        """The stems of the words that this one begins, or else of those that it nearly is."""
        begun = [stems for known, stems in self.words.items() if known.startswith(word) and stems]
        near = [stem for slip in _slips(word) for stem in self.slips.get(slip, [])]
        return [stems[0] for stems in begun] or near


def index(documents: Sequence[Document], synonyms: Iterable[tuple[str, str]]) -> Index:
    """`synonyms` are added to those of `search.toml`, and have their form."""
    counts = _counts(documents)
    written = [_split(part) for d in documents for part in (d.title, d.id, d.keywords, d.text)]
    words = {word: _stems(word) for part in written for word in part}
    words |= _add_synonyms(counts, [*_DATA["synonyms"].items(), *synonyms])
    slips = defaultdict(list)
    for word, stems in (_joined(_split(d.title) for d in documents) | words).items():
        for slip in dict.fromkeys(_slips(word)):
            if stems and len(slip) >= _SHORTEST_SLIP:
                slips[slip].append(stems[0])
    inflected = {form: [stem] for stem in counts for form in _inflections(stem)}
    words |= {word: [] for word in sorted(_FILLER)}
    worths = {stem: _worths(row, documents) for stem, row in counts.items()}
    return Index(_joined(written) | inflected | words, dict(slips), worths)


def _split(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"['\u2019]", "", text.lower()))


@lru_cache(maxsize=5000)
def _stem(word: str) -> str:
    # It loads every language that it has, which a guide need not wait for until it is searched.
    import snowballstemmer

    return str(snowballstemmer.stemmer("english").stemWord(word))


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in _split(text) if word not in _FILLER]


def _inflections(stem: str) -> Iterator[str]:
    """Forms that a question may have though no document does. Those that aren't words are idle."""
    if len(stem) > 2:
        plain, root = re.sub("i$", "y", stem), stem.removesuffix("e")
        yield from (plain, re.sub("i$", "ie", stem) + "s", root + "ed")
        yield plain.removesuffix("e") + "ing"
    if re.fullmatch("[^aeiou]+[aeiou][bdgmnpt]", stem):
        yield from (stem + stem[-1] + ending for ending in ("ed", "ing"))


def _slips(word: str) -> Iterator[str]:
    """Two words that share one of these differ by a letter added, changed or moved."""
    yield word
    yield from (word[:n] + word[n + 1 :] for n in range(1, len(word)))


def _joined(texts: Iterable[list[str]]) -> dict[str, list[str]]:
    """Each two neighbours as one word, such as "pinup"."""
    pairs = (pair for words in texts for pair in pairwise(words))
    return {a + b: _stems(f"{a} {b}") for a, b in pairs if _FILLER.isdisjoint((a, b))}


def _counts(documents: Sequence[Document]) -> _Counts:
    counts: _Counts = defaultdict(lambda: defaultdict(float))
    for n, (title, id, keywords, text, _) in enumerate(documents):
        share = _TITLE / max(len(_stems(title)), 1) ** 0.5
        for part, weight in (title, share), (id, _ID), (keywords, _KEYWORD), (text, _TEXT):
            for stem in _stems(part):
                counts[stem][n] += weight
    return counts


def _add_synonyms(counts: _Counts, synonyms: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    """Count each synonym wherever its words are. Returns the spellings that this makes known."""
    # All are found before any is added, so that a synonym's own synonyms don't follow.
    found = [(_with_all(counts, _stems(phrase)), others) for phrase, others in synonyms]
    words = {}
    for row, others in found:
        for other in others.split() if row else ():
            word = "".join(_split(other))
            words[word], own = [_stem(word)], counts[_stem(word)]
            own |= {n: own.get(n, 0) + count * _SYNONYM for n, count in row.items()}
    return words


def _with_all(counts: _Counts, stems: list[str]) -> dict[int, float]:
    rows = [counts.get(stem, {}) for stem in stems]
    return {n: least for n in rows[0] if (least := min(row.get(n, 0) for row in rows))}


def _worths(row: dict[int, float], documents: Sequence[Document]) -> dict[int, int]:
    """More where a stem counts more, and more if few documents have it."""
    most = 100 * log(1 + len(documents) / len(row))
    return {
        n: round(most * count / (count + _SATURATION) * (_MAIN if documents[n].main else 1))
        for n, count in row.items()
    }
