"""The pages that only "Show me" leads to, for the rarer rules."""

from collections.abc import Sequence

from zombie_nb.engine.words import listed
from zombie_nb.kit.guides.director import Cues, Director
from zombie_nb.kit.guides.pages import EXTRAS, Area
from zombie_nb.kit.positions.position import Position

from .. import BOX
from ..board.panels import ROSTER, SUPPLIES
from ..rules.rulebook import RULES
from .staging import DUEL, NEARLY_SEALED, around, as_zombies, stage

AT_THE_LARDER = "(3, 8): Ada (facing = west)"
_UNDER_THE_GARAGE = """
    garage tool chest: cellar door
    (25, 3): Ada
    everything searched, house barricaded
"""
_LAST_STAND = """
    phase = Zombies move
    (16, 11): Green (facing = south)
    (16, 12): zombie (was = Red)
"""
_SURVIVORS = """
    house barricaded, refuge = house, fighting
    (7, 12): Ada
    Ada: Pistol
    (7, 9): Ben (facing = south)
    everything searched
"""


def script(tour: Director) -> None:
    tour.topic(EXTRAS)
    for part in _humans, _attacks, _zombies, _endings:
        part(tour)


def see(
    tour: Director,
    rules: str,
    situation: str,
    moves: str = "",
    light: Sequence[Area | str] = (),
    *,
    until: str = "",
) -> None:
    """A page named after its first rule. The learner makes the first of `moves`.

    It ends at the next prompt, or else once the rule `until` acts.
    """
    title, text = _heading(rules, situation)
    cues: Cues = {"light": light, "until": until} if until else {"light": light}
    if moves:
        first, *cues["moves"] = moves.split()
        label = next(o.label for o in tour.game.prompts[tour.seat].options if o.id == first)
        tour.move(title, text, rules, f"Your move: “{label}”.", first, **cues)
    else:
        tour.watch(title, text, rules, **cues)


def ask(
    tour: Director, rule: str, situation: str, question: str, move: str, light: Sequence[Area | str]
) -> None:
    """The same for a rule whose point is what it forbids."""
    tour.allowed(*_heading(rule, situation), rule, question, move, light=light)


def _heading(rules: str, situation: str) -> tuple[str, str]:
    rule = RULES[rules.split()[0]]
    return f"Example: {rule.title}", f"{situation} {rule.text}"


def _humans(tour: Director) -> None:
    door = [around((7, 7), (7, 8))]
    stage(tour, "(7, 8): Ada; front door: barricade")
    see(tour, "human.unbarricade", "Ada starts her turn at the door.", "unbarricade", door)
    stage(tour, "(7, 8): Ada (wounds = 2); front door: barricade")
    see(tour, "human.unbarricade-wounded", "Ada has only 2 AP.", "unbarricade", door)
    light = stage(tour, f"{AT_THE_LARDER}; cards left = []")
    see(tour, "human.search-empty", "No card is left.", "search", [*light, SUPPLIES])
    hands = "Ada: Lemon Meringue Pie; Cleo: Rifle"
    light = stage(tour, f"(16, 11): Ada (facing = south); (16, 12): Cleo; {hands}", 3)
    swap = "give:2:pie take:rifle decline"
    see(tour, "human.trade-consent", "Ada wants Cleo's Rifle.", swap, light)
    light = stage(tour, "(15, 7): Ada (facing = east); Ada: Car Keys")
    across = "Ada crosses the car for 2 AP."
    see(tour, "win.car-doors", across, "get-in get-out:east", [*light, around((19, 7))])


def _attacks(tour: Director) -> None:
    knife = "Ada: Kitchen Knife"
    line = "(7, 5): Ada (facing = south); (7, 6): zombie; (7, 7): zombie; front door: barricade"
    light = stage(tour, f"{line}; {knife}", dice=[5])
    see(tour, "attack.push-blocked", "A barricade is behind these two.", "attack", light)
    light = stage(tour, f"(4, 8): Ada; {knife}; (4, 7): zombie (facing = south)", dice=[6])
    see(tour, "attack.opening", "A zombie is at the window.", "attack", light)
    pair = "(16, 10): Ada (facing = south); (17, 11): Ben (facing = south)"
    light = stage(tour, f"{pair}; Ada: Shotgun; (16, 12): zombie", dice=[6])
    see(tour, "attack.friendly", "Ben is in front of Ada's Shotgun.", "attack", light)
    level = "(9, 6): zombie; (9, 7): zombie; (9, 8): zombie"
    light = stage(tour, f"(7, 7): Ada (facing = east); Ada: Shotgun; {level}", dice=[6])
    see(tour, "attack.area", "Three zombies are level, but a wall hides one.", "attack", light)


