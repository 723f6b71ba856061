"""The rules most easily got wrong, and the rarer ones that only "show me" leads to."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import EXTRAS, QUIZ

from ..content.numbers import ZOMBIE_FIGURES
from ..content.plan import plan_of
from ..rules.details import Rolled, total
from .positions import GALLERIA, human
from .staging import YES_OR_NO, case, detail, drawn, lit, read


def quiz(tour: Director) -> None:
    tour.topic(QUIZ)
    case(tour, "left-over", human("K8", loot="axe crowbar"), zombies="L8", dice=[0])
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
    case(tour, "move", human("K8"), zombies="L9", left=3)
    tour.allowed(
        "Corner to corner",
        "It is your move, and a zombie stands diagonally from you.",
        "base.map base.engage",
        "May you walk away to J8 without a fight?",
        "step:J8",
        light=lit("L9"),
    )
    case(tour, "move", human("L8"), human("K8"), dice=[4, 4])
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
    drawn(tour, "stoner firefighter athletic nurse thief")
    tour.allowed(
        "A better hand",
        "You have drawn these five.",
        "draft.forced",
        "May you keep Firefighter, Athletic and Nurse?",
        "keep:athletic+firefighter+nurse",
    )
    case(tour, "left-over", human("K8", bandages=1, adrenaline=0), zombies="L8", dice=[2, 8])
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
    case(tour, "recover", human("K8", bandages=0, adrenaline=1, knocked_out=1), human("N3"))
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
    case(tour, "move", human("A9", points=8), human("G14"), zombies="C9", left=2)
    tour.allowed(
        "Leaving early",
        "You stand at an entrance, well ahead on points. Blue is two steps from the radio.",
        "base.escape",
        "May you escape now?",
        "escape",
        light=lit("A9 H15"),
    )


def extras(tour: Director) -> None:
    tour.topic(EXTRAS)
    for part in _hands, _moving, _cards, _players, _options:
        part(tour)


def _hands(tour: Director) -> None:
    drawn(tour, "athletic athletic scout teacher nurse")
    text, ask = "You have drawn these five.", "May you keep {}?".format
    both, ages = "keep:athletic+athletic+nurse", "keep:nurse+scout+teacher"
    tour.allowed("The same title", text, "hand.title", ask("both Athletics and the Nurse"), both)
    tour.allowed("Adult and Child", text, "hand.age", ask("Scout, Teacher and Nurse"), ages)


def _moving(tour: Director) -> None:
    case(tour, "left-over", human("K8"), zombies="L8")
    tour.allowed(
        "Walking away",
        "Your turn begins with a zombie next to you.",
        "base.engage",
        "May you walk to J8, and spend no adrenaline?",
        "step:J8",
    )
    case(tour, "move", human("K8"), human("L8"), left=3)
    tour.move(
        "Through a player",
        "Blue stands in your way. You may pass through a player, or stop in their space.",
        "base.move-through",
        "Walk to M8.",
        ("step:L8", "step:M8"),
    )
    case(tour, "move", human("K11"), zombies="K12", left=3)
    tour.allowed(
        "Behind a wall",
        "A wall stands between you and a zombie, so it is not next to you.",
        "base.steps",
        "May you walk to L11 without a fight?",
        "step:L11",
        light=lit("K12"),
    )
    case(tour, "zombies", human("K6"), zombies="O10 F11 C9", left=2)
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
    crowd = list(plan_of(GALLERIA).steps((0, 0)))[:ZOMBIE_FIGURES]
    case(tour, "spawn", human("N8"), zombies=crowd)
    tour.watch(
        "No figures left",
        "All {numbers.zombie_figures} zombies are out, and you must spawn.",
        "base.supply",
        until="base.supply",
    )


def _cards(tour: Director) -> None:
    case(tour, "loot", human("M8", points=1), tokens="M8", draws="lost-wallet")
    tour.predict(
        "Less than nothing",
        "You have 1 point, and draw an event that costs {wallet_costs}.",
        "base.points",
        "How many points have you now?",
        [1, 0, -2],
        read(0, lambda you: you.points),
        until="base.points",
    )
    doomed = human("K8", loot="antidote", bandages=0, adrenaline=0)
    case(tour, "left-over", doomed, zombies="L8", dice=[1, 7])
    tour.move(
        "The Antidote",
        "You have lost a roll, and have no bandage.",
        "base.antidote",
        "Use the Antidote.",
        "antidote",
        until="base.combat",
    )
    case(tour, "left-over", human("K8", "sleazy-exec", points=5), human("M7"), zombies="J8")
    tour.move(
        "Somebody else's problem",
        "You are the Sleazy Exec., with 5 points. Blue is three spaces away.",
        "card.shove",
        "Push the zombie onto Blue.",
        "shove:J8:1",
        until="card.shove",
    )
    case(tour, "recover", human("K8", "pregnant"), dice=[0])
    tour.watch(
        "An early labour",
        "Outside the scenario Push, a Pregnant player rolls as each turn begins.",
        "card.labour",
        until="card.labour",
    )
    case(tour, "move", human("K8", "police-officer"), human("K8"), left=2)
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
    victim = human("K8", loot="bat cashier", bandages=0)
    case(tour, "move", human("K8"), victim, left=2, dice=[8, 2])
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
    pair = human("K8", "police-officer"), human("L8", "gang-banger", bandages=1, adrenaline=0)
    case(tour, "left-over", *pair, scenario="long-arm", dice=[8, 2])
    tour.move(
        "A fight to the death",
        "In the Long Arm you may fight your enemy in phase 2. Blue has one bandage, and no "
        "adrenaline to run with.",
        "scenario.long-arm-fights",
        "Attack Blue.",
        "attack:1",
        until="scenario.long-arm",
    )
    fallen = human(None, "police-chief", fate="bitten", marker=(10, 7))
    others = human("N3", "police-officer"), human("C9", "escaped-convict")
    case(tour, "recover", fallen, *others, scenario="manhunt", dice=[2])
    tour.watch(
        "One officer down",
        "In Manhunt, one of the two police has been bitten, and rolls to come back.",
        "scenario.manhunt-details",
        until="scenario.manhunt-details",
    )


def _options(tour: Director) -> None:
    fallen = human(None, fate="bitten", marker=(10, 7))
    case(tour, "recover", fallen, human("N3"), dice=[2], options={"zombie_players": True})
    tour.watch(
        "Joining the zombies",
        "You have agreed that the fallen play on. Red was bitten, and rolls to come back.",
        "base.zombie-players",
        until="base.zombie-players",
    )
    prey = human("L8", adrenaline=0)
    case(tour, "shamble", human("I8", fate="zombie"), prey, left=2, dice=[5])
    tour.move(
        "Playing a zombie",
        "You are a zombie player, with {numbers.zombie_player_steps:word} steps to take.",
        "base.zombie-turn",
        "Go for Blue, at K8.",
        ("step:J8", "step:K8"),
    )
    case(tour, "spawn", human("K8"), dice=[1, 1], options={"spawn_at": "entrances"})
    tour.watch(
        "In by the doors",
        "In this game, zombies spawn at the entrances.",
        "base.scenario-extras",
        until="base.scenario-extras",
    )
    case(tour, "end", human("K8"), round=20, options={"rounds": 20})
    tour.watch("Out of time", "You agreed on 20 rounds, and the last ends.", "base.round-limit")
