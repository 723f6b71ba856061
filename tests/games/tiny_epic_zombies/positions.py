"""Starts games of Tiny Epic Zombies at the guide's positions. `positions.stock` draws the mall."""

from tests.games.kit import from_position, state_of
from zombie_nb.games.tiny_epic_zombies.content.parts import CARDS, MODES
from zombie_nb.games.tiny_epic_zombies.content.plan import STORE_IDS
from zombie_nb.games.tiny_epic_zombies.guide.positions import (
    card,
    players_of,
    position,
    room,
    rooms,  # noqa: F401
)


def start(state, **script):
    mall = state.mall
    return from_position("tiny-epic-zombies", state, players_of(mall), mode=mall.mode, **script)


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
