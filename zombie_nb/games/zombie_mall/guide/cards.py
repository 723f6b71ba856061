"""A page for each card that no other page shows. Cards that do alike share a position."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from zombie_nb.kit.guides.director import Cues, Director
from zombie_nb.kit.guides.pages import EXTRAS

from ..content.cards import ARMS, CARDS, CHARACTERS, LOOT, Perks
from ..content.numbers import WINS_ON
from ..view import View
from .staging import YES_OR_NO, case


class Question(NamedTuple):
    """For an effect of which the log says nothing."""

    text: str
    choices: Sequence[object]
    answer: Callable[[View], object]


class Showing(NamedTuple):
    text: str
    rule: str
    #: CARD stands for the card's title here, and for its id in `moves`.
    position: str
    #: The page ends at the first event that cites this. Without it, it ends at the next prompt.
    until: str = ""
    moves: Sequence[str] = ()
    dice: Sequence[int] = ()
    draws: str = ""
    players: int = 1
    question: Question | None = None


_FIGHT = "phase = Combat; K8: Red; Red: CARD; L8: zombie"
_LOOT = "phase = Loot; M8: Red, loot token; Red: CARD"
_SHOT = "phase = Move, moves left = 2; K8: Red; Red: CARD; M8: zombie"
_LEAVING = "phase = Move, moves left = 1, help called; A9: Red; Red: CARD, points = 2"


def _starting(amount: str, supply: str) -> Showing:
    ask = Question(
        f"How {amount} {supply} do you start with?",
        range(2, 7),
        lambda view: getattr(view.mall.players[0], supply),
    )
    position, rule = "phase = Start; Red: CARD", "base.tokens"
    return Showing("You come into the mall.", rule, position, rule, ["start:A9"], question=ask)


def _leaving(text: str, position: str = _LEAVING) -> Showing:
    return Showing(text, "points.bonus", position, "points.bonus", ["escape"])


_BY_PERK = {
    "move": Showing(
        "You roll to move.", "base.move", "phase = Move; K8: Red; Red: CARD", "base.move", dice=[3]
    ),
    "fight": Showing(
        "You fight with bare hands.", "base.combat", _FIGHT, "base.combat", ["fight:L8"], [5]
    ),
    "aim": Showing("You fire your Rifle.", "base.shoot", _SHOT, moves=["shoot:M8:CARD"], dice=[3]),
    "recover": Showing(
        "You were bitten, and roll to come back.",
        "base.recover",
        "K8: Red (bitten); Red: CARD",
        dice=[4],
    ),
    "horde": Showing(
        "You roll to move zombies.",
        "base.zombies",
        "phase = Zombies; K8: Red; Red: CARD; zombies = [C9, F6, N3, Q9, Q13]",
        dice=[3],
    ),
    "loot": Showing(
        "You stop on a token.",
        "base.loot",
        f"{_LOOT}; zombies = [C9, N3]",
        dice=[1],
        draws="bat cashier",
    ),
    "bandages": _starting("many", "bandages"),
    "adrenaline": _starting("much", "adrenaline"),
    "wary": Showing(
        "You spawn a zombie, and roll 1 for the distance.",
        "base.spawn",
        "phase = Spawn; K8: Red; Red: CARD",
        "base.d10",
        dice=[1, 2, 1],
    ),
    "rally": Showing(
        "Blue has this card, and stands two spaces from you as you fight.",
        "base.combat",
        "phase = Combat; K8: Red; I8: Blue; Blue: CARD; L8: zombie",
        "base.combat",
        ["fight:L8"],
        [4],
        players=2,
    ),
    "nimble": Showing(
        "You have 3 movement points, and step among the tables at L7.",
        "base.move",
        "phase = Move, moves left = 3; K7: Red; Red: CARD",
        moves=["step:L7"],
        question=Question("How many are left?", [1, 2], lambda view: view.mall.turn.left),
    ),
    "careful": Showing(
        "You fight with your Mop, and roll a 0.",
        "base.weapon",
        _FIGHT,
        moves=["fight:L8:CARD"],
        dice=[0],
        question=Question(
            "Do you still have it?", YES_OR_NO, lambda view: bool(view.mall.player.weapons())
        ),
    ),
    "per_kill": Showing(
        "You fight a zombie.", "points.bonus", _FIGHT, "points.bonus", ["fight:L8:CARD"], [7]
    ),
    "per_flight": Showing(
        "You run from a zombie.", "points.bonus", _FIGHT, "points.bonus", ["flee:J8"]
    ),
    "per_loot": Showing("You stop on a token.", "points.bonus", _LOOT, "points.bonus", draws="bat"),
    "per_survivor": _leaving("You escape with a survivor, the Cashier.", f"{_LEAVING}, Cashier"),
    "if_human": _leaving("You escape."),
}


def _of_a_character(id: str) -> Showing:
    perks = CHARACTERS[id].perks
    return next(s for perk, s in _BY_PERK.items() if getattr(perks, perk) != getattr(Perks(), perk))


def _of_loot(id: str) -> Showing:
    card, low = LOOT[id], "bandages = 1, adrenaline = 2"
    if id in ARMS:
        just_enough = [max(WINS_ON - ARMS[id].bonus, ARMS[id].wears)]
        if ARMS[id].reach:
            return Showing("You shoot.", "base.shoot", _SHOT, "", ["shoot:M8:CARD"], just_enough)
        rule = "base.weapon"
        return Showing("You fight with it.", rule, _FIGHT, rule, ["fight:L8:CARD"], just_enough)
    if card.kind == "survivor":
        return _leaving("You escape with this card.")
    text = "You have 1 bandage and 2 adrenaline, and {} this card."
    if card.kind == "item":
        position = f"phase = Move, moves left = 2; K8: Red; Red: CARD, {low}"
        return Showing(text.format("use"), "base.loot", position, "base.loot", ["use:CARD"])
    position = f"phase = Loot; M8: Red ({low}), loot token"
    drawing = Showing(text.format("draw"), "base.loot", position, "base.loot", draws=id)
    if card.disarms:
        text, armed = "You hold a Crowbar and a Fire axe.", "; Red: Crowbar, Fire axe"
        return drawing._replace(text=text, position=position + armed, until="base.weapon")
    if card.spawns:
        return drawing._replace(text="You draw this card.", until="", dice=[2, 4, 4, 4, 1])
    return drawing


def the_rest(tour: Director) -> None:
    tour.topic(EXTRAS)
    shown = {title for page in tour.pages for title in page.cards}
    for id, card in CARDS.items():
        if card.title not in shown:
            _page(tour, id, _of_loot(id) if id in LOOT else _of_a_character(id))


def _page(tour: Director, id: str, showing: Showing) -> None:
    card = CARDS[id]
    position = showing.position.replace("CARD", card.title)
    case(tour, position, showing.players, dice=showing.dice, draws=showing.draws)
    words = f"The card: {card.title}", f"“{card.text}” {showing.text}", showing.rule
    cues = Cues(moves=[move.replace("CARD", id) for move in showing.moves], cards=[card.title])
    if showing.until:
        cues["until"] = showing.until
    if ask := showing.question:
        tour.predict(*words, ask.text, ask.choices, lambda view, _: ask.answer(view), **cues)
    else:
        tour.watch(*words, **cues)
