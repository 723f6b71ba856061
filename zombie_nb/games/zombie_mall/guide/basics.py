"""The walkthrough's opening: the idea, the setup, and one round with fixed dice."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import ROUND

from ..board.panels import PLAYER
from ..content.plan import name
from ..rules.details import Spawned, Strides
from .staging import case, detail, lit, lit_cards, shows

_ENTRANCES = "A9 N1 Q15"
#: Red stands in the same place at every count, and the rest keep clear.
_SHOPPERS = {
    "I8: Red": "firefighter lucky paramedic",
    "N3: Blue": "police-chief athletic thief",
    "Q13: Green": "little-leaguer lucky cat-burglar",
    "B9: Yellow": "bounty-hunter lazy janitor",
    "M2: Pink": "gang-leader stoner black-belt",
    "R13: White": "army-officer athletic bargain-hunter",
}
#: Everyone draws these too, and puts them back.
_UNWANTED = "scout", "fire-marshal"


def script(tour: Director) -> None:
    _the_idea(tour)
    _setup(tour)
    _a_round(tour)


def _hands(players: int) -> list[list[str]]:
    return [hand.split() for hand in _SHOPPERS.values()][:players]


def _third_round(players: int) -> str:
    lines = ["round = 3, loot tokens = all, zombies = [I11, J3, T9]"]
    for shopper, hand in zip(_SHOPPERS, _hands(players), strict=False):
        lines += shopper, f"{shopper.split()[-1]}: {', '.join(hand)}"
    return "\n".join(lines)


def _the_idea(tour: Director) -> None:
    tour.topic("The idea")
    case(tour, _third_round(tour.players), tour.players)
    tour.show(
        "Shoppers and zombies",
        "You are a shopper, the red figure, in a mall that is filling with green zombies. We have "
        "the published rules of an expansion only: characters, fights between players, and eight "
        "short stories to play. So the base game is our reconstruction. Whatever is marked "
        "“house”, or called ours, may differ from your box.",
        "base.map base.tiles",
        light=lit("I8"),
    )
    tour.show(
        "How it ends, and who wins",
        "Someone must reach the radio, at H15 (column H, row 15), and call for help. It comes "
        "{numbers.help_takes round/rounds} later, and then anyone may escape by one of the three "
        "entrances, marked EXIT. Play ends when no human is left inside. By our rule all who "
        "escaped win, ranked by points, and each zombie killed is a point.",
        "base.escape",
        light=lit(f"H15 {_ENTRANCES}"),
    )
    tour.show(
        "Bandages, adrenaline and dice",
        "You have two supplies. A bandage (a cross) gives you a second try against a zombie, and "
        "an adrenaline (a bolt; {numbers.most_adrenaline} at most) gives you an extra step. The "
        "dice are named for their sides: d4, d6 and d10. The d10 reads 0 to 9, and its 0 is zero, "
        "not ten.",
        "base.d10 base.bandage base.adrenaline",
        light=[PLAYER],
    )
    tour.invite(
        "Use up most of your supplies, and watch your panel.", "Red: bandages = 1, adrenaline = 0"
    )


def _setup(tour: Director) -> None:
    tour.topic("Setup")
    case(tour, "phase = Start, loot tokens = all", tour.players)
    tour.show(
        "Lay out the mall",
        "Square tiles make the mall: stores, and the walkway between them. Put the radio on its "
        "space, and a loot token, a shopping bag, on each space marked for one. Spaces are next "
        "to each other only side by side, never diagonally or through a wall. Shuffle the two "
        "decks, characters and loot.",
        "base.tiles base.map",
        light=lit("M8 A6 O14"),
    )
    tour.invite("Take a loot token off the map. Which store has lost it?", "M8: no loot token")
    hands = _hands(tour.players)
    tour.start(draws=[card for hand in hands for card in (*hand, *_UNWANTED)])
    tour.skip(until="draft.keep")
    tour.allowed(
        "Draw {draw:word}",
        "Each player draws {draw:word} character cards and keeps {hand:word}, their hand, which "
        "together say who they are. The labels under the titles are ages and careers. A hand "
        "cannot mix Adult with Child, nor hold a career or a title twice.",
        "hand.career hand.age hand.title card.parts",
        "May you keep Firefighter, Lucky and Fire Marshal?",
        "keep:fire-marshal+firefighter+lucky",
        light=lit_cards(0, 1, 4),
    )
    tour.move(
        "Keep {hand:word}",
        "A card may give a power, a way to score, or a starting weapon such as the Fire axe. A few "
        "are marked Forced, and must be kept; none of these is. Your {hand:word} lie face up all "
        "game.",
        "draft.keep card.parts",
        "[[Click|Choose]] Firefighter, Lucky and Paramedic, and keep that hand.",
        "keep:firefighter+lucky+paramedic",
        until="draft.keep",
    )
    tour.skip(moves=[f"keep:{'+'.join(sorted(hand))}" for hand in hands[1:]])
    tour.move(
        "Come in",
        "When everyone has a hand, each picks an entrance, and takes {numbers.bandages} bandages "
        "and {numbers.adrenaline} adrenaline. Those numbers are ours. There are no zombies yet.",
        "base.tokens",
        "Start at the west entrance, A9.",
        "start:A9",
        until="base.tokens",
        light=lit("A9"),
    )
    tour.invite(
        "Draw Lazy, a forced card, as your fourth. May you keep the same hand?",
        draws=["Firefighter", "Lucky", "Paramedic", "Lazy"],
    )


def _a_round(tour: Director) -> None:
    tour.topic(ROUND)
    dice = [2, 2, 3, 4, 2, 6, 1]
    case(tour, _third_round(tour.players), tour.players, dice=dice, draws="cashier")
    tour.show(
        "Seven phases",
        "In a round, everyone takes a turn; we join the game in the third, with most of its "
        "zombies left out. A turn has seven phases: 1 recover, 2 fight zombies that came up to "
        "you, 3 add zombies, 4 move, 5 loot, 6 move zombies, 7 end. You are unhurt and alone, so 1 "
        "and 2 pass by.",
        "base.turn",
        light=lit("I8"),
    )
    tour.predict(
        "Phase 3: spawn",
        "New zombies appear, or spawn; how they do is ours. A {spawn_die} brings "
        "{numbers.spawns:word}, or {most_spawns:word} on {numbers.extra_spawn_on} or more. For "
        "each, a d4 points from you (1 north, 2 east, 3 south, 4 west), and a {distance_die} "
        "counts the spaces. The horde grows: each turn brings one more from round "
        "{numbers.surge_every}, and one more again every {numbers.surge_every round/rounds}.",
        "base.spawn",
        "The {spawn_die} shows 2, the d4 2 and the {distance_die} 3. Where is the new zombie?",
        ["I5", "K8", "L8", "F8"],
        lambda _, events: name(detail(events, Spawned).at),
        until=shows(Spawned),
        light=lit("I8"),
    )
    tour.move(
        "Phase 4: move",
        "By our rule a {move_die} gives your movement points, and you have rolled 4. A step costs "
        "1, or {numbers.clutter_cost} onto a token or into clutter: tables, shelves and trolleys. "
        "[[The yellow line is your reach, and a bolt needs adrenaline. |]]You want the loot token "
        "at M8.",
        "base.move",
        "[[Click K8 to walk there.|Walk to K8.]]",
        ("step:J8", "step:K8"),
        light=lit("K8"),
    )
    tour.move(
        "A zombie next to you",
        "On your turn you must fight any zombie next to you. Roll a {fight_die}, and add the bonus "
        "of one weapon: your Fire axe gives {weapons.axe.bonus}. A total of {numbers.kill_on} or "
        "more kills it.",
        "base.combat base.engage base.weapon",
        "[[Click the zombie to fight it|Fight the zombie]] with the axe.",
        "fight:L8:firefighter",
        light=lit("L8"),
    )
    tour.move(
        "Lose a roll",
        "A lost roll means that you are bitten, which may put you out of the game. But you may "
        "spend a bandage to roll again, for as long as you have any.",
        "base.bandage",
        "Spend a bandage.",
        "bandage",
        light=[PLAYER],
    )
    tour.move(
        "One step short",
        "After a win, your move goes on. You have 2 movement points, but L8 costs 1 and the token "
        "costs {token_cost}. An adrenaline buys any one step, whatever it costs.",
        "base.adrenaline base.move-through",
        "[[Click|Go on to]] the token at M8.",
        ("step:L8", "rush:M8"),
        light=lit("M8"),
    )
    tour.move(
        "Phase 5: loot",
        "End your move on a token to remove it and draw a loot card. That may be an item to keep, "
        "a survivor who scores at the end, or an event, good or bad. These cards are ours.",
        "base.loot",
        "Stop and loot.",
        "stop",
        until="base.loot",
        light=lit("M8"),
    )
    tour.move(
        "Phase 6: move zombies",
        "Roll a {horde_die}, and choose that many zombies; you have rolled 1. Each takes one step "
        "toward the player nearest to it, so choose those that won't trouble you. As we read it, "
        "any in your own store, or on your tile's walkway, must go first.",
        "base.zombies",
        "[[Click|Move]] the zombie at J3, far from you.",
        "zombie:J3:K3",
        until=shows(Strides),
        light=lit("J3"),
    )
    if tour.players > 1:
        tour.play_out("round")
    tour.skip_before(lambda event: event.rule == "base.spawn" and event.text.startswith("Red"))
    tour.show(
        "Round the table",
        "Phase 7 ends your turn. Any other players have now taken theirs in the same way, each "
        "adding zombies, and you are next. That is the whole game. The pages that follow are "
        "special cases, each with only the players that it needs.",
        "base.turn",
        light=lit("M8"),
    )
    tour.invite("Start with no adrenaline. Do you reach the token?", "Red: adrenaline = 0")
