"""Searching, the events that it turns up, and taking cards into the hand."""

from collections.abc import Callable, Iterable, Mapping

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import PASS, Option, Refusal
from zombie_nb.engine.words import sentence
from zombie_nb.kit.actions import Offer, action
from zombie_nb.kit.grid.squares import toward

from ...content.cards import CARDS, KEYS, Card, Weapon, card_name
from ...content.layout import CELLAR_SITES, GROUND, ROOMS, SPOT_FACED, Opening, Spot
from ...content.whereabouts import where
from ...state import Action, Human, PlaguePlay, Shown, zombie_seat
from ..instinct import best_smash
from ..moves import nearest_free
from .placing import place_zombie

_NO_SPOT = Refusal("human.search", "To search, stand next to a search square and face it.")
_NO_BARRICADE = PASS._replace(label="None of them")


@action("search")
def may_search(play: PlaguePlay, seat: int) -> Offer:
    human = play.state.active
    spot = SPOT_FACED.get(human.pose)
    if spot is None:
        return _NO_SPOT
    if spot.id == play.state.cellar:
        return Refusal("win.cellar", "That is the cellar door now, and cannot be searched.")
    if spot.id in human.searched:
        return Refusal("human.search", f"{human.name} has already searched the {spot.name}.")
    return Option("search", f"Search the {spot.name}", Action("search", spot), short="Search")


@may_search.does
def _search(play: PlaguePlay, seat: int, chosen: Action) -> Steps[None]:
    play.state.spend(1)
    yield from search(play, play.state.active, chosen.what)


def search(play: PlaguePlay, human: Human, spot: Spot) -> Steps[None]:
    last = play.state.unsearched() == [spot.id]
    human.searched += (spot.id,)
    text = f"{human.name} searches the {spot.name}{', the last that nobody had tried' * last}."
    shown = Shown((spot.square,), upshot="last-search" if last else None)
    play.tell("human.search", text, detail=shown, beat=0.6)
    rummage = Rummage(play, human, spot)
    while (yield from rummage.dig()):
        pass
    rummage.finish()


class Rummage:
    """One spell of drawing. `spot` is the square being searched, if the cards come from one."""

    cards: Mapping[str, Card] = CARDS

    def __init__(self, play: PlaguePlay, human: Human, spot: Spot | None = None) -> None:
        self.play, self.human, self.spot = play, human, spot
        self.set_aside: list[str] = []

    def draw(self) -> Steps[Card | None]:
        """Draw one card, and keep it or let it happen. Gives None from an empty deck."""
        play, human, deck = self.play, self.human, self.play.state.deck
        if not deck:
            play.tell("human.search-empty", "The deck has run out.")
            return None
        text = f"Draw a card for {human.name}."
        id = yield from play.draw(deck, "human.search", human.seat, text, label=card_name)
        card = self.cards[id]
        if card.kind == "event":
            yield from self._let_happen(card)
        else:
            yield from self._keep(card)
        return card

    def dig(self) -> Steps[bool]:
        """Draw one card of a search, which goes on until one is kept or the deck runs out."""
        card = yield from self.draw()
        return card is not None and card.kind == "event"

    def _keep(self, card: Card) -> Steps[None]:
        play, human = self.play, self.human
        if card.kind == "item":
            human.items += (card.id,)
        text, shown = f"{human.name} finds the {card.name}.", Shown((human.at,), card=card.id)
        also = (card.rule, "win.car") if card.id == KEYS else (card.rule,)
        play.tell("human.search", text, also=also, detail=shown, beat=1.5)
        if card.kind == "weapon":
            yield from take_weapon(play, human, Weapon(card.id))

    def _let_happen(self, card: Card) -> Steps[None]:
        play, human = self.play, self.human
        play.state.discard(card.id)
        text = f"{human.name} draws an event, “{card.name}”: {card.text[0].lower()}{card.text[1:]}"
        play.tell(card.rule, text, detail=Shown((human.at,), card=card.id), beat=2.5)
        if play.state.aftermath and card.effect in _NEED_ZOMBIES:
            play.tell("variant.aftermath-events", "With the zombies gone, nothing happens.")
        elif card.effect in _EVENTS:
            yield from _EVENTS[card.effect](self, card) or ()

    def finish(self) -> None:
        for id in self.set_aside:
            state = self.play.state
            state.discards = tuple(each for each in state.discards if each != id)
            state.deck.shuffle_in(id)
            self.play.tell("win.cellar-return", f"{card_name(id)} is shuffled back.", beat=0.5)


