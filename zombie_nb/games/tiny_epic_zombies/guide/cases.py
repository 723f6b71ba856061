"""What the first round didn't show of fights and rooms, each on a prepared position."""

from zombie_nb.kit.guides.director import Director

from .staging import (
    CLOCK,
    TRACK,
    YARD,
    cites,
    position,
    stores,
)


def script(tour: Director) -> None:
    _fighting(tour)
    _rooms(tour)


def _fighting(tour: Director) -> None:
    tour.topic("Fighting")
    here = position("""
        Courtyard north: Red
        zombies = [Sporting 1, Sporting 2, Sporting 3, Parking 1, Jewelers 1]
        """)
    tour.start(here, dice=["overkill", "blank"])
    tour.skip(moves=["go:n3"])
    tour.predict(
        "Overkill",
        "Your first move was a melee, and the die showed its bonus face: an Overkill. You may "
        "move again at once, for free, if you do nothing else in that room. You charge the next "
        "zombie, and roll a blank.",
        "kill.overkill",
        "How many of your {numbers.moves:word} moves are left?",
        (0, 1, 2),
        lambda view, events: view.mall.turn.moves,
        moves=["go:n2"],
        light=stores("n"),
    )
    tour.invite("Roll a blank first. How many moves are left?", rolls=["blank"])
    here = position("""
        Courtyard north: Red
        zombies = [Sporting 1, Parking 1, Jewelers 1]
        Red: Axe, wounds = 3, ammo = 4
        """)
    tour.start(here, draws=["athlete", "frequency-moon"])
    tour.skip(moves=["go:n3"])
    tour.predict(
        "One shot too many",
        "You have 3 wounds and 4 ammo, so your markers are side by side. Nobody ever just runs "
        "out of ammo in this game: even unhurt, your last bullet would bring the markers together.",
        "track.meet",
        "You shoot the zombie in Sporting 1. Are you eaten?",
        ("Yes", "No"),
        cites("track.meet"),
        moves=["shoot:n1"],
        until="track.meet",
        light=[TRACK],
    )
    tour.predict(
        "A survivor steps in",
        "Being eaten doesn't put you out. Your cards stay at that store, and you carry on as one "
        "of the survivors: in the Courtyard, with a new player card and a fresh track. You lose "
        "the rest of your moves, but still search.",
        "eaten.survivor eaten.drop eaten.turn eaten.details",
        "The team had 2 survivors. How many has it now?",
        (0, 1, 2),
        lambda view, events: view.mall.survivors,
        until="eaten.turn",
        light=[CLOCK, *stores("n")],
    )
    tour.invite("Start with one more bullet. Are you eaten?", "Red: ammo = 5")


def _rooms(tour: Director) -> None:
    tour.topic("Rooms")
    here = position("""
        Courtyard south: Red
        zombies = [Departmart 1, Parking 1, Crafts 1]
        Departmart: Machete
        """)
    tour.start(here)
    tour.skip(moves=["go:s3"])
    tour.allowed(
        "Clear the whole store",
        "You have moved into Departmart, where a Machete waits. Your own room is safe, but a "
        "zombie stands in the entrance.",
        "room.clear",
        "May you collect the Machete now?",
        "take:machete",
        light=stores("s"),
    )
    tour.invite("Take that zombie away. May you collect it now?", "Departmart 1: no zombie")
    here = position("""
        Courtyard south: Red
        zombies = [Parking 1, Crafts 1, Jewelers 1]
        Red: supply token
        """)
    tour.start(here, draws=["shotgun-sun"])
    tour.skip(moves=["go:centre"])
    tour.move(
        "Supplies",
        "Two rooms hold a supply token, and you have carried one to the Courtyard's centre. (The "
        "rulebook says just “the Courtyard”.) Delivering it adds {numbers.supply_repair} to the "
        "barricade, up to {numbers.strongest_barricade}, and earns a card from the supply deck; a "
        "weapon you may turn down. The token goes home, to be fetched again.",
        "room.supplies room.deliver",
        "Deliver the supplies.",
        "deliver",
        moves=["yes"],
        light=[YARD],
    )
    tour.invite("Start with the barricade at 4. What do the supplies add?", "barricade = 4")
    here = position("""
        Galleria 3: Red
        zombies = [Jewelers 1, Parking 1, Crafts 1]
        """)
    tour.start(here)
    tour.move(
        "The secret passage",
        "Two rooms have a secret passage, and one move takes you from either to the other. Shots "
        "and zombies can't go through it.",
        "room.passage room.passage-open",
        "Take the passage to Jewelers 2.",
        "go:sw2",
        light=stores("ne sw"),
        cards=["Hur's Jewelers"],
    )
    tour.invite(
        "Put a zombie at the far end. Does the zombies' card, the Hippie, let you through?",
        "Jewelers 2: zombie",
    )
    here = position("""
        Sporting 3: Red
        zombies = [Parking 1, Jewelers 1]
        Red: Crowbar
        Food Court: Chainsaw
        """)
    tour.start(here)
    tour.skip(moves=["go:n2"])
    tour.predict(
        "Stopping abilities",
        "An ability with a red square is a stopping ability: it is the last thing that you do "
        "before you search. This one, the Sale, trades a weapon of yours for one at any store. "
        "You use it after your first move.",
        "room.stopping ability.clearance-sale",
        "Do you get your other two moves?",
        ("Yes", "No"),
        lambda view, events: not view.mall.turn.over,
        moves=["use:clearance-sale"],
        until="room.stopping",
        light=[*stores("n"), *stores("se")],
        cards=["1st Place Sporting Goods"],
    )
    tour.invite("Let a zombie into the store. May you use the Sale?", "Sporting 1: zombie")
    here = position("""
        Sporting 3: Red; Sporting 1: Blue
        zombies = [Parking 1, Jewelers 1]
        Red: Crowbar
        Sporting: Axe
        """)
    tour.start(here)
    tour.skip(moves=["go:n2"])
    tour.move(
        "Swapping and sharing",
        "Take a second weapon of one kind, and you leave the first at the store. You may also "
        "drop a card at any time in your turn. That is the only way to pass one on: you can't "
        "hand it over.",
        "collect.cards collect.drop",
        "Swap your Crowbar for the Axe.",
        "take:axe",
        light=stores("n"),
    )
    tour.invite("Carry an Uzi instead. Must you leave it?", "Red: no Crowbar, Uzi")
