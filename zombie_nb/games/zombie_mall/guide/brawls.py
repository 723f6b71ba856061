"""Fights between players: the first four published examples. Their (3,4) is our K8."""

from collections.abc import Sequence
from typing import Any

from zombie_nb.kit.guides.director import Director

from ..rules.details import Clash, total
from ..state import Player
from ..view import View
from .positions import human, spaces
from .staging import YES_OR_NO, case, detail, lit, read

BLUE, YELLOW = 1, 3


def _example(tour: Director, blue: Player, yellow: Player, **details: Any) -> None:
    """The examples are played by Blue and Yellow, so Red and Green have left."""
    red, green = (human(None, fate="escaped") for _ in range(2))
    case(tour, "move", red, blue, green, yellow, called=True, **details)


def _cornered(tour: Director, active: int, dice: Sequence[int]) -> None:
    blue, yellow = human("L8", adrenaline=1, bandages=1), human("K8", adrenaline=0, bandages=1)
    _example(tour, blue, yellow, zombies="J9 I8 J6", active=active, dice=dice)


def _totals(clash: Clash) -> str:
    rolls = zip(clash.dice or (), clash.bonuses, strict=True)
    return " against ".join(str(die + total(bonuses)) for die, bonuses in rolls)


def brawls(tour: Director) -> None:
    tour.topic("Brawls")
    _example(tour, human("L8"), human("K8"), active=BLUE, dice=[6, 2, 3, 1, 2, 7, 7, 9])
    tour.move(
        "Example 1: an attack",
        "The examples are played by Blue and Yellow, and you are now Blue. If the table has "
        "agreed to brawls, you may attack a player next to you once a turn, before or during your "
        "move. Each rolls a d10, and if the attacker is higher the defender loses a bandage.",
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
    _cornered(tour, YELLOW, [3])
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
    attacker = human("L8", "police-officer gang-banger jewel-thief")
    case(tour, "move", attacker, human("K8", "lazy nurse army-officer", bandages=4), dice=[5, 6])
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


def _fate_of_the_zombie(view: View, events: object) -> str:
    if view.mall.players[YELLOW].kills:
        return "It dies"
    return "It stays" if spaces("K9")[0] in view.mall.zombies else "It falls back"


def knock_outs(tour: Director) -> None:
    tour.topic("Knock-outs")
    _cornered(tour, BLUE, [5, 0, 2, 3, 5, 2])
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
        "Click the zombie at I8. The other two will follow.",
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
    victim = human("K8", "police-officer", "shotgun", bandages=0, knocked_out=2)
    case(tour, "move", human("K8"), victim, left=2)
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
