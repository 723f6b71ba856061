"""What hangs on a choice, for "What if?". It only picks the questions: the rules answer them."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, TypeAlias

from zombie_nb.engine.onward import Stop
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.kit.grid.paths import steps_from
from zombie_nb.kit.grid.squares import Square
from zombie_nb.probability.forecasts import Concern, Stakes

from ..content.cards import card_behind
from ..content.layout import CAR, CAR_DOORS, RIM, SPOT_FACED, Pose, ways_for
from ..rules.moves import human_reach, is_mob
from ..rules.phases.winning import Refuge, refuges
from ..state import Human, State, shown_by
from ..view import View

End: TypeAlias = Stop[State, View]

_ROUND = "This round"
#: The rule of the roll that follows each bite that lands and is not cancelled.
INFECTION = "zombie.infection"


def stakes(view: View, prompt: Prompt[Any]) -> Stakes | None:
    state = view.state
    if not state.round or prompt.chance:
        return None
    own = [human for human in state.living() if human.seat == prompt.seat]
    if not own:
        return _as_the_zombies(state)
    card = card_behind(prompt.rule)
    if card and card.effect == "cancel-bite":
        return Stakes(_ROUND, "round", (_bitten(own), _lost("Turned", own)))
    acting = state.active.seat == prompt.seat
    if state.aftermath:
        return _among_rivals(state, state.active if acting else own[0])
    concerns = _of_the_active(view, prompt) if acting else _in_danger(state, own)
    when = f"{state.active.name}, this round" if acting else _ROUND
    return Stakes(when, "round", concerns, _gifts_last) if concerns else None


def _of_the_active(view: View, prompt: Prompt[Any]) -> tuple[Concern, ...]:
    state = view.state
    human = state.active
    if human.at == CAR:
        return _lost("Turned", [human]), Concern("Car starts", _driven_away, True)
    attacking = any(option.id in ("attack", "punch") for option in prompt.options)
    if prompt.rule == "human.points" and not attacking and (hope := _within_reach(view)):
        return _bitten([human]), hope
    return (_bitten([human]), _kills([human])) if attacking else _in_danger(state, [human])


def _in_danger(state: State, humans: Sequence[Human]) -> tuple[Concern, ...]:
    if not _zombies_near(state, humans, state.ap + state.zombie_ap):
        return ()
    armed = any(human.weapon for human in humans)
    return _bitten(humans), _kills(humans) if armed else _lost("Turned", humans)


def _within_reach(view: View) -> Concern | None:
    """The best thing that the active human could still get done this turn."""
    state, n = view.state, view.state.turn
    human = state.active
    poses = human_reach(state, human, state.ap - 1).cost.keys()
    ways_in = {state.ways.faced[pose].id for pose in poses & state.ways.faced.keys()}
    forts = refuges(state, view.short)
    bare = ways_in & {id for fort in forts for id in fort.gaps(state)}
    spots = {SPOT_FACED[pose].id for pose in poses & SPOT_FACED.keys()}
    unsearched = {*state.unsearched()}

    def all_but_held(fort: Refuge) -> bool:
        others_inside = fort.stragglers(state) == (human.at not in fort.squares)
        return others_inside and {*fort.gaps(state)} <= bare and unsearched <= spots

    def after(end: End) -> Human:
        return end.view().state.humans[n]

    if any(map(all_but_held, forts)):
        return Concern("Safe inside", _holed_up, True)
    if spots - {*human.searched, state.cellar}:
        return Concern("Searches", lambda end: after(end).searched != human.searched, True)
    if state.keys_found and poses & {*CAR_DOORS.values()}:
        return Concern("In the car", lambda end: after(end).at == CAR, True)
    if bare and (not unsearched or human.pose in state.ways.faced):
        return Concern("Barricades", lambda end: bool(bare & {*end.view().state.barricades}), True)
    return None


def _driven_away(end: End) -> bool:
    return bool(end.result and end.result.ending == "car")


def _holed_up(end: End) -> bool:
    state = end.view().state
    return state.aftermath or bool(end.result and state.living() and end.result.winners)


def _among_rivals(state: State, human: Human) -> Stakes:
    """28 days later, each has a turn against this human before this one's next."""
    n = state.humans.index(human)
    next_turn = state.round + (n <= state.turn), n

    def comes_round(end: End) -> bool:
        now = end.view().state
        return (now.round, now.turn) >= next_turn

    rivals = [each for each in state.living() if each is not human]
    concerns = _lost("Killed", [human]), _lost("A rival dies", rivals)._replace(welcome=True)
    return Stakes(f"Before {human.name}'s next turn", comes_round, concerns, _gifts_last)


