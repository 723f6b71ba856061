"""What hangs on a choice, for "What if?", and what a position leads to, for the guide."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from zombie_nb.engine.onward import Stop
from zombie_nb.engine.prompts import Option, Prompt
from zombie_nb.engine.words import listed
from zombie_nb.probability.forecasts import Concern, Sequel, Stakes

from ..rules.objectives import OBJECTIVES
from ..rules.phases.harm import fatal
from ..state import Human, Mall, State
from ..view import PHASES, View

End: TypeAlias = Stop[State, View]
Test: TypeAlias = Callable[[End], bool]

#: With a wider margin, a human is hardly ever eaten within a turn.
_IN_DANGER = 3
#: Where a card is left matters only to whoever comes for it later.
_NOTHING_NEAR = ("collect.drop", "eaten.courtyard")


def stakes(view: View, prompt: Prompt[Any]) -> Stakes | None:
    mall = view.mall
    if mall.stage not in PHASES or prompt.chance or prompt.rule in _NOTHING_NEAR:
        return None
    if prompt.seat != mall.zombie_seat:
        return _for_a_human(mall, prompt)
    return _for_a_deal(view) if mall.stage == "deal" else _for_the_horde(mall)


def _for_a_human(mall: Mall, prompt: Prompt[Any]) -> Stakes:
    mine = [human for human in mall.humans if human.seat == prompt.seat]
    moving = mall.stage == "moves" and mall.active.seat == prompt.seat
    if moving and prompt.rule == "turn.moves":
        mine = [mall.active]
    if any(human.margin <= _IN_DANGER for human in mine):
        harm = Concern("Eaten alive", _eaten(mine))
    else:
        harm = Concern("More wounds", _wounded(mine))
    if moving and (mall.last_turns or _task_in_reach(mall)):
        other = Concern("Objective advances", _advances(mall, [mall.active]), welcome=True)
    elif moving:
        other = Concern("A noise", _noise)
    else:
        other = Concern("Barricade hit", _barricade_hit)
    distinct = _without_drops if prompt.rule == "turn.moves" else _spread_out
    return Stakes("This turn", _turn_ends(mall.turns_taken), (harm, other), distinct)


def _for_the_horde(mall: Mall) -> Stakes:
    """Where a zombie goes tells only once a human has had to deal with it."""
    if any(human.margin <= _IN_DANGER for human in mall.humans):
        harm = Concern("A human eaten", _eaten(mall.humans), welcome=True)
    else:
        harm = Concern("A human wounded", _wounded(mall.humans), welcome=True)
    concerns = harm, Concern("Barricade hit", _barricade_hit, welcome=True)
    until = _turn_ends(mall.turns_taken + 1)
    return Stakes("By the end of the next turn", until, concerns, _spread_out)


def _for_a_deal(view: View) -> Stakes:
    turn = view.mall.turns_taken + len(view.mall.humans)

    def answered(end: End) -> bool:
        mall = end.view().mall
        return mall.turns_taken == turn and mall.stage == "deal"

    def noise(end: End) -> bool:
        mall = end.view().mall
        return mall.turns_taken == turn and mall.search is not None and mall.search.noise

    concerns = (
        Concern("A noise", noise, welcome=True),
        Concern("Barricade hit", _barricade_hit, welcome=True),
    )
    return Stakes(f"By the end of {view.name(view.mall.active)}'s next turn", answered, concerns)


def _task_in_reach(mall: Mall) -> bool:
    human = mall.active
    far, moves = mall.plan.distance[human.room], mall.turn.left + mall.turn.overkill
    return any(
        task.needs == "move" or far[task.room] <= moves
        for quest in mall.quests_of(human)
        if not quest.done
        for task in OBJECTIVES[quest.objective].tasks(mall, quest, human)
    )


def _without_drops(options: Sequence[Option[Any]]) -> list[Option[Any]]:
    kept = [option for option in options if option.value.kind != "drop"]
    # A long move can reach more rooms than there are rows, so plain moves come last.
    return sorted(kept or options, key=lambda option: option.path == ("Move",))


def _spread_out(options: Sequence[Option[Any]]) -> list[Option[Any]]:
    """One from each store, before a second from any."""
    seen, ranks = Counter[tuple[str, ...]](), {}
    for option in options:
        seen[option.path] += 1
        ranks[option.id] = seen[option.path]
    return sorted(options, key=lambda option: ranks[option.id])


def _turn_ends(turn: int) -> Test:
    return lambda end: end.view().mall.turns_taken > turn


def _eaten(humans: Sequence[Human]) -> Test:
    def eaten(end: End) -> bool:
        # With no survivor to step in, the game ends and the markers stay as they met.
        now = end.view().mall.humans
        return any(now[h.number].role != h.role or fatal(now[h.number]) for h in humans)

    return eaten


def _wounded(humans: Sequence[Human]) -> Test:
    def wounded(end: End) -> bool:
        now = end.view().mall.humans
        return any(now[h.number].wounds > h.wounds for h in humans) or _eaten(humans)(end)

    return wounded


def _advances(mall: Mall, humans: Sequence[Human]) -> Test:
    """Progress counts, and so does picking up a token that will make some."""

    def marks(mall: Mall) -> Iterator[int]:
        for human in humans:
            for quest in mall.quests_of(human):
                yield from (quest.progress, len(quest.carried(human)))

    before = list(marks(mall))
    return lambda end: any(a < b for a, b in zip(before, marks(end.view().mall), strict=True))


def _noise(end: End) -> bool:
    """A match that someone keeps quiet is told under the same rule, with nothing to show."""
    return any(event.rule == "noise.check" and event.detail for event in end.happened)


def _barricade_hit(end: End) -> bool:
    return any("spawn.barricade" in event.also for event in end.happened)


def sequel(view: View) -> Sequel:
    mall = view.mall
    if mall.stage not in PHASES:
        return Sequel(
            "After setting up",
            lambda end: end.view().mall.stage in PHASES,
            lambda end: "The first turn begins",
        )
    advances = _advances(mall, [mall.active])

    def news(end: End) -> Iterator[str]:
        """The gravest first."""
        if eaten := [view.name(human) for human in mall.humans if _eaten([human])(end)]:
            yield f"{listed(eaten)} {'are' if eaten[1:] else 'is'} eaten"
        if any(event.rule in ("spawn.barricade", "competitive.breach") for event in end.happened):
            yield "the barricade falls"
        elif _barricade_hit(end):
            yield "the barricade is hit"
        if advances(end):
            yield "an objective advances"
        hurt = [view.name(human) for human in mall.humans if _wounded([human])(end)]
        if hurt and not eaten:
            yield f"{listed(hurt)} {'are' if hurt[1:] else 'is'} wounded"
        if _noise(end):
            yield "there is a noise"

    def says(end: End) -> str:
        if not end.result:
            text = listed(list(news(end))[:2]) or "no harm is done"
            return text if text.startswith(view.names) else text[0].upper() + text[1:]
        if end.result.ending != "objectives":
            return "The zombies win"
        return f"{view.names[end.result.winners[0]]} wins" if mall.competitive else "The humans win"

    return Sequel("This turn", _turn_ends(mall.turns_taken), says)
