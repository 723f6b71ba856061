"""Fights between players: the first four published examples. Their (3,4) is our K8."""

from zombie_nb.kit.guides.director import Director

from ..content.plan import SQUARES
from ..rules.details import Clash, total
from ..view import View
from .staging import YES_OR_NO, case, detail, lit, read

BLUE, YELLOW = 1, 3
#: The examples are played by Blue and Yellow, so Red and Green have left.
_EXAMPLE = "phase = Move, help called; Red: escaped; Green: escaped"
_CORNERED = f"""
    {_EXAMPLE}
    L8: Blue (bandages = 1, adrenaline = 1)
    K8: Yellow (bandages = 1, adrenaline = 0)
    zombies = [J9, I8, J6]
"""


def _totals(clash: Clash) -> str:
    rolls = zip(clash.dice or (), clash.bonuses, strict=True)
    return " against ".join(str(die + total(bonuses)) for die, bonuses in rolls)


def brawls(tour: Director) -> None:
    tour.topic("Brawls")
    case(tour, "phase = Move; L8: Red; K8: Blue", 2, dice=[5, 5])
    tour.move(
        "An even match",
        "If the table has agreed to brawls, you may attack a player next to you. Each rolls a d10. "
        "If the attacker is higher, the defender loses a bandage. If the defender is higher, the "
        "attacker loses an adrenaline. A tie does nothing.",
        "pvp.roll",
        "Attack Blue.",
        "attack:1",
        until="pvp.roll",
        light=lit("K8"),
    )
    tour.invite("Let Blue roll a 4. Who loses what?", rolls=[5, 4])
    case(tour, f"turn = Blue, {_EXAMPLE}; L8: Blue; K8: Yellow", 4, dice=[6, 2, 3, 1, 2, 7, 7, 9])
    tour.move(
        "Example 1: an attack",
        "The examples are played by Blue and Yellow, and you are now Blue. You may attack once a "
        "turn, before or during your move. Here you have yet to roll to move.",
        "pvp.roll pvp.when",
        "Attack Yellow.",
        f"attack:{YELLOW}",
        until="pvp.roll",
        light=lit("K8"),
    )
    tour.allowed(
        "Example 1: once more",
        "You have now rolled to move, and are still next to Yellow.",
        "pvp.when",
        "May you attack again?",
        f"attack:{YELLOW}",
        light=lit("K8"),
    )
    tour.skip(moves=["stop"])
    tour.seat = YELLOW
    tour.predict(
        "Example 1: hitting back",
        "Now you are Yellow. You have spawned a zombie, and attack before moving. An attacker who "
        "rolls lower loses an adrenaline, and a tie does nothing.",
        "pvp.roll",
        "You roll 7, and Blue 9. How many of your 3 adrenaline are left?",
        [3, 2, 0],
        read(YELLOW, lambda you: you.adrenaline),
        moves=[f"attack:{BLUE}"],
        until="pvp.roll",
        light=lit("L8"),
    )
    tour.invite("Let Yellow roll a 9 too. Who loses what?", rolls=[6, 2, 3, 1, 2, 7, 9, 9])
    case(tour, f"turn = Yellow; {_CORNERED}", 4, dice=[3])
    tour.allowed(
        "Example 2: no adrenaline",
        "You are Yellow, with one bandage and no adrenaline. An attacker must have an adrenaline "
        "to stake. But players never block each other, so you could walk east through Blue.",
        "pvp.when base.move-through",
        "May you attack Blue?",
        f"attack:{BLUE}",
        light=lit("L8"),
    )
    tour.predict(
        "Example 2: the wrong way",
        "Suppose that you go west instead. You fight every zombie next to you, one at a time.",
        "base.engage base.map",
        "How many must you fight at J8?",
        [0, 1, 2, 3],
        lambda view, _: len(view.mall.beside(view.mall.player.space)),
        moves=["step:J8"],
        light=lit("J8"),
    )
    tour.invite("Give Yellow one adrenaline. May you attack now?", "Yellow: adrenaline = 1")
    case(
        tour,
        """
        phase = Move
        L8: Red
        Red: Police Officer, Gang Banger, Jewel Thief
        K8: Blue
        Blue: Lazy, Nurse, Army Officer
        """,
        2,
        dice=[5, 6],
    )
    tour.predict(
        "Example 4: bonuses",
        "The attacker adds 1 for each Police or Military card, the defender 1 for each Criminal "
        "or Gangster card, and both add 1 for every weapon. You, Red, attack with a Police card, a "
        "Gangster card and two pistols. Blue has a Military card and one pistol.",
        "pvp.bonus",
        "You roll 5, and Blue 6. What are the totals?",
        ["7 against 7", "8 against 7", "9 against 8"],
        lambda _, events: _totals(detail(events, Clash)),
        moves=["attack:1"],
        until="pvp.roll",
        light=lit("K8 L8"),
    )
    tour.invite(
        "Take away Blue's Army Officer, and so the pistol. What are the totals?",
        "Blue: no Army Officer",
    )


