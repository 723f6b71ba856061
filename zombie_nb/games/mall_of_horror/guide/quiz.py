"""The quiz."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import QUIZ

from ..board.plan import ROOMS, doorstep
from ..content.parts import HQ, MEGATOYS, RESTROOM, SUPERMARKET
from .staging import GUARDS, SIEGE, YES_OR_NO, set_up


def quiz(tour: Director) -> None:
    tour.topic(QUIZ)
    set_up(
        tour,
        "phase = attack",
        "Restroom: Red Tough Guy, Blue Pin-Up, 3 zombies",
        "Supermarket: Red Gunman, Blue Tough Guy, Green Tough Guy, Yellow Tough Guy",
    )
    tour.predict(
        "Three against three",
        "A few questions on the rules that tables most often get wrong.",
        "attack.break-in",
        "Three zombies face strength 3. Do they get in?",
        YES_OR_NO,
        lambda view, _: view.mall.breached(RESTROOM),
        light=[doorstep(RESTROOM)],
    )
    tour.invite("Make it two zombies. Do they get in?", "Restroom: no zombie")
    set_up(tour, "phase = chief", "Restroom: Red Pin-Up, Blue Pin-Up", GUARDS)
    tour.predict(
        "An old badge",
        "You wear the badge from last round. This round the Security HQ is empty.",
        "arrival.peek chief.empty",
        "Do you see the dice?",
        YES_OR_NO,
        lambda view, _: view.dice is not None,
        light=[ROOMS[HQ]],
    )
    tour.invite(
        "Put your Pin-Up in the Security HQ. Do you see the dice now?", "Security HQ: Red Pin-Up"
    )
    set_up(tour, SIEGE, "Red: Hardware")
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
    tour.invite("Make it five zombies. Is Hardware enough?", "Supermarket: zombie")
    set_up(
        tour,
        "phase = destinations",
        "Megatoys: Red Pin-Up, Red Tough Guy",
        "Supermarket: Blue Tough Guy, Green Tough Guy, Yellow Tough Guy",
    )
    tour.allowed(
        "Staying put",
        "Both your characters are safe in Megatoys.",
        "destination.elsewhere",
        "May you choose Megatoys as your destination?",
        "go:3",
        light=[ROOMS[MEGATOYS]],
    )
    tour.invite(
        "Leave your Gunman outside. May you choose Megatoys now?", "Parking Lot: Red Gunman"
    )
    set_up(
        tour,
        "phase = attack",
        "Restroom: Red Gunman, 1 zombie",
        "Megatoys: Red Tough Guy, Blue Tough Guy, Green Tough Guy",
        "Security HQ: Blue Pin-Up, 1 zombie",
    )
    tour.predict(
        "The last seat",
        "Five characters are alive. The zombie at the Restroom is about to make that four.",
        "end.helicopter",
        "How many are alive when the helicopter lands?",
        [5, 4, 3],
        lambda view, _: len(view.mall.alive()),
        light=[ROOMS[RESTROOM], ROOMS[HQ]],
    )
    tour.invite("Take away the zombie at the Security HQ. Who wins now?", "Security HQ: no zombie")
