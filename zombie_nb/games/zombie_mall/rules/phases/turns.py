"""The order of turns, phase 7, and the end of the game."""

from zombie_nb.engine.events import Result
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


def end_turn(play: MallPlay) -> Steps[None]:
    mall = play.state.mall
    if mall.player.at:
        yield from labour.deliver(play)
        yield from scenarios.after_turn(play)
    next_turn(play)


def next_turn(play: MallPlay) -> None:
    end_if_settled(play)
    mall = play.state.mall
    if waiting := _still_to_go(mall):
        _begin_turn(mall, waiting[0])
    elif mall.round < play.setup.options["rounds"]:
        begin_round(mall)
        if mall.round == mall.help_comes:
            play.tell("base.escape", "Help is here! Anyone can escape by an entrance.", beat=2)
    else:
        play.tell("base.round-limit", f"Time is up, after {counted(mall.round, 'round')}.")
        scenarios.run_out_of_time(play)
        result = _result(play)
        play.end(result.winners, "round-limit", result.reason)


def _still_to_go(mall: Mall) -> list[int]:
    """The humans go in seat order, and then the zombie players."""
    if mall.stage in ZOMBIE_PHASES:
        return [seat for seat in _zombies(mall) if seat > mall.active]
    return [seat for seat in _humans(mall) if seat > mall.active] or _zombies(mall)


def _humans(mall: Mall) -> list[int]:
    return [seat for seat, player in enumerate(mall.players) if player.playing]


def _zombies(mall: Mall) -> list[int]:
    return [seat for seat, player in enumerate(mall.players) if player.fate == "zombie"]


def begin_round(mall: Mall) -> None:
    mall.round += 1
    for player in mall.players:
        player.herded = False
    _begin_turn(mall, (_humans(mall) or _zombies(mall))[0])


def _begin_turn(mall: Mall, seat: int) -> None:
    mall.active, mall.turn = seat, Turn()
    mall.begin("recover" if mall.player.playing else "rise")


def end_if_settled(play: MallPlay) -> None:
    for plot in play.state.mall.plots:
        if plot.outcome == "open":
            return
    result = _result(play)
    play.end(result.winners, result.ending, result.reason)


def _result(play: MallPlay) -> Result:
    """Pay the final points, and say who has won."""
    mall, escape = play.state.mall, play.state.mall.has("escape")
    settle_points(play)
    # Beside Escape, the other scenarios only pay points.
    deciding = [plot for plot in mall.plots if plot.id == "escape"] or mall.plots
    reason = " ".join(plot.verdict for plot in deciding)
    winners = sorted(
        {seat for plot in deciding for seat in plot.winners},
        key=lambda seat: (-mall.players[seat].points, seat),
    )
    if winners:
        scores = (f"{play.names[s]} ({counted(mall.players[s].points, 'point')})" for s in winners)
        reason += f" {listed(scores)} {'win' if len(winners) > 1 else 'wins'}."
        return Result(tuple(winners), "escaped" if escape else "scenario-won", reason)
    if all(plot.outcome == "over" for plot in deciding):
        return Result((), "last-stand", reason)
    if (zombies := _zombies(mall)) and all(player.fate != "escaped" for player in mall.players):
        verdict = f"The zombies win: {listed(play.names[seat] for seat in zombies)}."
        play.tell("base.zombie-turn", verdict)
        return Result(tuple(zombies), "zombies-win", f"{reason} {verdict}")
    return Result((), "no-escape" if escape else "scenario-lost", reason)
