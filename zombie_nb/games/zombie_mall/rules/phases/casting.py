"""Setting up: the cards that roles bring, and where everybody starts."""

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
from .placing import choose_space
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
            text = f"{scenario.title}: who will you be?"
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
    at = yield from choose_space(play, rule, "Where will you start?", "start", spaces)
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
    spaces, doors = list(plan.floor.squares), plan.entrances
    for plot in _tethered_first(mall):
        scenario = SCENARIOS[plot.id]
        for apart in scenario.apart:
            # A distance that leaves no space is waived.
            if kept := _at_distance(mall, seat, plot, apart, spaces):
                spaces, rule = kept, "scenario.escaping" if scenario.tethers else scenario.rule
                if apart.most:  # whoever starts within a range needs no entrance
                    doors = ()
    for id, holder, role in roles(mall):
        for tile in role.starts_in if holder == seat else ():
            if there := [at for at in spaces if plan.areas[at].tile == tile]:
                return [at for at in there if plan.areas[at].store] or there, SCENARIOS[id].rule
    return [at for at in spaces if at in doors] or spaces, rule


def _at_distance(
    mall: Mall, seat: int, plot: Plot, apart: Apart, spaces: list[Square]
) -> list[Square]:
    """The spaces that keep a starting distance. It binds only the last role to be placed."""
    ends = [plot.seats[role] for role in (apart.role, *apart.others)]
    if seat not in ends or not all(mall.players[other].at for other in ends if other != seat):
        return []

    def keeps_it(space: Square) -> bool:
        first, *others = (space if each == seat else mall.players[each].space for each in ends)
        distance = min(mall.plan.steps(other)[first] for other in others)
        return apart.least <= distance and (apart.most is None or distance <= apart.most)

    return [at for at in spaces if keeps_it(at)]
