"""Setting up: who has which role, and where everybody starts."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations, permutations

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import listed
from zombie_nb.grid.squares import Square

from ..cards import CHARACTERS, LOOT, title_of
from ..hands import clash
from ..numbers import ADRENALINE
from ..parts import SCENARIOS, Apart, Role
from ..plan import name, plan_of
from ..state import Mall, MallPlay, Player, Plot, State
from .recover import places
from .turns import begin_round


def unbox(layout: str, players: int, scenarios: tuple[str, ...]) -> State:
    plan = plan_of(layout)
    mall = Mall(layout, [Player() for _ in range(players)], _cast(players, tuple(scenarios)))
    mall.tokens = plan.loot
    if any(SCENARIOS[id].escapes for id in scenarios):
        mall.radio = plan.radio
    characters = Deck({id: card.copies for id, card in CHARACTERS.items()})
    loot = Deck({id: card.copies for id, card in LOOT.items() if card.copies})
    return State(mall, characters, loot)


@lru_cache(maxsize=64)
def _cast(players: int, scenarios: tuple[str, ...]) -> tuple[Plot, ...]:
    plots: tuple[Plot, ...] = ()
    for id in scenarios:
        seatings = permutations(range(players), len(SCENARIOS[id].roles))
        plots = min(((*plots, Plot(id, seats)) for seats in seatings), key=_awkwardness)
    return plots


def _awkwardness(plots: tuple[Plot, ...]) -> int:
    """Counts what makes roles hard to share: crossed purposes most, then clashes, then load."""
    held: dict[int, set[str]] = {}
    ties: dict[tuple[int, ...], set[bool]] = {}
    for plot in plots:
        scenario = SCENARIOS[plot.id]
        for seat, role in zip(plot.seats, scenario.roles, strict=True):
            held.setdefault(seat, set()).update(role.cards or role.either[:1])
        for apart in scenario.apart:
            for other in apart.others:
                pair = tuple(sorted((plot.seats[apart.role], plot.seats[other])))
                ties.setdefault(pair, set()).add(apart.least > 0)
    clashes = sum(bool(clash(*two)) for cards in held.values() for two in combinations(cards, 2))
    load = sum(sum(seat in plot.seats for plot in plots) + len(held[seat]) ** 2 for seat in held)
    return (
        1000 * sum(len(each) > 1 for each in ties.values()) + 100 * clashes + load - 2 * len(held)
    )


def roles(mall: Mall) -> list[tuple[str, int, Role]]:
    """Each scenario's roles, with their seats, in the order that they are dealt."""
    cast = [
        (plot.id, seat, role)
        for plot in mall.plots
        for seat, role in zip(plot.seats, SCENARIOS[plot.id].roles, strict=True)
    ]
    # Fixed cards go first, so that a choice never takes the last copy that somebody needs.
    return sorted(cast, key=lambda each: bool(each[2].either))


def deal_roles(play: MallPlay) -> Steps[None]:
    mall, bag = play.state.mall, play.state.characters.bag
    for id, seat, role in roles(mall):
        player, scenario, cards = mall.players[seat], SCENARIOS[id], role.cards
        mall.active = seat
        if role.either:
            options = [
                Option(f"role:{card}", title_of(card), card, note=CHARACTERS[card].text)
                for card in [card for card in role.either if card in player.cards]
                or [card for card in role.either if bag.get(card)]
            ]
            text = f"Who will you be in {scenario.title}?"
            cards = ((yield from play.choose(seat, "scenario.lost", text, options)),)
        for card in cards:
            if card not in player.cards:
                bag[card] -= 1
                player.cards += (card,)
        text = f"{scenario.title}: {play.names[seat]} is {listed(map(title_of, cards))}."
        play.tell("scenario.mix", text, also=(scenario.rule, "scenario.casting"), beat=0.6)
    mall.active = 0
    mall.begin("draft" if play.setup.options["draft"] else "start")


def start(play: MallPlay) -> Steps[None]:
    """Put the next player on the map."""
    mall = play.state.mall
    # Whoever a distance is measured from comes before those who measure it.
    order = [seat for plot in _tethered_first(mall) for seat in plot.seats]
    waiting = [s for s in (*order, *range(len(mall.players))) if not mall.players[s].at]
    mall.active = seat = waiting[0]
    spaces, rule = _starts(mall, seat)
    at = yield from play.choose(seat, rule, "Where will you start?", places(mall, "start", spaces))
    player = mall.player
    player.at = at
    player.gain(bandages=player.allotment, adrenaline=ADRENALINE + player.perks.adrenaline)
    text = f"{play.names[seat]} starts at {name(at)} ({mall.plan.areas[at]})."
    play.tell(rule, text, also=("base.tokens",), beat=0.5)
    if set(waiting) == {seat}:
        begin_round(mall)


def _tethered_first(mall: Mall) -> list[Plot]:
    return sorted(mall.plots, key=lambda plot: not SCENARIOS[plot.id].tethers)


def _starts(mall: Mall, seat: int) -> tuple[list[Square], str]:
    """Where a seat may start, and the rule that says so."""
    plan, rule = mall.plan, "base.tokens"
    if not mall.parts_of(seat):
        return sorted(plan.entrances, key=lambda at: at[::-1]), rule
    spaces, by_the_door = list(plan.floor.squares), True

    def narrow(keep: Callable[[Square], bool]) -> bool:
        kept = [*filter(keep, spaces)]
        spaces[:] = kept or spaces
        return bool(kept)

    for plot in _tethered_first(mall):
        scenario = SCENARIOS[plot.id]
        for apart in scenario.apart:
            ends = [plot.seats[role] for role in (apart.role, *apart.others)]
            placed = all(mall.players[other].at for other in ends if other != seat)
            if seat in ends and placed and narrow(partial(_keeps_apart, mall, seat, ends, apart)):
                rule = "scenario.escaping" if scenario.tethers else scenario.rule
                by_the_door = by_the_door and not apart.most
    for id, holder, role in roles(mall):
        for tile in role.starts_in if holder == seat else ():
            if narrow(lambda space: plan.areas[space].tile == tile):  # noqa: B023 (used at once)
                narrow(lambda space: plan.areas[space].store)
                return spaces, SCENARIOS[id].rule
    if by_the_door:
        narrow(set(plan.entrances).__contains__)
    return spaces, rule


def _keeps_apart(mall: Mall, seat: int, ends: list[int], apart: Apart, space: Square) -> bool:
    first, *others = (space if each == seat else mall.players[each].space for each in ends)
    distance = min(mall.plan.steps(other)[first] for other in others)
    return apart.least <= distance and (apart.most is None or distance <= apart.most)
