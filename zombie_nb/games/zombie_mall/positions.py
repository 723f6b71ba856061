"""The words in which a position of Zombie Mall is set up."""

from collections.abc import Iterator
from functools import partial

from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup
from zombie_nb.kit.grid.squares import Square
from zombie_nb.kit.positions.vocabulary import Vocabulary
from zombie_nb.kit.positions.words import (
    Button,
    Choice,
    Field,
    Marker,
    Place,
    Thing,
    Word,
    on_place,
    require,
    take,
)

from .content.cards import ARMS, CARDS, CHARACTERS, LOOT, title_of
from .content.dealing import random_layout
from .content.numbers import ADRENALINE, HAND
from .content.parts import SCENARIOS
from .content.plan import LAYOUTS, name
from .rules.hands import clash, without
from .rules.phases.casting import roles, unbox
from .rules.phases.turns import HUMAN_PHASES, ZOMBIE_PHASES
from .state import Mall, Player, Stage, State

_SUPPLIES = {"bandages": "bandage", "adrenaline": "adrenaline", "points": "point"}
_BY_TITLE = sorted(CHARACTERS, key=title_of)
#: Events are never held, and the radio's card comes only from the radio.
_HOLDABLE = sorted((id for id in LOOT if LOOT[id].kind in ("item", "survivor")), key=title_of)


def _empty(setup: Setup) -> State:
    """Whoever is not put down is out of the game. Each has the cards that their role fixes."""
    layout = LAYOUTS.get(setup.options["mall"]) or random_layout(setup.seed)
    state = unbox(layout, setup.players, setup.options["scenario"])
    mall = state.mall
    for _, seat, role in roles(mall):
        held = mall.players[seat].cards
        left = [card for card in role.either if card in held or state.characters.bag[card]]
        for card in role.cards or left[:1]:
            if card not in held:
                mall.players[seat].cards += (_take(state, card),)
    for player in mall.players:
        player.fate, player.turns = "killed", 1
        player.gain(bandages=player.allotment, adrenaline=ADRENALINE + player.perks.adrenaline)
    mall.tokens, mall.round = frozenset(), 1
    mall.begin("recover")
    return state


def _places(state: State) -> Iterator[Place]:
    plan = state.mall.plan
    for at in sorted(plan.marks):
        label = f"{name(at)}, {plan.areas[at]}" if at in plan.areas else ""
        barred = "" if at in plan.floor else f"A marker blocks {name(at)}: nothing can be there."
        yield Place(f"{at[0]},{at[1]}", name(at), at, label, barred)


def _words(state: State, setup: Setup) -> Iterator[Word | Button]:
    mall = state.mall

    def remove_zombie(at: Square) -> bool:
        if there := at in mall.zombies:
            mall.zombies.remove(at)
        return there

    def begin(stage: Stage) -> None:
        require(mall.player.fate != "zombie", "A zombie player's turn has none of these phases.")
        mall.begin(stage)

    zombie = Thing("zombie", mall.zombies.append, remove_zombie)
    zombie.put_button("zombie", "Add a zombie")
    yield zombie.remove_button("no-zombie", "Remove a zombie")
    for seat, who in enumerate(setup.names):
        yield from _player(mall, seat, who)
        yield from _cards(state, seat, who)
    yield from _tokens(state)
    turn = Choice("turn", dict(enumerate(setup.names)), partial(setattr, mall, "active"))
    yield turn.choice_buttons("turn", "Whose turn")
    numbered = {id: f"{n}. {label}" for n, (id, label) in enumerate(HUMAN_PHASES.items(), start=1)}
    yield Choice("phase", HUMAN_PHASES, begin).choice_buttons("phase", "Phase", only=numbered)
    yield Field("round", mall)


def _player(mall: Mall, seat: int, who: str) -> Iterator[Word | Button]:
    player = mall.players[seat]

    def put(at: Square) -> None:
        player.fate, player.at, player.marker = "human", at, None

    def remove() -> bool:
        was, player.fate, player.at, player.marker = player.fate, "killed", None, None
        return was != "killed"

    def bite(at: Square) -> None:
        mall.set_pile(at, mall.pile(at) + player.loot)  # It lies where they fell.
        player.loot, player.knocked_out = (), 0
        player.fate, player.at, player.marker = "bitten", None, at

    def turn(at: Square) -> None:
        require(not mall.parts_of(seat), "The scenario needs this player's character to be human.")
        bite(at)
        player.fate, player.at, player.marker = "zombie", at, None

    def knock_out_or_wake() -> None:
        _require_human(player)
        player.knocked_out, player.bandages = (
            (0, player.allotment) if player.knocked_out else (2, 0)
        )

    def start_or_end_labour() -> None:
        _require_human(player)
        require(player.perks.expecting, "Only a Pregnant player can be in labour.")
        player.baby = "" if player.baby else "labour"

    yield Thing(who, put, remove, unique=True).put_button(f"put:{seat}", "Place a player", who)
    for supply, one in _SUPPLIES.items():
        field = Field(supply, player, who, partial(_supply, player, supply))
        for verb, step in ("more", 1), ("less", -1):
            field.step_button(f"{verb}:{seat}:{supply}", step, "Supplies", who, f"One {one} {verb}")
        yield field
    path = "Condition", who
    label = "Wake" if player.knocked_out else "Knock out"
    yield Button(f"knock-out:{seat}", (*path, label), knock_out_or_wake)
    label = "End labour" if player.baby else "Start labour"
    yield Button(f"labour:{seat}", (*path, label), start_or_end_labour)
    yield on_place(bite, f"bitten:{seat}", *path, "Bitten")
    yield on_place(turn, f"undead:{seat}", *path, "Zombie player")


