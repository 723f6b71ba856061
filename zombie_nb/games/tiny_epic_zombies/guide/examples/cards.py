"""The search cards and the objectives."""

from . import CHARGE, ONE_NEXT_DOOR, Example

CARDS = {
    "card.explosion": Example(
        "You turn one up, and have no card to lose.",
        "Departmart 3: Red; phase = Search",
        draws="explosion-leaf",
        until="card.explosion",
    ),
    "card.zombie": Example(
        "You turn one up in Departmart.",
        "Departmart 3: Red; phase = Search",
        draws="zombie-moon",
        until="card.zombie",
    ),
    "card.frequency": Example(
        "It works as soon as you collect it.",
        "Sporting 3: Red; Red: ammo = 5; Sporting: Frequency; moves left = 2",
        "take:frequency",
    ),
    "card.first-aid": Example(
        "It works as soon as you collect it.",
        "Sporting 3: Red; Red: wounds = 3; Sporting: First Aid; moves left = 2",
        "take:first-aid",
    ),
    "card.grenade": Example(
        "The store next to you is full.",
        "Sporting 3: Red; Galleria: 3 zombies; Red: Grenade",
        "go:ne2:grenade",
        dice="wound",
    ),
    "card.adrenaline": Example(
        "Your moves are over.",
        "Sporting 3: Red; Red: Adrenaline; moves left = 0",
        "play:adrenaline go:north",
    ),
    "card.skateboard": Example(
        "You are in the far corner from the Food Court.",
        "Crafts 1: Red; Red: Skateboard",
        "play:skateboard room:se1",
    ),
    "card.fireworks": Example(
        "Parking Deck Z is full.", "Parking: 3 zombies; Red: Fireworks", "play:fireworks"
    ),
    "card.toolbox": Example(
        "You are far from the Courtyard.", "Crafts 1: Red; Red: Toolbox", "play:toolbox"
    ),
    "card.crowbar": Example(
        "You fight in Sporting 3, which shares no wall with Galleria 1.",
        f"{CHARGE}; Red: Crowbar",
        "go:n3 go:ne1",
        dice="blank",
    ),
    "card.golf-club": Example(
        "You will roll an Overkill, with another zombie next door.",
        f"{CHARGE}; Sporting 1: zombie; Red: Golf Club",
        "go:n3 shoot:n1",
        dice="overkill",
    ),
    "card.machete": Example("You will roll a blank.", f"{CHARGE}; Red: Machete", "go:n3", "blank"),
    "card.axe": Example("You will roll 2 wounds.", f"{CHARGE}; Red: Axe", "go:n3", "wounds"),
    "card.chainsaw": Example(
        "Two zombies are side by side.",
        f"{CHARGE}; Sporting 1: zombie; Red: Chainsaw",
        "go:n3 shoot:n1",
        dice="blank",
    ),
    "card.barbed-bat": Example(
        "You will roll 1 wound.", f"{CHARGE}; Red: Barbed Bat", "go:n3", dice="wound"
    ),
    "card.revolver": Example(
        "A zombie is coming into your room.",
        "Amp's 1: Red; Red: Revolver; turned up = Zombie (moon)",
        "yes",
        until="card.revolver",
    ),
    "card.shotgun": Example(
        "A zombie is in the next room.", f"{CHARGE}; Red: Shotgun", "go:n3:shotgun"
    ),
    "card.submachine-gun": Example(
        "You have moved next to two zombies.",
        f"{ONE_NEXT_DOOR}; Sporting 2: zombie; Red: Submachine Gun",
        "shoot:n1 shoot:n2",
    ),
    "card.uzi": Example(
        "You will roll an Overkill.", f"{ONE_NEXT_DOOR}; Red: Uzi", "shoot:n1", dice="overkill"
    ),
    "card.assault-rifle": Example(
        "The zombie is two rooms away.",
        "Courtyard north: Red; Sporting 1: zombie; Red: Assault Rifle; moves left = 2",
        "shoot:n1",
    ),
    "card.crossbow": Example(
        "The zombie is in your store.", f"{ONE_NEXT_DOOR}; Red: Crossbow", "shoot:n1"
    ),
}

#: Each is shown on both of its sides.
OBJECTIVES = {
    "helicopter": Example(
        "You have carried a part to the centre.",
        "Red: part; moves left = 2",
        "objective:helicopter:deliver",
    ),
    "cdc": Example(
        "You have come to a radio, and have a Skateboard to reach a mast.",
        "Sporting 1: Red; Red: Skateboard; moves left = 2",
        "objective:cdc:take play:skateboard room:e1 objective:cdc:signal",
    ),
    "cure": Example(
        "You have come to a sample, which will be a good one.",
        "Sporting 3: Red; moves left = 2",
        "objective:cure:test",
        dice="yes",
        draws="axe-sun",
        until="auto.spawn",
    ),
    "arsenal": Example(
        "You have brought an Axe to the centre.",
        "Red: Axe; moves left = 2",
        "objective:arsenal:give:axe",
    ),
    "source": Example(
        "You have come to a clue.", "Food Court 3: Red; moves left = 2", "objective:source:study"
    ),
    "escape": Example(
        "You have come to a can of fuel, two moves from the van.",
        "Galleria 1: Red; moves left = 2",
        "objective:escape:take go:ne2 go:e1 objective:escape:deliver",
    ),
    "stranded": Example(
        "You have come to a shopper, two moves from the centre.",
        "Sporting 3: Red; moves left = 2",
        "objective:stranded:take go:north go:centre objective:stranded:deliver",
    ),
    "quarantine": Example(
        "A zombie stands two rooms from a pen.",
        "Courtyard east: Red; Parking 2: zombie",
        "go:e2 objective:quarantine:capture go:e3 go:se3 objective:quarantine:deliver",
        dice="blank",
    ),
    "army": Example(
        "You have come to a soldier, and a zombie stands on their way.",
        "Crafts 1: Red; Sporting 1: zombie; moves left = 2",
        "objective:army:brief objective:army:march:nw1",
    ),
}
