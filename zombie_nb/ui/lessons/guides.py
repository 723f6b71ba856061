"""The teacher's guides, which have the answers."""

from contextlib import closing, suppress

from zombie_nb.drawing.html import Html
from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing import links
from zombie_nb.sharing.classes import rights
from zombie_nb.sharing.classes.store import Class, Classes
from zombie_nb.teaching.lessons import pack
from zombie_nb.teaching.lessons.library import Entry, find


def teachers_guide(name: str | None = None) -> Html:
    """The key of the lesson with this id, or of the one that the page's address names."""
    entry = find(name) if name else None
    try:
        rights.require_teacher()
        entry = entry or find(links.parameter("lesson") or "")
        if found := _holding_back(entry):
            raise ZombieError(
                f"You are a pupil in class {found.code}, so this guide stays shut until your "
                "teacher shows the answer, or ends the class."
            )
        return Html(pack.guide(entry.name))
    except ZombieError as refusal:
        return Html(pack.refusal(str(refusal)))


def teachers_index() -> Html:
    return Html(pack.index())


def _holding_back(entry: Entry) -> Class | None:
    """A hub has no teacher's key, so this is all that stops a pupil's stray click there."""
    # Where the data folder cannot be used there is no class.
    with suppress(ZombieError), closing(Classes()) as classes:
        found = classes.last_in(entry)
        if found and not found.revealed and found not in classes.mine(entry):
            return found
    return None
