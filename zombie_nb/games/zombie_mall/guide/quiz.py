"""The rules most easily got wrong."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import QUIZ

from ..rules.details import Rolled, total
from .staging import YES_OR_NO, case, detail, lit, read


def quiz(tour: Director) -> None:
    tour.topic(QUIZ)
    case(tour, "phase = Combat; K8: Red; Red: Fire axe, Crowbar; L8: zombie", dice=[0])
    tour.predict(
        "Two weapons and a 0",
        "You hold a Fire axe (+{weapons.axe.bonus}) and a Crowbar (+{weapons.crowbar.bonus}), and "
        "fight a zombie as well as you can.",
        "base.weapon base.d10",
        "The {fight_die} shows 0. What is your total?",
        [2, 3, 12, 13],
        lambda _, events: (roll := detail(events, Rolled)).die + total(roll.bonuses),
        moves=["fight:L8:axe"],
        light=lit("L8"),
    )
    tour.invite("Roll a 3. Is the axe enough?", rolls=[3])
    case(tour, "phase = Move, moves left = 3; K8: Red; L9: zombie")
    tour.allowed(
        "Corner to corner",
        "It is your move, and a zombie stands diagonally from you.",
        "base.map base.engage",
        "May you walk away to J8 without a fight?",
        "step:J8",
        light=lit("L9"),
    )
    tour.invite("Put a zombie beside you. May you walk away?", "L8: zombie")
    case(tour, "phase = Move; L8: Red; K8: Blue", 2, dice=[4, 4])
    tour.predict(
        "A tie",
        "You attack Blue. Neither of you has a bonus, and you both roll 4.",
        "pvp.roll",
        "Who loses something?",
        ["You", "Blue", "Both", "Nobody"],
        lambda view, _: {(3, 3): "Nobody", (2, 3): "You", (3, 2): "Blue", (2, 2): "Both"}[
            view.mall.players[0].adrenaline, view.mall.players[1].bandages
        ],
        moves=["attack:1"],
        until="pvp.roll",
        light=lit("K8 L8"),
    )
    tour.invite("Make Blue a Thief, who is a Criminal. Who loses something?", "Blue: Thief")
    case(tour, "phase = Draft, drawn = [Stoner, Firefighter, Athletic, Nurse, Thief]")
    tour.allowed(
        "A better hand",
        "You have drawn these five.",
        "draft.forced",
        "May you keep Firefighter, Athletic and Nurse?",
        "keep:athletic+firefighter+nurse",
    )
    tour.invite(
        "Draw Lucky and not the Stoner. May you keep those three?",
        "drawn = [Lucky, Firefighter, Athletic, Nurse, Thief]",
    )
    case(tour, "phase = Combat; K8: Red (bandages = 1, adrenaline = 0); L8: zombie", dice=[2, 8])
    tour.skip(until="base.combat")
    tour.predict(
        "Down to nothing",
        "You lose a roll against a zombie, spend your last bandage, and win the next roll.",
        "pvp.knockout-empty",
        "Are you knocked out?",
        YES_OR_NO,
        read(0, lambda you: bool(you.knocked_out)),
        moves=["bandage"],
        until="base.combat",
        light=lit("K8"),
    )
    tour.invite("Start with no bandage either. Is it a knock-out, or a bite?", "Red: bandages = 0")
    case(tour, "phase = Recover; K8: Red (adrenaline = 1, about to wake); N3: Blue", 2)
    tour.predict(
        "Waking up",
        "You were knocked out, and have missed your move. You have no bandages and 1 adrenaline.",
        "out.turn",
        "How many bandages and adrenaline do you wake with?",
        ["0 and 1", "1 and 1", "3 and 1", "3 and 3"],
        read(0, lambda you: f"{you.bandages} and {you.adrenaline}"),
        until="out.turn",
        light=lit("K8"),
    )
    tour.invite("Make it the turn that you miss. Do you wake?", "Red: about to wake = no")
    case(tour, "phase = Move, moves left = 2; A9: Red (points = 8); G14: Blue; C9: zombie", 2)
    tour.allowed(
        "Leaving early",
        "You stand at an entrance, well ahead on points. Blue is two steps from the radio.",
        "base.escape",
        "May you escape now?",
        "escape",
        light=lit("A9 H15"),
    )
    tour.invite("Let the radio have been used. May you escape?", "help called")
