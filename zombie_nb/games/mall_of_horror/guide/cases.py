"""The walkthrough's second half: the exceptions, each on a prepared position."""

from zombie_nb.kit.guides.director import Director

from ..board.plan import DESK, ROOMS, doorstep
from ..content.parts import HQ, LOCATIONS, LOT, MEGATOYS, RESTROOM, SUPERMARKET
from ..rules.details import Eaten
from .staging import GUARDS, SIEGE, YES_OR_NO, eaten, is_move, set_up

_OTHERS_MOVE = """
Blue: destination = Megatoys
Green: destination = Megatoys
Yellow: destination = Megatoys
"""


def script(tour: Director) -> None:
    for part in _ties, _danger, _cards, _the_end:
        part(tour)


def _ties(tour: Director) -> None:
    tour.topic("Ties")
    set_up(
        tour,
        "phase = attack",
        "Restroom: Red Pin-Up, Blue Pin-Up, 2 zombies",
        GUARDS,
        dice=["Blue"],
    )
    tour.skip_to_prompt("vote.ballot")
    tour.predict(
        "A tied vote",
        "These cases use four players. Here Red and Blue vote against each other. A tie is voted "
        "again, between the tied colours. Now everyone who is not in the room gets one vote too.",
        "vote.revote",
        "How many players vote the second time?",
        [2, 3, 4],
        lambda view, _: len(view.mall.vote.weights),
        moves=[(0, "vote:1"), (1, "vote:0")],
        light=[ROOMS[RESTROOM]],
    )
    tour.watch(
        "Tied again",
        "Green and Yellow take opposite sides. After a second tie in an attack, the colour "
        "is drawn by lot. After a second tie for the truck or the badge, nobody gets it.",
        "attack.lots",
        moves=[(0, "vote:1"), (1, "vote:0"), (2, "vote:0"), (3, "vote:1")],
        until="attack.victim",
    )
    tour.invite(
        "Let in your Gunman, and a third zombie. Is there a tie at all?",
        "Restroom: Red Gunman, zombie",
    )


def _danger(tour: Director) -> None:
    tour.topic("Danger")
    set_up(
        tour,
        "phase = attack",
        "Megatoys: Blue Tough Guy, Green Tough Guy, Yellow Tough Guy",
        "Parking Lot: Red Pin-Up, Red Tough Guy, Red Gunman, 2 zombies",
        "Security HQ: Blue Pin-Up, Green Pin-Up",
    )
    tour.predict(
        "The Parking Lot",
        "Strength is no help in the open. Every zombie in the Parking Lot eats, with a vote for "
        "each, and all of them leave afterwards.",
        "attack.parking",
        "How many of your characters are eaten?",
        [0, 1, 2, 3],
        eaten,
        moves=["lose:gunman", "lose:tough-guy"],
        until=lambda event: isinstance(event.detail, Eaten) and event.detail.kind == "tough-guy",
        light=[ROOMS[LOT]],
    )
    tour.invite("Make it one zombie. How many does it eat?", "Parking Lot: no zombie")
    set_up(tour, SIEGE)
    tour.predict(
        "The Supermarket",
        "The Supermarket is large, but has too many doors to guard. "
        "{numbers.supermarket_falls_at:Word} zombies always get in.",
        "attack.supermarket",
        "Four zombies face strength 8. Do they get in?",
        YES_OR_NO,
        lambda view, _: view.mall.breached(SUPERMARKET),
        light=[doorstep(SUPERMARKET)],
    )
    tour.invite("Make it three zombies. Do they get in?", "Supermarket: no zombie")
    set_up(
        tour,
        "phase = move",
        "Restroom: Blue Pin-Up, Green Pin-Up, Yellow Pin-Up",
        "Security HQ: Red Pin-Up",
        GUARDS,
        "Red: destination = Restroom",
        _OTHERS_MOVE,
    )
    tour.predict(
        "No room",
        "You may choose a full location, hoping that someone leaves first. You move first here, "
        "and send your Pin-Up to the Restroom.",
        "move.full",
        "Where does she end up?",
        [LOCATIONS[n].name for n in (RESTROOM, LOT, HQ)],
        lambda view, _: LOCATIONS[view.mall.character(0, "pin-up").at].name,
        moves=["move:pin-up"],
        light=[ROOMS[RESTROOM]],
    )
    tour.invite("Move Yellow's Pin-Up out. Where does yours end up?", "Supermarket: Yellow Pin-Up")
    set_up(
        tour,
        "phase = zombies arrive, dice = [3, 3, 4, 5]",
        "Restroom: Red Pin-Up, Blue Pin-Up",
        "Megatoys: 6 zombies",
        GUARDS,
        "Red: destination = Megatoys",
        _OTHERS_MOVE,
    )
    tour.watch(
        "Condemned",
        "An empty location keeps its zombies. If {numbers.condemned_at:word} or more are there "
        "once the dice are shown, it closes for good, and anyone heading there lands in the "
        "Parking Lot.",
        "move.condemn",
        until="move.condemn",
        light=[ROOMS[MEGATOYS]],
    )
    tour.invite("Start with one zombie fewer. Does Megatoys close?", "Megatoys: no zombie")