def _zombies(tour: Director) -> None:
    tour.start(Position.read(BOX, "phase = Setup", 4), dice=[5], seat=3)
    see(tour, "setup.roles", "This game has four players.")
    see(tour, "setup.wild", "The die shows 5.", "edge:east")
    near = "(16, 11): Ada (facing = south); (16, 13): zombie"
    as_zombies(tour, f"{near}; (20, 1): zombie", dice=[3])
    hunt, light = "zombie:1:forward zombie:1:bite end", [around((16, 11), (16, 13))]
    see(tour, "zombie.hunger", "One zombie is near Ada, and the other near nobody.", hunt, light)
    light = as_zombies(tour, "(16, 11): Ada (facing = south); (16, 13): zombie (facing = south)")
    situation, question = "This zombie has its back to Ada.", "May it step back toward her?"
    ask(tour, "zombie.details", situation, question, "zombie:1:back", light)
    cornered = "(13, 10): Ada (facing = east); (14, 10): zombie (facing = west)"
    light = stage(tour, f"phase = Zombies move; {cornered}", dice=[5, 3, 2])
    see(tour, "zombie.bite-blocked", "Ada has her back to the wall.", light=light)
    light = stage(tour, f"phase = Zombies move; {DUEL}; (16, 13): zombie", dice=[2, 3])
    see(tour, "zombie.auto", "Zombie 1 is beside Ada already, with zombie 2 behind.", light=light)
    few = "(16, 11): Ada (facing = south); (3, 22): zombie; (5, 22): zombie; (7, 22): zombie"
    tour.start(Position.read(BOX, f"phase = Zombies arrive; {few}", 1), dice=[1])
    see(tour, "zombie.spawn-room", "One human is left, and three zombies.", light=[SUPPLIES])


def _sharing_a_win(tour: Director) -> None:
    def winners(*_: object) -> str:
        assert tour.game.result
        return listed(tour.game.setup.names[seat] for seat in tour.game.result.winners)

    tour.start(Position.read(BOX, _LAST_STAND, 4), dice=[6, 1])
    sides = "Red has joined Yellow's zombies, Blue was killed, and Green has the last human."
    tour.predict(
        *_heading("win.sides", sides),
        "win.sides",
        "Red's zombie is about to turn Green. Who wins?",
        ["Yellow", "Red and Yellow", "Red, Green and Yellow"],
        winners,
        moves=["zombie:1:bite"],
        light=[around((16, 10), (16, 12)), ROSTER],
    )


def _endings(tour: Director) -> None:
    intruder = "(8, 9): Ada; Ada: Kitchen Knife; (8, 8): zombie (facing = south)"
    light = stage(tour, f"{intruder}; everything searched, house barricaded", dice=[6])
    see(tour, "win.together", "Only this zombie stands in the way of a win.", "attack", light)
    light = stage(tour, "(17, 4): Ada (facing = south)", draws=["cellar", "knife"])
    see(tour, "win.cellar-return", "Ada searches the car's boot.", "search", light)
    light = stage(tour, _UNDER_THE_GARAGE)
    see(tour, "win.cellar-garage", "The others have sealed the house.", "barricade", light)
    _sharing_a_win(tour)
    far = "(16, 11): Ada (facing = south); (16, 3): zombie (facing = south)"
    stage(tour, f"phase = Zombies move, round = 100; {far}")
    see(tour, "win.stalemate", "It is round 100.")
    light = stage(tour, _SURVIVORS, dice=[6], aftermath=True)
    see(tour, "variant.aftermath-fights", "The truce is over.", "attack", light)
    pair = f"{NEARLY_SEALED}; (7, 13): Ben (facing = west)"
    stage(tour, pair, dice=[2], draws=["surprise", "knife"], aftermath=True)
    tour.skip(moves=["barricade", "end"])
    see(tour, "variant.aftermath-events", "Ben searches the sealed house.", "search")
