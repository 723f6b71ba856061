"""Sets up positions by clicking. A place is a square, as "3,9", or the id of a door or window."""

from collections.abc import Iterator, Mapping, Sequence

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.grid.squares import COMPASS, Square, turned
from zombie_nb.kit.guides.guide import Tool
from zombie_nb.kit.guides.pages import Area

from ..board.plan import SIZE, area, sill
from ..content.cards import CARDS, DECKS, KEYS, with_effect
from ..content.layout import (
    CAR,
    CELLAR,
    CELLAR_DOOR,
    CELLAR_SITES,
    GROUND,
    MARKS,
    OUTER,
    SIDES,
    SPOTS,
)
from ..state import (
    HUMAN_AP,
    NOWHERE,
    ZOMBIE_AP,
    Figure,
    Flare,
    Human,
    State,
    Zombie,
)
from .positions import N, S, deal, make_zombie, position

#: The map is drawn turned, so each facing also says where it points on the screen.
_FACINGS = dict(zip(COMPASS, ("left", "up", "right", "down"), strict=True))
_HEALTH = {
    "wound": "Add a wound",
    "heal": "Heal everything",
    "fever": "Fever on or off",
    "infect": "Has become a zombie",
}
_SILL_DEPTH = 10


class PlagueEditor:
    def start(self, setup: Setup) -> State:
        humans = [(7, 10, N), (4, 9, N), (10, 9, N), (9, 16, S), (5, 17, S)]
        zombies = [(7, 7, S), (7, 6, S), (6, 7, S), (8, 7, S)]
        if not all(each[:2] in GROUND - CELLAR for each in humans + zombies):  # a pack's map
            humans, zombies = [(*at, N) for at in SIDES[S][:5]], [(*at, S) for at in SIDES[N][:4]]
        weapons = [id for id in ("pistol", "bat") if id in DECKS[setup.options["deck"]]]
        return position(
            humans,
            zombies,
            players=setup.players,
            options=setup.options,
            cards={n: id for n, id in enumerate(weapons) if CARDS[id].kind == "weapon"},
            barricades=OUTER,
            stage="shamble",
            ap=0,
        )

    def tools(self, state: State, setup: Setup) -> Sequence[Tool]:
        tools = [
            *_facing("zombie", "Add a zombie"),
            *(
                tool
                for n, human in enumerate(state.humans)
                for tool in _facing(f"human:{n}", "Place a human", human.name)
            ),
            Tool("rotate", "Rotate a figure"),
            Tool("remove", "Remove a figure"),
            Tool("barricade", "Barricade on or off"),
        ]
        for n, human in enumerate(state.humans):
            if human.fate == "alive":
                tools += _personal(state, n, human.name)
        more, acts = ("Cellar, flares, searches",), ("Who acts next",)
        return [
            *tools,
            Tool("zombies-arrive", "Zombies arrive", acts, placed=False),
            Tool("zombies-move", "Zombies move", acts, placed=False),
            Tool("stench", "Stench of Fear on or off", acts, placed=False),
            Tool("cellar", "Cellar door on or off", more),
            *[Tool("flare", "Flare on or off", more)] * bool(with_effect("flare")),
            Tool("all-searched", "Everything is searched", more, placed=False),
            *(
                Tool(f"searched:{n}", f"Searched by {human.name}", more)
                for n, human in enumerate(state.humans)
            ),
        ]

    def places(self, state: State, setup: Setup) -> Mapping[str, Area]:
        areas: dict[str, Area] = {
            f"{x},{y}": area((x, y)) for x, y in MARKS if state.cellar or (x, y) not in CELLAR
        }
        for id, opening in state.ways.openings.items():
            x, y, angle = sill(opening.outside)
            w, h = (_SILL_DEPTH, SIZE) if angle % 180 else (SIZE, _SILL_DEPTH)
            areas[id] = x - w / 2, y - h / 2, w, h
        return areas

    def apply(self, state: State, setup: Setup, tool: str, place: str) -> None:
        verb, *details = tool.split(":")
        if verb == "barricade":
            opening = _opening(state, place)
            state.set_barricade(opening, opening not in state.barricades)
        elif place:
            _on_square(state, [verb, *details], _square(state, place))
        elif details:
            _on_human(state, verb, int(details[0]), details[-1])
        else:
            _on_game(state, verb)
        _settle(state)


def _facing(id: str, *path: str) -> Iterator[Tool]:
    for name, way in _FACINGS.items():
        yield Tool(f"{id}:{name}", f"Facing {name} ({way})", path)


def _personal(state: State, n: int, name: str) -> Iterator[Tool]:
    for card in (CARDS[id] for id in state.deck.bag):
        if card.kind != "event":
            path = "Cards", name, f"{card.kind.capitalize()}s"
            yield Tool(f"deal:{n}:{card.id}", card.name, path, placed=False)
    yield Tool(f"empty:{n}", "Empty or load the gun", ("Cards", name), placed=False)
    yield Tool(f"no-cards:{n}", "Take them all back", ("Cards", name), placed=False)
    for verb, label in _HEALTH.items():
        yield Tool(f"{verb}:{n}", label, ("Health", name), placed=False)
    yield Tool(f"acts:{n}", name, ("Who acts next",), placed=False)


def _square(state: State, place: str) -> Square:
    if opening := state.ways.openings.get(place):
        raise ZombieError(f"That is the {opening.name}. Pick a square on one side of it.")
    column, row = place.split(",")
    return int(column), int(row)


def _opening(state: State, place: str) -> str:
    """A door or window is a thin target, so a square beside just one will do for it."""
    if place in state.ways.openings:
        return place
    square = _square(state, place)
    beside = [each.id for (at, _), each in state.ways.faced.items() if at == square]
    if len(beside) != 1:
        raise ZombieError("A barricade goes on a door or a window. Pick one of those.")
    return beside[0]


