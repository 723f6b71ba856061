"""The panels: the goal, the active player, the dice and a key; or the cards to choose from."""

from collections.abc import Callable, Sequence
from functools import cache

from zombie_nb.drawing import tokens
from zombie_nb.drawing.art import die, emblem
from zombie_nb.drawing.palette import LIT, MIST, OURS, SLATE
from zombie_nb.drawing.shapes import Art, Group, Rect, Shape
from zombie_nb.engine.words import counted, sentence
from zombie_nb.kit.box import Card, Moment
from zombie_nb.kit.grid.squares import COMPASS, Square
from zombie_nb.kit.panels.parts import (
    Chance,
    Columns,
    Heading,
    Headline,
    Icon,
    Line,
    Panel,
    Part,
    Row,
    Space,
    Stack,
    Track,
    face_up,
    tally,
)

from ..content.cards import BLAST, LOOT
from ..content.numbers import BLAST_NEEDS, CLUTTER_COST, FIGHT_DIE, MOVE_DIE, TOKEN_COST, WINS_ON
from ..content.parts import RULES, SCENARIOS
from ..content.plan import name
from ..odds.fights import Roll, clash_odds, next_roll, shot_roll
from ..rules import pvp
from ..rules.details import Bonuses, Clash, Found, Rolled, Spawned, itemised, total
from ..rules.hands import character
from ..rules.phases.actions import Action, in_blast
from ..state import Fight, Mall, Plot
from ..view import ZOMBIE_AIM, View
from . import drafting, icons, roles, scenery
from .dice import shape_of
from .livery import WALKWAY
from .reach import mark

#: What the guide calls the active player's panel.
PLAYER = "player"
_OURS = Panel((Line("The base game is our reconstruction.", OURS),), centred=True, fill="")


def panels(moment: Moment[View]) -> tuple[Panel, ...]:
    view = moment.view
    if view.mall.stage == "cast":
        return *roles.panels(moment), goal(view), _OURS
    if view.mall.stage in ("roles", "draft"):
        rules = () if moment.riddle else (drafting.RULES,)
        return *drafting.panels(moment), goal(view), player(view), *rules, _OURS
    return tuple(filter(None, (goal(view), player(view), stage(moment), key(), _OURS)))


@cache
def key() -> Panel:
    floor = Rect(-18, -18, 36, 36, WALKWAY, radius=3)
    marks: list[tuple[Art, str]] = [
        ((Group(mark(0), scale=1.6),), "In reach"),
        ((Group(mark(1), scale=2),), "Adrenaline"),
        ((Group(icons.BAG, scale=0.8),), f"Loot costs {TOKEN_COST}"),
        (scenery.CLUTTER, f"Clutter costs {CLUTTER_COST}"),
        ((Group(mark(0, fight=True), scale=1.6),), "A fight"),
        (scenery.PLANTER, "Blocked"),
    ]
    rows = tuple(Row((Icon((floor, *art), 24), Line(label, MIST))) for art, label in marks)
    return Panel((Columns((Stack(rows[::2]), Stack(rows[1::2]))),), fill="")


def goal(view: View) -> Panel:
    """The active player's foremost scenario in full, and the others in a line."""
    mall = view.mall
    unsettled = [plot for plot in mall.plots if plot.outcome == "open"]
    plot = (mall.parts_of(mall.active) or unsettled or mall.plots)[0]
    if mall.stage == "cast":
        plot = mall.plots[mall.casting]
    scenario = SCENARIOS[plot.id]
    aim = scenario.goal
    if mall.player.fate == "zombie":
        aim = f"{view.names[mall.active]}: {ZOMBIE_AIM}"
    elif mall.stage != "cast" and (role := plot.role_of(mall.active)):
        aim = f"{view.names[mall.active]}: {role.aim}"
    parts: list[Part] = [Heading(scenario.title, LIT), Line(plot.verdict or aim)]
    if not plot.verdict and (progress := _progress(view, plot)):
        parts.append(Line(progress, LIT))
    if others := [each for each in mall.plots if each is not plot]:
        states = [f"{SCENARIOS[each.id].title} ({each.outcome})" for each in others]
        if len(others) > 2:
            won, still = (sum(p.outcome == state for p in others) for state in ("won", "open"))
            states = [f"{len(others)} more: {won} won, {still} open"]
        parts.append(Line(f"Also {', '.join(states)}", MIST))
    rule = RULES[scenario.rule]
    return Panel(tuple(parts), rule.text, source=rule.source)


