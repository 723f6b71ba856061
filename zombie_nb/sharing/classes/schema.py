"""The tables of `classes.sqlite`, version by version."""

_CLASS = "class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE"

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
    (
        # `calls` counts the times that all were brought to the part `called`. `seen` stays set when
        # the answer is hidden again, and `changed` is when the teacher last changed any of this.
        f"""CREATE TABLE rooms (
            {_CLASS} PRIMARY KEY, paused INTEGER NOT NULL DEFAULT 0, last INTEGER,
            called INTEGER, calls INTEGER NOT NULL DEFAULT 0, seen INTEGER NOT NULL DEFAULT 0,
            changed REAL NOT NULL DEFAULT 0)""",
        # Each pupil's work as it stood when the answer was first shown.
        f"CREATE TABLE before_answer ({_CLASS}, work TEXT NOT NULL)",
        f"""CREATE TABLE tries (
            {_CLASS}, tag INTEGER NOT NULL, place INTEGER NOT NULL, first TEXT NOT NULL,
            latest TEXT NOT NULL, made INTEGER NOT NULL DEFAULT 1,
            PRIMARY KEY (class, tag, place))""",
        # `picked` is when the teacher picked it, if they have.
        f"""CREATE TABLE reasons (
            {_CLASS}, tag INTEGER NOT NULL, reason TEXT NOT NULL, picked REAL,
            PRIMARY KEY (class, tag))""",
        # `trusted` is the counts that the teacher has let stand, although they are doubtful.
        f"""CREATE TABLE rulings (
            {_CLASS}, pupil TEXT NOT NULL, hidden INTEGER NOT NULL DEFAULT 0, trusted TEXT,
            PRIMARY KEY (class, pupil))""",
        "INSERT INTO rooms (class, seen) SELECT code, 1 FROM classes WHERE revealed = 1",
        "INSERT INTO before_answer SELECT class, work FROM pupils JOIN rooms USING (class)",
    ),
)
