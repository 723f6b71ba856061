"""The walkthrough's beginning: the idea, the setup, and one round with fixed dice."""

from zombie_nb.kit.grid.squares import SOUTH
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import ROUND
from zombie_nb.kit.positions.position import Position

from .. import BOX
from ..board.panels import GOALS, ROSTER, SEARCHES, SUPPLIES
from ..content.layout import SIDES, SPOTS
from ..state import State
from ..view import View
from .staging import (
    BITES,
    BLOWS,
    ap_left,
    around,
    bitten,
    blow,
)

_ROUND = """
    round = 5
    (14, 11): zombie (facing = south)
    (3, 22): zombie (facing = east)
"""
#: Every player count has the first three humans, under its own names. Any others keep clear.
_HUMANS = (
    "(7, 7): {0} (facing = south)",
    "(3, 7): {0} (facing = south)",
    "(14, 12): {0} (searched = [car's boot]); {0}: Kitchen Knife",
    "(17, 3): {0} (facing = south)",
    "(19, 3): {0} (facing = south)",
)
_DRIVE = around((14, 10), (14, 13))


def script(tour: Director) -> None:
    here = Position.read(BOX, _ROUND, tour.players)
    first, second, *others = (human.name for human in here.state.humans)
    here = here.set(order=[second, first, *others])  # as they agree in the setup
    for line, human in zip(_HUMANS, here.state.humans, strict=False):
        here = here.change(line.format(human.name))
    _the_idea(tour, here)
    _setup(tour)
    tour.topic(ROUND)
    tour.start(here, dice=[3, 5, 3, 5, 4], draws=["bat"])
    for part in _walking, _fighting, _the_zombies:
        part(tour, here.state)


def _left_to_themselves(tour: Director, times: int) -> list[str]:
    """A zombie player does what the automatic zombies would, so every count sees the same."""
    return ["auto"] * times * (tour.players > 1)


def _the_idea(tour: Director, here: Position[State, View]) -> None:
    tour.topic("The idea")
    tour.start(here)
    tour.show(
        "A house, and the dead outside",
        "A few humans have reached an empty house, and zombies are closing in. The humans, on "
        "coloured discs, play as a team. One player runs the green zombies against them, or the "
        "zombies run themselves. The map is turned: north is on the left.",
        "parts.board",
        light=[around(zombie.at) for zombie in here.state.zombies],
    )
    tour.show(
        "{searches:Word} places to search",
        "A magnifying glass marks a search square: {indoor_searches:word} in the house, one in "
        "the garage, and the car's boot. Searching one draws cards, which are the only way to get "
        "weapons. The panels show who holds what, and who has searched where.",
        "human.search parts.open-hands",
        light=[*(around(SPOTS[id].square) for id in here.state.searchable()), SEARCHES],
    )
    tour.show(
        "How it ends, and who wins",
        "The humans have two jobs: to try all {searches:word} squares, and to make a fort of the "
        "house, with themselves in it and the zombies out. Two cards open other ways to win: the "
        "Cellar, to hide in, and the Car Keys. Bites make zombies of humans, and the zombies win "
        "when no human is left.",
        "win.house win.zombies",
        light=[GOALS],
    )
    tour.invite("Board up the house, and watch the list of goals.", "house barricaded")


def _setup(tour: Director) -> None:
    tour.topic("Setup")
    tour.start(dice=[3])
    tour.watch(
        "Take sides",
        "One player takes the zombies, unless you play alone. A single human player has four "
        "humans, two have two each, and more have one each. Four for someone who plays alone is "
        "our ruling.",
        "setup.roles setup.roles-auto",
        until=lambda event: event.rule.startswith("setup.roles"),
        light=[ROSTER],
    )
    tour.show(
        "Shuffle the deck",
        "Shuffle about 40 of the 67 cards, always with the Cellar and the Car Keys; nobody starts "
        "with one. Here the choice of 40 is ours. Every card and rule is tagged with its source: "
        "the “rulebook”, “reported” at second hand, our “ruling” on a gap, or “house” if we made "
        "it up and it is not in the box.",
        "parts.deck parts.copies",
        light=[SUPPLIES],
    )
    tour.watch(
        "The first zombie",
        "Roll a die for a direction: 1 is north, 2 east, 3 south and 4 west. A 5 or 6 is wild, "
        "and the zombies choose. One zombie starts anywhere on that edge of the board. A square "
        "is named by its number down the side, then its number along the top.",
        "setup.place setup.wild",
        moves=_left_to_themselves(tour, 1),
    )
    second = tour.game.view().state.humans[1]
    tour.move(
        "Agree on an order",
        "The humans choose their order of play, which then never changes. Here they play in the "
        "order in which they are placed, and whoever is up may let another go ahead.",
        "setup.order setup.order-placing",
        f"[[Press “|]]Let {second.name} play first[[”|]].",
        "next:1",
        light=[ROSTER],
    )
    tour.seat = second.seat
    tour.move(
        "Place the humans",
        "Each human starts anywhere on the opposite edge, facing any way. [[Yellow squares are the "
        "ones that you may click; blue frames show where to look. |]]When all are placed, the "
        "humans begin.",
        "setup.place",
        "[[Click the framed square,|Start]] at the end of the garden path.",
        "place:7,1:south",
        light=[around((7, 1))],
    )
    tour.invite("Roll a 1, for north. May a human still start on the path?", rolls=[1])


