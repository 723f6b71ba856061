"""Whose turn it is, its phase, and what has happened in it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from zombie_nb.kit.positions.values import Count, Named, OrNone, Several
from zombie_nb.kit.positions.words import Choice, Field, Word, require

from ..content.numbers import WAKES_ON_TURN, ZOMBIE_PLAYER_STEPS
from ..rules.phases.turns import HUMAN_PHASES, ZOMBIE_PHASES
from ..state import Mall, Stage, State
from . import hands
from .floor import Space

#: These come before round 1, and so are not on the table's strip.
_SETUP: dict[Stage, str] = {"cast": "Casting", "roles": "Roles", "draft": "Draft", "start": "Start"}
#: A zombie player's Move goes by the same name as a human's.
_PHASES: dict[Stage, str] = {**HUMAN_PHASES, "rise": ZOMBIE_PHASES["rise"], **_SETUP}
_NUMBERED = {id: f"{n}. {label}" for n, (id, label) in enumerate(HUMAN_PHASES.items(), start=1)}


def _under_way(mall: Mall, seat: int) -> bool:
    """Whether a seat's turn is past its first phase."""
    return seat == mall.active and mall.round > 0 and (mall.stage != "recover" or mall.turn.done)


def _turns_begun(mall: Mall, seat: int) -> int:
    """By a seat that has never been out of the game."""
    begun = seat < mall.active or _under_way(mall, seat) or mall.stage in ZOMBIE_PHASES
    return max(0, mall.round - (not begun))


def newly_out(mall: Mall, seat: int) -> int:
    """`knocked_out` for a seat whose missed turn is to come, or under way."""
    return WAKES_ON_TURN - _under_way(mall, seat)


@contextmanager
def _keeping_time(mall: Mall) -> Iterator[None]:
    """The players' counts of turns follow the clock, unless they have been set apart from it."""
    before = [(_turns_begun(mall, s), newly_out(mall, s)) for s in range(len(mall.players))]
    yield
    for seat, (turns, out) in enumerate(before):
        player = mall.players[seat]
        if player.turns == turns:
            player.turns = _turns_begun(mall, seat)
        if player.knocked_out == out:
            player.knocked_out = newly_out(mall, seat)


def set_phase(state: State, stage: Stage) -> None:
    mall, was, left = state.mall, state.mall.stage, state.mall.turn.left
    fits = mall.player.fate != "zombie" or stage in ("rise", "move")
    require(fits, "A zombie player's turn has only the phases Return and Move.")
    if mall.draw and stage != "draft":
        hands.put_back(state, *mall.draw.cards, *mall.draw.aside)
        mall.draw = None
    with _keeping_time(mall):
        if (stage in hands.UNDEALT) != (was in hands.UNDEALT):
            hands.recast(state, mall.plots, stage)
        if (stage in _SETUP) != (was in _SETUP):
            _cross_the_start(mall, started=stage not in _SETUP)
        mall.begin(stage)
    mall.fight, mall.turn.prey, mall.casting = None, None, 0
    if was not in ("move", "zombies", "shamble"):
        mall.turn.left = left  # it was set ahead of its phase


def _cross_the_start(mall: Mall, started: bool) -> None:
    """Whoever is not on the map is waiting to come in before round 1, and out of the game after."""
    mall.round = int(started)
    for player in mall.players:
        if started and player.fate == "human" and not player.at:
            player.fate, (player.bandages, player.adrenaline) = "killed", hands.fresh(player)
        elif not started:
            player.knocked_out = 0
            if player.fate != "human":
                player.fate, player.at, player.marker = "human", None, None
                player.bandages = player.adrenaline = 0


def suit_a_zombie_player(mall: Mall) -> None:
    """One who has only just turned still has a human's turn to finish."""
    just_turned = mall.stage == "recover" and mall.turn.done
    if mall.player.fate == "zombie" and mall.stage in HUMAN_PHASES and not just_turned:
        with _keeping_time(mall):
            mall.stage = "shamble" if mall.stage == "move" else "rise"
    if mall.stage == "shamble" and not mall.turn.rolled:
        mall.turn.left = ZOMBIE_PLAYER_STEPS


def suit_a_human(mall: Mall) -> None:
    """For when the turn has passed from a zombie player, or they have stopped being one."""
    if mall.player.fate != "zombie" and mall.stage in ZOMBIE_PHASES:
        with _keeping_time(mall):
            mall.begin("move" if mall.stage == "shamble" else "recover")
        mall.turn.prey = None


def _retime(mall: Mall, owner: object, field: str, value: object) -> None:
    with _keeping_time(mall):
        setattr(owner, field, value)


def whose_and_when(state: State, names: Sequence[str]) -> Iterator[Word]:
    mall = state.mall

    def pass_to(seat: int) -> None:
        _retime(mall, mall, "active", seat)
        suit_a_human(mall)

    turn = Choice("turn", dict(enumerate(names)), pass_to, value=mall.active)
    yield turn.first().choice_buttons("turn", "Whose turn")
    stage = "move" if mall.stage == "shamble" else mall.stage
    phase = Choice("phase", _PHASES, partial(set_phase, state), value=stage)
    yield phase.first().choice_buttons("phase", "Phase", only=_NUMBERED)

    def count_rounds(round: int) -> None:
        require(mall.round, f"{_PHASES[stage]} comes before round 1. Set a later phase first.")
        _retime(mall, mall, "round", round)

    yield Field("round", mall, change=count_rounds, kind=Count(1)).first()
    yield Field("moves left", mall.turn, kind=OrNone(Count(0, 99)), field="left").first()


def so_far(mall: Mall, names: Sequence[str]) -> Iterator[Word]:
    turn, spaces = mall.turn, Several(Space(mall))
    yield Field("has attacked", turn, field="attacked").first()
    yield Field("has shot", turn, field="shot").first()
    yield Field("spawns due", turn, field="spawns").first()
    end = partial(_retime, mall, turn, "done")
    yield Field("phase over", turn, change=end, field="done").first()
    yield Field("zombies moved", turn, kind=spaces, field="stepped")
    yield Field("beaten off", turn, kind=spaces, field="beaten")
    yield Field("prey", turn, kind=OrNone(Named(dict(enumerate(names)))))
