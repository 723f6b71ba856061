"""The walkthrough's first half: the idea, the setup, and one round with fixed dice."""

from typing import Any

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import ROUND
from zombie_nb.kit.positions.position import Position

from ..board.plan import DESK, ROOMS, doorstep
from ..content.parts import HQ, LOT, MEGATOYS, RESTROOM
from ..rules.details import Moved

_FIRST_ROUND = """
Restroom: Red Pin-Up, Blue Gunman, 1 zombie
Megatoys: Blue Tough Guy, Green Tough Guy, 2 zombies
Parking Lot: Red Gunman, Blue Pin-Up
Security HQ: Red Tough Guy, 1 zombie
Supermarket: Green Pin-Up, Green Gunman
"""
#: The other characters at each player count, who keep clear of what the round shows.
_THE_REST = {
    3: "Megatoys: Red Little Girl; Supermarket: Blue Little Girl, Green Little Girl",
    4: "Supermarket: Yellow Pin-Up, Yellow Tough Guy, Yellow Gunman",
    5: """
    Cachou: Pink Pin-Up, Pink Tough Guy, Pink Gunman
    Supermarket: Yellow Pin-Up, Yellow Tough Guy, Yellow Gunman
    """,
    6: """
    Cachou: Pink Pin-Up, Pink Tough Guy, Pink Gunman, White Tough Guy
    Megatoys: White Gunman
    Supermarket: Yellow Pin-Up, Yellow Tough Guy, Yellow Gunman, White Pin-Up
    """,
}
#: What each seat is dealt.
_DEALT = "Security Camera", "Sprint", "Threat", "Hardware", "Hidden", "Small Weapon"
_FIRST_ZOMBIES = RESTROOM, MEGATOYS, MEGATOYS, HQ


def script(tour: Director) -> None:
    _the_idea(tour)
    _setup(tour)
    _a_round(tour)


def _first_round(tour: Director) -> Position[Any, Any]:
    return Position.read(tour.box, _FIRST_ROUND + _THE_REST[tour.players], tour.players)


def _the_idea(tour: Director) -> None:
    tour.topic("The idea")
    tour.start(_first_round(tour).set(round=0))  # no phase is announced before it is explained
    tour.show(
        "Trapped in the mall",
        "Zombies surround a shopping mall. Each player has a few characters of one colour hiding "
        "in it; yours are red. When zombies break into a room they eat one character, and the "
        "players in that room vote on whose.",
        "parts.zombies",
    )
    tour.show(
        "How it ends, and who wins",
        "A helicopter comes when only a few characters are left alive. The player whose survivors "
        "are worth the most points wins. So you want to live, and you need others to die.",
        "end.helicopter end.score",
        light=["helicopter"],
    )
    tour.show(
        "Your characters",
        "The number by a figure is its points. The Pin-Up is worth most, but her screams draw "
        "zombies. The Tough Guy holds a door with strength {characters.tough-guy.strength}, where "
        "others have 1. The Gunman has {characters.gunman.votes:word vote/votes}, where others "
        "have one. With three players, each has a Little Girl too.",
        "parts.characters",
        light=[ROOMS[RESTROOM], ROOMS[HQ], ROOMS[LOT], "characters"],
    )
    tour.show(
        "Six locations",
        "Each location has the number of one face of a die, and room for so many characters. The "
        "plate at its door shows the strength inside on a shield, and says how many zombies would "
        "break in. The Parking Lot holds everyone, but has no door at all.",
        "parts.locations",
        light=[doorstep(RESTROOM), doorstep(MEGATOYS)],
    )
    tour.invite(
        "Send a second zombie to the Restroom, and watch the plate at its door.", "Restroom: zombie"
    )


def _setup(tour: Director) -> None:
    tour.topic("Setup")
    # Everyone is placed in turn just where the guided round finds them.
    mall = _first_round(tour).state.mall
    teams = map(mall.team, range(tour.players))
    placed = [each for lap in zip(*teams, strict=True) for each in lap]
    dice = [(each.at, HQ if each.at == LOT else LOT) for each in placed]
    tour.start(dice=[*dice, _FIRST_ZOMBIES], draws=_DEALT[: tour.players])
    tour.watch(
        "Colours, a badge and a card",
        "Everyone takes a colour, and one secret card from a deck of {deck} one-use tricks. The "
        "oldest player takes the badge of the Chief of Security. Whatever goes round the table "
        "starts with the Chief. Fewer than five players use a smaller mall.",
        "setup.characters setup.chief setup.cards parts.deck",
        until="setup.cards",
    )
    tour.move(
        "Place a character",
        "In turn, each player rolls two dice and puts one character in a location that either die "
        "shows. Your dice are in the tray on the left.",
        "setup.place",
        "Put your Pin-Up in the Restroom.",
        f"place:pin-up:{RESTROOM}",
        until="setup.place",
        light=[DESK],
    )
    tour.skip(moves=[f"place:{each.kind}:{each.at}" for each in placed[1:]], until="setup.place")
    tour.skip_before("setup.zombies")
    tour.watch(
        "The first zombies",
        "That goes on until every character is placed. Then "
        "{numbers.arrival_dice:word die is/dice are} rolled, and each puts a zombie outside the "
        "location that it shows. Setup is over.",
        "setup.zombies",
        until="setup.zombies",
    )
    tour.invite(
        "Roll two 2s for your Pin-Up. Cachou is closed, so where may she go?", rolls=[(2, 2)]
    )


