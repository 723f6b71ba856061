"""What each card and room does. Importing a module attaches its powers to the hooks."""

from zombie_nb.games.tiny_epic_zombies.powers import abilities, cards, horde, humans, weapons

__all__ = ["abilities", "cards", "horde", "humans", "weapons"]
