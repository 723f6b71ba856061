"""Settles a forecast's claims by playing every way that the real game's dice can fall.

Each function takes a game with manual dice, and its waiting seat's chances by label. It yields
what was claimed beside what play gives, for those claims that the open options can settle.
"""

from fractions import Fraction

import zombie_nb as znb
from tests.games.kit import state_of
from zombie_nb.engine.game import Game
from zombie_nb.engine.plain import clone


def first_event(game, move, rules):
    """Each (chance, event) for the first event that cites one of the rules and follows a roll."""
    fork = game.fork()
    fork.play(move)
    if not (fork.prompt and fork.prompt.chance and fork.prompt.rule in rules):
        return []
    die, ways = fork.runner._request.spread, []
    for face, weight in die.weighted():
        rolled = fork.fork()
        rolled.play(str(face))
        told = rolled.events(game.prompt.seat)[len(fork.events(game.prompt.seat)) :]
        if not (events := [event for event in told if event.rule in rules]):
            return []  # it takes more dice than one
        ways.append((Fraction(weight, die.total), events[0]))
    return ways


def chance_of(ways, *words):
    return sum(chance for chance, event in ways if any(word in event.text for word in words))


def offered(game, verb):
    return [option for option in game.prompt.options if option.id.partition(":")[0] == verb]


def mall_of_horror(game, claims):
    state, seat = state_of(game), game.prompt.seat
    if game.prompt.rule != "destination.secret" or seat != state.mall.lap()[-1]:
        return
    looked = state.mall.players[seat].looked
    throws = {state.dice: 1} if looked else znb.odds(lambda dice: dice.pool(4))
    real = dict.fromkeys(state.mall.open_locations(), 0)
    for throw, chance in throws.items():
        # Nobody moves, as the forecast assumes.
        still = clone(state)
        still.dice, still.destinations, still.mall.stage = throw, {}, "arrive"
        for player in still.mall.players:
            player.heading = None
        steps = Game.at_position(game.rules, game.setup, still).history().forwards()
        mall = next(s.snapshot.state.mall for s in steps if s.snapshot.state.mall.stage == "attack")
        for location in real:
            real[location] += chance * mall.breached(location)
    yield from zip(claims.values(), real.values(), strict=True)


def zombie_plague(game, claims):
    for search in offered(game, "search"):
        if ways := first_event(game, search, {"human.search"}):
            keys = sum(chance for chance, event in ways if event.detail.card == "car-keys")
            yield claims.get("A card is the Car Keys", 0), keys
    for attack in offered(game, "attack"):
        if ways := first_event(game, attack, {"attack.chart"}):
            yield claims["An attack kills"], chance_of(ways, ": a head shot")


def tiny_epic_zombies(game, claims):
    melees = [each for each in offered(game, "go") if each.label.startswith("Melee")]
    if len(melees) == 1 and (ways := first_event(game, melees[0], {"kill.melee"})):
        yield claims["An Overkill"], chance_of(ways, "Overkill")
        yield claims["A wound or more"], chance_of(ways, ", and takes ")


def zombie_mall(game, claims):
    rolls = {chance for label, chance in claims.items() if label.startswith("One roll")}
    fights = [first_event(game, fight, {"base.combat"}) for fight in offered(game, "fight")]
    if fights and all(fights):
        yield max(rolls), max(chance_of(ways, "and kills", "and beats off") for ways in fights)
