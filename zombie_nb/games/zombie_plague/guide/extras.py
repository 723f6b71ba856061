"""The pages that only "Show me" leads to: the rarer rules, and the cards."""

from collections.abc import Sequence

from zombie_nb.kit.guides.director import Director
from zombie_nb.kit.guides.pages import EXTRAS

from ..content.cards import CARDS, DECKS, Card, Weapon
from ..content.layout import OUTER, SPOTS
from ..rules.rulebook import RULES
from .positions import E, N, S, W, Whereabouts, position
from .staging import (
    AT_THE_DOOR,
    FIGHTER,
    FOE,
    NEARLY_SEALED,
    around,
    as_zombies,
    stage,
)

_AT_THE_LARDER = (3, 8, W)
_DUEL, _DOOR = (FIGHTER, FOE), ((7, 7, S), AT_THE_DOOR)


def script(tour: Director) -> None:
    tour.topic(EXTRAS)
    for part in _humans, _zombies, _endings, _items:
        part(tour)
    shown = {rule for page in tour.pages for rule in page.cited}
    for card in CARDS.values():
        if card.rule not in shown:
            (_weapon if card.kind == "weapon" else _event)(tour, card)


def _see(
    tour: Director,
    rules: str,
    situation: str,
    moves: str = "",
    at: Sequence[Whereabouts] = (),
    *,
    stop: bool = False,
) -> None:
    """A page named after its first rule. The learner makes the first of `moves`.

    With no moves the game runs by itself: to its next prompt, or with `stop` until the rule acts.
    """
    rule = RULES[rules.split()[0]]
    title, text = f"Example: {rule.title}", f"{situation} {rule.text}"
    light = [around(*(each for each in at if each != "car"))] if at else []
    if moves:
        first, *rest = moves.split()
        label = next(o.label for o in tour.game.prompts[tour.seat].options if o.id == first)
        tour.move(title, text, rules, f"Your move: “{label}”.", first, moves=rest, light=light)
    elif stop:
        tour.watch(title, text, rules, until=rule.id, light=light)
    else:
        tour.watch(title, text, rules, light=light)


def _humans(tour: Director) -> None:
    stage(tour, [AT_THE_DOOR], barricades=["front-door"])
    _see(tour, "human.unbarricade", "Ada starts her turn at the door.", "unbarricade", _DOOR)
    stage(tour, [AT_THE_DOOR], barricades=["front-door"], first={"wounds": 2}, ap=2)
    _see(tour, "human.unbarricade-wounded", "Ada has only 2 AP.", "unbarricade", _DOOR)
    state = position([_AT_THE_LARDER])
    state.discard(*state.deck.cards())
    state.deck.bag = dict.fromkeys(state.deck.bag, 0)
    tour.start(state, 1)
    _see(tour, "human.search-empty", "No card is left.", "search", [_AT_THE_LARDER])
    stage(tour, [FIGHTER, (7, 11, N), FOE], players=3, cards={0: "pie", 2: "rifle"})
    swap = "give:2:pie take:rifle decline"
    _see(tour, "human.trade-consent", "Ada wants Cleo's Rifle.", swap, _DUEL)
    cornered = (14, 10, W), (13, 10, E)
    stage(tour, cornered[:1], cornered[1:], dice=[5], cards={0: "knife"})
    _see(tour, "attack.push-blocked", "The zombie has a wall behind it.", "attack", cornered)
    sill = (4, 8, N), (4, 7, S)
    stage(tour, sill[:1], sill[1:], dice=[6], cards={0: "knife"})
    _see(tour, "attack.opening", "A zombie is at the window.", "attack", sill)
    line = (16, 10, S), (17, 11, S), FOE
    stage(tour, line[:2], line[2:], dice=[6], cards={0: "shotgun"})
    _see(tour, "attack.friendly", "Ben is in front of Ada's Shotgun.", "attack", line)


