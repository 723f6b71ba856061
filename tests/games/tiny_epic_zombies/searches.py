"""Questions in a player's words, each with the rule that answers it."""

SEARCHES = {
    "out of ammo": "track.meet",
    "tie": "spawn.bleeding",
    "can I shoot through a wall": "kill.ranged",
    "can I shoot through a window": "kill.ranged",
    "can I move diagonally?": "move.adjacent",
    "do I have to use all my moves": "turn.moves",
    "what happens when I die": "eaten.survivor",
    "we ran out of zombie figures": "spawn.bleeding",
    "the store is full": "spawn.overflow",
    "a zombie spawns on top of me": "spawn.overrun",
    "can I give my friend a weapon": "collect.drop",
    "how many weapons can I hold": "collect.cards",
    "how do I reload": "ability.ammo",
    "how do we fix the barricade": "room.supplies",
    "the deck is empty": "end.deck",
    "can I miss": "kill.melee",
    "pick up an item with zombies around": "room.clear",
    "make it harder": "auto.setup",
    "who goes first": "setup.first",
    "chains": "card.chainsaw",
}
