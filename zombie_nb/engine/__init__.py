"""Prompts, steps, decks, events, history and saves. Knows no game and no widget."""
