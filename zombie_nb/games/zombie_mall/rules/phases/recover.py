"""Phase 1: coming back from a bite, waking up, and going into labour."""

from collections.abc import Iterable
from functools import lru_cache

from zombie_nb.engine.play import Steps
from zombie_nb.engine.prompts import Option
from zombie_nb.kit.grid.squares import Square

from ...content.numbers import D10, RETURNS_ON
from ...content.plan import FloorPlan, name
from ...state import Mall, MallPlay
from .. import labour, scenarios
from ..details import Rolled, summed, total
from ..scoring import sources


def recover(play: MallPlay) -> Steps[None]:
    mall, player = play.state.mall, play.state.mall.player
    player.turns += 1
    if player.fate == "bitten":
        yield from _come_back(play)
    elif player.knocked_out:
        _stir(play)
    if player.at and player.perks.expecting:
        yield from labour.begin(play)
    mall.turn.done = True


def _come_back(play: MallPlay) -> Steps[None]:
    mall, seat = play.state.mall, play.state.mall.active
    player, who, bonuses = mall.player, play.names[seat], sources(mall.player, "recover")
    die = yield from play.roll(D10, "base.recover", seat, "Roll a d10 to come back.")
    returns = die + total(bonuses) >= RETURNS_ON
    outcome = "shakes off the bite" if returns else "succumbs to the bite"
    shown = Rolled(f"{who} needs {RETURNS_ON} to come back", 10, die, f"{who} {outcome}", bonuses)
    player.marker = None
    if not returns:
        player.fate = "turned"
    text = f"{who} rolls {summed(die, bonuses)}, and {outcome}."
    play.tell("base.recover", text, also=("base.bitten",), detail=shown, beat=1.5)
    if returns:
        near = _beside_a_partner(mall, seat)
        rule = "scenario.escaping" if near else "base.recover"
        ways_in = places(mall, "return", near or mall.plan.entrances)
        at = yield from play.choose(seat, rule, "Where will you come back in?", ways_in)
        player.fate, player.at, player.bandages = "human", at, player.allotment
        play.tell(rule, f"{who} comes back in at {name(at)}, bandaged.", beat=0.6)
        return
    if play.setup.options["zombie_players"] and any(each.playing for each in mall.players):
        player.fate = "zombie"
        play.tell("base.zombie-players", f"{who} plays on as a zombie.")
    scenarios.after_leaving(play, seat)


def _beside_a_partner(mall: Mall, seat: int) -> list[Square]:
    """The empty spaces nearest to whomever a seat must keep to, or else to any of its party."""
    humans, spaces = mall.humans(), set()
    taken = {*humans.values(), *mall.undead()}
    anchors = [anchor for _, anchor in scenarios.tethers(mall, seat)]
    for partner in humans.keys() & (anchors or scenarios.party(mall, seat)):
        empty = {at: far for at, far in mall.plan.steps(humans[partner]).items() if at not in taken}
        least = min(empty.values(), default=0)
        spaces |= {at for at, far in empty.items() if far == least}
    return sorted(spaces)


def _stir(play: MallPlay) -> None:
    player, who = play.state.mall.player, play.names[play.state.mall.active]
    player.knocked_out -= 1
    if player.knocked_out:
        play.tell("out.turn", f"{who} is out cold, and will neither move nor loot.")
    else:
        player.bandages, player.robbed_by = player.allotment, ()
        play.tell("out.turn", f"{who} wakes, with all their bandages.")


def places(mall: Mall, verb: str, spaces: Iterable[Square]) -> list[Option[Square]]:
    """Options to be put on a space: a few ways in, or many spaces by area."""
    return _places(mall.plan, verb, tuple(spaces))


@lru_cache(maxsize=64)
def _places(plan: FloorPlan, verb: str, spaces: tuple[Square, ...]) -> list[Option[Square]]:
    areas = plan.areas
    if set(spaces) <= set(plan.entrances):
        return [
            Option(f"{verb}:{name(at)}", f"{areas[at].title} entrance, {name(at)}", at)
            for at in spaces
        ]
    if verb == "return":
        return [Option(f"{verb}:{name(at)}", f"{areas[at]}, {name(at)}", at) for at in spaces]
    return [
        Option(f"{verb}:{name(at)}", f"{areas[at]}, {name(at)}", at, (str(areas[at]),), name(at))
        for at in spaces
    ]
