"""The teacher's guides, which a pupil's browser is not given while their class is on."""

from contextlib import closing, suppress

from zombie_nb.drawing.html import tag
from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing import links
from zombie_nb.sharing.classes.store import LESSON_HOURS, Classes
from zombie_nb.teaching.lessons import pack

NOT_FOR_PUPILS = (
    "This browser is a pupil's in a class, so the teacher's pages are shut. They open when that "
    f"class ends, or {LESSON_HOURS} hours after its last work here."
)


def teachers_guide(name: str) -> str:
    return pack.styled(tag("p", "znb-pack", NOT_FOR_PUPILS)) if _is_pupil() else pack.guide(name)


def _is_pupil() -> bool:
    if links.visitor():
        # Where the data folder cannot be used there is no class.
        with suppress(ZombieError), closing(Classes()) as classes:
            return classes.attending() is not None
    return False
