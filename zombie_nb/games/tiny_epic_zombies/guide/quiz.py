"""The rules most easily got wrong."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import QUIZ

from .staging import (
    BARRICADE,
    TRACK,
    cites,
    nth,
    position,
    stores,
)


def script(tour: Director) -> None:
    tour.topic(QUIZ)
    here = position("""
        Sporting 3: Red
        zombies = [Sporting 1, Parking 1, Jewelers 1]
        """)
    tour.start(here)
    tour.allowed(
        "A zombie next door",
        "Your turn has just begun. You have plenty of ammo, and a zombie is in the next room.",
        "turn.moves",
        "May you shoot it before you move?",
        "shoot:n1",
        light=stores("n"),
    )
    tour.invite("Make it just after your first move. May you shoot?", "moves left = 2")
    here = position("""
        Courtyard north: Red
        zombies = [Sporting 1, Sporting 3, Parking 1, Jewelers 1]
        """)
    tour.start(here, dice=["blank"])
    tour.skip(moves=["go:n3"])
    tour.allowed(
        "Two in one move",
        "You have moved into Sporting 3 and won a melee there. Another zombie is next door.",
        "kill.ranged turn.moves",
        "May you shoot it now?",
        "shoot:n1",
        light=stores("n"),
    )
    tour.invite("Empty the room that you enter. May you shoot now?", "Sporting 3: no zombie")
    tour.start(position("zombies = [Amp's 3, Parking 1, Jewelers 1]"))
    tour.skip(moves=["go:west"])
    tour.allowed(
        "Through the wall",
        "You have moved to Courtyard west. A zombie is in Amp's 3, on another card, with no door "
        "between you.",
        "kill.ranged move.adjacent",
        "May you shoot it?",
        "shoot:w3",
        light=stores("w"),
    )
    tour.invite("Make it your last bullet. What does the shot cost you?", "Red: ammo = 1")
    tour.start(position("Sporting 3: Red; zombies = [Parking 1, Jewelers 1]"))
    tour.skip(moves=["go:north", "go:centre"])
    tour.allowed(
        "Staying put",
        "Two moves have brought you to the Courtyard's centre, and you would like to stay.",
        "turn.moves",
        "May you end your turn here?",
        "end",
        light=[TRACK],
    )
    tour.invite("Start with a move already made. May you stay?", "moves left = 2")
    here = position("""
        Courtyard north: Red
        zombies = [Sporting 3, Parking 1, Jewelers 1]
        Red: wounds = 2, ammo = 4
        """)
    tour.start(here, dice=["wounds"], draws=["athlete"])
    tour.predict(
        "A bad roll",
        "You have 2 wounds and 4 ammo. You charge the zombie in Sporting 3, and roll 2 wounds.",
        "track.meet kill.melee",
        "Who dies?",
        ("The zombie", "You", "Both"),
        lambda view, events: {
            (True, False): "The zombie",
            (False, True): "You",
            (True, True): "Both",
        }[view.mall.clear(1), bool(cites("track.meet")(view, events))],
        moves=["go:n3"],
        until="track.meet",
        light=[*stores("n"), TRACK],
    )
    tour.invite("Start with one more bullet. Who dies?", "Red: ammo = 5")
    here = position("""
        Courtyard north: Red
        zombies = [Galleria 1, Parking 1, Jewelers 1]
        phase = Search
        """)
    tour.start(here, draws=["crowbar-leaf"])
    tour.predict(
        "From the Courtyard",
        "A human who ends their turn in the Courtyard lays their search card at any centre store. "
        "You pick the sporting goods store, which is a leaf, and the card is a leaf too.",
        "noise.check search.reveal",
        "Have you made a noise?",
        ("Yes", "No"),
        cites("noise.check"),
        moves=["store:n"],
        until=nth(2, "spawn.room"),
        light=stores("n"),
    )
    tour.invite("Search from inside that store. Have you made a noise?", "Sporting 3: Red")
    here = position("""
        Sporting 3: Red
        Galleria: 3 zombies; Parking: 3 zombies; Jewelers 1: zombie
        phase = Search, barricade = 4
        """)
    tour.start(here, draws=["uzi-moon"])
    tour.predict(
        "Two full stores",
        "Both moon stores are full, and the barricade is at 4. You turn up a moon, with no noise.",
        "spawn.overflow spawn.barricade",
        "Where does the barricade end up?",
        (2, 3, 4),
        lambda view, events: view.mall.barricade,
        light=[*stores("ne e"), BARRICADE],
    )
    tour.invite(
        "Leave one room of the Galleria free. Where does the barricade end up?",
        "Galleria 3: no zombie",
    )
    here = position("""
        Sporting 3: Red
        zombies = [Galleria 1, Parking 1, Parking 2, Parking 3, Jewelers 1]
        phase = Search, barricade = 1, survivors = 1
        """)
    tour.start(here, draws=["uzi-moon"])
    tour.predict(
        "The last survivor",
        "Your team has one survivor. The barricade is about to fall, and the zombies to take them.",
        "spawn.barricade end.last-turns",
        "Does the game go on?",
        ("Yes", "No"),
        lambda view, events: not cites("end.last-turns")(view, events),
        light=[*stores("e"), BARRICADE],
    )
    tour.invite("Start with no survivor. Does the game go on?", "survivors = 0")
