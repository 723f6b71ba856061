"""A board as plain shapes and hotspots, and the painters that put it on a page."""
