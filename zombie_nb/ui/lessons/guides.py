"""The teacher's guides, which a pupil is not given while their class is on."""

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.classes.store import refuse_pupils
from zombie_nb.teaching.lessons import find, pack


def teachers_guide(name: str) -> str:
    entry = find(name)
    try:
        refuse_pupils(entry)
    except ZombieError as refusal:
        return pack.refusal(str(refusal))
    return pack.guide(name)
