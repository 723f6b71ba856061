"""For each ability, card and objective, a position in which it makes a difference."""

from typing import NamedTuple


class Example(NamedTuple):
    #: What the reader is told of the position, and then the position.
    story: str
    text: str
    #: Option ids. The learner plays the first.
    moves: str = ""
    #: The faces of the die, and the ids of the cards, that are to come.
    dice: str = ""
    draws: str = ""
    #: The rule of the page's last event, if it is not to run on to the next question.
    until: str = ""
    #: A question, where the point is that the move is refused.
    may_you: str = ""


_IN_ITS_ROOM = "You have just moved to its room."
_CHARGE = "Courtyard north: Red; Sporting 3: zombie"
_ONE_NEXT_DOOR = "Sporting 3: Red; Sporting 1: zombie; moves left = 2"
_AT_A_DOOR = "Amp's 1: Red; phase = Search"
_DELIVERY = "Red: supply token; moves left = 2"

#: The main pages show the other abilities.
ROOMS = {
    "ability.rest": Example(
        "You have come back with 3 wounds.", "Red: wounds = 3; moves left = 2", "use:rest"
    ),
    "ability.supplies": Example(_IN_ITS_ROOM, "Crafts 2: Red; moves left = 2", "use:supplies"),
    "ability.loud-crash": Example(
        "A zombie is in the way in Sporting 3.",
        "Galleria 2: Red; Sporting 3: zombie; moves left = 2",
        "use:loud-crash room:n1",
    ),
    "ability.bonus-round": Example(
        "A zombie stands in its room.",
        "stores = [Gamelyn]; Gamelyn 1: Red; Gamelyn 2: zombie",
        "go:ne2 use:bonus-round",
        dice="blank",
    ),
    "ability.leftovers": Example(
        "You have 2 wounds, and will roll a blank.",
        "Food Court 2: Red; Red: wounds = 2; moves left = 2",
        "use:leftovers",
        dice="blank",
    ),
    "ability.motorcycle": Example(
        "You have reached it with one move left.",
        "Parking 2: Red; moves left = 1",
        "use:motorcycle go:east go:centre go:west",
        until="search.reveal",
    ),
    "ability.police-car": Example(
        _IN_ITS_ROOM,
        "stores = [Security]; Security 3: Red; moves left = 2",
        "use:police-car room:nw1",
    ),
    "ability.trap": Example(
        "You will set it in Jewelers 1, and then turn up a sun.",
        "Amp's 3: Red; moves left = 0",
        "use:trap room:sw1",
        draws="axe-sun",
        until="auto.spawn",
    ),
    "ability.quiet-corner": Example(
        "You are in a leaf store, and will turn up a leaf.",
        "stores = [Books]; Books 3: Red; Red: wounds = 2; moves left = 2",
        "use:quiet-corner",
        draws="crowbar-leaf",
        until="noise.check",
    ),
    "ability.medicine": Example(
        _IN_ITS_ROOM,
        "stores = [Pharmacy]; Pharmacy 2: Red; Red: wounds = 2; moves left = 2",
        "use:medicine",
    ),
    "ability.searchlight": Example(
        "A zombie stands in an entrance across the mall.",
        "stores = [Cinema]; Cinema 2: Red; Crafts 1: zombie; moves left = 2",
        "use:searchlight",
    ),
    "ability.lumber": Example(
        _IN_ITS_ROOM,
        "stores = [Hardware]; Hardware 3: Red; moves left = 2",
        "use:lumber",
        until="room.stopping",
    ),
}

