"""How each scenario is won and lost. The other rules call in when something happens."""

from collections.abc import Mapping

from zombie_nb.engine.play import Steps
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.grid.squares import Square

from ..content.numbers import (
    ARRESTS_ON,
    BLAST_NEEDS,
    D10,
    GANGSTER_KILL_PRIZE,
    LAWN_TURN_PRIZE,
    MOTHER_PRIZE,
    OUTLIVING_PRIZE,
    POLICE_KILL_PRIZE,
    PRIZE,
    TETHER,
)
from ..content.parts import SCENARIOS
from ..state import Mall, MallPlay, Outcome, Plot
from .combat import take_off_the_map
from .details import Rolled


def rivals(mall: Mall, seat: int, scenario: str = "") -> list[int]:
    """Those on the other side of a seat's chases, or of one of them."""
    return [
        other
        for plot in mall.parts_of(seat)
        if scenario in ("", plot.id)
        for other in plot.side(seat not in plot.side(hunted=True))
    ]


def tethers(mall: Mall, seat: int) -> list[tuple[Plot, int]]:
    """Each player on the map within whose range a seat must end its turn."""
    found = []
    for plot in mall.plots:
        for role, anchor in SCENARIOS[plot.id].tethers if plot.outcome == "open" else ():
            held, holder = plot.seats[role], plot.seats[anchor]
            if held == seat and mall.players[seat].playing and mall.players[holder].at:
                found.append((plot, holder))
    return found


def party(mall: Mall, seat: int) -> list[int]:
    """The others in those of a seat's scenarios that set a range."""
    tethered = (plot for plot in mall.parts_of(seat) if SCENARIOS[plot.id].tethers)
    return [other for plot in tethered for other in plot.seats if other != seat]


def strayed(mall: Mall, seat: int, at: Square, slack: int = 0) -> tuple[Plot, int] | None:
    """A range that a seat would be outside, even after `slack` more steps back."""
    for plot, anchor in tethers(mall, seat):
        if mall.plan.steps(mall.players[anchor].space)[at] > TETHER + slack:
            return plot, anchor
    return None


def duties(mall: Mall, seat: int) -> list[Plot]:
    """A seat's scenarios that can only be won inside the mall."""
    return [p for p in mall.parts_of(seat) if not SCENARIOS[p.id].escapes and p.id != "lawn"]


def abandoned(mall: Mall, seat: int) -> list[Plot]:
    """The scenarios that would be lost if a seat escaped."""
    return [plot for plot in duties(mall, seat) if not _relieved(mall, plot, seat)]


def _relieved(mall: Mall, plot: Plot, seat: int) -> bool:
    """Whether a scenario can do without a seat: it is spare, or its side has somebody else."""
    side = plot.side(hunted=seat in plot.side(hunted=True))
    others = (mall.players[each] for each in side if each != seat)
    return _spare(plot, seat) or (SCENARIOS[plot.id].chase and any(o.playing for o in others))


def _spare(plot: Plot, seat: int) -> bool:
    role = plot.role_of(seat)
    return bool(role and role.spare)


def after_turn(play: MallPlay) -> Steps[None]:
    """The active player's turn has ended with them on the map."""
    mall, seat = play.state.mall, play.state.mall.active
    who, at = play.names[seat], mall.player.space
    while stray := strayed(mall, seat, at):
        why = f"{who} ends a turn more than {TETHER} spaces from {play.names[stray[1]]}"
        _lose(play, stray[0], why)
    for plot in mall.parts_of(seat):
        if plot not in mall.plots or not mall.player.at:
            continue  # an arrest has just settled it
        if SCENARIOS[plot.id].chase:
            yield from _arrest(play, plot)
        elif plot.id == "amber-alert":
            if all(mall.players[each].at == at for each in plot.seats) and not mall.beside(at):
                _win(play, plot, "the kid, the mother and Santa meet", dict.fromkeys(plot.seats, 0))
        elif plot.id == "lawn":
            mall.player.gain(points=LAWN_TURN_PRIZE)
            play.tell(
                "scenario.lawn", f"{who} lasts a turn, and scores {LAWN_TURN_PRIZE}.", beat=0.5
            )


def _arrest(play: MallPlay, plot: Plot) -> Steps[None]:
    mall, rule = play.state.mall, SCENARIOS[plot.id].rule
    (fugitive,), police = plot.side(hunted=True), plot.side(hunted=False)
    humans, who = mall.humans(), play.names[fugitive]
    if humans.get(fugitive) != mall.player.at:
        return
    there = [
        s for s in police if humans.get(s) == mall.player.at and not mall.players[s].knocked_out
    ]
    if not there or mall.active not in (fugitive, *there):
        return
    if len(there) == 1:
        officer = play.names[there[0]]
        die = yield from play.roll(D10, rule, there[0], "Roll a d10 for the arrest.")
        caught = die >= ARRESTS_ON
        result = f"{who} is caught" if caught else f"{who} slips free"
        shown = Rolled(
            f"{officer} needs {ARRESTS_ON} to arrest", D10.size, die, result, success=caught
        )
        play.tell(rule, f"{officer} rolls {die} for the arrest: {result}.", detail=shown, beat=1.5)
        if not caught:
            return
    take_off_the_map(mall, fugitive)
    mall.players[fugitive].fate = "arrested"
    _win(play, plot, f"{who} is arrested", dict.fromkeys(police, PRIZE))
    after_leaving(play, fugitive)


