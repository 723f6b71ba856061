"""The walkthrough's end: the ways to win, the variants and the quiz."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import QUIZ

from ..board.plan import CELLAR_AREA
from ..content.layout import SPOTS
from ..rules.phases.winning import IN_HOUSE
from .positions import SEARCHES, E, N, S, W, Whereabouts
from .staging import (
    AT_THE_DOOR,
    BITES,
    FIGHTER,
    FOE,
    GOALS,
    NEARLY_SEALED,
    ROSTER,
    YES_OR_NO,
    ap_left,
    around,
    as_zombies,
    bitten,
    happens,
    stage,
)

_ABOARD: list[Whereabouts] = ["car"] * 4
_CAR = [around((14, 5), (19, 9))]
_DOOR = around((7, 7), AT_THE_DOOR)


def script(tour: Director) -> None:
    for part in _indoors, _the_car, _variants, _quiz:
        part(tour)


def _indoors(tour: Director) -> None:
    tour.topic("Winning")
    stage(tour, [AT_THE_DOOR], [(7, 6, S), (13, 12, W)], **NEARLY_SEALED)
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
    stage(tour, [(10, 15, N)], draws=["cellar", "knife"])
    tour.move(
        "Find the cellar",
        "The Cellar is an event. The square being searched becomes a door, one step from a room "
        "below that has a seventh square to search. The plan of that room is ours.",
        "win.cellar parts.cellar",
        "Click the red search square that Ada faces.",
        "search",
        light=[around((10, 14), (10, 15)), CELLAR_AREA],
    )
    below = [(25, 3, S), (23, 2, E), (23, 3, E), (23, 4, E)]
    stage(tour, below, [(9, 16, N)], cellar="bedroom", first={"searched": tuple(SPOTS)})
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


def _the_car(tour: Director) -> None:
    stage(tour, [(15, 7, E), *_ABOARD[1:]], [(14, 10, N)], dice=[4, 6], cards={0: "car-keys"})
    tour.move(
        "Drive away",
        "Once the Car Keys are found, 1 AP gets a human in at either side of the car. With every "
        "living human aboard, the holder of the keys rolls, at 1 AP a try, for {starts}. This win "
        "needs no other searches.",
        "win.car win.car-doors",
        "Click the car. Ada will get in and try the key.",
        "get-in",
        moves=["start-car", "start-car"],
        light=_CAR,
    )
    mob = [(15, 7, E), (15, 6, S), (15, 8, N), (13, 7, E)]
    as_zombies(tour, _ABOARD, mob, cards={0: "car-keys"})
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


def _variants(tour: Director) -> None:
    tour.topic("Variants")
    stage(
        tour,
        [(8, 14, W), (9, 15, S), (10, 16, W), (9, 17, S)],
        [(7, 6, S)],
        barricades=["patio-door"],
        first={"searched": SEARCHES},
        options={"short": True},
    )
    tour.move(
        "The short game",
        "For a quicker game, agree to seal one room instead of the house: the bedroom or the "
        "study. You still need every search, and no zombie anywhere in the house.",
        "variant.short",
        "Barricade the bedroom door.",
        "barricade",
        light=[around((8, 14), (12, 18)), GOALS],
    )
    stage(tour, [AT_THE_DOOR], dice=[5], options={"aftermath": True}, **NEARLY_SEALED)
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


def _quiz(tour: Director) -> None:
    tour.topic(QUIZ)
    stage(tour, [FIGHTER], [FOE], dice=[1], cards={0: "knife"})
    tour.predict(
        "A slip of the knife",
        "Seven questions, on the rules that are most often got wrong. Ada has {numbers.human_ap} "
        "AP and a knife.",
        "attack.fumble",
        "Her first attack rolls a 1. How many AP has she left?",
        [0, 2, 3],
        ap_left(0),
        moves=["attack"],
        light=[around(FIGHTER, FOE)],
    )
    stage(tour, [(16, 12, S)], [(15, 11, S)], dice=[5, 4], stage="shamble")
    tour.predict(
        "Corner to corner",
        "It is the zombies' turn. This one is diagonally next to Ada, and faces to the right.",
        "zombie.points",
        "Can it try a bite this turn?",
        YES_OR_NO,
        happens("zombie.bite"),
        light=[around((15, 11), (16, 12))],
    )
    stage(tour, [(16, 10, S), FIGHTER], [(16, 13, N)], cards={0: "rifle"})
    tour.allowed(
        "Over a shoulder",
        "Ada has a Rifle. Ben stands between her and the zombie.",
        "attack.firearm attack.friendly",
        "May she fire?",
        "attack",
        light=[around((16, 10), (16, 13))],
    )
    stage(tour, [(7, 9, N)], barricades=["front-door"])
    tour.skip(moves=["forward"])
    tour.allowed(
        "Let me out",
        "Ada has just taken one step, up to the barricaded front door.",
        "human.unbarricade",
        "May she take the barricade down this turn?",
        "unbarricade",
        light=[_DOOR],
    )
    searched = {"searched": ("kitchen",)}
    stage(tour, [(4, 10, S), (3, 8, W)], draws=["flare"], turn=1, first=searched)
    tour.allowed(
        "Second helpings",
        "Ada has already searched square 1, in the kitchen. Now Ben faces it.",
        "human.search",
        "May he search it too?",
        "search",
        light=[around((2, 8), (3, 8))],
    )
    stage(tour, [FIGHTER], [FOE], dice=[5, 6], stage="shamble", first={"wounds": 3})
    tour.predict(
        "One bite too many",
        "Ada has three wounds, and is bitten again.",
        "zombie.infection",
        "Her infection roll is a 6. What is the result?",
        BITES,
        bitten(0),
        until="zombie.turned",
        light=[around((16, 10), FOE), ROSTER],
    )
    stage(tour, [AT_THE_DOOR], [(3, 14, E)], **NEARLY_SEALED)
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
