"""Phase 6: the active player moves zombies."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import PASS, Option
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.grid.squares import COMPASS, Square, toward

from ...content.cards import BLAST
from ...content.numbers import HORDE_DIE, called
from ...content.plan import Area, FloorPlan, name
from ...state import Mall, MallPlay
from .. import scenarios
from ..combat import shift
from ..details import Bonuses, Rolled, Stride, Strides, summed, total
from ..scoring import sources

_ROLL = f"Roll a {called(HORDE_DIE)} to move zombies."
FAR = 10**6
SUGGESTED: Option[None] = Option(
    "suggested", "Accept the suggested pick", None, short="As suggested", note="the white arrows"
)


def wanted(mall: Mall) -> list[Stride]:
    """Each step toward a nearest player by a zombie that hasn't moved, blocked or not."""
    humans = tuple([p.at for p in mall.players if p.at and p.fate == "human"])
    downhill, stepped = _downhill(mall.plan, humans), mall.turn.stepped
    strides: list[Stride] = []
    for zombie in mall.zombies if humans else ():
        if zombie not in stepped:
            strides += downhill[zombie]
    return strides


class _Downhill(dict[Square, list[Stride]]):
    """The steps from each space toward the nearest of some humans, worked out when first needed."""

    def __init__(self, plan: FloorPlan, humans: tuple[Square, ...]) -> None:
        self.neighbours, self.maps = plan.neighbours, [*map(plan.steps, humans)]

    def __missing__(self, at: Square) -> list[Stride]:
        nearest, closest = FAR, []
        for away in self.maps:
            if away[at] < nearest:
                nearest, closest = away[at], [away]
            elif away[at] == nearest:
                closest.append(away)
        self[at] = strides = []
        for to in self.neighbours[at]:
            for away in closest:
                if away[to] < nearest:
                    strides.append((at, to))
                    break
        return strides


_downhill = lru_cache(maxsize=1024)(_Downhill)


def free(strides: Iterable[Stride], taken: Iterable[Square]) -> list[Stride]:
    blocked = set(taken)
    return [stride for stride in strides if stride[1] not in blocked]


def bound_first(mall: Mall, strides: list[Stride]) -> list[Stride]:
    area = mall.plan.area_round[mall.player.space]
    return [stride for stride in strides if stride[0] in area] or strides


def suggestion(mall: Mall, strides: list[Stride]) -> tuple[Stride, ...]:
    """The rest of the phase's picks, of the `wanted` strides, as suits the active player best."""
    harm, area = _harm(mall), mall.plan.area_round[mall.player.space]
    waiting = sorted(strides, key=lambda stride: (stride[0] not in area, harm(stride[1])))
    taken = set(mall.undead())
    picks: dict[Square, Square] = {}
    for _ in range(mall.turn.left or 0):
        # From the top each time, since the last pick may have made room.
        for start, to in waiting:
            if to not in taken and start not in picks:
                picks[start] = to
                taken ^= {start, to}
                break
    return tuple(picks.items())


def _harm(mall: Mall) -> Callable[[Square], float]:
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

    def harm(to: Square) -> float:
        near = ours[0][to] if len(ours) == 1 else min([away[to] for away in ours])
        if luring and near >= BLAST:
            return -1 / (near + 1)
        return 1 / (near + 0.5) - (sum(1 / (away[to] + 1) for away in theirs) if theirs else 0)

    return harm


def move_zombies(play: MallPlay) -> Steps[None]:
    mall, turn = play.state.mall, play.state.mall.turn
    strides = wanted(mall) if turn.left != 0 else []
    movable = free(strides, mall.undead())
    if movable and turn.left is None:
        yield from _roll(play)
    if movable and turn.left:
        legal, pick = bound_first(mall, movable), None
        bound = len(legal) < len(movable)
        if _a_real_choice(turn.left, strides, legal):
            text = _question(turn.left, mall.plan.areas[mall.player.space] if bound else None)
            options: list[Option[Stride | None]] = [SUGGESTED, *map(_option, legal)]
            pick = yield from play.choose(mall.active, "base.zombies", text, options)
        picks = (pick,) if pick else suggestion(mall, strides)
        turn.left -= len(picks)
        _step(play, mall.active, picks, "base.zombies", bound)
    if not movable or not turn.left:
        yield from _herd(play)
        turn.done = True


@lru_cache(maxsize=512)
def _question(picks: int, area: Area | None) -> str:
    bound = f" Those in your area ({area}) go first." if area else ""
    return f"Move {counted(picks, 'zombie')}.{bound}"


def _a_real_choice(picks: int, strides: list[Stride], legal: list[Stride]) -> bool:
    """There is none if every zombie must move, and each has one way to go."""
    if len(strides) <= picks:
        starts, ends = map(set, zip(*strides, strict=True))
        if len(strides) == len(starts) == len(ends):
            return False
    return len(legal) > 1 or picks != 1


@lru_cache(maxsize=2048)
def _option(stride: Stride) -> Option[Stride]:
    start, to = map(name, stride)
    label = f"{start} {COMPASS[toward(*stride)]} to {to}"
    return Option(f"zombie:{start}:{to}", label, stride, ("Pick a zombie", f"Zombie at {start}"))


def _roll(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    bonuses = sources(mall.player, "horde")
    die = yield from play.roll(HORDE_DIE, "base.zombies", mall.active, _ROLL)
    mall.turn.left = max(0, die + total(bonuses))
    _tell_roll(play, die, bonuses, mall.turn.left)


@narration
def _tell_roll(play: MallPlay, die: int, bonuses: Bonuses, left: int) -> None:
    who = play.names[play.state.mall.active]
    zombies = counted(left, "zombie")
    shown = Rolled(f"{who} moves zombies", HORDE_DIE.size, die, zombies, bonuses)
    text = f"{who} rolls {summed(die, bonuses)} to move {zombies}."
    play.tell("base.zombies", text, detail=shown, beat=0.5)


def _step(play: MallPlay, seat: int, picks: tuple[Stride, ...], rule: str, bound: bool) -> None:
    mall, turn = play.state.mall, play.state.mall.turn
    for start, to in picks:
        shift(mall, start, to)
        turn.stepped += (to,)
        if start in turn.beaten:
            turn.beaten = tuple(each for each in turn.beaten if each != start)
    _tell_steps(play, seat, picks, rule, bound)


@narration
def _tell_steps(
    play: MallPlay, seat: int, picks: tuple[Stride, ...], rule: str, bound: bool
) -> None:
    which = "a zombie" if len(picks) == 1 else "zombies"
    text = f"{play.names[seat]} moves {which} to {listed(name(to) for _, to in picks)}."
    also = ("base.zombies-bound",) * bound
    play.tell(rule, text, also=also, detail=Strides(picks), beat=0.8)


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