def take_weapon(play: PlaguePlay, human: Human, weapon: Weapon) -> Steps[None]:
    held = human.weapon
    if held is None:
        human.weapon = weapon
        return
    options = [
        Option(f"keep:{age}", f"Keep the {age} one: {each.name}", each, note=CARDS[each.card].text)
        for age, each in (("new", weapon), ("old", held))
    ]
    text = f"{human.name} can hold only one weapon. The other is gone for good."
    kept = weapon
    if held != weapon:
        kept = yield from play.choose(human.seat, "human.hold", text, options)
    dropped = held if kept == weapon else weapon
    human.weapon = kept
    play.state.discard(dropped.card)
    play.tell("human.hold", f"{human.name} keeps the {kept.name}, and drops the {dropped.name}.")


def _cellar(rummage: Rummage, card: Card) -> None:
    play, spot = rummage.play, rummage.spot
    if spot is None or spot.id not in CELLAR_SITES:
        rummage.set_aside.append("cellar")
        play.tell("win.cellar", "There can be no cellar here. The card is set aside.")
        return
    play.state.cellar = spot.id
    text = f"The {spot.name} hid the cellar door. The cellar must be searched too."
    shown = Shown((spot.square,), upshot="cellar")
    play.tell("win.cellar", text, also=("parts.cellar",), detail=shown, beat=2)


def _ambush(rummage: Rummage, card: Card) -> None:
    play, human = rummage.play, rummage.human
    square = nearest_free(play.state, human.at)
    if square is None:
        play.tell(card.rule, "There is no room for another zombie.")
        return
    sides = play.state.ways.steps[square]
    facing = sides.index(human.at) if human.at in sides else toward(square, human.at)
    zombie = play.state.add_zombie((square, facing))
    zombie.origin = "surprise"
    text = f"{sentence(zombie.name)} lurches into view {where(square)}."
    play.tell(card.rule, text, detail=Shown((square,), card=card.id))


def _resident(rummage: Rummage, card: Card) -> Steps[None]:
    play, rule = rummage.play, card.rule
    state = play.state
    taken = state.figures().keys()
    rooms = [
        room for room in ROOMS.values() if room.house and (state.cellar or room.id != "cellar")
    ]
    empty = [at for room in rooms if taken.isdisjoint(room.squares) for at in room.squares]
    if not empty:
        play.tell(rule, "No room of the house is empty, so nothing happens.")
        return
    squares = tuple(square for square in empty if square in GROUND)
    zombie = yield from place_zombie(play, rule, "Place a zombie in an empty room.", squares)
    zombie.origin = "dead-resident"
    text = f"{sentence(zombie.name)} gets up {where(zombie.at)}."
    play.tell(rule, text, detail=Shown((zombie.at,), card=card.id))


def _frenzy(rummage: Rummage, card: Card) -> None:
    rummage.play.state.stench = True


def _openings(verb: str, openings: Iterable[Opening]) -> list[Option[str]]:
    return [
        Option(
            f"{verb}:{each.id}",
            f"The {each.name}",
            each.id,
            ("A window" if each.kind == "window" else "A door",),
        )
        for each in openings
    ]


def _smash(rummage: Rummage, card: Card) -> Steps[None]:
    play, rule = rummage.play, card.rule
    state, seat = play.state, zombie_seat(play.setup)
    if not state.barricades:
        play.tell(rule, "There is no barricade to smash.")
        return
    if seat is None:
        id = best_smash(state)
    else:
        options = _openings("smash", (state.ways.openings[id] for id in state.barricades))
        id = yield from play.choose(seat, rule, "Which barricade gives way?", options)
    state.set_barricade(id, False)
    text = f"The barricade on the {state.ways.openings[id].name} gives way."
    play.tell(rule, text, detail=Shown(card=card.id, opening=id, upshot="break-in"))


def _barricade(rummage: Rummage, card: Card) -> Steps[None]:
    play, rule = rummage.play, card.rule
    state = play.state
    bare = (each for each in state.ways.openings.values() if each.id not in state.barricades)
    options: list[Option[str | None]] = [*_openings("barricade", bare), _NO_BARRICADE]
    text = "Which door or window is barricaded for nothing?"
    if id := (yield from play.choose(rummage.human.seat, rule, text, options)):
        state.set_barricade(id, True)
        text = f"By luck, the {state.ways.openings[id].name} is barricaded."
        play.tell(rule, text, detail=Shown(card=card.id, opening=id))


def _draw(rummage: Rummage, card: Card) -> Steps[None]:
    for _ in range(card.amount):
        if not (yield from rummage.draw()):
            return


#: An event that asks for nothing is a plain function.
_EVENTS: dict[str, Callable[[Rummage, Card], Steps[None] | None]] = {
    "cellar": _cellar,
    "ambush": _ambush,
    "resident": _resident,
    "frenzy": _frenzy,
    "smash": _smash,
    "barricade": _barricade,
    "draw": _draw,
}
_NEED_ZOMBIES = ("ambush", "resident", "smash")
