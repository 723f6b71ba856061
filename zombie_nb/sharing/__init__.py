"""What pages on one server share, in SQLite: tables, classes and games to continue."""