def _as_the_zombies(state: State) -> Stakes | None:
    reach = max((state.zombie_ap, *(zombie.ap for zombie in state.zombies)))
    # A card drawn in the humans' turn may put a zombie anywhere, and they have yet to move.
    near = state.stage == "act" or _zombies_near(state, state.living(), reach)
    shut = (state.ways.openings[id] for id in state.barricades)
    sills = [at for each in shut for at, _ in (each.inside, each.outside)]
    breaks = any(is_mob(state, at) for at in steps_from(sills, state.ways.beside, reach - 1))
    if not (near or breaks):
        return None
    bites = Concern("A bite lands", partial(cited, INFECTION), True)
    label, rule = (
        ("A barricade breaks", "zombie.break") if breaks else ("A human turns", "zombie.turned")
    )
    concerns = bites, Concern(label, partial(cited, rule), True)
    return Stakes(_ROUND, "round", concerns, partial(_nearest_first, state))


def cited(rule: str, end: End) -> bool:
    return any(event.rule == rule for event in end.happened)


def _bitten(humans: Iterable[Human]) -> Concern:
    names = {human.name for human in humans}

    def happens(end: End) -> bool:
        return any(e.rule == INFECTION and shown_by(e).who in names for e in end.happened)

    return Concern("Bitten", happens)


def _kills(humans: Iterable[Human]) -> Concern:
    names = {human.name for human in humans}

    def happens(end: End) -> bool:
        blows = (shown_by(event) for event in end.happened if event.rule == "attack.chart")
        return any(blow.outcome == "kill" and blow.who in names for blow in blows)

    return Concern("Kills a zombie", happens, True)


def _lost(label: str, humans: Iterable[Human]) -> Concern:
    names = {human.name for human in humans}
    return Concern(label, lambda end: not names <= {h.name for h in end.view().state.living()})


def _steps_to(state: State, humans: Iterable[Human], limit: int | None = None) -> dict[Square, int]:
    """From each square to the nearest of them, as if no barricade would hold."""
    doors = [door for door, _ in CAR_DOORS.values()]
    starts = [at for human in humans for at in (doors if human.at == CAR else [human.at])]
    return steps_from(starts, ways_for(state.cellar, ()).beside, limit)


def _zombies_near(state: State, humans: Iterable[Human], reach: int) -> bool:
    """Whether one is within so many steps, or may yet arrive there this round."""
    near = _steps_to(state, humans, reach).keys()
    may_arrive = state.stage != "shamble" and state.capped() < state.cap() and near & RIM.keys()
    return bool(may_arrive) or any(zombie.at in near for zombie in state.zombies)


def _gifts_last(options: Sequence[Option[Any]]) -> list[Option[Any]]:
    """A full hand makes many, which would crowd out the rest."""
    return sorted(options, key=lambda option: option.id.startswith("give:"))


def _nearest_first(state: State, options: Sequence[Option[Any]]) -> list[Option[Any]]:
    """Orders to the whole horde, and then what is done nearest to a human, facing them."""
    steps = _steps_to(state, state.living())

    def away(pose: Pose) -> tuple[int, int]:
        square, facing = pose
        onward = ways_for(state.cellar, ()).steps[square][facing]
        return steps.get(square, len(steps)), steps.get(onward or square, len(steps))

    def rank(option: Option[Any]) -> tuple[int, int]:
        match option.id.split(":"):
            case ["zombie", number, _]:
                return away(state.zombie(int(number)).pose)
            case ["place", *_]:
                return away(option.value)
        return -1, 0

    return sorted(options, key=rank)
