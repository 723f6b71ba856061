"""Setting up: the cards that roles bring, and where everybody starts."""

from collections.abc import Callable
from functools import partial

from zombie_nb.engine.decks import Deck
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import listed
from zombie_nb.kit.grid.squares import Square

from ...content.cards import CHARACTERS, LOOT, title_of
from ...content.numbers import ADRENALINE
from ...content.parts import SCENARIOS, Apart, Role
from ...content.plan import name, plan_of
from ...state import Mall, MallPlay, Player, Plot, State
from .choosing import suggested
from .recover import places
from .turns import begin_round


def unbox(layout: str, players: int, scenarios: tuple[str, ...]) -> State:
    plan = plan_of(layout)
    mall = Mall(layout, [Player() for _ in range(players)], suggested(players, tuple(scenarios)))
    if any(plot.seats for plot in mall.plots):
        mall.stage = "cast"
    mall.tokens = plan.loot
    if any(SCENARIOS[id].escapes for id in scenarios):
        mall.radio = plan.radio
    characters = Deck({id: card.copies for id, card in CHARACTERS.items()})
    loot = Deck({id: card.copies for id, card in LOOT.items() if card.copies})
    return State(mall, characters, loot)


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
