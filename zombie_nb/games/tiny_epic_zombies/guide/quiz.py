"""The rules most easily got wrong."""

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import QUIZ

from .staging import (
    BARRICADE,
    TRACK,
    begin,
    cites,
    nth,
    prepared,
    searching,
    stores,
)


def script(tour: Director) -> None:
    tour.topic(QUIZ)
    begin(tour, prepared("n3", "n1 e1 sw1"))
    tour.allowed(
        "A zombie next door",
        "Your turn has just begun. You have plenty of ammo, and a zombie is in the next room.",
        "turn.moves",
        "May you shoot it before you move?",
        "shoot:n1",
        light=stores("n"),
    )
    begin(tour, prepared("north", "n1 n3 e1 sw1"), dice=["blank"])
    tour.skip(moves=["go:n3"])
    tour.allowed(
        "Two in one move",
        "You have moved into Sporting 3 and won a melee there. Another zombie is next door.",
        "kill.ranged turn.moves",
        "May you shoot it now?",
        "shoot:n1",
        light=stores("n"),
    )
    begin(tour, prepared("centre", "w3 e1 sw1"))
    tour.skip(moves=["go:west"])
    tour.allowed(
        "Through the wall",
        "You have moved to Courtyard west. A zombie is in Amp's 3, on another card, with no door "
        "between you.",
        "kill.ranged move.adjacent",
        "May you shoot it?",
        "shoot:w3",
        light=stores("w"),
    )
    begin(tour, prepared("n3", "e1 sw1"))
    tour.skip(moves=["go:north", "go:centre"])
    tour.allowed(
        "Staying put",
        "Two moves have brought you to the Courtyard's centre, and you would like to stay.",
        "turn.moves",
        "May you end your turn here?",
        "end",
        light=[TRACK],
    )
    begin(tour, prepared("north", "n3 e1 sw1", wounds=2, ammo=4), dice=["wounds"], then="athlete")
    tour.predict(
        "A bad roll",
        "You have 2 wounds and 4 ammo. You charge the zombie in Sporting 3, and roll 2 wounds.",
        "track.meet kill.melee",
        "Who dies?",
        ("The zombie", "You", "Both"),
        lambda view, events: {
            (True, False): "The zombie",
            (False, True): "You",
            (True, True): "Both",
        }[view.mall.clear(1), bool(cites("track.meet")(view, events))],
        moves=["go:n3"],
        until="track.meet",
        light=[*stores("n"), TRACK],
    )
    begin(tour, searching("north", "ne1 e1 sw1"), finds="crowbar-leaf")
    tour.predict(
        "From the Courtyard",
        "A human who ends their turn in the Courtyard lays their search card at any centre store. "
        "You pick the sporting goods store, which is a leaf, and the card is a leaf too.",
        "noise.check search.reveal",
        "Have you made a noise?",
        ("Yes", "No"),
        cites("noise.check"),
        moves=["store:n"],
        until=nth(2, "spawn.room"),
        light=stores("n"),
    )
    state = searching("n3", "ne1 ne2 ne3 e1 e2 e3 sw1", barricade=4)
    begin(tour, state, finds="uzi-moon")
    tour.predict(
        "Two full stores",
        "Both moon stores are full, and the barricade is at 4. You turn up a moon, with no noise.",
        "spawn.overflow spawn.barricade",
        "Where does the barricade end up?",
        (2, 3, 4),
        lambda view, events: view.mall.barricade,
        light=[*stores("ne e"), BARRICADE],
    )
    begin(tour, searching("n3", "ne1 e1 e2 e3 sw1", survivors=1, barricade=1), finds="uzi-moon")
    tour.predict(
        "The last survivor",
        "Your team has one survivor. The barricade is about to fall, and the zombies to take them.",
        "spawn.barricade end.last-turns",
        "Does the game go on?",
        ("Yes", "No"),
        lambda view, events: not cites("end.last-turns")(view, events),
        light=[*stores("e"), BARRICADE],
    )