def _zombies(tour: Director) -> None:
    tour.start(None, 4, dice=[5], seat=3)
    _see(tour, "setup.roles", "This game has four players.")
    _see(tour, "setup.wild", "The die shows 5.", "edge:east")
    as_zombies(tour, [FIGHTER], [(16, 13, N)])
    _see(tour, "zombie.hunger", "This zombie's player holds back, and should not.", "end")
    cornered = (13, 10, E), (14, 10, W)
    stage(tour, cornered[:1], cornered[1:], dice=[5, 3, 2], stage="shamble")
    _see(tour, "zombie.bite-blocked", "Ada has her back to the wall.", "", cornered)
    horde = [(column, 22, N) for column in (3, 5, 7)]
    tour.start(position([FIGHTER], horde, stage="direction", ap=0), 1, dice=[1])
    _see(tour, "zombie.spawn-room", "One human is left, and three zombies.")


def _endings(tour: Director) -> None:
    stage(tour, [(17, 4, S)], draws=["cellar", "knife"])
    _see(tour, "win.cellar-return", "Ada searches the car's boot.", "search", [(17, 4, S)])
    searched = {"searched": tuple(SPOTS)}
    stage(tour, [(25, 3, N)], cellar="garage", barricades=OUTER, first=searched)
    _see(tour, "win.cellar-garage", "The others have sealed the house.", "barricade")
    stage(tour, [FIGHTER], [(16, 3, S)], stage="shamble", round=100)
    _see(tour, "win.stalemate", "It is round 100.")
    stage(
        tour,
        [AT_THE_DOOR, (7, 13, W)],
        dice=[2],
        draws=["surprise", "knife"],
        options={"aftermath": True},
        **NEARLY_SEALED,
    )
    tour.skip(moves=["barricade", "end"])
    _see(tour, "variant.aftermath-events", "Ben searches the sealed house.", "search")


def _items(tour: Director) -> None:
    stage(tour, [FIGHTER], [FOE], dice=[5, 1, 1], cards={0: "first-aid-kit"}, stage="shamble")
    _see(tour, "card.first-aid-kit", "Ada is bitten.", "", _DUEL, stop=True)
    stage(tour, [FIGHTER], dice=[1], first={"feverish": True}, stage="ready")
    _see(tour, "card.first-aid-fever", "Ada's turn begins.", "", [FIGHTER])
    empty = {"weapon": Weapon("pistol", fumbles=1)}
    stage(tour, [FIGHTER], cards={0: "pistol ammo"}, first=empty)
    _see(tour, "card.ammo", "Ada's Pistol is empty.", "use:ammo", [FIGHTER])
    for id in "power-drink", "flare", "bandages":
        stage(tour, [FIGHTER], cards={0: id}, first={"wounds": 1}, ap=3)
        _see(tour, CARDS[id].rule, "Ada has a wound, and this card.", f"use:{id}", [FIGHTER])
    for id in "chainmail", "riot-shield":
        stage(tour, [FIGHTER], [FOE], dice=[5, 4], cards={0: id}, stage="shamble")
        _see(tour, CARDS[id].rule, "A zombie goes for Ada.", "", _DUEL, stop=True)


def _deck_with(card: Card) -> dict[str, str]:
    return {"deck": next(name for name, deck in DECKS.items() if card.id in deck)}


def _weapon(tour: Director, card: Card) -> None:
    """From up to three squares away, with the lowest roll that does anything."""
    gunner, target = (16, 10, S), (16, 10 + min(card.range, 3), N)
    face = min(card.kills_on, card.pushes_on)
    stage(tour, [gunner], [target], dice=[face], cards={0: card.id}, options=_deck_with(card))
    moves = "attack" + " face:south" * card.spins
    _see(tour, card.rule, "Ada attacks with this weapon.", moves, [gunner, target])


def _event(tour: Director, card: Card) -> None:
    draws = [card.id, *["ammo", "flare"] * (card.id == "eureka"), "knife"]
    stage(tour, [_AT_THE_LARDER], draws=draws, barricades=["front-door"], options=_deck_with(card))
    moves = "search" + " barricade:side-door" * (card.id == "lucky-coincidence")
    rules = card.rule + " human.extra-cards" * (card.id == "eureka")
    _see(tour, rules, "Ada's search turns up this event.", moves, [_AT_THE_LARDER])
