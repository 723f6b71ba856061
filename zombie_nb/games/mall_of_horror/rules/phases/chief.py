"""Phase B: elect the Chief."""

from zombie_nb.engine.play import Steps

from ...content.parts import HQ, SUBJECTS
from ...state import MallPlay
from ..cards import lap_of_cards
from ..details import SPOTS
from ..votes import call_vote, hold_vote


def elect(play: MallPlay) -> Steps[None]:
    mall, here = play.state.mall, SPOTS[HQ]
    stays = f"{play.names[mall.chief]} keeps the badge, but is not elected."
    if HQ in mall.closed:
        play.tell("chief.vote", f"{SUBJECTS[HQ]} is condemned. {stays}", detail=here)
    elif not mall.inside(HQ):
        play.tell("chief.empty", f"{SUBJECTS[HQ]} is empty. {stays}", detail=here)
    else:
        vote = call_vote(mall, "chief", HQ)
        stakes = f"{SUBJECTS[HQ]} votes for a Chief, who will see the dice."
        play.tell("chief.vote", stakes, detail=here, beat=0.7)
        yield from lap_of_cards(play, vote, "vote.cards", stakes)
        chosen = yield from hold_vote(play, vote)
        mall.vote = None
        if len(chosen) == 1:
            again = ("chief.empty",) if chosen[0] == mall.chief else ()
            mall.chief, mall.elected = chosen[0], True
            text = f"{play.names[mall.chief]} is elected Chief{' again' if again else ''}."
            play.tell("chief.vote", text, also=again, detail=here)
        else:
            play.tell("chief.vote", f"{'A second tie. ' if chosen else ''}{stays}", detail=here)
    mall.begin("approach")