def _require_human(player: Player) -> None:
    require(player.fate == "human", "Place this player on the map as a human first.")


def _supply(player: Player, supply: str, amount: int) -> None:
    most = {"bandages": player.allotment, "adrenaline": player.most_adrenaline}.get(supply)
    require(amount >= 0, f"This player has no {supply} to lose.")
    require(most is None or amount <= most, f"This player can hold only {most} {supply}.")
    out = player.knocked_out and supply == "bandages"
    require(not out, "A knocked-out player has no bandages. Wake them first.")
    setattr(player, supply, amount)


def _cards(state: State, seat: int, who: str) -> Iterator[Word | Button]:
    player, path = state.mall.players[seat], ("Cards", who)

    def deal(card: str) -> None:
        if card in LOOT:
            require(player.fate == "human", "Only a human on the map can hold loot.")
            player.loot += (_take(state, card),)
            return
        require(len(player.cards) < HAND, "A hand has only three cards. Take one back first.")
        for held in player.cards:
            if refusal := clash(held, card):
                raise ZombieError(refusal.text)
        player.cards += (_take(state, card),)

    def take_back(card: str) -> bool:
        if card in player.loot:
            player.give_up(card)
            state.loot.shuffle_in(card)
        elif card in player.cards:
            own = (role for _, holder, role in roles(state.mall) if holder == seat)
            fixed = any(card in role.cards + role.either for role in own)
            require(not fixed, f"The scenario gives this player {title_of(card)} to keep.")
            player.cards = without(player.cards, (card,))
            player.used = tuple(each for each in player.used if each != card)
            state.characters.shuffle_in(card)
        else:
            return False
        return True

    def use_up_or_restore(card: str) -> None:
        player.used = tuple(sorted(set(player.used) ^ {card}))

    for group, cards in ("Give a character card", _BY_TITLE), ("Give a loot card", _HOLDABLE):
        for id in cards:
            put, remove = partial(deal, id), partial(take_back, id)
            thing = Thing(title_of(id), put, remove, holder=who, id=id)
            yield thing.put_button(f"deal:{seat}:{id}", *path, group, thing.name)
    for id in dict.fromkeys(player.cards + player.loot):
        label = f"Take back {title_of(id)}"
        yield Button(f"take:{seat}:{id}", (*path, label), partial(take_back, id))
        if id in CHARACTERS and id in ARMS:
            label = f"{'Restore' if id in player.used else 'Use up'} the {ARMS[id].title}"
            yield Button(f"used:{seat}:{id}", (*path, label), partial(use_up_or_restore, id))


def _tokens(state: State) -> Iterator[Word | Button]:
    mall = state.mall

    def put_radio(at: Square) -> None:
        mall.radio, mall.called, mall.discards = at, False, ()

    def call() -> None:
        mall.radio, mall.called, mall.discards = None, True, ("radio",)

    def drop(card: str, at: Square) -> None:
        mall.set_pile(at, (*mall.pile(at), _take(state, card)))

    def clear(at: Square) -> bool:
        pile = mall.pile(at)
        for card in pile:
            state.loot.shuffle_in(card)
        mall.set_pile(at, ())
        return bool(pile)

    token = Marker("loot token", mall, "tokens")
    yield token.toggle_button("token", "Tokens", "Loot token, on or off")
    if any(SCENARIOS[plot.id].escapes for plot in mall.plots):
        yield Thing("radio", put_radio).put_button("radio", "Tokens", "Put the radio")
        yield Button("called", ("Tokens", "Help is called"), call)
    for id in _HOLDABLE:
        card = Thing(title_of(id), partial(drop, id), id=id)
        yield card.put_button(f"pile:{id}", "Tokens", "Add to a pile", card.name)
    yield Thing("pile", remove=clear).remove_button("no-pile", "Tokens", "Remove a pile")


def _take(state: State, card: str) -> str:
    deck = state.loot if card in LOOT else state.characters
    return take(deck, card, title_of(card), CARDS[card].copies)


def _settle(state: State) -> None:
    mall = state.mall
    require(mall.radio not in mall.tokens, "The radio and a loot token cannot share a space.")
    if (mall.player.fate == "zombie") != (mall.stage in ZOMBIE_PHASES):
        mall.begin("rise" if mall.player.fate == "zombie" else "recover")
    for player in mall.players:
        player.gain()  # a card may have lowered a limit
        if not player.perks.expecting:
            player.baby = ""
        if player.knocked_out:
            # It is always the turn that they miss which is to come, or under way.
            player.knocked_out = 1 if player is mall.player and mall.stage != "recover" else 2


def _require_playable(state: State) -> None:
    mall = state.mall
    playing = any(player.playing for player in mall.players)
    require(playing, "Someone must still be human, or the game would be over.")
    require(mall.player.fate != "killed", "The player whose turn it is must be on the map.")


VOCABULARY = Vocabulary(_empty, _places, _words, _settle, _require_playable)
