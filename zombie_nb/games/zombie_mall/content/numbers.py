"""The dice, and the numbers that the rules turn on."""

from zombie_nb.engine.chances import Weights, evenly
from zombie_nb.engine.words import listed
from zombie_nb.kit.grid.squares import COMPASS

from . import CONTENT

_NUMBERS: dict[str, int] = CONTENT["numbers"]
BANDAGES = _NUMBERS["bandages"]
ADRENALINE = _NUMBERS["adrenaline"]
MOST_ADRENALINE = _NUMBERS["most_adrenaline"]
WINS_ON = _NUMBERS["kill_on"]
KILL_POINTS = _NUMBERS["kill_points"]
RETURNS_ON = _NUMBERS["come_back_on"]
SPAWNS = _NUMBERS["spawns"]
EXTRA_SPAWN_ON = _NUMBERS["extra_spawn_on"]
SURGE_EVERY = _NUMBERS["surge_every"]
HELP_TAKES = _NUMBERS["help_takes"]
ZOMBIE_FIGURES = _NUMBERS["zombie_figures"]
CLUTTER_COST = _NUMBERS["clutter_cost"]
ZOMBIE_PLAYER_STEPS = _NUMBERS["zombie_player_steps"]
RALLY_RANGE = _NUMBERS["rally_range"]
LABOUR_ON = _NUMBERS["labour_on"]
BIRTH_ON = _NUMBERS["birth_on"]
COACH_BIRTH_ON = _NUMBERS["coach_birth_on"]

# These are published, so a pack leaves them alone.
HAND, DRAW = 3, 5
TOKEN_COST = 2
TETHER = 5
BLAST_NEEDS = 10
SHOVE_PRICE = 5
WARY_BELOW = 2
ZOMBIE_PLAYER_BONUS = -1
#: A knocked-out player wakes as this many of their turns have begun.
WAKES_ON_TURN = 2
PUSH_STARTS_ON_TURN = 3
ARRESTS_ON = 5
#: A scenario's usual prize, and those that differ from it.
PRIZE = 10
MOTHER_PRIZE = POLICE_KILL_PRIZE = OUTLIVING_PRIZE = 15
GANGSTER_KILL_PRIZE = 20
LAWN_TURN_PRIZE = 2

#: The most that a step can cost.
DEAREST = max(CLUTTER_COST, TOKEN_COST)

D10 = evenly(range(10))
D4 = evenly(range(1, 5), lambda face: f"{face}: {COMPASS[face - 1]}")
_DICE: dict[str, Weights[int]] = {
    id: evenly(sorted(faces)) for id, faces in CONTENT["dice"].items()
}
MOVE_DIE = _DICE["move"]
FIGHT_DIE = _DICE["fight"]
SPAWN_DIE = _DICE["spawn"]
DISTANCE_DIE = _DICE["distance"]
HORDE_DIE = _DICE["horde"]


def called(die: Weights[int]) -> str:
    """'d6', 'd10', or 'die with the faces 1, 1 and 2'."""
    sides = len(die.faces)
    if die.faces == (D10.faces if sides == 10 else tuple(range(1, sides + 1))):
        return f"d{sides}"
    return f"die with the faces {listed(die.faces)}"
