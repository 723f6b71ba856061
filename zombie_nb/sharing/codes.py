"""Short codes to read out across a room, and keys that cannot be guessed."""

import secrets
import unicodedata

#: No vowels, so that no code spells a word, and no two that look alike.
ALPHABET = "23456789BCDFHJKMNPQRTVWX"
_MISREAD = str.maketrans("ZSGU", "256V")


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def tidy_code(typed: str) -> str:
    """A code as it was meant, whatever its case, spacing, dashes, accents and look-alikes."""
    plain = unicodedata.normalize("NFKD", typed[:100]).upper()
    return "".join(filter(str.isalnum, plain)).translate(_MISREAD)


def new_key() -> str:
    return secrets.token_hex(16)
