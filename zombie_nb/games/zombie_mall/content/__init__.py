"""What a pack may change."""

from zombie_nb.engine.content import read_content

CONTENT = read_content(__package__, "numbers.toml", "characters.toml", "loot.toml", "tiles.toml")
