"""Sets up a position of Mall of Horror in a few words."""

from tests.games.kit import from_position
from zombie_nb.games.mall_of_horror.phases.opening import unbox
from zombie_nb.games.mall_of_horror.state import EATEN

KINDS = {"P": "pin-up", "T": "tough-guy", "G": "gunman", "L": "little-girl"}


def position(
    stage, rooms, *, players=4, zombies=None, hands=None, deck=None, turn=0, hidden="", **mall
):
    """`rooms` is like {1: "0P 1G"}: seat 0's Pin-Up and seat 1's Gunman are in the Restroom.

    Everyone else has been eaten. Other keywords set fields of the mall.
    """
    state = unbox(players)
    placed = {name: at for at, names in rooms.items() for name in names.split()}
    letters = {kind: letter for letter, kind in KINDS.items()}
    for each in state.mall.characters:
        name = f"{each.seat}{letters[each.kind]}"
        each.at, each.hidden = placed.get(name, EATEN), name in hidden.split()
    for seat, player in enumerate(state.mall.players):
        player.out = not state.mall.alive(seat)
    for seat, cards in (hands or {}).items():
        state.hands[seat] = cards.split()
        for card in cards.split():
            state.deck.bag[card] -= 1
    if deck is not None:
        state.mall.spent = state.deck.cards()
        state.deck.bag = dict.fromkeys(state.deck.bag, 0)
        for card in deck.split():
            state.mall.spent.remove(card)
            state.deck.shuffle_in(card)
    state.mall.zombies |= zombies or {}
    state.mall.round = 1
    state.mall.begin(stage, turn)
    for name, value in mall.items():
        setattr(state.mall, name, value)
    return state


def start(state, **script):
    return from_position("mall-of-horror", state, len(state.hands), **script)


def game_at(stage, rooms, *, dice=(), draws=(), **details):
    return start(position(stage, rooms, **details), dice=dice, draws=draws)


def vote(game, ballots):
    assert set(game.prompts) == set(ballots)
    for seat, named in ballots.items():
        game.play(f"vote:{named}", seat)


def where(state, name):
    """The location of a character such as "0P", in a position or a view."""
    wanted = int(name[0]), KINDS[name[1]]
    return next(each.at for each in state.mall.characters if (each.seat, each.kind) == wanted)
