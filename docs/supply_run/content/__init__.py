"""What is in the box. A pack may change all of it."""

from zombie_nb.engine.chances import evenly
from zombie_nb.engine.content import read_content
from zombie_nb.engine.rules import read_rules

CONTENT = read_content(__package__, "parts.toml")
WAKES_ON: int = CONTENT["numbers"]["wakes_on"]
NOISE = evenly(sorted(CONTENT["dice"]["noise"]))
CARDS = CONTENT["cards"]
DECK = {id: card["copies"] for id, card in CARDS.items()}
RULES = read_rules(__package__, CONTENT, deck=sum(DECK.values()))
