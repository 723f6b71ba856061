"""The tables of `classes.sqlite`, version by version."""

from zombie_nb.sharing.classes.room_schema import ROOM

MIGRATIONS = (
    (
        """CREATE TABLE classes (
            code TEXT PRIMARY KEY, lesson INTEGER NOT NULL, teacher TEXT NOT NULL,
            revealed INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0,
            used REAL NOT NULL, UNIQUE (teacher, lesson))""",
        """CREATE TABLE pupils (
            class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, visitor TEXT NOT NULL,
            work TEXT NOT NULL, used REAL NOT NULL, PRIMARY KEY (class, visitor))""",
        """CREATE TABLE handed_in (
            id INTEGER PRIMARY KEY, class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
            batch TEXT NOT NULL, work TEXT NOT NULL)""",
        """CREATE TABLE alone (
            visitor TEXT NOT NULL, lesson INTEGER NOT NULL, work TEXT NOT NULL,
            used REAL NOT NULL, PRIMARY KEY (visitor, lesson))""",
    ),
    (
        """CREATE TABLE set_aside (
            visitor TEXT NOT NULL, lesson INTEGER NOT NULL, work TEXT NOT NULL,
            used REAL NOT NULL, PRIMARY KEY (visitor, lesson))""",
    ),
    ROOM,
)
