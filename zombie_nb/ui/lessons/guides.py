"""The teacher's guides, which have the answers."""

from zombie_nb.drawing.html import Html
from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing import links
from zombie_nb.sharing.classes import rights
from zombie_nb.sharing.classes.store import refuse_pupils
from zombie_nb.teaching.lessons import pack
from zombie_nb.teaching.lessons.library import find


def teachers_guide(name: str | None = None) -> Html:
    """The key of the lesson with this id, or of the one that the page's address names."""
    entry = find(name) if name else None
    try:
        rights.require_teacher()
        entry = entry or find(links.parameter("lesson") or "")
        refuse_pupils(entry)
        return Html(pack.guide(entry.name))
    except ZombieError as refusal:
        return Html(pack.refusal(str(refusal)))


def teachers_index() -> Html:
    return Html(pack.index())
