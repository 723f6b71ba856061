"""What a teacher needs to run the room."""

ROOM: tuple[str, ...] = ()
