"""The walkthrough's end: the ways to win, the variants and the quiz."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import QUIZ

from ..board.panels import GOALS, ROSTER
from ..board.plan import CELLAR_AREA
from ..rules.phases.winning import IN_HOUSE
from .staging import (
    BITES,
    DUEL,
    NEARLY_SEALED,
    YES_OR_NO,
    ap_left,
    around,
    as_zombies,
    bitten,
    happens,
    stage,
)

_IN_THE_CELLAR = """
    bedroom wardrobe: cellar door
    (25, 3): Ada (facing = south)
    (23, 2): Ben (facing = east)
    (23, 3): Cleo (facing = east)
    (23, 4): Dev (facing = east)
    (9, 16): zombie
    everything searched
"""
_GETAWAY = """
    (15, 7): Ada (facing = east)
    Ada: Car Keys
    car: Ben, Cleo, Dev
    (14, 10): zombie
"""
_TRAPPED = """
    car: Ada, Ben, Cleo, Dev
    Ada: Car Keys
    (15, 7): zombie (facing = east)
    (15, 6): zombie (facing = south)
    (15, 8): zombie
    (13, 7): zombie (facing = east)
"""
_IN_THE_BEDROOM = """
    (8, 14): Ada (facing = west)
    (9, 15): Ben (facing = south)
    (10, 16): Cleo (facing = west)
    (9, 17): Dev (facing = south)
    (7, 6): zombie (facing = south)
    patio door: barricade
    everything searched