def _a_round(tour: Director) -> None:
    tour.topic(ROUND)
    here = _first_round(tour).set(last_roll=_FIRST_ZOMBIES)
    for name, card in zip(here.setup.names, _DEALT, strict=False):
        here = here.put(card, name)
    tour.start(here, dice=[(1, 1, 3, 5)], draws=["hardware", "sprint", "threat"])
    tour.skip_to_prompt("vote.ballot")
    tour.move(
        "A. Vote for the truck",
        "A round has six phases, A to F. First, those in the Parking Lot vote on who searches the "
        "truck for cards. You have a vote for each character there, {characters.gunman.votes:word} "
        "for a Gunman. Ballots are secret, and you may name yourself.",
        "vote.ballot truck.vote vote.weight",
        "Vote for yourself, Red.",
        "vote:0",
        moves=[(1, "vote:1")],
        until="vote.ballot",
        light=[ROOMS[LOT]],
    )
    tour.move(
        "Keep a card",
        "The winner looks at {numbers.search_draws:word card/cards} in private, and keeps one.",
        "truck.search",
        "Keep the Sprint, which lets you change a move at the last moment.",
        "keep:sprint",
    )
    tour.move(
        "Give one away",
        "The second must go to another player, and the third under the deck. That gift is what you "
        "buy votes with.",
        "truck.search",
        "Give the Threat, a card worth one extra vote, to Green.",
        "give:threat:2",
        until=lambda event: event.audience is not None,
    )
    tour.predict(
        "B. Elect the Chief",
        "Those in the Security HQ vote in the same way for the Chief.",
        "vote.unopposed chief.vote",
        "Who will be Chief?",
        ["Red", "Blue", "Nobody"],
        lambda view, _: view.names[view.mall.chief] if view.mall.elected else "Nobody",
        until=lambda event: "elected" in event.text,
        light=[ROOMS[HQ]],
    )
    tour.watch(
        "C. Zombies approach",
        "{numbers.arrival_dice:Word die is/dice are} rolled under a cover. Each is a zombie on its "
        "way. A Chief who was elected this round may look, and may then tell the others anything, "
        "true or not.",
        "arrival.roll arrival.peek",
        until=lambda event: event.audience is not None,
        light=[DESK],
    )
    tour.skip_to_prompt("destination.chief")
    others = [(1, "go:3"), (2, "go:3"), *((seat, "go:4") for seat in range(3, tour.players))]
    tour.move(
        "D. Choose a destination",
        "Every player must move one character each round. The elected Chief says where first, "
        "aloud; then the others choose in secret. The pale zombies are the ones that only you know "
        "are coming.",
        "destination.chief destination.secret",
        "Announce the Security HQ.",
        "go:5",
        moves=others,
        until="destination.chief",
    )
    tour.predict(
        "E. The zombies arrive",
        "The destinations are shown. Then the cover comes off, and each die adds a zombie outside "
        "its location.",
        "move.zombies",
        "How many zombies will then be outside the Restroom?",
        [1, 2, 3, 4],
        lambda view, _: view.mall.zombies[RESTROOM],
        until=lambda event: event.detail is not None,
        light=[doorstep(RESTROOM), DESK],
    )
    tour.move(
        "Then everyone moves",
        "Starting with the Chief, each player moves one character to their destination. Only now "
        "do you pick which.",
        "move.character",
        "Move your Gunman out of the Parking Lot.",
        "move:gunman",
        until="move.character",
    )
    tour.watch(
        "The others follow",
        "Watch the free places: a character whose destination has filled up is thrown out into the "
        "Parking Lot.",
        "move.character move.full",
        moves=[
            (1, "move:pin-up"),
            (2, "move:gunman"),
            *((seat, "move:gunman") for seat in range(3, tour.players)),
        ],
        until=lambda event: (
            isinstance(event.detail, Moved) and event.detail.seat == tour.players - 1
        ),
        light=[ROOMS[MEGATOYS]],
    )
    tour.predict(
        "F. Zombies attack",
        "The location with the most characters draws one more zombie, and so does the one with the "
        "most Pin-Ups; a tie draws none. Then each door is tested, from 1 to 6. The zombies get in "
        "if they are at least as many as the strength inside.",
        "attack.break-in attack.crowd",
        "Do they get into the Restroom?",
        [True, False],
        lambda view, _: view.mall.breached(RESTROOM),
        until="attack.break-in",
        light=[ROOMS[RESTROOM], doorstep(RESTROOM)],
    )
    tour.skip_to_prompt("vote.ballot")
    tour.move(
        "Vote on the victim",
        "Those inside may first play cards. Then they vote for a colour, and that player picks "
        "which of their characters there is eaten. Count the votes before you hope.",
        "attack.victim vote.weight",
        "Vote against Blue.",
        "vote:1",
        moves=[(1, "vote:0")],
        until="attack.victim",
    )
    tour.watch(
        "The round ends",
        "Zombies that have eaten all leave the board. Those that were kept out stay, and more will "
        "join them. The other doors are tested in the same way, and a new round begins.",
        "attack.fed",
        until="attack.fed",
        light=[doorstep(RESTROOM)],
    )
    tour.invite(
        "Put Yellow's Gunman in Megatoys. Is there room for all who run there?",
        "Megatoys: Yellow Gunman",
    )
