"""Whether the person at this page is the teacher.

A `zombie-nb` server tells each kernel whether its browser has given the teacher's key. Anywhere
else people can run code, so there is no key, and each is the teacher of the classes that they open.
"""

import os

from zombie_nb.engine.errors import ZombieError

KEY_VARIABLE = "ZOMBIE_NB_TEACHER"
GIVEN, NOT_GIVEN = "1", "0"
NEEDS_KEY = (
    "Only the teacher can do that. If that is you, open any of the teacher's pages, "
    "type the teacher's key, and reload this page."
)


def has_key() -> bool:
    return os.environ.get(KEY_VARIABLE) == GIVEN


def lacks_key() -> bool:
    return os.environ.get(KEY_VARIABLE) == NOT_GIVEN


def require_teacher() -> None:
    if lacks_key():
        raise ZombieError(NEEDS_KEY)
