"""Starts games of Tiny Epic Zombies from a position's text. `positions.stock` draws the mall.

Rooms go by their ids here, to match the ids of the options.
"""

import zombie_nb as znb
from tests.games.kit import state_of
from zombie_nb.games.tiny_epic_zombies.content.parts import CARDS
from zombie_nb.games.tiny_epic_zombies.content.plan import ROOM_NUMBERS, STORE_IDS

GAME = "tiny-epic-zombies"
VERSUS = {"mode": "coop-vs-zombie", "players": 3}


def room(id):
    return ROOM_NUMBERS[id]


def rooms(ids):
    return {room(id) for id in ids.split()}


def game_at(text="", *, dice=(), draws=(), objectives=("helicopter", "cure", "army"), **options):
    return (
        znb.position(GAME, objectives=objectives, **options)
        .change(text)
        .game(seed=1, rolls=dice, draws=draws)
    )


def searching(text, *, finds="frequency-sun", dice=(), draws=(), **options):
    """Red's moves have just ended, and the search turns up `finds`."""
    if options != VERSUS:
        return game_at(f"{text}; phase = Search", dice=dice, draws=[finds, *draws], **options)
    cards = f"face-down cards = [{finds}, First Aid], hand = [Axe, Uzi]"
    return game_at(f"{cards}; {text}; phase = Search", dice=dice, draws=draws, **options)


def melee(face, text=""):
    """Red has just fought in Sporting 3."""
    return play(game_at(f"north: Red; n3: zombie; {text}", dice=[face]), "go:n3")


def supplies_delivered(text):
    return play(game_at(f"south: Red; Red: supply token; {text}"), "go:centre deliver")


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
