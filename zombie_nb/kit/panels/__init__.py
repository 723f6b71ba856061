"""The panels beside a board: `parts` states one as plain data, and `painter` lays it out."""
