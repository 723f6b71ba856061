"""Moving, and killing zombies on the way."""

from zombie_nb.engine.play import Steps, narration
from zombie_nb.engine.words import counted

from ...content.parts import DIE, FACE_WOUNDS, POWERS, SHOT_AMMO
from ...content.plan import Reach
from ...state import KILL, Human, Mall, TinyPlay, who
from .. import hooks
from ..details import Killed, Moved
from .harm import check_track


def exits(mall: Mall, human: Human, room: int) -> Reach:
    """Where one plain move leads from a room."""
    plan = mall.plan
    if room in plan.passages:
        return hooks.PASSAGE.value(mall, human, plan.exits[room], room)
    return plan.exits[room]


def reach(mall: Mall, human: Human) -> Reach:
    return hooks.REACH.value(mall, human, exits(mall, human, human.room), human.room)


def move(play: TinyPlay, human: Human, room: int, rule: str, entry: str = "") -> Steps[None]:
    """Make one of the turn's moves, or the free one that an Overkill gave."""
    turn = play.state.mall.turn
    if turn.overkill:
        return enter(play, human, room, (rule, "kill.overkill"), entry)
    turn.spend_move()
    return enter(play, human, room, (rule, "turn.moves"), entry)


def enter(
    play: TinyPlay, human: Human, room: int, rules: tuple[str, ...], entry: str = ""
) -> Steps[None]:
    mall, start = play.state.mall, human.room
    yield from hooks.LEAVING.fire(play, human, room)
    human.room = room
    mall.turn.begin_move(KILL)
    _tell_move(play, human, start, rules)
    if entry:
        yield from hooks.ENTRY.perform(entry, play, human, room)
    elif room in mall.zombies:
        yield from melee(play, human)


@narration
def _tell_move(play: TinyPlay, human: Human, start: int, rules: tuple[str, ...]) -> None:
    how = f" ({POWERS[rules[0]].name})" if rules[0] in POWERS else ""
    if rules[0] == "room.passage":
        how, rules = " by the secret passage", (*rules, "room.passage-open", "ability.passage")
    verb = "charges on" if "kill.overkill" in rules else "moves"
    text = f"{who(play, human)} {verb} to {play.state.mall.plan.names[human.room]}{how}."
    detail = Moved(human.number, start, human.room)
    play.tell(rules[0], text, also=rules[1:], detail=detail, beat=0.3)


def strike(play: TinyPlay, human: Human) -> Steps[str]:
    """Kill the zombie in the human's room and take what the die gives. Returns its face."""
    mall, room, name = play.state.mall, human.room, who(play, human)
    rolled = yield from play.roll(DIE, "kill.melee", human.seat, f"Roll {name}'s melee die.")
    face, changed = hooks.MELEE_FACE.apply(mall, human, rolled, room)
    wounds, more = hooks.MELEE_WOUNDS.apply(mall, human, FACE_WOUNDS[face], room)
    mall.zombies.remove(room)
    human.wounds += wounds
    _tell_kill(play, human, rolled, face, wounds, [*changed, *more])
    return face


@narration
def _tell_kill(
    play: TinyPlay, human: Human, rolled: str, face: str, wounds: int, causes: list[str]
) -> None:
    room, name = human.room, who(play, human)
    cost = f", and takes {counted(wounds, 'wound')}" if wounds else ", unhurt"
    cost = " with an Overkill" if face == "overkill" else cost
    why = "".join(f" ({POWERS[rule].name})" for rule in causes if rule in POWERS)
    text = f"{name} kills the zombie{cost}{why}."
    detail = Killed((room,), face=rolled, wounds=wounds)
    play.tell("kill.melee", text, also=("kill.supply", *causes), detail=detail)


def melee(play: TinyPlay, human: Human) -> Steps[None]:
    turn = play.state.mall.turn
    face = yield from strike(play, human)
    turn.melee, turn.overkill = True, face == "overkill"
    if turn.overkill:
        yield from hooks.OVERKILL.fire(play, human, human.room)
    yield from check_track(play, human)


def shots_allowed(mall: Mall, human: Human) -> tuple[int, tuple[str, ...]]:
    return hooks.SHOTS.apply(mall, human, 0 if mall.turn.melee else 1, human.room)


def in_range(mall: Mall, human: Human) -> tuple[Reach, tuple[str, ...]]:
    return hooks.RANGE.apply(mall, human, mall.plan.sights[human.room], human.room)


def shot_cost(mall: Mall, human: Human, room: int) -> int:
    return hooks.SHOT_COST.value(mall, human, SHOT_AMMO, room)


def shoot(play: TinyPlay, human: Human, room: int, rule: str = "") -> Steps[None]:
    mall, turn, role = play.state.mall, play.state.mall.turn, human.role
    cost, causes = hooks.SHOT_COST.apply(mall, human, SHOT_AMMO, room)
    causes += (rule or in_range(mall, human)[0][room],)
    if turn.melee or turn.shots:
        causes += shots_allowed(mall, human)[1]
    mall.zombies.remove(room)
    human.ammo -= cost
    turn.fire()
    _tell_shot(play, human, room, cost, causes)
    yield from check_track(play, human)
    if human.role == role:
        yield from hooks.SHOT_FIRED.fire(play, human, room)


@narration
def _tell_shot(play: TinyPlay, human: Human, room: int, cost: int, causes: tuple[str, ...]) -> None:
    place = play.state.mall.plan.names[room]
    text = f"{who(play, human)} shoots the zombie in {place}, for {cost or 'no'} ammo."
    also = tuple(each for each in dict.fromkeys((*causes, "kill.supply")) if each != "kill.ranged")
    play.tell("kill.ranged", text, also=also, detail=Killed((room,), human.room))
