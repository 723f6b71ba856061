"""Sets up positions by clicking."""

from collections.abc import Iterator, Mapping, Sequence

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.grid.squares import Square
from zombie_nb.kit.guides.guide import Tool
from zombie_nb.kit.guides.pages import Area

from ..board.layout import box
from ..content.cards import ARMS, CARDS, CHARACTERS, LOOT, title_of
from ..content.dealing import random_layout
from ..content.numbers import ADRENALINE, HAND
from ..content.parts import SCENARIOS
from ..content.plan import LAYOUTS, name
from ..rules.hands import clash, without
from ..rules.phases.casting import roles, unbox
from ..rules.phases.turns import HUMAN_PHASES, ZOMBIE_PHASES
from ..state import Mall, Player, State

_SUPPLIES = {"bandages": "bandage", "adrenaline": "adrenaline", "points": "point"}
_BY_TITLE = sorted(CHARACTERS, key=title_of)
#: Events are never held, and the radio's card comes only from the radio.
_HOLDABLE = sorted((id for id in LOOT if LOOT[id].kind in ("item", "survivor")), key=title_of)


class MallEditor:
    def start(self, setup: Setup) -> State:
        """Everyone is in the Food Court, and the first player has a zombie to deal with."""
        layout = LAYOUTS.get(setup.options["mall"]) or random_layout(setup.seed)
        state = unbox(layout, setup.players, setup.options["scenario"])
        mall = state.mall
        for _, seat, role in roles(mall):
            held = mall.players[seat].cards
            left = [card for card in role.either if card in held or state.characters.bag[card]]
            for card in role.cards or left[:1]:
                if card not in held:
                    _take(state, card)
                    mall.players[seat].cards += (card,)
        (middle,) = mall.plan.marked("$")
        first, zombie, *others = mall.plan.steps(middle)
        for player, at in zip(mall.players, (first, *others), strict=False):
            player.at, player.turns = at, 1
            player.gain(bandages=player.allotment, adrenaline=ADRENALINE + player.perks.adrenaline)
        mall.tokens, mall.zombies, mall.round = frozenset(mall.plan.marked("L")), [zombie], 1
        mall.begin("left-over")
        return state

    def tools(self, state: State, setup: Setup) -> Sequence[Tool]:
        mall = state.mall
        tools = [Tool("zombie", "Add a zombie"), Tool("no-zombie", "Remove a zombie")]
        for seat, who in enumerate(setup.names):
            tools += _player_tools(mall.players[seat], seat, who)
        tools.append(Tool("token", "Loot token, on or off", ("Tokens",)))
        if any(SCENARIOS[plot.id].escapes for plot in mall.plots):
            tools.append(Tool("radio", "Put the radio", ("Tokens",)))
            tools.append(Tool("called", "Help is called", ("Tokens",), placed=False))
        tools += (Tool(f"pile:{id}", title_of(id), ("Tokens", "Add to a pile")) for id in _HOLDABLE)
        tools.append(Tool("no-pile", "Remove a pile", ("Tokens",)))
        for seat, who in enumerate(setup.names):
            tools.append(Tool(f"turn:{seat}", who, ("Whose turn",), placed=False))
        for n, (id, label) in enumerate(HUMAN_PHASES.items(), start=1):
            tools.append(Tool(f"phase:{id}", f"{n}. {label}", ("Phase",), placed=False))
        return tools

    def places(self, state: State, setup: Setup) -> Mapping[str, Area]:
        return {f"{x},{y}": box((x, y)) for x, y in state.mall.plan.marks}

    def apply(self, state: State, setup: Setup, tool: str, place: str) -> None:
        mall, at = state.mall, None
        if place:
            x, y = map(int, place.split(","))
            at = x, y
            _require(at in mall.plan.floor, f"A marker blocks {name(at)}: nothing can be there.")
        match tool.split(":"):
            case ["turn", seat]:
                mall.active = int(seat)
            case ["phase", id]:
                _require(mall.player.playing, "A zombie player's turn has none of these phases.")
                mall.begin(next(each for each in HUMAN_PHASES if each == id))
            case ["called"]:
                mall.radio, mall.called = None, True
                mall.discards = ("radio",)
            case ["deal" | "take" | "used" as verb, seat, card]:
                _change_cards(state, int(seat), verb, card)
            case ["more" | "less" as verb, seat, supply]:
                _change_supply(mall.players[int(seat)], supply, 1 if verb == "more" else -1)
            case ["knock-out" | "labour" as verb, seat]:
                _change_condition(mall.players[int(seat)], verb)
            case ["put" | "bitten" | "undead" as verb, seat] if at:
                _place(mall, int(seat), verb, at)
            case [verb, *card] if at:
                _change_space(state, verb, at, *card)
        _tidy(mall)


