"""Phase 6: the active player moves zombies."""

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import PASS, Option, Refusal
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.actions import Menu, Offer, button, unlisted
from zombie_nb.kit.grid.squares import COMPASS, Square, toward

from ...content.numbers import HORDE_DIE, called
from ...content.plan import SQUARES, name
from ...state import Mall, MallPlay, State
from ..combat import shift
from ..details import Bonuses, Rolled, Stride, Strides, summed, total
from ..suggestion import suggestion
from ..timing import OUTSIDE_THE_MOVE

_ROLL = f"Roll a {called(HORDE_DIE)} to move zombies."
SUGGESTED: Option[None] = Option(
    "suggested", "Accept the suggested pick", None, short="As suggested", note="the white arrows"
)
#: The picks on offer are the steps that are `wanted`, `free` and `bound_first`.
PICKS = Menu[State](OUTSIDE_THE_MOVE)


def wanted(mall: Mall) -> list[Stride]:
    """Each step toward a nearest player by a zombie that hasn't moved, blocked or not."""
    approaches, stepped = mall.plan.approaches(tuple(mall.humans().values())), mall.turn.stepped
    return [step for at in mall.zombies if at not in stepped for step in approaches[at]]


def free(mall: Mall, strides: list[Stride]) -> list[Stride]:
    taken = set(mall.undead())
    return [stride for stride in strides if stride[1] not in taken]


def bound_first(mall: Mall, strides: list[Stride]) -> list[Stride]:
    """Zombies in the player's own store or walkway must be picked first."""
    area = mall.plan.area_round[mall.player.space]
    return [stride for stride in strides if stride[0] in area] or strides


@PICKS.action("zombie", SQUARES, {**SQUARES, "": None}, among=unlisted, optional=True)
def other_pick(play: MallPlay, seat: int, zombie: Square, to: Square | None) -> Offer:
    """Says which of those three tests a pick fails. A click on a zombie names no step."""
    mall = play.state.mall
    movable = free(mall, wanted(mall))
    if zombie not in mall.zombies:
        return Refusal("base.zombies", f"There is no ordinary zombie at {name(zombie)}.")
    if zombie in mall.turn.stepped:
        return Refusal("base.zombies-stuck", "That zombie has had its step.")
    if zombie not in dict(movable):
        return Refusal("base.zombies-stuck", "That zombie has no free step toward its player.")
    if seat == mall.active and zombie not in dict(bound_first(mall, movable)):
        return Refusal("base.zombies-bound", "First move the zombies in your store or walkway.")
    return Refusal("base.zombies", "A zombie must take a free step toward its nearest player.")


def move_zombies(play: MallPlay) -> Steps[None]:
    """Roll, and pick until the roll is spent or no zombie can move. Then zombie players may."""
    mall, turn = play.state.mall, play.state.mall.turn
    strides = wanted(mall)
    if movable := free(mall, strides):
        if not turn.rolled:
            yield from _roll(play)
        if turn.left:
            yield from _pick(play, strides, movable)
    if not movable or not turn.left:
        yield from _herd(play)
        turn.done = True


def _roll(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    bonuses = mall.player.sources("horde")
    die = yield from play.roll(HORDE_DIE, "base.zombies", mall.active, _ROLL)
    mall.turn.left = max(0, die + total(bonuses))
    _tell_roll(play, die, bonuses)


@narration
def _tell_roll(play: MallPlay, die: int, bonuses: Bonuses) -> None:
    mall = play.state.mall
    who, zombies = play.names[mall.active], counted(mall.turn.remaining, "zombie")
    shown = Rolled(f"{who} moves zombies", HORDE_DIE.size, die, zombies, bonuses)
    text = f"{who} rolls {summed(die, bonuses)} to move {zombies}."
    play.tell("base.zombies", text, detail=shown, beat=0.5)


def _pick(play: MallPlay, strides: list[Stride], movable: list[Stride]) -> Steps[None]:
    """One zombie, or all the rest as suggested."""
    mall, left = play.state.mall, play.state.mall.turn.remaining
    legal, pick = bound_first(mall, movable), None
    bound = len(legal) < len(movable)
    if _a_real_choice(left, strides, legal):
        text = f"Move {counted(left, 'zombie')}."
        if bound:
            text += f" Those in your area ({mall.plan.areas[mall.player.space]}) go first."
        options = [SUGGESTED, *map(_button, legal)]
        pick = (yield from PICKS.ask(play, mall.active, "base.zombies", text, options)).value
    picks = (pick,) if pick else suggestion(mall, strides)
    mall.turn.spend(len(picks))
    _advance(mall, picks)
    _tell_steps(play, mall.active, picks, "base.zombies", ("base.zombies-bound",) if bound else ())


def _a_real_choice(picks: int, strides: list[Stride], legal: list[Stride]) -> bool:
    """There is none if every zombie must move, and each has one way to go."""
    if len(strides) <= picks:
        starts, ends = map(set, zip(*strides, strict=True))
        if len(strides) == len(starts) == len(ends):
            return False
    return len(legal) > 1 or picks != 1


def _herd(play: MallPlay) -> Steps[None]:
    """Each zombie player's one extra pick of the round."""
    mall, rule = play.state.mall, "base.zombie-players"
    for seat, player in enumerate(mall.players):
        if player.fate == "zombie" and not player.herded:
            options = [PASS, *map(_button, free(mall, wanted(mall)))]
            text = "Move one more zombie? You may do so once a round."
            if pick := (yield from PICKS.ask(play, seat, rule, text, options)).value:
                player.herded = True
                _advance(mall, (pick,))
                _tell_steps(play, seat, (pick,), rule)


@button
def _button(stride: Stride) -> Option[Stride | None]:
    start, to = map(name, stride)
    label = f"{start} {COMPASS[toward(*stride)]} to {to}"
    return Option(f"zombie:{start}:{to}", label, stride, ("Pick a zombie", f"Zombie at {start}"))


def _advance(mall: Mall, picks: tuple[Stride, ...]) -> None:
    turn = mall.turn
    for start, to in picks:
        shift(mall, start, to)
        turn.stepped += (to,)
        if start in turn.beaten:  # it comes on again, and must be fought afresh
            turn.beaten = tuple(each for each in turn.beaten if each != start)


@narration
def _tell_steps(
    play: MallPlay, seat: int, picks: tuple[Stride, ...], rule: str, also: tuple[str, ...] = ()
) -> None:
    which = "a zombie" if len(picks) == 1 else "zombies"
    text = f"{play.names[seat]} moves {which} to {listed(name(to) for _, to in picks)}."
    play.tell(rule, text, also=also, detail=Strides(picks), beat=0.8)
