"""The words in which a position of Zombie Plague is set up."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import sentence
from zombie_nb.kit.grid.squares import COMPASS, Facing, Square, turned
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import (
    Button,
    Choice,
    Field,
    Marker,
    Place,
    Thing,
    Word,
    on_place,
    require,
)

from .content.cards import CARDS, KEYS, Weapon, with_effect
from .content.layout import CAR, CELLAR, CELLAR_DOOR, CELLAR_SITES, GROUND, MARKS, ROOM_AT, SPOTS
from .rules.phases.opening import unbox
from .state import HUMAN_AP, NOWHERE, ZOMBIE_AP, Figure, Flare, Human, Stage, State, Zombie

#: The map is drawn turned, so each facing also says where it points on the screen.
_ON_SCREEN = "left", "up", "right", "down"
_PHASES: dict[Stage, str] = {"ready": "humans", "direction": "arrivals", "shamble": "zombies"}
_MORE, _NEXT = "Cellar, flares, searches", "Who acts next"


def _empty(setup: Setup) -> State:
    """Whoever is not put down is dead."""
    state = unbox(setup)
    for human in state.humans:
        human.fate = "dead"
    state.stage, state.round = "ready", 1
    return state


def _places(state: State) -> Iterator[Place]:
    """A place is a square, or the id of a door or window."""
    for x, y in sorted(MARKS):
        if state.cellar or (x, y) not in CELLAR:
            room = ROOM_AT[x, y].name if (x, y) in ROOM_AT else "outside"
            yield Place(f"{x},{y}", f"({x}, {y})", (x, y), f"{x}, {y}: {room}")
    for id, opening in state.ways.openings.items():
        yield Place(id, f"the {opening.name}", id, sentence(opening.name))


def _words(state: State, setup: Setup) -> Iterator[Word | Button]:
    yield from _figures(state)
    barricade = Marker("barricade", state, "barricades", partial(_opening, state))
    yield barricade.toggle_button("barricade", "Barricade on or off")
    for n, human in enumerate(state.humans):
        if human.fate == "alive":
            yield from _cards(state, n, human)
            yield from _health(state, n, human)
    names = {n: human.name for n, human in enumerate(state.humans) if human.fate == "alive"}
    yield Choice("turn", names, partial(_begin, state, "ready")).choice_buttons("acts", _NEXT)
    phase = Choice("phase", _PHASES, partial(_begin, state))
    phase.button("zombies-arrive", "direction", _NEXT, "Zombies arrive")
    yield phase.button("zombies-move", "shamble", _NEXT, "Zombies move")
    stench = Field("stench", state, change=partial(_stink, state))
    yield stench.toggle_button("stench", _NEXT, "Stench of Fear on or off")
    yield Field("round", state)
    yield from _finds(state)


def _square(state: State, place: Square | str) -> Square:
    if isinstance(place, str):
        name = state.ways.openings[place].name
        raise ZombieError(f"That is the {name}. Pick a square on one side of it.")
    return place


def _opening(state: State, place: Square | str) -> str:
    """A door or window is a thin target, so a square beside just one will do for it."""
    if isinstance(place, str):
        return place
    beside = [each.id for (at, _), each in state.ways.faced.items() if at == place]
    require(len(beside) == 1, "A barricade goes on a door or a window. Pick one of those.")
    return beside[0]


def _spot(state: State, place: Square | str) -> str:
    square = _square(state, place)
    spots = [spot.id for spot in SPOTS.values() if spot.square == square]
    require(spots, "Pick a search square: they are the numbered red ones.")
    return spots[0]


def _free(state: State, place: Square | str, mover: Human | None = None) -> Square:
    square = _square(state, place)
    require(square in GROUND, f"Nobody can stand at {square}: it is an obstacle.")
    if (there := state.figures().get(square)) and there is not mover:
        raise ZombieError(f"Two figures cannot share a square, and {there.name} is at {square}.")
    return square


def _figure(state: State, place: Square | str) -> Figure:
    square = _square(state, place)
    aboard = state.in_car() if MARKS[square] == "C" else []
    if figure := aboard[-1] if aboard else state.figures().get(square):
        return figure
    raise ZombieError(f"There is no figure at {square}.")


def _figures(state: State) -> Iterator[Word | Button]:
    def add_zombie(facing: Facing, place: Square | str) -> None:
        state.add_zombie((_free(state, place), facing))

    def remove_zombie(place: Square | str) -> bool:
        figure = state.figures().get(_square(state, place))
        return isinstance(figure, Zombie) and _remove(state, figure)

    def put(n: int, facing: Facing, place: Square | str) -> None:
        human = state.humans[n]
        state.zombies = [zombie for zombie in state.zombies if zombie.was != n]
        human.at = CAR if MARKS[_square(state, place)] == "C" else _free(state, place, human)
        human.fate, human.facing = "alive", facing

    def rotate(place: Square | str) -> None:
        figure = _figure(state, place)
        figure.facing = turned(figure.facing, 1)

    ways = [(n, way, f"Facing {way} ({_ON_SCREEN[n]})") for n, way in enumerate(COMPASS)]
    yield Thing("zombie", partial(add_zombie, 0), remove_zombie)
    for facing, way, label in ways:
        yield on_place(partial(add_zombie, facing), f"zombie:{way}", "Add a zombie", label)
    for n, human in enumerate(state.humans):
        place, remove = partial(put, n, human.facing), partial(_remove, state, human)
        yield Thing(human.name, place, remove, unique=True)
        for facing, way, label in ways:
            labels = "Place a human", human.name, label
            yield on_place(partial(put, n, facing), f"human:{n}:{way}", *labels)
    for figure in state.figures().values():
        face = partial(setattr, figure, "facing")
        yield Choice("facing", dict(enumerate(COMPASS)), face, figure.name)
    yield on_place(rotate, "rotate", "Rotate a figure")
    yield on_place(lambda at: _remove(state, _figure(state, at)), "remove", "Remove a figure")


def _remove(state: State, figure: Figure) -> bool:
    if isinstance(figure, Zombie):
        state.zombies.remove(figure)
        if figure.was is not None:
            _take_back(state, state.humans[figure.was])
    elif figure.fate == "alive":
        figure.fate, figure.at = "dead", NOWHERE
        _take_back(state, figure)
    else:
        return False
    return True


def deal(state: State, human: Human, card: str) -> None:
    """From the deck. A weapon takes the place of the one in hand, which goes back."""
    require(state.deck.bag[card], f"The deck has no {CARDS[card].name} left.")
    state.deck.bag[card] -= 1
    if CARDS[card].kind == "item":
        human.items += (card,)
        return
    if human.weapon:
        state.deck.shuffle_in(human.weapon.card)
    human.weapon = Weapon(card)


def _give_back(state: State, human: Human, card: str) -> bool:
    if card not in human.cards:
        return False
    if card in human.items:
        human.give_up(card)
    else:
        human.weapon = None
    state.deck.shuffle_in(card)
    return True


def _take_back(state: State, human: Human) -> None:
    for card in human.cards:
        _give_back(state, human, card)


def _cards(state: State, n: int, human: Human) -> Iterator[Word | Button]:
    def empty_or_load() -> None:
        gun = human.weapon
        if gun is None or CARDS[gun.card].fumble != "empties":
            raise ZombieError(f"{human.name} has no gun.")
        human.weapon = gun._replace(fumbles=0 if gun.empty else CARDS[gun.card].spare + 1)

    path = "Cards", human.name
    for id in state.deck.bag:
        if (card := CARDS[id]).kind != "event":
            put, remove = partial(deal, state, human, id), partial(_give_back, state, human, id)
            thing = Thing(card.name, put, remove, holder=human.name, id=id)
            yield thing.put_button(f"deal:{n}:{id}", *path, f"{sentence(card.kind)}s", card.name)
    yield Button(f"empty:{n}", (*path, "Empty or load the gun"), empty_or_load)
    yield Button(f"no-cards:{n}", (*path, "Take them all back"), partial(_take_back, state, human))


def _health(state: State, n: int, human: Human) -> Iterator[Word | Button]:
    def wound(wounds: int) -> None:
        require(wounds < HUMAN_AP, f"That many wounds would make a zombie of {human.name}.")
        human.wounds = wounds

    def heal() -> None:
        human.wounds, human.feverish = 0, False

    def infect() -> None:
        advice = f"Place {human.name} outside it first."
        require(human.at != CAR, f"No zombie can be in the car. {advice}")
        state.zombify(human, human.at)

    path = "Health", human.name
    wounds = Field("wounds", human, human.name, wound)
    yield wounds.step_button(f"wound:{n}", 1, *path, "Add a wound")
    yield Button(f"heal:{n}", (*path, "Heal everything"), heal)
    yield Field("feverish", human, human.name).toggle_button(f"fever:{n}", *path, "Fever on or off")
    yield Button(f"infect:{n}", (*path, "Has become a zombie"), infect)


def _begin(state: State, stage: Stage, turn: int = 0) -> None:
    state.stage, state.turn = stage, turn


def _stink(state: State, stench: bool) -> None:
    state.stench = stench
    if stench and state.stage == "shamble":
        state.stage = "direction"  # The card acts as the zombies' turn begins.


def _finds(state: State) -> Iterator[Word | Button]:
    def light(turns: int, at: Square) -> None:
        put_out(at)
        state.flares += (Flare(at, turns),)

    def put_out(at: Square) -> bool:
        burning, state.flares = state.flares, tuple(f for f in state.flares if f.at != at)
        return burning != state.flares

    def search_all() -> None:
        state.living()[0].searched += tuple(state.unsearched())

    square, spot = partial(_square, state), partial(_spot, state)
    door = Thing("cellar door", partial(_dig, state), partial(_fill_in, state), where=spot)
    yield door.toggle_button("cellar", _MORE, "Cellar door on or off")
    if card := with_effect("flare"):
        flare = Thing("burning flare", partial(light, card.amount), put_out, where=square)
        yield flare.toggle_button("flare", _MORE, "Flare on or off")
    yield Button("all-searched", (_MORE, "Everything is searched"), search_all)
    for n, human in enumerate(state.humans):
        mark = Marker(f"search by {human.name}", human, "searched", spot)
        yield mark.toggle_button(f"searched:{n}", _MORE, f"Searched by {human.name}")


def _dig(state: State, spot: str) -> None:
    require(spot in CELLAR_SITES, f"The cellar door cannot be at the {SPOTS[spot].name}.")
    require(state.living(), "Put down a human first, since someone must have found the cellar.")
    state.cellar, state.deck.bag["cellar"], state.discards = spot, 0, ("cellar",)
    if spot in state.unsearched():
        state.living()[0].searched += (spot,)


def _fill_in(state: State, spot: str) -> bool:
    if state.cellar != spot:
        return False
    below = CELLAR & {*state.figures(), *(flare.at for flare in state.flares)}
    require(not below, "Empty the cellar before taking its door away.")
    state.cellar, state.deck.bag["cellar"], state.discards = "", 1, ()
    state.set_barricade(CELLAR_DOOR, False)
    for human in state.humans:
        human.searched = tuple(id for id in human.searched if id != "cellar")
    return True


def _settle(state: State) -> None:
    living = state.living()
    if living and state.stage == "ready" and state.active.fate != "alive":
        state.turn = state.humans.index(living[0])
    for zombie in state.zombies:
        zombie.ap = ZOMBIE_AP * (state.stage == "shamble")
        if any(human.seat == zombie.seat for human in living):
            zombie.seat = None
    state.converts = tuple(sorted(each.seat for each in state.zombies if each.seat is not None))


def _require_playable(state: State) -> None:
    require(state.living(), "Someone must be left alive, or the game would be over.")
    if state.in_car() and not state.keys_found:
        raise ZombieError(f"Nobody can be in the car unless someone has the {CARDS[KEYS].name}.")


VOCABULARY = Vocabulary(_empty, _places, _words, _settle, _require_playable)
