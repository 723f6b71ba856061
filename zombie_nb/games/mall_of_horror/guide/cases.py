"""The walkthrough's second half: the exceptions and the quiz, each on a prepared position."""

from collections.abc import Mapping, Sequence
from typing import Any

from zombie_nb.engine.events import Event
from zombie_nb.tutor.director import Director
from zombie_nb.tutor.pages import EXTRAS, QUIZ

from ..board.plan import DESK, ROOMS, doorstep
from ..details import Eaten, Moved
from ..parts import HQ, LOCATIONS, LOT, MEGATOYS, RESTROOM, SUPERMARKET
from ..state import Stage
from ..view import View
from .positions import position, where

#: Bystanders, so that nobody is out and the game goes on.
_GUARDS = {SUPERMARKET: "0T 1T 2T 3T"}
_CROWD = {SUPERMARKET: "0T 0G 1T 1P 2T", MEGATOYS: "3T 3P"}
_YES_OR_NO = [True, False]


def _set(
    tour: Director,
    stage: Stage,
    rooms: Mapping[int, str],
    dice: Sequence[object] = (),
    headings: Sequence[int] = (),
    **details: Any,
) -> None:
    state = position(stage, rooms, **{"closed": [2], "turn": int(stage == "attack"), **details})
    for player, heading in zip(state.mall.players, headings, strict=False):
        player.heading = heading
    tour.start(state, 4, dice=dice)


def _eaten(view: View, events: Sequence[Event]) -> int:
    return sum(isinstance(event.detail, Eaten) for event in events)


def _moves(event: Event) -> bool:
    return isinstance(event.detail, Moved)


def script(tour: Director) -> None:
    for part in _ties, _danger, _cards, _the_end, _quiz, _extras:
        part(tour)


def _ties(tour: Director) -> None:
    tour.topic("Ties")
    _set(tour, "attack", {RESTROOM: "0P 1P", **_GUARDS}, dice=[1], zombies={RESTROOM: 2})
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


def _danger(tour: Director) -> None:
    tour.topic("Danger")
    _set(tour, "attack", {LOT: "0T 0G 0P", MEGATOYS: "1T 2T 3T", HQ: "1P 2P"}, zombies={LOT: 2})
    tour.predict(
        "The Parking Lot",
        "Strength is no help in the open. Every zombie in the Parking Lot eats, with a vote for "
        "each, and all of them leave afterwards.",
        "attack.parking",
        "How many of your characters are eaten?",
        [0, 1, 2, 3],
        _eaten,
        moves=["lose:gunman", "lose:tough-guy"],
        until=lambda event: isinstance(event.detail, Eaten) and event.detail.kind == "tough-guy",
        light=[ROOMS[LOT]],
    )
    _set(tour, "attack", _CROWD, zombies={SUPERMARKET: 4})
    tour.predict(
        "The Supermarket",
        "The Supermarket is large, but has too many doors to guard. Four zombies always get in.",
        "attack.supermarket",
        "Four zombies face strength 8. Do they get in?",
        _YES_OR_NO,
        lambda view, _: view.mall.breached(SUPERMARKET),
        light=[doorstep(SUPERMARKET)],
    )
    _set(tour, "move", {RESTROOM: "1P 2P 3P", HQ: "0P", **_GUARDS}, headings=[1, 3, 3, 3])
    tour.predict(
        "No room",
        "You may choose a full location, hoping that someone leaves first. You move first here, "
        "and send your Pin-Up to the Restroom.",
        "move.full",
        "Where does she end up?",
        [LOCATIONS[n].name for n in (RESTROOM, LOT, HQ)],
        lambda view, _: LOCATIONS[where(view, "0P")].name,
        moves=["move:pin-up"],
        light=[ROOMS[RESTROOM]],
    )
    _set(tour, "arrive", {RESTROOM: "0P 1P", **_GUARDS}, [(3, 3, 4, 5)], [1] * 4, zombies={3: 6})
    tour.watch(
        "Condemned",
        "An empty location keeps its zombies. If eight or more are there once the dice are shown, "
        "it closes for good, and anyone heading there lands in the Parking Lot.",
        "move.condemn",
        until="move.condemn",
        light=[ROOMS[MEGATOYS]],
    )


def _cards(tour: Director) -> None:
    tour.topic("Cards")
    _set(tour, "chief", {HQ: "0P 1P", **_GUARDS}, hands={0: "threat"})
    tour.move(
        "Threat",
        "Before every vote, each player in turn may play cards. A played card leaves the game. A "
        "Threat is one more vote, in this vote and its re-vote.",
        "card.threat vote.cards card.spent",
        "Play your Threat.",
        "play:threat",
    )
    _set(
        tour,
        "attack",
        {RESTROOM: "0P 1G", **_GUARDS},
        zombies={1: 3},
        hands={0: "hardware small-weapon"},
    )
    tour.move(
        "Weapons",
        "When zombies are getting in, those in the room may play cards before the vote. A weapon "
        "kills one or two of them at once.",
        "card.weapon attack.cards",
        "Play your Small Weapon.",
        "play:small-weapon",
        light=[doorstep(RESTROOM)],
    )
    tour.predict(
        "Hardware",
        "Hardware holds off one more zombie, for this attack only. You play yours now.",
        "card.hardware",
        "Does the Restroom hold?",
        _YES_OR_NO,
        lambda view, _: not view.mall.breached(RESTROOM),
        moves=["play:hardware"],
        until=lambda event: event.rule == "attack.cards",
        light=[doorstep(RESTROOM)],
    )
    _set(tour, "attack", {RESTROOM: "0P 1G", **_GUARDS}, zombies={1: 3}, hands={0: "hidden"})
    tour.move(
        "Hidden",
        "For the rest of the round a hidden character cannot vote or be chosen, but still helps to "
        "hold the door.",
        "card.hidden",
        "Hide your Pin-Up.",
        "play:hidden:pin-up",
        until="attack.victim",
    )
    _set(tour, "approach", {RESTROOM: "0P 1G", **_GUARDS}, [(1, 1, 1, 6)], hands={0: "camera"})
    tour.move(
        "Security Camera",
        "Once the dice are under the cover, anyone may play this card to look at them.",
        "card.camera",
        "Play your Security Camera.",
        "play:camera",
        light=[DESK],
    )
    _set(
        tour,
        "move",
        {HQ: "0P", **_GUARDS},
        headings=[1, 3, 3, 3],
        zombies={1: 4},
        hands={0: "sprint"},
    )
    tour.move(
        "Sprint",
        "You chose the Restroom, and now see what is waiting there. A Sprint sends your character "
        "to any other location with room, even back where it stood.",
        "card.sprint",
        "Sprint your Pin-Up to Megatoys.",
        "sprint:pin-up:3",
        until=_moves,
    )