def _progress(view: View, plot: Plot) -> str:
    mall, humans = view.mall, view.mall.humans()
    here = [humans[seat] for seat in plot.seats if seat in humans]
    if SCENARIOS[plot.id].escapes and mall.wait:
        return f"Hold out until round {mall.help_comes}"
    if SCENARIOS[plot.id].escapes:
        return f"The radio is at {name(mall.radio)}" if mall.radio else "Help is called: get out!"
    if plot.id == "broken-arrow" and here:
        caught = len(in_blast(mall, here[0], BLAST))
        return f"In the blast: {caught} of {BLAST_NEEDS}"
    if plot.id == "push":
        mother = mall.players[plot.seats[0]]
        return "Labour has begun" if mother.baby else f"The mother's turn {mother.turns or 1}"
    if len(here) == len(plot.seats) > 1:
        gap = max(mall.plan.steps(one)[other] for one in here for other in here)
        if SCENARIOS[plot.id].chase:
            gap = min(mall.plan.steps(here[-1])[officer] for officer in here[:-1])
        return f"{counted(gap, 'step')} apart"
    return ""


def player(view: View) -> Panel:
    mall, active = view.mall, view.mall.player
    left: tuple[Part, ...] = ()
    if mall.turn.left is not None and not mall.turn.done and active.at:
        what = "to pick" if mall.stage == "zombies" else "to move"
        left = (Heading(f"{mall.turn.left} {what}", LIT),)
    title = Row(_named(mall.active, view.names[mall.active]), left)
    who = (Line(f"The {character(active.cards)}", MIST),) if active.cards else ()
    if not active.playing or not active.at:
        return Panel((title, *who), name=PLAYER)
    bandages = tally(icons.BANDAGE, active.bandages, active.allotment, "bandages")
    adrenaline = tally(icons.BOLT, active.adrenaline, active.most_adrenaline, "adrenaline")
    return Panel((title, *who, Row((bandages,), (adrenaline,))), name=PLAYER)


def _named(seat: int, title: str) -> tuple[Part, ...]:
    return Icon((emblem(0, 0, seat, 36),), 17), Heading(title)


def stage(moment: Moment[View]) -> Panel | None:
    """The odds of what is being weighed up, or else what has just been rolled or drawn."""
    if not moment.riddle and (odds := _odds(moment)):
        return odds
    view, detail = moment.view, moment.event and moment.event.detail
    walking = moment.decision and moment.decision.rule == "base.move" and view.mall.player.mobile
    # The result of a fight or a shot stays up until the next step.
    if walking and not isinstance(detail, Clash) and not getattr(detail, "line", None):
        return _surroundings(view.mall, detail)
    match detail:
        case Clash() as clash:
            return _clash(view, clash)
        case Rolled(purpose, sides, face, result, bonuses):
            rolled = _die(shape_of(sides), face, 48)
            sums = f"{itemised(bonuses)}, making {face + total(bonuses)}" if bonuses else ""
            outcome = Headline(sentence(result), LIT)
            return Panel((Heading(purpose), rolled, Line(sums, MIST), outcome), centred=True)
        case Spawned(_, facing, face, distance, at):
            way = Stack((_die(icons.d4, facing + 1, 48), Line(COMPASS[facing])), centred=True)
            far = Stack((_die(icons.d10, face, 48), Line(f"distance {distance}")), centred=True)
            outcome = Headline(f"It lands at {name(at)}", LIT)
            return Panel((Heading("A zombie spawns"), Columns((way, far)), outcome), centred=True)
        case Found(id):
            found = LOOT[id]
            return face_up(
                Card(found.title, found.text, found.source, icons.loot_art(id)), found.kind
            )
    if (
        view.mall.active in view.mall.humans()
        and not moment.riddle
        and (nearest := _nearest(view.mall))
    ):
        return Panel((Heading("Nearest"), *nearest))
    return None


def _die(draw: Callable[[float, float, int, float], Shape], face: int, size: float) -> Icon:
    return Icon((draw(0, 0, face, 36),), size, str(face))


