"""What each card and room does. Importing a module attaches its powers to the hooks."""

from . import abilities, cards, horde, humans, weapons

__all__ = ["abilities", "cards", "horde", "humans", "weapons"]
