"""The order of phases and turns, phase 7, and the end of the game."""

from typing import NoReturn

from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import counted, listed

from ...state import Mall, MallPlay, Stage, Turn
from .. import labour, scenarios
from ..scoring import settle_points

HUMAN_PHASES: dict[Stage, str] = {
    "recover": "Recover",
    "left-over": "Combat",
    "spawn": "Spawn",
    "move": "Move",
    "loot": "Loot",
    "zombies": "Zombies",
    "end": "End",
}
ZOMBIE_PHASES: dict[Stage, str] = {"rise": "Return", "shamble": "Move"}
_HAVE_TURNS = {False: ("human", "bitten"), True: ("zombie",)}
_NEXT = dict(zip(HUMAN_PHASES, list(HUMAN_PHASES)[1:], strict=False))


def phase_is_over(mall: Mall) -> bool:
    if mall.turn.done:
        return mall.stage in _NEXT
    return not mall.players[mall.active].at and mall.stage in _NEXT and mall.stage != "recover"


def next_phase(mall: Mall) -> None:
    mall.begin(_NEXT[mall.stage] if mall.players[mall.active].at else "end")


def end_turn(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    if mall.player.at:
        yield from labour.deliver(play)
        yield from scenarios.after_turn(play)
    next_turn(play)


def next_turn(play: MallPlay) -> None:
    """The humans go in seat order, and then the zombie players."""
    end_if_settled(play)
    mall = play.state.mall
    if later := _turn_after(mall, mall.stage in ZOMBIE_PHASES, mall.active):
        _begin_turn(mall, *later)
    elif mall.round < play.setup.options["rounds"]:
        begin_round(mall)
    else:
        play.tell("base.round-limit", f"Time is up, after {counted(mall.round, 'round')}.")
        scenarios.run_out_of_time(play)
        _end(play, "round-limit")


def begin_round(mall: Mall) -> None:
    mall.round += 1
    for player in mall.players:
        player.herded = False
    first = _turn_after(mall, False, -1)
    assert first, "a game with nobody left has ended"
    _begin_turn(mall, *first)


def _turn_after(mall: Mall, zombie: bool, seat: int) -> tuple[bool, int] | None:
    """The round's next turn: whether it is a zombie player's, and whose."""
    for later in range(seat + 1, len(mall.players)):
        if mall.players[later].fate in _HAVE_TURNS[zombie]:
            return zombie, later
    return None if zombie else _turn_after(mall, True, -1)


def _begin_turn(mall: Mall, zombie: bool, seat: int) -> None:
    mall.active, mall.turn = seat, Turn()
    mall.begin("rise" if zombie else "recover")


def end_if_settled(play: MallPlay) -> None:
    for plot in play.state.mall.plots:
        if plot.outcome == "open":
            return
    _end(play, "")


def _end(play: MallPlay, ending: str) -> NoReturn:
    mall = play.state.mall
    settle_points(play)
    # Beside Escape, the other scenarios only pay points.
    deciding = [plot for plot in mall.plots if plot.id == "escape"] or mall.plots
    winners = sorted(
        {seat for plot in deciding for seat in plot.winners},
        key=lambda seat: (-mall.players[seat].points, seat),
    )
    reason = " ".join(plot.verdict for plot in deciding)
    zombies = [seat for seat, player in enumerate(mall.players) if player.fate == "zombie"]
    if winners:
        scores = (f"{play.names[s]} ({counted(mall.players[s].points, 'point')})" for s in winners)
        reason += f" {listed(scores)} {'win' if len(winners) > 1 else 'wins'}."
        ending = ending or ("escaped" if mall.has("escape") else "scenario-won")
    elif all(plot.outcome == "over" for plot in deciding):
        ending = ending or "last-stand"
    elif zombies and not any(player.fate == "escaped" for player in mall.players):
        winners, ending = zombies, ending or "zombies-win"
        verdict = f"The zombies win: {listed(play.names[seat] for seat in zombies)}."
        play.tell("base.zombie-turn", verdict)
        reason += f" {verdict}"
    play.end(winners, ending or ("no-escape" if mall.has("escape") else "scenario-lost"), reason)
