"""The end of a round, and of the game."""

from typing import NoReturn

from zombie_nb.engine.words import counted, listed

from ...content.parts import LOT, PLACES, seats_on_helicopter
from ...state import MallPlay
from .attack import clear_the_lot


def end_round(play: MallPlay) -> None:
    mall = play.state.mall
    clear_the_lot(play)
    for seat in mall.lap():
        if not mall.alive(seat):
            mall.players[seat].out = mall.players[seat].revenant = True
            play.tell(
                "end.eliminated", f"{play.names[seat]} has nobody left, and is out.", beat=1.5
            )
    for character in mall.characters:
        character.hidden = False
    mall.elected = False

    alive = mall.alive()
    places = {each.at for each in alive}
    if not alive:
        reason = "The helicopter finds nobody alive. Nobody wins."
        play.tell("end.shared", reason, also=("end.helicopter",))
        play.end((), "no-survivors", reason)
    if len(alive) <= seats_on_helicopter(len(mall.players)):
        _rescue(play, "few-left", f"The helicopter lands for {counted(len(alive), 'survivor')}.")
    if len(places) == 1 and LOT not in places:
        _rescue(play, "together", f"Everyone is in {PLACES[min(places)]}: the helicopter lands.")

    if mall.players[mall.chief].out:
        mall.chief = mall.lap()[0]
        text = f"The Chief's badge passes to {play.names[mall.chief]}."
        play.tell("chief.eliminated", text, also=("chief.empty",))
    mall.round += 1
    mall.begin("truck")


def _rescue(play: MallPlay, ending: str, why: str) -> NoReturn:
    mall, hands = play.state.mall, play.state.hands
    play.tell("end.helicopter", why, beat=2)
    best = max(mall.points(seat) for seat in mall.lap())
    leaders = [seat for seat in sorted(mall.lap()) if mall.points(seat) == best]
    winners = [s for s in leaders if len(hands[s]) == max(len(hands[each]) for each in leaders)]
    names, points = listed(play.names[seat] for seat in winners), counted(best, "point")
    if len(winners) > 1:
        rule, verdict = "end.shared", f"{names} share the win, with {points} and as many cards."
    elif len(leaders) > 1:
        rule, verdict = "end.score", f"{names} wins with {points}, and more unplayed cards."
    else:
        rule, verdict = "end.score", f"{names} wins with {points}."
    play.tell(rule, verdict)
    play.end(winners, ending, f"{why} {verdict}")
