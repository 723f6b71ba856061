"""The five ways to play."""

from zombie_nb.kit.guides.director import Director

from ..positions.stock import LEADER, MALL, ROLES, objectives_with
from ..view import View
from .staging import (
    BARRICADE,
    CLOCK,
    GOALS,
    HORDE,
    PLAYERS,
    TRACK,
    YARD,
    cites,
    nearly_won,
    position,
    stores,
)

_HAND = (
    "axe-sun", "crowbar-leaf", "uzi-moon", "toolbox-drop", "frequency-leaf", "zombie-moon",
    "explosion-drop", "shotgun-sun",
)  # fmt: skip
_ZOMBIE_SEAT = 2


def script(tour: Director) -> None:
    tour.topic("Team modes")
    _team_and_solo(tour)
    _zombie_player(tour)
    tour.topic("Race modes")
    _race(tour)


def _team_and_solo(tour: Director) -> None:
    tour.start(None, 2, draws=MALL, mode="coop", difficulty="hard")
    tour.skip(until="setup.mall")
    tour.watch(
        "Mode 1: Team",
        "There are five ways to play, called modes. You have learnt the first: two to four humans "
        "as a team, against zombies that run themselves. Choose how hard it is by starting with "
        "{numbers.survivors.easy} survivors (easy), {numbers.survivors.normal} (normal), "
        "{numbers.survivors.hard} (hard) or {epic_survivors} (epic). This game is hard.",
        "auto.setup",
        until="auto.setup",
        light=[CLOCK],
    )
    tour.invite("Make it easy. How many survivors are there?", difficulty="easy")
    here = position(
        """
        Sporting 3: Teacher
        zombies = [Galleria 1, Parking 1, Jewelers 1]
        phase = Search
        """,
        players=1,
    )
    tour.start(here, draws=["axe-sun"])
    tour.predict(
        "Mode 2: Solo",
        "Alone, you play the team game with two humans, who take turns. Each has their own track "
        "and cards, and each searches after their own {numbers.moves:word} moves.",
        "solo.two",
        "The Teacher has made {numbers.moves:word} moves. Do zombies come before the Janitor "
        "moves?",
        ("Yes", "No"),
        cites("auto.spawn"),
        until="solo.two",
        light=[*PLAYERS],
    )
    tour.invite(
        "Stand the Janitor in a sun store's entrance. What does the Teacher's search do to him?",
        "Amp's 1: Janitor",
    )


def _zombie_player(tour: Director) -> None:
    offers = [role for kept in (LEADER, *ROLES[:2]) for role in (kept, "athlete", "popstar")]
    draws = [*MALL, *offers, *objectives_with(), *_HAND]
    tour.start(None, 3, draws=draws, seat=_ZOMBIE_SEAT, mode="coop-vs-zombie")
    tour.skip(until="setup.courtyard")
    tour.move(
        "Mode 3: Team against a zombie player",
        "With three to five players, one can play the zombies, and wins if the humans lose. For "
        "the next pages that is you. You keep one of {numbers.cards_offered:word} zombie cards, "
        "before the humans choose theirs.",
        "setup.zombie setup.sequence",
        "Keep the Zombie Hippie.",
        f"keep:{LEADER}",
        until="setup.zombie",
    )
    tour.skip(moves=[f"keep:{role}" for role in ROLES[:2]], until="setup.objectives")
    tour.seat = 0
    tour.watch(
        "A secret hand",
        "Once the humans have chosen and the objectives are drawn, you take "
        "{numbers.first_hand:word} search cards, and deal one face down to each human. This is "
        "what Red sees: how many cards you hold, but not which.",
        "setup.hand",
        until="setup.hand",
    )
    tour.invite("Make it a race. What changes in the setup?", mode="competitive-vs-zombie")
    here = position(
        """
        Courtyard north: Red
        zombies = [Crafts 1, Galleria 1]
        phase = Search
        face-down cards = [Shotgun, Axe]
        hand = [Crowbar, Uzi, Toolbox]
        """,
        players=3,
        mode="coop-vs-zombie",
    )
    tour.start(here, seat=_ZOMBIE_SEAT)
    tour.skip(moves=["store:e", "store:sw", "store:w"])
    tour.move(
        "Deal a guess",
        "You choose each human's face-down card: at setup, and after each of their turns. Guess "
        "where they will stop, and deal that symbol to cause a noise. Red may go for the radio, "
        "in a leaf store.",
        "zombie.deal",
        "Deal Red the Crowbar, which is a leaf.",
        "deal:crowbar-leaf",
        until="zombie.deal",
        light=stores("n"),
    )
    tour.invite("Hold only the Crowbar. Have you any choice to make?", "hand = [Crowbar]")
    here = position(
        """
        Sporting 3: Red
        zombies = [Crafts 1, Galleria 1, Parking 1, Jewelers 1]
        phase = Search
        face-down cards = [Crowbar, Axe]
        hand = [Uzi, Toolbox]
        """,
        players=3,
        mode="coop-vs-zombie",
    )
    tour.start(here, seat=_ZOMBIE_SEAT)
    tour.watch(
        "A noise stirs the horde",
        "Red stopped in a leaf store. Against you, a noise doesn't double the zombies. Instead you "
        "carry out the marked action on one of your zombie cards, together called the horde, and "
        "its marker moves on towards nastier ones. The actions here are house.",
        "noise.horde horde.lurch",
        until="spawn.room",
        light=[*stores("n"), HORDE],
    )
    tour.skip(moves=["store:n"])
    tour.move(
        "Place two zombies",
        "Noise or not, you then add two zombies to the stores with the card's symbol: one to each, "
        "or both to one. You have put the first in Sporting 2. Afterwards you deal Red a new card, "
        "and draw {numbers.next_hand:word} if your hand is empty.",
        "spawn.two zombie.deal",
        "Send the second to the same store, to overrun Red.",
        "store:n",
        moves=["deal:uzi-moon"],
        until="zombie.deal",
    )
    tour.invite("Stand Red in Sporting 2. Which zombie overruns Red?", "Sporting 2: Red")
    here = position(
        """
        Amp's 1: Red
        zombies = [Galleria 1, Parking 1, Jewelers 1]
        Red: wounds = 4, ammo = 5
        Zombie Hippie: marker = 2
        phase = Search
        face-down cards = [Axe]
        hand = [Uzi, Toolbox]
        """,
        players=3,
        mode="coop-vs-zombie",
    )
    tour.start(here, draws=["athlete"], seat=_ZOMBIE_SEAT)
    tour.skip(until="noise.horde")
    tour.predict(
        "The eaten join the horde",
        "When a human is eaten, you take their player card and turn it to its zombie side, up to "
        "{numbers.largest_horde:word} cards in all. All their abilities apply. Red, one wound from "
        "death, is about to be overrun.",
        "eaten.horde zombie.passive",
        "How many zombie cards will you have?",
        (1, 2, 3),
        lambda view, events: len(view.mall.horde),
        until="eaten.horde",
        light=[*stores("w"), HORDE],
    )
    tour.invite("Give Red only 1 wound. Does your horde grow?", "Red: wounds = 1")