def _cards(tour: Director) -> None:
    tour.topic("Cards")
    set_up(tour, "phase = chief", "Security HQ: Red Pin-Up, Blue Pin-Up", GUARDS, "Red: Threat")
    tour.move(
        "Threat",
        "Before every vote, each player in turn may play cards. A played card leaves the game. A "
        "Threat is one more vote, in this vote and its re-vote.",
        "card.threat vote.cards card.spent",
        "Play your Threat.",
        "play:threat",
        moves=[(0, "vote:0"), (1, "vote:1")],
        until="vote.ballot",
        cards=["Threat"],
    )
    tour.invite("Let Blue's Gunman in. Is one Threat enough now?", "Security HQ: Blue Gunman")
    set_up(
        tour,
        "phase = attack",
        "Restroom: Red Pin-Up, Blue Gunman, 3 zombies",
        GUARDS,
        "Red: Hardware, Small Weapon",
    )
    tour.move(
        "Weapons",
        "When zombies are getting in, those in the room may play cards before the vote. A weapon "
        "kills {weapon_kills} of them at once.",
        "card.weapon attack.cards",
        "Play your Small Weapon.",
        "play:small-weapon",
        cards=["Small Weapon"],
        light=[doorstep(RESTROOM)],
    )
    tour.predict(
        "Hardware",
        "Hardware holds off one more zombie, for this attack only. You play yours now.",
        "card.hardware",
        "Does the Restroom hold?",
        YES_OR_NO,
        lambda view, _: not view.mall.breached(RESTROOM),
        moves=["play:hardware"],
        until=lambda event: event.rule == "attack.cards",
        cards=["Hardware"],
        light=[doorstep(RESTROOM)],
    )
    tour.invite("Make it four zombies. Are your two cards enough?", "Restroom: zombie")
    set_up(
        tour,
        "phase = attack",
        "Restroom: Red Pin-Up, Blue Gunman, 3 zombies",
        GUARDS,
        "Red: Hidden",
    )
    tour.move(
        "Hidden",
        "For the rest of the round a hidden character cannot vote or be chosen, but still helps to "
        "hold the door.",
        "card.hidden",
        "Hide your Pin-Up.",
        "play:hidden:pin-up",
        cards=["Hidden"],
        until="attack.victim",
    )
    tour.invite(
        "Let your Gunman in too. Is Blue still eaten without a vote?", "Restroom: Red Gunman"
    )
    set_up(
        tour,
        "phase = approach, dice = [1, 1, 1, 6]",
        "Restroom: Red Pin-Up, Blue Gunman",
        GUARDS,
        "Red: Security Camera",
    )
    tour.move(
        "Security Camera",
        "Once the dice are under the cover, anyone may play this card to look at them.",
        "card.camera",
        "Play your Security Camera.",
        "play:camera",
        cards=["Security Camera"],
        light=[DESK],
    )
    tour.invite(
        "Give Blue a camera, and take yours away. What do you learn?",
        "Red: no Security Camera; Blue: Security Camera",
    )
    set_up(
        tour,
        "phase = move",
        "Restroom: 4 zombies",
        "Security HQ: Red Pin-Up",
        GUARDS,
        "Red: Sprint, destination = Restroom",
        _OTHERS_MOVE,
    )
    tour.move(
        "Sprint",
        "You chose the Restroom, and now see what is waiting there. A Sprint sends your character "
        "to any other location with room, even back where it stood.",
        "card.sprint",
        "Sprint your Pin-Up to Megatoys.",
        "sprint:pin-up:3",
        until=is_move,
        cards=["Sprint"],
    )
    tour.invite(
        "Fill Megatoys. Can you still sprint there?",
        "Megatoys: Blue Pin-Up, Blue Gunman, Green Pin-Up, Green Gunman",
    )


def _the_end(tour: Director) -> None:
    tour.topic("The end")
    set_up(
        tour,
        "phase = attack, chief = Blue",
        "Restroom: Blue Pin-Up, 1 zombie",
        "Megatoys: Green Gunman, Yellow Gunman",
        "Supermarket: Red Pin-Up, Red Tough Guy, Green Tough Guy, Yellow Tough Guy",
    )
    tour.watch(
        "Out of the game",
        "A player with no characters left is out, and passes on the badge if they wear it. They "
        "still have an outsider's vote after a tie.",
        "end.eliminated chief.eliminated",
        until="chief.eliminated",
    )
    tour.skip_before("destination.revenant")
    tour.watch(
        "One last zombie",
        "In the next round, once destinations are chosen, that player may add one zombie wherever "
        "they like. This happens only once.",
        "destination.revenant",
        until="destination.revenant",
    )
    tour.invite("Give Blue a second character. Is Blue still out?", "Megatoys: Blue Gunman")
    set_up(
        tour,
        "phase = end of round",
        "Restroom: Red Pin-Up",
        "Megatoys: Blue Tough Guy, Blue Gunman",
        "Security HQ: Green Tough Guy",
    )
    tour.predict(
        "The helicopter",
        "The game ends when a round ends with at most {numbers.rescue_at:word} characters alive "
        "({numbers.rescue_at_with_six:word}, with six players), or with all of them in one "
        "location other than the Parking Lot. Add up each player's points. A tie goes to whoever "
        "holds more cards.",
        "end.score end.helicopter",
        "Who wins?",
        ["Red", "Blue", "Green"],
        lambda view, _: view.names[tour.game.result.winners[0]] if tour.game.result else None,
    )
    tour.invite("Keep a fifth character alive. Does the helicopter come?", "Restroom: Red Gunman")