def _the_end(tour: Director) -> None:
    tour.topic("The end")
    rooms = {RESTROOM: "1P", SUPERMARKET: "0T 0P 2T 3T", MEGATOYS: "2G 3G"}
    _set(tour, "attack", rooms, zombies={RESTROOM: 1}, chief=1)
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
    _set(tour, "round-end", {RESTROOM: "0P", MEGATOYS: "1T 1G", HQ: "2T"})
    tour.predict(
        "The helicopter",
        "The game ends when a round ends with at most four characters alive (six, with six "
        "players), or with all of them in one location other than the Parking Lot. Add up each "
        "player's points. A tie goes to whoever holds more cards.",
        "end.score end.helicopter",
        "Who wins?",
        ["Red", "Blue", "Green"],
        lambda view, _: view.names[tour.game.result.winners[0]] if tour.game.result else None,
    )


def _quiz(tour: Director) -> None:
    tour.topic(QUIZ)
    _set(tour, "attack", {RESTROOM: "0T 1P", SUPERMARKET: "0G 1T 2T 3T"}, zombies={RESTROOM: 3})
    tour.predict(
        "Three against three",
        "A few questions on the rules that tables most often get wrong.",
        "attack.break-in",
        "Three zombies face strength 3. Do they get in?",
        _YES_OR_NO,
        lambda view, _: view.mall.breached(RESTROOM),
        light=[doorstep(RESTROOM)],
    )
    _set(tour, "chief", {RESTROOM: "0P 1P", **_GUARDS})
    tour.predict(
        "An old badge",
        "You wear the badge from last round. This round the Security HQ is empty.",
        "arrival.peek chief.empty",
        "Do you see the dice?",
        _YES_OR_NO,
        lambda view, _: view.dice is not None,
        light=[ROOMS[HQ]],
    )
    _set(tour, "attack", _CROWD, zombies={SUPERMARKET: 4}, hands={0: "hardware"})
    tour.skip_to_prompt("attack.cards")
    tour.predict(
        "Boards at the Supermarket",
        "Exactly four zombies are at the Supermarket, and you play Hardware.",
        "card.hardware attack.supermarket",
        "Does it keep them out?",
        _YES_OR_NO,
        lambda view, _: not view.mall.breached(SUPERMARKET),
        moves=["play:hardware"],
    )
    _set(tour, "destinations", {MEGATOYS: "0P 0T", SUPERMARKET: "1T 2T 3T"})
    tour.allowed(
        "Staying put",
        "Both your characters are safe in Megatoys.",
        "destination.elsewhere",
        "May you choose Megatoys as your destination?",
        "go:3",
        light=[ROOMS[MEGATOYS]],
    )
    _set(tour, "attack", {RESTROOM: "0G", MEGATOYS: "0T 1T 2T", HQ: "1P"}, zombies={1: 1, HQ: 1})
    tour.predict(
        "The last seat",
        "Five characters are alive. The zombie at the Restroom is about to make that four.",
        "end.helicopter",
        "How many are alive when the helicopter lands?",
        [5, 4, 3],
        lambda view, _: len(view.mall.alive()),
        light=[ROOMS[RESTROOM], ROOMS[HQ]],
    )


def _extras(tour: Director) -> None:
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
    _set(tour, "destinations", {RESTROOM: "0P 1P", **_GUARDS}, [(3, 3, 4, 5)])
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
    _set(tour, "truck", {LOT: "0P", **_GUARDS}, deck="sprint")
    tour.watch(
        "The last card",
        "One card is left in the truck.",
        "truck.short",
        until=lambda event: event.rule == "truck.short",
    )
    _set(tour, "attack", {RESTROOM: "0P 1P", **_GUARDS}, zombies={LOT: 2})
    tour.watch(
        "Nobody in the lot",
        "Two zombies find the Parking Lot empty.",
        "attack.parking-empty",
        until="attack.parking",
    )
    _set(tour, "round-end", {RESTROOM: "0P 1P", HQ: "2G"})
    tour.watch("A shared win", "Two players have the same points, and no cards.", "end.shared")
    _set(tour, "attack", {RESTROOM: "0P", HQ: "1P", **_GUARDS}, zombies={1: 2}, hidden="0P")
    tour.watch(
        "Everyone hidden",
        "The only character in the Restroom is hidden.",
        "card.hidden-details",
        until="card.hidden-details",
    )
