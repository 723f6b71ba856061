"""The zombies move: by a player's orders, or by instinct."""

from functools import cache

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.engine.setup import Setup
from zombie_nb.engine.words import counted, percent, sentence, spelled
from zombie_nb.kit.grid.squares import COMPASS, Square, turned

from ...content.layout import HOUSE, Ways
from ...odds.questions import bite_chance
from ...state import MOB, Flare, Human, PlaguePlay, Shown, State, Zombie, roller, zombie_seat
from ..instinct import Instinct
from ..moves import TURNS, zombie_step
from .bites import bite
from .car import swarm_car, swarmed_door
from .winning import end_round, judge

#: Playback's pause on one zombie's move, so that sixteen take about two seconds.
LURCH = 0.12

#: A zombie's number and its action; the number is 0 for an order to all the rest.
Order = tuple[int, str]
_LABELS = {"bite": "Bite", "forward": "Step forward", "left": "Turn left", "right": "Turn right"}
_MOB = f"{sentence(spelled(MOB))} zombies"
_AUTO = Option("auto", "Let the rest move themselves", (0, "auto"))
_END = Option("end", "Leave the rest standing", (0, "end"))


def master(state: State, setup: Setup, zombie: Zombie) -> int | None:
    """The seat that moves a zombie; None if it moves itself."""
    if zombie.seat is not None:
        return zombie.seat
    return None if state.sealed else zombie_seat(setup)


def shamble(play: PlaguePlay) -> Steps[None]:
    """One order from a player, or the whole turn of the automatic zombies. Converts go first."""
    state = play.state
    pack = [zombie for zombie in state.zombies if zombie.ap]
    if not pack:
        if state.flares:
            state.flares = tuple(Flare(at, turns - 1) for at, turns in state.flares if turns > 1)
        end_round(play)
        return
    seat, number, verb = master(state, play.setup, pack[0]), 0, "auto"
    if state.converts:
        seats = [master(state, play.setup, zombie) for zombie in pack]
        seat = min((each for each in seats if each is not None), default=None)
        pack = [zombie for zombie, its in zip(pack, seats, strict=True) if its == seat]
    if seat is not None:
        text = f"{sentence(counted(len(pack), 'zombie'))} can still act. Go for the humans."
        number, verb = yield from play.choose(seat, "zombie.points", text, _orders(state, pack))
    if number:
        zombie = next(each for each in pack if each.number == number)
        trail = [zombie.at]
        if verb == "bite":
            yield from _bite(play, zombie)
        elif verb == "forward":
            _step(play, state.ways, zombie, trail)
        else:
            _turn(zombie, verb, trail)
        _report(play, zombie, trail, "zombie.points")
        return
    if verb == "auto":
        yield from _follow_instinct(play, pack)
    else:
        play.tell(
            "zombie.hunger", f"{sentence(counted(len(pack), 'zombie'))} stood still.", beat=0.4
        )
    for zombie in pack:
        zombie.ap = 0


def prey(state: State, zombie: Zombie) -> Human | None:
    """The human that a zombie could bite as it stands."""
    onward = state.ways.steps[zombie.at][zombie.facing]
    for human in state.humans:
        if human.at == onward:
            return human
    return None


@cache
def _order(number: int, verb: str) -> Option[Order]:
    label = f"Zombie {number}: {_LABELS[verb].lower()}"
    return Option(f"zombie:{number}:{verb}", label, (number, verb), path_to(number), _LABELS[verb])


def path_to(number: int) -> tuple[str, ...]:
    """The buttons that select a zombie."""
    first = number - (number - 1) % 8
    return f"Zombies {first} to {first + 7}", f"Zombie {number}"


def _orders(state: State, pack: list[Zombie]) -> list[Option[Order]]:
    options, taken = [_AUTO], state.figures()
    for zombie in sorted(pack, key=lambda each: each.number):
        if human := prey(state, zombie):
            note = f"{percent(bite_chance(human, zombie.facing))} to bite {human.name}"
            options.append(_order(zombie.number, "bite")._replace(note=note))
        elif not isinstance(zombie_step(state, zombie, taken), Refusal):
            forward = _order(zombie.number, "forward")
            breaks = state.ways.steps[zombie.at][zombie.facing] is None
            options.append(forward._replace(note="Breaks the barricade") if breaks else forward)
        options += [_order(zombie.number, verb) for verb in TURNS]
    return [*options, _END]


def _follow_instinct(play: PlaguePlay, pack: list[Zombie]) -> Steps[None]:
    """Nearest first, so that each clears the way. Those who had to wait get a second chance."""
    state = play.state
    instinct = Instinct(state)
    for zombie in sorted(pack, key=instinct.precedence) * 2:
        if not zombie.ap:
            continue
        trail = [zombie.at]
        while zombie.ap and (verb := instinct.move(zombie)):
            if verb == "bite":
                _report(play, zombie, trail, "zombie.auto")
                if (yield from _bite(play, zombie)):
                    instinct = Instinct(state)
            elif verb != "forward":
                _turn(zombie, verb, trail)
            elif _step(play, instinct.ways, zombie, trail):
                instinct = Instinct(state)
            else:
                instinct.stepped(trail[-2], zombie.at)
        _report(play, zombie, trail, "zombie.auto")


def _turn(zombie: Zombie, verb: str, trail: list[Square]) -> None:
    """Turns and plain steps are added to `trail`, to be told together."""
    zombie.ap -= 1
    zombie.facing = turned(zombie.facing, TURNS[verb])
    trail.append(zombie.at)


def _step(play: PlaguePlay, ways: Ways, zombie: Zombie, trail: list[Square]) -> bool:
    """True if more may have changed than this zombie's square."""
    state = play.state
    zombie.ap -= 1
    if onward := ways.steps[zombie.at][zombie.facing]:
        leaves = state.barricades and zombie.at in HOUSE and onward not in HOUSE
        zombie.at = onward
        trail.append(onward)
        clears = leaves and not state.unsearched()  # which may win the short game
        if not (clears or (state.keys_found and swarmed_door(state))):
            return False
        _report(play, zombie, trail, "zombie.points")
    else:
        opening, zombie.at = ways.faced[zombie.pose], ways.beyond[zombie.pose]
        state.set_barricade(opening.id, False)
        text = f"{_MOB} break the barricade on the {opening.name}, and one comes through."
        play.tell("zombie.break", text, detail=Shown((zombie.at,), opening=opening.id), beat=1.5)
    trail[:] = [zombie.at]
    swarm_car(play)
    judge(play)
    return True


def _bite(play: PlaguePlay, zombie: Zombie) -> Steps[bool]:
    """True if the human has left their square."""
    state = play.state
    zombie.ap -= 1
    human, seat = prey(state, zombie), master(state, play.setup, zombie)
    assert human
    stood = human.at
    yield from bite(play, zombie, human, roller(play.setup) if seat is None else seat)
    if human.at == stood:
        return False
    swarm_car(play)
    judge(play)
    return True


@narration
def _report(play: PlaguePlay, zombie: Zombie, trail: list[Square], rule: str) -> None:
    if trail[1:]:
        squares = tuple(dict.fromkeys(trail))
        did = f"shambles to {zombie.at}" if squares[1:] else f"turns {COMPASS[zombie.facing]}"
        play.tell(rule, f"Zombie {zombie.number} {did}.", detail=Shown(trail=squares), beat=LURCH)
        trail[:] = [zombie.at]
