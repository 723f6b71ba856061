"""The walkthrough's start: the idea, the setup, and one round with fixed dice."""

from zombie_nb.kit.guides.director import Director, Move
from zombie_nb.kit.guides.pages import ROUND
from zombie_nb.kit.positions.position import Position

from ..positions.stock import LEADER, MALL, ROLES
from ..state import State
from ..view import View
from .staging import (
    BARRICADE,
    CLOCK,
    GOALS,
    HORDE,
    TRACK,
    YARD,
    nth,
    stores,
)

#: What each human finds in the first round, and the stores that bear its symbol.
_FINDS = {
    "axe-sun": ("sw", "w"),
    "first-aid-drop": ("se", "s"),
    "uzi-moon": ("ne", "e"),
    "golf-club-moon": ("ne", "e"),
}
#: The other humans' first turns, which keep clear of the learner's stores.
_OTHERS = (
    "go:east go:e2 shoot:e1 go:e3",
    "go:south go:s3 shoot:s2 go:s2",
    "go:west go:w3 shoot:w2 go:w2",
)


def script(tour: Director) -> None:
    _the_idea(tour)
    _setup(tour)
    tour.topic(ROUND)
    _first_turn(tour)
    _second_turn(tour)


def _first_round(tour: Director) -> Position[State, View]:
    """In the usual mode for the learner's count, so with five the last seat plays the zombies."""
    text = """
        zombies = [Crafts 1, Sporting 1, Galleria 1, Parking 1,
          Food Court 1, Departmart 1, Jewelers 1, Amp's 1]
        """
    here = Position.read(tour.box, text, tour.players)
    return here if here.state.mall.zombie_seat is None else here.set(face_down_cards=[*_FINDS])


def _the_idea(tour: Director) -> None:
    tour.topic("The idea")
    tour.start(_first_round(tour))
    tour.show(
        "A mall full of zombies",
        "Zombies are pushing into a shopping mall: eight stores of three rooms each, round a "
        "Courtyard. The humans start in the middle, and yours is red. You take turns to run "
        "through the stores and kill zombies. After every turn, more come in.",
        "parts.box",
        light=[YARD],
    )
    tour.show(
        "How you win",
        "Killing wins nothing by itself. The humans have {numbers.objectives:word} jobs, called "
        "objectives, and win the moment that all {numbers.objectives:word} are done. Whatever is "
        "marked “house”, like two of these, is our stand-in: your box will say something else. "
        "“Reported” means that we have it from a source other than the rulebook.",
        "end.objectives",
        light=[GOALS],
    )
    tour.show(
        "How you lose",
        "You lose if the turns run out. You also have a few spare lives, called survivors, who "
        "shelter behind the Courtyard's barricade. One is used up whenever a human is eaten or "
        "the barricade falls. Need one when none is left, and you lose.",
        "end.deck eaten.survivor spawn.barricade",
        light=[CLOCK, BARRICADE],
    )
    tour.show(
        "One track for wounds and ammo",
        "Your red marker counts wounds up from 0. Your yellow marker counts ammo down from "
        "{numbers.ammo}, along the same track. If they ever meet, you are eaten. So a shot brings "
        "you as near to death as a wound does.",
        "track.meet track.limits",
        light=[TRACK],
    )
    tour.invite(
        "Take 3 wounds and fire 4 shots. How near are your markers?", "Red: wounds = 3, ammo = 5"
    )


