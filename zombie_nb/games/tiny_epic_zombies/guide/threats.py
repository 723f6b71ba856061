"""How the zombies press in, and how a game ends, each on a prepared position."""

from zombie_nb.kit.guides.director import Director

from .staging import (
    BARRICADE,
    CLOCK,
    GOALS,
    PLAYERS,
    crowd,
    nearly_won,
    nth,
    position,
    stores,
    wounded,
)


def script(tour: Director) -> None:
    _zombies(tour)
    _endings(tour)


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
    tour.invite("Search from a moon store. How many zombies come?", "Galleria 3: Red")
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
    tour.invite("Move Blue one room further in. Is Blue overrun?", "Amp's 2: Blue")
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
    tour.invite(
        "Leave one room of the Galleria free. Where does its zombie go?", "Galleria 3: no zombie"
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
    tour.invite("Start with the barricade at 2. Is a survivor lost?", "barricade = 2")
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
        light=[CLOCK, *PLAYERS],
    )
    tour.invite("Give Blue 3 wounds. Who bleeds?", "Blue: wounds = 3")


def _endings(tour: Director) -> None:
    tour.topic("Endings")
    here = nearly_won("""
        Fix the Helicopter: progress = 3
        "Call the C.D.C.": progress = 7
        Assemble an Arsenal: progress = 13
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
    tour.invite(
        "Leave the arsenal one short. Is the game won?", "Assemble an Arsenal: progress = 12"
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
    tour.invite("Leave one more card in the deck. Do the last turns begin?", "turns left = 4")
