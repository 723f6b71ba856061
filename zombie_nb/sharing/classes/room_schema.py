"""What a teacher needs to run the room. A pupil is known here by the tag in their work."""

_CLASS = "class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE"

ROOM = (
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
        latest TEXT NOT NULL, made INTEGER NOT NULL DEFAULT 1, PRIMARY KEY (class, tag, place))""",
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
)