def _with_fewest_survivors(view: View) -> str:
    return view.name(min(view.mall.humans, key=lambda human: human.survivors))


def _race(tour: Director) -> None:
    tour.start(None, 3, draws=MALL, mode="competitive")
    tour.skip(until="setup.mall")
    tour.watch(
        "Mode 4: Race",
        "Two to four humans can race each other, against zombies that run themselves. Turn the "
        "Courtyard and the objectives to their competitive sides (ours are house). Everyone works "
        "through the objectives separately, and has one survivor of their own, or two if only two "
        "humans play.",
        "competitive.setup competitive.details",
        until="competitive.setup",
        light=[YARD, CLOCK],
    )
    tour.invite("Race with two humans. How many survivors has each?", players=2)
    here = position(
        """
        Sporting 3: Red
        zombies = [Galleria 1, Parking 1, Parking 2, Parking 3, Jewelers 1]
        Red: wounds = 2
        phase = Search, barricade = 1
        """,
        mode="competitive",
    )
    tour.start(here, draws=["uzi-moon"])
    tour.predict(
        "Whose survivor?",
        "The barricade is still shared. When it falls, the human with the fewest wounds loses a "
        "survivor; in a tie, the one with most ammo. The zombies win if nobody has one left.",
        "competitive.breach competitive.details",
        "Your search is about to bring the barricade down. Who loses a survivor?",
        ("Red", "Blue"),
        lambda view, events: _with_fewest_survivors(view),
        until="competitive.breach",
        light=[BARRICADE, *PLAYERS],
    )
    tour.invite("Give Blue 3 wounds. Who loses a survivor?", "Blue: wounds = 3")
    here = position(
        """
        Courtyard north: Red
        zombies = [Sporting 3, Parking 1, Jewelers 1]
        Red: wounds = 4, ammo = 5
        """,
        players=3,
        mode="competitive-vs-zombie",
    )
    tour.start(here, dice=["wound"], draws=["athlete"])
    tour.predict(
        "Mode 5: Race against a zombie player",
        "With three to five players, the race can have a zombie player, who plays as in mode 3. "
        "In either race, an eaten human spends one of their own survivors. If they have none, the "
        "zombies win and every human loses.",
        "competitive.eaten competitive.end",
        "You are Red again, and are eaten in this melee. Who loses a survivor?",
        ("Red", "Blue"),
        lambda view, events: _with_fewest_survivors(view),
        moves=["go:n3"],
        until="eaten.horde",
        light=[TRACK],
    )
    tour.invite("Leave Red no survivor. Who wins?", "Red: survivors = 0")
    here = nearly_won(
        """
        Red's Fix the Helicopter: progress = 3
        "Red's Call the C.D.C.": progress = 5
        Red's Assemble an Arsenal: progress = 8
        """,
        players=3,
        mode="competitive-vs-zombie",
    )
    tour.start(here)
    tour.skip(moves=["go:centre"])
    tour.move(
        "Winning alone",
        "In either race, the first human to finish their own {numbers.objectives:word} objectives "
        "wins alone, at once. You have done two, and have brought your last helicopter part to the "
        "centre.",
        "competitive.end objective.helicopter.competitive",
        "Fit the part.",
        "objective:helicopter:deliver",
        light=[GOALS],
    )
    tour.invite(
        "Leave your arsenal one short. Do you win?", "Red's Assemble an Arsenal: progress = 7"
    )
