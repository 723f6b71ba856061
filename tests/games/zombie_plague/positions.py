"""Sets up a position of Zombie Plague in a few words."""

from tests.games.kit import from_position, state_of
from zombie_nb.games.zombie_plague import BOX
from zombie_nb.games.zombie_plague.cards import CARDS, Weapon
from zombie_nb.games.zombie_plague.layout import CAR, SPOTS

N, E, S, W = range(4)
#: Far from everything that a test sets up.
AWAY = (20, 24, N)
SEARCHES = tuple(id for id in SPOTS if id != "cellar")


def position(humans, zombies=(), *, players=1, cards=None, first=None, options=None, **fields):
    """Each figure is (column, row, facing), or "car". Humans who aren't listed are dead.

    `cards` gives humans their cards, as {0: "bat ammo"}. `first` sets fields of the first human,
    and other keywords those of the position. The first human is to act, with 4 AP.
    """
    state = BOX.start(BOX.prepare(players, 1, None, "auto", options or {}))
    for human in state.humans[len(humans) :]:
        human.fate = "dead"
    for human, place in zip(state.humans, humans, strict=False):
        human.at, human.facing = (CAR, N) if place == "car" else (place[:2], place[2])
    for column, row, facing in zombies:
        state.add_zombie(((column, row), facing))
    for index, ids in (cards or {}).items():
        for id in ids.split():
            state.deck.bag[id] -= 1
            if CARDS[id].kind == "weapon":
                state.humans[index].weapon = Weapon(id)
            else:
                state.humans[index].items += (id,)
    for name, value in (first or {}).items():
        setattr(state.humans[0], name, value)
    for name, value in ({"stage": "act", "round": 1, "ap": 4} | fields).items():
        setattr(state, name, tuple(sorted(value)) if name == "barricades" else value)
    if state.cellar:
        state.deck.bag["cellar"] = 0
        state.discard("cellar")
    for zombie in state.zombies:
        zombie.ap = 2 * (state.stage == "shamble")
    return state


def start(state, players=1, options=None, **script):
    return from_position("zombie-plague", state, players, **script, **(options or {}))


def game_at(humans, zombies=(), *, dice=(), draws=(), **details):
    state = position(humans, zombies, **details)
    return start(state, details.get("players", 1), details.get("options"), dice=dice, draws=draws)


def horde_at(humans, zombies, **details):
    """A person is about to move the zombies."""
    return game_at(humans, zombies, players=2, stage="shamble", **details)


def play(game, moves):
    """Play ids, given with spaces between, and return the position."""
    for id in moves.split():
        game.play(id)
    return state_of(game)


def horde(state):
    return [(*zombie.at, zombie.facing) for zombie in state.zombies]
