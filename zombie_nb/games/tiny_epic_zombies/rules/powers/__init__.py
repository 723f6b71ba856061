"""What each effect does. Importing a module attaches its effects to the hooks."""

from . import abilities, aids, blows, hindrances, knacks, weapons

__all__ = ["abilities", "aids", "blows", "hindrances", "knacks", "weapons"]
