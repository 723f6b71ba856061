"""What the first round didn't show, each on a prepared position."""

from zombie_nb.kit.guides.director import Director

from .staging import (
    BARRICADE,
    CLOCK,
    GOALS,
    PLAYERS,
    TRACK,
    YARD,
    cites,
    crowd,
    nearly_won,
    nth,
    position,
    stores,
    with_cards,
    wounded,
)


def script(tour: Director) -> None:
    _fighting(tour)
    _rooms(tour)
    _zombies(tour)
    _endings(tour)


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
        light=[CLOCK, *with_cards("n")],
    )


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
        light=with_cards("s"),
    )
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
        light=[*stores("n"), *with_cards("se")],
        cards=["1st Place Sporting Goods"],
    )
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
        light=with_cards("n"),
    )


def _zombies(tour: Director) -> None:
    tour.topic("Zombies")
    here = position("""
        Sporting 3: Red
        zombies = [Parking 1, Jewelers 1, Departmart 1]
        phase = Search
        """)
    tour.start(here, draws=["crowbar-leaf"])
    tour.predict(
        "Noise",
        "If your search card has the symbol of the store that you are in, you have made a noise. "
        "Zombies that run themselves then come in double: {numbers.noisy_arrivals:word} to each "
        "matching store. The Courtyard has no symbol, so it is always quiet.",
        "noise.check auto.spawn",
        "You are in a leaf store, and turn up a leaf. How many zombies come in all?",
        (2, 3, 4),
        lambda view, events: view.mall.crowd(0) + view.mall.crowd(1),
        until=nth(4, "spawn.room"),
        light=stores("nw n"),
    )
    here = position("""
        Sporting 3: Red; Amp's 1: Blue
        zombies = [Parking 1, Jewelers 1]
        phase = Search
        """)
    tour.start(here, draws=["axe-sun"])
    tour.predict(
        "Overrun",
        "A zombie that arrives in a human's room overruns them. There is no fight: the human "
        "takes 1 wound, and on their turn must move out before doing anything else. Blue is "
        "standing in the entrance of a sun store.",
        "spawn.overrun",
        "You turn up a sun. Is there a zombie in Blue's room afterwards?",
        ("Yes", "No"),
        lambda view, events: view.mall.humans[1].room in view.mall.zombies,
        until="spawn.overrun",
        light=stores("w"),
    )
    here = position("""
        Sporting 3: Red
        zombies = [Galleria 1, Galleria 2, Galleria 3, Parking 1, Jewelers 1]
        phase = Search
        """)
    tour.start(here, draws=["uzi-moon"])
    tour.predict(
        "A full corner store",
        "A room holds only one zombie. One that is sent to a full corner store goes on to the "
        "next store clockwise, as the green arrowhead shows. Both of these are moon stores, so "
        "each is sent one.",
        "spawn.overflow",
        "You turn up a moon. How many zombies end up in Parking Deck Z?",
        (1, 2, 3),
        crowd("e"),
        until=nth(2, "spawn.room"),
        light=stores("ne e"),
    )
    here = position("""
        Sporting 3: Red
        zombies = [Galleria 1, Parking 1, Parking 2, Parking 3, Jewelers 1]
        phase = Search, barricade = 1
        """)
    tour.start(here, draws=["uzi-moon"])
    tour.predict(
        "The barricade falls",
        "The four stores beside the Courtyard are the centre stores. A zombie sent to a full one "
        "takes 1 off the barricade. At 0 the zombies take a survivor, and the barricade is rebuilt "
        "as it was at setup.",
        "spawn.barricade spawn.overflow",
        "The barricade is at 1, and you turn up a moon. Where does it end up?",
        (0, 1, 2),
        lambda view, events: view.mall.barricade,
        until=nth(2, "spawn.barricade"),
        light=[*stores("e"), BARRICADE, CLOCK],
    )
    here = position("""
        Sporting 3: Red
        Crafts: 3 zombies; Food Court: 3 zombies; Jewelers: 3 zombies; Amp's: 3 zombies
        Galleria: 2 zombies; Parking: 2 zombies; Departmart: 2 zombies
        Red: wounds = 2
        phase = Search
        """)
    tour.start(here, draws=["uzi-moon"])
    tour.predict(
        "No zombies left",
        "There are {numbers.zombies} zombie figures, and all are on the map. For each one that "
        "can't be added, the human with the fewest wounds takes a wound. This is called bleeding.",
        "spawn.bleeding spawn.details",
        "You search, and a zombie is due. Who bleeds?",
        ("Red", "Blue"),
        wounded,
        until="spawn.bleeding",
        light=[CLOCK, PLAYERS],
    )


def _endings(tour: Director) -> None:
    tour.topic("Endings")
    here = nearly_won("""
        Fix the Helicopter: progress = 3
        "Call the C.D.C.": progress = 7
        Assemble an Arsenal: progress = 15
        """)
    tour.start(here)
    tour.skip(moves=["go:centre"])
    tour.move(
        "The third objective",
        "Two objectives are done, and you have carried the helicopter's last part to the "
        "Courtyard's centre. The whole team shares the work on an objective, and shares the win.",
        "end.objectives objective.helicopter.coop",
        "Fit the part.",
        "objective:helicopter:deliver",
        light=[GOALS],
    )
    here = position("""
        Sporting 3: Red
        zombies = [Galleria 1, Parking 1, Jewelers 1, Departmart 1]
        phase = Search, turns left = 3
        """)
    tour.start(here)
    tour.predict(
        "Time runs out",
        "You are about to turn up the last search card. After it, every human gets one more turn, "
        "with no search and no new zombies. If any objective is still unfinished, the zombies win.",
        "end.deck end.last-turns",
        "Will you get another turn yourself?",
        ("Yes", "No"),
        lambda view, events: view.mall.turns_left >= len(view.mall.humans),
        until="end.deck",
        light=[CLOCK],
    )
