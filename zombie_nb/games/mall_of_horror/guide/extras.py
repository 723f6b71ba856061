"""The rare cases, to which only "Show me" leads."""

from zombie_nb.engine.events import Event
from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import EXTRAS

from ..board.plan import ROOMS, doorstep
from ..content.parts import HQ, LOT, RESTROOM
from .staging import GUARDS, set_up


def script(tour: Director) -> None:
    tour.topic(EXTRAS)
    for part in _odds_and_ends, _votes, _cards:
        part(tour)


def _odds_and_ends(tour: Director) -> None:
    set_up(tour, "phase = deal", dice=[(2, 3)])
    tour.watch("A smaller mall", "Four players sit down.", "setup.closed", until="setup.closed")
    tour.allowed(
        "Placing in a closed shop",
        "You have rolled a 2 and a 3.",
        "setup.place-closed",
        "May you start in Cachou?",
        "place:gunman:2",
    )
    set_up(
        tour,
        "phase = destinations, dice = [3, 3, 4, 5]",
        "Restroom: Red Pin-Up, Blue Pin-Up",
        GUARDS,
    )
    tour.allowed(
        "A closed destination",
        "Everyone chooses at once, in secret. A full location will do, but Cachou has its "
        "shutters down.",
        "destination.secret",
        "May you choose Cachou?",
        "go:2",
    )
    tour.game.say("claim:1:2", 1)
    tour.watch(
        "Caught in a lie",
        "Blue makes a claim about dice that it has not seen.",
        "vote.talk talk.word",
        until=lambda event: event.rule == "talk.word",
    )
    set_up(tour, "phase = truck, deck = [Sprint]", "Parking Lot: Red Pin-Up", GUARDS)
    tour.watch(
        "The last card",
        "One card is left in the truck.",
        "truck.short",
        until=lambda event: event.rule == "truck.short",
    )
    set_up(
        tour,
        "phase = attack",
        "Restroom: Red Pin-Up, Blue Pin-Up",
        "Parking Lot: 2 zombies",
        GUARDS,
    )
    tour.watch(
        "Nobody in the lot",
        "Two zombies find the Parking Lot empty.",
        "attack.parking-empty",
        until="attack.parking",
    )
    set_up(
        tour,
        "phase = end of round",
        "Restroom: Red Pin-Up, Blue Pin-Up",
        "Security HQ: Green Gunman",
    )
    tour.watch("A shared win", "Two players have the same points, and no cards.", "end.shared")
    set_up(
        tour,
        "phase = attack",
        "Restroom: Red Pin-Up (hidden), 2 zombies",
        "Security HQ: Blue Pin-Up",
        GUARDS,
    )
    tour.watch(
        "Everyone hidden",
        "The only character in the Restroom is hidden.",
        "card.hidden-details",
        until="card.hidden-details",
    )
    set_up(
        tour,
        "phase = move",
        "Restroom: Red Pin-Up, Blue Pin-Up, Green Pin-Up",
        "Security HQ: Red Gunman",
        GUARDS,
        "Red: Sprint, destination = Megatoys",
    )
    tour.allowed(
        "A Sprint into a full room",
        "You chose Megatoys, and hold a Sprint. The Restroom is full.",
        "card.sprint-room",
        "May your Gunman sprint there?",
        "sprint:gunman:1",
    )
    set_up(
        tour,
        "phase = move, closed = [Cachou, Megatoys]",
        "Restroom: Red Pin-Up, Red Tough Guy",
        "Security HQ: Blue Pin-Up, Green Pin-Up, Yellow Pin-Up",
        "Red: destination = Megatoys",
    )
    tour.watch(
        "Closed on the way",
        "Red chose Megatoys, which has just been condemned.",
        "move.condemned",
        until="move.condemned",
    )
    set_up(
        tour,
        "phase = destinations, closed = [Cachou, Restroom, Megatoys, Security HQ, Supermarket]",
        "Parking Lot: Red Pin-Up, Red Gunman, Blue Pin-Up, Green Pin-Up, Yellow Pin-Up",
    )
    tour.watch(
        "Nowhere to go",
        "Every door has closed, and everyone is in the Parking Lot already.",
        "destination.none",
        until="move.zombies",
        light=[ROOMS[LOT]],
    )


