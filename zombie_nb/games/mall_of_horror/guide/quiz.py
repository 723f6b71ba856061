"""The quiz, and the rare cases that come after it."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import EXTRAS, QUIZ

from ..board.plan import ROOMS, doorstep
from ..content.parts import HQ, LOT, MEGATOYS, RESTROOM, SUPERMARKET
from .staging import CROWD, GUARDS, YES_OR_NO, set_up


def quiz(tour: Director) -> None:
    tour.topic(QUIZ)
    set_up(tour, "attack", {RESTROOM: "0T 1P", SUPERMARKET: "0G 1T 2T 3T"}, zombies={RESTROOM: 3})
    tour.predict(
        "Three against three",
        "A few questions on the rules that tables most often get wrong.",
        "attack.break-in",
        "Three zombies face strength 3. Do they get in?",
        YES_OR_NO,
        lambda view, _: view.mall.breached(RESTROOM),
        light=[doorstep(RESTROOM)],
    )
    set_up(tour, "chief", {RESTROOM: "0P 1P", **GUARDS})
    tour.predict(
        "An old badge",
        "You wear the badge from last round. This round the Security HQ is empty.",
        "arrival.peek chief.empty",
        "Do you see the dice?",
        YES_OR_NO,
        lambda view, _: view.dice is not None,
        light=[ROOMS[HQ]],
    )
    set_up(tour, "attack", CROWD, zombies={SUPERMARKET: 4}, hands={0: "hardware"})
    tour.skip_to_prompt("attack.cards")
    tour.predict(
        "Boards at the Supermarket",
        "Exactly four zombies are at the Supermarket, and you play Hardware.",
        "card.hardware attack.supermarket",
        "Does it keep them out?",
        YES_OR_NO,
        lambda view, _: not view.mall.breached(SUPERMARKET),
        moves=["play:hardware"],
    )
    set_up(tour, "destinations", {MEGATOYS: "0P 0T", SUPERMARKET: "1T 2T 3T"})
    tour.allowed(
        "Staying put",
        "Both your characters are safe in Megatoys.",
        "destination.elsewhere",
        "May you choose Megatoys as your destination?",
        "go:3",
        light=[ROOMS[MEGATOYS]],
    )
    set_up(tour, "attack", {RESTROOM: "0G", MEGATOYS: "0T 1T 2T", HQ: "1P"}, zombies={1: 1, HQ: 1})
    tour.predict(
        "The last seat",
        "Five characters are alive. The zombie at the Restroom is about to make that four.",
        "end.helicopter",
        "How many are alive when the helicopter lands?",
        [5, 4, 3],
        lambda view, _: len(view.mall.alive()),
        light=[ROOMS[RESTROOM], ROOMS[HQ]],
    )


def extras(tour: Director) -> None:
    tour.topic(EXTRAS)
    tour.start(None, 4, dice=[(2, 3)])
    tour.watch("A smaller mall", "Four players sit down.", "setup.closed", until="setup.closed")
    tour.allowed(
        "Placing in a closed shop",
        "You have rolled a 2 and a 3.",
        "setup.place-closed",
        "May you start in Cachou?",
        "place:gunman:2",
    )
    set_up(tour, "destinations", {RESTROOM: "0P 1P", **GUARDS}, [(3, 3, 4, 5)])
    tour.allowed(
        "A closed destination",
        "Cachou has its shutters down.",
        "destination.secret",
        "May you choose it?",
        "go:2",
    )
    tour.game.say("claim:1:2", 1)
    tour.watch(
        "Caught in a lie",
        "Blue makes a claim about dice that it has not seen.",
        "vote.talk talk.word",
        until=lambda event: event.rule == "talk.word",
    )
    set_up(tour, "truck", {LOT: "0P", **GUARDS}, deck="sprint")
    tour.watch(
        "The last card",
        "One card is left in the truck.",
        "truck.short",
        until=lambda event: event.rule == "truck.short",
    )
    set_up(tour, "attack", {RESTROOM: "0P 1P", **GUARDS}, zombies={LOT: 2})
    tour.watch(
        "Nobody in the lot",
        "Two zombies find the Parking Lot empty.",
        "attack.parking-empty",
        until="attack.parking",
    )
    set_up(tour, "round-end", {RESTROOM: "0P 1P", HQ: "2G"})
    tour.watch("A shared win", "Two players have the same points, and no cards.", "end.shared")
    set_up(tour, "attack", {RESTROOM: "0P", HQ: "1P", **GUARDS}, zombies={1: 2}, hidden="0P")
    tour.watch(
        "Everyone hidden",
        "The only character in the Restroom is hidden.",
        "card.hidden-details",
        until="card.hidden-details",
    )
    rooms = {RESTROOM: "0P 1P 2P", HQ: "0G", **GUARDS}
    set_up(tour, "move", rooms, headings=[MEGATOYS], hands={0: "sprint"})
    tour.allowed(
        "A Sprint into a full room",
        "You chose Megatoys, and hold a Sprint. The Restroom is full.",
        "card.sprint-room",
        "May your Gunman sprint there?",
        "sprint:gunman:1",
    )
    set_up(tour, "move", {RESTROOM: "0P 0T", HQ: "1P 2P 3P"}, headings=[3], closed=[2, 3])
    tour.watch(
        "Closed on the way",
        "Red chose Megatoys, which has just been condemned.",
        "move.condemned",
        until="move.condemned",
    )
