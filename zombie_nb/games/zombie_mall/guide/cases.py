"""The exceptions that concern one player: zombies, characters, and the ending."""

from zombie_nb.kit.guides.director import Director

from ..content.cards import title_of
from ..rules.hands import best_sets
from .staging import YES_OR_NO, case, lit, lit_cards, read


def zombies(tour: Director) -> None:
    tour.topic("Zombies")
    case(tour, "phase = Combat; K8: Red; N3: Blue; L8: zombie", 2)
    tour.move(
        "Run for it",
        "A zombie came up to you on Blue's turn, so you meet it in your phase 2. You cannot just "
        "walk off. But before you roll, you may run: one step, for one adrenaline.",
        "base.engage base.adrenaline",
        "Run west, to J8.",
        "flee:J8",
        until="base.adrenaline",
        light=lit("J8"),
    )
    tour.invite("Start with no adrenaline. Can you run?", "Red: adrenaline = 0")
    case(
        tour,
        "phase = Combat; K8: Red; Red: Cashier, bandages = 0, adrenaline = 0; L8: zombie",
        dice=[3, 5],
    )
    tour.predict(
        "Bitten",
        "This time you have no weapon, bandage or adrenaline, only a survivor, the Cashier. A "
        "bitten player leaves the map until their next turn, and a bite marker takes their place. "
        "By our rule their loot cards stay there in a pile, for whoever stops on it.",
        "base.bitten base.combat",
        "You roll 3. Do you still have the Cashier?",
        YES_OR_NO,
        read(0, lambda you: "cashier" in you.loot),
        until="base.bitten",
        light=lit("K8"),
    )
    tour.predict(
        "Coming back",
        "In phase 1 of your next turn, roll a d10; this roll is ours. With {numbers.come_back_on} "
        "or more you return at any entrance, with all your bandages. With less you are out for "
        "good, or play on as a zombie if the table has agreed to that.",
        "base.recover",
        "You roll 5. Do you come back?",
        YES_OR_NO,
        read(0, lambda you: you.playing),
        until="base.recover",
        light=lit("K8"),
    )
    tour.invite("Roll 1 to come back. What becomes of you?", rolls=[3, 1])
    case(
        tour,
        "phase = Move, moves left = 3; I8: Red; Red: Police Officer; zombies = [G8, L8]",
        dice=[1],
    )
    tour.allowed(
        "Shooting",
        "Your Pistol has a range of {weapons.pistol.reach} steps. By our rule you may shoot once "
        "in your move, at a zombie in range and in sight: roll as in a fight, but a miss is "
        "harmless. Walls block sight, and so does a marker that fills a space, like the fountain "
        "at H8.",
        "base.map base.shoot",
        "May you shoot the zombie at G8?",
        "shoot:G8:police-officer",
        light=lit("G8"),
    )
    tour.predict(
        "Out of ammo",
        "You shoot the other one. Most weapons break or run out on a low die, before any bonus: "
        "the Pistol on {pistol_fails}. A starting weapon that is used up never comes back, though "
        "you keep its card.",
        "base.weapon weapon.starting",
        "You roll 1, and add {weapons.pistol.bonus}. Do you still have the Pistol?",
        YES_OR_NO,
        read(0, lambda you: bool(you.weapons())),
        moves=["shoot:L8:police-officer"],
        light=lit("L8"),
    )
    tour.invite("Roll a 6. Do you still have the Pistol?", rolls=[6])


