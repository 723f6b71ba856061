"""Tiny Epic Zombies, for the conformance test."""

from zombie_nb.games.tiny_epic_zombies.content.parts import MODES

SETUPS = [{"mode": id, "players": n} for id, mode in MODES.items() for n in mode.players]
SETUPS += [{"mode": "coop", "players": 2, "difficulty": each} for each in ("easy", "epic")]
QUICK = [
    {"mode": "coop-vs-zombie", "players": 3},
    {"mode": "coop", "players": 4},
    {"mode": "competitive-vs-zombie", "players": 5},
    {"mode": "competitive", "players": 2},
    {"mode": "solo", "players": 1},
]


def reshuffle(state, seat, rng):
    """Trade each hidden card for one still in the search deck, or for another hidden one."""
    if seat is not None and seat == state.mall.zombie_seat:
        return
    hidden = [*state.hand, *state.dealt.values()]
    for n, card in enumerate(hidden):
        bag = state.items if card in state.items else state.search.known
        bag[card] += 1
        hidden[n] = rng.choice([each for each, count in bag.items() if count])
        bag[hidden[n]] -= 1
    rng.shuffle(hidden)
    state.dealt = {number: hidden.pop() for number in state.dealt}
    state.hand = hidden
