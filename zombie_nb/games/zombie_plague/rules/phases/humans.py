"""The humans' turn: one action a step."""

from functools import lru_cache

from zombie_nb.engine.chances import D6
from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Refusal
from zombie_nb.engine.words import counted
from zombie_nb.kit.grid.squares import COMPASS, Square, turned

from ...content import NUMBERS
from ...content.cards import CARDS, Card, card_name
from ...content.layout import ROOM_AT, Opening
from ...state import HUMAN_AP, Flare, Human, PlaguePlay, Shown, State
from ..aiming import aim
from ..moves import TURNS, step_cost
from . import car
from .actions import UNBARRICADE_AP, Action, options_for
from .attacks import attack
from .bites import resists
from .searching import search
from .trading import trade
from .winning import humans_win, judge

TRUCE_BREAKS_ON = NUMBERS["truce_breaks_on"]
#: Playback's pause on one step or turn.
STRIDE = 0.2


def ready(play: PlaguePlay) -> Steps[None]:
    """The start of a human's turn."""
    state = play.state
    human = state.active
    state.ap, state.fresh = HUMAN_AP - human.wounds, True
    if human.fate == "alive" and human.feverish:
        yield from resists(play, human, "card.first-aid-fever", NUMBERS["fever_on"])
        judge(play)
    if human.fate != "alive":
        _next_human(state)
        return
    if state.sealed and not state.fighting:
        yield from _test_truce(play, human)
    state.stage = "act"


def _test_truce(play: PlaguePlay, human: Human) -> Steps[None]:
    face = yield from play.roll(D6, "variant.aftermath", human.seat, "Roll for the truce.")
    snaps = play.state.fighting = face >= TRUCE_BREAKS_ON
    mood = "snaps. It is everyone for themselves" if snaps else "keeps the peace"
    shown = Shown((human.at,), (), (face,), "Fight" if snaps else "Peace")
    play.tell("variant.aftermath", f"{human.name} rolls a {face}, and {mood}.", detail=shown)


@lru_cache(maxsize=256)
def _has(name: str, ap: int) -> str:
    return f"{name} has {counted(ap, 'action point')} (AP)."


def act(play: PlaguePlay) -> Steps[None]:
    state = play.state
    human = state.active
    if state.ap and human.fate == "alive":
        text, options = _has(human.name, state.ap), options_for(state, human)
        action = yield from play.choose(human.seat, "human.points", text, options)
        verb = action.verb
        state.fresh &= verb == "use"
        if verb in TURNS:
            _turn(play, human, verb)
        elif verb in ("forward", "back"):
            _walk(play, human, verb)
        elif verb == "end":
            state.ap = 0
            play.tell("human.points", f"{human.name} waits.", beat=STRIDE)
        else:
            yield from _perform(play, human, action)
        if state.barricades or verb == "attack":  # nothing else can settle the game
            judge(play)
    if not state.ap or human.fate != "alive":
        _next_human(state)


def _next_human(state: State) -> None:
    state.ap = 0
    for index in range(state.turn + 1, len(state.humans)):
        if state.humans[index].fate == "alive":
            state.stage, state.turn = "ready", index
            return
    state.stage, state.turn = "direction", 0


def _perform(play: PlaguePlay, human: Human, action: Action) -> Steps[None]:
    state = play.state
    match action:
        case "attack", card:
            shot = aim(state, human.pose, card, state.figures())
            assert not isinstance(shot, Refusal)
            yield from attack(play, human, card, shot)
        case "search", spot:
            state.ap -= 1
            yield from search(play, human, spot)
        case "barricade", opening:
            state.ap -= 1
            state.set_barricade(opening.id, True)
            text = f"{human.name} barricades the {opening.name}."
            play.tell("human.barricade", text, detail=Shown(opening=opening.id), beat=0.7)
        case "unbarricade", opening:
            _unbarricade(play, human, opening)
        case "trade", (index, card):
            state.ap -= 1
            yield from trade(play, human, state.humans[index], card)
        case "use", item:
            _use(play, human, CARDS[item])
        case "get-in", _:
            car.get_in(play, human)
        case "get-out", side:
            car.get_out(play, human, side)
        case "start-car", _:
            if (yield from car.turn_key(play, human)):
                humans_win(play, "car", "The car starts, and the humans drive away. They win.")


def _turn(play: PlaguePlay, human: Human, verb: str) -> None:
    play.state.ap -= 1
    human.facing = turned(human.facing, TURNS[verb])
    play.tell("human.turn", f"{human.name} turns {COMPASS[human.facing]}.", beat=STRIDE)


def _walk(play: PlaguePlay, human: Human, verb: str) -> None:
    state, ways, start = play.state, play.state.ways, human.at
    direction = human.facing if verb == "forward" else turned(human.facing, 2)
    onward, cost = ways.steps[start][direction], step_cost(ways, start, direction)
    assert onward
    human.at = onward
    state.ap -= cost
    _tell_walk(play, human, start, verb, cost)


@narration
def _tell_walk(play: PlaguePlay, human: Human, start: Square, verb: str, cost: int) -> None:
    onward = human.at
    room, left = ROOM_AT.get(onward), ROOM_AT.get(start)
    where = "" if room is left else f" into the {room.name}" if room else " into the open"
    rule, how = ("human.window", "climbs") if cost > 1 else ("human.move", f"steps {verb}")
    play.tell(rule, f"{human.name} {how}{where}.", detail=Shown(trail=(start, onward)), beat=STRIDE)


def _unbarricade(play: PlaguePlay, human: Human, opening: Opening) -> None:
    state = play.state
    short = state.ap < UNBARRICADE_AP
    state.ap = max(state.ap - UNBARRICADE_AP, 0)
    state.set_barricade(opening.id, False)
    play.tell(
        "human.unbarricade-wounded" if short else "human.unbarricade",
        f"{human.name} takes down the barricade on the {opening.name}.",
        detail=Shown(opening=opening.id),
    )


def _use(play: PlaguePlay, human: Human, item: Card) -> None:
    state = play.state
    state.use_up(human, item.id)
    if item.effect == "reload":
        assert human.weapon
        human.weapon = human.weapon._replace(fumbles=0)
        outcome = f"reloads the {card_name(human.weapon.card)}"
    elif item.effect == "boost":
        state.ap, outcome = item.amount, f"uses the {item.name}, and has {item.amount} AP"
    elif item.effect == "flare":
        state.flares += (Flare(human.at, item.amount),)
        outcome = f"drops the {item.name}"
    else:
        healed = min(item.amount, human.wounds)
        human.wounds -= healed
        outcome = f"heals {counted(healed, 'wound')} with the {item.name}"
    shown = Shown((human.at,), card=item.id)
    play.tell(item.rule, f"{human.name} {outcome}.", also=("human.items",), detail=shown)
