"""The column beside the map: the goal, the active player, the dice, and a key."""

from collections.abc import Iterator, Sequence
from functools import cache

from zombie_nb.drawing import tokens
from zombie_nb.drawing.art import card, die, emblem
from zombie_nb.drawing.palette import LIT, MIST, SLATE, STEEL, WHITE
from zombie_nb.drawing.shapes import Group, Rect, Shape, Text
from zombie_nb.engine.words import counted, percent, sentence
from zombie_nb.kit.box import Moment
from zombie_nb.kit.grid.squares import COMPASS, Square

from ..content.cards import BLAST, LOOT
from ..content.numbers import BLAST_NEEDS, CLUTTER_COST, FIGHT_DIE, MOVE_DIE, WINS_ON
from ..content.parts import RULES, SCENARIOS
from ..content.plan import name
from ..odds.questions import clash_odds, kill_percent
from ..rules import pvp
from ..rules.combat import bonuses_in
from ..rules.details import Bonuses, Clash, Found, Rolled, Spawned, itemised, total
from ..rules.phases.actions import Action, in_blast
from ..state import Fight, Mall, Plot
from ..view import ZOMBIE_AIM, View
from . import icons, scenery
from .clicks import RUSH, WALK, price
from .layout import MIDDLE, SIDE, SIDE_WIDTH, paragraph

_GOAL, _PLAYER, _STAGE, _KEY = 8, 140, 210, 452
_TEXT = SIDE_WIDTH - 20


