"""The setup checklist and the one-page player aid."""

from collections.abc import Sequence

from markupsafe import Markup

from zombie_nb.classroom import neutral
from zombie_nb.engine.rules import Rule
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted
from zombie_nb.teaching.guides import BoxOrId, box_for, guide_of
from zombie_nb.templates import Macros, render

_html = Macros("teaching/aid.html")


def called(game: BoxOrId, setup: Setup, mode: str) -> str:
    return counted(setup.players, "player") + (f", {mode}" if len(guide_of(game).modes) > 1 else "")


def aid(game: BoxOrId, setup: Setup, mode: str) -> Markup:
    box, guide = box_for(game), guide_of(game)

    def in_force(ids: Sequence[str]) -> list[Rule]:
        return [box.rules[id] for id in ids if guide.applies(id, setup)]

    sections = {heading: in_force(ids) for heading, ids in guide.aid.items()}
    return _html.aid(box, called(game, setup, mode), in_force(guide.checklist), sections)


def aid_page(game: BoxOrId, setup: Setup, mode: str, links: str = "") -> str:
    """A file of its own, to print."""
    sheet = neutral(aid(game, setup, mode))
    return render("teaching/aid_page.html", box=box_for(game), aid=sheet, links=links)
