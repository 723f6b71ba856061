"""The ballot that the truck, the Chief's badge and the zombies' victim all share."""

from collections import Counter

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import counted, listed

from . import talk
from .details import Ballots, Spot
from .parts import KINDS, LOCATIONS
from .state import Mall, MallPlay, Purpose, Vote

QUESTIONS: dict[Purpose, str] = {
    "truck": "Who searches the truck?",
    "chief": "Who will be Chief?",
    "victim": "Who loses a character to the zombies?",
}


def call_vote(mall: Mall, purpose: Purpose, location: int) -> Vote:
    mall.vote = Vote(purpose, location, [0] * len(mall.players))
    return mall.vote


def hold_vote(play: MallPlay, vote: Vote) -> Steps[tuple[int, ...]]:
    """The chosen seat; several after a second tie; none where everyone is hidden."""
    where = LOCATIONS[vote.at]
    leaders = tuple(sorted({each.seat for each in play.state.mall.exposed(vote.at)}))
    if not leaders:
        text = f"Everyone in {where} is hidden, so nobody can be chosen."
        play.tell("card.hidden-details", text, also=("card.hidden",), detail=Spot(vote.at))
    elif len(leaders) == 1:
        text = f"Only {play.names[leaders[0]]} can be chosen in {where}, so there is no ballot."
        play.tell("vote.unopposed", text, detail=Spot(vote.at), beat=0.7)
    else:
        leaders = yield from _ballot(play, vote, leaders)
        if len(leaders) > 1:
            vote.revote = True
            tied = listed(play.names[seat] for seat in leaders)
            text = f"{tied} tie. Vote again, and this time outsiders vote too."
            play.tell("vote.revote", text, detail=Spot(vote.at))
            leaders = yield from _ballot(play, vote, leaders)
    return leaders


def weights(mall: Mall, vote: Vote) -> dict[int, int]:
    """How many votes each voter has, clockwise from the Chief."""
    inside, voters = mall.inside(vote.at), {}
    for seat in mall.clockwise():
        own = [each for each in inside if each.seat == seat]
        votes = sum(KINDS[each.kind].votes for each in own if not each.hidden)
        if vote.revote and not own:
            votes = 1
        if votes:
            voters[seat] = votes + vote.threats[seat]
    return voters


def _ballot(play: MallPlay, vote: Vote, candidates: tuple[int, ...]) -> Steps[tuple[int, ...]]:
    mall, names = play.state.mall, play.names
    rule = "vote.revote" if vote.revote else "vote.ballot"
    voters = weights(mall, vote)
    vote.candidates, vote.weights = candidates, voters
    way = "against" if vote.purpose == "victim" else "for"
    options = tuple(
        Option(f"vote:{each}", f"Vote {way} {names[each]}", each) for each in candidates
    )
    question = f"{'A tie, so vote again. ' if vote.revote else ''}{QUESTIONS[vote.purpose]}"
    named = yield from play.sealed(
        Prompt(seat, rule, f"{question} You have {counted(votes, 'vote')}.", options)
        for seat, votes in voters.items()
    )
    vote.candidates, vote.weights = (), {}

    tally: Counter[int] = Counter()
    for seat, choice in named.items():
        tally[choice] += voters[seat]
    counts = "; ".join(
        f"{votes} {way} {names[choice]} (from "
        f"{listed(names[seat] for seat in named if named[seat] == choice)})"
        for choice, votes in tally.most_common()
    )
    silent = any(each.seat not in voters for each in mall.inside(vote.at))
    play.tell(
        rule,
        f"Votes: {counts}.",
        also=("vote.weight", "vote.hidden-outsider") if silent else ("vote.weight",),
        detail=Ballots(vote.at, tuple((seat, named[seat], voters[seat]) for seat in named)),
        beat=2.2,
    )
    talk.judge_ballots(play, vote, named)
    return tuple(seat for seat in candidates if tally[seat] == max(tally.values()))
