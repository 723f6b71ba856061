"""Setting up."""

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import counted, listed

from ...content.parts import (
    CARDS_OFFERED,
    FIRST_HAND,
    ITEMS,
    MALL_CARDS,
    MODES,
    OBJECTIVE_NAMES,
    OBJECTIVES_DRAWN,
    PLAYER_CARDS,
    RACE_SURVIVORS,
    SEARCH_ITEMS,
    STAPLES,
    STORES,
    SUPPLY_ITEMS,
    SURVIVORS,
)
from ...content.plan import ENTRANCES, RING
from ...state import Human, Mall, Pile, Stage, State, TinyPlay, Zombie
from ..objectives import new_quests
from .harm import draw_role
from .zombies import deal_to, draw_hand


def unbox(mode: str, players: int, difficulty: str = "normal") -> State:
    """Everything out of the box, and nothing shuffled."""
    people = players - 1 if MODES[mode].zombie_player else players
    seats = [0, 0] if mode == "solo" else range(people)
    humans = [Human(number, seat) for number, seat in enumerate(seats)]
    mall = Mall(mode, tuple([faces[-1] for faces in MALL_CARDS.values()]), humans, [()] * len(RING))
    if mall.competitive:
        for human in humans:
            human.survivors = RACE_SURVIVORS[len(humans)]
    else:
        mall.survivors = SURVIVORS[difficulty]
    roles = Deck(dict.fromkeys(PLAYER_CARDS, 1))
    return State(
        mall, roles, Pile(dict(STAPLES), SEARCH_ITEMS), Pile({}, SUPPLY_ITEMS), dict(ITEMS)
    )


def _move_on(state: State) -> None:
    mall = state.mall
    stages: tuple[Stage, ...] = (*state.sequence, "begin" if mall.zombie_seat is None else "hand")
    mall.stage = stages[stages.index(mall.stage) + 1]


def build_mall(play: TinyPlay) -> Steps[None]:
    mall = play.state.mall
    stores: list[str] = []
    faces = Deck(dict.fromkeys(STORES, 1))
    for place in RING:
        ask = f"Which is store {place + 1} of {len(RING)}, clockwise from the top left?"
        face = yield from play.draw(faces, "setup.mall", 0, ask, label=lambda id: STORES[id].name)
        stores.append(face)
        for side in MALL_CARDS[STORES[face].card]:
            del faces.bag[side]
    mall.stores, mall.zombies = tuple(stores), set(ENTRANCES)
    mall.car = next(iter(mall.plan.rooms_with("police-car")), None)
    text = "Eight stores surround the Courtyard, with a zombie in every entrance."
    play.tell("setup.mall", text, also=("setup.tokens", "setup.decks"), beat=0.5)
    if mall.competitive:
        text = f"It is a race. Each human has {counted(mall.humans[0].survivors, 'survivor')}."
        play.tell("competitive.setup", text, beat=0.5)
    else:
        sheltered = counted(mall.survivors, "survivor")
        text = f"The barricade stands at {mall.barricade}, and shelters {sheltered}."
        play.tell("setup.courtyard", text, also=("auto.setup",) if mall.zombie_seat is None else ())
    _move_on(play.state)


def draw_objectives(play: TinyPlay) -> Steps[None]:
    mall, names = play.state.mall, OBJECTIVE_NAMES
    drawn = list(play.setup.options["objectives"] or ())
    deck, ask = Deck({id: 1 for id in names if id not in drawn}), "Which objective was drawn?"
    while len(drawn) < OBJECTIVES_DRAWN:
        drawn.append(
            (yield from play.draw(deck, "setup.objectives", 0, ask, label=names.__getitem__))
        )
    mall.objectives = tuple(drawn)
    mall.quests = new_quests(mall)
    text = f"The objectives: {listed(names[id] for id in drawn)}."
    play.tell("setup.objectives", text, also=("setup.sequence",), beat=1.5)
    _move_on(play.state)


def _keep_one(play: TinyPlay, seat: int, rule: str, text: str, zombie: bool) -> Steps[str]:
    mall = play.state.mall
    for _ in range(CARDS_OFFERED):
        role = yield from draw_role(play, rule, seat)
        mall.offered += (role,)
    options = []
    for role in mall.offered:
        side = PLAYER_CARDS[role].zombie if zombie else PLAYER_CARDS[role].human
        options.append(Option(f"keep:{role}", side.name, role, note=side.text))
    kept = yield from play.choose(seat, rule, text, options)
    for role in mall.offered:
        if role != kept:
            play.state.roles.shuffle_in(role)
    mall.offered = ()
    return kept


def choose_human(play: TinyPlay) -> Steps[None]:
    mall, human = play.state.mall, play.state.mall.active
    which = f"Choose human {human.number + 1} of {len(mall.humans)}."
    ask = which if mall.mode == "solo" else "Who will you be?"
    human.role = yield from _keep_one(play, human.seat, "setup.humans", ask, zombie=False)
    card = PLAYER_CARDS[human.role]
    play.tell("setup.humans", f"{play.names[human.seat]} plays the {card.name}.", beat=0.5)
    mall.playing = (mall.playing + 1) % len(mall.humans)
    if not mall.playing:
        _move_on(play.state)


def choose_zombie(play: TinyPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.zombie_seat
    if seat is None:
        rules = ["auto.setup", "competitive.details"] if mall.competitive else ["auto.setup"]
        role = yield from draw_role(play, "auto.setup", 0)
    else:
        rules, ask = ["setup.zombie"], "Who leads your horde?"
        role = yield from _keep_one(play, seat, "setup.zombie", ask, zombie=True)
    mall.horde = (Zombie(role),)
    leader = PLAYER_CARDS[role].zombie
    text = f"The {leader.name} leads the horde. {leader.text}"
    play.tell(rules[0], text, also=(*rules[1:], "zombie.passive"), beat=1.5)
    _move_on(play.state)


def first_hand(play: TinyPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.zombie_seat
    assert seat is not None
    yield from draw_hand(play, seat, FIRST_HAND, "setup.hand")
    for human in mall.humans:
        yield from deal_to(play, seat, human, "setup.hand")
    mall.stage = "begin"