def _odds(moment: Moment[View]) -> Panel | None:
    view, mall = moment.view, moment.view.mall
    for option in moment.options.values():
        value, chosen = option.value, moment.picked and option.path == moment.picked
        if isinstance(value, Fight) and (chosen or not moment.picked):
            return _fight("Fight", value.zombie, next_roll(mall, value), _rerolls(mall, value.seat))
        if isinstance(value, Action) and chosen and value.verb == "shoot":
            return _fight("Shoot", value.at, shot_roll(mall, option), "A miss is harmless")
        if isinstance(value, Action) and chosen and value.verb == "attack":
            return _clash(view, pvp.clash_of(mall, mall.active, value.seat))
        if isinstance(value, Clash):
            return _clash(view, value)
    return None


def _surroundings(mall: Mall, detail: object) -> Panel:
    """While walking: the points left, and how far it is to the nearest of each thing."""
    left: Part = Headline(sentence(counted(mall.turn.left or 0, "movement point")), LIT)
    if isinstance(detail, Rolled) and detail.sides == MOVE_DIE.size:
        left = Row((_die(die, detail.die, 38), left))
    tip = Line("Choose a lit space to walk there, or your own to stop.", MIST)
    return Panel((left, *_nearest(mall), tip), centred=True)


def _nearest(mall: Mall) -> list[Row]:
    things: list[tuple[Art, str, Sequence[Square]]] = [
        (icons.RADIO, "The radio", [mall.radio] if mall.radio else []),
        (scenery.ENTRANCE, "Way out", mall.plan.entrances if mall.called else ()),
        (icons.BAG, "Loot", sorted(mall.tokens)),
        ((tokens.zombie(0, 0, 40),), "Zombie", mall.undead()),
    ]
    away, rows = mall.plan.steps(mall.player.space), []
    for art, what, spaces in things:
        if spaces:
            at = min(spaces, key=away.__getitem__)
            steps = Line(counted(away[at], "step") if away[at] else "here", MIST)
            rows.append(Row((Icon(art, 25), Line(f"{what}, {name(at)}")), (steps,)))
    return rows


def _rerolls(mall: Mall, seat: int) -> str:
    return sentence(f"{counted(mall.players[seat].bandages, 'bandage')} to roll again")


def _fight(verb: str, zombie: Square, roll: Roll, after: str) -> Panel:
    faces = (
        Space(str(face), LIT, SLATE, True) if face in roll.winning else Space(str(face))
        for face in FIGHT_DIE.faces
    )
    parts = (
        Heading(f"{verb} the zombie at {name(zombie)}"),
        _bonuses(roll.bonuses),
        Track(tuple(faces), f"The roll wins on {WINS_ON - total(roll.bonuses)} or more"),
        Headline(f"{roll.percent} to win the roll", LIT),
        Line(after, MIST),
    )
    return Panel(parts, centred=True)


def _bonuses(bonuses: Bonuses) -> Stack:
    rows = [itemised((each,)) for each in bonuses] or ["no bonus"]
    if len(rows) > 5:
        rows[4:] = [f"{total(bonuses[4:]):+} from {len(rows) - 4} more"]
    return Stack(tuple(map(Line, rows)), centred=True)


def _clash(view: View, clash: Clash) -> Panel:
    sides = []
    for seat, bonuses, does in zip(clash.seats, clash.bonuses, ("attacks", "defends"), strict=True):
        title = Row(_named(seat, f"{view.names[seat]} {total(bonuses):+}"))
        sides.append(Stack((title, Line(does, MIST), *_bonuses(bonuses).parts)))
    if clash.dice:
        rolls = (
            Row((_die(icons.d10, face, 46), Headline(f"= {face + total(bonuses)}")))
            for face, bonuses in zip(clash.dice, clash.bonuses, strict=True)
        )
        result = Heading(clash.result, LIT)
        return Panel((Columns(tuple(sides)), Columns(tuple(rolls)), result), centred=True)
    odds, (attacker, defender) = clash_odds(clash), (view.names[seat] for seat in clash.seats)
    fatal = pvp.deadly(view.mall, *clash.seats) and pvp.last_legs(view.mall.players[clash.seats[1]])
    chances = (
        Chance(f"{defender} {'is killed' if fatal else 'loses a bandage'}", odds["attacker"]),
        Chance("A tie", odds["tie"]),
        Chance(f"{attacker} loses adrenaline", odds["defender"]),
    )
    return Panel((Columns(tuple(sides)), *chances))
