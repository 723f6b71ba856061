"""The abilities of the rooms."""

from . import Example

_IN_ITS_ROOM = "You have just moved to its room."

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