@cache
def backdrop() -> tuple[Shape, ...]:
    lit, rush = (Rect(-17, -17, 34, 34, fill) for fill in (WALK, RUSH))
    floor = Rect(-18, -18, 36, 36, scenery.WALKWAY, radius=3)
    key: list[tuple[tuple[Shape, ...], str]] = [
        ((lit, Group(price(3), 14, -14, 1.6)), "Move cost"),
        ((rush, Group(icons.BOLT, scale=0.7)), "Adrenaline"),
        ((Group(icons.BAG, scale=0.8),), "Loot, costs 2"),
        (scenery.CLUTTER, f"Clutter, costs {CLUTTER_COST}"),
        ((Group(price(0, fight=True)[2:], -14, -14, 1.6),), "Fight on route"),
        (scenery.PLANTER, "Blocked"),
    ]
    shapes: list[Shape] = [
        Rect(SIDE, top, SIDE_WIDTH, bottom - top - 6, SLATE, radius=8)
        for top, bottom in ((_GOAL, _PLAYER), (_PLAYER, _STAGE), (_STAGE, _KEY))
    ]
    for n, (art, label) in enumerate(key):
        x, y = SIDE + 12 + 122 * (n % 2), _KEY + 12 + 25 * (n // 2)
        shapes += Group((floor, *art), x, y, 0.6), Text(x + 16, y, label, 13, MIST, align="left")
    note = "The base game is our reconstruction."
    return *shapes, *paragraph(MIDDLE, _KEY + 88, _TEXT, note, 13, "#f0a8d0")


def side(moment: Moment[View]) -> Iterator[Shape]:
    yield from _goals(moment.view)
    yield from _player(moment.view)
    yield from _stage(moment)


def _goals(view: View) -> Iterator[Shape]:
    """The active player's foremost scenario in full, and the others in a line."""
    mall = view.mall
    unsettled = [plot for plot in mall.plots if plot.outcome == "open"]
    plot = (mall.parts_of(mall.active) or unsettled or mall.plots)[0]
    scenario, y = SCENARIOS[plot.id], _GOAL + 18
    yield Text(SIDE + 10, y, scenario.title, 16, LIT, bold=True, align="left", fit=165)
    yield Text(SIDE + SIDE_WIDTH - 10, y, RULES[scenario.rule].source, 13, MIST, align="right")
    aim = scenario.goal
    if mall.player.fate == "zombie":
        aim = f"{view.names[mall.active]}: {ZOMBIE_AIM}"
    elif role := plot.role_of(mall.active):
        aim = f"{view.names[mall.active]}: {role.aim}"
    yield from paragraph(MIDDLE, y + 22, _TEXT, plot.verdict or aim, 14, WHITE)[:3]
    if not plot.verdict:
        yield Text(MIDDLE, y + 77, _progress(view, plot), 14, LIT, fit=_TEXT)
    if others := [each for each in mall.plots if each is not plot]:
        states = [f"{SCENARIOS[each.id].title} ({each.outcome})" for each in others]
        if len(others) > 2:
            won, still = (sum(p.outcome == state for p in others) for state in ("won", "open"))
            states = [f"{len(others)} more: {won} won, {still} open"]
        yield Text(MIDDLE, y + 96, f"Also {', '.join(states)}", 13, MIST, fit=_TEXT)


def _progress(view: View, plot: Plot) -> str:
    mall, humans = view.mall, view.mall.humans()
    here = [humans[seat] for seat in plot.seats if seat in humans]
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


def _player(view: View) -> Iterator[Shape]:
    mall, player, y = view.mall, view.mall.player, _PLAYER + 18
    yield emblem(SIDE + 19, y, mall.active, 18)
    yield Text(SIDE + 34, y, view.names[mall.active], 16, WHITE, bold=True, align="left", fit=90)
    if mall.turn.left is not None and not mall.turn.done and player.at:
        what = "to pick" if mall.stage == "zombies" else "to move"
        yield Text(SIDE + SIDE_WIDTH - 10, y, f"{mall.turn.left} {what}", 16, LIT, True, "right")
    if not player.playing or not player.at:
        return
    for art, held, most, left, width, pitch in (
        (icons.BANDAGE, player.bandages, player.allotment, 20, 115, 23),
        (icons.BOLT, player.adrenaline, player.most_adrenaline, 158, 72, 18),
    ):
        for n in range(most):
            x = SIDE + left + n * min(pitch, width / max(most - 1, 1))
            yield Group(art, x, y + 27, 0.62, alpha=1 if n < held else 0.2)


def _stage(moment: Moment[View]) -> Iterator[Shape]:
    """The odds of what is being weighed up, or else what has just been rolled or drawn."""
    view, prompt = moment.view, moment.prompt
    for option in prompt.options if prompt and not prompt.chance and not moment.riddle else ():
        value, chosen = option.value, moment.picked and option.path == moment.picked
        if isinstance(value, Fight) and (chosen or not moment.picked):
            yield from _fight(view.mall, value, ranged=False)
            return
        if isinstance(value, Action) and chosen and value.verb == "shoot":
            yield from _fight(view.mall, Fight(view.mall.active, value.at, value.card), ranged=True)
            return
        if isinstance(value, Action) and chosen and value.verb == "attack":
            yield from _clash(view, pvp.clash_of(view.mall, view.mall.active, value.seat))
            return
        if isinstance(value, Clash):
            yield from _clash(view, value)
            return
    detail = moment.event and moment.event.detail
    walking = (
        prompt and prompt.rule == "base.move" and not prompt.chance and view.mall.player.mobile
    )
    # The result of a fight or a shot stays up until the next step.
    if walking and not isinstance(detail, Clash) and not getattr(detail, "line", None):
        yield from _surroundings(view.mall, detail)
        return
    match detail:
        case Clash() as clash:
            yield from _clash(view, clash)
        case Rolled(purpose, sides, face, result, bonuses):
            yield _heading(purpose)
            yield (icons.d10 if sides >= 10 else die)(MIDDLE, _STAGE + 78, face, 62)
            sums = f"{itemised(bonuses)}, making {face + total(bonuses)}" if bonuses else ""
            yield from paragraph(MIDDLE, _STAGE + 130, _TEXT, sums, 14, MIST)
            yield from paragraph(MIDDLE, _STAGE + 186, _TEXT, sentence(result), 18, LIT, bold=True)
        case Spawned(_, facing, face, distance, at):
            yield _heading("A zombie spawns")
            yield icons.d4(MIDDLE - 52, _STAGE + 80, facing + 1, 58)
            yield icons.d10(MIDDLE + 52, _STAGE + 80, face, 58)
            yield Text(MIDDLE - 52, _STAGE + 130, COMPASS[facing], 16, WHITE)
            yield Text(MIDDLE + 52, _STAGE + 130, f"distance {distance}", 16, WHITE)
            yield Text(MIDDLE, _STAGE + 186, f"It lands at {name(at)}", 18, LIT, bold=True)
        case Found(id):
            found = LOOT[id]
            face_up = card(
                -70, 0, 140, 168, found.title, found.text, found.source, *icons.loot_art(id)
            )
            yield Group((face_up,), MIDDLE, _STAGE + 13, 1.25)
        case _ if moment.event:
            yield from paragraph(MIDDLE, _STAGE + 70, _TEXT, moment.event.text, 16, WHITE)[:7]


def _heading(text: str) -> Shape:
    return Text(MIDDLE, _STAGE + 20, text, 16, WHITE, bold=True, fit=_TEXT)


def _surroundings(mall: Mall, detail: object) -> Iterator[Shape]:
    """While walking: the points left, and how far it is to the nearest of each thing."""
    left, away = counted(mall.turn.left or 0, "movement point"), mall.plan.steps(mall.player.space)
    rolled = isinstance(detail, Rolled) and detail.sides == MOVE_DIE.size
    if isinstance(detail, Rolled) and rolled:
        yield die(SIDE + 32, _STAGE + 30, detail.die, 40)
    yield Text(MIDDLE + 24 * rolled, _STAGE + 30, sentence(left), 18, LIT, bold=True, fit=180)
    way_out = mall.plan.entrances if mall.called else ()
    nearest: list[tuple[tuple[Shape, ...], str, Sequence[Square]]] = [
        (icons.RADIO, "The radio", [mall.radio] if mall.radio else []),
        (scenery.ENTRANCE, "Way out", way_out),
        (icons.BAG, "Loot", sorted(mall.tokens)),
        ((tokens.zombie(0, 0, 40),), "Zombie", mall.undead()),
    ]
    for n, (art, what, spaces) in enumerate(each for each in nearest if each[2]):
        at, y = min(spaces, key=away.__getitem__), _STAGE + 78 + 34 * n
        yield Group(art, SIDE + 28, y, 0.68)
        yield Text(SIDE + 50, y, f"{what}, {name(at)}", 15, WHITE, align="left")
        steps = counted(away[at], "step") if away[at] else "here"
        yield Text(SIDE + SIDE_WIDTH - 12, y, steps, 15, MIST, align="right")
    tip = "Click a lit space to walk there, or your own to stop."
    yield from paragraph(MIDDLE, _STAGE + 196, _TEXT, tip, 14, MIST)


def _fight(mall: Mall, fight: Fight, ranged: bool) -> Iterator[Shape]:
    bonuses, bandages = bonuses_in(mall, fight, ranged=ranged), mall.players[fight.seat].bandages
    yield _heading(f"{'Shoot' if ranged else 'Fight'} the zombie at {name(fight.zombie)}")
    yield from _items(MIDDLE, _STAGE + 48, _TEXT, bonuses)
    pitch = 225 / len(FIGHT_DIE.faces)
    for n, face in enumerate(FIGHT_DIE.faces):
        wins = face + total(bonuses) >= WINS_ON
        x, y = SIDE + 11 + pitch * n, _STAGE + 128
        yield Rect(x, y, pitch - 1.5, 26, LIT if wins else STEEL, radius=4)
        yield Text(
            x + (pitch - 1.5) / 2,
            y + 13,
            str(face),
            15,
            SLATE if wins else MIST,
            wins,
            fit=pitch - 5,
        )
    chance = kill_percent(total(bonuses))
    yield Text(MIDDLE, _STAGE + 178, f"{chance} to win the roll", 18, LIT, bold=True)
    after = f"{counted(bandages, 'bandage')} to roll again"
    yield Text(MIDDLE, _STAGE + 204, "A miss is harmless" if ranged else sentence(after), 14, MIST)


def _items(x: float, y: float, width: float, bonuses: Bonuses) -> Iterator[Shape]:
    rows = [itemised((each,)) for each in bonuses] or ["no bonus"]
    if len(rows) > 5:
        rows[4:] = [f"{total(bonuses[4:]):+} from {len(rows) - 4} more"]
    return (Text(x, y + 16 * n, row, 13, WHITE, fit=width) for n, row in enumerate(rows))


def _clash(view: View, clash: Clash) -> Iterator[Shape]:
    for n, (seat, bonuses) in enumerate(zip(clash.seats, clash.bonuses, strict=True)):
        x = MIDDLE + 60 * (2 * n - 1)
        yield emblem(x - 44, _STAGE + 18, seat, 15)
        yield Text(
            x + 8, _STAGE + 18, f"{view.names[seat]} {total(bonuses):+}", 16, WHITE, True, fit=86
        )
        yield Text(x, _STAGE + 37, ("attacks", "defends")[n], 13, MIST)
        yield from _items(x, _STAGE + 57, 114, bonuses)
        if clash.dice:
            yield icons.d10(x - 20, _STAGE + 160, clash.dice[n], 48)
            yield Text(
                x + 8, _STAGE + 160, f"= {clash.dice[n] + total(bonuses)}", 18, WHITE, True, "left"
            )
    if clash.dice:
        yield Text(MIDDLE, _STAGE + 212, clash.result, 16, LIT, bold=True, fit=_TEXT)
        return
    odds, (attacker, defender) = clash_odds(clash), (view.names[seat] for seat in clash.seats)
    fatal = pvp.deadly(view.mall, *clash.seats) and pvp.last_legs(view.mall.players[clash.seats[1]])
    rows = (
        ("attacker", f"{defender} {'is killed' if fatal else 'loses a bandage'}"),
        ("tie", "A tie"),
        ("defender", f"{attacker} loses adrenaline"),
    )
    for n, (outcome, label) in enumerate(rows):
        y = _STAGE + 152 + 30 * n
        yield Rect(SIDE + 10, y - 12, _TEXT * float(odds[outcome]), 24, STEEL, radius=4)
        yield Text(SIDE + 16, y, label, 14, WHITE, align="left", fit=170)
        yield Text(SIDE + SIDE_WIDTH - 14, y, percent(odds[outcome]), 16, LIT, True, "right")