def characters(tour: Director) -> None:
    tour.topic("Characters")
    case(
        tour,
        """
        phase = Draft
        drawn = [Cat Burglar, Jr High Student, Lazy, Sleazy Exec., Video Store Clerk]
        """,
        draws="nurse athletic thief teacher",
    )
    tour.predict(
        "Example 5: forced cards",
        "The expansion prints seven examples, and we keep its numbers; this is the fifth. If you "
        "draw a card marked Forced, you must keep it. The hand must still be legal, so look at "
        "the ages too.",
        "draft.forced hand.age",
        "How many different hands can you make?",
        [1, 2, 3, 10],
        lambda view, _: len(best_sets((), view.mall.draw.cards)),
        light=lit_cards(2, 3),
    )
    tour.move(
        "Starting again",
        "[[The buttons list your legal hands. If you dislike them|If you dislike every legal "
        "hand]], you may give up the draw for a new one with one card fewer. You may do so twice, "
        "but a draw of {hand:word} must be kept.",
        "draft.redraw",
        "Start again.",
        "redraw",
    )
    tour.invite("Draw the Stoner in your second try. Which card must you keep?", draws=["Stoner"])
    case(
        tour,
        """
        phase = Draft
        Red: Lost Kid
        drawn = [Handicapped, Bounty Hunter, Army Officer, Enlisted Army Soldier]
        """,
        draws="local-politician thief stoner",
    )
    tour.move(
        "Example 6: no legal hand",
        "The eight stories, called scenarios, give some players a card to keep: yours is the Lost "
        "Kid, a Child. It counts among your {draw:word} and your {hand:word}. If no {hand:word} "
        "cards go together, hold as many as do, set the rest aside, and draw back up to "
        "{draw:word}.",
        "draft.refill hand.age",
        "[[Click|Hold]] the card that goes with the Lost Kid, and draw more.",
        "refill:handicapped",
    )
    tour.predict(
        "Example 6: the second draw",
        "Here are your {draw:word} now. The same rules hold: ages, careers, and forced cards.",
        "draft.forced draft.priority",
        "Which card joins the Lost Kid and Handicapped?",
        ["Local Politician", "Thief", "Stoner"],
        read(0, lambda you: title_of(you.cards[-1])),
        moves=[tour.game.prompts[0].options[0].id],
        until="draft.keep",
    )
    tour.invite(
        "Draw Lucky and not the politician. Does that save you from the Stoner?", draws=["Lucky"]
    )
    case(tour, "phase = Draft, drawn = [Police Officer, Gang Banger, Lamaze Coach, Thief, Nurse]")
    tour.allowed(
        "Example 7: cop and gangster",
        "Only the same career twice is forbidden. A card's way to score is called its points "
        "bonus; read what the Gang Banger does to the Officer's.",
        "hand.career draft.keep points.bonus",
        "May you keep the first three cards?",
        "keep:gang-banger+lamaze-coach+police-officer",
        until="draft.keep",
    )
    tour.invite(
        "Draw Lazy and not the Thief. May you keep the same three?",
        "drawn = [Police Officer, Gang Banger, Lamaze Coach, Lazy, Nurse]",
    )


def the_end(tour: Director) -> None:
    tour.topic("The end")
    case(tour, "phase = Move, moves left = 0; H15: Red; C9: Blue; zombies = [F13, K11, E6]", 2)
    tour.move(
        "The radio",
        "You have reached the radio. It is an objective token: you loot it like any other, but it "
        "always gives the same card. One call brings help for everyone, even Blue, who has "
        "only waited by the door. But you must all hold out until it comes.",
        "base.escape base.scenario-extras",
        "Use the radio.",
        "stop",
        until="base.escape",
        cards=["Emergency radio"],
        light=lit("H15"),
    )
    tour.invite("Stop short of the radio. Is help called?", "G14: Red")
    case(
        tour,
        """
        phase = Move, moves left = 1, help called
        A9: Red
        Red: Stoner, Handicapped, Cashier, points = 2, kills = 2
        Blue: escaped, points = 9
        zombies = [C9, D11, E6]
        """,
        2,
    )
    tour.predict(
        "The final score",
        "You are the last one out, with 2 points and a Cashier worth {loot.cashier.points}. Your "
        "Stoner card doubles your final points, and Handicapped triples them. Add everything "
        "first, then apply each multiplier in turn.",
        "points.bonus points.order",
        "What is your score?",
        [15, 25, 30],
        read(0, lambda you: you.points),
        moves=["escape"],
        light=lit("A9"),
    )
    tour.invite("Give up the Stoner. What is your score?", "Red: no Stoner")