def _player_tools(player: Player, seat: int, who: str) -> Iterator[Tool]:
    yield Tool(f"put:{seat}", who, ("Place a player",))
    for supply, one in _SUPPLIES.items():
        for verb in "more", "less":
            yield Tool(f"{verb}:{seat}:{supply}", f"One {one} {verb}", ("Supplies", who), False)
    path = "Condition", who
    yield Tool(f"knock-out:{seat}", "Wake" if player.knocked_out else "Knock out", path, False)
    yield Tool(f"labour:{seat}", "End labour" if player.baby else "Start labour", path, False)
    yield Tool(f"bitten:{seat}", "Bitten", path)
    yield Tool(f"undead:{seat}", "Zombie player", path)
    for group, cards in ("Give a character card", _BY_TITLE), ("Give a loot card", _HOLDABLE):
        yield from (
            Tool(f"deal:{seat}:{c}", title_of(c), ("Cards", who, group), False) for c in cards
        )
    for card in dict.fromkeys(player.cards + player.loot):
        yield Tool(f"take:{seat}:{card}", f"Take back {title_of(card)}", ("Cards", who), False)
        if card in CHARACTERS and card in ARMS:
            label = f"{'Restore' if card in player.used else 'Use up'} the {ARMS[card].title}"
            yield Tool(f"used:{seat}:{card}", label, ("Cards", who), placed=False)


def _change_space(state: State, verb: str, at: Square, card: str = "") -> None:
    mall = state.mall
    match verb:
        case "zombie":
            mall.zombies.append(at)
        case "no-zombie":
            _require(at in mall.zombies, f"There is no ordinary zombie at {name(at)} to remove.")
            mall.zombies.remove(at)
        case "token":
            mall.tokens ^= {at}
        case "radio":
            mall.radio, mall.called, mall.discards = at, False, ()
        case "pile":
            _take(state, card)
            mall.set_pile(at, (*mall.pile(at), card))
        case "no-pile":
            _require(bool(mall.pile(at)), f"There is no pile at {name(at)} to remove.")
            for each in mall.pile(at):
                state.loot.shuffle_in(each)
            mall.set_pile(at, ())
    _require(mall.radio not in mall.tokens, "The radio and a loot token cannot share a space.")


def _place(mall: Mall, seat: int, verb: str, at: Square) -> None:
    player = mall.players[seat]
    if verb == "put":
        player.fate, player.at, player.marker = "human", at, None
        return
    # A bitten player's loot lies where they fell.
    mall.set_pile(at, mall.pile(at) + player.loot)
    player.loot, player.knocked_out = (), 0
    if verb == "bitten":
        player.fate, player.at, player.marker = "bitten", None, at
        return
    _require(not mall.parts_of(seat), "The scenario needs this player's character to be human.")
    player.fate, player.at, player.marker = "zombie", at, None


def _change_supply(player: Player, supply: str, by: int) -> None:
    limits = {"bandages": player.allotment, "adrenaline": player.most_adrenaline}
    amount, most = getattr(player, supply) + by, limits.get(supply)
    _require(amount >= 0, f"This player has no {supply} to lose.")
    _require(most is None or amount <= most, f"This player can hold only {most} {supply}.")
    out = player.knocked_out and supply == "bandages"
    _require(not out, "A knocked-out player has no bandages. Wake them first.")
    setattr(player, supply, amount)


def _change_condition(player: Player, verb: str) -> None:
    _require(player.fate == "human", "Place this player on the map as a human first.")
    if verb == "labour":
        _require(bool(player.perks.expecting), "Only a Pregnant player can be in labour.")
        player.baby = "" if player.baby else "labour"
    elif player.knocked_out:
        player.knocked_out, player.bandages = 0, player.allotment
    else:
        player.knocked_out, player.bandages = 2, 0


def _change_cards(state: State, seat: int, verb: str, card: str) -> None:
    player = state.mall.players[seat]
    if verb == "used":
        player.used = tuple(sorted(set(player.used) ^ {card}))
    elif verb == "take" and card in LOOT:
        player.give_up(card)
        state.loot.shuffle_in(card)
    elif verb == "take":
        own = (role for _, holder, role in roles(state.mall) if holder == seat)
        fixed = any(card in role.cards + role.either for role in own)
        _require(not fixed, f"The scenario gives this player {title_of(card)} to keep.")
        rest = without(player.cards, (card,))
        player.cards, player.used = rest, tuple(each for each in player.used if each != card)
        state.characters.shuffle_in(card)
    elif card in LOOT:
        _require(player.fate == "human", "Only a human on the map can hold loot.")
        _take(state, card)
        player.loot += (card,)
    else:
        _require(len(player.cards) < HAND, "A hand has only three cards. Take one back first.")
        for held in player.cards:
            if refusal := clash(held, card):
                raise ZombieError(refusal.text)
        _take(state, card)
        player.cards += (card,)


def _take(state: State, card: str) -> None:
    bag = (state.loot if card in LOOT else state.characters).bag
    _require(bag[card] > 0, f"The deck has only {CARDS[card].copies} of {title_of(card)}.")
    bag[card] -= 1


def _tidy(mall: Mall) -> None:
    """Whatever follows from a change."""
    playing = any(player.playing for player in mall.players)
    _require(playing, "Someone must still be human, or the game would be over.")
    if mall.player.playing == (mall.stage in ZOMBIE_PHASES):
        mall.begin("recover" if mall.player.playing else "rise")
    for player in mall.players:
        player.gain()  # a card may have lowered a limit
        if not player.perks.expecting:
            player.baby = ""
        if player.knocked_out:
            # It is always the turn that they miss which is to come, or under way.
            player.knocked_out = 1 if player is mall.player and mall.stage != "recover" else 2


def _require(holds: bool, reason: str) -> None:
    if not holds:
        raise ZombieError(reason)
