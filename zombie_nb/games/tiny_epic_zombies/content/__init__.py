"""All that a pack may change."""

from zombie_nb.engine.content import read_content

CONTENT = read_content(
    __package__,
    "numbers.toml",
    "effects.toml",
    "cards.toml",
    "players.toml",
    "stores.toml",
    "objectives.toml",
)