#: The stores whose abilities are shown in other stores above, each with the rule that it shows.
STORES = {
    "ability.supplies": Example(_IN_ITS_ROOM, "Departmart 2: Red; moves left = 2", "use:supplies"),
    "ability.passage": Example(
        "You are in its room.", "stores = [Hoard's]; Hoard's 2: Red", "go:ne3"
    ),
    "ability.trap": Example(
        _IN_ITS_ROOM, "stores = [Toys]; Toys 2: Red; moves left = 2", "use:trap room:w1"
    ),
}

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
        f"{_CHARGE}; Red: Crowbar",
        "go:n3 go:ne1",
        dice="blank",
    ),
    "card.golf-club": Example(
        "You will roll an Overkill, with another zombie next door.",
        f"{_CHARGE}; Sporting 1: zombie; Red: Golf Club",
        "go:n3 shoot:n1",
        dice="overkill",
    ),
    "card.machete": Example("You will roll a blank.", f"{_CHARGE}; Red: Machete", "go:n3", "blank"),
    "card.axe": Example("You will roll 2 wounds.", f"{_CHARGE}; Red: Axe", "go:n3", "wounds"),
    "card.chainsaw": Example(
        "Two zombies are side by side.",
        f"{_CHARGE}; Sporting 1: zombie; Red: Chainsaw",
        "go:n3 shoot:n1",
        dice="blank",
    ),
    "card.barbed-bat": Example(
        "You will roll 1 wound.", f"{_CHARGE}; Red: Barbed Bat", "go:n3", dice="wound"
    ),
    "card.revolver": Example(
        "A zombie is coming into your room.",
        "Amp's 1: Red; Red: Revolver; turned up = Zombie (moon)",
        "yes",
        until="card.revolver",
    ),
    "card.shotgun": Example(
        "A zombie is in the next room.", f"{_CHARGE}; Red: Shotgun", "go:n3:shotgun"
    ),
    "card.submachine-gun": Example(
        "You have moved next to two zombies.",
        f"{_ONE_NEXT_DOOR}; Sporting 2: zombie; Red: Submachine Gun",
        "shoot:n1 shoot:n2",
    ),
    "card.uzi": Example(
        "You will roll an Overkill.", f"{_ONE_NEXT_DOOR}; Red: Uzi", "shoot:n1", dice="overkill"
    ),
    "card.assault-rifle": Example(
        "The zombie is two rooms away.",
        "Courtyard north: Red; Sporting 1: zombie; Red: Assault Rifle; moves left = 2",
        "shoot:n1",
    ),
    "card.crossbow": Example(
        "The zombie is in your store.", f"{_ONE_NEXT_DOOR}; Red: Crossbow", "shoot:n1"
    ),
}

#: Red has the player card.
HUMANS = {
    "athlete": Example("Sporting 3 is two rooms away.", "Courtyard centre: Red", "go:n3"),
    "doctor": Example(
        "You bring supplies, and Blue has 2 wounds.",
        f"{_DELIVERY}; Blue: wounds = 2",
        "deliver",
        draws="toolbox-drop",
    ),
    "fry-cook": Example(
        "You have 4 wounds, and a rest heals {rest_heals}.",
        "Red: wounds = 4; moves left = 2",
        "use:rest",
    ),
    "greaser": Example(
        "You will roll an Overkill.", f"{_CHARGE}; Red: ammo = 5", "go:n3", dice="overkill"
    ),
    "hippie": Example(
        "You could shoot this zombie, but you leave it be.",
        "Sporting 3: Red; Sporting 1: zombie; Red: wounds = 2; moves left = 0",
        "end",
        until="human.hippie",
    ),
    "janitor": Example(
        "An Axe waits in a store that isn't clear.", f"{_ONE_NEXT_DOOR}; Sporting: Axe", "take:axe"
    ),
    "mall-cop": Example(
        "You shoot twice in this turn.",
        f"{_ONE_NEXT_DOOR}; Crafts 1: zombie",
        "shoot:n1 go:n1 shoot:nw1",
    ),
    "mechanic": Example(
        "The barricade is at {numbers.barricade}, and supplies add {numbers.supply_repair}.",
        _DELIVERY,
        "deliver",
        draws="toolbox-drop",
    ),
    "photographer": Example(
        "You turn up a leaf in Crafts & Colors, a leaf store in a corner.",
        "Crafts 3: Red; phase = Search",
        draws="crowbar-leaf",
        until="human.photographer",
    ),
    "popstar": Example(
        "You will roll an Overkill, two rooms from Galleria 1.", _CHARGE, "go:n3 go:ne1", "overkill"
    ),
    "scientist": Example(
        "You have brought a helicopter part.",
        "Red: part, ammo = 5; moves left = 2",
        "objective:helicopter:deliver",
    ),
    "survivalist": Example(
        "This room gives 1 ammo.", "Sporting 3: Red; Red: ammo = 5; moves left = 2", "use:ammo"
    ),
    "teacher": Example("Your turn begins in Blue's store.", "Sporting 3: Red; Sporting 1: Blue"),
    "teenager": Example(
        "A zombie has overrun you in Amp's 1, three rooms from some Spare Ammo.",
        "Amp's 1: Red; Red: ammo = 5; turned up = Zombie (moon)",
        "room:n3 yes",
        until="ability.ammo",
    ),
}

