"""The setup checklist and the one-page player aid."""

from collections.abc import Sequence

from markupsafe import Markup

from zombie_nb.classroom import neutral
from zombie_nb.drawing.html import source, tag
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted
from zombie_nb.teaching.guides import BoxOrId, box_for, guide_of
from zombie_nb.teaching.printing import paper_style

STYLE = paper_style("aid.css")


def called(game: BoxOrId, setup: Setup, mode: str) -> str:
    return counted(setup.players, "player") + (f", {mode}" if len(guide_of(game).modes) > 1 else "")


def aid(game: BoxOrId, setup: Setup, mode: str) -> Markup:
    box, guide = box_for(game), guide_of(game)

    def section(heading: str, ids: Sequence[str], look: str) -> Markup:
        rules = [box.rules[id] for id in ids if guide.applies(id, setup)]
        items = [
            tag("li", "", tag("b", "", f"{rule.title}. "), rule.text, " ", source(rule.source))
            for rule in rules
        ]
        return tag("h2", "", heading) + tag("ul", look, *items) if items else Markup()

    sections = [section("Setup", guide.checklist, "znb-checklist")]
    sections += (section(heading, ids, "") for heading, ids in guide.aid.items())
    return tag(
        "div",
        "znb-aid znb-paper",
        tag("h1", "", f"{box.full_title}: {called(game, setup, mode)}"),
        tag("p", "", box.primer[0][1]),
        tag("div", "znb-aid-columns", *sections),
        tag("small", "", f"{box.credit} Unofficial. What is marked house is not in the box."),
    )


def aid_page(game: BoxOrId, setup: Setup, mode: str, above: Markup | None = None) -> str:
    """A file of its own, to print."""
    return Markup(
        '<!doctype html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        "<title>{}: player aid</title><style>{}</style>{}{}</html>"
    ).format(box_for(game).title, STYLE, above or "", neutral(aid(game, setup, mode)))
