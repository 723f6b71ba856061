"""The ballot that the truck, the Chief's badge and the zombies' victim all share."""

from collections import Counter

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.prompts import Prompt, Refusal
from zombie_nb.engine.words import counted, listed
from zombie_nb.kit.actions import Menu, Offer, seats

from ..content.parts import KINDS, PLACES
from ..state import Mall, MallPlay, Purpose, State, Vote
from . import buttons, talk
from .details import SPOTS, Ballots

QUESTIONS: dict[Purpose, str] = {
    "truck": "Who searches the truck?",
    "chief": "Who will be Chief?",
    "victim": "Who loses a character to the zombies?",
}
BALLOT = Menu[State]()


def call_vote(mall: Mall, purpose: Purpose, location: int) -> Vote:
    mall.vote = Vote(purpose, location, [0] * len(mall.players))
    return mall.vote


def hold_vote(play: MallPlay, vote: Vote) -> Steps[tuple[int, ...]]:
    """The chosen seat; several after a second tie; none where everyone is hidden."""
    where = PLACES[vote.at]
    leaders = tuple(sorted({each.seat for each in play.state.mall.exposed(vote.at)}))
    if not leaders:
        text = f"Everyone in {where} is hidden, so nobody can be chosen."
        play.tell("card.hidden-details", text, also=("card.hidden",), detail=SPOTS[vote.at])
    elif len(leaders) == 1:
        text = f"Only {play.names[leaders[0]]} can be chosen in {where}, so there is no ballot."
        play.tell("vote.unopposed", text, detail=SPOTS[vote.at], beat=0.7)
    else:
        leaders = yield from _ballot(play, vote, leaders)
        if len(leaders) > 1:
            vote.revote = True
            tied = listed([play.names[seat] for seat in leaders])
            text = f"{tied} tie. Vote again, and this time outsiders vote too."
            play.tell("vote.revote", text, detail=SPOTS[vote.at])
            leaders = yield from _ballot(play, vote, leaders)
    return leaders


def weights(mall: Mall, vote: Vote) -> dict[int, int]:
    """How many votes each voter has, clockwise from the Chief."""
    inside: dict[int, int] = {}
    for each in mall.characters:
        if each.at == vote.at:
            votes = 0 if each.hidden else KINDS[each.kind].votes
            inside[each.seat] = inside.get(each.seat, 0) + votes
    voters = {}
    for seat in mall.clockwise():
        if votes := inside.get(seat, int(vote.revote)):
            voters[seat] = votes + vote.threats[seat]
    return voters


def _ballot(play: MallPlay, vote: Vote, candidates: tuple[int, ...]) -> Steps[tuple[int, ...]]:
    voters = weights(play.state.mall, vote)
    vote.candidates, vote.weights = candidates, voters
    named = yield from play.sealed([_paper(play, vote, seat) for seat in voters])
    vote.candidates, vote.weights = (), {}

    tally: dict[int, int] = {}
    for seat, choice in named.items():
        tally[choice] = tally.get(choice, 0) + voters[seat]
    _tell_count(play, vote, voters, named, tally)
    talk.judge_ballots(play, vote, named)
    most = max(tally.values())
    return tuple([seat for seat in candidates if tally.get(seat) == most])


def _paper(play: MallPlay, vote: Vote, seat: int) -> Prompt[int]:
    text = f"{QUESTIONS[vote.purpose]} You have {counted(vote.weights[seat], 'vote')}."
    if vote.revote:
        return BALLOT.prompt(play, seat, "vote.revote", f"A tie, so vote again. {text}")
    return BALLOT.prompt(play, seat, "vote.ballot", text)


@BALLOT.action("vote", seats, among=lambda play, seat: play.state.mall.open_vote.candidates)
def naming(play: MallPlay, seat: int, named: int) -> Offer:
    mall, vote, name = play.state.mall, play.state.mall.open_vote, play.names[named]
    if named in vote.candidates:
        return buttons.vote(vote.purpose, named, name)
    if mall.exposed(vote.at, named):
        return Refusal("vote.revote", f"{name} was not in the tie.")
    if any(each.seat == named for each in mall.inside(vote.at)):
        return Refusal("card.hidden", f"{name} is hidden, and cannot be chosen.")
    return Refusal("vote.ballot", f"{name} has nobody in {PLACES[vote.at]}.")


BALLOT.forbid("pass", "vote.unopposed", "You may not abstain.")


@narration
def _tell_count(
    play: MallPlay, vote: Vote, voters: dict[int, int], named: dict[int, int], tally: dict[int, int]
) -> None:
    names = play.names
    counts = "; ".join(
        f"{votes} {buttons.WAYS[vote.purpose]} {names[choice]} (from "
        f"{listed(names[seat] for seat in named if named[seat] == choice)})"
        for choice, votes in Counter(tally).most_common()
    )
    silent = any(each.seat not in voters for each in play.state.mall.inside(vote.at))
    play.tell(
        "vote.revote" if vote.revote else "vote.ballot",
        f"Votes: {counts}.",
        also=("vote.weight", "vote.hidden-outsider") if silent else ("vote.weight",),
        detail=Ballots(vote.at, tuple((seat, named[seat], voters[seat]) for seat in named)),
        beat=2.2,
    )
