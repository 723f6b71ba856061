"""Mall of Horror, for the conformance test."""

QUICK = [{"players": players} for players in (4, 3, 5, 6)]
SETUPS = [*QUICK, *(setup | {"talk": False} for setup in QUICK)]


def reshuffle(state, seat, rng):
    piles = [hand for other, hand in enumerate(state.hands) if other != seat]
    piles += [state.deck.under] + ([] if state.searcher == seat else [state.found])
    cards = [card for card, count in state.deck.bag.items() for _ in range(count)]
    cards += [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    state.deck.bag = {card: cards.count(card) for card in state.deck.bag}

    mall = state.mall
    if state.dice and (seat is None or not mall.players[seat].looked) and mall.stage != "arrive":
        state.dice = tuple(sorted(rng.choices(range(1, 7), k=4)))
    for other in state.destinations:
        if other != seat and not mall.players[other].heading and state.mall.stage != "arrive":
            state.destinations[other] = rng.choice(mall.open_locations())
