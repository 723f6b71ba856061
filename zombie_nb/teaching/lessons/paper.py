"""The teacher's guide and the pupil's worksheet, as HTML."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from markupsafe import Markup

from zombie_nb.drawing import svg
from zombie_nb.drawing.html import tag
from zombie_nb.engine.words import listed
from zombie_nb.teaching.lessons.numbers import both, rounded
from zombie_nb.teaching.lessons.parts import Check, Lesson
from zombie_nb.teaching.lessons.progress import exactly
from zombie_nb.teaching.lessons.trials import GOALS

#: For the pictures that have dice in them, so that every copy of a guide is the same.
SEED = 1


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> Markup:
    top = tag("tr", "", *(Markup('<th scope="col">{}</th>').format(head) for head in heads))
    body = (tag("tr", "", *(tag("td", "", each) for each in row)) for row in rows)
    return tag("table", "", tag("thead", "", top), tag("tbody", "", *body))


def _section(title: str, *parts: str) -> Markup:
    """Plain text becomes a paragraph."""
    blocks = (each if isinstance(each, Markup) else tag("p", "", each) for each in parts)
    return tag("section", "", tag("h2", "", title), *blocks)


def _board(lesson: Lesson) -> Markup:
    stage = lesson.stage
    return tag("figure", "", svg.picture(stage.draw(stage.opening), stage.about))


def timings(lesson: Lesson) -> list[tuple[int, str, str]]:
    """The minutes, the part, and what the teacher does."""
    games, (few, more, most) = 6 * lesson.whole_games, GOALS
    parts = [
        (4, "Dilemma", f"Project the class page, and let pupils join. Vote: {_either(lesson)}."),
        (4, "Predict", "Everyone records a number, alone. When all have, turn to Results."),
        (8, "Real dice", f"{lesson.by_hand} Pupils enter their count under Try it."),
        (
            6,
            "Try it",
            f"Step through one trial, then run to {few}. Neighbours compare, go on to {more:,} "
            f"and {most:,}, and compare again.",
        ),
        (
            12 - games // 2,
            "Exact",
            "Do the worksheet's working. Then press Show the answer, which opens the rest of the "
            "lesson for everyone. Ask who changed their mind, and why.",
        ),
        (6 - games // 2, "Change", f"Predict and reveal each setting. {lesson.change.moral}"),
        (6, "Check", "Three questions, marked on the page. Listen for the wrong answers below."),
        (games, "Whole games", "Play one batch, then another. Watch the intervals shrink."),
        (4, "Exit question", "On paper, with screens shut."),
    ]
    return [part for part in parts if part[0]]


def _either(lesson: Lesson) -> str:
    return listed((f"“{each}”" for each in lesson.choices), "or")


def _wrong(traps: Mapping[Fraction, str], share: bool) -> Markup:
    return Markup().join(
        tag("p", "", tag("b", "", both(value, share)), " ", text) for value, text in traps.items()
    )


def _right(check: Check) -> str:
    figures = [rounded(each, check.most == 1) for each in check.also]
    others = listed((each for each in figures if each not in check.key), "or")
    return check.key + f" Also right, from rounded figures: {others}." * bool(others)


def _marking(checks: Iterable[Check]) -> Markup:
    rows = ((each.ask, _right(each), _wrong(each.traps, each.most == 1)) for each in checks)
    return table(("Question", "Answer", "Wrong answers to expect"), rows)


def guide(lesson: Lesson, links: Markup) -> Markup:
    entry, quantity, change = lesson.entry, lesson.quantity, lesson.change
    figures = (
        tag("figure", "", each.svg(), tag("figcaption", "", each.text))
        for each in lesson.figures(SEED)
    )
    timed = ((f"{minutes}\N{NO-BREAK SPACE}min", *rest) for minutes, *rest in timings(lesson))
    settings = ((name, exactly(each)) for name, each in change.settings.items())
    return tag(
        "article",
        "znb-pack znb-paper",
        tag("h1", "", f"Lesson {entry.number}: {entry.title}"),
        tag(
            "p",
            "",
            tag("b", "", "For the teacher. "),
            f"{entry.level}. {', '.join(entry.concepts)}.",
        ),
        tag("p", "znb-links", links),
        _section(
            "Before the lesson",
            f"The class needs: {lesson.needs} A screen for each pupil or pair.",
            f"Nobody needs to know {entry.game}. No page asks for a name.",
            "If pupils cannot join your class, as on Binder, collect the code under each one's "
            "picture, or their counts, and add them by hand. Their own pages then show the answer "
            "as soon as they have predicted, so ask them to stop at Try it.",
        ),
        _section("The dilemma", _board(lesson), lesson.dilemma, f"Pupils predict: {lesson.ask}"),
        _section("50 minutes", table(("Time", "Part", "What happens"), timed)),
        _section(
            "The key",
            tag("p", "znb-key", exactly(quantity)),
            f"{lesson.working}. This assumes {lesson.assumes}.",
            lesson.verdict,
            *figures,
        ),
        _section(
            "Wrong predictions to expect",
            f"The usual mistake: “{lesson.mistake}”",
            _wrong(lesson.traps, quantity.share),
        ),
        _section(
            "Change the rule",
            change.ask,
            table((change.control, "Exactly"), settings),
            change.moral,
        ),
        _section("Check yourself", _marking(lesson.checks)),
        _section("Exit question", _marking([lesson.exit])),
    )


def worksheet(lesson: Lesson) -> Markup:
    """It holds no answer, and no link to one."""

    def blank(text: str) -> Markup:
        return tag("p", "znb-blank", text)

    def numbered(items: Iterable[Markup | str]) -> Markup:
        return tag("ol", "", *(tag("li", "", each) for each in items))

    entry, change, share = lesson.entry, lesson.change, lesson.quantity.share
    heads = "", "Trials", *(("Count", "Count / trials") if share else ("Total", "Total / trials"))
    sources = "Our dice", "The whole class", *(f"Computer, {goal:,}" for goal in GOALS)
    others = [name for name, each in change.settings.items() if each is not lesson.quantity]
    return tag(
        "article",
        "znb-pack znb-worksheet",
        tag("h1", "", f"Lesson {entry.number}: {entry.title}"),
        _section(
            "1 The dilemma",
            _board(lesson),
            lesson.dilemma,
            f"Circle one: {_either(lesson)}.",
        ),
        _section(
            "2 Predict", blank(lesson.ask), tag("p", "znb-blank znb-long", "I think so because")
        ),
        _section(
            "3 Try it", lesson.by_hand, table(heads, ((each, "", "", "") for each in sources))
        ),
        _section(
            "4 Work it out",
            numbered(lesson.on_paper),
            tag("div", "znb-space"),
            blank("The exact answer is"),
        ),
        _section(
            "5 Change the rule",
            change.ask,
            table(
                (change.control, "My prediction", "Exactly"), ((each, "", "") for each in others)
            ),
        ),
        _section("6 Check yourself", numbered(blank(each.ask) for each in lesson.checks)),
        _section("Exit question", blank(lesson.exit.ask)),
    )
