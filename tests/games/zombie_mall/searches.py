"""Questions in a player's words, each with the rule that answers it."""

SEARCHES = {
    "tie": "pvp.roll",
    "out of ammo": "base.weapon",
    "can I shoot through a wall": "base.map",
    "can I shoot through a window": "base.shoot",
    "can I move diagonally": "base.map",
    "is 0 a ten": "base.d10",
    "can I use two weapons at once": "base.weapon",
    "am I dead if I get bitten": "base.recover",
    "can I run away from a zombie": "base.adrenaline",
    "can we trade items": "base.loot",
    "can I steal from another player": "out.robbed",
    "when do I wake up": "out.turn",
    "I don't like my cards": "draft.redraw",
    "how do I win": "base.escape",
    "can two players be on the same square": "base.move-through",
    "zombie would spawn off the board": "base.spawn",
    "we ran out of zombies": "base.supply",
    "can my score go negative": "base.points",
    "how do I arrest someone": "scenario.long-arm",
    "reroll": "base.bandage",
}
