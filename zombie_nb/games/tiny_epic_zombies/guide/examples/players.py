"""Both sides of the player cards."""

from . import CHARGE, ONE_NEXT_DOOR, Example

_AT_A_DOOR = "Amp's 1: Red; phase = Search"
_DELIVERY = "Red: supply token; moves left = 2"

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
        "You will roll an Overkill.", f"{CHARGE}; Red: ammo = 5", "go:n3", dice="overkill"
    ),
    "hippie": Example(
        "You could shoot this zombie, but you leave it be.",
        "Sporting 3: Red; Sporting 1: zombie; Red: wounds = 2; moves left = 0",
        "end",
        until="human.hippie",
    ),
    "janitor": Example(
        "An Axe waits in a store that isn't clear.", f"{ONE_NEXT_DOOR}; Sporting: Axe", "take:axe"
    ),
    "mall-cop": Example(
        "You shoot twice in this turn.",
        f"{ONE_NEXT_DOOR}; Crafts 1: zombie",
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
        "You will roll an Overkill, two rooms from Galleria 1.", CHARGE, "go:n3 go:ne1", "overkill"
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
    "mall-cop": Example("The zombie next door is in an entrance.", ONE_NEXT_DOOR, "shoot:n1"),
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
        f"{CHARGE}; Red: wounds = 4, ammo = 5",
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
    "athlete": 5, "doctor": 4, "fry-cook": 1, "greaser": 5, "hippie": 5, "janitor": 5,
    "mall-cop": 3, "mechanic": 2, "photographer": 1, "popstar": 2, "scientist": 3,
    "survivalist": 4, "teacher": 4, "teenager": 4,
}  # fmt: skip
