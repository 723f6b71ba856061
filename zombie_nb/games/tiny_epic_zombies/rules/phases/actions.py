"""All that a human may do in their turn, each with its check and what it does.

After each move a human may kill one zombie, then use the room and its tokens, then collect.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option, Refusal
from zombie_nb.kit.actions import Menu, Offer, ids

from ...content.parts import ABILITIES, DESIGNS, POWERS, Power, by_design
from ...content.plan import CENTRE, ROOM_NUMBERS, FloorPlan
from ...state import COLLECT, KILL, NOTHING, USE, Human, Mall, State, TinyPlay, who
from .. import hooks
from ..objectives import OBJECTIVES, TASK_TARGETS, TASK_VERBS, next_step, ready_tasks
from ..objectives.base import quest_of
from . import choices, fighting, rooms
from .choices import Act, Choice

TURN = Menu[State]()

_OVERRUN = Refusal("spawn.overrun", "You are overrun. Move out before you do anything else.")
_MOVE_FIRST = Refusal("turn.moves", "You must move before you can do that.")
_TOO_LATE = Refusal("turn.moves", "Too late: after a move you kill, then use, then collect.")
_NOT_CLEAR = Refusal("room.clear", "Kill every zombie in this store first.")
_ONE_KILL = Refusal("turn.moves", "You have had your kill for this move.")
_NO_SUPPLIES = Refusal("room.deliver", "Bring a supply token to the Courtyard's centre room.")
_NO_MOVES = Refusal("turn.moves", "You have made all your moves. End the turn.")
_MOVES_LEFT = Refusal("turn.moves", "You must make all your moves, even if only to and fro.")


def options(play: TinyPlay, seat: int) -> list[Choice]:
    listed = TURN.options(play, seat)
    if ways := [option for option in listed if option.value.kind in {"shoot", "go"}]:
        first = listed.index(ways[0])
        listed[first : first + len(ways)] = choices.attacks_first(play.state.mall, ways)
    return listed


def _active(play: TinyPlay) -> tuple[Mall, Human]:
    mall = play.state.mall
    return mall, mall.humans[mall.playing]


def _overrun(play: TinyPlay, seat: int) -> Refusal | None:
    mall = play.state.mall
    return _OVERRUN if mall.humans[mall.playing].room in mall.zombies else None


def _out_of_order(mall: Mall, step: int) -> Refusal | None:
    if mall.turn.next == NOTHING:
        return _MOVE_FIRST
    return _TOO_LATE if mall.turn.next > step else None


def _cannot_use(play: TinyPlay, seat: int) -> Refusal | None:
    mall, human = _active(play)
    refusal = _overrun(play, seat) or _out_of_order(mall, USE)
    return refusal or (None if mall.clear(human.store) else _NOT_CLEAR)


def _blame(rule: str) -> Refusal:
    return Refusal(rule, f"{POWERS[rule].name}: {POWERS[rule].text}")


# Using the room and its tokens


def _tasks_at_hand(play: TinyPlay, seat: int) -> Iterator[tuple[str, str, str]]:
    mall, human = _active(play)
    for quest in mall.quests_of(human):
        if OBJECTIVES[quest.objective].at_hand(mall, quest, human):
            for task in ready_tasks(mall, quest, human):
                yield quest.objective, task.verb, task.which


@TURN.action(
    "objective",
    lambda play: ids(play.state.mall.objectives),
    ids(TASK_VERBS),
    ids(TASK_TARGETS),
    optional=True,
    when=_overrun,
    among=_tasks_at_hand,
)
def work(play: TinyPlay, seat: int, objective: str, verb: str, which: str) -> Offer:
    mall, human = _active(play)
    quest = quest_of(mall, human, objective)
    for task in ready_tasks(mall, quest, human):
        if (task.verb, task.which) == (verb, which):
            return choices.work(quest, task, human.room)
    return _cannot_use(play, seat) or Refusal(quest.side.rule, next_step(mall, quest))


@work.does
def _work(play: TinyPlay, seat: int, act: Act) -> Steps[None]:
    mall, human = _active(play)
    assert act.task
    if act.task.needs == "move":
        mall.turn.spend_move()
        mall.turn.begin_move(NOTHING)
    else:
        mall.turn.go_on_to(USE)
    mall.turn.worked += (f"{act.what}:{act.task.verb}",)
    return OBJECTIVES[act.what].work(play, quest_of(mall, human, act.what), human, act.task)


@TURN.action("deliver", when=_overrun)
def deliver(play: TinyPlay, seat: int) -> Offer:
    human = play.state.mall.active
    if human.room != CENTRE or not human.supplies:
        return _NO_SUPPLIES
    act, note = Act("deliver", CENTRE), "Repair the barricade, and draw a supply card."
    return _cannot_use(play, seat) or Option("deliver", "Deliver the supplies", act, note=note)


@deliver.does
def _deliver(play: TinyPlay, seat: int, act: Act) -> Steps[None]:
    mall, human = _active(play)
    mall.turn.go_on_to(USE)
    return rooms.deliver_supplies(play, human)


def _abilities_here(play: TinyPlay, seat: int) -> list[str]:
    mall, human = _active(play)
    return rooms.abilities_in(mall, human.room)


@TURN.action("use", ids(ABILITIES), when=_cannot_use, among=_abilities_here)
def use(play: TinyPlay, seat: int, ability: str) -> Offer:
    mall, human = _active(play)
    if refusal := rooms.unusable(mall, human, ability):
        return refusal
    return choices.use(ability, human.room)


@use.does
def _use(play: TinyPlay, seat: int, act: Act) -> Steps[None]:
    mall, human = _active(play)
    power = ABILITIES[act.what]
    mall.turn.go_on_to(USE)
    mall.turn.used += (rooms.use_of(act.what, human.room),)
    yield from hooks.EFFECT.perform(power.rule, play, human, human.room)
    if power.kind == "stopping":
        mall.turn.over = True
        play.tell("room.stopping", f"{power.name} ends {who(play, human)}'s turn.", beat=0.5)


# Collecting


def _cannot_collect(mall: Mall, human: Human) -> Refusal | None:
    refusal = _out_of_order(mall, COLLECT)
    return refusal or (None if rooms.may_collect(mall, human)[0] else _NOT_CLEAR)


def _cards_here(play: TinyPlay, seat: int) -> Iterable[str]:
    mall, human = _active(play)
    if not mall.cards_at(human.store) or _cannot_collect(mall, human):
        return ()
    return rooms.collectable(mall, human)


@TURN.action("take", ids(DESIGNS), when=_overrun, among=_cards_here)
def take(play: TinyPlay, seat: int, design: str) -> Offer:
    mall, human = _active(play)
    name, cards = DESIGNS[design].name, rooms.collectable(mall, human)
    if design not in by_design(mall.cards_at(human.store)):
        return Refusal("collect.cards", f"To collect {name}, be in the store where it lies.")
    if design not in cards:
        return Refusal("collect.once", f"You just dropped the {name}. Move first.")
    old = rooms.replaced_by(human, cards[design])
    option = choices.take(cards[design], old, human.room, one_of_many=len(cards) > 2)
    return _cannot_collect(mall, human) or option


@take.does
def _take(play: TinyPlay, seat: int, act: Act) -> Steps[None]:
    mall, human = _active(play)
    mall.turn.go_on_to(COLLECT)
    return rooms.collect(play, human, act.what)


# Shooting


def _cannot_kill(play: TinyPlay, seat: int) -> Refusal | None:
    mall, human = _active(play)
    if refusal := _overrun(play, seat) or _out_of_order(mall, KILL):
        return refusal
    allowed, limits = fighting.shots_allowed(mall, human)
    if limits and not allowed:
        return _blame(limits[-1])
    return _ONE_KILL if mall.turn.shots >= allowed else None


def _zombies_in_range(play: TinyPlay, seat: int) -> list[int]:
    mall, human = _active(play)
    return [room for room in fighting.in_range(mall, human)[0] if room in mall.zombies]


@TURN.action("shoot", ROOM_NUMBERS, when=_cannot_kill, among=_zombies_in_range)
def shoot(play: TinyPlay, seat: int, room: int) -> Offer:
    mall, human = _active(play)
    if room not in mall.zombies:
        return Refusal("kill.ranged", "There is no zombie there to shoot.")
    in_range, blocks = fighting.in_range(mall, human)
    if room not in in_range:
        if room in mall.plan.adjacent[human.room]:
            return _blame(blocks[0])
        return Refusal("kill.ranged", f"{mall.plan.names[room]} is out of range.")
    cost = fighting.shot_cost(mall, human, room)
    if cost > human.ammo:
        return Refusal("kill.ranged", "You haven't the ammo for that shot.")
    return choices.shot(room, mall.plan.names[room], cost)


@shoot.does
def _shoot(play: TinyPlay, seat: int, act: Act) -> Steps[None]:
    return fighting.shoot(play, play.state.mall.active, act.room)


# Moving


def _cannot_move(play: TinyPlay, seat: int) -> Refusal | None:
    return None if play.state.mall.turn.can_move else _NO_MOVES


def _way_to(mall: Mall, plan: FloorPlan, room: int) -> str | Refusal:
    """The rule by which a move can go to a room, or the one by which it cannot."""
    human = mall.humans[mall.playing]
    if room in plan.adjacent[human.room]:
        return "move.adjacent"
    if rule := fighting.reach(mall, human).get(room):
        return rule
    if room == human.room:
        return Refusal("move.adjacent", "You are already there. A move must go to another room.")
    if room in plan.exits[human.room]:
        return _blame(hooks.PASSAGE.apply(mall, human, plan.exits[human.room], human.room)[1][0])
    text = f"{plan.names[room]} shares no wall with {plan.names[human.room]}."
    return Refusal("move.adjacent", text)


def _rooms_in_reach(play: TinyPlay, seat: int) -> Iterable[int]:
    return fighting.reach(*_active(play))


@TURN.action("go", ROOM_NUMBERS, when=_cannot_move, among=_rooms_in_reach)
def go(play: TinyPlay, seat: int, room: int) -> Offer:
    mall = play.state.mall
    plan = mall.plan
    if isinstance(way := _way_to(mall, plan, room), Refusal):
        return way
    if room in mall.zombies:
        return choices.attack(room, plan.names[room], way)
    return choices.move(room, plan.names[room], way)


def _ways_in(play: TinyPlay, seat: int) -> Iterator[tuple[int, str]]:
    mall, human = _active(play)
    for design in by_design(human.cards):
        if hooks.ENTRY.serves(DESIGNS[design].rule):
            yield from ((room, design) for room in fighting.reach(mall, human))


@TURN.action("go", ROOM_NUMBERS, ids(DESIGNS), when=_cannot_move, among=_ways_in)
def burst_in(play: TinyPlay, seat: int, room: int, design: str) -> Offer:
    """A move with a card that takes the place of the melee."""
    mall, human = _active(play)
    way, power = _way_to(mall, mall.plan, room), DESIGNS[design]
    if isinstance(way, Refusal):
        return way
    if design not in by_design(human.cards):
        return _not_carried(power)
    if not hooks.ENTRY.allows(power.rule, mall, human, room):
        return _no_use(power.rule)
    return choices.attack(room, mall.plan.names[room], way, power.rule)


@go.does
@burst_in.does
def _go(play: TinyPlay, seat: int, act: Act) -> Steps[None]:
    return fighting.move(play, play.state.mall.active, act.room, act.what, act.entry)


@TURN.action("end")
def end(play: TinyPlay, seat: int) -> Offer:
    mall, human = _active(play)
    return _MOVES_LEFT if mall.turn.moves else choices.end(human.room)


@end.does
def _end(play: TinyPlay, seat: int, act: Act) -> None:
    play.state.mall.turn.over = True


# The cards that a human carries


def _not_carried(power: Power) -> Refusal:
    return Refusal("collect.cards", f"You don't carry the {power.name}.")


@cache
def _no_use(rule: str) -> Refusal:
    power = POWERS[rule]
    return Refusal(power.rule, f"The {power.name} can't be used like that now. {power.text}")


def _cards_carried(play: TinyPlay, seat: int) -> Iterable[str]:
    return by_design(play.state.mall.active.cards)


@TURN.action("play", ids(DESIGNS), among=_cards_carried)
def play_card(play: TinyPlay, seat: int, design: str) -> Offer:
    mall, human = _active(play)
    power = DESIGNS[design]
    travels = mall.turn.can_move and hooks.TRAVEL.allows(power.rule, mall, human, human.room)
    if not travels and (refusal := _overrun(play, seat)):
        return refusal
    if design not in by_design(human.cards):
        return _not_carried(power)
    if not travels and not hooks.EFFECT.allows(power.rule, mall, human, human.room):
        return _no_use(power.rule)
    act = Act("travel" if travels else "play", human.room, power.rule)
    return Option(f"play:{design}", f"Use {power.name}", act, note=power.text)


@play_card.does
def _play_card(play: TinyPlay, seat: int, act: Act) -> Steps[None]:
    mall, human = _active(play)
    rooms.spend(mall, human, act.what)
    hook = hooks.TRAVEL if act.kind == "travel" else hooks.EFFECT
    return hook.perform(act.what, play, human, act.room)


@TURN.action("drop", ids(DESIGNS), when=_overrun, among=_cards_carried)
def drop(play: TinyPlay, seat: int, design: str) -> Offer:
    human = play.state.mall.active
    if card := by_design(human.cards).get(design):
        return choices.drop(card, human.room)
    return _not_carried(DESIGNS[design])


@drop.does
def _drop(play: TinyPlay, seat: int, act: Act) -> Steps[None]:
    return rooms.drop(play, play.state.mall.active, act.what)
