"""Questions about fights and the draft, answered by the rules that play them."""

from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from math import comb
from typing import Any

from zombie_nb.engine.chances import Weights
from zombie_nb.engine.decks import Deck
from zombie_nb.engine.parameters import Whole
from zombie_nb.engine.play import Steps
from zombie_nb.engine.streams import Stream
from zombie_nb.engine.words import percent
from zombie_nb.probability.asking import odds_of
from zombie_nb.probability.distributions import Odds
from zombie_nb.probability.questions import Question, Signal

from ..content.cards import CHARACTERS, LOOT
from ..content.numbers import ADRENALINE, BANDAGES, DRAW, HAND
from ..content.plan import BARE
from ..rules.combat import bonuses_in, fight_on, weapon_bonus
from ..rules.details import Clash, total
from ..rules.hands import best_sets, complete, first_clash
from ..rules.pvp import exchange
from ..state import Fight, Mall, MallPlay, Player, State

_HERE, _NEXT_DOOR = (1, 1), (2, 1)
_DECK = tuple(id for id, card in CHARACTERS.items() for _ in range(card.copies))
_ATTACK = Whole("attack", "Attacker's bonus", 0, -20, 20)
_DEFENCE = Whole("defence", "Defender's bonus", 0, -20, 20)
_BANDAGES = Whole("bandages", "Bandages", BANDAGES, 0, 100)


def _bare(*players: Player) -> State:
    return State(Mall(BARE, list(players)), Deck({}), Deck({}))


def _two_players(adrenaline: int = 1, bandages: int = BANDAGES, **_: Any) -> State:
    return _bare(Player(at=_HERE, adrenaline=adrenaline), Player(at=_NEXT_DOOR, bandages=bandages))


def _pvp(play: MallPlay, attack: int, defence: int) -> Steps[str]:
    return exchange(play, Clash((0, 1), ((("bonus", attack),), (("bonus", defence),))))


def _duel(play: MallPlay, attack: int, defence: int, **_: Any) -> Steps[bool | Signal]:
    attacker, defender = play.state.mall.players
    if not attacker.adrenaline:
        return False
    yield from _pvp(play, attack, defence)
    return True if defender.knocked_out else Signal.AGAIN


def _one_zombie(bandages: int, **_: Any) -> State:
    state = _bare(Player(at=_HERE, bandages=bandages))
    state.mall.zombies.append(_NEXT_DOOR)
    return state


def _fight(play: MallPlay, bonus: int, **_: Any) -> Steps[bool | Signal]:
    fight = play.state.mall.fight or Fight(0, _NEXT_DOOR, "")
    yield from fight_on(play, fight, (("bonus", bonus), *weapon_bonus(fight.weapon)))
    return Signal.AGAIN if play.state.mall.fight else not play.state.mall.zombies


@cache
def _draws_with_no_hand(size: int) -> int:
    """How many draws from the whole deck hold no three cards that go together."""
    copies = {id: card.copies for id, card in CHARACTERS.items()}
    fits = {one: {other for other in copies if not first_clash((one,), [other])} for one in copies}

    def ways(held: tuple[str, ...], harmless: set[str], left: int) -> int:
        """`harmless` are the titles still to try that make no hand with two of those held."""
        if left == 1:
            return sum(map(copies.__getitem__, harmless))
        count = 0
        while harmless:
            title = harmless.pop()
            rest = harmless.difference(*[fits[title] & fits[c] for c in held if c in fits[title]])
            count += comb(copies[title], left)
            for taken in range(1, min(copies[title] + 1, left)):
                count += comb(copies[title], taken) * ways((*held, title), {*rest}, left - taken)
        return count

    return ways((), set(copies), size)


class _Deal(Weights[bool]):
    """Whether a draw holds a legal hand. Its 14 million cases are counted, being too many to play
    through, but a sample deals real cards and puts them to the draft's own test."""

    def __init__(self, cards: int) -> None:
        self.cards, hopeless = cards, _draws_with_no_hand(cards)
        super().__init__((True, False), (comb(len(_DECK), cards) - hopeless, hopeless))

    def pick(self, stream: Stream) -> bool:
        deck = list(_DECK)
        drawn = tuple(deck.pop(stream.below(len(deck))) for _ in range(self.cards))
        return complete((), best_sets((), drawn)[0])


def _legal_hand(play: MallPlay, cards: int) -> Steps[bool]:
    return play.roll(_Deal(cards), "draft.keep", 0, "Does the draw hold a legal hand?")


PVP = Question("pvp", "One roll between players", (_ATTACK, _DEFENCE), _two_players, _pvp)
DUEL = Question(
    "duel",
    "The defender is knocked out before the attacker runs out of adrenaline",
    (_ATTACK, _DEFENCE, Whole("adrenaline", "Adrenaline", ADRENALINE, 0, 100), _BANDAGES),
    _two_players,
    _duel,
    assumes="that the attacker keeps attacking, and the defender never strikes back",
)
FIGHT = Question(
    "fight",
    "The zombie dies",
    (Whole("bonus", "Bonus", 0, -20, 20), _BANDAGES),
    _one_zombie,
    _fight,
    assumes="that the player spends every bandage, and never runs",
    policy=lambda state, prompt: "bandage",
)
LEGAL_HAND = Question(
    "legal-hand",
    "A draw of character cards holds a legal hand",
    (Whole("cards", "Cards drawn", DRAW, HAND, DRAW),),
    lambda **_: _bare(Player()),
    _legal_hand,
)


def _decisive(bonus: int) -> int:
    """No face or target is over 20, so a greater bonus changes nothing."""
    return max(-20, min(bonus, 20))


@cache
def kill_chance(bonus: int, bandages: int = 0) -> Fraction:
    return odds_of(FIGHT, bonus=_decisive(bonus), bandages=bandages)[True]


def fight_chance(mall: Mall, fight: Fight) -> Fraction:
    """Of beating a zombie with every bandage. If the weapon fails, bare hands take over."""
    player, unarmed = mall.players[fight.seat], bonuses_in(mall, fight._replace(weapon=""))
    careful = tuple(card for card in player.cards if CHARACTERS[card].perks.careful)
    weapon = "" if player.knocked_out else fight.weapon
    return _armed_chance(_decisive(total(unarmed)), player.bandages, weapon, careful)


@lru_cache(maxsize=4096)
def _armed_chance(bonus: int, bandages: int, weapon: str, cards: tuple[str, ...]) -> Fraction:
    def start(**_: Any) -> State:
        state = _one_zombie(bandages)
        state.mall.fight, player = Fight(0, _NEXT_DOOR, weapon), state.mall.player
        player.cards = cards + (weapon,) * (weapon in CHARACTERS)
        player.loot = (weapon,) * (weapon in LOOT)
        return state

    return odds_of(replace(FIGHT, start=start), bonus=bonus, bandages=bandages)[True]


@cache
def kill_percent(bonus: int) -> str:
    return percent(kill_chance(bonus))


def clash_odds(clash: Clash) -> Odds:
    attack, defence = map(total, clash.bonuses)
    return _roll_odds(_decisive(attack - defence))


@cache
def _roll_odds(lead: int) -> Odds:
    return odds_of(PVP, attack=lead, defence=0)
