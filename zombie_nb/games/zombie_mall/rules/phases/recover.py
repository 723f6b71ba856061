"""Phase 1: coming back from a bite, waking up, and going into labour."""

from zombie_nb.engine.play import Steps, narration
from zombie_nb.kit.grid.squares import Square

from ...content.numbers import D10, RETURNS_ON
from ...content.plan import name
from ...state import Mall, MallPlay
from .. import labour, scenarios
from ..details import Bonuses, Rolled, summed, total
from .placing import choose_space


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
    seat, player = play.state.mall.active, play.state.mall.player
    bonuses = player.sources("recover")
    die = yield from play.roll(D10, "base.recover", seat, "Roll a d10 to come back.")
    returns = die + total(bonuses) >= RETURNS_ON
    player.marker = None
    if not returns:
        player.fate = "turned"
    _tell_roll(play, die, bonuses, returns)
    if returns:
        yield from _come_in(play)
    else:
        _succumb(play)


@narration
def _tell_roll(play: MallPlay, die: int, bonuses: Bonuses, returns: bool) -> None:
    who = play.names[play.state.mall.active]
    outcome = "shakes off the bite" if returns else "succumbs to the bite"
    purpose = f"{who} needs {RETURNS_ON} to come back"
    shown = Rolled(purpose, D10.size, die, f"{who} {outcome}", bonuses, success=returns)
    text = f"{who} rolls {summed(die, bonuses)}, and {outcome}."
    play.tell("base.recover", text, also=("base.bitten",), detail=shown, beat=1.5)


def _come_in(play: MallPlay) -> Steps[None]:
    mall, seat, player = play.state.mall, play.state.mall.active, play.state.mall.player
    near = _beside_a_partner(mall, seat)
    rule = "scenario.escaping" if near else "base.recover"
    ways_in, text = near or mall.plan.entrances, "Where will you come back in?"
    at = yield from choose_space(play, rule, text, "return", ways_in)
    player.fate, player.at, player.bandages = "human", at, player.allotment
    play.tell(rule, f"{play.names[seat]} comes back in at {name(at)}, bandaged.", beat=0.6)


def _succumb(play: MallPlay) -> None:
    mall, seat = play.state.mall, play.state.mall.active
    if play.setup.options["zombie_players"] and any(each.playing for each in mall.players):
        mall.player.fate = "zombie"
        play.tell("base.zombie-players", f"{play.names[seat]} plays on as a zombie.")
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
