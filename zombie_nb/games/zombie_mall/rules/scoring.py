"""Points: those paid as they are earned, and those at the end."""

from zombie_nb.engine.play import narration
from zombie_nb.engine.words import counted

from ..content.cards import LOOT
from ..content.numbers import KILL_POINTS
from ..state import MallPlay, Player
from .details import Bonuses, itemised, total


def pay_bonus(play: MallPlay, seat: int, points: int, why: str) -> None:
    if points:
        play.state.mall.players[seat].gain(points=points)
        play.tell("points.bonus", f"{play.names[seat]} scores {points} {why}.", beat=0.4)


def count_kills(play: MallPlay, seat: int, kills: int) -> None:
    """Call it before telling of the kills, and `pay_for_kills` after."""
    mall = play.state.mall
    mall.players[seat].kills += kills
    if mall.has("escape"):
        mall.players[seat].points += kills * KILL_POINTS


def pay_for_kills(play: MallPlay, seat: int, kills: int) -> None:
    if bonus := play.state.mall.players[seat].perks.per_kill:
        pay_bonus(play, seat, kills * bonus, f"as a bonus for {counted(kills, 'kill')}")


def final_bonuses(player: Player) -> Bonuses:
    """What is added at the end, before any multiplier."""
    survivors = sum(LOOT[card].kind == "survivor" for card in player.loot)
    human = player.fate not in ("killed", "turned")
    bonuses = (
        ("for loot", sum(LOOT[card].points for card in player.loot)),
        ("for survivors", survivors * player.perks.per_survivor),
        ("for staying human", player.perks.if_human if human else 0),
    )
    return tuple(each for each in bonuses if each[1])


def settle_points(play: MallPlay) -> None:
    players, prize = play.state.mall.players, play.setup.options["most_kills"]
    most = max(player.kills for player in players)
    for seat, player in enumerate(players):
        who = play.names[seat]
        if player.fate == "zombie":
            play.tell("points.bonus", f"{who} is a zombie, and gets no final bonus.", beat=0.6)
            continue
        if prize and player.kills == most > 0:
            player.gain(points=prize)
            play.tell("base.scenario-extras", f"{who} scores {prize} for the most kills.")
        before, bonuses, times = player.points, final_bonuses(player), player.perks.multiplier
        player.points = (before + total(bonuses)) * times
        if player.points != before:
            _tell_final_points(play, seat, before, bonuses, times)


@narration
def _tell_final_points(
    play: MallPlay, seat: int, before: int, bonuses: Bonuses, times: int
) -> None:
    points, sums = play.state.mall.players[seat].points, f"{before} so far"
    if bonuses:
        sums += f", {itemised(bonuses)}"
    if times > 1:
        sums += f", all times {times}"
    text = f"{play.names[seat]} ends with {counted(points, 'point')}: {sums}."
    play.tell("points.bonus", text, also=("points.order",) if times > 1 else ())