"""
_CAR = [around((14, 5), (19, 9))]
_DOOR = around((7, 7), (7, 8))


def script(tour: Director) -> None:
    for part in _indoors, _the_car, _variants, _quiz:
        part(tour)


def _indoors(tour: Director) -> None:
    tour.topic("Winning")
    outside = "(7, 6): zombie (facing = south); (13, 12): zombie (facing = west)"
    stage(tour, f"{NEARLY_SEALED}; {outside}")
    tour.move(
        "Seal the house",
        "The house has {outer:word} ways in: {doors:word} doors and {windows:word} windows. One "
        "left open spoils the win. So does a zombie indoors, a human outdoors, or any of the "
        "{searches:word} squares still to search.",
        "win.house win.together",
        "One door is left. Barricade it.",
        "barricade",
        light=[_DOOR, GOALS],
    )
    tour.invite("Leave Dev in the garden. Do the humans win?", "(12, 3): Dev")
    stage(tour, "(10, 15): Ada", draws=["cellar", "knife"])
    tour.move(
        "Find the cellar",
        "The Cellar is an event. The square being searched becomes a door, one step from a room "
        "below that has a seventh square to search. The plan of that room is ours.",
        "parts.cellar win.cellar",
        "[[Click|Search]] the square with the magnifying glass, which Ada faces.",
        "search",
        moves=["forward"],
        light=[around((10, 14), (10, 15))],
    )
    tour.invite(
        "Let Ada have searched here before. Can she find the cellar?",
        "Ada: searched = [bedroom wardrobe]",
    )
    stage(tour, _IN_THE_CELLAR)
    tour.predict(
        "Hide in the cellar",
        "The cellar needs one barricade where the house needs {outer:word}. All "
        "{searches_with_cellar:word} searches must be done, and everyone must be down there with "
        "no zombie. Upstairs doesn't matter.",
        "win.cellar win.cellar-return",
        "A zombie is in the bedroom. Ada barricades the cellar door. Do they win?",
        YES_OR_NO,
        happens("win.cellar"),
        moves=["barricade"],
        light=[CELLAR_AREA, GOALS],
    )
    tour.invite("Leave Dev upstairs. Do they win?", "(5, 18): Dev")


def _the_car(tour: Director) -> None:
    stage(tour, _GETAWAY, dice=[4, 6])
    tour.move(
        "Drive away",
        "Once the Car Keys are found, 1 AP gets a human in at either side of the car. With every "
        "living human aboard, the holder of the keys rolls, at 1 AP a try, for {starts}. This win "
        "needs no other searches.",
        "win.car win.car-doors",
        "[[Click the car. |]]Ada will get in and try the key.",
        "get-in",
        moves=["start-car", "start-car"],
        light=_CAR,
    )
    tour.invite("Leave Dev outside. Can Ada start the car?", "(12, 3): Dev")
    as_zombies(tour, _TRAPPED)
    tour.predict(
        "The car is a trap",
        "Nobody bites into the car, or attacks out of it. But if a zombie at its door is one of "
        "{numbers.mob:word} joined together, everyone inside turns, with no roll.",
        "win.car-swarm win.car-swarm-when win.zombies",
        "All four humans are in the car, and the fourth zombie steps up. How many turn?",
        [0, 1, 4],
        lambda view, _: sum(human.fate == "turned" for human in view.state.humans),
        moves=["zombie:4:forward"],
        light=[around((13, 5), (19, 9))],
    )
    tour.invite("Move one zombie away from the rest. Does anyone turn?", "(15, 4): zombie 2")


def _variants(tour: Director) -> None:
    tour.topic("Variants")
    stage(tour, _IN_THE_BEDROOM, short=True)
    tour.move(
        "The short game",
        "For a quicker game, agree to seal one room instead of the house: the bedroom or the "
        "study. You still need every search, and no zombie anywhere in the house.",
        "variant.short",
        "Barricade the bedroom door.",
        "barricade",
        light=[around((8, 14), (12, 18)), GOALS],
    )
    tour.invite("Let a zombie into another room. Do the humans win?", "(3, 14): zombie")
    stage(tour, NEARLY_SEALED, dice=[5], aftermath=True)
    tour.move(
        "28 Days Later",
        "In this variant a win by barricades is not the end. The zombies go, and each survivor "
        "starts their turn with a roll. After the first {truce_breakers} they fight, and the last "
        "one alive wins.",
        "variant.aftermath variant.aftermath-fights",
        "Barricade the front door.",
        "barricade",
        moves=["end"],
        light=[_DOOR],
    )
    tour.invite("Roll a 2 for the truce. Does it hold?", rolls=[2])


def _quiz(tour: Director) -> None:
    tour.topic(QUIZ)
    duel = stage(tour, f"{DUEL}; Ada: Kitchen Knife", dice=[1])
    tour.predict(
        "A slip of the knife",
        "Seven questions, on the rules that are most often got wrong. Ada has {numbers.human_ap} "
        "AP and a knife.",
        "attack.fumble",
        "Her first attack rolls a 1. How many AP has she left?",
        [0, 2, 3],
        ap_left(0),
        moves=["attack"],
        light=duel,
    )
    tour.invite("Roll a 2. How many AP has she left?", rolls=[2])
    corners = "(16, 12): Ada (facing = south); (15, 11): zombie (facing = south)"
    stage(tour, f"phase = Zombies move; {corners}", dice=[5, 4])
    tour.predict(
        "Corner to corner",
        "It is the zombies' turn. This one is diagonally next to Ada, and faces to the right.",
        "zombie.points",
        "Can it try a bite this turn?",
        YES_OR_NO,
        happens("zombie.bite"),
        light=[around((15, 11), (16, 12))],
    )
    tour.invite("Stand Ada straight ahead of it, two squares off. Can it bite?", "(15, 13): Ada")
    pair = "(16, 10): Ada (facing = south); (16, 11): Ben (facing = south)"
    stage(tour, f"{pair}; Ada: Rifle; (16, 13): zombie")
    tour.allowed(
        "Over a shoulder",
        "Ada has a Rifle. Ben stands between her and the zombie.",
        "attack.firearm attack.friendly",
        "May she fire?",
        "attack",
        light=[around((16, 10), (16, 13))],
    )
    tour.invite("Have Ben step aside. May she fire?", "(15, 11): Ben")
    stage(tour, "(7, 9): Ada; front door: barricade")
    tour.skip(moves=["forward"])
    tour.allowed(
        "Let me out",
        "Ada has just taken one step, up to the barricaded front door.",
        "human.unbarricade",
        "May she take the barricade down this turn?",
        "unbarricade",
        light=[_DOOR],
    )
    tour.invite(
        "Start Ada at the door, so that she cannot take that step. Has she enough AP?",
        "(7, 8): Ada",
    )
    pair = "(4, 10): Ada (facing = south, searched = [kitchen larder]); (3, 8): Ben (facing = west)"
    stage(tour, f"turn = Ben; {pair}", draws=["flare"])
    tour.allowed(
        "Second helpings",
        "Ada has already searched square 1, in the kitchen. Now Ben faces it.",
        "human.search",
        "May he search it too?",
        "search",
        light=[around((2, 8), (3, 8))],
    )
    tour.invite(
        "Let Ben have searched it too. May he try again?", "Ben: searched = [kitchen larder]"
    )
    stage(tour, f"phase = Zombies move; {DUEL}; Ada: wounds = 3", dice=[5, 6])
    tour.predict(
        "One bite too many",
        "Ada has three wounds, and is bitten again.",
        "zombie.infection",
        "Her infection roll is a 6. What is the result?",
        BITES,
        bitten(0),
        until="zombie.turned",
        light=[around((16, 10), (16, 12)), ROSTER],
    )
    tour.invite("Make it two wounds. What is the result?", "Ada: wounds = 2")
    stage(tour, f"{NEARLY_SEALED}; (3, 14): zombie (facing = east)")
    lacks = "Nothing, they have won", "The cellar", "A house with no zombie in it"
    tour.predict(
        "Safe at last?",
        "All {searches:word} searches are done, and everyone is in the house. Look it over "
        "carefully.",
        "win.house",
        "Ada puts up the eighth barricade. What do the humans still need?",
        lacks,
        lambda view, _: lacks[2 if IN_HOUSE.intruders(view.state) else 0],
        moves=["barricade"],
        light=[_DOOR],
    )
    tour.invite("Take the zombie away. Do they win?", "(3, 14): no zombie")
