"""Claims and offers: what can be said, and how it is held against the speaker later."""

from collections.abc import Iterator
from functools import cache

from zombie_nb.engine.prompts import Option
from zombie_nb.engine.words import listed, sentence, spelled

from ..content.parts import ARRIVAL_DICE, LOCATIONS
from ..state import Mall, MallPlay, Remark, Vote
from ..view import View
from .details import Betrayal, Said

CLAIMS_A_ROUND = 2
_HOW_MANY = ("none are", "one is", *(f"{spelled(n)} are" for n in range(2, ARRIVAL_DICE + 1)))


def remarks(view: View) -> list[Option[Remark]]:
    if view.seat is None or not view.talk:
        return []
    if view.mall.stage == "destinations":
        return list(_claims(view.mall, view.seat))
    if (vote := view.mall.vote) and view.seat in vote.weights:
        return list(_offers(view.mall, vote, view.seat, view.names))
    return []


def pledge(mall: Mall, seat: int) -> int | None:
    """The seat that this one has said it will name in the open ballot."""
    return next((r.about for r in mall.players[seat].said if r.kind in ("offer", "deal")), None)


def bribers(mall: Mall, seat: int) -> list[int]:
    """Those who have promised this seat the gift from the truck."""
    return [s for s, player in enumerate(mall.players) if Remark("bribe", seat) in player.said]


def _claims(mall: Mall, seat: int) -> Iterator[Option[Remark]]:
    made = [each.about for each in mall.players[seat].said if each.kind == "claim"]
    if len(made) == CLAIMS_A_ROUND:
        return
    for location in mall.open_locations():
        for zombies in range(ARRIVAL_DICE + 1) if location not in made else ():
            yield _claim(location, zombies)


@cache
def _claim(location: int, zombies: int) -> Option[Remark]:
    coming = sentence(f"{_HOW_MANY[zombies]} coming")
    return Option(
        f"claim:{location}:{zombies}",
        f"{coming} to {LOCATIONS[location]}",
        Remark("claim", location, zombies),
        path=(f"About {LOCATIONS[location]}",),
        short=coming,
    )


def _offers(mall: Mall, vote: Vote, seat: int, names: tuple[str, ...]) -> Iterator[Option[Remark]]:
    said = mall.players[seat].said
    others = [voter for voter in vote.weights if voter != seat]
    asked = {pledge(mall, voter) for voter in others} | set(bribers(mall, seat))
    possible = []
    if pledge(mall, seat) is None:
        for candidate in vote.candidates:
            answers = candidate in asked and candidate != seat
            possible.append(Remark("deal" if answers else "offer", candidate))
            if answers and Remark("no-deal", candidate) not in said:
                possible.append(Remark("no-deal", candidate))
    bribed = any(each.kind == "bribe" for each in said)
    if vote.purpose == "truck" and seat in vote.candidates and not bribed:
        possible += [Remark("bribe", voter) for voter in others if not mall.players[voter].out]
    for remark in possible:
        yield Option(f"{remark.kind}:{remark.about}", wording(mall, remark, names, seat), remark)


def wording(mall: Mall, remark: Remark, names: tuple[str, ...], speaker: int) -> str:
    if remark.kind == "claim":
        return _claim(remark.about, remark.zombies).label
    if remark.kind == "bribe":
        return f"{names[remark.about]}, vote for me and the gift is yours"
    way = "against" if mall.vote and mall.vote.purpose == "victim" else "for"
    target = f"{way} {'me' if remark.about == speaker else names[remark.about]}"
    if remark.kind == "offer":
        return f"Vote {target}" if remark.about == speaker else f"Vote with me {target}"
    return f"Deal, I'll vote {target}" if remark.kind == "deal" else f"No, I won't vote {target}"


def say(play: MallPlay, seat: int, remark: Remark) -> None:
    mall = play.state.mall
    mall.players[seat].said.append(remark)
    words = wording(mall, remark, play.names, seat)
    text = f"{play.names[seat]}: “{words}.”"
    play.tell("vote.talk", text, also=("talk.word",), detail=Said(seat, words), beat=1.2)


def judge_claims(play: MallPlay, dice: tuple[int, ...]) -> None:
    for seat, player in enumerate(play.state.mall.players):
        if not player.said:
            continue
        claims, player.said = player.said, []
        false = [claim.about for claim in claims if dice.count(claim.about) != claim.zombies]
        if false:
            _broke(
                play, seat, f"did not tell the truth about {listed(LOCATIONS[n] for n in false)}"
            )
        else:
            _kept(play, seat, "told the truth about the dice")


def judge_ballots(play: MallPlay, vote: Vote, named: dict[int, int]) -> None:
    mall = play.state.mall
    pledges = {seat: pledge(mall, seat) for seat in named if mall.players[seat].said}
    for seat, choice in named.items():
        player = mall.players[seat]
        if vote.purpose == "victim" and choice != seat:
            mall.players[choice].grudges.append(seat)
        if not player.said:
            continue
        # A gift is owed only to a voter who did their part.
        player.said = [r for r in player.said if r.kind == "bribe" and named.get(r.about) == seat]
        if pledges[seat] is None:
            continue
        allies = [other for other in pledges if other != seat and pledges[other] == pledges[seat]]
        if choice != pledges[seat]:
            _broke(play, seat, "did not vote as promised", *allies)
        elif allies:
            player.kept += 1


def judge_gift(play: MallPlay, searcher: int, given_to: int | None) -> None:
    for bribe in play.state.mall.players[searcher].said:
        promised = f"the gift that was promised to {play.names[bribe.about]}"
        if bribe.about == given_to:
            _kept(play, searcher, f"handed over {promised}")
        elif given_to is not None:
            _broke(play, searcher, f"held back {promised}", bribe.about)


def forget(mall: Mall) -> None:
    """Drop what can no longer be proved true or false."""
    for player in mall.players:
        player.said = []


def _kept(play: MallPlay, seat: int, deed: str) -> None:
    play.state.mall.players[seat].kept += 1
    play.tell("talk.word", f"{play.names[seat]} {deed}.", beat=0.7)


def _broke(play: MallPlay, seat: int, deed: str, *wronged: int) -> None:
    players = play.state.mall.players
    players[seat].broken += 1
    for other in wronged:
        players[other].grudges.append(seat)
    play.tell("talk.word", f"{play.names[seat]} {deed}!", detail=Betrayal(seat), beat=1.2)
