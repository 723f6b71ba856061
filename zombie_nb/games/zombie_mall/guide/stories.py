"""The eight scenarios, each at the moment that settles it."""

from zombie_nb.kit.guides.director import Director

from ..rules.details import Rolled
from .staging import YES_OR_NO, case, lit, read, shows


def scenarios(tour: Director) -> None:
    tour.topic("Scenarios")
    case(tour, "phase = Casting, loot tokens = all", 2, scenario="push")
    tour.move(
        "Eight scenarios",
        "A scenario replaces the escape with a goal of its own, or is added to it for points. The "
        "players choose who takes each of its roles, which bring certain character cards, and "
        "then draw the rest. Several can run at once. Read the page for tonight's, and skip the "
        "others if you like.",
        "scenario.mix scenario.casting",
        "Take the role of the Lamaze Coach.",
        "cast:coach",
        until="scenario.mix",
    )
    tour.invite("Let Blue choose first. Which role are you left with?", "turn = Blue")
    case(
        tour,
        """
        turn = Blue, phase = End, round = 3
        K8: Red (in labour)
        L8: Blue
        zombies = [H9, N6]
        """,
        2,
        scenario="push",
        dice=[7],
    )
    tour.predict(
        "Push",
        "For two: Red is Pregnant, and you are Blue, her Lamaze Coach. From her third turn she is "
        "in labour, and the birth wins for both. By our rule she cannot move, and needs "
        "{numbers.birth_on} on a d10 as her turn ends. You need {numbers.coach_birth_on} or more "
        "as yours ends beside her.",
        "scenario.push card.labour",
        "You roll 7. Is the baby born?",
        YES_OR_NO,
        read(0, lambda red: red.baby == "born"),
        until="scenario.push",
        cards=["Lamaze Coach"],
        light=lit("K8 L8"),
    )
    tour.invite("Roll a 1. Is the baby born?", rolls=[1])
    case(tour, "phase = End; K8: Red, Blue; zombies = [H9, N6]", 2, scenario="long-arm", dice=[4])
    tour.predict(
        "The Long Arm of the Law",
        "For two: you (Red) are the police, and Blue a gangster who began {long-arm.least} to "
        "{long-arm.most} spaces off. When either ends a turn in the other's space, 5 or more on a "
        "d10 is an arrest, and you win. Blue wins by outliving you.",
        "scenario.long-arm",
        "You roll 4. Is Blue arrested?",
        YES_OR_NO,
        read(1, lambda blue: blue.fate == "arrested"),
        until="scenario.long-arm",
        light=lit("K8"),
    )
    tour.invite("Roll a 5. Is Blue arrested?", rolls=[5])
    case(
        tour,
        "phase = Combat; K8: Red; L8: Blue (bandages = 1); zombies = [H9, N6]",
        2,
        scenario="long-arm",
    )
    tour.seat = 1
    tour.skip(moves=["attack:1"])
    tour.move(
        "Stand or run",
        "Either side of the Long Arm also wins by a knock-out, which kills. They brawl with no "
        "looted weapons, one attack a turn, and the defender may first spend an adrenaline to "
        "run a step. Now you are Blue, with one bandage, and Red attacks.",
        "scenario.long-arm-fights",
        "Run east, to M8.",
        "flee:M8",
        until="base.adrenaline",
        light=lit("M8"),
    )
    tour.invite("Leave Blue no adrenaline. Can Blue run?", "Blue: adrenaline = 0")
    case(tour, "phase = End; K8: Red, Blue, Green; zombies = [H9, N6]", 3, scenario="manhunt")
    tour.predict(
        "Manhunt",
        "For three: you and Blue are police, and Green is a convict, who wins by outliving you "
        "both. One officer arrests as in the Long Arm. Two in the convict's space cannot fail.",
        "scenario.manhunt scenario.manhunt-details",
        "Your turn ends. Must you roll for the arrest?",
        YES_OR_NO,
        lambda _, events: any(map(shows(Rolled), events)),
        until="scenario.manhunt",
        light=lit("K8"),
    )
    tour.invite("Move Blue one space away. Must you roll now?", "L8: Blue")
    case(tour, "phase = Move, moves left = 2; I8: Red; K8: Blue, Green", 3, scenario="amber-alert")
    tour.move(
        "Amber Alert",
        "For three: a lost kid (you), the mother and a store Santa begin at least "
        "{amber-alert.least} spaces apart. They win when one of them ends a turn with all three in "
        "one space, and no zombie next to it.",
        "scenario.amber-alert",
        "Join the others at K8.",
        ("step:J8", "step:K8"),
        moves=["stop"],
        until="scenario.amber-alert",
        light=lit("K8"),
    )
    tour.invite("Move Green one space away. Do you win?", "L8: Green")
    case(
        tour,
        """
        phase = Move, moves left = 0
        M8: Red
        zombies = [K8, J7, K10, L6, M5, M10, N6, O8, O9, P8, F9, S9]
        """,
        scenario="broken-arrow",
    )
    tour.move(
        "Broken Arrow",
        "For one: the Terrorist wins by catching {blast_needs:word} zombies in the blast of a "
        "single bomb. Our blast reaches {blast} steps, the orange outline, and spares humans. Use "
        "phase 6 to draw them in.",
        "scenario.broken-arrow scenario.bomb",
        "Set off the bomb.",
        "bomb",
        until="scenario.broken-arrow",
        cards=["Terrorist"],
    )
    tour.invite(
        "Take away two zombies. Does the blast catch enough?", "K8: no zombie; O8: no zombie"
    )
    case(
        tour,
        "phase = Move, moves left = 1, help called; A9: Red; C9: Blue; C10: Green; F9: zombie",
        3,
        scenario="line-of-fire",
    )
    tour.move(
        "In the Line of Fire",
        "For three: you are a politician, and two police must each end every turn within {tether} "
        "spaces of you. All three win if you escape, even if a guard has fallen. Whoever comes "
        "back from a bite does so beside a partner. The radio has been used.",
        "scenario.line-of-fire scenario.escaping",
        "Escape.",
        "escape",
        until="scenario.line-of-fire",
        light=lit("A9"),
    )
    tour.invite("Leave the radio unused. May you escape?", "help called = no")
    case(tour, "phase = End; M8: Red; I10: Blue; F9: zombie", 2, scenario="field-trip")
    tour.predict(
        "Field Trip",
        "For two: a teacher (you) and a student must both escape. Each must end every turn within "
        "{tether} spaces of the other, or the scenario is lost. Count the steps that it takes to "
        "walk.",
        "scenario.field-trip scenario.lost",
        "You end your turn here. Is the scenario lost?",
        YES_OR_NO,
        lambda view, _: view.mall.plots[0].outcome == "lost",
        until="scenario.field-trip",
        light=lit("M8 I10"),
    )
    tour.invite("Bring the student close. Is the scenario lost?", "L8: Blue")
    case(
        tour,
        "phase = End, round = 4; M8: Red (points = 6); zombies = [J8, M5, O10, P8]",
        scenario="lawn",
    )
    tour.watch(
        "Get Off My Lawn",
        "For one, who is Retired, Handicapped and Obnoxious, and begins in the Food Court. It "
        "cannot be won. Score for each turn that you survive, and try to beat your record.",
        "scenario.lawn",
        until="scenario.lawn",
        light=lit("M8"),
    )
    tour.invite("Start bitten. If you don't come back, what is your score?", "Red: bitten")
