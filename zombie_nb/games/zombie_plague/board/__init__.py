"""The board and the panels, drawn from a view."""
