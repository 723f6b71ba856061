"""Phase 6: the active player moves zombies."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from zombie_nb.engine.chances import D6
from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import PASS, Option
from zombie_nb.engine.words import counted, listed
from zombie_nb.games.zombie_mall import scenarios
from zombie_nb.games.zombie_mall.combat import shift
from zombie_nb.games.zombie_mall.details import Rolled, Stride, Strides, summed, total
from zombie_nb.games.zombie_mall.parts import WEAPONS
from zombie_nb.games.zombie_mall.plan import Plan, name
from zombie_nb.games.zombie_mall.scoring import sources
from zombie_nb.games.zombie_mall.state import Mall, MallPlay
from zombie_nb.grid.squares import COMPASS, Square, toward

SUGGESTED: Option[None] = Option(
    "suggested", "Accept the suggested pick", None, short="As suggested", note="the white arrows"
)


def wanted(mall: Mall) -> list[Stride]:
    """Each step toward a nearest player by a zombie that hasn't moved, blocked or not."""
    plan, stepped = mall.plan, mall.turn.stepped
    humans = tuple(mall.humans().values())
    known = _downhill(plan, humans)
    strides: list[Stride] = []
    for zombie in mall.zombies if humans else ():
        if zombie not in known:
            maps = [plan.steps(human) for human in humans]
            nearer = min([away[zombie] for away in maps]) - 1
            around = plan.neighbours[zombie]
            known[zombie] = [(zombie, to) for to in around if nearer in [away[to] for away in maps]]
        if zombie not in stepped:
            strides += known[zombie]
    return strides


@lru_cache(maxsize=8)
def _downhill(plan: Plan, humans: tuple[Square, ...]) -> dict[Square, list[Stride]]:
    """Filled in as it is needed. The players stand still while the zombies are picked."""
    return {}


def free(strides: Iterable[Stride], taken: Iterable[Square]) -> list[Stride]:
    blocked = set(taken)
    return [stride for stride in strides if stride[1] not in blocked]


def bound_first(mall: Mall, strides: list[Stride]) -> list[Stride]:
    areas = mall.plan.areas
    here = areas[mall.player.space]
    return [stride for stride in strides if areas[stride[0]] == here] or strides


def suggestion(mall: Mall) -> tuple[Stride, ...]:
    """The rest of the phase's picks, as they best suit the active player."""
    waiting, taken = sorted(wanted(mall), key=_harm(mall)), set(mall.undead())
    picks: list[Stride] = []
    while len(picks) < (mall.turn.left or 0) and (legal := bound_first(mall, free(waiting, taken))):
        start, to = legal[0]
        picks.append(legal[0])
        taken ^= {start, to}
        waiting = [stride for stride in waiting if stride[0] != start]
    return tuple(picks)


def _harm(mall: Mall) -> Callable[[Stride], float]:
    """Zombies should stay away from you and your partners, and close in on your rivals."""
    plots, rivals, humans = (
        mall.parts_of(mall.active),
        scenarios.rivals(mall, mall.active),
        mall.humans(),
    )
    friends = {mall.active, *(seat for plot in plots for seat in plot.seats)} - set(rivals)
    ours = [mall.plan.steps(humans[seat]) for seat in friends if seat in humans]
    theirs = [mall.plan.steps(humans[seat]) for seat in rivals if seat in humans]
    luring = any(plot.id == "broken-arrow" for plot in plots)

    def harm(stride: Stride) -> float:
        near = min(away[stride[1]] for away in ours)
        if luring and near >= WEAPONS["bomb"].blast:
            return -1 / (near + 1)
        return 1 / (near + 0.5) - sum(1 / (away[stride[1]] + 1) for away in theirs)

    return harm


def move_zombies(play: MallPlay) -> Steps[None]:
    mall, turn = play.state.mall, play.state.mall.turn
    movable = free(wanted(mall), mall.undead()) if turn.left != 0 else []
    if not movable:
        yield from _herd(play)
        turn.done = True
    elif turn.left is None:
        yield from _roll(play)
    else:
        legal, pick = bound_first(mall, movable), None
        if _a_real_choice(mall, legal):
            text = f"Move {counted(turn.left, 'zombie')}."
            if len(legal) < len(movable):
                text += f" Those in your area ({mall.plan.areas[mall.player.space]}) go first."
            options: list[Option[Stride | None]] = [SUGGESTED, *map(_option, legal)]
            pick = yield from play.choose(mall.active, "base.zombies", text, options)
        picks = (pick,) if pick else suggestion(mall)
        turn.left -= len(picks)
        _step(play, mall.active, picks, "base.zombies", len(legal) < len(movable))


def _a_real_choice(mall: Mall, legal: list[Stride]) -> bool:
    """There is none if every zombie must move, and each has one way to go."""
    strides = wanted(mall)
    starts, ends = ({stride[side] for stride in strides} for side in (0, 1))
    if len(strides) == len(starts) == len(ends) <= (mall.turn.left or 0):
        return False
    return len(legal) > 1 or mall.turn.left != 1


@lru_cache(maxsize=2048)
def _option(stride: Stride) -> Option[Stride]:
    start, to = map(name, stride)
    label = f"{start} {COMPASS[toward(*stride)]} to {to}"
    return Option(f"zombie:{start}:{to}", label, stride, ("Pick a zombie", f"Zombie at {start}"))


def _roll(play: MallPlay) -> Steps[None]:
    mall, who = play.state.mall, play.names[play.state.mall.active]
    bonuses = sources(mall.player, "horde")
    die = yield from play.roll(D6, "base.zombies", mall.active, "Roll a d6 to move zombies.")
    mall.turn.left = max(0, die + total(bonuses))
    zombies = counted(mall.turn.left, "zombie")
    shown = Rolled(f"{who} moves zombies", 6, die, zombies, bonuses)
    text = f"{who} rolls {summed(die, bonuses)} to move {zombies}."
    play.tell("base.zombies", text, detail=shown, beat=0.5)


def _step(play: MallPlay, seat: int, picks: tuple[Stride, ...], rule: str, bound: bool) -> None:
    mall, turn = play.state.mall, play.state.mall.turn
    for start, to in picks:
        shift(mall, start, to)
        turn.stepped += (to,)
        turn.beaten = tuple(each for each in turn.beaten if each != start)
    which = "a zombie" if len(picks) == 1 else "zombies"
    text = f"{play.names[seat]} moves {which} to {listed(name(to) for _, to in picks)}."
    play.tell(rule, text, also=("base.zombies-bound",) * bound, detail=Strides(picks), beat=0.8)


def _herd(play: MallPlay) -> Steps[None]:
    """Each zombie player's one extra pick of the round."""
    mall, rule = play.state.mall, "base.zombie-players"
    for seat, player in enumerate(mall.players):
        if player.fate == "zombie" and not player.herded:
            legal = free(wanted(mall), mall.undead())
            options: list[Option[Stride | None]] = [PASS, *map(_option, legal)]
            text = "Move one more zombie? You may do so once a round."
            if pick := (yield from play.choose(seat, rule, text, options)):
                player.herded = True
                _step(play, seat, (pick,), rule, bound=False)