def after_birth(play: MallPlay, mother: int) -> None:
    mall = play.state.mall
    plot = mall.part_in("push", mother)
    if plot and plot.seats[0] == mother:
        coach = plot.seats[1]
        prizes = {mother: MOTHER_PRIZE, coach: PRIZE if mall.active == coach else 0}
        _win(play, plot, f"{play.names[mother]} has the baby", prizes)


def mission(mall: Mall, seat: int, card: str) -> Plot | None:
    """A seat's Broken Arrow, if it hangs on this card's weapon."""
    return mall.part_in("broken-arrow", seat) if card == "terrorist" else None


def after_blast(play: MallPlay, seat: int, card: str, kills: int) -> None:
    if plot := mission(play.state.mall, seat, card):
        why = f"the bomb kills {counted(kills, 'zombie')}"
        if kills >= BLAST_NEEDS:
            _win(play, plot, why, {seat: PRIZE})
        else:
            _lose(play, plot, why)


def after_losing_weapon(play: MallPlay, seat: int, card: str) -> None:
    if plot := mission(play.state.mall, seat, card):
        _lose(play, plot, "the bomb is lost")


def after_kill(play: MallPlay, killer: int, victim: int) -> None:
    """One side of the Long Arm has killed the other."""
    plot = play.state.mall.part_in("long-arm", killer)
    assert plot, "only the Long Arm's fights kill"
    prize = GANGSTER_KILL_PRIZE if killer in plot.side(hunted=True) else POLICE_KILL_PRIZE
    _win(play, plot, f"{play.names[killer]} kills {play.names[victim]}", {killer: prize})
    after_leaving(play, victim)


def after_leaving(play: MallPlay, seat: int) -> None:
    """A player has escaped, or is out for good."""
    mall, who = play.state.mall, play.names[seat]
    escaped = mall.players[seat].fate == "escaped"
    for plot in mall.parts_of(seat):
        if plot.id == "lawn":
            lasted = counted(mall.players[seat].turns, "turn")
            _settle(play, plot, "over", f"is over after {lasted}.")
        elif escaped and SCENARIOS[plot.id].escapes:
            needed = [each for each in plot.seats if not _relieved(mall, plot, each)]
            if all(mall.players[each].fate == "escaped" for each in needed):
                why = f"{listed(play.names[each] for each in needed)} got out"
                _win(play, plot, why, dict.fromkeys(plot.seats, PRIZE))
        elif not escaped and SCENARIOS[plot.id].chase and seat in plot.side(hunted=False):
            _outlive(play, plot, seat)
        elif not _relieved(mall, plot, seat):
            _lose(play, plot, f"{who} {'has left the mall' if escaped else 'is out for good'}")
    if mall.has("escape") and not any(player.playing for player in mall.players):
        _close_escape(play, "nobody got out")


def _outlive(play: MallPlay, plot: Plot, officer: int) -> None:
    mall, (fugitive,) = play.state.mall, plot.side(hunted=True)
    who = play.names[fugitive]
    if plot.id == "manhunt" and mall.players[officer].fate != "arrested":
        mall.players[fugitive].gain(points=PRIZE)
        text = f"{who} scores {PRIZE} for outliving {play.names[officer]}."
        play.tell("scenario.manhunt-details", text)
    if not any(mall.players[each].playing for each in plot.side(hunted=False)):
        prize = OUTLIVING_PRIZE if plot.id == "long-arm" else 0
        _win(play, plot, f"{who} outlives the police", {fugitive: prize})


def run_out_of_time(play: MallPlay) -> None:
    for plot in play.state.mall.plots:
        if plot.outcome != "open":
            continue
        if plot.id == "escape":
            _close_escape(play, "time ran out")
        elif plot.id == "lawn":
            _settle(play, plot, "over", "is over: time ran out.")
        else:
            _lose(play, plot, "time ran out")


def _close_escape(play: MallPlay, why_lost: str) -> None:
    mall = play.state.mall
    plot = next(each for each in mall.plots if each.id == "escape")
    if out := [seat for seat, player in enumerate(mall.players) if player.fate == "escaped"]:
        _win(play, plot, f"{listed(play.names[s] for s in out)} got out", dict.fromkeys(out, 0))
    else:
        _settle(play, plot, "lost", f"is lost: {why_lost}.")


def _win(play: MallPlay, plot: Plot, why: str, prizes: Mapping[int, int]) -> None:
    players = play.state.mall.players
    turncoats = [s for s in prizes if players[s].fate == "zombie" and _spare(plot, s)]
    prizes = {seat: points for seat, points in prizes.items() if seat not in turncoats}
    for seat, points in prizes.items():
        players[seat].gain(points=points)
    paid = "".join(f" {play.names[s]} scores {points}." for s, points in prizes.items() if points)
    _settle(play, plot, "won", f"is won: {why}.", tuple(prizes), paid)


def _lose(play: MallPlay, plot: Plot, why: str) -> None:
    _settle(play, plot, "lost", f"is lost: {why}.")


def _settle(
    play: MallPlay,
    plot: Plot,
    outcome: Outcome,
    news: str,
    winners: tuple[int, ...] = (),
    paid: str = "",
) -> None:
    mall, scenario = play.state.mall, SCENARIOS[plot.id]
    verdict = f"{scenario.title} {news}"
    settled = Plot(plot.id, plot.seats, outcome, winners, verdict)
    mall.plots = tuple(settled if each.id == plot.id else each for each in mall.plots)
    also = ("scenario.lost",) if outcome == "lost" and plot.seats else ()
    play.tell(scenario.rule, verdict + paid, also=also, beat=2)
