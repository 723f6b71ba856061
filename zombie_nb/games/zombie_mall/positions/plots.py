"""The scenarios in play: who has which role, and how each has ended."""

from collections.abc import Iterator, Sequence
from typing import Any, get_args

from zombie_nb.kit.positions.values import Named, Parts, Several, Text
from zombie_nb.kit.positions.words import Choice, Field, Setting, Word, require

from ..content.cards import title_of
from ..content.parts import SCENARIOS
from ..rules.scenarios import abandoned
from ..state import Mall, Outcome, Plot, State
from . import hands

_OUTCOMES = {outcome: outcome for outcome in get_args(Outcome)}


def words(state: State, names: Sequence[str]) -> Iterator[Word]:
    mall, seats = state.mall, Named(dict(enumerate(names)))
    for plot in mall.plots:
        yield from _plot(state, plot, seats)
    if choices := hands.choices(mall):
        faces = (Named({card: title_of(card) for card in role.faces}) for _, role in choices)

        def pick(cards: Sequence[str]) -> None:
            hands.recast(state, mall.plots, mall.stage, cards)

        yield Setting("role cards", Parts(*faces), hands.picks(mall), pick).first()
    if mall.stage == "cast":
        titles = Named({n: SCENARIOS[plot.id].title for n, plot in enumerate(mall.plots)})
        yield Field("casting", mall, kind=titles).first()


def _plot(state: State, plot: Plot, seats: Named) -> Iterator[Word]:
    mall, title = state.mall, SCENARIOS[plot.id].title

    def changed(**fields: Any) -> tuple[Plot, ...]:
        return tuple(plot._replace(**fields) if each is plot else each for each in mall.plots)

    def change(**fields: Any) -> None:
        mall.plots = changed(**fields)

    def cast(chosen: tuple[int, ...]) -> None:
        require(len(set(chosen)) == len(chosen), f"Each role in {title} needs its own player.")
        hands.recast(state, changed(seats=chosen), mall.stage)

    def end(outcome: Outcome) -> None:
        change(outcome=outcome, winners=(), verdict=f"{title} is {outcome}." * (outcome != "open"))

    if plot.seats:
        yield Setting("roles", Parts(*[seats] * len(plot.seats)), plot.seats, cast, title).first()
    yield Choice("outcome", _OUTCOMES, end, title, value=plot.outcome)
    yield Setting("winners", Several(seats), plot.winners, lambda won: change(winners=won), title)
    yield Setting("verdict", Text(), plot.verdict, lambda text: change(verdict=text), title)


def require_open_ones_winnable(mall: Mall) -> None:
    """A scenario is settled as a player leaves, so nothing would ever settle one without them."""
    for plot in mall.plots:
        if plot.outcome != "open":
            continue
        scenario = SCENARIOS[plot.id]
        needed = [(s, r) for s, r in zip(plot.seats, scenario.roles, strict=True) if not r.spare]
        inside = any(mall.players[seat].playing for seat, _ in needed)
        for seat, role in needed:
            player = mall.players[seat]
            got_out = scenario.escapes and player.fate == "escaped" and inside
            relieved = scenario.chase and plot not in abandoned(mall, seat)
            text = f"{scenario.title} needs its {role.title} to be a human in the mall."
            require(player.playing or got_out or relieved, f"{text} Put that player down.")
