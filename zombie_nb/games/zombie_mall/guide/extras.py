"""The rarer rules, that only "show me" leads to."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import EXTRAS

from ..content.numbers import SURGE_EVERY, ZOMBIE_FIGURES
from ..content.plan import LAYOUTS, name, plan_of
from ..rules.details import Spawned
from .staging import case, detail, lit, read, shows


def extras(tour: Director) -> None:
    tour.topic(EXTRAS)
    for part in _hands, _a_turn, _moving, _cards, _players, _options:
        part(tour)


def _hands(tour: Director) -> None:
    case(tour, "phase = Draft, drawn = [Athletic, Athletic, Scout, Teacher, Nurse]")
    text, ask = "You have drawn these five.", "May you keep {}?".format
    both, ages = "keep:athletic+athletic+nurse", "keep:nurse+scout+teacher"
    tour.allowed("The same title", text, "hand.title", ask("both Athletics and the Nurse"), both)
    tour.allowed("Adult and Child", text, "hand.age", ask("Scout, Teacher and Nurse"), ages)
    case(tour, "phase = Draft; Red: Lost Kid; drawn = [Sleazy Exec., Thief, Athletic, Teacher]")
    tour.allowed(
        "Forced, but not legal",
        "A scenario has given you the Lost Kid, a Child. The Sleazy Exec. is forced, and an Adult.",
        "draft.priority",
        ask("Thief and Athletic, and leave the Exec."),
        "keep:athletic+thief",
        until="draft.keep",
    )
    case(tour, "phase = Draft", draws="police-officer lazy scout paramedic athletic")
    tour.watch(
        "What a card says",
        "Under each title and picture come any traits: Forced, an age, a career. Then come the "
        "card's effect, its points bonus and its starting weapon, if it has them.",
        "card.parts",
        until="card.parts",
    )


def _a_turn(tour: Director) -> None:
    dice = [7, 1, 4, 9, 2, 1]
    case(tour, "K8: Red; K7: zombie; M8: loot token", dice=dice, draws="cashier")
    tour.watch(
        "A whole turn",
        "You have nothing to recover from. So you fight the zombie that came up to you, spawn, "
        "move, loot, and move a zombie.",
        "base.turn",
        moves=["fight:K7", "step:L8", "rush:M8", "stop"],
        until=lambda event: event.text.startswith("Red moves"),
    )
    case(tour, "phase = Spawn; K8: Red", dice=[1, 2, 0])
    tour.predict(
        "Zero, not ten",
        "You spawn one zombie, and the d4 points east.",
        "base.d10",
        "The d10 shows 0. How many spaces from you does it appear?",
        [0, 10],
        lambda _, events: detail(events, Spawned).distance,
        until=shows(Spawned),
        light=lit("K8"),
    )
    case(tour, "phase = Move, moves left = 3; K8: Red; Red: Pistol; N8: zombie", dice=[6])
    tour.move(
        "A clear shot",
        "A zombie is three steps off, with nothing in the way, and you have a Pistol.",
        "base.shoot",
        "Shoot it.",
        "shoot:N8:pistol",
        cards=["Pistol"],
        light=lit("N8"),
    )


def _moving(tour: Director) -> None:
    case(tour, "phase = Combat; K8: Red; L8: zombie")
    tour.allowed(
        "Walking away",
        "Your turn begins with a zombie next to you.",
        "base.engage",
        "May you walk to J8, and spend no adrenaline?",
        "step:J8",
    )
    case(tour, "phase = Move, moves left = 3; K8: Red; L8: Blue", 2)
    tour.move(
        "Through a player",
        "Blue stands in your way. You may pass through a player, or stop in their space.",
        "base.move-through",
        "Walk to M8.",
        ("step:L8", "step:M8"),
    )
    case(tour, "phase = Move, moves left = 3; K11: Red; K12: zombie")
    tour.allowed(
        "Behind a wall",
        "A wall stands between you and a zombie, so it is not next to you.",
        "base.steps",
        "May you walk to L11 without a fight?",
        "step:L11",
        light=lit("K12"),
    )
    case(tour, "phase = Move, moves left = 3; G11: Red")
    tour.allowed(
        "Through a wall",
        "You are on the walkway outside Electronics, whose door is at H12.",
        "base.steps",
        "May you step south, to G12?",
        "step:G12",
        light=lit("G12"),
    )
    case(tour, "phase = Zombies, moves left = 2; K6: Red; zombies = [O10, F11, C9]")
    tour.allowed(
        "Your own area first",
        "You have two zombies to move. One is in the Food Court with you.",
        "base.zombies-bound",
        "May you begin with the one at C9?",
        "zombie:C9:D9",
        light=lit("C9 O10"),
    )
    tour.skip(moves=["zombie:O10:N10"])
    tour.allowed(
        "One step each",
        "You have moved the one in the Food Court, and have one more to choose.",
        "base.zombies-stuck",
        "May you choose it again?",
        "zombie:N10:M10",
        light=lit("N10"),
    )
    case(tour, f"phase = Spawn, round = {max(SURGE_EVERY, 1)}; K8: Red", dice=[1])
    tour.watch(
        "The horde grows",
        "It is round {numbers.surge_every}, so one more zombie spawns than the die would bring.",
        "base.surge",
        until="base.spawn",
    )
    crowd = list(plan_of(LAYOUTS["galleria"]).steps((0, 0)))[:ZOMBIE_FIGURES]
    case(tour, f"phase = Spawn; N8: Red; zombies = [{', '.join(map(name, crowd))}]")
    tour.watch(
        "No figures left",
        "All {numbers.zombie_figures} zombies are out, and you must spawn.",
        "base.supply",
        until="base.supply",
    )


def _cards(tour: Director) -> None:
    case(tour, "phase = Loot; M8: Red (points = 1); M8: loot token", draws="lost-wallet")
    tour.predict(
        "Less than nothing",
        "You have 1 point, and draw an event that costs {wallet_costs}.",
        "base.points",
        "How many points have you now?",
        [1, 0, -2],
        read(0, lambda you: you.points),
        until="base.points",
        cards=["Lost wallet"],
    )
    case(
        tour,
        "phase = Combat; K8: Red; Red: Antidote, bandages = 0, adrenaline = 0; L8: zombie",
        dice=[1, 7],
    )
    tour.move(
        "The Antidote",
        "You have lost a roll, and have no bandage.",
        "base.antidote",
        "Use the Antidote.",
        "antidote",
        until="base.combat",
        cards=["Antidote"],
    )
    case(tour, "phase = Combat; K8: Red; Red: Sleazy Exec., points = 5; M7: Blue; J8: zombie", 2)
    tour.move(
        "Somebody else's problem",
        "You are the Sleazy Exec., with 5 points. Blue is three spaces away.",
        "card.shove",
        "Push the zombie onto Blue.",
        "shove:J8:1",
        until="card.shove",
        cards=["Sleazy Exec."],
    )
    case(tour, "phase = Recover; K8: Red; Red: Pregnant", dice=[0])
    tour.watch(
        "An early labour",
        "Outside the scenario Push, a Pregnant player rolls as each turn begins.",
        "card.labour",
        until="card.labour",
        cards=["Pregnant"],
    )
    case(tour, "phase = Move, moves left = 2; K8: Red, Blue; Red: Police Officer", 2)
    tour.allowed(
        "Lending a gun",
        "Your Pistol came with your character. Blue, in your space, has no weapon.",
        "weapon.starting",
        "May you give it to Blue?",
        "give:police-officer:1",
    )
    tour.allowed(
        "Throwing a gun away",
        "You would rather be rid of the Pistol.",
        "base.weapon-discard",
        "May you discard it?",
        "discard:police-officer",
    )


def _players(tour: Director) -> None:
    case(
        tour,
        """
        phase = Move, moves left = 2
        K8: Red, Blue
        Blue: Baseball bat, Cashier, bandages = 0
        """,
        2,
        dice=[8, 2],
    )
    tour.move(
        "Nothing left to lose",
        "Blue is in your own space, and has spent every bandage on zombies.",
        "pvp.same-space pvp.knockout-empty",
        "Attack Blue.",
        "attack:1",
    )
    tour.skip(moves=["rob:1:bat"])
    tour.allowed(
        "A second helping",
        "You have taken Blue's Baseball bat.",
        "out.robbed-once",
        "May you take the Cashier too?",
        "rob:1:cashier",
    )
    case(
        tour,
        "phase = Combat; K8: Red; L8: Blue (bandages = 1, adrenaline = 0)",
        2,
        scenario="long-arm",
        dice=[8, 2],
    )
    tour.move(
        "A fight to the death",
        "In the Long Arm you may fight your enemy in phase 2. Blue has one bandage, and no "
        "adrenaline to run with.",
        "scenario.long-arm-fights",
        "Attack Blue.",
        "attack:1",
        until="scenario.long-arm",
    )
    case(
        tour,
        "phase = Recover; K8: Red (bitten); N3: Blue; C9: Green",
        3,
        scenario="manhunt",
        dice=[2],
    )
    tour.watch(
        "One officer down",
        "In Manhunt, one of the two police has been bitten, and rolls to come back.",
        "scenario.manhunt-details",
        until="scenario.manhunt-details",
    )
    case(tour, "phase = Recover; C9: Red (bitten); K8: Blue", 2, scenario="field-trip", dice=[7])
    tour.move(
        "Back to the class",
        "In Field Trip you must keep near Blue. You were bitten far away, and have rolled well "
        "enough to come back.",
        "scenario.escaping",
        "Come back beside Blue, at L8.",
        "return:L8",
        until="scenario.escaping",
        light=lit("L8"),
    )


def _options(tour: Director) -> None:
    case(tour, "phase = Recover; K8: Red (bitten); N3: Blue", 2, dice=[2], zombie_players=True)
    tour.watch(
        "Joining the zombies",
        "You have agreed that the fallen play on. Red was bitten, and rolls to come back.",
        "base.zombie-players",
        until="base.zombie-players",
    )
    case(
        tour,
        "phase = Move, moves left = 2; I8: Red (zombie player); L8: Blue (adrenaline = 0)",
        2,
        dice=[5],
    )
    tour.move(
        "Playing a zombie",
        "You are a zombie player, with {numbers.zombie_player_steps:word} steps to take.",
        "base.zombie-turn",
        "Go for Blue, at K8.",
        ("step:J8", "step:K8"),
    )
    case(tour, "phase = Spawn; K8: Red", dice=[1, 1], spawn_at="entrances")
    tour.watch(
        "In by the doors",
        "In this game, zombies spawn at the entrances.",
        "base.scenario-extras",
        until="base.scenario-extras",
    )
    case(tour, "phase = End, round = 20; K8: Red", rounds=20)
    tour.watch("Out of time", "You agreed on 20 rounds, and the last ends.", "base.round-limit")