def _free(state: State, square: Square, mover: Human | None = None) -> Square:
    if square not in GROUND:
        raise ZombieError(f"Nobody can stand at {square}: it is an obstacle.")
    there = state.figures().get(square)
    if there and there is not mover:
        raise ZombieError(f"Two figures cannot share a square, and {there.name} is at {square}.")
    return square


def _figure(state: State, square: Square) -> Figure:
    aboard = [human for human in state.humans if human.at == CAR and MARKS[square] == "C"]
    if figure := aboard[-1] if aboard else state.figures().get(square):
        return figure
    raise ZombieError(f"There is no figure at {square}.")


def _spot(square: Square) -> str:
    for spot in SPOTS.values():
        if spot.square == square:
            return spot.id
    raise ZombieError("Pick a search square: they are the numbered red ones.")


def _on_square(state: State, tool: list[str], square: Square) -> None:
    match tool:
        case ["zombie", facing]:
            state.add_zombie((_free(state, square), COMPASS.index(facing)))
        case ["human", n, facing]:
            human = state.humans[int(n)]
            state.zombies = [zombie for zombie in state.zombies if zombie.was != int(n)]
            human.at = CAR if MARKS[square] == "C" else _free(state, square, human)
            human.fate, human.facing = "alive", COMPASS.index(facing)
        case ["rotate"]:
            figure = _figure(state, square)
            figure.facing = turned(figure.facing, 1)
        case ["remove"]:
            _remove(state, _figure(state, square))
        case ["cellar"]:
            _move_cellar(state, _spot(square))
        case ["flare"]:
            others = tuple(flare for flare in state.flares if flare.at != square)
            card = with_effect("flare")
            lit = (Flare(square, card.amount),) if card and others == state.flares else ()
            state.flares = others + lit
        case ["searched", n]:
            human = state.humans[int(n)]
            human.searched = tuple(sorted({*human.searched} ^ {_spot(square)}))


def _remove(state: State, figure: Figure) -> None:
    if isinstance(figure, Human):
        figure.fate, figure.at = "dead", NOWHERE
        _take_cards(state, figure)
    elif isinstance(figure, Zombie):
        state.zombies.remove(figure)
        if figure.was is not None:
            _take_cards(state, state.humans[figure.was])


def _move_cellar(state: State, spot: str) -> None:
    if spot not in CELLAR_SITES:
        raise ZombieError(f"The cellar door cannot be at the {SPOTS[spot].name}.")
    state.cellar = "" if state.cellar == spot else spot
    state.deck.bag["cellar"] = int(not state.cellar)
    state.discards = ("cellar",) if state.cellar else ()
    if state.cellar:
        # It was found by searching there.
        if spot in state.unsearched():
            state.living()[0].searched += (spot,)
        return
    if CELLAR & {*state.figures(), *(flare.at for flare in state.flares)}:
        raise ZombieError("Empty the cellar before taking its door away.")
    state.set_barricade(CELLAR_DOOR, False)
    for human in state.humans:
        human.searched = tuple(id for id in human.searched if id != "cellar")


def _take_cards(state: State, human: Human) -> None:
    for card in human.cards:
        state.deck.shuffle_in(card)
    human.weapon, human.items = None, ()


def _on_human(state: State, verb: str, index: int, card: str) -> None:
    human = state.humans[index]
    match verb:
        case "deal" if not state.deck.bag[card]:
            raise ZombieError(f"The deck has no {CARDS[card].name} left.")
        case "deal":
            deal(state, human, card)
        case "no-cards":
            _take_cards(state, human)
        case "empty":
            gun = human.weapon
            if gun is None or CARDS[gun.card].fumble != "empties":
                raise ZombieError(f"{human.name} has no gun.")
            human.weapon = gun._replace(fumbles=0 if gun.empty else CARDS[gun.card].spare + 1)
        case "wound" if human.wounds == HUMAN_AP - 1:
            raise ZombieError(f"One more wound would make a zombie of {human.name}.")
        case "wound":
            human.wounds += 1
        case "heal":
            human.wounds, human.feverish = 0, False
        case "fever":
            human.feverish = not human.feverish
        case "infect" if human.at == CAR:
            raise ZombieError(f"No zombie can be in the car. Place {human.name} outside it first.")
        case "infect":
            make_zombie(state, index)
        case "acts":
            state.stage, state.turn = "ready", index


def _on_game(state: State, verb: str) -> None:
    match verb:
        case "zombies-arrive":
            state.stage, state.turn = "direction", 0
        case "zombies-move":
            state.stage, state.turn = "shamble", 0
        case "stench":
            state.stench = not state.stench
            if state.stench and state.stage == "shamble":
                state.stage = "direction"  # The card acts as the zombies' turn begins.
        case "all-searched":
            state.living()[0].searched += tuple(state.unsearched())


def _settle(state: State) -> None:
    """Refuse what no game could reach, and bring the rest into line with the figures."""
    living = state.living()
    if not living:
        raise ZombieError("Someone must be left alive, or the game would be over.")
    if not state.keys_found and any(human.at == CAR for human in living):
        raise ZombieError(f"Nobody can be in the car unless someone has the {CARDS[KEYS].name}.")
    if state.stage == "ready" and state.active.fate != "alive":
        state.turn = state.humans.index(living[0])
    for zombie in state.zombies:
        zombie.ap = ZOMBIE_AP * (state.stage == "shamble")
        if any(human.seat == zombie.seat for human in living):
            zombie.seat = None
    state.converts = tuple(sorted(each.seat for each in state.zombies if each.seat is not None))
