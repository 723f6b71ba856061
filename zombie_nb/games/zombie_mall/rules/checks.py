"""What must be true of a pack, and of any position between steps."""

from collections import Counter

from zombie_nb.engine.content import Mistake
from zombie_nb.engine.errors import ZombieError
from zombie_nb.engine.setup import Setup

from ..content.cards import BLAST, CHARACTERS, LOOT
from ..content.numbers import DRAW, HAND, ZOMBIE_FIGURES
from ..content.parts import SCENARIOS
from ..content.plan import LAYOUTS, FloorPlan, flaw, is_layout
from ..state import Mall, Player, State


def vet() -> None:
    """Try out a pack's malls and scenario cards."""
    for id, layout in LAYOUTS.items():
        if fault := flaw(FloorPlan(layout)):
            raise Mistake(("malls", id), fault)
    if "terrorist" in CHARACTERS and not BLAST:
        text = (
            "Broken Arrow needs it to have a weapon with a blast. Give it one, or remove the card."
        )
        raise Mistake(("characters", "terrorist"), text)
    if "pregnant" in CHARACTERS and not CHARACTERS["pregnant"].perks.expecting:
        text = "Push needs it to have the perk `expecting`. Add that, or remove the card."
        raise Mistake(("characters", "pregnant"), text)


def check(state: State, setup: Setup) -> None:
    mall, players = state.mall, setup.players
    _require(is_layout(mall.layout), "the mall is not made of our tiles")
    _require(len(mall.players) == players > mall.active >= 0, "the players are miscounted")
    for plot in mall.plots:
        cast = plot.id in SCENARIOS and len(plot.seats) == len(SCENARIOS[plot.id].roles)
        _require(cast and set(plot.seats) <= set(range(players)), "a scenario is miscast")
        for _, anchor in SCENARIOS[plot.id].tethers if plot.outcome == "open" else ():
            fault = f"{SCENARIOS[plot.id].title} would be lost, with a zombie in that role"
            _require(mall.players[plot.seats[anchor]].fate != "zombie", fault)

    characters = state.characters.cards() + [c for player in mall.players for c in player.cards]
    characters += mall.draw.cards + mall.draw.aside if mall.draw else ()
    printed = Counter({id: card.copies for id, card in CHARACTERS.items()})
    _require(Counter(characters) == printed, "a character card is lost or doubled")
    loot = state.loot.cards() + [card for player in mall.players for card in player.loot]
    loot += [*mall.discards, *(card for pile in mall.piles for card in pile.cards)]
    printed = Counter({id: card.copies for id, card in LOOT.items()} | {"radio": mall.called})
    _require(Counter(loot) == printed, "a loot card is lost or doubled")

    undead = mall.undead()
    _require(len(set(undead)) == len(undead), "two zombies share a space")
    _require(len(mall.zombies) <= ZOMBIE_FIGURES, "there are too many zombies")
    spaces = [*undead, *mall.humans().values(), *mall.tokens, *(pile.at for pile in mall.piles)]
    spaces += filter(None, (mall.radio, *(player.marker for player in mall.players)))
    spaces += mall.turn.stepped + mall.turn.beaten
    _require(all(at in mall.plan.floor for at in spaces), "a piece is off the floor")
    _require(mall.radio not in mall.tokens, "the radio and a loot token cannot share a space")
    _require(mall.called or not mall.help_comes, "help comes only if it has been called")
    for player in mall.players:
        _check_player(player, started=mall.round > 0)
    _check_turn(mall)


def _check_turn(mall: Mall) -> None:
    _require(0 <= mall.casting < len(mall.plots), "a scenario is miscast")
    if mall.turn.spawns:
        spawner = mall.round and mall.active in mall.humans()
        _require(bool(spawner), "spawns are due only in the turn of a human on the map")
    if (prey := mall.turn.prey) is not None:
        hunted = mall.stage == "shamble" and prey in range(len(mall.players))
        _require(hunted and prey != mall.active, "prey is another player, in a zombie's move")
    if mall.draw:
        _require(mall.stage == "draft", "cards are drawn only in the phase Draft")
        fault = f"a draw has {HAND} to {DRAW} cards, counting those already held"
        _require(HAND <= mall.draw.size <= DRAW, fault)
    if mall.fight:
        seat, zombie, weapon = mall.fight
        at = mall.humans().get(seat) if mall.round else None
        _require(at is not None and zombie in mall.beside(at), "a fight needs a zombie alongside")
        held = weapon in ("", *mall.players[seat].weapons())
        _require(held, "a fight needs a working weapon, or bare hands")


def _check_player(player: Player, started: bool) -> None:
    _require(0 <= player.bandages <= player.allotment, "a player's bandages are out of bounds")
    _require(0 <= player.adrenaline <= player.most_adrenaline, "adrenaline is out of bounds")
    _require(player.points >= 0, "a player's points are under 0")
    if started and player.fate != "zombie":
        _require(bool(player.at) == (player.fate == "human"), "a player is wrongly on the map")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ZombieError(f"This position is impossible: {fault}.")
