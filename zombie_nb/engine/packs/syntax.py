"""Reads a pack's text as TOML."""

import tomllib
from typing import Any

from zombie_nb.engine.errors import ZombieError


def parse(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ZombieError(f"{name} is not TOML: {error}.") from None
