"""What a pupil tells their teacher, besides their work: each answer that they try, and a reason."""

import unicodedata
from collections.abc import Iterable

from zombie_nb.engine.errors import ZombieError
from zombie_nb.sharing.classes.file import ClassFile

LONGEST_REASON = 140
#: Some scripts and emoji need these. Any other unseen character could reorder or break a line.
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


class Seat:
    def __init__(self, classes: ClassFile, code: str, tag: int) -> None:
        self._data, self._whose = classes.data, (code, tag)

    def note_tries(self, tries: Iterable[tuple[int, str]]) -> None:
        """Each is a check's place and an answer. The same again is not another try."""
        for place, text in tries:
            self._data.write(
                "INSERT INTO tries (class, tag, place, first, latest) VALUES (?1, ?2, ?3, ?4, ?4) "
                "ON CONFLICT (class, tag, place) DO UPDATE SET latest = ?4, made = made + 1 "
                "WHERE latest != ?4",
                *(*self._whose, place, text),
            )

    @property
    def reason(self) -> str:
        rows = self._data.read(
            "SELECT CAST(reason AS TEXT) FROM reasons WHERE class = ? AND tag = ?", *self._whose
        )
        return str(rows[0][0]) if rows else ""

    def give_reason(self, line: str) -> None:
        """New words leave the projector until the teacher has read and picked them too."""
        self._data.write(
            "INSERT INTO reasons (class, tag, reason) VALUES (?1, ?2, ?3) "
            "ON CONFLICT (class, tag) DO UPDATE SET reason = ?3, picked = NULL WHERE reason != ?3",
            *(*self._whose, line),
        )


def one_line(typed: str) -> str:
    if len(typed.strip()) > LONGEST_REASON:
        raise ZombieError(
            f"A reason has up to {LONGEST_REASON} characters, and this has "
            f"{len(typed.strip()):,}. Make it shorter."
        )
    line = " ".join("".join(filter(_belongs, typed)).split())
    if not line.strip(f" {_JOINERS}"):
        raise ZombieError("It is empty. Say in a few words why you think so.")
    return line


def _belongs(each: str) -> bool:
    unseen = unicodedata.category(each) in ("Cc", "Cf", "Cs")
    return not unseen or each.isspace() or each in _JOINERS