def _walking(tour: Director, state: State) -> None:
    first, second = state.humans[:2]
    tour.seat = first.seat
    tour.move(
        "{numbers.human_ap:Word} actions each",
        "We join that game in round 5, with most of its zombies left out, and you move every "
        "human. Each in turn has {numbers.human_ap} action points (AP), and nearly everything "
        "costs 1. A step goes straight forward or straight back, never sideways or diagonally, and "
        "not onto furniture or bushes.",
        "human.move human.points",
        f"{first.name} is at the front door. [[Click the square just inside it|Step inside]].",
        "forward",
        light=[around((7, 7), (7, 8))],
    )
    tour.move(
        "Facing matters",
        "A figure acts only on what it faces: see the arrowhead on its disc. Each quarter turn "
        "costs 1 AP.[[ The number on a yellow dot is the cost of getting there, turns included.|]]",
        "human.turn",
        f"{first.name} must turn round to board up the door. [[Press “Turn left”|Turn left]].",
        "left",
        light=[around((7, 8))],
    )
    tour.move(
        "Barricade the door",
        "Face a door or window, and 1 AP barricades it. Nobody steps or attacks through a "
        "barricade. Think first: taking one down costs {unbarricade} AP, all in one turn.",
        "human.barricade human.unbarricade",
        "[[Click the orange plank on the door, to turn|Turn]] once more and barricade it.",
        ("left", "barricade"),
        light=[around((7, 7), (7, 8))],
    )
    tour.seat = second.seat
    tour.skip_to_prompt("human.points")
    tour.predict(
        "In by the window",
        "That was {numbers.human_ap} AP, so the next human acts. The pale blue bars in the walls "
        "are windows. A step through a door is an ordinary step, but a step through a window costs "
        "a human double.",
        "human.window",
        f"{second.name} climbs in. How many of the {{numbers.human_ap}} AP are left?",
        [1, 2, 3],
        ap_left(1),
        moves=["forward"],
        light=[around((3, 7), (3, 8))],
    )
    tour.move(
        "Search",
        "Face a search square from beside it, and pay 1 AP. Draw cards until you get one to keep: "
        "a weapon or an item. Cards are held face up.",
        "human.search",
        "[[Click the magnifying glass, to turn and search there.|Turn to the magnifying glass, and "
        "search there.]]",
        ("right", "search"),
        light=[around((2, 8), (3, 8))],
    )


def _fighting(tour: Director, state: State) -> None:
    third = state.humans[2]
    tour.seat = third.seat
    tour.move(
        "Attack",
        "The third human has a knife, and faces a zombie. An attack costs 1 AP and rolls one die. "
        "A 6, a head shot, destroys the zombie; a 5, a body shot, pushes it back. A 2, 3 or 4 "
        "misses, and a 1, a fumble, ends your turn.",
        "attack.chart",
        "[[Click the zombie to attack it.|Attack the zombie.]]",
        "attack",
        light=[_DRIVE],
    )
    tour.predict(
        "Try again",
        "You may attack as often as you have AP. A zombie never strikes back in your turn.",
        "attack.chart attack.push",
        "This time the die will show 5. What happens to the zombie?",
        BLOWS,
        blow,
        moves=["attack"],
        light=[_DRIVE],
    )
    tour.move(
        "End the turn",
        "You may stop early, but AP are never saved for later. Running would be wise here. Stay, "
        "to see what a zombie can do. Any humans still to act will wait too.",
        "human.points",
        "[[Press “End turn”.|End the turn.]]",
        "end",
        moves=["end"] * (len(state.humans) - 3),
        until="human.points",
        light=[_DRIVE],
    )


def _the_zombies(tour: Director, state: State) -> None:
    tour.skip_before("zombie.spawn")
    tour.watch(
        "{numbers.arrivals:Word} more zombies",
        "When every human has acted, it is the zombies' turn. Roll for a direction, as in the "
        "setup. {numbers.arrivals:Word} new zombies come on anywhere along that edge.",
        "zombie.spawn",
        moves=_left_to_themselves(tour, 3),
        until=lambda event: event.text.startswith(f"Zombie {len(state.zombies) + 2} "),
        light=[around(*SIDES[SOUTH])],
    )
    tour.watch(
        "The zombies act",
        "Every zombie, even a new one, has {numbers.zombie_ap} AP. A step forward, a quarter turn "
        "and a bite cost 1 each. To bite, it faces a human on the next square and rolls a die: "
        "{bites} lands, and knocks the human back.",
        "zombie.points zombie.bite",
        until=lambda event: event.rule == "zombie.bite" and not event.detail.dice,
        light=[_DRIVE],
    )
    tour.predict(
        "Roll for infection",
        "A bitten human rolls a die. On {turns} they become a zombie at once. Anything else is a "
        "wound, which takes away 1 AP for the rest of the game. A fourth wound makes a zombie of "
        "them too.",
        "zombie.infection",
        f"{state.humans[2].name} will roll a 4. What is the result?",
        BITES,
        bitten(2),
        until=lambda event: event.rule == "zombie.infection" and not event.detail.dice,
        light=[_DRIVE, ROSTER],
    )
    tour.watch(
        "The round ends",
        "The other zombies shamble toward the humans, and a new round begins. That is the whole "
        "game: the humans with {numbers.human_ap} AP each, {numbers.arrivals:word} more zombies, "
        "then the zombies with {numbers.zombie_ap} AP each. You could start playing now. The next "
        "topics are the exceptions.",
        "zombie.hunger",
    )
    tour.invite("Make the second attack a head shot. Is anyone bitten?", rolls=[3, 6])
