"""The exceptions in fighting, cards and the zombies' turn, each on a prepared position."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.positions.position import Position

from .. import BOX
from ..board.panels import SUPPLIES
from .staging import (
    BITES,
    BLOWS,
    DUEL,
    ap_left,
    around,
    as_zombies,
    bitten,
    blow,
    deck_list,
    stage,
)

_DUEL = [around((16, 11), (16, 12))]
_MOB = """
    front door: barricade
    (7, 7): zombie (facing = south)
    (7, 6): zombie (facing = south)
    (8, 6): zombie (facing = south)
    (6, 7): zombie (facing = east)
"""


def script(tour: Director) -> None:
    for part in _close_up, _guns, _cards, _zombies, _turning:
        part(tour)


def _close_up(tour: Director) -> None:
    tour.topic("Fighting")
    stage(tour, DUEL, dice=[(4, 6)])
    tour.predict(
        "Bare hands",
        "From here on the humans are Ada, Ben, Cleo and Dev. With no weapon, roll two dice. A "
        "double counts as one die of that number, a 5 with a 6 pushes, and all else misses. So "
        "search before you fight.",
        "attack.unarmed",
        "Ada is unarmed, and will roll 4 and 6. What happens to the zombie?",
        BLOWS,
        blow,
        moves=["attack"],
        light=_DUEL,
    )
    tour.invite("Roll a 5 with the 6. What happens to the zombie?", rolls=[(5, 6)])
    stage(tour, f"{DUEL}; Ada: Baseball Bat", dice=[5])
    tour.predict(
        "Better weapons",
        "A weapon changes only what its card mentions. All else is as it was for the knife.",
        "card.bat attack.kill",
        "[[Read Ada's card.|Ada has a Baseball Bat.]] She will roll a 5. What happens to the "
        "zombie?",
        BLOWS,
        blow,
        moves=["attack"],
        light=_DUEL,
        cards=[deck_list("weapon")],
    )
    tour.invite(
        "Swap the bat for a knife. What does a 5 do now?", "Ada: no Baseball Bat, Kitchen Knife"
    )
    stage(tour, f"{DUEL}; (16, 13): zombie; Ada: Wrench", dice=[5, 1])
    tour.predict(
        "Pushing a line",
        "A pushed zombie shoves any that are lined up behind it. If a wall, furniture or a human "
        "is in the way, none of them moves.",
        "attack.push attack.push-blocked",
        "Ada will roll a 5. How many zombies move?",
        [0, 1, 2],
        lambda _, events: sum(len(e.detail.trail[1:]) for e in events if e.rule == "attack.push"),
        moves=["attack"],
        light=[around((16, 11), (16, 14))],
    )
    tour.invite("Stand Ben behind the zombies. How many move?", "(16, 14): Ben")


def _guns(tour: Director) -> None:
    targets = "(4, 6): zombie (facing = south); (4, 5): zombie (facing = south)"
    line = stage(tour, f"(4, 10): Ada; Ada: Pistol; {targets}", dice=[6, 1])
    tour.allowed(
        "Guns",
        "A gun hits the first zombie straight ahead, as many squares away as its range. Only "
        "walls, barricades and humans block the shot.",
        "attack.firearm",
        "Ada is in the kitchen. May she shoot through the window?",
        "attack",
        light=line,
    )
    tour.predict(
        "Out of ammo",
        "Nobody counts bullets. A fumble with a gun does not end your turn: it empties the gun, "
        "until an Ammo card reloads it.",
        "card.pistol attack.fumble card.ammo",
        "Ada has 3 AP, fires again, and will roll a 1. How many AP are left?",
        [0, 2, 3],
        ap_left(0),
        moves=["attack"],
        light=line,
    )
    tour.invite("Barricade the window. May she shoot?", "east kitchen window: barricade")
    pack = "(15, 12): zombie; (17, 12): zombie; (16, 13): zombie"
    stage(tour, f"(16, 10): Ada (facing = south); Ada: Shotgun; {pack}", dice=[6])
    tour.predict(
        "Shotguns",
        "A shotgun covers a strip three squares wide. Its one die counts against the nearest "
        "zombie and any that are level with it, and against any human in the way.",
        "attack.shotgun attack.area",
        "Ada will roll a 6. How many zombies are destroyed?",
        [1, 2, 3],
        lambda _, events: sum(event.rule == "attack.kill" for event in events),
        moves=["attack"],
        light=[around((15, 10), (17, 14))],
    )
    tour.invite("Stand Ben in the strip. What becomes of him?", "(15, 11): Ben")


def _cards(tour: Director) -> None:
    tour.topic("Cards")
    here = [around((6, 12), (7, 13))]
    pair = "(7, 13): Ada (facing = west); Ada: Screwdriver; (7, 12): Ben"
    stage(tour, pair, draws=["stench", "pistol"])
    tour.move(
        "Events",
        "Besides weapons and items, the deck holds events, most of them bad. An event happens at "
        "once and is discarded, and you draw again.",
        "human.search",
        "[[Click|Search]] the square with the magnifying glass, which Ada faces.",
        "search",
        light=here,
        cards=[deck_list("event")],
    )
    tour.move(
        "One weapon each",
        "A human may carry any number of items, but only one weapon. The other leaves the game.",
        "human.hold",
        "Keep the Pistol.",
        "keep:new",
        light=here,
    )
    tour.allowed(
        "Once each",
        "Each human may try each search square, but only once. For winning, one search of it by "
        "anyone is enough, and it then gets a tick. A panel lists who has searched where.",
        "human.search",
        "May Ada search this square again?",
        "search",
        light=here,
    )
    tour.move(
        "Trading",
        "For 1 AP, give or swap any number of cards with a human on the next square. For once, "
        "facing doesn't matter.",
        "human.trade",
        "Give Ben the Pistol[[: start with “Trade”|]].",
        "give:1:pistol",
        light=here,
    )
    tour.invite("Move Ben one square away. Can Ada give him the Pistol?", "(7, 11): Ben")
    stage(tour, f"phase = Zombies move; {DUEL}; Ada: Med Pak", dice=[6, 2])
    tour.move(
        "Items",
        "Items cost no AP, and most are used up. A zombie has just bitten Ada. Her Med Pak cancels "
        "a bite, but only now, before the infection roll.",
        "card.med-pak human.items",
        "Use the Med Pak.",
        "use:med-pak",
        until="card.med-pak",
        light=_DUEL,
        cards=[deck_list("item")],
    )
    tour.invite(
        "Give Ben the Med Pak. Can it save Ada from over there?", "Ada: no Med Pak; Ben: Med Pak"
    )


def _zombies(tour: Director) -> None:
    tour.topic("Zombies")
    as_zombies(tour, "(4, 9): Ada (facing = south); (4, 7): zombie (facing = south)", dice=[2])
    tour.move(
        "Your turn as the zombies",
        "Now you run the zombies, in any order. They must go for the humans, and never lie in "
        "wait. They cannot step backward, but a window costs them only 1 AP.",
        "zombie.points zombie.details zombie.hunger",
        "[[Click the zombie, then Ada, to climb|Climb]] in and bite.",
        ("zombie:1:forward", "zombie:1:bite"),
        light=[around((4, 7), (4, 9))],
    )
    tour.invite("Barricade the window. Can one zombie get in?", "east kitchen window: barricade")
    door = [around((6, 6), (8, 8))]
    as_zombies(tour, f"(7, 11): Ada; {_MOB}")
    tour.allowed(
        "{numbers.mob:Word} break a barricade",
        "A zombie walks through a barricade, and destroys it, if it is one of {numbers.mob:word} "
        "that are joined side to side. Any shape will do, but corners don't join.",
        "zombie.break",
        "Can the zombie at the front door break in?",
        "zombie:1:forward",
        light=door,
    )
    tour.invite("Make it three zombies. Does the door hold?", "(6, 7): no zombie")
    as_zombies(tour, f"(7, 8): Ada (facing = south); {_MOB}")
    tour.allowed(
        "Holding the door",
        "A human on the square just behind a barricade holds it, for no AP and facing any way.",
        "zombie.break",
        "Ada has her back to the door. Can the same {numbers.mob:word} break in?",
        "zombie:1:forward",
        light=door,
    )
    tour.invite("Move Ada one step from the door. Does it hold?", "(7, 9): Ada")
    pair = "(3, 17): Ada (facing = east); (4, 16): Ben (facing = east)"
    horde = [f"({column}, {22 + column % 2}): zombie" for column in range(3, 11)]
    tour.start(Position.read(BOX, "; ".join(["phase = Zombies arrive", pair, *horde]), 1))
    tour.predict(
        "The cap",
        "New zombies stop coming when there are {numbers.zombies_per_human:word} for each living "
        "human: that is the cap. Zombies that came from cards, or were once humans, don't count "
        "toward it.",
        "zombie.cap",
        "Two humans are left, and eight zombies. How many arrive?",
        [0, 1, 2],
        lambda view, _: len(view.state.zombies) - len(horde),
        until="zombie.cap",
        light=[SUPPLIES],
    )
    tour.invite("Make it seven zombies. How many arrive?", "(3, 23): no zombie")


def _turning(tour: Director) -> None:
    stage(tour, f"phase = Zombies move; {DUEL}", dice=[5, 1])
    tour.predict(
        "Joining the dead",
        "A human who becomes a zombie is said to turn. The figure is swapped where it stands. A "
        "player whose last human has turned plays on as that one zombie, and no other.",
        "zombie.infection zombie.turned",
        "The bite will be a 5, and Ada's infection roll a 1. What is the result?",
        BITES,
        bitten(0),
        until="zombie.turned",
        light=[around((16, 10), (16, 12))],
    )
    tour.invite("Make the infection roll a 4. What is the result?", rolls=[5, 4])
    stage(tour, f"{DUEL}; zombie 1: was = Ben; Ada: Kitchen Knife; Ben: Car Keys", dice=[6])
    tour.move(
        "Getting cards back",
        "Ben turned with the Car Keys in his pocket. A turned human's cards stay on the zombie, "
        "and go to whoever destroys it.",
        "attack.loot",
        "Attack the zombie that was Ben.",
        "attack",
        light=_DUEL,
    )
    tour.invite("Roll a 5, which only pushes. Who has the keys?", rolls=[5])