def _is_election(event: Event) -> bool:
    return "elected" in event.text


def _votes(tour: Director) -> None:
    set_up(tour, "phase = chief", "Security HQ: Red Pin-Up, Blue Gunman", GUARDS)
    tour.watch(
        "A contest for the badge",
        "Red wears the badge. Red and Blue each vote for themselves.",
        "chief.vote",
        moves=[(0, "vote:0"), (1, "vote:1")],
        until=_is_election,
        light=[ROOMS[HQ]],
    )
    set_up(tour, "phase = truck", "Parking Lot: Red Pin-Up, Blue Pin-Up", GUARDS)
    for_themselves = [(0, "vote:0"), (1, "vote:1")]
    tour.watch(
        "Deadlock at the truck",
        "Red and Blue each vote for themselves, twice. Green and Yellow take opposite sides.",
        "truck.vote",
        moves=[*for_themselves, *for_themselves, (2, "vote:0"), (3, "vote:1")],
        until=lambda event: "second tie" in event.text,
        light=[ROOMS[LOT]],
    )
    set_up(tour, "phase = chief", "Security HQ: Blue Pin-Up, Green Pin-Up", GUARDS, "Red: Threat")
    rivals = [(1, "vote:1"), (2, "vote:2")]
    tour.watch(
        "A Threat from outside",
        "You have nobody in the Security HQ, but play a Threat. Blue and Green each vote for "
        "themselves. If it comes to a re-vote, you back Blue and Yellow backs Green.",
        "vote.cards-who",
        moves=["play:threat", *rivals, *rivals, (0, "vote:1"), (3, "vote:2")],
        until=_is_election,
        light=[ROOMS[HQ]],
    )
    set_up(
        tour,
        "phase = attack",
        "Restroom: Red Pin-Up (hidden), Blue Pin-Up, Green Pin-Up, 3 zombies",
        GUARDS,
    )
    enemies = [(1, "vote:2"), (2, "vote:1")]
    tour.watch(
        "Hidden through a tie",
        "Your only character in the Restroom is hidden, and Blue and Green vote against each "
        "other. See who takes part in the re-vote.",
        "vote.hidden-outsider",
        moves=[*enemies, *enemies, (3, "vote:1")],
        until="attack.victim",
        light=[ROOMS[RESTROOM]],
    )


def _cards(tour: Director) -> None:
    set_up(
        tour,
        "phase = attack",
        "Restroom: Red Pin-Up, Blue Gunman, 3 zombies",
        GUARDS,
        "Red: Big Weapon",
    )
    tour.watch(
        "A Big Weapon",
        "Zombies are getting into the Restroom. Before the vote, you play a Big Weapon.",
        "attack.cards card.weapon",
        moves=["play:big-weapon"],
        until=lambda event: event.rule == "attack.cards",
        cards=["Big Weapon"],
        light=[doorstep(RESTROOM)],
    )
    set_up(
        tour,
        "phase = attack",
        "Restroom: Red Pin-Up, 2 zombies",
        "Megatoys: Red Gunman, 1 zombie",
        GUARDS,
        "Red: 2 Hardware",
    )
    tour.watch(
        "Two lots of Hardware",
        "You play both at the Restroom. Megatoys is attacked next.",
        "card.hardware-lasts",
        moves=["play:hardware", "play:hardware"],
        until="attack.victim",
        light=[doorstep(RESTROOM)],
    )
    set_up(
        tour,
        "phase = attack",
        "Parking Lot: Red Pin-Up, Red Gunman, 2 zombies",
        GUARDS,
        "Red: Small Weapon",
    )
    tour.watch(
        "A card between two bites",
        "You hold your weapon back from the first zombie in the Parking Lot, and are asked again "
        "before the second.",
        "attack.parking-cards",
        moves=["pass", "lose:gunman", "play:small-weapon"],
        until="card.weapon",
        light=[ROOMS[LOT]],
    )