def _setup(tour: Director) -> None:
    tour.topic("Setup")
    mall = _first_round(tour).state.mall
    offers = [
        role for kept in ROLES[: len(mall.humans)] for role in (kept, "mall-cop", "survivalist")
    ]
    picked = mall.zombie_seat is not None
    tour.start(draws=[*MALL, LEADER, *["greaser", "teenager"] * picked, *offers, *mall.objectives])
    tour.watch(
        "Lay out the mall",
        "Shuffle the eight store cards and lay them, either side up, round the Courtyard. Room 1 "
        "of each is its entrance: it faces out, and gets a zombie. Put the small pieces, such as "
        "the motorcycle, on their pictures. Our floor plans are house.",
        "setup.mall setup.tokens parts.rooms",
        until="setup.mall",
    )
    tour.show(
        "Two decks",
        "Shuffle the {items} items (weapons and backpack cards) and set {supply_items} aside, "
        "unseen, as the supply deck. Shuffle the rest with the other {staples} small cards: this "
        "search deck is the game's clock. Each human gets one of its cards face down, and may not "
        "look.",
        "setup.decks parts.symbols",
        light=[CLOCK],
    )
    tour.watch(
        "The Courtyard",
        "Set the barricade to {numbers.barricade}, with {numbers.survivors.normal:word} survivors "
        "behind it, and stand the humans in the Courtyard's centre room. Everyone starts with no "
        "wounds and {numbers.ammo} ammo.",
        "setup.courtyard",
        until="setup.courtyard",
        light=[YARD],
    )
    tour.watch(
        "The zombies' card",
        "The back of each player card is a zombie. One such card gives the zombies, or horde, an "
        "ability that is always on; you can ignore this one for now. It is drawn at random when "
        "the zombies run themselves. If someone plays them (with five, one must), they choose it.",
        "setup.sequence zombie.passive",
        moves=[f"keep:{LEADER}"] * picked,
        until="zombie.passive",
        light=[HORDE],
    )
    tour.move(
        "Choose your human",
        "Next, each human looks at {numbers.cards_offered:word} player cards and keeps one. It "
        "gives them an ability for as long as that human lives.",
        "setup.humans",
        "Keep the Teacher.",
        "keep:teacher",
        until="setup.humans",
    )
    keeps = [f"keep:{role}" for role in ROLES[1 : len(mall.humans)]]
    tour.skip(moves=keeps, until=nth(len(keeps), "setup.humans"))
    tour.watch(
        "{numbers.objectives:Word} objectives",
        "Only when everyone has a card do you draw {numbers.objectives:word} of the "
        "{objective_cards:word} objectives. Put out their tokens: the round markers on the map. "
        "The faint gears, hazard signs and flasks are the spots where tokens can start. Setup is "
        "over.",
        "setup.objectives setup.sequence setup.first",
        until="setup.objectives",
        light=[GOALS, *stores("nw n")],
    )
    tour.invite("Make the game hard. How many survivors are there?", difficulty="hard")


def _zombies_turn(tour: Director, human: int) -> list[Move]:
    """A zombie player does just what automatic zombies would."""
    if tour.game.view(0).mall.zombie_seat is None:
        return []
    return [f"store:{store}" for store in list(_FINDS.values())[human]]


def _pass_the_turn(tour: Director) -> None:
    if (prompt := tour.game.prompt) and prompt.rule == "zombie.deal":
        tour.skip(moves=[prompt.options[0].id])