#: The card leads the horde.
ZOMBIES = {
    "athlete": Example(
        "You attack an entrance, and will roll an Overkill.",
        "Sporting 3: Red; Sporting 1: zombie",
        "go:n1",
        dice="overkill",
    ),
    "doctor": Example(
        "You have 4 wounds, and a rest heals {rest_heals}.",
        "Red: wounds = 4; moves left = 2",
        "use:rest",
    ),
    "fry-cook": Example(
        "You attack a full store, and will roll 1 wound.",
        "Courtyard north: Red; Sporting: 3 zombies",
        "go:n3",
        dice="wound",
    ),
    "greaser": Example(
        "A zombie is coming into your room.",
        _AT_A_DOOR,
        draws="zombie-moon",
        until="passive.greaser",
    ),
    "hippie": Example(
        "You are at one end of the passage, and a zombie is at the other.",
        "Galleria 3: Red; Jewelers 2: zombie",
        "go:sw2",
        may_you="May you take the passage?",
    ),
    "janitor": Example(
        "You turn up a leaf in a leaf store, where an Axe waits.",
        "Sporting 3: Red; Sporting: Axe; phase = Search",
        draws="crowbar-leaf",
        until="passive.janitor",
    ),
    "mall-cop": Example("The zombie next door is in an entrance.", _ONE_NEXT_DOOR, "shoot:n1"),
    "mechanic": Example(
        "The barricade is at {numbers.barricade}, and supplies add {numbers.supply_repair}.",
        _DELIVERY,
        "deliver",
        draws="toolbox-drop",
    ),
    "photographer": Example(
        "You turn up a leaf in a leaf store.",
        "Sporting 3: Red; phase = Search",
        draws="crowbar-leaf",
        until="passive.photographer",
    ),
    "popstar": Example(
        "You are in a moon store, and turn up an event that bears a leaf.",
        "Parking 3: Red; phase = Search",
        draws="explosion-leaf",
        until="passive.popstar",
    ),
    "scientist": Example(
        "You are one wound from death, and will roll it.",
        f"{_CHARGE}; Red: wounds = 4, ammo = 5",
        "go:n3",
        dice="wound",
        draws="athlete",
    ),
    "survivalist": Example(
        "A Frequency card would give you 3 ammo.",
        "Sporting 3: Red; Red: ammo = 4; Sporting: Frequency; moves left = 2",
        "take:frequency",
    ),
    "teacher": Example(
        "You have moved to Sporting 3, which shares a wall with Galleria 2.",
        "Sporting 3: Red; Galleria 2: zombie; moves left = 2",
        "shoot:ne2",
        may_you="May you shoot the zombie there?",
    ),
    "teenager": Example(
        "A zombie is coming into the entrance where you stand.",
        _AT_A_DOOR,
        draws="zombie-moon",
        until="passive.teenager",
    ),
}

#: The space of its track that each zombie card is shown on. Between them they have every action.
MARKERS = {
    "athlete": 5, "doctor": 4, "fry-cook": 1, "greaser": 3, "hippie": 5, "janitor": 2,
    "mall-cop": 3, "mechanic": 2, "photographer": 1, "popstar": 2, "scientist": 2,
    "survivalist": 4, "teacher": 4, "teenager": 4,
}  # fmt: skip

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
