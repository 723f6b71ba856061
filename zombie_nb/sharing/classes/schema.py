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
    # Classes get names, and a teacher may have several for a lesson. SQLite drops a constraint
    # only with its table, and that deletes the rows that refer to it, so they are put by.
    (
        "CREATE TABLE old_classes AS SELECT * FROM classes",
        "CREATE TABLE old_pupils AS SELECT * FROM pupils",
        "CREATE TABLE old_handed_in AS SELECT * FROM handed_in",
        "DELETE FROM pupils",
        "DELETE FROM handed_in",
        "DROP TABLE classes",
        """CREATE TABLE classes (
            code TEXT PRIMARY KEY, lesson INTEGER NOT NULL, teacher TEXT NOT NULL,
            revealed INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0,
            used REAL NOT NULL, name TEXT NOT NULL DEFAULT '')""",
        "INSERT INTO classes SELECT *, '' FROM old_classes",
        "INSERT INTO pupils SELECT * FROM old_pupils WHERE class IN (SELECT code FROM classes)",
        """INSERT INTO handed_in
            SELECT * FROM old_handed_in WHERE class IN (SELECT code FROM classes)""",
        "DROP TABLE old_classes",
        "DROP TABLE old_pupils",
        "DROP TABLE old_handed_in",
    ),
    ROOM,
)
