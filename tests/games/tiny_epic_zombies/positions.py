"""Sets up a position of Tiny Epic Zombies in a few words.

The mall is this one, unless a card is flipped. Capitals are the Courtyard's rooms.

    nw Crafts (leaf)    111  111  311    n Sporting (leaf)     ne Galleria (moon)
                        222  122  321
                        233  333  222

    w Amp's (sun)       113  NNE  221                          e Parking (moon)
                        123  WCE  221
                        123  WSS  331

    sw Jewelers (sun)   133  332  233    s Departmart (drop)   se Food Court (drop)
                        112  122  213
                        122  112  111
"""

from tests.games.kit import from_position, state_of
from zombie_nb.games.tiny_epic_zombies.objectives import new_quests
from zombie_nb.games.tiny_epic_zombies.parts import CARDS, ITEMS, MODES, STORES
from zombie_nb.games.tiny_epic_zombies.phases.opening import unbox
from zombie_nb.games.tiny_epic_zombies.plan import ROOM_IDS, STORE_IDS
from zombie_nb.games.tiny_epic_zombies.state import Turn, Zombie

MALL = (
    "crafts",
    "sports",
    "galleria",
    "parking",
    "food-court",
    "departmart",
    "jewelers",
    "electronics",
)
#: None of these does anything unless a test goes out of its way.
ROLES = ("teacher", "janitor", "mechanic", "doctor")
LEADER = "hippie"
ERRANDS = ("helicopter", "cure", "army")


def room(id):
    return ROOM_IDS.index(id)


def rooms(ids):
    return {room(id) for id in ids.split()}


def card(design):
    return design if design in CARDS else next(id for id in CARDS if CARDS[id].design == design)


def _deal_out(state, design):
    """Take a card from wherever it starts, and return its id."""
    bag = state.items if card(design) in ITEMS else state.search.known
    id = next(id for id in bag if bag[id] and design in (id, CARDS[id].design))
    bag[id] -= 1
    if id in ITEMS:
        state.search.unseen -= 1
    return id


def position(
    at="centre",
    zombies="",
    *,
    mode="coop",
    humans=2,
    role=None,
    horde=LEADER,
    cards="",
    wounds=0,
    ammo=9,
    waiting=None,
    store=None,
    objectives=ERRANDS,
    others="",
    hand="",
    dealt="",
    moves=3,
    **mall,
):
    """The first human is about to move from `at`. Other keywords set fields of the mall.

    `store` is a face to put in place of the other face of its card.
    """
    players = 1 if mode == "solo" else humans + MODES[mode].zombie_player
    state = unbox(mode, players)
    board = state.mall
    board.stores = tuple(
        store if store and STORES[store].card == STORES[id].card else id for id in MALL
    )
    board.car = next(iter(board.plan.rooms_with("police-car")), None)
    board.zombies, board.stage, board.turn = rooms(zombies), "moves", Turn(moves)
    board.horde = tuple(
        Zombie(each) if isinstance(each, str) else Zombie(*each)
        for each in (horde.split() if isinstance(horde, str) else horde)
    )
    board.objectives = (*objectives, *(id for id in ERRANDS if id not in objectives))[:3]
    board.quests = new_quests(board)
    for human, own in zip(
        board.humans, dict.fromkeys([role or ROLES[0], *ROLES[1:], ROLES[0]]), strict=False
    ):
        human.role = own
    for each in [human.role for human in board.humans] + [zombie.role for zombie in board.horde]:
        state.roles.bag[each] = 0
    for human, id in zip(board.humans, [at, *others.split()], strict=False):
        human.room = room(id)
    first = board.humans[0]
    first.wounds, first.ammo = wounds, ammo
    first.cards = tuple(_deal_out(state, each) for each in cards.split())
    for id, designs in (waiting or {}).items():
        board.waiting[STORE_IDS.index(id)] = tuple(
            _deal_out(state, each) for each in designs.split()
        )
    state.hand = [_deal_out(state, each) for each in hand.split()]
    state.dealt = {n: _deal_out(state, each) for n, each in enumerate(dealt.split())}
    for name, value in mall.items():
        setattr(board, name, value)
    return state


def start(state, **script):
    mall = state.mall
    players = 1 if mall.mode == "solo" else len(mall.humans) + (mall.zombie_seat is not None)
    return from_position("tiny-epic-zombies", state, players, mode=mall.mode, **script)


def game_at(*where, dice=(), draws=(), **details):
    return start(position(*where, **details), dice=dice, draws=draws)


def searching(at, zombies="", *, finds="frequency-sun", dice=(), draws=(), **details):
    """The first human's moves have just ended at `at`, and their search turns up `finds`."""
    dealing = MODES[details.get("mode", "coop")].zombie_player
    if dealing:
        details = {"dealt": f"{finds} first-aid", "hand": "axe uzi"} | details
    state = position(at, zombies, moves=0, stage="search", **details)
    return start(state, dice=dice, draws=draws if dealing else [card(finds), *draws])


def play(game, ids):
    for id in ids.split():
        game.play(id)
    return game


def mall_of(game):
    return state_of(game).mall


def me(game):
    return mall_of(game).humans[0]


def held(game):
    return [CARDS[id].design for id in me(game).cards]


def lying_at(game, store):
    return [CARDS[id].design for id in mall_of(game).waiting[STORE_IDS.index(store)]]


def option(game, id):
    return next(each for each in game.prompt.options if each.id == id)


def melee(face, zombies="n3", into="n3", **details):
    """The first human has just fought in Sporting 3, or in Sporting 1."""
    return play(
        game_at("north" if into == "n3" else "n2", zombies, dice=[face], **details), f"go:{into}"
    )


def supplies_delivered(**details):
    state = position("south", **details)
    state.mall.humans[0].supplies = (room("s2"),)
    return play(start(state), "go:centre deliver")