def _first_turn(tour: Director) -> None:
    here = _first_round(tour)
    tour.start(here, dice=["wound"], draws=() if here.state.dealt else [*_FINDS])
    tour.move(
        "{numbers.moves:Word} moves",
        "On your turn you move {numbers.moves:word} times. Each move goes to a room that shares "
        "some wall with yours; doors don't matter.[[ Click a room outlined in yellow, or use the "
        "buttons.|]]",
        "move.adjacent turn.moves",
        "Move up, to Courtyard north.",
        "go:north",
    )
    tour.move(
        "Into a store",
        "Moving from one card to the next is no different. The radio that one objective needs "
        "lies in the entrance of the sporting goods store, with a zombie beside it.",
        "move.adjacent",
        "Make your second move, to Sporting 3.",
        "go:n3",
        light=stores("n"),
    )
    tour.predict(
        "Melee",
        "Your third move is into the zombie's room, which starts a fight: a melee. You roll one "
        "die, only to see what the fight costs you. {blank_faces:Word} faces are blank, "
        "{wound_faces:word} gives 1 wound, {wounds_faces:word} gives 2, and {overkill_faces:word} "
        "give a bonus that comes later.",
        "kill.melee kill.supply parts.die",
        "The die will show 1 wound. Does the zombie die?",
        ("Yes", "No"),
        lambda view, events: view.mall.clear(view.mall.active.store),
        moves=["go:n1"],
        light=[*stores("n"), TRACK],
    )
    tour.move(
        "Use the room",
        "After each move you may do three things, in this order: kill one zombie, use what is in "
        "your room, and collect cards. The last two need a store with no zombie in any room. You "
        "have just cleared this one. (The “noise” on the board comes later.)",
        "room.clear turn.moves objective.cdc.coop",
        "Take the radio.",
        "objective:cdc:take",
        until="objective.cdc.coop",
        light=[GOALS],
    )
    tour.watch(
        "Search",
        "When your moves are over you search: turn up your face-down card and lay it at your "
        "store. You can't have it yet. It waits there for whoever collects it on a later turn.",
        "search.reveal",
        until="search.reveal",
        light=[*stores("n"), CLOCK],
    )
    tour.predict(
        "The zombies' turn",
        "Every search card bears a symbol, and so does every store, beside its name. Two zombies "
        "now come to the stores that match the card, here {numbers.arrivals:word} to each. A new "
        "zombie takes the lowest-numbered room that has none.",
        "spawn.room auto.spawn",
        "Your card shows a sun. Which room of Amp's Electronics gets a zombie?",
        ("Amp's 1", "Amp's 2", "Amp's 3"),
        lambda view, events: view.mall.plan.names[events[-1].detail.room],
        moves=_zombies_turn(tour, 0),
        until=nth(2, "spawn.room"),
        light=[*stores("w sw"), CLOCK],
    )
    _pass_the_turn(tour)
    for human in range(1, len(here.state.mall.humans)):
        tour.skip(moves=_OTHERS[human - 1].split())
        # With nothing left to do in the room, the turn has ended by itself.
        if (prompt := tour.game.prompt) and "end" in [option.id for option in prompt.options]:
            tour.skip(moves=["end"])
        tour.skip(moves=_zombies_turn(tour, human))
        _pass_the_turn(tour)


def _second_turn(tour: Director) -> None:
    tour.move(
        "Round the table",
        "You got a new face-down card, and play went clockwise. Every other human has now moved "
        "{numbers.moves:word} times and searched, and zombies came after each. It is your turn "
        "again, and you can do nothing until you have moved.[[ A skull by a zombie gives your "
        "chance of being eaten if you attack it.|]]",
        "move.adjacent turn.moves",
        "Move left, to Crafts 2.",
        "go:nw2",
        light=stores("nw"),
    )
    tour.move(
        "Shoot",
        "If the room that you enter has no zombie, you may shoot one in a room that shares a wall "
        "with it. A shot costs 1 ammo and never misses. It isn't a move.",
        "kill.ranged",
        "Shoot the zombie in Crafts 1.",
        "shoot:nw1",
        light=[*stores("nw"), TRACK],
    )
    tour.skip(moves=["go:n1"])
    tour.move(
        "Collect a card",
        "Your second move took you back to the store that you searched. It is still clear, so you "
        "may collect its cards from any of its rooms. You can carry one melee weapon, and one for "
        "shooting.",
        "collect.cards",
        "Collect the Axe.",
        "take:axe",
        light=stores("n"),
    )
    tour.skip(moves=["go:n3"])
    tour.move(
        "A room's ability",
        "Your third move was to a room with an ability printed in it. Most are running abilities: "
        "each works once a turn, and your turn goes on. Then you would search again. That is the "
        "whole game: move {numbers.moves:word} times, search, add zombies.",
        "ability.ammo room.running",
        "Use the room's Spare Ammo.",
        "use:ammo",
        light=[*stores("n"), TRACK],
    )
    tour.invite("Roll 2 wounds in the melee. Does the zombie still die?", rolls=["wounds"])
