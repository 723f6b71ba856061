"""The teacher's pack: as the files of a static site, and as the pages of their notebooks."""

from collections.abc import Iterable

from markupsafe import Markup

from zombie_nb.drawing.html import download, tag
from zombie_nb.engine.rounding import half_up
from zombie_nb.probability.spreadsheet import csv_text
from zombie_nb.teaching import lessons
from zombie_nb.teaching.lessons import ENTRIES, LEVELS, paper
from zombie_nb.teaching.lessons.parts import Entry, Lesson
from zombie_nb.teaching.lessons.trials import outcomes
from zombie_nb.teaching.printing import paper_style

CSV_TRIALS = 1000

_LINK = Markup('<a href="{}" target="_self">{}</a>')
_DOCUMENT = Markup(
    '<!doctype html><html lang="en"><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width, initial-scale=1"><title>{}</title>'
    '<body class="znb-site">{}</body></html>'
)


def pages() -> dict[str, str]:
    """Each file's name and text. They link only to each other."""
    site = {"index.html": _document("Probability lessons: for the teacher", _index("html"))}
    for entry in ENTRIES:
        lesson = lessons.lesson(entry.name)
        handouts = _handouts(lesson)
        links = [_LINK.format(name, label) for name, label, _ in handouts]
        guide = paper.guide(
            lesson, Markup().join([*links, _LINK.format("index.html", "All lessons")])
        )
        site[f"{entry.stem}.html"] = _document(f"Teacher's guide: {entry.title}", guide)
        site |= {name: text for name, _, text in handouts}
    return site


def guide(name: str) -> str:
    """A lesson's guide for a notebook, with its files in its links: Voila can serve no others."""
    lesson = lessons.lesson(name)
    links = [
        _LINK.format(f"class.ipynb?lesson={name}", "Open a class"),
        _LINK.format(f"../probability/{lesson.entry.stem}.ipynb", "The pupils' page"),
    ]
    for file, label, text in _handouts(lesson):
        kind = file.rpartition(".")[2]
        links.append(download(file, f"text/{kind};charset=utf-8", text, label))
    return styled(paper.guide(lesson, Markup().join(links)))


def index() -> str:
    """The lessons by level and by concept, for a notebook."""
    return styled(_index("ipynb"))


def trials_csv(lesson: Lesson, trials: int = CSV_TRIALS, seed: int = paper.SEED) -> str:
    quantity, total = lesson.quantity, 0
    so_far = "share so far" if quantity.share else "mean so far"
    rows: list[list[object]] = [["trial", "outcome", quantity.counts, so_far]]
    for number, outcome in zip(range(1, trials + 1), outcomes(quantity, seed), strict=False):
        total += (score := int(quantity.score(outcome)))
        rows.append([number, outcome, score, str(half_up(total / number, 4))])
    return csv_text(rows)


def _handouts(lesson: Lesson) -> list[tuple[str, str, str]]:
    """Each file's name, the words of its link, and its text."""
    entry = lesson.entry
    sheet = _document(f"Worksheet: {entry.title}", paper.worksheet(lesson))
    return [
        (f"{entry.stem}-worksheet.html", "Worksheet to print", sheet),
        (f"{entry.stem}-trials.csv", f"{CSV_TRIALS:,} trials as CSV", trials_csv(lesson)),
    ]


def _index(suffix: str) -> Markup:
    def link(entry: Entry) -> Markup:
        return _LINK.format(f"{entry.stem}.{suffix}", f"{entry.number}. {entry.title}")

    def links(entries: Iterable[Entry]) -> Markup:
        return Markup("<br>").join(map(link, entries))

    concepts = sorted({concept for entry in ENTRIES for concept in entry.concepts})
    by_concept = (
        (each, links(entry for entry in ENTRIES if each in entry.concepts)) for each in concepts
    )
    by_level = (
        (level, link(entry), ", ".join(entry.concepts), entry.game)
        for level in LEVELS
        for entry in ENTRIES
        if entry.level == level
    )
    return tag(
        "article",
        "znb-pack znb-paper",
        tag("h1", "", "Probability lessons: for the teacher"),
        tag(
            "p",
            "",
            "Each lesson takes 50 minutes and stands alone. Its guide has timings, the key, the "
            "wrong answers to expect, an exit question, a worksheet and trials as CSV.",
        ),
        tag("h2", "", "By level"),
        paper.table(("Level", "Lesson", "Concepts", "Game"), by_level),
        tag("h2", "", "By concept"),
        paper.table(("Concept", "Lessons"), by_concept),
    )


def styled(body: Markup) -> str:
    return str(tag("style", "", paper_style("lessons/pack.css")) + body)


def _document(title: str, body: Markup) -> str:
    return str(_DOCUMENT.format(title, Markup(styled(body))))
