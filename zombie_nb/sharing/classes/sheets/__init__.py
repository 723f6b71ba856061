"""Results that a teacher pastes or uploads, read into a draft that they check and correct."""

from charset_normalizer import from_bytes

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.classes.sheets.draft import Draft
from zombie_nb.sharing.classes.sheets.grid import split
from zombie_nb.teaching.lessons.parts import Plan

MOST_CHARACTERS = 200_000


def read_upload(data: bytes, name: str, lesson: Plan, trials_each: str = "") -> Draft:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ZombieError(f"{name} is a workbook. Save it as CSV, or paste its columns here.")
    if (text := from_bytes(data).best()) is None:
        raise ZombieError(f"{name} is not a text file. Save it as CSV, or paste its columns here.")
    return read_sheet(str(text), lesson, trials_each)


def read_sheet(text: str, lesson: Plan, trials_each: str = "") -> Draft:
    """`trials_each` is for counts that come without their trials."""
    if len(text) > MOST_CHARACTERS:
        raise ZombieError(
            f"That is over the limit of {MOST_CHARACTERS:,} characters. Give only this lesson's "
            "results."
        )
    return Draft(split(text), lesson, trials_each)
