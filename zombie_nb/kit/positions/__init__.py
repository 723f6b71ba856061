"""Positions that are set up by hand, in the words of each game's `positions` module."""
