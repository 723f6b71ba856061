"""The rarer rules, which only "Show me" leads to."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import EXTRAS

from ..positions.stock import LEADER, MALL
from .staging import GOALS, HORDE, PLAYERS, YARD, cites, position, stores


def script(tour: Director) -> None:
    tour.topic(EXTRAS)
    offers = ["teacher", "athlete", "popstar", "janitor", "athlete", "popstar"]
    tour.start(None, 2, draws=[*MALL, LEADER, *offers, "stranded", "escape", "army"])
    tour.skip(moves=["keep:teacher"])
    tour.watch(
        "Other objectives",
        "Each game has {numbers.objectives:word} of the {objective_cards:word} objectives, drawn "
        "at random. Click one to read it.",
        "setup.objectives",
        moves=["keep:janitor"],
        until="setup.objectives",
        light=[GOALS],
    )
    tour.watch(
        "Who starts",
        "Once the objectives are out, the human in the first seat takes the first turn.",
        "setup.first",
        until="setup.first",
        light=[*PLAYERS],
    )
    here = position("""
        Courtyard north: Red; Sporting 3: zombie
        Red: player card = Athlete
        """)
    tour.start(here)
    tour.allowed(
        "A long move past a zombie",
        "You are the Athlete, whose first move may cover two rooms. The only way to Sporting 1 is "
        "through Sporting 3, where a zombie stands.",
        "move.far",
        "May you go to Sporting 1 in one move?",
        "go:n1",
        light=stores("n"),
    )
    here = position(
        """
        Courtyard north: Red
        Red: wounds = 4
        horde = [Zombie Hippie, Zombie Doctor]
        """,
        players=3,
        mode="coop-vs-zombie",
    )
    tour.start(here)
    tour.skip(moves=["go:centre"])
    tour.move(
        "Always on",
        "Nobody has to play a zombie card's ability. Resting heals {rest_heals}, but the horde's "
        "second card is the Zombie Doctor, who limits all healing.",
        "zombie.passive",
        "Rest.",
        "use:rest",
        light=[YARD, HORDE],
    )
    here = position("""
        zombies = [Sporting 3, Parking 1]
        Red: Axe, wounds = 3, ammo = 4
        """)
    tour.start(here, draws=["athlete"])
    tour.skip(moves=["go:north", "shoot:n3"])
    tour.move(
        "Eaten in the Courtyard",
        "Your last shot, from the Courtyard, has got you eaten. No card can lie there, so you "
        "pick one of the four centre stores for all of yours.",
        "eaten.courtyard eaten.drop",
        "Leave your Axe at Departmart.",
        "store:s",
        until="eaten.drop",
        light=[YARD],
    )
    here = position("""
        Courtyard north: Red
        zombies = [Parking 1, Jewelers 1]
        Red: Axe
        """)
    tour.start(here)
    tour.skip(moves=["go:n3", "drop:axe"])
    tour.allowed(
        "Second thoughts",
        "You have moved into a clear store, and dropped your Axe there.",
        "collect.once collect.drop",
        "May you pick it straight up again?",
        "take:axe",
        light=stores("n"),
    )
    here = position("""
        Courtyard north: Red
        zombies = [Parking 1, Jewelers 1]
        Red: Adrenaline, ammo = 5
        """)
    tour.start(here)
    tour.skip(moves=["go:n3", "use:ammo", "go:n2", "go:n3"])
    tour.allowed(
        "Back for more",
        "You took this room's Spare Ammo after your first move, stepped out, and have come back.",
        "room.running",
        "May you take it again?",
        "use:ammo",
        light=stores("n"),
    )
    here = position("""
        Courtyard north: Red; Amp's 1: Blue
        zombies = [Parking 1, Jewelers 1]
        """)
    tour.start(here)
    tour.skip(moves=["go:w3", "use:trap"])
    tour.allowed(
        "An empty room",
        "You are setting a trap, which needs an empty room. Blue is standing in Amp's 1.",
        "room.empty",
        "May you set it there?",
        "room:w1",
        light=stores("w"),
    )
    here = position("""
        Sporting 3: Red
        Parking 1: zombie
        Red: wounds = 4, ammo = 5
        phase = Search
        """)
    tour.start(here, draws=["explosion-leaf"])
    tour.predict(
        "An event comes first",
        "You are in a leaf store, one wound from death, and have no card to lose. You turn up an "
        "Explosion that bears a leaf, and are eaten. Your survivor starts in the Courtyard.",
        "noise.check",
        "Have you made a noise?",
        ("Yes", "No"),
        cites("noise.check"),
        light=[*stores("n"), YARD],
    )
    tour.start(position("zombies = [Parking 1, Jewelers 1]; Red: wounds = 1"))
    tour.skip(moves=["go:north", "go:centre"])
    tour.move(
        "Rest in the Courtyard",
        "The Courtyard's centre room heals {rest_heals}, once a turn. Wounds never go below 0, nor "
        "ammo above {numbers.ammo}.",
        "track.limits",
        "Rest.",
        "use:rest",
        light=[YARD],
    )