def _fate_of_the_zombie(view: View, events: object) -> str:
    if view.mall.players[YELLOW].kills:
        return "It dies"
    return "It stays" if SQUARES["K9"] in view.mall.zombies else "It falls back"


def knock_outs(tour: Director) -> None:
    tour.topic("Knock-outs")
    case(tour, f"turn = Blue; {_CORNERED}", 4, dice=[5, 0, 2, 3, 5, 2])
    tour.move(
        "Example 3: the last bandage",
        "This is example 2 again, but you are Blue and it is your turn. A player whose last "
        "bandage is taken by another is knocked out. They miss one turn's move and loot, then wake "
        "with all their bandages, but no new adrenaline.",
        "pvp.knockout out.turn",
        "Attack Yellow.",
        f"attack:{YELLOW}",
        until="pvp.knockout",
        light=lit("K8"),
    )
    tour.skip(moves=["step:M8", "step:N8", "stop"])
    tour.move(
        "Example 3: left for the zombies",
        "You roll 2 and walk away, then roll 3 to move zombies. Yellow is the player nearest to "
        "all three.",
        "base.zombies",
        "[[Click|Move]] the zombie at I8. The other two will follow.",
        "zombie:I8:J8",
        moves=["zombie:J9:K9", "zombie:J6:J7"],
        light=lit("I8"),
    )
    tour.seat = YELLOW
    tour.predict(
        "Example 3: fighting while out",
        "Now you are Yellow, in phase 2. While knocked out you fight with no weapon or card, and "
        "cannot run. You cannot kill either: a win only drives a zombie back one space.",
        "out.combat out.retreat",
        "You roll 5 against the zombie at K9. What becomes of it?",
        ["It dies", "It falls back", "It stays"],
        _fate_of_the_zombie,
        moves=["fight:K9"],
        until="out.retreat",
        light=lit("K9"),
    )
    tour.predict(
        "Example 3: the second zombie",
        "The zombie at J8 is still next to you, and you have no bandage.",
        "base.bitten out.combat",
        "You roll 2. Are you bitten?",
        YES_OR_NO,
        read(YELLOW, lambda you: you.fate == "bitten"),
        until="base.bitten",
        light=lit("J8"),
    )
    tour.invite("Roll 7 against the second zombie. Does it die?", rolls=[5, 0, 2, 3, 5, 7])
    case(
        tour,
        """
        phase = Move, moves left = 2
        K8: Red, Blue
        Blue: Police Officer, Shotgun, knocked out
        """,
        2,
    )
    tour.move(
        "Robbery",
        "You are Red again, in the same space as Blue, who is knocked out. You may take one loot "
        "card or one adrenaline, once. Character cards and starting weapons, such as Blue's "
        "Pistol, are safe.",
        "out.robbed out.robbed-once",
        "Rob Blue of the Shotgun.",
        "rob:1:shotgun",
        light=lit("K8"),
    )
    tour.invite("Lay Blue in the next space. Can you rob from there?", "L8: Blue")
